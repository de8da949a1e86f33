"""`parlor/Mines-v0`. Both kinds step the arena's own games."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from parlor import _checks, _drawing, _native
from parlor.mines._arena import native_arena

Boards = NDArray[np.int8]
Flags = NDArray[np.bool_]
Info = dict[str, Any]
Frame = str | NDArray[np.uint8]

RENDERING: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}
TILES = [_drawing.MINES_TILES[symbol] for symbol in "012345678O"]


class Games:
    """What the two kinds share: their options, and the games that are under way."""

    def __init__(
        self,
        count: int,
        width: int = 9,
        height: int = 9,
        mines: int = 10,
        rules: str = "classic",
        no_guess: bool = False,
        win_reward: float = 1.0,
        loss_reward: float = 0.0,
        cell_reward: float = 0.0,
        render_mode: str | None = None,
    ) -> None:
        self.options = (width, height, mines, rules, no_guess)
        # Bad options are refused now, and not at the first reset.
        self.arena_of(0)
        self.count = _checks.whole("num_envs", count, 1, 2**28 // (width * height))
        self.rewards = (win_reward, loss_reward, cell_reward)
        self.render_mode = render_mode and _checks.one_of("render_mode", render_mode, "ansi", "rgb_array")
        self.board_space = gymnasium.spaces.Box(-1, 8, (height, width), np.int8)
        self.action_space: gymnasium.Space[Any] = gymnasium.spaces.Discrete(width * height)
        self.running: _native.Environments | None = None

    def reset(self, seed: int | None, rng: np.random.Generator) -> None:
        """With no seed, one environment goes on to the arena's next game, and several to new games."""
        if seed is None and self.running is not None and self.count == 1:
            self.running.begin_next(0)
        else:
            arena = self.arena_of(int(rng.integers(2**63)) if seed is None else seed)
            self.running = _native.Environments(arena, self.count, self.rewards)

    def reset_some(self, mask: Flags, seed: int | list[int | None] | None) -> None:
        """Each marked environment begins the game that its seed gives, or else its next one."""
        running, marked = self.started(), np.flatnonzero(mask).tolist()
        for index in marked:
            own_seed, game = (seed[index], 0) if isinstance(seed, list) else (seed, index)
            if own_seed is None:
                running.begin_next(index)
            else:
                running.begin(index, self.arena_of(own_seed), game)

    def arena_of(self, seed: int) -> _native.Arena:
        return native_arena(*self.options, _checks.seed(seed))

    def started(self) -> _native.Environments:
        if self.running is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self.running

    def observe(self) -> tuple[Boards, NDArray[np.int8]]:
        boards = self.started().boards()
        return boards, (boards < 0).view(np.int8).reshape(self.count, -1)

    def save_replay(self, file: str | os.PathLike[str], index: int) -> None:
        replay = self.started().replay(_checks.whole("index", index, 0, self.count - 1))
        Path(file).write_text(replay)

    def render(self) -> tuple[Frame, ...] | None:
        boards = self.started().boards()
        if self.render_mode == "ansi":
            return tuple(map(_drawing.mines_text, boards))
        return tuple(_drawing.picture(board, TILES) for board in boards) if self.render_mode else None


class MinesEnv(gymnasium.Env[Boards, int]):
    metadata = RENDERING

    def __init__(self, **options: Any) -> None:
        self._games = games = Games(1, **options)
        self.observation_space, self.action_space = games.board_space, games.action_space
        self.render_mode, self._is_over = games.render_mode, False

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Boards, Info]:
        super().reset(seed=seed)
        _checks.reset_options(options)
        self._games.reset(seed, self.np_random)
        (boards, masks), self._is_over = self._games.observe(), False
        return boards[0], {"action_mask": masks[0]}

    def step(self, action: int) -> tuple[Boards, float, bool, bool, Info]:
        actions = np.array([_checks.whole("action", action)], np.int64)
        rewards, ended, cut = (
            ([0.0], [True], [False]) if self._is_over else self._games.started().step(actions)
        )
        (boards, masks), self._is_over = self._games.observe(), bool(ended[0] or cut[0])
        return boards[0], float(rewards[0]), bool(ended[0]), bool(cut[0]), {"action_mask": masks[0]}

    def render(self) -> Any:
        frames = self._games.render()
        return frames[0] if frames else None

    def save_replay(self, file: str | os.PathLike[str]) -> None:
        """Writes the episode that has just been won or lost as a RAWVF file. Call it before `reset()`."""
        self._games.save_replay(file, 0)


class MinesVectorEnv(VectorEnv[Boards, ArrayLike, NDArray[Any]]):
    metadata = RENDERING | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs: int = 1, **options: Any) -> None:
        self._games = games = Games(num_envs, **options)
        self.num_envs, self.render_mode = games.count, games.render_mode
        self.single_observation_space, self.single_action_space = games.board_space, games.action_space
        self.observation_space = batch_space(games.board_space, num_envs)
        self.action_space = batch_space(games.action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Boards, Info]:
        """Resets every environment, or those that `options["reset_mask"]` marks."""
        games, mask = self._games, np.ones(self.num_envs, np.bool_)
        if "reset_mask" in (known := _checks.reset_options(options, "reset_mask")):
            mask = _checks.mask("reset_mask", known["reset_mask"], self.num_envs)
        seeds = _checks.seeds(seed, self.num_envs)
        shared_seed = None if isinstance(seeds, list) else seeds
        super().reset(seed=shared_seed)

        if "reset_mask" not in known or (games.running is None and mask.all()):
            games.reset(shared_seed, self.np_random)
            if isinstance(seeds, list):
                games.reset_some(mask, seeds)
        else:
            games.reset_some(mask, seeds)
        boards, masks = games.observe()
        return boards, self._info(masks)

    def step(self, actions: ArrayLike) -> tuple[Boards, NDArray[np.float64], Flags, Flags, Info]:
        actions = _checks.integers("actions", actions, 1)
        if len(actions) != self.num_envs:
            raise ValueError(f"actions: expected {self.num_envs}, not {len(actions)}")
        outcome = self._games.started().step(np.ascontiguousarray(actions, np.int64))
        boards, masks = self._games.observe()
        return boards, *outcome, self._info(masks)

    def render(self) -> Any:
        return self._games.render()

    def save_replay(self, file: str | os.PathLike[str], index: int) -> None:
        """Writes the episode that environment `index` has just won or lost as a RAWVF file.

        Call it before the next step, which begins that environment's next episode.
        """
        self._games.save_replay(file, index)

    def _info(self, masks: NDArray[np.int8]) -> Info:
        return {"action_mask": masks, "_action_mask": np.ones(self.num_envs, np.bool_)}
