"""Our opponents at k in a row, and the Gymnasium and PettingZoo environments."""

import copy
import pickle
import signal
import subprocess
import sys
import threading
import time

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from parlor import in_a_row_v0
from parlor.in_a_row import STRENGTHS, Opponent, Position

# An empty board is all zeros, as it is in PettingZoo's own tic-tac-toe. Any other warning is a failure.
pytestmark = pytest.mark.filterwarnings("error", "ignore:Observation numpy array is all zeros")

BOARDS = [{}, {"width": 5, "height": 2, "in_a_row": 3}, {"width": 8, "height": 8, "in_a_row": 5}]


def first_empty_cell(position):
    return position.moves[0]


def play(x, o, position):
    """The position in which the game ends."""
    while position.moves:
        player = x if position.to_move == "X" else o
        position = position.after(*player(position))
    return position


def make(**options):
    return gymnasium.make("parlor/InARow-v0", **options)


@pytest.mark.parametrize("strength", STRENGTHS)
def test_every_opponent_takes_a_win_rather_than_block(strength):
    assert Opponent(strength)(Position.parse("OO..\n....\nXX..")) == (2, 2)


def test_best_never_loses_and_medium_beats_easy():
    easy, medium, best = (Opponent(strength, seed=1) for strength in STRENGTHS)
    assert {play(easy, best, Position()).winner for _ in range(50)} == {"O", None}
    winners = [play(easy, medium, Position()).winner for _ in range(200)]
    assert winners.count("O") > 2 * winners.count("X")


def test_a_seed_gives_the_same_games_and_they_vary():
    def games(seed):
        opponent = Opponent("easy", seed=seed)
        return [str(play(opponent, opponent, Position(4, 4))) for _ in range(5)]

    assert games(1) == games(1) != games(2)
    assert len(set(games(1))) > 1


def test_an_opponent_stops_at_its_limit_or_at_ctrl_c():
    position = Position(8, 8, 5)
    with pytest.raises(TimeoutError):
        Opponent("best", time_limit=0.001)(position)

    began = time.perf_counter()
    Opponent("best")(position)
    whole_search = time.perf_counter() - began

    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer runs only if the search has let go of the interpreter's lock.
    threading.Timer(0.05, signal.raise_signal, [signal.SIGINT]).start()
    began = time.perf_counter()
    with pytest.raises(KeyboardInterrupt):
        Opponent("best")(position)
    assert time.perf_counter() - began < whole_search


@pytest.mark.parametrize(
    "position",
    [
        Position(1, 1, 1),
        Position(64, 1, 4).after(0, 63),
        Position(1, 5, 2).after(2, 0),
        Position.parse("XXX\nOO.\n..."),
        Position.parse("O..\n...\n...").after(1, 1),
    ],
)
def test_a_position_survives_pickling(position):
    copied = pickle.loads(pickle.dumps(position))
    assert (str(copied), copied.in_a_row) == (str(position), position.in_a_row)
    assert (copied.to_move, copied.winner) == (position.to_move, position.winner)


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("begins", ["agent", "opponent", "random"])
@pytest.mark.parametrize("render_mode", [None, "ansi", "rgb_array"])
def test_gymnasium_accepts_it(board, begins, render_mode):
    env = make(**board, begins=begins, render_mode=render_mode).unwrapped
    check_env(env)
    assert (env.render() is None) == (render_mode is None)


@pytest.mark.parametrize(
    ("actions", "last_reward", "rows"),
    [
        ([3, 4, 5], 1, "OO.\nXXX\n...\n"),
        ([3, 4, 8], -1, "OOO\nXX.\n..X\n"),
        ([1, 3, 4, 6, 8], 0, "OXO\nXXO\nXOX\n"),
    ],
)
def test_only_the_end_of_a_game_is_rewarded(actions, last_reward, rows):
    env = make(opponent=first_empty_cell, render_mode="ansi")
    env.reset()
    steps = [env.step(action) for action in actions]
    outcomes = [step[1:4] for step in steps]
    assert outcomes == [(0, False, False)] * (len(actions) - 1) + [(last_reward, True, False)]
    assert env.render() == rows and not steps[-1][4]["action_mask"].any()
    assert env.step(7)[1:3] == (0, True)


def test_an_agent_that_moves_second_still_sees_its_own_marks_as_1():
    env = make(width=4, height=2, opponent=first_empty_cell, begins="opponent")
    board, info = env.reset()
    assert board.tolist() == [[-1, 0, 0, 0], [0, 0, 0, 0]]
    assert info["action_mask"].tolist() == [0, 1, 1, 1, 1, 1, 1, 1]
    assert env.step(5)[0].tolist() == [[-1, -1, 0, 0], [0, 1, 0, 0]]
    assert env.step(6)[1:3] == (-1, True)


def test_a_move_on_a_taken_cell_loses():
    env = make(opponent=first_empty_cell)
    env.reset()
    before, *_ = env.step(4)
    after, reward, ended, _, info = env.step(0)
    assert (reward, ended, info["illegal_action"]) == (-1, True, True)
    assert (after == before).all() and not info["action_mask"].any()
    assert not env.reset()[1]["illegal_action"]


