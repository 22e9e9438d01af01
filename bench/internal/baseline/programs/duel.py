"""Usage: duel.py numpy|numba FIGHTS HP NEED_A NEED_B DIE_A DIE_B

Plays the duel that package baseline describes, and prints its tallies as JSON.
Both styles are tuned: both sides always strike, and initiative is rolled once, to
take back the last blow of one who fell first.
"""
import json
import sys
import time

import numpy as np

LAST_TALLIED = 1000
BATCH = 1 << 16


def with_numpy(fights, hp, need_a, need_b, die_a, die_b, ended, left):
    """Plays a batch of fights a round at a time, dropping those that end."""
    rng = np.random.Generator(np.random.SFC64(1))

    def blows(n, need, sides):
        # One number stands for both dice: its quotient is the d20, its remainder the damage.
        both = rng.integers(0, 20 * sides, n, dtype=np.int16)
        d20 = both // sides
        return (both - d20 * sides + 1) * (d20 >= need - 1)

    for begun in range(0, fights, BATCH):
        a = np.full(min(BATCH, fights - begun), hp, np.int16)
        b, round_ = a.copy(), 0
        while a.size:
            round_ = min(round_ + 1, LAST_TALLIED)
            by_a, by_b = blows(a.size, need_a, die_a), blows(a.size, need_b, die_b)
            a -= by_b
            b -= by_a
            stand = np.minimum(a, b) > 0
            over = np.flatnonzero(~stand)
            if not over.size:
                continue
            order = rng.integers(0, 36, over.size, dtype=np.int16)  # each side leads on 15 of 36
            last_a, last_b = a[over], b[over]
            end_a = last_a + by_b[over] * ((last_b <= 0) & (order < 15))
            end_b = last_b + by_a[over] * ((last_a <= 0) & (order >= 21))
            ended[2, round_] += over.size
            for side, end in enumerate((end_a, end_b)):
                counts = np.bincount(np.maximum(end, 0), minlength=hp + 1)[1:]
                left[side, 1:] += counts
                ended[side, round_] += counts.sum()
                ended[2, round_] -= counts.sum()
            going = np.flatnonzero(stand)
            a, b = a[going], b[going]


def with_numba():
    """Gives a compiled loop with its own generator, which is faster than Numba's."""
    from numba import njit, uint64

    @njit(inline="always")
    def sfc64(a, b, c, count):
        out = a + b + count
        return out, b ^ (b >> uint64(11)), c + (c << uint64(3)), (c << uint64(24) | c >> uint64(40)) + out, count + uint64(1)

    @njit(inline="always")
    def dice(bits, first, second):
        # Scaling without rejection favours some faces by under 2**-32.
        high, low = np.int64(bits >> uint64(32)), np.int64(bits & uint64(0xFFFFFFFF))
        return (high * first >> 32) + 1, (low * second >> 32) + 1

    @njit
    def play(fights, hp, need_a, need_b, die_a, die_b, ended, left):
        x, y, z, n = uint64(0x243F6A8885A308D3), uint64(0x13198A2E03707344), uint64(0x082EFA98EC4E6C89), uint64(1)
        for _ in range(fights):
            a = b = hp
            round_ = by_a = by_b = 0
            while min(a, b) > 0:
                round_ += 1
                bits, x, y, z, n = sfc64(x, y, z, n)
                d20, damage = dice(bits, 20, die_a)
                by_a = damage & (need_a - 1 - d20) >> 63
                bits, x, y, z, n = sfc64(x, y, z, n)
                d20, damage = dice(bits, 20, die_b)
                by_b = damage & (need_b - 1 - d20) >> 63
                a -= by_b
                b -= by_a
            bits, x, y, z, n = sfc64(x, y, z, n)
            init_a, init_b = dice(bits, 6, 6)
            a, b = a + (by_b & ((b - 1) & (init_b - init_a)) >> 63), b + (by_a & ((a - 1) & (init_a - init_b)) >> 63)
            outcome = (a <= 0) + (max(a, b) <= 0)
            ended[outcome, min(round_, LAST_TALLIED)] += 1
            left[outcome, max(a, b, 0)] += 1

    return play


def main(style, fights, hp, *attacks):
    play = with_numba() if style == "numba" else with_numpy
    ended, left = np.zeros((3, LAST_TALLIED + 1), np.int64), np.zeros((3, hp + 1), np.int64)
    play(0, hp, *attacks, ended, left)  # compiles
    began = time.process_time()
    play(fights, hp, *attacks, ended, left)
    seconds = time.process_time() - began
    print(json.dumps({
        "seconds": seconds,
        "outcomes": ended.sum(axis=1).tolist() + [0],
        "last_round": ended.sum(axis=0).tolist(),
        "left": left[:2].tolist(),
    }))


main(sys.argv[1], *map(int, sys.argv[2:]))
