"""Races the package against its peers.

pip install ms_toollib jumanji dm-tree popgym; python peers.py
"""

import os
import subprocess
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import gymnasium
import jax
import ms_toollib
import numpy as np
from jumanji.environments import Minesweeper
from jumanji.environments.logic.minesweeper.generator import UniformSamplingGenerator
from jumanji.wrappers import VmapAutoResetWrapper
from popgym.envs.minesweeper import MineSweeper

import parlor

ENVS, STEPS = 256, 200


def rate(name: str, count: int, work: Callable[[], object]) -> None:
    """Prints how many of `count` things are done a second, in the best of five runs."""
    times = []
    for _ in range(5):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    print(f"  {name:<52}{count / min(times):>14,.0f}")


def race_probabilities() -> None:
    boards, odds = next(parlor.mines.labelled_positions(20_000, width=30, height=16, mines=99))
    sample = [np.where(board < 0, 10, board).tolist() for board in boards[::40]]

    def peer(board: list[list[int]]) -> list[tuple[tuple[int, int], float]]:
        return list(ms_toollib.cal_probability_enum(ms_toollib.mark_board(board), 99)[0])

    for board, ours in zip(sample, odds[::40], strict=True):
        assert all(abs(ours[cell] - chance) < 1e-6 for cell, chance in peer(board))
    print("Expert positions from real play, a second")
    rate("ms_toollib", len(sample), lambda: [peer(board) for board in sample])
    rate(
        "Parlor, the same ones", len(sample), partial(parlor.mines.probabilities, boards[::40], 99, threads=1)
    )
    for threads in {1, os.cpu_count()}:
        work = partial(parlor.mines.probabilities, boards, 99, threads=threads)
        rate(f"Parlor, 20,000 with threads={threads}", len(boards), work)
    text = "\n\n".join(
        "\n".join("".join("012345678O"[cell] for cell in row) for row in board) for board in boards
    )
    engine = ["cargo", "run", "--quiet", "--release", "--example", "engine"]
    alone = subprocess.check_output(engine, input=text, text=True, cwd=Path(__file__).parent)
    print(f"  {'The engine in Rust, 20,000 on one thread':<52}{float(alone):>14,.0f}")


def race_steps(width: int, height: int, mines: int) -> None:
    """Each gets random cells, chosen beforehand, and begins a new game when one ends."""
    actions = np.random.default_rng(0).integers(width * height, size=(STEPS, ENVS))
    cells = np.stack(np.divmod(actions, width), axis=-1)
    print(f"Steps a second on {width}x{height} with {mines} mines")

    ours = gymnasium.make_vec("parlor/Mines-v0", ENVS, width=width, height=height, mines=mines)
    ours.reset(seed=0)
    rate("Parlor", actions.size, lambda: [ours.step(each)[1] for each in actions])

    jumanji = VmapAutoResetWrapper(Minesweeper(UniformSamplingGenerator(height, width, mines)))
    state, _ = jumanji.reset(jax.random.split(jax.random.PRNGKey(0), ENVS))
    scan = jax.jit(lambda state, cells: jax.lax.scan(jumanji.step, state, cells)[1].reward)
    rate(
        "Jumanji, with the whole loop compiled", actions.size, lambda: scan(state, cells).block_until_ready()
    )

    popgym = MineSweeper("hard")
    popgym.reset(seed=0)

    def step_popgym() -> None:
        for cell in cells.reshape(-1, 2) % 8:
            if any(popgym.step(cell)[2:4]):
                popgym.reset()

    if (width, height) == (8, 8):
        rate("POPGym", actions.size, step_popgym)


race_probabilities()
race_steps(8, 8, 10)
race_steps(30, 16, 99)
