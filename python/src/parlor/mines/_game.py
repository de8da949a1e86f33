"""Boards, and games on them."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from parlor import _checks, _drawing, _native
from parlor._checks import Cell


class Game:
    """A game whose mines are laid by its first click. Each move gives the cells that it changed."""

    def __init__(
        self,
        width: int = 9,
        height: int = 9,
        mines: int = 10,
        *,
        rules: str = "modern",
        seed: int | None = None,
    ) -> None:
        self._game = _native.MinesGame(_checks.level(width, height, mines), rules, _checks.seed(seed))

    @classmethod
    def from_id(cls, id: str, *, rules: str = "modern") -> "Game":
        """The game with this ID or link."""
        game = cls.__new__(cls)
        game._game = _native.MinesGame.from_id(id, rules)
        return game

    @property
    def board(self) -> NDArray[np.int8]:
        return self._game.board()

    @property
    def mines(self) -> int:
        return self._game.mines()

    @property
    def status(self) -> Literal["playing", "won", "lost"]:
        return self._game.status()

    def uncover(self, row: int, col: int) -> list[Cell]:
        return self._game.click("open", _checks.cell(row, col))

    def flag(self, row: int, col: int) -> list[Cell]:
        """Puts a flag down, or takes it off."""
        return self._game.click("flag", _checks.cell(row, col))

    def chord(self, row: int, col: int) -> list[Cell]:
        return self._game.click("chord", _checks.cell(row, col))

    def undo(self) -> bool:
        """False if there was no move to take back."""
        return self._game.undo()

    def save_replay(self, file: str | os.PathLike[str]) -> None:
        """Writes the game, which must be won or lost, as a RAWVF file.

        Moves that were taken back are left out, and the file then says that the game was not fair.
        """
        Path(file).write_text(self._game.replay())

    def __str__(self) -> str:
        return self._game.text()

    def _repr_html_(self) -> str:
        return _drawing.table(map(_drawing.MINES_TILES.__getitem__, row) for row in str(self).split())


@dataclass(frozen=True, eq=False)
class Board:
    mined: NDArray[np.bool_] = field(repr=False)
    id: str
    bbbv: int
    """The fewest clicks that clear it without flags."""
    start: Cell

    def play(self) -> Game:
        """A game on it, with its start uncovered."""
        return Game.from_id(self.id)

    def _repr_html_(self) -> str:
        tiles = _drawing.MINES_TILES
        return _drawing.table((tiles["*" if mine else "O"] for mine in row) for row in self.mined)


def generate(
    width: int = 9,
    height: int = 9,
    mines: int = 10,
    *,
    start: Cell | None = None,
    rules: str = "modern",
    no_guess: bool = False,
    grade: str | None = None,
    seed: int | None = None,
    time_limit: float = 30,
) -> Board:
    """A board that is safe at `start`, by default its centre. With a grade it needs no guess."""
    level = _checks.level(width, height, mines)
    row, col = start or (height // 2, width // 2)
    start = _checks.whole("start row", row, 0, height - 1), _checks.whole("start col", col, 0, width - 1)
    rules = _checks.one_of("rules", rules, "modern", "classic")
    grade = _checks.one_of("grade", grade, "easy", "medium", "hard") if grade else "any" if no_guess else None
    made = _native.generate(level, start, rules, grade, _checks.seed(seed), _checks.seconds(time_limit))
    return Board(*made, start)
