"""Judges each model answer as Hydro, Luogu and HUSTOJ would: built with that judge's command, on
the package's tests, and within the limits that the package states.

usage: models.py FINALIST SCRATCH_FOLDER
"""

import os
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile

from imports import require
from validators_agree import run

# Each judge's default for C++. Only HUSTOJ's optimises.
HYDRO = "g++ -Wall -std=c++14 -lm"
LUOGU = "g++ -std=c++14 -fPIC -DONLINE_JUDGE -Wall -fno-asm -lm -march=native"
HUSTOJ = "g++ -fno-asm -O2 -std=c++14 -Wall -lm --static -DONLINE_JUDGE"
HYDROS_MOST_SECONDS = 60


@dataclass
class Test:
    name: str
    given: bytes
    seconds: float
    megabytes: int


@dataclass
class Bench:
    finalist: str
    problem: str
    folder: Path

    def package(self, judge: str, ending: str) -> Path:
        path = self.folder / f"{self.problem}-{judge}.{ending}"
        made = run(self.finalist, self.problem, "package", path, f"--format={judge}", "--seed=1")
        require(made.returncode == 0, f"{path.name} is written: {made.stderr.decode()}")
        return path

    def judge(self, name: str, command: str, source: bytes, tests: list[Test]) -> float:
        """Returns the processor time of all tests together."""
        program, title = self.folder / "model", f"{self.problem} on {name}"
        built = run(*command.split(), "-o", program, "-x", "c++", "-", stdin=source)
        require(built.returncode == 0 and not built.stderr, f"{title} builds: {built.stderr!r}")
        require(tests, f"{title} has tests")
        times = [self.seconds(program, test, f"{title}, {test.name}") for test in tests]
        share = max(time / test.seconds for time, test in zip(times, tests, strict=True))
        print(f"{title}: {sum(times):.2f} s in all, and at most {share:.0%} of a test's limit")
        return sum(times)

    def seconds(self, program: Path, test: Test, title: str) -> float:
        given, output = self.folder / "in", self.folder / "out"
        given.write_bytes(test.given)
        with given.open("rb") as stdin, output.open("wb") as stdout:
            child = subprocess.Popen(["timeout", "120", program], stdin=stdin, stdout=stdout)
            _, child.returncode, usage = os.wait4(child.pid, 0)
        checked = run(self.finalist, self.problem, "check", given, output)
        require(child.returncode == checked.returncode == 0, f"{title} is accepted")
        seconds = usage.ru_utime + usage.ru_stime
        require(seconds <= test.seconds, f"{title} takes {seconds:.2f} of {test.seconds} s")
        require(usage.ru_maxrss <= 1024 * test.megabytes, f"{title} keeps its memory limit")
        return seconds


def hydro(bench: Bench) -> bytes:
    """Returns the model answer."""
    archive, data = ZipFile(bench.package("hydro", "zip")), f"{bench.problem}/testdata"
    head, *subtasks = archive.read(f"{data}/config.yaml").decode().split("- id:")
    (megabytes,) = re.findall(r"memory: (\d+)m", head)
    tests = [
        Test(name, archive.read(f"{data}/{name}"), int(seconds), int(megabytes))
        for subtask in subtasks
        for seconds in re.findall(r"time: (\d+)s", subtask)
        for name in re.findall(r"input: (\S+)", subtask)
    ]
    for language in ("java", "kt.jvm"):
        (rate,) = re.findall(rf" {re.escape(language)}: ([\d.]+)", head)
        total = float(rate) * sum(test.seconds for test in tests)
        require(total <= HYDROS_MOST_SECONDS, f"Hydro does not cancel {language}")
    source = archive.read(f"{bench.problem}/std/model.cc")
    bench.judge("Hydro", HYDRO, source, tests)
    return source


def luogu(bench: Bench, source: bytes) -> None:
    archive = ZipFile(bench.package("luogu", "zip"))
    entry = r"(\S+):\n  timeLimit: (\d+)\n  memoryLimit: (\d+)"
    tests = [
        Test(name, archive.read(name), int(time) / 1000, int(memory) // 1024)
        for name, time, memory in re.findall(entry, archive.read("config.yml").decode())
    ]
    bench.judge("Luogu", LUOGU, source, tests)


def hustoj(bench: Bench) -> None:
    (item,) = ElementTree.parse(bench.package("fps", "xml")).findall("item")
    seconds, megabytes = (int(item.findtext(key, "")) for key in ("time_limit", "memory_limit"))
    tests = [
        Test(given.get("name", "sample"), (given.text or "").encode(), seconds, megabytes)
        for given in item.findall("sample_input") + item.findall("test_input")
    ]
    total = bench.judge("HUSTOJ", HUSTOJ, item.findtext("solution", "").encode(), tests)
    require(total <= seconds, "HUSTOJ's limit is for all tests together")


def main() -> None:
    for problem in ("maze", "cards"):
        bench = Bench(sys.argv[1], problem, Path(sys.argv[2]))
        # Luogu's zip has no place for a model answer, so a coach submits the same one by hand.
        luogu(bench, hydro(bench))
        hustoj(bench)


if __name__ == "__main__":
    main()
