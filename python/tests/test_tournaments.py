import contextlib
import json
import os
import signal
import subprocess
import sys
import threading
import time

import numpy as np
import pytest

import parlor
from parlor import in_a_row, mines

needs_binary = pytest.mark.skipif("PARLOR" not in os.environ, reason="PARLOR names the binary")


def safest(board):
    return np.nanargmin(mines.probabilities(board[None], mines=10))


def first_empty(position):
    return position.moves[0]


def without_times(rows):
    return [{**row, "ms_per_answer": None} for row in rows]


def command_line_table(arguments):
    output = subprocess.check_output([os.environ["PARLOR"], *arguments.split(), "--json"], text=True)
    return without_times(map(json.loads, output.splitlines()))


@needs_binary
def test_the_standings_are_those_of_the_command_line():
    standings = mines.tournament(["fast", "best"], 250, width=16, height=16, mines=40, seed=3, skip=10)
    options = "--strategy fast --strategy best --games 250 --level intermediate --seed 3 --skip 10"
    assert without_times(standings) == command_line_table(f"mines tournament {options}")

    standings = in_a_row.tournament(["easy", "medium", "best"], width=4, seed=3, threads=3)
    options = "--strength easy --strength medium --strength best --size 4x3 --seed 3"
    assert without_times(standings) == command_line_table(f"tictactoe tournament {options}")


def test_every_form_of_a_mines_entrant_plays_the_games_of_the_arena():
    class Model:
        def predict(self, boards, deterministic=False):
            return np.array([safest(board) for board in boards]), None

    def marks(board):
        return np.arange(81).reshape(9, 9) == safest(board)

    entrants = {"action": safest, "cell": lambda board: divmod(safest(board), 9), "marks": marks}
    entrants["array"] = lambda board: np.array([safest(board)])
    entrants["with state"] = lambda board: (safest(board), None)
    standings = mines.tournament({**entrants, "model": Model(), "ours": "fast"}, 120, seed=5)
    wins = mines.evaluate(safest, 120, seed=5).won.sum()
    for name in [*entrants, "model"]:
        assert (standings[name]["wins"], standings[name]["forfeits"]) == (wins, 0)
    assert standings["ours"]["wins"] == mines.arena("fast", 120, seed=5).won.sum()


def raises_with_a_note(position):
    error = ValueError("the cause")
    error.__notes__ = ["a note"]
    raise error


def never_returns(position):
    while True:
        with contextlib.suppress(Exception):
            time.sleep(1)


@pytest.mark.parametrize(
    ("misbehave", "kind", "cause"),
    [
        (lambda position: 1 / 0, "ended", "raised ZeroDivisionError: division by zero"),
        (lambda position: sys.exit("\x1b\ud800"), "ended", r"raised SystemExit: \u{1b}?"),
        (raises_with_a_note, "ended", "raised ValueError: the cause"),
        (never_returns, "stalled", "gave no answer in 0.5s"),
        (lambda position: None, "wrong-answer", "answered None (expected a (row, col))"),
        (lambda position: (1.0, 1), "wrong-answer", "answered (1.0, 1) (expected a (row, col))"),
        (lambda position: (-1, 0), "wrong-answer", "answered (-1, 0) (expected a cell on the board)"),
        (lambda position: (3, 0), "wrong-answer", "chose (3,0), which is off the board"),
    ],
)
def test_a_fault_costs_one_game(misbehave, kind, cause):
    turns = iter(range(1000))

    def faulty(position):
        return misbehave(position) if next(turns) == 1 else first_empty(position)

    handler = signal.getsignal(signal.SIGALRM)
    row = in_a_row.tournament([faulty, first_empty], 6, time_limit=0.5)["faulty"]
    assert (row["games"], row["forfeits"]) == (6, 1)
    assert row["first_forfeit"] == {"game": 0, "opponent": "first_empty", "kind": kind, "cause": cause}
    assert signal.getsignal(signal.SIGALRM) == handler


@pytest.mark.parametrize("answer", [81, -1, 1.5, "a1", np.zeros((9, 9), bool), np.ones(81, bool), 2**70])
def test_an_answer_that_uncovers_nothing_is_a_forfeit(answer):
    row = mines.tournament({"wrong": lambda board: answer}, 3)["wrong"]
    assert (row["forfeits"], row["first_forfeit"]["kind"]) == (3, "wrong-answer")


