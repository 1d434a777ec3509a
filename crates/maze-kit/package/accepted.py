#!/usr/bin/env python3
"""Breadth-first search. What a walker may do depends on where it is and on the way it came,
so a state is an intersection and a heading."""

import sys

State = tuple[int, int, int]  # row, column, heading

HEADINGS = "NESW"  # clockwise
OFFSETS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
QUARTER_TURNS = {"F": 0, "R": 1, "L": 3}


def walk(state: State, turn: str) -> State:
    row, col, heading = state
    heading = (heading + QUARTER_TURNS[turn]) % 4
    return row + OFFSETS[heading][0], col + OFFSETS[heading][1], heading


def shortest_route(signs: dict[State, str], start: State, goal: tuple[int, int]) -> list[State]:
    # The search starts after the first step, so the entrance can be visited like any other.
    first = walk(start, "F")
    routes = [[start, first]]
    seen = {first}
    for route in routes:  # the list grows as the loop runs, and serves as the queue
        if route[-1][:2] == goal:
            return route
        for turn in signs.get(route[-1], ""):
            following = walk(route[-1], turn)
            if following not in seen:
                seen.add(following)
                routes.append([*route, following])
    return []


def main() -> None:
    lines = iter(sys.stdin.read().splitlines())
    for name in iter(lambda: next(lines), "END"):
        row, col, heading, goal_row, goal_col = next(lines).split()
        start = (int(row), int(col), HEADINGS.index(heading))
        signs: dict[State, str] = {}
        for line in iter(lambda: next(lines), "0"):
            row, col, *words, _ = line.split()
            for word in words:
                signs[int(row), int(col), HEADINGS.index(word[0])] = word[1:]
        route = shortest_route(signs, start, (int(goal_row), int(goal_col)))
        print(name)
        if not route:
            print("  No Solution Possible")
        for index in range(0, len(route), 10):
            print(" ", *(f"({state[0]},{state[1]})" for state in route[index : index + 10]))


if __name__ == "__main__":
    main()
