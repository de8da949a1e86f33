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


def opening(seed, game, **options):
    """What a click on the centre shows in one game of the arena."""
    env = gymnasium.make("parlor/Mines-v0", rules="modern", **options)
    env.reset(seed=seed)
    for _ in range(game):
        env.reset()
    return env.step(40)[0].tolist()


@pytest.mark.parametrize("no_guess", [False, True])
@pytest.mark.parametrize(
    ("seed", "begun"), [(None, (5, 4)), (9, (9, 1)), ([7, 8, None], (8, 0)), ([7, None, 8], (5, 4))]
)
def test_a_reset_mask_resets_only_the_marked_environments(seed, begun, no_guess):
    env = gymnasium.make_vec("parlor/Mines-v0", 3, rules="modern", no_guess=no_guess)
    env.reset(seed=5)
    before = env.step([40] * 3)[0]
    boards, info = env.reset(seed=seed, options={"reset_mask": np.array([False, True, False])})
    assert (boards[1] == -1).all() and info["action_mask"][1].all()
    np.testing.assert_array_equal(boards[::2], before[::2])
    assert env.step([40] * 3)[0][1].tolist() == opening(*begun, no_guess=no_guess)


def test_a_masked_reset_takes_the_place_of_the_automatic_one():
    env = gymnasium.make_vec("parlor/Mines-v0", 2, width=2, height=1, mines=1)
    env.reset(seed=1)
    assert env.step([0, 0])[2].all()
    env.reset(options={"reset_mask": np.array([True, False])})
    assert env.step([0, 0])[1].tolist() == [1, 0]


def test_each_environment_may_have_its_own_seed():
    env = gymnasium.make_vec("parlor/Mines-v0", 2, rules="modern")
    env.reset(seed=[8, 3])
    assert env.step([40, 40])[0].tolist() == [opening(8, 0), opening(3, 0)]


def test_a_reset_never_goes_back_to_a_game_that_was_played():
    env = gymnasium.make_vec("parlor/Mines-v0", 1, rules="modern")
    boards, _ = env.reset(seed=5)
    while not (outcome := env.step([boards.argmin()]))[2][0]:
        boards = outcome[0]
    env.step([0])
    env.reset()
    assert env.step([40])[0][0].tolist() == opening(5, 2)


def test_a_reset_says_what_it_cannot_do():
    env = gymnasium.make_vec("parlor/Mines-v0", 2)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.reset(options={"reset_mask": np.array([True, False])})
    for mask in ([True], [0, 1]):
        with pytest.raises(ValueError, match="reset_mask: expected 2 booleans"):
            env.reset(options={"reset_mask": mask})
    with pytest.raises(ValueError, match="seed: expected one seed or 2, not 3"):
        env.reset(seed=[1, 2, 3])
    for each in (env, gymnasium.make("parlor/Mines-v0"), gymnasium.make("parlor/Streamline-v0")):
        with pytest.warns(UserWarning, match="ignores 'mines'"):
            each.reset(options={"mines": 3})


def test_streamline_side_by_side_takes_a_reset_mask():
    env = gymnasium.make_vec("parlor/Streamline-v0", 2)
    before, _ = env.reset(seed=1)
    after, _ = env.reset(options={"reset_mask": np.array([True, False])})
    assert (after == before).all(axis=(1, 2)).tolist() == [False, True]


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
