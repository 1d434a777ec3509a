#!/usr/bin/env python3
"""Judges an output for Abbott's Revenge. Any shortest route is right, and the layout counts.

usage: validate_output.py INPUT ANSWER FEEDBACK_DIR < team_output

Exits with 42 to accept and 43 to reject. It finds the shortest length itself.
"""

from __future__ import annotations

import re
import sys
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

Point = tuple[int, int]
State = tuple[Point, int]  # an intersection, and the heading on which it was reached

HEADINGS = "NESW"
OFFSETS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
QUARTER_TURNS = {"F": 0, "R": 1, "L": 3}
NO_ROUTE = "  No Solution Possible"
ROUTE_LINE = re.compile(r" ( \([1-9],[1-9]\)){1,10}")


class Maze(NamedTuple):
    name: str
    start: State
    goal: Point
    exits: dict[State, list[int]]


class Rejected(Exception):
    """Holds a message for the team, which gives no answer away, and details for the judges."""


def read_mazes(text: str) -> Iterator[Maze]:
    lines = iter(text.splitlines()[:-1])
    for name in lines:
        row, col, first, goal_row, goal_col = next(lines).split()
        start = ((int(row), int(col)), HEADINGS.index(first))
        exits: dict[State, list[int]] = {}
        for line in iter(lambda: next(lines), "0"):
            row, col, *signs, _ = line.split()
            for sign in signs:
                heading = HEADINGS.index(sign[0])
                turned = [(heading + QUARTER_TURNS[turn]) % 4 for turn in sign[1:]]
                exits.setdefault(((int(row), int(col)), heading), []).extend(turned)
        yield Maze(name, start, (int(goal_row), int(goal_col)), exits)


def step(point: Point, heading: int) -> State:
    down, right = OFFSETS[heading]
    return (point[0] + down, point[1] + right), heading


def moves(maze: Maze, state: State) -> list[State]:
    return [step(state[0], heading) for heading in maze.exits.get(state, [])]


def fewest_moves(maze: Maze) -> int | None:
    distance = {step(*maze.start): 1}
    queue = deque(distance)
    while queue:
        state = queue.popleft()
        if state[0] == maze.goal:
            return distance[state]
        for following in moves(maze, state):
            if following not in distance:
                distance[following] = distance[state] + 1
                queue.append(following)
    return None


def read_route(lines: deque[str]) -> list[Point] | None:
    if lines and lines[0] == NO_ROUTE:
        lines.popleft()
        return None
    route: list[Point] = []
    while not route or (lines and lines[0].startswith(" ")):
        line = lines.popleft() if lines else ""
        if len(route) % 10 or not ROUTE_LINE.fullmatch(line):
            raise Rejected("an answer is missing or not laid out as required", ascii(line[:80]))
        route += [(int(point[1]), int(point[3])) for point in line.split()]
    return route


def check_route(maze: Maze, route: list[Point] | None) -> None:
    fewest = fewest_moves(maze)
    if route is None:
        if fewest is not None:
            raise Rejected("the answer is wrong", f"there is a route of {fewest} moves")
        return
    if len(route) < 2 or route[0] != maze.start[0] or route[-1] != maze.goal:
        raise Rejected("the route does not lead from the entrance to the goal", "")
    allowed = [step(*maze.start)]
    for number, point in enumerate(route[1:], 1):
        taken = [state for state in allowed if state[0] == point]
        if not taken:
            raise Rejected("the route takes a step that is not allowed", f"step {number}")
        allowed = moves(maze, taken[0])
    if len(route) - 1 != fewest:
        raise Rejected("the route is not a shortest one", f"{len(route) - 1} moves, not {fewest}")


def check(input_text: str, output: str) -> None:
    lines = deque(output.replace("\r\n", "\n").split("\n"))
    for number, maze in enumerate(read_mazes(input_text), 1):
        try:
            line = lines.popleft() if lines else ""
            if line != maze.name:
                raise Rejected("expected the maze's name alone on a line", ascii(line[:80]))
            check_route(maze, read_route(lines))
        except Rejected as rejected:
            raise Rejected(f"maze {number}: {rejected.args[0]}", rejected.args[1]) from None
    if list(lines) != [""]:
        raise Rejected("the output must end with one line end after the last answer", "")


def main() -> None:
    input_path, _, feedback = map(Path, sys.argv[1:4])
    try:
        check(input_path.read_text(encoding="ascii"), sys.stdin.buffer.read().decode("latin-1"))
    except Rejected as rejected:
        message, details = rejected.args
        (feedback / "teammessage.txt").write_text(f"{message}\n")
        (feedback / "judgemessage.txt").write_text(f"{message}. {details}".strip() + "\n")
        sys.exit(43)
    sys.exit(42)


if __name__ == "__main__":
    main()
