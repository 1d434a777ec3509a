"""Runs a learner's program many times in one interpreter, each as if in a process of its own."""

import ast
import atexit
import builtins
import contextlib
import functools
import gc
import importlib
import io
import linecache
import os
import random
import shutil
import signal
import sys
import threading
import traceback
from types import CodeType, FrameType, ModuleType
from typing import NoReturn

FOLDER = "/tmp/run"
# These modules are put back as they were after each run.
SHARED = (builtins, sys, os, random)
# A generator whose draws have been taken over leaves this name in `sys.modules`.
TAKEN_OVER = "finalist_draws"
OUTPUTS = (os.dup(1), os.dup(2))


class Ended(BaseException):
    """The run has met a limit."""


def leave(code: int) -> NoReturn:
    raise SystemExit(code)


# A browser has no shell, and no threads, which contest programs start only for a larger stack.
vars(os).update(system=lambda _: 127 << 8, _exit=leave)
for method, stand_in in {"start": lambda self: self.run(), "join": lambda *_: None}.items():
    setattr(threading.Thread, method, stand_in)
vars(threading).update(stack_size=lambda *_: 0)
# The names that Linux has for the standard streams.
os.remove("/dev/stdin")
os.symlink(f"{FOLDER}/finalist-input", "/dev/stdin")
os.mkdir("/dev/fd")
for descriptor, device in enumerate(["stdin", "stdout", "stderr"]):
    os.symlink(f"/dev/{device}", f"/dev/fd/{descriptor}")


@functools.cache
def code_of(name: str, source: str) -> CodeType:
    return compile(source, name, "exec", dont_inherit=True)


@functools.cache
def lacks_a_module(source: str) -> bool:
    """Makes the imports of `source`."""
    is_lacking = False
    for node in ast.walk(ast.parse(source)):
        modules = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        for module in modules + ([node.module or ""] if isinstance(node, ast.ImportFrom) else []):
            try:
                importlib.import_module(module)
            except Exception:
                is_lacking = True
    return is_lacking


def build(name: str, source: str) -> str:
    """Returns the syntax error. Imports are slow here, so they are made before any run is timed."""
    try:
        code_of(name, source)
    except SyntaxError as error:
        return f"{name}:{error.lineno or 1}:{error.offset or 1}: error: {error.msg}\n"
    lacks_a_module(source)
    atexit._clear()
    gc.freeze()
    return ""


def end_on_signal(name: str, is_checked: bool) -> None:
    stacks: list[str] = []

    def end(_signal: int, innermost: FrameType | None) -> None:
        stack = traceback.walk_stack(innermost) if innermost else ()
        lines = [line for frame, line in stack if frame.f_code.co_filename == name]
        if not lines:
            return
        if is_checked and not stacks:
            stacks.extend(f'  File "{name}", line {line}\n' for line in lines[:100])
            os.write(OUTPUTS[1], f"\nFatal Python error: Aborted\n{''.join(stacks)}".encode())
        raise Ended

    signal.signal(signal.SIGINT, end)


def open_streams(text: str, is_checked: bool) -> None:
    os.chdir("/")
    shutil.rmtree(FOLDER, ignore_errors=True)
    os.mkdir(FOLDER)
    os.chdir(FOLDER)
    with open("finalist-input", "w", encoding="utf-8") as file:
        file.write(text)
    os.symlink("/dev/stdout", "finalist-output")
    for number, original in enumerate(OUTPUTS, 1):
        os.dup2(original, number)
    given = os.open("finalist-input", os.O_RDONLY)
    if given != 0:
        os.dup2(given, 0)
        os.close(given)

    def writer(number: int, is_buffered: bool) -> io.TextIOWrapper:
        raw = io.FileIO(number, "w", closefd=False)
        stream = io.BufferedWriter(raw) if is_buffered else raw
        return io.TextIOWrapper(stream, "utf-8", write_through=not is_buffered)

    reader = io.TextIOWrapper(io.BufferedReader(io.FileIO(0, closefd=False)), "utf-8")
    streams = {"stdin": reader, "stdout": writer(1, not is_checked), "stderr": writer(2, False)}
    for stream_name, stream in streams.items():
        vars(sys).update({stream_name: stream, f"__{stream_name}__": stream})


def leave_seed(seed: str) -> None:
    with open("finalist-seed", "w", encoding="utf-8") as file:
        file.write(seed)


def execute(code: CodeType, main: ModuleType) -> int:
    try:
        exec(code, vars(main))
    except SystemExit as end:
        if end.code is None or isinstance(end.code, int):
            return (end.code or 0) & 255
        os.write(OUTPUTS[1], f"{end.code}\n".encode())
    except Ended:
        pass
    except BaseException as error:
        frames = error.__traceback__ and error.__traceback__.tb_next
        report = traceback.format_exception(type(error), error, frames, limit=-200)
        os.write(OUTPUTS[1], "".join(report).encode(errors="replace"))
    else:
        return 0
    return 1


def run(name: str, source: str, text: str, is_checked: bool, *arguments: str) -> int:
    """Returns the exit code."""
    before, depth = [dict(vars(module)) for module in SHARED], sys.getrecursionlimit()
    own, main = sys.modules["__main__"], ModuleType("__main__")
    main.__file__ = name
    sys.modules["__main__"], sys.argv = main, [name, *arguments]
    linecache.cache[name] = (len(source), None, source.splitlines(True), name)
    open_streams(text, is_checked)
    if arguments:
        leave_seed(arguments[0])
    end_on_signal(name, is_checked)
    code = execute(code_of(name, source), main)

    sys.settrace(None)
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.__stdout__):
        with contextlib.suppress(Exception):
            (stream or sys.stderr).flush()
    # A switch runs the program in a module of its own, and hides its text.
    is_switch = sys.modules["__main__"] is not main
    for module in (sys.modules["__main__"], main):
        vars(module).clear()
    for module, names in zip(SHARED, before, strict=True):
        vars(module).update(names)
    sys.modules.pop(TAKEN_OVER, None)
    if is_switch or "random" in source:
        random.seed()
    if "fileinput" in sys.modules:
        sys.modules["fileinput"].close()
    sys.modules["__main__"] = own
    sys.setrecursionlimit(depth)
    gc.enable()
    gc.collect()
    return code
