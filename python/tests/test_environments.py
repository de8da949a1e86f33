import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from parlor import mines, streamline

pytestmark = pytest.mark.filterwarnings("error")


def safest(boards):
    return np.nanargmin(mines.probabilities(boards, 10).reshape(len(boards), -1), axis=1)


@pytest.mark.parametrize("name", ["parlor/Mines-v0", "parlor/Streamline-v0"])
@pytest.mark.parametrize("render_mode", [None, "ansi", "rgb_array"])
def test_gymnasium_accepts_it(name, render_mode):
    env = gymnasium.make(name, render_mode=render_mode).unwrapped
    check_env(env)
    assert (env.render() is None) == (render_mode is None)


def test_one_environment_plays_the_arenas_games():
    env, won = gymnasium.make("parlor/Mines-v0"), []
    for game in range(100):
        (board, info), ended = env.reset(seed=None if game else 5), False
        while not ended:
            assert info["action_mask"].tolist() == (board.ravel() == -1).tolist()
            board, reward, ended, _, info = env.step(safest(board[None])[0])
        won.append(reward == 1)
    assert won == mines.arena(safest, 100, seed=5).won.tolist()


@pytest.mark.parametrize("no_guess", [False, True])
def test_many_environments_play_the_arenas_games(no_guess):
    env, won = gymnasium.make_vec("parlor/Mines-v0", 8, no_guess=no_guess), [[] for _ in range(8)]
    boards, _ = env.reset(seed=5)
    ended = np.zeros(8, bool)
    while min(map(len, won)) < 10:
        boards[ended] = -1
        boards, rewards, ended, _, _ = env.step(safest(boards))
        for at in np.flatnonzero(ended):
            won[at].append(rewards[at] == 1)
    in_order = [won[game % 8][game // 8] for game in range(80)]
    assert in_order == mines.arena(safest, 80, seed=5, no_guess=no_guess).won.tolist()


def test_wasted_actions_earn_nothing_and_cut_an_episode_short():
    env = gymnasium.make("parlor/Mines-v0", width=3, height=3, mines=6, cell_reward=0.5)
    env.reset(seed=1)
    steps = [env.step(4)[1:4] for _ in range(10)]
    assert steps == [(0.5, False, False)] + [(0, False, False)] * 8 + [(0, False, True)]
    many = gymnasium.make_vec("parlor/Mines-v0", 2)
    many.reset()
    with pytest.raises(ValueError, match="environment 1: the action 81"):
        many.step([0, 81])


def test_a_streamline_solution_earns_the_reward():
    env = gymnasium.make("parlor/Streamline-v0", render_mode="ansi")
    _, info = env.reset(seed=1)
    for way in streamline.Game(env.render()).solve():
        action = streamline.DIRECTIONS.index(way)
        assert info["action_mask"][action]
        _, reward, ended, _, info = env.step(action)
    assert (reward, ended) == (1, True)
