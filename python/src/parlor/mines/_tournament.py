"""A tournament in Mines, as `parlor mines tournament` plays it."""

import functools
from collections.abc import Callable
from typing import Any

import numpy as np

from parlor import _checks, _native, _tournament
from parlor._tournament import Cells, Entrants, Standings, WrongAnswer, read_cell
from parlor.mines._policy import Boards, Policy, with_options, without_state

STRATEGIES = ("deep", "best", "fast")
EXPECTED = "an action, a (row, col), or booleans in the shape of the board"


def tournament(
    entrants: Entrants,
    games: int = 1000,
    *,
    width: int = 9,
    height: int = 9,
    mines: int = 10,
    rules: str = "classic",
    no_guess: bool = False,
    seed: int = 0,
    skip: int = 0,
    time_limit: float = 5,
    threads: int | None = None,
) -> Standings:
    """Lets every entrant play the same boards, and ranks them.

    `entrants` is a dict from names to entrants, or a list of them. An entrant is "deep", "best" or
    "fast", a model with a `predict` method, or any function of one board. A function answers with an
    action, a `(row, col)`, or a boolean array that marks every cell to uncover. It forfeits a game if it
    raises an exception, takes more than `time_limit` seconds for an answer, or uncovers nothing.
    """
    first = _checks.whole("skip", skip)
    new_tournament = functools.partial(
        _native.Tournament.of_mines,
        _checks.level(width, height, mines),
        _checks.one_of("rules", rules, "classic", "modern"),
        bool(no_guess),
        _checks.seed(seed),
        (first, first + _checks.whole("games", games, 1)),
    )
    return _tournament.play(entrants, STRATEGIES, _as_player, new_tournament, time_limit, threads)


def _as_player(policy: Policy) -> Callable[[Boards], Cells]:
    if hasattr(policy, "predict"):
        predict = with_options(policy.predict)
        return lambda board: _cells_in(predict(board[np.newaxis]), board.shape)
    if not callable(policy):
        raise ValueError(f"entrants: expected a function, a model, or the name of a bot, not {policy!r}")
    return lambda board: _cells_in(policy(board), board.shape)


def _cells_in(answer: Any, shape: tuple[int, ...]) -> Cells:
    try:
        array = np.asarray(without_state(answer))
    except (ValueError, RuntimeError, TypeError):
        raise WrongAnswer(answer, EXPECTED) from None
    if array.dtype == np.bool_ and array.shape == shape:
        return [(row, col) for row, col in np.argwhere(array).tolist()]
    if array.dtype.kind not in "iu":
        raise WrongAnswer(answer, EXPECTED)
    if array.size != 1:
        return [read_cell(answer, EXPECTED)]

    height, width = shape
    if not 0 <= array.item() < height * width:
        raise WrongAnswer(answer, f"an action from 0 to {height * width - 1}")
    return [divmod(array.item(), width)]
