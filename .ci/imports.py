"""The packages for Luogu and HUSTOJ follow those judges' documented rules, and each C++ checker
agrees with `finalist maze check`.

usage: imports.py FINALIST FOLDER_OF_PACKAGES FOLDER_OF_TESTLIB
"""

import base64
import random
import re
import sys
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile

from validators_agree import run, variants

MB = 1 << 20


def require(holds: object, rule: str) -> None:
    if not holds:
        sys.exit(f"broken: {rule}")


def build(source: bytes, program: Path, *options: object) -> Path:
    built = run("g++", "-O2", *options, "-o", program, "-x", "c++", "-", stdin=source)
    require(built.returncode == 0, f"{program.name} builds: {built.stderr.decode()}")
    return program


def luogu(path: Path, problem: str) -> None:
    archive = ZipFile(path)
    files = {name: archive.read(name) for name in archive.namelist()}
    require(path.stat().st_size <= 50 * MB, "the zip has at most 50 MB")
    config = files.pop("config.yml").decode()
    require((files.pop("checker.cpp", None) is None) == (problem == "cards"), "only mazes have one")
    for name, text in files.items():
        require(re.fullmatch(r"[a-z]+\d+\.(in|out)", name), f"{name} has one run of digits")
        require(text.isascii() and b"\r" not in text, f"{name} is ASCII with LF")
    entry = r"(\w+)\.in:\n  timeLimit: \d+\n  memoryLimit: \d+\n  score: (\d+)\n  subtaskId: \d\n"
    require(re.fullmatch(f"({entry})+", config), "config.yml has only known keys")
    tests = re.findall(entry, config)
    listed = {f"{name}.{ending}" for name, _ in tests for ending in ("in", "out")}
    require(listed == set(files), "each test is listed, and has an output")
    require(sum(int(score) for _, score in tests) == 100, "the scores make 100")


def fps(path: Path, problem: str, finalist: str) -> bytes:
    """Returns the checker's source."""
    root = ElementTree.parse(path).getroot()
    (item,) = root.findall("item")
    require((root.tag, root.get("version")) == ("fps", "1.6"), "the root is fps 1.6")
    for name in ("title", "time_limit", "memory_limit", "input", "output", "sample_output"):
        require(item.findtext(name), f"there is a {name}")
    require(
        item.findtext("img/src", "?") in item.findtext("description", ""), "the picture is used"
    )
    require(base64.b64decode(item.findtext("img/base64", "")).startswith(b"\x89PNG"), "it is a PNG")
    for given, answer in zip(item.findall("test_input"), item.findall("test_output"), strict=True):
        solved = run(finalist, problem, "solve", stdin=(given.text or "").encode()).stdout.decode()
        require((given.get("name"), solved) == (answer.get("name"), answer.text), "tests pair up")
    return item.findtext("spj", "").encode()


def without_final_blanks(text: bytes) -> bytes:
    return re.sub(rb"[ \t\r]+\n", b"\n", text + b"\n").rstrip(b"\n") + b"\n"


def checkers_agree(finalist: str, spj: Path, testlib: Path, folder: Path) -> None:
    given, answer, output = (folder / name for name in ("in", "ans", "out"))
    model = Path(__file__).parent.parent / "crates/maze-kit/package/accepted.py"
    verdicts = [0, 0, 0]
    for kind in ("ties", "entrance-is-goal", "points-20", "detour"):
        cases = run(finalist, "maze", "gen", "--seed=1", "--count=4", f"--kind={kind}").stdout
        given.write_bytes(cases)
        answer.write_bytes(run(finalist, "maze", "solve", given).stdout)
        # Without some arrows, routes get longer or are lost.
        lossy = [re.sub(rb" [NESW]%c " % turn, b" ", cases) for turn in b"FLR"]
        others = [run(finalist, "maze", "solve", stdin=text).stdout for text in lossy]
        for text in [*variants(run(sys.executable, model, stdin=cases).stdout), *others]:
            output.write_bytes(text)
            ours = run(finalist, "maze", "check", given, "-", stdin=without_final_blanks(text))
            verdicts[ours.returncode] += 1
            hustoj = run(spj, given, answer, output)
            require(hustoj.returncode == ours.returncode, f"HUSTOJ's agrees on {text!r}")
            # The only testlib on offer takes DOMjudge's arguments, and exits with 42 to accept.
            theirs = run(testlib, given, answer, folder, stdin=text)
            is_marked = text.startswith(b"\xef\xbb\xbf")  # testlib skips a byte order mark
            agrees = theirs.returncode == (43 if ours.returncode else 42)
            require(agrees or is_marked, f"testlib's agrees on {text!r}")
    print(f"both checkers agree on {verdicts} accepted, wrong and badly laid out outputs")


def main() -> None:
    finalist, folder, headers = sys.argv[1], Path(sys.argv[2]), sys.argv[3]
    random.seed(1)
    for problem in ("maze", "cards"):
        luogu(folder / f"{problem}-luogu.zip", problem)
    require(not fps(folder / "cards-fps.xml", "cards", finalist), "the cards need no checker")
    spj = build(fps(folder / "maze-fps.xml", "maze", finalist), folder / "spj", "-std=c++11")
    source = ZipFile(folder / "maze-luogu.zip").read("checker.cpp")
    hydros = ZipFile(folder / "maze-hydro.zip").read("maze/testdata/checker.cc")
    require(source == hydros, "Hydro and Luogu have one checker")
    require(not re.search(rb"\b_pe\b", source), "Luogu has no presentation error")
    testlib = build(source, folder / "checker", "-std=c++14", "-fno-asm", "-I", headers)
    checkers_agree(finalist, spj, testlib, folder)


if __name__ == "__main__":
    main()
