import itertools
import json
import math
import os
import pickle
import signal
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest

import parlor
from parlor import mines

EXPERT = {"width": 30, "height": 16, "mines": 99}
EXAMPLES = Path(__file__).parent.parent / "examples"


def safest(boards, count=10):
    return np.nanargmin(mines.probabilities(boards, count).reshape(len(boards), -1), axis=1)


def counted_odds(board, count):
    """By trying every layout."""
    covered, total, fitting = np.argwhere(board < 0), np.zeros(board.shape), 0
    for chosen in itertools.combinations(covered, count):
        mined = np.zeros(board.shape, int)
        mined[tuple(np.transpose(chosen))] = 1
        around = np.lib.stride_tricks.sliding_window_view(np.pad(mined, 1), (3, 3)).sum(axis=(2, 3))
        if (around == board)[board >= 0].all():
            total, fitting = total + mined, fitting + 1
    return np.where(board < 0, total / fitting, np.nan)


def test_labels_and_batches_agree_with_trying_every_layout():
    boards, odds = next(mines.labelled_positions(2000, width=4, height=3, mines=2))
    for board, label in zip(boards[:30], odds, strict=False):
        np.testing.assert_allclose(label, counted_odds(board, 2))
    np.testing.assert_array_equal(mines.probabilities(boards, 2, threads=3), odds)
    turned = mines.probabilities(boards.astype(int).swapaxes(1, 2), 2)
    np.testing.assert_allclose(turned, odds.swapaxes(1, 2))
    assert mines.probabilities(boards[:0], 2).shape == (0, 3, 4)


def test_labels_do_not_depend_on_the_batch_or_the_threads():
    small = itertools.islice(mines.labelled_positions(700, threads=1), 10)
    large, _ = next(mines.labelled_positions(7000, threads=3))
    np.testing.assert_array_equal(np.concatenate([boards for boards, _ in small]), large)


@pytest.mark.parametrize("position", [["OOO", "121"], "OOO\r\n121\r\n", [[-1, -1, -1], [1, 2, 1]]])
def test_a_position_is_read_in_any_form(position):
    analysis = mines.analyze(position, 2)
    assert (analysis.safe, analysis.mined, analysis.best) == ([(0, 1)], [(0, 0), (0, 2)], (0, 1))
    assert mines.hint(position, 2).technique == "1-2-1"
    assert analysis._repr_html_().count("✹") == 2


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        (lambda: mines.analyze(["8O"], 1), "8"),
        (lambda: mines.analyze(["1O", "O"], 1), "row 1"),
        (lambda: mines.analyze(["1O|O"], 1), "row 0"),
        (lambda: mines.analyze(["1O"], -1), "mines: expected 0 to"),
        (lambda: mines.analyze(["1O"], 1, strategy="worst"), "strategy"),
        (lambda: mines.analyze(np.zeros((2, 2)), 0), "whole numbers on 2 axes"),
        (lambda: mines.probabilities([[[0, 255]]], 0), r"boards\[0, 0, 1\]: 255"),
        (lambda: mines.probabilities(np.int8([[[0, 9]]]), 0), "row 0, column 1: 9"),
        (lambda: mines.probabilities([[[1, -1]]] * 9000 + [[[0, -1]]] * 9000, 1), "board 9000"),
        (lambda: mines.probabilities(np.zeros((1, 0, 3), int), 0), "at least one row"),
        (lambda: mines.Game(3, 3, 9), "mines"),
        (lambda: mines.Game(rules="odd"), "rules"),
        (lambda: mines.Game().uncover(9, 0), "off the 9x9 board"),
        (lambda: mines.generate(start=(0, 9)), "start col"),
        (lambda: mines.arena(seed=1.5), "seed: expected a whole number"),
        (lambda: mines.arena(lambda boards: [0]), "must answer with 256 whole numbers"),
        (lambda: mines.arena(lambda boards: [81], 1, skip=4), "game 4: .* 9,0, which is off the board"),
        (lambda: mines.arena(lambda boards: [0], 1), "0,0 is uncovered already. The position was:\n[0-8]"),
        (lambda: mines.arena(games=5).against(mines.arena(games=5, seed=1)), "same board"),
        (lambda: mines.arena(games=5) + mines.arena(games=5), "skip=5"),
        (lambda: next(mines.labelled_positions(mines=0)), "no positions"),
        (lambda: mines.review(__file__), "test_mines.py"),
    ],
)
def test_bad_input_is_a_value_error_with_its_place(call, complaint):
    with pytest.raises(ValueError, match=complaint):
        call()


def test_hints_clear_a_no_guess_board():
    board = mines.generate(16, 16, 40, grade="hard", seed=1)
    game = board.play()
    while game.status == "playing":
        hint = mines.hint(game.board, game.mines)
        assert hint.risk == 0 and hint.cell in game.uncover(*hint.cell)
    assert game.status == "won" and ((game.board < 0) == board.mined).all()
    assert game.undo() and game.status == "playing"


def test_a_function_and_our_bot_play_the_same_games_in_any_parts(tmp_path):
    def ours(boards):
        cells = [mines.analyze(board, 10).best if board.max() >= 0 else (0, 0) for board in boards]
        return [9 * row + col for row, col in cells]

    whole = mines.arena(safest, 300, save_lost=tmp_path)
    parts = mines.arena(safest, 100, batch=7) + pickle.loads(pickle.dumps(mines.arena(safest, 200, skip=100)))
    assert parts.won.tolist() == whole.won.tolist() and whole.ci95[0] < whole.win_rate < whole.ci95[1]
    assert mines.arena(ours, 60).against(mines.arena("best", 60)).difference == 0
    lost = [mines.review(file)[0]["result"] for file in tmp_path.iterdir()]
    assert lost == ["lost"] * (~whole.won).sum()
    assert mines.arena(safest, 50, no_guess=True).win_rate == 1


@pytest.mark.skipif("PARLOR" not in os.environ, reason="PARLOR names the binary")
def test_the_command_line_plays_the_same_games():
    command = "mines bot --level expert --games 200 --seed 3 --strategy fast --against best --json"
    report = json.loads(subprocess.check_output([os.environ["PARLOR"], *command.split()]))
    fast, best = (mines.arena(bot, 200, seed=3, **EXPERT) for bot in ("fast", "best"))
    assert (report["wins"], report["against"]["wins"]) == (fast.won.sum(), best.won.sum())
    assert report["against"]["ci95"] == list(fast.against(best).ci95)


@pytest.mark.parametrize(
    "search",
    [
        lambda limit: mines.generate(9, 9, 1, grade="hard", time_limit=limit),
        lambda limit: parlor.in_a_row.Position(8, 8, 5).solve(time_limit=limit),
        lambda limit: mines.arena(games=10**6, width=200, height=200, mines=6000, time_limit=limit),
    ],
)
def test_a_search_ends_at_its_limit_or_at_ctrl_c(search):
    with pytest.raises(TimeoutError):
        search(0.001)
    # A job in the background starts with Ctrl-C ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer runs only if the search has let go of the interpreter's lock.
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        search(math.inf)


@pytest.mark.parametrize(
    ("example", "said"),
    [
        ("race.py 200", lambda: "Comparison(difference="),
        ("network.py --steps 10 --games 30", lambda: "of 30,"),
        ("cluster.py 403", lambda: repr(mines.arena("best", 403, seed=1, **EXPERT))),
        ("cluster.py 3", lambda: repr(mines.arena("best", 3, seed=1, **EXPERT))),
    ],
)
def test_an_example_runs(example, said):
    assert said() in subprocess.check_output([sys.executable, *example.split()], cwd=EXAMPLES, text=True)
