"""What can be known of a position, or of a game that was played."""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from parlor import _checks, _drawing, _native
from parlor._checks import Cell

Position = str | Sequence[str] | ArrayLike

LARGEST_FILE = 16 << 20


@dataclass(frozen=True, eq=False)
class Analysis:
    board: NDArray[np.int8] = field(repr=False)
    probabilities: NDArray[np.float64] = field(repr=False)
    """Each cell's exact chance of a mine, and NaN where it is uncovered."""
    safe: list[Cell]
    mined: list[Cell]
    best: Cell | None
    """What the bot would click. There is none when only mines are covered."""
    win_chance: float | None
    """The chance of winning with perfect play, where the rest of the game was solved."""
    _mines: int = field(repr=False)
    _time_limit: float = field(repr=False)

    @cached_property
    def win_estimate(self) -> float | None:
        """The chance that the deep bot wins from here, or None if that is not known.

        It can cost more than the rest of the analysis, so it is worked out when it is first read.
        """
        if self.win_chance is not None:
            return self.win_chance
        return _native.win_estimate(self.board, self._mines, self._time_limit)

    def _repr_html_(self) -> str:
        def tile(row: int, col: int) -> _drawing.Tile:
            risk = self.probabilities[row, col]
            if np.isnan(risk):
                return _drawing.MINES_TILES[str(self.board[row, col])]
            text = {0: "ok", 1: "✹"}.get(risk, f"{min(max(risk, 0.01), 0.99) * 100:.0f}")
            shade = "#a8f0b8" if risk == 0 else f"hsl({50 - 45 * risk:.0f} 90% {85 - 20 * risk:.0f}%)"
            return (text, "#ffffff", "#1c6b50") if (row, col) == self.best else (text, _drawing.INK, shade)

        height, width = self.board.shape
        return _drawing.table((tile(row, col) for col in range(width)) for row in range(height))


@dataclass(frozen=True)
class Hint:
    cell: Cell
    risk: float
    technique: str | None
    """Such as "1-2-1". A guess has none."""
    text: str


def _read(position: Position, mines: int | None) -> tuple[NDArray[np.int8], int]:
    mines = None if mines is None else _checks.whole("mines", mines, 0, _checks.MOST_CELLS)
    if isinstance(position, str):
        return _native.read_position(position, mines)
    if isinstance(position, Sequence) and all(isinstance(row, str) for row in position):
        rows = [str(row).replace(" ", "0") for row in position]
        for number, row in enumerate(rows):
            # Pasted text is forgiven much that here would shift the cells of the answer.
            if len(row) != len(rows[0]) or row.upper().strip("012345678O+FM*"):
                raise ValueError(f"row {number}: expected {len(rows[0])} of O, F, * and 0 to 8, not {row!r}")
        return _native.read_position("\n".join(rows), mines)
    if mines is None:
        raise ValueError("mines: an array does not say how many there are")
    return _checks.boards("board", position, 2), mines


def analyze(
    position: Position, mines: int | None = None, *, strategy: str = "deep", time_limit: float = 30
) -> Analysis:
    """Analyses a board, a list of rows such as `["1OO"]`, or any text that `parlor mines analyze` reads."""
    (board, mines), seconds = _read(position, mines), _checks.seconds(time_limit)
    odds = _native.probabilities(board[None], mines, 1, seconds)[0]
    safe, mined = ([(row, col) for row, col in np.argwhere(odds == risk).tolist()] for risk in (0, 1))
    best, win_chance = _native.advise(board, mines, strategy, seconds) or (None, None)
    # The win estimate reads the board later, when the caller may have changed its own array.
    return Analysis(board.copy(), odds, safe, mined, best, win_chance, mines, seconds)


def probabilities(
    boards: ArrayLike, mines: int, *, threads: int | None = None, time_limit: float = 30
) -> NDArray[np.float64]:
    """The exact chances of a mine on boards of shape (n, height, width), on all cores."""
    mines = _checks.whole("mines", mines, 0, _checks.MOST_CELLS)
    boards = _checks.boards("boards", boards, 3)
    return _native.probabilities(boards, mines, _checks.threads(threads), _checks.seconds(time_limit))


def hint(position: Position, mines: int | None = None, *, time_limit: float = 30) -> Hint | None:
    """The easiest safe cell or else the best guess, with the reason. None if only mines are covered."""
    found = _native.hint(*_read(position, mines), _checks.seconds(time_limit))
    return Hint(*found) if found else None


def review(file: str | os.PathLike[str], *, time_limit: float = 30) -> list[dict[str, Any]]:
    """For each game of a replay file, what `parlor mines review --json` prints."""
    path = Path(file)
    with path.open("rb") as opened:
        content = opened.read(LARGEST_FILE + 1)
    try:
        if len(content) > LARGEST_FILE:
            raise ValueError("a replay is at most 16 MiB")
        games = _native.review(content, path.suffix[1:] or None, _checks.seconds(time_limit))
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None
    return [json.loads(game) for game in games]
