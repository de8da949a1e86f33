"""A small network that learns the odds of beginner boards, and plays by them.

`python network.py [POSITIONS]` needs scikit-learn.
"""

import sys

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from sklearn.neural_network import MLPClassifier

import parlor

POSITIONS = int(sys.argv[1]) if sys.argv[1:] else 200_000
BATCH, OFF_THE_BOARD = 1000, 9


def windows(boards: NDArray[np.int8]) -> NDArray[np.float32]:
    """For each covered cell, what stands on the 5x5 cells around it."""
    framed = np.pad(boards, ((0, 0), (2, 2), (2, 2)), constant_values=OFF_THE_BOARD)
    cells = sliding_window_view(framed, (5, 5), axis=(1, 2))[boards == -1].reshape(-1, 25)
    is_number = (cells >= 0) & (cells < OFF_THE_BOARD)
    return np.hstack([cells == -1, is_number, cells * is_number], dtype=np.float32)


def play(boards: NDArray[np.int8]) -> NDArray[np.intp]:
    risks = np.full(boards.shape, np.inf)
    risks[boards == -1] = network.predict_proba(windows(boards))[:, 1]
    return np.asarray(risks.reshape(len(boards), -1).argmin(axis=1))


network = MLPClassifier(hidden_layer_sizes=(128, 64), random_state=0)
rng = np.random.default_rng(0)
batches = parlor.mines.labelled_positions(BATCH, seed=1)
for done in range(0, POSITIONS, BATCH):
    boards, odds = next(batches)
    # The last batch may have more positions than are still wanted.
    boards, odds = boards[: POSITIONS - done], odds[: POSITIONS - done]
    # It learns from yes and no, so each cell is called a mine as often as its odds say.
    is_mine = (rng.random(odds.shape) < odds)[boards == -1]
    network.partial_fit(windows(boards), is_mine, classes=[False, True])

# Another seed, so that it plays no board that it was trained on.
print(parlor.mines.arena(play, games=max(POSITIONS // 40, 1), seed=2))
