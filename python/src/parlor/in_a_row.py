"""Tic-tac-toe, and k in a row on any board of at most 64 cells. X moves first.

A player is any function that takes a `Position` and answers with a `(row, col)`. Ours is `Opponent`.
"""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from parlor import _checks, _drawing, _native, _tournament
from parlor._checks import Cell
from parlor._tournament import Cells, Entrants, Standings, read_cell

__all__ = ["STRENGTHS", "Opponent", "Player", "Position", "Solution", "tournament"]

Side = Literal["X", "O"]
Player = Callable[["Position"], Cell]

STRENGTHS = ("easy", "medium", "best")


@dataclass(frozen=True)
class Solution:
    value: Literal["win", "draw", "loss"]
    """For the side to move, with perfect play."""
    best: Cell | None


class Position:
    """It never changes: a move gives a new one."""

    def __init__(self, width: int = 3, height: int = 3, in_a_row: int = 3) -> None:
        self._position = _native.LinePosition(*_checks.level(width, height, in_a_row, "in_a_row"))

    @classmethod
    def parse(cls, text: str, in_a_row: int = 3) -> "Position":
        """Reads a line a row, with `X`, `O`, and `.` for an empty cell."""
        return cls._of(_native.LinePosition.parse(text, _checks.whole("in_a_row", in_a_row, 0, 64), None))

    @classmethod
    def _of(cls, native: _native.LinePosition) -> "Position":
        position = cls.__new__(cls)
        position._position = native
        return position

    @property
    def board(self) -> NDArray[np.int8]:
        """1 for X, -1 for O, and 0 for an empty cell."""
        return self._position.board()

    @property
    def in_a_row(self) -> int:
        """How long a line must be to win."""
        return self._position.in_a_row()

    @property
    def to_move(self) -> Side:
        return "X" if self._position.sides()[0] > 0 else "O"

    @property
    def winner(self) -> Side | None:
        sign = self._position.sides()[1]
        return "X" if sign > 0 else "O" if sign else None

    @property
    def moves(self) -> list[Cell]:
        """There are none once the game is over."""
        return self._position.moves()

    def after(self, row: int, col: int) -> "Position":
        return self._of(self._position.after(_checks.cell(row, col)))

    def solve(self, *, time_limit: float = 30) -> Solution:
        return Solution(*self._position.solve(_checks.seconds(time_limit)))

    def __str__(self) -> str:
        return "".join("".join(".XO"[cell] for cell in row) + "\n" for row in self.board)

    def _repr_html_(self) -> str:
        return _drawing.table((_drawing.IN_A_ROW_TILES[cell] for cell in row) for row in self.board)

    # These two let a position, and so an environment, be copied or sent to another process.
    def __getstate__(self) -> tuple[str, int, bool]:
        return str(self), self.in_a_row, self.to_move == "X"

    def __setstate__(self, state: tuple[str, int, bool]) -> None:
        self._position = _native.LinePosition.parse(*state)


class Opponent:
    """The computer as a player: call it with a `Position`, and it answers with a `(row, col)`.

    - "easy" completes its own lines, but overlooks one threat in three and plans nothing.
    - "medium" always blocks, and forks when it can, but looks for your forks only half of the time.
    - "best" plays perfectly wherever about a second's work gives a proof.

    Its choices vary from one call to the next. Two opponents with the same seed that are shown the
    same positions in the same order give the same answers.
    """

    def __init__(self, strength: str = "medium", *, seed: int | None = None, time_limit: float = 30) -> None:
        self.strength = _checks.one_of("strength", strength, *STRENGTHS)
        self.seed = _checks.seed(seed)
        self._seconds = _checks.seconds(time_limit)
        self._moves_made = 0

    def __call__(self, position: Position) -> Cell:
        if not isinstance(position, Position):
            raise ValueError(f"position: expected an in_a_row.Position, not {type(position).__name__}")
        move = position._position.choose_move(self.strength, self.seed, self._moves_made, self._seconds)
        if move is None:
            raise ValueError("position: the game is over, so there is no move to make")
        self._moves_made += 1
        return move

    def __repr__(self) -> str:
        return f"Opponent({self.strength!r}, seed={self.seed})"


def tournament(
    entrants: Entrants,
    games: int = 40,
    *,
    width: int = 3,
    height: int = 3,
    in_a_row: int = 3,
    opening_moves: int | None = None,
    seed: int = 0,
    time_limit: float = 5,
    threads: int | None = None,
) -> Standings:
    """Lets each pair of entrants play `games` games, and ranks them.

    `entrants` is a dict from names to entrants, or a list of them. An entrant is "easy", "medium" or
    "best", or any player function. A function forfeits a game if it raises an exception, takes more
    than `time_limit` seconds for an answer, or makes an illegal move.

    Each game begins with `opening_moves` random moves: by default two, or one on 3x3.
    """
    new_tournament = functools.partial(
        _native.Tournament.of_in_a_row,
        Position(width, height, in_a_row)._position,
        None if opening_moves is None else _checks.whole("opening_moves", opening_moves),
        _checks.seed(seed),
        _checks.whole("games", games, 1),
    )
    return _tournament.play(entrants, STRENGTHS, _as_entrant, new_tournament, time_limit, threads)


def _as_entrant(player: Player) -> Callable[[_native.LinePosition], Cells]:
    if not callable(player):
        raise ValueError(f"entrants: expected a function or a strength, not {player!r}")
    return lambda position: [read_cell(player(Position._of(position)), "a (row, col)")]
