"""Streamline: a snake slides until something stops it, and must reach the goal."""

from typing import Literal

import numpy as np
from numpy.typing import NDArray

from parlor import _checks, _drawing, _native

__all__ = ["DIRECTIONS", "Direction", "Game"]

Direction = Literal["up", "right", "down", "left"]
DIRECTIONS: tuple[Direction, ...] = ("up", "right", "down", "left")

_TILES: list[_drawing.Tile] = [
    ("", _drawing.INK, _drawing.OPEN),
    ("", _drawing.INK, "#6d6a60"),
    ("", _drawing.INK, "#93d2b0"),
    ("●", "#ffffff", "#1f8a5b"),
    ("★", _drawing.INK, "#f2c14e"),
    *((arrow, _drawing.INK, "#c9dcf7") for arrow in "↑→↓←"),
]


class Game:
    """A level being played. `text` is that of a level file."""

    def __init__(self, text: str) -> None:
        self._game = _native.StreamlineGame(text)

    @classmethod
    def campaign(cls, number: int) -> "Game":
        """A level of the campaign, counted from 1."""
        return cls._of(_native.StreamlineGame.campaign(_checks.whole("number", number)))

    @classmethod
    def random(
        cls,
        width: int = 6,
        height: int = 6,
        obstacles: int = 7,
        *,
        trail: str = "solid",
        seed: int | None = None,
        time_limit: float = 30,
    ) -> "Game":
        """A level that can be solved."""
        level, seconds = _checks.level(width, height, obstacles, "obstacles"), _checks.seconds(time_limit)
        return cls._of(_native.StreamlineGame.random(level, trail, _checks.seed(seed), seconds))

    @classmethod
    def _of(cls, native: _native.StreamlineGame) -> "Game":
        game = cls.__new__(cls)
        game._game = native
        return game

    @property
    def board(self) -> NDArray[np.int8]:
        """0 is empty, 1 an obstacle, 2 the trail, 3 the snake, 4 the goal, and 5 to 8 the arrows."""
        return self._game.board()

    @property
    def moves(self) -> list[Direction]:
        """The ways that the snake can go."""
        return [way for way, can in zip(DIRECTIONS, self._game.can_slide(), strict=True) if can]

    @property
    def passed(self) -> bool:
        return self._game.passed()

    def slide(self, direction: Direction) -> bool:
        """False if the snake cannot go that way."""
        return self._game.slide(direction)

    def undo(self) -> bool:
        """False if there was no move to take back."""
        return self._game.undo()

    def solve(self, *, time_limit: float = 30) -> list[Direction] | None:
        """The fewest moves from here to the goal, or None if there is no way."""
        return self._game.solve(_checks.seconds(time_limit))

    def __str__(self) -> str:
        return self._game.text()

    def _repr_html_(self) -> str:
        return _drawing.table((_TILES[cell] for cell in row) for row in self.board)
