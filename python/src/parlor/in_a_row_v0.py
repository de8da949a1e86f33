"""k in a row for two agents, as a PettingZoo environment in the manner of its classic games.

`player_0` is X and begins, and `player_1` is O. An action is `row * width + col`. An observation has:

- "observation", of shape (height, width, 2), with the agent's own marks and then the other agent's;
- "action_mask", with 1 for each legal action. It is all 0 unless it is that agent's turn.

The winner gets 1 and the loser -1. A move on a taken cell ends the game, with -1 for the agent that
made it and 0 for the other.
"""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from parlor import _checks
from parlor import _in_a_row_views as views
from parlor._mines_env import RENDERING
from parlor.in_a_row import Position, Side

try:
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    message = "parlor.in_a_row_v0 needs PettingZoo, which is optional. To add it: pip install pettingzoo"
    raise ModuleNotFoundError(message, name=error.name) from error

__all__ = ["env", "raw_env"]

Observation = dict[str, NDArray[np.int8]]

SIDES: dict[str, Side] = {"player_0": "X", "player_1": "O"}
AGENTS = {side: agent for agent, side in SIDES.items()}


def env(
    width: int = 3, height: int = 3, in_a_row: int = 3, render_mode: str | None = None
) -> AECEnv[str, Observation, int | None]:
    """The environment, in PettingZoo's wrapper that refuses calls made in the wrong order."""
    return OrderEnforcingWrapper(raw_env(width, height, in_a_row, render_mode))


class raw_env(AECEnv[str, Observation, int | None]):
    """The environment with no wrapper. PettingZoo's convention gives the class its name."""

    metadata = RENDERING | {"name": "in_a_row_v0", "is_parallelizable": False}

    def __init__(
        self, width: int = 3, height: int = 3, in_a_row: int = 3, render_mode: str | None = None
    ) -> None:
        self._empty = Position(width, height, in_a_row)
        self.render_mode = render_mode and _checks.one_of("render_mode", render_mode, "ansi", "rgb_array")
        self.possible_agents = list(SIDES)
        self.action_spaces = {agent: _action_space(width, height) for agent in SIDES}
        self.observation_spaces = {agent: _observation_space(width, height) for agent in SIDES}
        self.reset()

    @property
    def position(self) -> Position:
        """The game as it stands, which any player from `parlor.in_a_row` can answer."""
        return self._position

    def action_space(self, agent: str) -> gymnasium.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> gymnasium.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begins a new game. Nothing in the game is left to chance, so the seed has no effect."""
        self._position = self._empty
        self._is_over = False
        self.agents = list(self.possible_agents)
        self.agent_selection = AGENTS["X"]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> Observation:
        board = views.board_for(SIDES[_checks.one_of("agent", agent, *SIDES)], self._position)
        may_move = agent == self.agent_selection and not self._is_over
        return {
            "observation": np.stack([board == 1, board == -1], axis=-1).astype(np.int8),
            "action_mask": views.action_mask(self._position, may_move),
        }

    def step(self, action: int | None) -> None:
        if self._is_over:
            # After the end, each agent takes one last step with None, which removes that agent.
            self._was_dead_step(action)
            return

        height, width = self._position.board.shape
        cell = divmod(_checks.whole("action", action, 0, width * height - 1), width)
        if cell in self._position.moves:
            self._position = self._position.after(*cell)
            self.rewards = {agent: views.reward_for(side, self._position) for agent, side in SIDES.items()}
            self._is_over = not self._position.moves
        else:
            self.rewards[self.agent_selection] = -1.0
            self.infos[self.agent_selection] = {"illegal_action": True}
            self._is_over = True

        self.terminations = dict.fromkeys(self.agents, self._is_over)
        self.agent_selection = AGENTS[self._position.to_move]
        self._accumulate_rewards()

    def render(self) -> Any:
        return views.render(self._position, self.render_mode)

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this method wherever there is `render`."""


def _action_space(width: int, height: int) -> gymnasium.Space[Any]:
    return gymnasium.spaces.Discrete(width * height)


def _observation_space(width: int, height: int) -> gymnasium.Space[Any]:
    return gymnasium.spaces.Dict(
        {
            "observation": gymnasium.spaces.Box(0, 1, (height, width, 2), np.int8),
            "action_mask": gymnasium.spaces.Box(0, 1, (width * height,), np.int8),
        }
    )
