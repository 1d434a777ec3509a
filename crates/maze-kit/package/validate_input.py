#!/usr/bin/env python3
"""Exits with 42 if standard input is a valid input for Abbott's Revenge, and with 43 if not."""

from __future__ import annotations

import re
import sys

NAME = re.compile(rb"[A-Za-z0-9]{1,20}")
HEADER = re.compile(rb"[1-9] [1-9] [NESW] [1-9] [1-9]")
INTERSECTION = re.compile(rb"[1-9] [1-9]( [NESW][FLR]{1,3})+ \*")


def fault(text: bytes) -> str | None:
    *lines, after_last = text.split(b"\n")
    if after_last or len(lines) < 2 or lines.pop() != b"END":
        return "expected at least one maze, and then END and a line end"
    expected = NAME
    for number, line in enumerate(lines, 1):
        if expected is INTERSECTION and line == b"0":
            expected = NAME
        elif expected.fullmatch(line):
            expected = HEADER if expected is NAME else INTERSECTION
        else:
            return f"line {number} does not match {expected.pattern.decode()}"
    return None if expected is NAME else "the last maze does not end with 0"


def main() -> None:
    message = fault(sys.stdin.buffer.read())
    if message:
        print(message, file=sys.stderr)
    sys.exit(43 if message else 42)


if __name__ == "__main__":
    main()
