# This stands before a learner's program, which may give any usual name another meaning.
import builtins as finalist_builtins
import sys as finalist_sys

finalist_trace = []


def finalist_in(mark: int) -> bool:
    is_outermost = not finalist_trace
    finalist_trace.append(finalist_builtins.chr(mark))
    return is_outermost


def finalist_out(is_outermost: bool, value: object) -> object:
    is_number = value.__class__.__name__ in ("int", "float")
    finalist_trace.append("\x02" + (finalist_builtins.str(value) if is_number else "") + "\x03")
    if is_outermost:
        finalist_sys.stdout.write("".join(finalist_trace))
        finalist_sys.stdout.flush()
        finalist_trace.clear()
    return value
