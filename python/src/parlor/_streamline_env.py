"""`parlor/Streamline-v0`."""

from typing import Any

import gymnasium
import numpy as np

from parlor import _checks, _drawing
from parlor._mines_env import RENDERING, Boards, Info
from parlor.streamline import _TILES, DIRECTIONS, Game


class StreamlineEnv(gymnasium.Env[Boards, int]):
    metadata = RENDERING

    def __init__(
        self,
        width: int = 6,
        height: int = 6,
        obstacles: int = 7,
        trail: str = "solid",
        render_mode: str | None = None,
    ) -> None:
        self._level, self._trail, self._steps = (width, height, obstacles), trail, 0
        self._game = Game.random(*self._level, trail=trail, seed=0)
        self.render_mode = render_mode and _checks.one_of("render_mode", render_mode, "ansi", "rgb_array")
        self.observation_space = gymnasium.spaces.Box(0, 8, (height, width), np.int8)
        actions: gymnasium.Space[Any] = gymnasium.spaces.Discrete(len(DIRECTIONS))
        self.action_space = actions

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Boards, Info]:
        super().reset(seed=seed)
        _checks.reset_options(options)
        seed = int(self.np_random.integers(2**63))
        self._game, self._steps = Game.random(*self._level, trail=self._trail, seed=seed), 0
        return self._game.board, self._info()

    def step(self, action: int) -> tuple[Boards, float, bool, bool, Info]:
        moved = self._game.slide(DIRECTIONS[_checks.whole("action", action, 0, len(DIRECTIONS) - 1)])
        board, passed = self._game.board, self._game.passed
        self._steps += 1
        ended = passed or not self._game.moves
        return board, float(moved and passed), ended, not ended and self._steps >= board.size, self._info()

    def render(self) -> Any:
        if self.render_mode == "ansi":
            return str(self._game)
        return _drawing.picture(self._game.board, _TILES) if self.render_mode else None

    def _info(self) -> Info:
        moves = self._game.moves
        return {"action_mask": np.array([way in moves for way in DIRECTIONS], np.int8)}
