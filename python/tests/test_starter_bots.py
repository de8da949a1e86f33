"""The bots in examples/starters, in real tournaments. These tests do not need the Python package."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

STARTERS = Path(__file__).parents[2] / "examples/starters"

pytestmark = pytest.mark.skipif("PARLOR" not in os.environ, reason="PARLOR names the binary")


def tournament(arguments, python_file, java_file):
    python = shlex.join([sys.executable, "-B", python_file])
    programs = ["--program", f"python={python}", "--program", f"java=java {java_file}"]
    command = [os.environ["PARLOR"], *arguments.split(), *programs, "--time-limit", "60", "--json"]
    output = subprocess.check_output(command, cwd=STARTERS, text=True)
    return [json.loads(line) for line in output.splitlines()]


def test_both_mines_starters_win_the_same_games():
    arguments = "mines tournament --size 9x6 --mines 5 --games 100 --seed 1 --per-game"
    *games, first, second = tournament(arguments, "mines_bot.py", "MinesBot.java")
    assert first["forfeits"] == second["forfeits"] == 0
    assert first["wins"] > 20

    def games_of(name):
        return [(game["won"], game["guesses"]) for game in games if game["name"] == name]

    assert games_of("python") == games_of("java")


def test_both_starters_of_k_in_a_row_play_alike_and_complete_their_lines(tmp_path):
    arguments = f"tictactoe tournament --size 5x4 --in-a-row 3 --games 20 --seed 1 --report {tmp_path}"
    table = tournament(arguments, "tictactoe_bot.py", "TicTacToeBot.java")
    # Each opening is played from both sides, so two bots that play alike share the points.
    assert [(row["points"], row["forfeits"]) for row in table] == [(10, 0), (10, 0)]
    report = (tmp_path / "index.html").read_text(encoding="utf-8")
    assert "Did not block a line" in report and "Did not complete its own line" not in report
