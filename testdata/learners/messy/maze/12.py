left = {'N': 'W', 'W': 'S', 'S': 'E', 'E': 'N'}
right = {'N': 'E', 'E': 'S', 'S': 'W', 'W': 'N'}


def go(x, y, d):
    if d == 'N':
        return x - 1, y, d
    if d == 'S':
        return x + 1, y, d
    if d == 'E':
        return x, y + 1, d
    return x, y - 1, d


while True:
    name = input().strip()
    if name == 'END':
        break
    a = input().split()
    x, y, d, ex, ey = int(a[0]), int(a[1]), a[2], int(a[3]), int(a[4])
    migong = {}
    while True:
        a = input().split()
        if a[0] == '0':
            break
        for s in a[2:5]:
            k = (int(a[0]), int(a[1]), s[0])
            migong[k] = migong.get(k, '') + s[1:]
    duilie = []
    if 'F' in migong.get((x, y, d), 'F'):
        duilie.append([(x, y, d), go(x, y, d)])
    zouguo = []
    daan = []
    while len(duilie) > 0:
        lu = duilie.pop(0)
        p = lu[-1]
        if p[0] == ex and p[1] == ey:
            daan = lu
            break
        if p in zouguo or p not in migong:
            continue
        zouguo.append(p)
        for t in migong[p]:
            nd = p[2]
            if t == 'L':
                nd = left[nd]
            elif t == 'R':
                nd = right[nd]
            duilie.append(lu + [go(p[0], p[1], nd)])
    print(name)
    if daan == []:
        print('  No Solution Possible')
    else:
        s = ' '
        n = 0
        for p in daan:
            if n > 10:
                print(s)
                s = ' '
                n = 0
            s += ' (' + str(p[0]) + ',' + str(p[1]) + ')'
            n += 1
        print(s)
