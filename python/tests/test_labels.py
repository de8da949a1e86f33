"""The best move and the win estimate, as labels and in an analysis."""

import json
import os
import pickle
import signal
import subprocess
import threading
import time

import numpy as np
import pytest

from parlor import mines

ALL_LABELS = ["probabilities", "best", "win_estimate"]


@pytest.mark.parametrize(
    "level", [{"width": 10, "height": 8, "mines": 14}, {"width": 4, "height": 3, "mines": 3}]
)
def test_labels_are_what_an_analysis_gives(level):
    boards, odds, actions, chances = next(mines.labelled_positions(60, labels=ALL_LABELS, threads=3, **level))
    for board, action, chance in zip(boards, actions, chances, strict=True):
        analysis = mines.analyze(board, level["mines"])
        assert (divmod(action, level["width"]), chance) == (analysis.best, analysis.win_estimate)

    plain_boards, plain_odds = next(mines.labelled_positions(60, **level))
    np.testing.assert_array_equal(boards, plain_boards)
    np.testing.assert_array_equal(odds, plain_odds)


def test_labels_come_in_the_order_that_was_asked_for():
    _, chances, actions = next(mines.labelled_positions(5, labels=["win_estimate", "best"]))
    assert (chances.dtype, actions.dtype) == (np.float64, np.int64)
    assert chances.shape == actions.shape == (5,)


@pytest.mark.parametrize("labels", ["best", ["best", "worst"], None])
def test_unknown_labels_are_refused(labels):
    with pytest.raises(ValueError, match="labels: expected"):
        next(mines.labelled_positions(labels=labels))


@pytest.mark.parametrize("label", ["best", "win_estimate"])
def test_ctrl_c_stops_the_labelling(label):
    # On this board the positions come at once, but labelling so many of them would take far longer.
    batches = mines.labelled_positions(20_000, labels=[label], width=7, height=7, mines=12, threads=1)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(1, signal.raise_signal, [signal.SIGINT]).start()
    began = time.perf_counter()
    with pytest.raises(KeyboardInterrupt):
        next(batches)
    assert time.perf_counter() - began < 5


@pytest.mark.skipif("PARLOR" not in os.environ, reason="PARLOR names the binary")
@pytest.mark.parametrize(
    ("rows", "count", "is_solved"),
    [
        (["01OO", "01OO", "12OO", "OOOO"], 3, True),
        (["1" + "O" * 8] + ["O" * 9] * 8, 10, False),
        (["1" + "O" * 9] + ["O" * 10] * 4, 6, False),
    ],
    ids=["solved", "learned", "played out"],
)
def test_the_win_estimate_is_the_command_lines(tmp_path, rows, count, is_solved):
    file = tmp_path / "position.txt"
    file.write_text("\n".join(rows))
    command = [os.environ["PARLOR"], "mines", "analyze", file, "--mines", str(count), "--json"]
    expected = json.loads(subprocess.check_output(command))
    assert (expected["win_chance"] is not None) == is_solved
    for strategy in ("deep", "fast"):
        assert mines.analyze(rows, count, strategy=strategy).win_estimate == expected["win_estimate"] > 0


def test_the_win_estimate_is_of_the_board_as_it_was_analysed():
    board = np.full((9, 9), -1, np.int8)
    board[0, 0] = 1
    expected = mines.analyze(board, 10).win_estimate
    analysis = mines.analyze(board, 10)
    board[0, 0] = 3
    assert pickle.loads(pickle.dumps(analysis)).win_estimate == analysis.win_estimate == expected
