"""One run, split by game number over a Dask cluster: `python cluster.py [GAMES [SCHEDULER]]`."""

import functools
import operator
import sys

from dask.distributed import Client

import parlor

PARTS = 8


def play(skip: int, games: int) -> parlor.mines.Run:
    return parlor.mines.arena("best", games, width=30, height=16, mines=99, seed=1, skip=skip, threads=1)


if __name__ == "__main__":
    each = (int(sys.argv[1]) if sys.argv[1:] else 100_000) // PARTS
    # With no scheduler named, it starts a cluster on this machine.
    with Client(*sys.argv[2:]) as client:
        parts = client.map(play, range(0, PARTS * each, each), games=each)
        print(functools.reduce(operator.add, client.gather(parts)))
