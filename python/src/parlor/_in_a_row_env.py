"""`parlor/InARow-v0`, in which an agent plays k in a row against an opponent."""

from typing import Any

import gymnasium
import numpy as np

from parlor import _checks
from parlor import _in_a_row_views as views
from parlor._mines_env import RENDERING, Boards, Info
from parlor.in_a_row import STRENGTHS, Opponent, Player, Position, Side


class InARowEnv(gymnasium.Env[Boards, int]):
    """A step is the agent's move and then the opponent's reply.

    The agent sees 1 for its own marks and -1 for the opponent's, whichever of them began. A move on a
    taken cell loses the game at once.
    """

    metadata = RENDERING

    def __init__(
        self,
        width: int = 3,
        height: int = 3,
        in_a_row: int = 3,
        opponent: str | Player = "medium",
        begins: str = "agent",
        render_mode: str | None = None,
    ) -> None:
        self._empty = Position(width, height, in_a_row)
        if not callable(opponent) and opponent not in STRENGTHS:
            raise ValueError(f"opponent: expected 'easy', 'medium', 'best' or a function, not {opponent!r}")
        self._opponent = opponent
        self._begins = _checks.one_of("begins", begins, "agent", "opponent", "random")
        if in_a_row == 1 and begins != "agent":
            raise ValueError("begins: with in_a_row=1, an opponent that begins wins before the agent moves")

        self.render_mode = render_mode and _checks.one_of("render_mode", render_mode, "ansi", "rgb_array")
        self.observation_space = gymnasium.spaces.Box(-1, 1, (height, width), np.int8)
        actions: gymnasium.Space[Any] = gymnasium.spaces.Discrete(width * height)
        self.action_space = actions

        self._position = self._empty
        self._side: Side = "X"
        self._has_forfeited = False
        # There is no player until the first reset, which seeds it.
        self._player: Player | None = None

    @property
    def position(self) -> Position:
        """The game as it stands, in which X is whoever began."""
        return self._position

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Boards, Info]:
        super().reset(seed=seed)
        _checks.reset_options(options)
        if isinstance(self._opponent, str):
            self._player = Opponent(self._opponent, seed=int(self.np_random.integers(2**63)))
        else:
            self._player = self._opponent

        begins = self.np_random.choice(["agent", "opponent"]) if self._begins == "random" else self._begins
        self._side = "X" if begins == "agent" else "O"
        self._position = self._empty if begins == "agent" else _after_reply(self._player, self._empty)
        self._has_forfeited = False
        return views.board_for(self._side, self._position), self._info()

    def step(self, action: int) -> tuple[Boards, float, bool, bool, Info]:
        if self._player is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        height, width = self._position.board.shape
        cell = divmod(_checks.whole("action", action, 0, width * height - 1), width)

        if self._is_over():
            reward = 0.0
        elif cell not in self._position.moves:
            self._has_forfeited = True
            reward = -1.0
        else:
            # The position is stored last, so that an opponent that fails leaves the game as it was.
            position = self._position.after(*cell)
            if position.moves:
                position = _after_reply(self._player, position)
            self._position = position
            reward = views.reward_for(self._side, position)
        return views.board_for(self._side, self._position), reward, self._is_over(), False, self._info()

    def render(self) -> Any:
        return views.render(self._position, self.render_mode)

    def _is_over(self) -> bool:
        return self._has_forfeited or not self._position.moves

    def _info(self) -> Info:
        return {
            "action_mask": views.action_mask(self._position, may_move=not self._is_over()),
            "illegal_action": self._has_forfeited,
        }


def _after_reply(opponent: Player, position: Position) -> Position:
    answer = opponent(position)
    try:
        row, col = answer
        return position.after(row, col)
    except (TypeError, ValueError):
        raise ValueError(
            f"opponent: expected the (row, col) of an empty cell, not {answer!r}. The position was:\n{position}"
        ) from None
