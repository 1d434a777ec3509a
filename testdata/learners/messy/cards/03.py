import sys
from functools import lru_cache

deck = []
memo = {}


def triangle(*cards):
    total = sum(abs(c) for c in cards)
    return total if sum(c > 0 for c in cards) >= 2 else -total


def put(row, i, a, b):
    return row[:i] + (a, b) + row[i + 2:]


def moves(shape, top, held, card):
    if not held:
        yield 0, shape, top, card
    for i in range(7):
        pair = shape[i:i + 2]
        if pair == "\\/":
            s = shape[:i] + "[]" + shape[i + 2:]
            yield triangle(top[i], top[i + 1], card), s, put(top, i, card, card), held
            if held:
                yield triangle(top[i], top[i + 1], held), s, put(top, i, held, held), card
        elif pair == "[]" and held:
            s = shape[:i] + "/\\" + shape[i + 2:]
            gain = triangle(top[i], held, card)
            yield gain, s, put(top, i, held, card), 0
            yield gain, s, put(top, i, card, held), 0


def negamax(k, shape, top, mine, other, sign, alpha, beta):
    if k == len(deck):
        return sign * (mine + other)
    best = -10 ** 6
    for gain, s, t, h in moves(shape, top, mine, deck[k]):
        gain *= sign
        value = gain - negamax(k + 1, s, t, other, h, -sign, gain - beta, gain - max(alpha, best))
        best = max(best, value)
        if best >= beta:
            break
    return best


words = sys.stdin.read().split()
p = 0
case = 0
while words[p] != "End":
    name, m = words[p], int(words[p + 1])
    deck = [int(w[0]) * (1 if w[-1] == "R" else -1) for w in words[p + 2:p + 2 + 2 * m]]
    p += 2 + 2 * m
    sign = 1 if deck[0] > 0 else -1
    margin = negamax(8, "/\\" * 4, tuple(deck[:8]), 0, 0, sign, -10 ** 6, 10 ** 6)
    if name == "Birgit":
        margin = -margin
    if margin == 0:
        text = "Axel and Birgit tie"
    else:
        text = "{} {} {}".format(name, "wins" if margin > 0 else "loses", abs(margin))
    print("Case {}: {}".format(case, text))
    case += 1
