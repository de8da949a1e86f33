"""A bot of twenty lines, raced against ours on the same boards: `python race.py [GAMES]`."""

import sys

import numpy as np
from numpy.typing import NDArray

import parlor

GAMES = int(sys.argv[1]) if sys.argv[1:] else 10_000
WIDTH, HEIGHT, MINES = 30, 16, 99


def safest(boards: NDArray[np.int8]) -> NDArray[np.bool_]:
    """Uncovers every safe cell, or else the first of the safest."""
    risks = parlor.mines.probabilities(boards, MINES).reshape(len(boards), -1)
    chosen: NDArray[np.bool_] = risks == 0
    chosen[np.arange(len(boards)), np.nanargmin(risks, axis=1)] = True
    return chosen.reshape(boards.shape)


own = parlor.mines.arena(safest, GAMES, width=WIDTH, height=HEIGHT, mines=MINES)
best = parlor.mines.arena("best", GAMES, width=WIDTH, height=HEIGHT, mines=MINES)
print(f"safest: {own}\nbest: {best}\n{own.against(best)}")
