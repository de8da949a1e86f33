"""Positions from real play, with the right answers for a network to learn."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from parlor import _checks, _native
from parlor.mines._arena import native_arena

LABELS = ("probabilities", "best", "win_estimate")
# The games that are played in one call have about this many cells.
CELLS_PER_CALL = 50_000
MOST_IDLE_GAMES = 10_000


def labelled_positions(
    batch: int = 1024,
    *,
    labels: Sequence[str] = ("probabilities",),
    width: int = 9,
    height: int = 9,
    mines: int = 10,
    rules: str = "classic",
    seed: int = 0,
    threads: int | None = None,
    time_limit: float = 30,
) -> Iterator[tuple[NDArray[Any], ...]]:
    """Batches without end. Each is a tuple of the boards, and then an array for each of `labels`.

    - "probabilities" has each cell's exact chance of a mine, and NaN where the cell is uncovered.
    - "best" has the action that the deep bot takes on each board.
    - "win_estimate" has the chance of winning from each board, and NaN where that is not known.

    The boards are every position that the fast bot meets, game after game, so neighbours are alike.
    """
    if isinstance(labels, str) or not isinstance(labels, Sequence):
        raise ValueError(f"labels: expected a list of names, such as ['best'], not {labels!r}")
    labels = [_checks.one_of("labels", label, *LABELS) for label in labels]
    batch = _checks.whole("batch", batch, 1)
    cores = _checks.threads(threads)
    series = native_arena(width, height, mines, rules, False, _checks.seed(seed), time_limit)
    games_per_call = max(CELLS_PER_CALL // (width * height), 1)

    for boards, odds in _batches(series, batch, games_per_call, cores):
        arrays: dict[str, NDArray[Any]] = {"probabilities": odds}
        if "best" in labels:
            arrays["best"] = _native.best_actions(boards, mines, cores, time_limit)
        if "win_estimate" in labels:
            arrays["win_estimate"] = _native.win_estimates(boards, mines, cores, time_limit)
        yield boards, *(arrays[label] for label in labels)


def _batches(
    series: _native.Arena, batch: int, games_per_call: int, cores: int
) -> Iterator[tuple[NDArray[np.int8], NDArray[np.float64]]]:
    """Cuts the positions of one game after another, with their odds, into batches of equal size."""
    parts = []
    idle_games = 0
    for first_game in itertools.count(step=games_per_call):
        boards, odds = series.labelled(first_game, games_per_call, cores)
        idle_games = 0 if len(boards) else idle_games + games_per_call
        if idle_games > MOST_IDLE_GAMES:
            raise ValueError("the first click ends every game on this board, so it has no positions")

        parts.append((boards, odds))
        if sum(len(boards) for boards, _ in parts) >= batch:
            boards, odds = (np.concatenate(arrays) for arrays in zip(*parts, strict=True))
            used = len(boards) - len(boards) % batch
            for start in range(0, used, batch):
                yield boards[start : start + batch], odds[start : start + batch]
            parts = [(boards[used:], odds[used:])]
