"""Saving an episode or a game of Mines, and reading it back in a review."""

import json
import os
import subprocess

import gymnasium
import numpy as np
import pytest

from parlor import mines


def safest(board):
    return int(np.nanargmin(mines.probabilities(board[None], 10)))


def play_episode(env, seed):
    """The actions of one episode, and whether it was won."""
    board, _ = env.reset(seed=seed)
    actions, ended = [], False
    while not ended:
        actions.append(safest(board))
        board, reward, ended, _, _ = env.step(actions[-1])
    return actions, reward == 1


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.rawvf"


def test_a_review_has_the_episodes_moves_and_result(file):
    env, results = gymnasium.make("parlor/Mines-v0"), set()
    for seed in range(30):
        actions, won = play_episode(env, seed)
        env.unwrapped.save_replay(file)
        [review] = mines.review(file)
        assert review["result"] == ("won" if won else "lost")
        assert [9 * move["row"] + move["col"] for move in review["moves"]] == actions
        results.add(review["result"])
    assert results == {"won", "lost"}


@pytest.mark.skipif("PARLOR" not in os.environ, reason="PARLOR names the binary")
def test_the_command_line_reviews_a_saved_episode(file):
    env = gymnasium.make("parlor/Mines-v0")
    play_episode(env, seed=1)
    env.unwrapped.save_replay(str(file))
    review = json.loads(subprocess.check_output([os.environ["PARLOR"], "mines", "review", file, "--json"]))
    assert review["moves"] == mines.review(file)[0]["moves"]


def test_side_by_side_an_episode_is_saved_until_the_next_step(file, tmp_path):
    mines.arena(lambda boards: boards.reshape(len(boards), -1).argmin(axis=1), 4, seed=5, save_lost=tmp_path)
    envs = gymnasium.make_vec("parlor/Mines-v0", 4)
    boards, _ = envs.reset(seed=5)
    ended = np.zeros(4, bool)
    while not ended.any():
        boards, _, ended, _, _ = envs.step(boards.reshape(4, -1).argmin(axis=1))
    index = ended.argmax()
    envs.unwrapped.save_replay(file, index)
    assert file.read_text() == (tmp_path / f"seed-5-game-{index}.rawvf").read_text()

    envs.step([0] * 4)
    with pytest.raises(ValueError, match="the episode is not finished"):
        envs.unwrapped.save_replay(file, index)
    with pytest.raises(ValueError, match="index: expected 0 to 3, not 4"):
        envs.unwrapped.save_replay(file, 4)


def test_an_unfinished_episode_is_refused(file):
    env = gymnasium.make("parlor/Mines-v0", width=3, height=3, mines=6).unwrapped
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.save_replay(file)
    env.reset(seed=1)
    env.step(4)
    with pytest.raises(ValueError, match="is not finished, and a replay would show its mines"):
        env.save_replay(file)
    for _ in range(9):
        env.step(4)
    with pytest.raises(ValueError, match="was cut short"):
        env.save_replay(file)
    assert not file.exists()


@pytest.mark.parametrize("rules", ["modern", "classic"])
def test_a_game_with_flags_and_chords_is_replayed_to_the_same_end(file, rules):
    rng, results = np.random.default_rng(0), set()
    for seed in range(100):
        game = mines.Game(5, 4, 2, rules=rules, seed=seed)
        game.flag(0, 0)
        game.uncover(3, 4)
        changes = 2
        while game.status == "playing":
            move = rng.choice([game.uncover, game.flag, game.chord])
            changes += bool(move(rng.integers(4), rng.integers(5)))
        game.save_replay(file)
        [review] = mines.review(file)
        assert (review["result"], review["fair"]) == (game.status, True)
        assert sum(review["clicks"].values()) == changes
        results.add(game.status)
    assert results == {"won", "lost"}


def test_a_move_that_was_taken_back_is_left_out_and_makes_a_game_unfair(file):
    board = mines.generate(no_guess=True, seed=1)
    game = board.play()
    game.uncover(*np.argwhere(board.mined)[0])
    game.undo()
    with pytest.raises(ValueError, match="the game is not finished"):
        game.save_replay(file)
    while game.status == "playing":
        game.uncover(*mines.hint(game.board, game.mines).cell)
    game.save_replay(file)
    [review] = mines.review(file)
    assert (review["result"], review["fair"]) == ("won", False)
    assert (review["moves"][0]["row"], review["moves"][0]["col"]) == board.start


def test_a_game_with_strict_rules_has_no_replay(file):
    game = mines.Game(1, 1, 1, rules="strict")
    game.uncover(0, 0)
    with pytest.raises(ValueError, match="strict rules"):
        game.save_replay(file)