def test_a_function_that_always_stalls_is_withdrawn():
    calls = []
    row = mines.tournament({"a": lambda board: never_returns(calls.append(1))}, time_limit=0.05)["a"]
    assert (row["forfeits"], row["withdrawn"]) == (1000, True) and len(calls) <= 20


def test_a_time_limit_that_nothing_can_meet_only_causes_forfeits():
    for seed in range(50):
        assert mines.tournament([safest], 20, seed=seed, time_limit=2e-6)["safest"]["forfeits"] == 20


def test_a_list_names_each_entrant_after_itself():
    standings = in_a_row.tournament([first_empty, in_a_row.Opponent("easy"), "best"], 2)
    assert all(name in standings for name in ["first_empty", "easy", "best"]) and "ada" not in standings


def test_off_the_main_thread_a_slow_function_forfeits_once_it_answers():
    def slow(board):
        time.sleep(0.02)
        return safest(board)

    rows = []
    thread = threading.Thread(target=lambda: rows.extend(mines.tournament([slow], 2, time_limit=0.01)))
    thread.start()
    thread.join()
    assert (rows[0]["forfeits"], rows[0]["first_forfeit"]["kind"]) == (2, "stalled")


def test_ctrl_c_prints_the_table_so_far_and_is_no_forfeit(capsys):
    def interrupted(board):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        mines.tournament([interrupted], 10**12)
    printed = capsys.readouterr().out
    assert "Interrupted" in printed and "forfeited" not in printed
    threading.Timer(0.1, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        mines.tournament(["deep"], 10**12, width=30, height=16, mines=99)


@pytest.mark.parametrize(
    ("entrants", "options", "complaint"),
    [
        ("best", {}, "entrants: expected a dict"),
        (["best"], {}, "at least two entrants"),
        (["best", "deep"], {}, "entrants: expected one of 'easy', 'medium', 'best', not 'deep'"),
        (["best", 3], {}, "entrants: expected a function"),
        ({1: "best", 2: "easy"}, {}, "a string for each name"),
        ([lambda _: None, lambda _: None], {}, "two entrants are called '<lambda>'"),
        (["best", "easy"], {"opening_moves": 9}, "opening_moves: .* at most 8 moves"),
        (["best", "easy"], {"games": 0}, "games: expected 1 to"),
        (["best", "easy"], {"time_limit": 0}, "time_limit"),
    ],
)
def test_bad_arguments_are_refused(entrants, options, complaint):
    with pytest.raises(ValueError, match=complaint):
        in_a_row.tournament(entrants, **options)


def test_the_standings_show_as_text_and_as_html():
    standings = in_a_row.tournament({"<b>": first_empty, "ours": "best", "gone": lambda _: None}, 2)
    assert isinstance(standings, parlor.Standings) and len(standings) == 3
    lines = str(standings).splitlines()
    assert lines[2].split()[:3] == ["Entrant", "W-D-L", "Points"]
    assert lines[3].split()[:4] == ["1.", "ours", "4-0-0", "4"]
    assert lines[-1].startswith("gone forfeited 4 games")
    assert "<td>2. &lt;b&gt;</td>" in standings._repr_html_()


def test_the_report_has_the_weakness_and_the_traceback(tmp_path):
    def hasty(board):
        if (board >= 0).sum() > 50:
            raise RuntimeError("too many numbers")
        return board.argmin()

    standings = mines.tournament([hasty], 100)
    page = standings.write_report(tmp_path / "report", site="https://example.org/")
    text = page.read_text(encoding="utf-8")
    assert "Opened a mine that a single number shows" in text
    assert "raised RuntimeError: too many numbers" in text and ", in hasty" in text
    assert "functions.py" not in text
    assert [mines.review(game)[0]["result"] for game in page.parent.glob("games/*")] == ["lost"] * 3

    assert standings.write_report(page.parent) == page
    page.write_text("My home page")
    with pytest.raises(ValueError, match="is no report"):
        standings.write_report(page.parent)
    assert page.read_text() == "My home page"
