# Runs a program with one of many changes. See src/switch.
import os
import sys
import types

NAME = "finalist-changed"
told: "set[int]" = set()
times = 0


def finalist_nth(number: int) -> bool:
    """Whether this is the call with this number. Every call has the number 0."""
    global times
    times += 1
    return number in (0, times)


def tell_line(frame: types.FrameType, event: str, argument: object) -> object:
    if frame.f_code.co_filename != NAME:
        return None
    if frame.f_lineno not in told:
        told.add(frame.f_lineno)
        os.write(2, b"finalist-line %d\n" % frame.f_lineno)
    return tell_line


def run(source: str, changes: str) -> None:
    """Texts are in hexadecimal. A change lists its edits, the last first, as start,end,text."""
    with open("finalist-seed") as file:
        pick = int(file.read())
    text = bytearray.fromhex(source)
    for edit in changes.split(";", pick + 1)[pick].split():
        start, end, new = edit.split(",")
        text[int(start) : int(end)] = bytes.fromhex(new)
    code = compile(bytes(text), NAME, "exec")
    if not pick:
        sys.settrace(tell_line)  # type: ignore[arg-type]
    program = types.ModuleType("__main__")
    vars(program).update(finalist_nth=finalist_nth, finalist_switch=sys.modules["__main__"])
    sys.modules["__main__"] = program
    exec(code, vars(program))
