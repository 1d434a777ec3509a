#!/usr/bin/env python3
"""Alpha-beta search that tries promising moves first and remembers what it has proven.

The house has six sites: 0, 1 and 2 between the first four peaks, 3 and 4 above them, and 5 at
the top. A site collects two slopes, then a floor, then a peak. It is kept as one number: STAGE
for each of those steps, plus the cards of its next triangle, a red one counting RED more than
its rank. Cards that can score no more are forgotten, so many games lead to the same position.
"""

import sys
from collections.abc import Iterator

Sites = tuple[int, ...]
Move = tuple[int, int, Sites]  # Axel's gain, the card kept, and the sites afterwards

RED, STAGE = 100, 1000
VALLEY, FLOORED, PEAKED = 2, 3, 4
# The sites that get the left and the right slope of a site's peak. 0 is nowhere.
ABOVE = [(0, 3), (3, 4), (4, 0), (0, 5), (5, 0), (0, 0)]


def triangle(cards: int) -> int:
    return cards % RED if cards >= 2 * RED else -(cards % RED)


def in_hand(card: int) -> int:
    """Whoever holds it, a red card is good for Axel and a black one for Birgit."""
    return card - RED if card > RED else -card


def moves(sites: Sites, drawn: int, held: int) -> Iterator[Move]:
    if not held:
        yield 0, drawn, sites
    for site in range(6):
        stage, cards = sites[site] // STAGE, sites[site] % STAGE
        if stage == VALLEY or (stage == FLOORED and held):
            for first, second in [(drawn, held), (held, drawn)] if held else [(drawn, 0)]:
                after = list(sites)
                if stage == VALLEY:
                    after[site] = FLOORED * STAGE + first
                    yield triangle(cards + first), second, tuple(after)
                else:
                    after[site] = PEAKED * STAGE
                    for above, slope in (ABOVE[site][0], first), (ABOVE[site][1], second):
                        after[above] += STAGE + slope if above else 0
                    yield triangle(cards + drawn + held), 0, tuple(after)


def axels_margin(deck: list[int]) -> int:
    # The turn and the mover follow from the sites and the hands, so the key need not hold them.
    proven: dict[tuple[Sites, int, int], tuple[int, int]] = {}

    def bound(sites: Sites, held: int, other: int, turn: int, sign: int, target: int) -> int:
        """What the mover nets at least, if that reaches the target, and at most, if not."""
        if turn == len(deck):
            return sign * (in_hand(held) + in_hand(other))
        low, high = proven.get((sites, held, other), (-999, 999))
        if low >= target or high < target:
            return low if low >= target else high
        best = -999
        options = list(moves(sites, deck[turn], held))
        options.sort(key=lambda move: -sign * (move[0] + in_hand(move[1])))
        for gain, kept, after in options:
            reply = bound(after, other, kept, turn + 1, -sign, sign * gain - target + 1)
            best = max(best, sign * gain - reply)
            if best >= target:
                break
        proven[sites, held, other] = (best, high) if best >= target else (low, best)
        return best

    valleys = [VALLEY * STAGE + deck[index] + deck[index + 1] for index in (1, 3, 5)]
    starter = 1 if deck[0] > RED else -1
    low, high = -500, 500
    while low < high:
        target = (low + high + 1) // 2
        value = bound((*valleys, 0, 0, 0), 0, 0, 8, starter, target)
        low, high = (value, high) if value >= target else (low, value)
    return starter * low


def main() -> None:
    lines = sys.stdin.read().splitlines()
    for number, (name, cards) in enumerate(zip(lines[::3], lines[2::3]), 1):
        deck = [int(card[:-1]) + (RED if card[-1] == "R" else 0) for card in cards.split()]
        margin = axels_margin(deck) * (1 if name == "Axel" else -1)
        result = f"{name} {'wins' if margin > 0 else 'loses'} {abs(margin)}"
        print(f"Case {number}: {result if margin else 'Axel and Birgit tie'}")


if __name__ == "__main__":
    main()
