import sys
import textwrap


class Maze:
    MOVES = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
    ORDER = "NESW"

    def __init__(self, name, header):
        self.name = name
        r, c, self.facing, gr, gc = header.split()
        self.start = int(r), int(c)
        self.goal = int(gr), int(gc)
        self.signs = {}

    def add(self, line):
        r, c, *words = line.replace("*", "").split()
        for w in words:
            key = int(r), int(c), w[0]
            self.signs[key] = self.signs.get(key, set()) | set(w[1:])

    def solve(self):
        visited = [[[]] * 11 for _ in range(11)]
        level = [([self.start], self.facing)]
        while level:
            following = []
            for route, d in level:
                r = route[-1][0] + self.MOVES[d][0]
                c = route[-1][1] + self.MOVES[d][1]
                if d in visited[r][c] or (r, c, d) not in self.signs:
                    continue
                visited[r][c].append(d)
                route = route + [(r, c)]
                if (r, c) == self.goal:
                    return route
                for t in sorted(self.signs.get((r, c, d), ())):
                    i = self.ORDER.index(d) + "LFR".index(t) - 1
                    following.append((route, self.ORDER[i % 4]))
            level = following

    def __str__(self):
        route = self.solve()
        if not route:
            return self.name + "\n  No Solution Possible"
        text = " ".join(f"({r},{c})" for r, c in route)
        return self.name + "\n" + textwrap.fill(text, 60, initial_indent="  ", subsequent_indent="  ")


if __name__ == "__main__":
    lines = (l.strip() for l in sys.stdin if l.strip())
    for name in lines:
        if name == "END":
            break
        maze = Maze(name, next(lines))
        for line in lines:
            if line == "0":
                break
            maze.add(line)
        print(maze)