def test_a_seed_decides_who_begins_and_how():
    def openings(seed):
        env = make(begins="random", opponent="easy", render_mode="ansi")
        shown = []
        for game in range(30):
            env.reset(seed=None if game else seed)
            shown.append(env.render())
        return shown

    assert openings(1) == openings(1) != openings(2)
    assert {opening.count("X") for opening in openings(1)} == {0, 1}


def test_side_by_side_an_agent_that_follows_the_mask_never_beats_best():
    envs = gymnasium.make_vec("parlor/InARow-v0", 4, opponent="best", begins="random")
    _, info = envs.reset(seed=1)
    rewards = []
    for _ in range(40):
        _, reward, _, _, info = envs.step(info["action_mask"].argmax(axis=1))
        assert not info["illegal_action"].any()
        rewards.extend(reward)
    assert set(rewards) == {-1, 0}


def test_a_picture_tells_x_from_o_by_shape():
    env = make(width=3, height=1, opponent=first_empty_cell, render_mode="rgb_array")
    env.reset()
    env.step(1)
    o, x, empty = np.split(env.render(), 3, axis=1)
    o_shape, x_shape = ((tile != empty).any(axis=2) for tile in (o, x))
    assert o_shape.any() and x_shape.any() and (o_shape != x_shape).any()


def step_once(env, action):
    env.reset()
    env.step(action)


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        (lambda: Opponent("hard"), "strength: expected one of 'easy'"),
        (lambda: Opponent(seed=-1), "seed"),
        (lambda: Opponent()(np.zeros((3, 3))), "position: expected an in_a_row.Position"),
        (lambda: Opponent()(Position.parse("XXX\nOO.\n...")), "position: the game is over"),
        (lambda: make(width=9, height=8), "at most 64 cells"),
        (lambda: make(in_a_row=4), "in a row must be from 1"),
        (lambda: make(opponent="hard"), "opponent: expected"),
        (lambda: make(begins="X"), "begins: expected"),
        (lambda: make(in_a_row=1, begins="random"), "begins: with in_a_row=1"),
        (lambda: step_once(make(), 9), "action: expected 0 to 8, not 9"),
        (lambda: step_once(make(opponent=lambda _: (0, 0)), 0), r"opponent: .* not \(0, 0\).*\nX\.\."),
        (lambda: step_once(make(opponent=lambda _: 4), 0), "opponent: .* not 4"),
        (lambda: step_once(in_a_row_v0.env(), -1), "action: expected 0 to 8, not -1"),
        (lambda: step_once(in_a_row_v0.env(), None), "action: expected a whole number"),
        (lambda: in_a_row_v0.env(render_mode="human"), "render_mode"),
    ],
)
def test_bad_input_is_a_value_error_with_its_cause(call, complaint):
    with pytest.raises(ValueError, match=complaint):
        call()


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("make_env", [in_a_row_v0.env, in_a_row_v0.raw_env])
def test_pettingzoo_accepts_it(board, make_env, capsys):
    api_test(make_env(**board))
    seed_test(lambda: make_env(**board))
    assert "Passed API test" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("actions", "rewards"),
    [
        ([0, 3, 1, 4, 2], [1, -1]),
        ([0, 3, 1, 4, 8, 5], [-1, 1]),
        ([1, 0, 3, 2, 4, 5, 6, 7, 8], [0, 0]),
        ([4, 4], [0, -1]),
        ([4, 0, 0], [-1, 0]),
    ],
)
def test_two_agents_are_told_how_their_game_ended(actions, rewards):
    env = in_a_row_v0.env()
    env.reset()
    to_play, told = list(actions), {}
    for agent in env.agent_iter():
        _, told[agent], ended, _, _ = env.last()
        env.step(None if ended else to_play.pop(0))
    assert not to_play and told == {"player_0": rewards[0], "player_1": rewards[1]}


def test_each_agent_sees_its_own_marks_first_and_a_mask_only_in_its_turn():
    env = in_a_row_v0.env(width=3, height=1)
    env.reset()
    env.step(2)
    waiting, moving = env.observe("player_0"), env.observe("player_1")
    assert waiting["observation"].tolist() == [[[0, 0], [0, 0], [1, 0]]]
    assert moving["observation"].tolist() == [[[0, 0], [0, 0], [0, 1]]]
    assert (waiting["action_mask"].tolist(), moving["action_mask"].tolist()) == ([0, 0, 0], [1, 1, 0])


def test_a_copy_of_an_environment_plays_on_alone():
    env = in_a_row_v0.raw_env(render_mode="ansi")
    env.step(4)
    copied = copy.deepcopy(env)
    copied.step(0)
    assert (env.render(), copied.render()) == ("...\n.X.\n...\n", "O..\n.X.\n...\n")


def test_only_the_environment_for_two_needs_pettingzoo():
    program = """
import sys
sys.modules["pettingzoo"] = None
import gymnasium, parlor
print(gymnasium.make("parlor/InARow-v0").reset()[0].shape)
from parlor import in_a_row_v0
"""
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False)
    assert ended.stdout == "(3, 3)\n"
    assert ended.stderr.rstrip().endswith("pip install pettingzoo")
