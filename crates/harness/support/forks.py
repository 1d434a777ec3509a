"""Compiles a program once, and runs it in a fork for each request. It needs Linux.

See src/run/fork for what the two sides say.
"""

import atexit
import gc
import os
import sys

# Slow to import, and with no state that a run could notice.
# `random` takes a new seed in each fork by itself.
SHARED = """bisect collections copy dataclasses enum functools heapq itertools math queue random re
    string typing"""


def tell(number: int) -> None:
    os.write(0, number.to_bytes(4, sys.byteorder, signed=True))


def serve() -> None:
    """Returns in each fork, with its streams in place."""
    tell(0)
    child = 0
    while True:
        request = os.read(0, 1)
        if child:
            os.waitpid(child, 0)
        if not request:
            os._exit(0)
        child = os.fork()
        os.setpgid(child, 0)
        if not child:
            break
        tell(child)
        end = os.waitid(os.P_PID, child, os.WEXITED | os.WNOWAIT)
        assert end is not None
        tell(end.si_status if end.si_code == os.CLD_EXITED else -end.si_status)
    for stream, name in enumerate(["input", "output", "errors"]):
        file = os.open("finalist-" + name, os.O_RDWR | os.O_APPEND if stream else os.O_RDONLY)
        os.dup2(file, stream)
        os.close(file)
    if os.environ["FINALIST_FORKS"] == "seeded":
        with open("finalist-seed") as seed:
            sys.argv[-1] = seed.read()


def exit_code(error: BaseException) -> int:
    if not isinstance(error, SystemExit):
        sys.excepthook(type(error), error, error.__traceback__)
    elif error.code is None or isinstance(error.code, int):
        return (error.code or 0) & 255
    else:
        print(error.code, file=sys.stderr)
    return 1


def main() -> None:
    del sys.argv[0]
    path = sys.argv[0]
    with open(path, "rb") as file:
        code = compile(file.read(), path, "exec")
    sys.path[0] = os.path.dirname(path)
    for name in set(SHARED.split()) & set(code.co_names):
        if not any(os.path.exists(os.path.join(own, name + ".py")) for own in sys.path[:2]):
            __import__(name)
    program = type(sys)("__main__")
    program.__file__ = path
    ours, sys.modules["__main__"] = sys.modules["__main__"], program
    sys.modules["finalist_forks"] = ours
    # Our own frames are not to count against the program.
    sys.setrecursionlimit(sys.getrecursionlimit() + 3)

    serve()
    status = 0
    try:
        exec(code, vars(program))
    except BaseException as error:
        status = exit_code(error)
    # The interpreter's own ending takes longer than most runs, so this does only what could show.
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    vars(program).clear()
    gc.collect(0)
    for stream in [sys.stdout, sys.stderr, sys.__stdout__]:
        if stream and not getattr(stream, "closed", False):
            stream.flush()
    os._exit(status)


main()
