"""The win rate of a policy, under the rules of `parlor/Mines-v0`."""

import warnings

import numpy as np

from parlor import _checks, _native
from parlor.mines._arena import Run, native_arena
from parlor.mines._policy import Policy, for_batches

# The rewards for a win, a loss and an uncovered cell. With these, a reward means a win.
ONLY_WINS = (1.0, 0.0, 0.0)


def evaluate(
    policy: Policy,
    games: int = 1000,
    *,
    batched: bool = False,
    width: int = 9,
    height: int = 9,
    mines: int = 10,
    rules: str = "classic",
    no_guess: bool = False,
    seed: int = 0,
    batch: int = 256,
    time_limit: float = 30,
) -> Run:
    """Lets a policy play the first `games` games of the seed, each to its end. They are the arena's games.

    The policy is one of these:

    - a function that takes a board and answers with an action;
    - with `batched=True`, a function that takes up to `batch` boards and answers with an action for each;
    - a model with a `predict` method, as in Stable-Baselines3. It is given batches, and also
      `deterministic=True` and `action_masks` if it has those parameters.

    As in the environment, an action on an open cell does nothing, and a game is cut short after as many
    of those as the board has cells. Such a game counts as lost, and a warning says how many there were.
    """
    choose = for_batches(policy, batched)
    seed = _checks.seed(seed)
    series = native_arena(width, height, mines, rules, no_guess, seed, time_limit)
    games = _checks.whole("games", games, 1, 2**32)
    count = min(games, _checks.whole("batch", batch, 1, 2**28 // (width * height)))
    environments = _native.Environments(series, count, ONLY_WINS)

    # Which games count is settled beforehand. Counting the first games to end would favour short ones.
    won = np.zeros(games, np.bool_)
    games_cut_short = 0
    game_numbers = np.arange(count)
    is_over = np.zeros(count, np.bool_)
    while (is_counted := game_numbers < games).any():
        # An environment whose game is over spends a step on beginning its next, and ignores the action.
        is_playing = is_counted & ~is_over
        actions = np.zeros(count, np.int64)
        if is_playing.any():
            actions[is_playing] = choose(environments.boards()[is_playing])
        rewards, has_ended, is_cut_short = environments.step(actions)

        won[game_numbers[is_playing & (rewards > 0)]] = True
        games_cut_short += int((is_playing & is_cut_short).sum())
        is_over = has_ended | is_cut_short
        game_numbers[is_over] += count

    if games_cut_short:
        warnings.warn(
            f"{games_cut_short} of {games} games count as lost because the policy kept choosing open cells",
            stacklevel=2,
        )
    return Run(won, seed, 0, (width, height, mines, rules, no_guess, seed))
