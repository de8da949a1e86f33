"""Reads what `parlor-lab samples` writes."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Places = NDArray[np.int64]

FEATURES, MOST_CONTENDERS = 57, 8
# Two of the features: the share of the board that is unknown, and 40 times the gap to the highest score.
UNKNOWN, GAP = 1, 8


def read(paths: list[str]) -> Floats:
    """A file may have been cut short, so each loses its last position."""
    files = []
    for path in paths:
        numbers = np.fromfile(path, np.float32)
        rows = numbers[: len(numbers) - len(numbers) % (4 + FEATURES)].reshape(-1, 4 + FEATURES)
        files.append(rows[: np.flatnonzero(rows[:, 0] == 0)[-1]])
    return np.concatenate(files)


class Samples:
    """Positions, each with a row for every contender. The first is the look-ahead's choice."""

    def __init__(self, rows: Floats) -> None:
        self.games = float(rows[:, 1].sum(dtype=float))
        self.place, self.halves, self.features = rows[:, 0].astype(int), 100 * rows[:, 2:4], rows[:, 4:]
        self.first = np.flatnonzero(self.place == 0)
        self.count = np.diff(self.first, append=len(rows))
        self.worth = self.halves.mean(axis=1)

    def gains(self, liking: Floats, worth: Floats) -> Floats:
        """For each position, the worth of the contender that is liked most, less that of the first."""
        table = np.full((len(self.first), MOST_CONTENDERS), -np.inf)
        table[np.repeat(np.arange(len(self.first)), self.count), self.place] = liking
        gains: Floats = worth[self.first + table.argmax(axis=1)] - worth[self.first]
        return gains

    def by_stage(self, gains: Floats) -> str:
        """In points a game, with standard errors. Only one opening in six is in the samples."""
        unknown = self.features[self.first, UNKNOWN]
        stages = {
            "opening": 6 * gains[unknown > 0.95],
            "middle": gains[(unknown <= 0.95) & (unknown > 0.3)],
            "late": gains[unknown <= 0.3],
        }
        return ", ".join(
            f"{name} {part.sum() / self.games:+.3f} ± {np.linalg.norm(part) / self.games:.3f}"
            for name, part in stages.items()
        )
