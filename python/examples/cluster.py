"""One run, split by game number over a Dask cluster: `python cluster.py [GAMES [SCHEDULER]]`."""

import functools
import itertools
import operator
import sys

from dask.distributed import Client

import parlor

PARTS = 8


def play(part: range) -> parlor.mines.Run:
    games, skip = len(part), part.start
    return parlor.mines.arena("best", games, width=30, height=16, mines=99, seed=1, skip=skip, threads=1)


if __name__ == "__main__":
    total = int(sys.argv[1]) if sys.argv[1:] else 100_000
    if total < 1:
        sys.exit(f"GAMES must be at least 1, not {total}")
    # The parts differ by a game at most. With fewer games than parts, the empty ones are left out.
    edges = sorted({total * part // PARTS for part in range(PARTS + 1)})
    parts = [range(start, end) for start, end in itertools.pairwise(edges)]
    # With no scheduler named, it starts a cluster on this machine.
    with Client(*sys.argv[2:]) as client:
        runs = client.map(play, parts)
        print(functools.reduce(operator.add, client.gather(runs)))
