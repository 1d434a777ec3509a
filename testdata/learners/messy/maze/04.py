import sys
from collections import deque

DIRS = "NESW"
STEP = [(-1, 0), (0, 1), (1, 0), (0, -1)]
TURN = {"F": 0, "L": -1, "R": 1}


def read_signs(it, signs={}):
    if signs is None:
        signs = {}
    while True:
        r = int(next(it))
        if r == 0:
            return signs
        c = int(next(it))
        for word in it:
            if word == "*":
                break
            signs.setdefault((r, c, DIRS.index(word[0])), []).extend(word[1:])


def bfs(start, goal, signs):
    parent = {start: None}
    q = deque([start])
    while q:
        cur = q.pop()
        if cur[:2] == goal:
            path = []
            while cur:
                path.append(cur[:2])
                cur = parent[cur]
            return path[::-1]
        for t in signs.get(cur, []):
            d = (cur[2] + TURN[t]) % 4
            nxt = (cur[0] + STEP[d][0], cur[1] + STEP[d][1], d)
            if nxt not in parent:
                parent[nxt] = cur
                q.append(nxt)
    return None


def main():
    it = iter(sys.stdin.read().split())
    for name in it:
        if name == "END":
            break
        r, c, d = int(next(it)), int(next(it)), DIRS.index(next(it))
        goal = (int(next(it)), int(next(it)))
        signs = read_signs(it)
        # print(signs)
        path = bfs((r + STEP[d][0], c + STEP[d][1], d), goal, signs)
        print(name)
        if path is None:
            print("  No Solution Possible")
            continue
        path = [(r, c)] + path
        for i in range(0, len(path) - 1, 10):
            print("  " + " ".join("(%d,%d)" % p for p in path[i:i + 10]))


main()
