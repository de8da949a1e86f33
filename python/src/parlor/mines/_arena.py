"""Numbered games, the same as those of `parlor mines bot` and of the environment."""

import itertools
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray

from parlor import _checks, _native

Bot = Callable[[NDArray[np.int8]], ArrayLike]
Ended = tuple[int, bool, str | None]

# Our bots play this many games to a call, which bounds the replays that are held in memory.
GAMES_PER_CALL = 4096


@dataclass(frozen=True)
class Comparison:
    difference: float
    """The first's win rate less the second's."""
    ci95: tuple[float, float]


@dataclass(frozen=True, eq=False)
class Run:
    """The results of games `skip` onward. Adding two joins them, if one begins where the other ends."""

    won: NDArray[np.bool_]
    seed: int
    skip: int
    _boards: tuple[object, ...] = field(repr=False)

    @property
    def win_rate(self) -> float:
        return float(self.won.mean())

    @property
    def ci95(self) -> tuple[float, float]:
        return _native.win_interval(self.won)

    def against(self, other: "Run") -> Comparison:
        """Compares two runs of the same games, with a paired interval."""
        if (self._boards, self.skip, len(self.won)) != (other._boards, other.skip, len(other.won)):
            raise ValueError("the runs must have the same board, rules, seed, skip and number of games")
        return Comparison(self.win_rate - other.win_rate, _native.paired_interval(self.won, other.won))

    def __add__(self, later: "Run") -> "Run":
        if (later._boards, later.skip) != (self._boards, end := self.skip + len(self.won)):
            raise ValueError(f"the second run must have the same board, rules and seed, and skip={end}")
        return replace(self, won=np.concatenate([self.won, later.won]))

    def __repr__(self) -> str:
        wins, (low, high) = f"{self.won.sum()} of {len(self.won)}", self.ci95
        return f"<Run: won {wins}, {self.win_rate:.2%}, with a 95% interval of {low:.2%} to {high:.2%}>"


def native_arena(
    width: int, height: int, mines: int, rules: str, no_guess: bool, seed: int, time_limit: float = 30
) -> _native.Arena:
    level, rules = _checks.level(width, height, mines), _checks.one_of("rules", rules, "classic", "modern")
    return _native.Arena(level, rules, bool(no_guess), seed, _checks.seconds(time_limit))


def _let_play(bot: Bot, bouts: _native.Bouts) -> Iterator[Ended]:
    while len(boards := bouts.boards()):
        answer, count = np.asarray(bot(boards)), len(boards)
        if answer.dtype == np.bool_ and answer.shape == boards.shape:
            yield from bouts.uncover_marked(np.ascontiguousarray(answer).reshape(count, -1))
        elif answer.dtype.kind in "iu" and answer.shape == (count,):
            yield from bouts.uncover(answer.astype(np.int64))
        else:
            raise ValueError(
                f"the bot must answer with {count} whole numbers, or booleans of shape {boards.shape}, "
                f"and gave {answer.dtype} of shape {answer.shape}"
            )


def arena(
    bot: str | Bot = "best",
    games: int = 1000,
    *,
    width: int = 9,
    height: int = 9,
    mines: int = 10,
    rules: str = "classic",
    no_guess: bool = False,
    seed: int = 0,
    skip: int = 0,
    batch: int = 256,
    threads: int | None = None,
    save_lost: str | os.PathLike[str] | None = None,
    time_limit: float = 30,
) -> Run:
    """Lets a bot play games `skip` to `skip + games - 1` of the seed.

    A name is one of our bots, which plays on `threads`. A function is given up to `batch` boards, and
    answers with an action for each, or with a boolean array that marks every cell to uncover.
    """
    seed, skip, games = (
        _checks.seed(seed),
        _checks.whole("skip", skip),
        _checks.whole("games", games, 1, 2**32),
    )
    series, keeps = (
        native_arena(width, height, mines, rules, no_guess, seed, time_limit),
        save_lost is not None,
    )
    ends: Iterator[Ended]
    if isinstance(bot, str):
        cores, end = _checks.threads(threads), skip + games
        parts = ((first, min(GAMES_PER_CALL, end - first)) for first in range(skip, end, GAMES_PER_CALL))
        ends = itertools.chain.from_iterable(series.play(bot, *part, cores, keeps) for part in parts)
    else:
        batch = _checks.whole("batch", batch, 1, 2**28 // (width * height))
        ends = _let_play(bot, _native.Bouts(series, skip, games, batch, keeps))
    folder, won = Path(save_lost or "."), np.zeros(games, np.bool_)
    folder.mkdir(parents=True, exist_ok=True)
    for game, is_won, replay in ends:
        won[game - skip] = is_won
        if replay:
            (folder / f"seed-{seed}-game-{game}.rawvf").write_text(replay)
    return Run(won, seed, skip, (width, height, mines, rules, no_guess, seed))
