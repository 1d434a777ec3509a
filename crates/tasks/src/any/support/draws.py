# Runs before a generator's first import, and gives it its random draws. See ../tape.rs.
import atexit
import os
import random
import sys

RECORDED = 4096
WORD = 1 << 64


def take_over() -> None:
    with open("finalist-input") as file:
        stream, most, *tape = map(int, file.read().split())
    beyond = random.Random(stream).getrandbits
    drawn: list[int] = []

    def below(bound: int) -> int:
        if bound > WORD:
            return (below(-(-bound // WORD)) * WORD + below(WORD)) % bound
        count = len(drawn)
        if 0 < most <= count:
            os._exit(1)
        drawn.append((tape[count] if count < len(tape) else beyond(64)) % bound)
        return drawn[-1]

    def tell() -> None:
        line = " ".join(map(str, ["\nfinalist-draws", len(drawn), *drawn[:RECORDED], "\n"]))
        os.write(2, line.encode())

    class Draws(random.Random):
        def seed(self, *arguments: object, **named: object) -> None:
            pass

        def _randbelow(self, bound: int) -> int:
            return below(bound)

        def getrandbits(self, bits: int) -> int:
            return below(1 << bits)

        def random(self) -> float:
            return below(1 << 53) / (1 << 53)

    draws = Draws()
    for name in random.__all__:
        setattr(random, name, getattr(draws, name, Draws))
    atexit.register(tell)
    sys.modules["finalist_draws"] = random


if "finalist_draws" not in sys.modules:
    take_over()
