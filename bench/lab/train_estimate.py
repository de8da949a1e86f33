"""Fits the win estimate's network to what `parlor-lab positions` wrote, and prints its weights.

    train_estimate.py FILES > crates/mines/src/bot/estimate/weights.rs

The network gives a chance for each region of a position. The product of those chances is fitted to
the worth of the position's play-out, by cross-entropy.
"""

import sys

import numpy as np
from adam import Adam
from samples import Floats, Places
from weights import heading, layer, rounded

FEATURES = 60
FIRST_UNITS = 64
SECOND_UNITS = 32
STEPS = 150_000
BATCH = 1024
RATE = 0.003
DECAY = 0.02
# One game in this many is held out.
HELD_OUT = 20
# The columns that come before the features in a row.
GAME, PLACE, WORTH, POCKETS, FIRST_FEATURE = range(5)


class Positions:
    """Positions, each with a row for every region."""

    def __init__(self, rows: Floats) -> None:
        self.features = rows[:, FIRST_FEATURE:]
        self.first_row = np.flatnonzero(rows[:, PLACE] == 0)
        self.regions = np.diff(self.first_row, append=len(rows))
        self.worth = rows[self.first_row, WORTH]
        self.pockets = rows[self.first_row, POCKETS]
        self.is_held_out = rows[self.first_row, GAME] % HELD_OUT == 0

    def features_of(self, chosen: Places) -> Floats:
        """The rows of the chosen positions, one position after another."""
        regions = self.regions[chosen]
        offsets = np.repeat(self.first_row[chosen] - starts(regions), regions)
        rows: Floats = self.features[np.arange(regions.sum()) + offsets]
        return rows


def starts(counts: Places) -> Places:
    """Where each run starts, if runs of these lengths lie one after another."""
    ends: Places = counts.cumsum()
    return ends - counts


def run(net: list[Floats], features: Floats) -> tuple[Floats, Floats, Floats]:
    """The two hidden layers and the output, for each row of features."""
    first = np.maximum(features @ net[0] + net[1], 0)
    second = np.maximum(first @ net[2] + net[3], 0)
    return first, second, second @ net[4] + net[5]


def chances(output: Floats) -> Floats:
    rising: Floats = 0.5 + 0.5 * output / np.sqrt(1 + output * output)
    return rising.clip(1e-6, 1 - 1e-6)


def values(output: Floats, positions: Positions, chosen: Places) -> Floats:
    of_regions = np.multiply.reduceat(chances(output), starts(positions.regions[chosen]))
    products: Floats = positions.pockets[chosen] * of_regions
    return products


def slopes(net: list[Floats], features: Floats, positions: Positions, chosen: Places) -> list[Floats]:
    """How the cross-entropy of the chosen positions changes with each part of the network."""
    first, second, output = run(net, features)
    value = values(output, positions, chosen)
    by_log_value = (value - positions.worth[chosen]) / (1.001 - value)
    by_output = np.repeat(by_log_value, positions.regions[chosen])
    by_output *= 0.5 * (1 + output * output) ** -1.5 / chances(output)
    by_second = (second > 0) * by_output[:, None] * net[4]
    by_first = (first > 0) * (by_second @ net[2].T)
    return [
        features.T @ by_first,
        by_first.sum(axis=0),
        first.T @ by_second,
        by_second.sum(axis=0),
        by_output @ second,
        by_output.sum(keepdims=True),
    ]


def fit(positions: Positions) -> list[Floats]:
    rng = np.random.default_rng(0)
    # The network learns faster from features whose mean is 0. The mean goes into the biases at the end.
    middle = positions.features[::50].mean(axis=0, dtype=float).astype(np.float32)
    start = [
        rng.normal(0, 0.2, (FEATURES, FIRST_UNITS)),
        np.zeros(FIRST_UNITS),
        rng.normal(0, 0.15, (FIRST_UNITS, SECOND_UNITS)),
        np.zeros(SECOND_UNITS),
        rng.normal(0, 0.1, SECOND_UNITS),
        np.zeros(1),
    ]
    net = [part.astype(np.float32) for part in start]
    adam = Adam(net, DECAY)
    training = np.flatnonzero(~positions.is_held_out)
    for step in range(STEPS):
        chosen = training[rng.integers(len(training), size=BATCH)]
        features = positions.features_of(chosen) - middle
        adam.step(slopes(net, features, positions, chosen), RATE * (1 - step / STEPS))
    return [net[0], net[1] - middle @ net[0], *net[2:]]


def report(name: str, net: list[Floats], positions: Positions, chosen: Places) -> None:
    errors = values(run(net, positions.features_of(chosen))[2], positions, chosen) - positions.worth[chosen]
    print(f"{name}: bias {errors.mean():+.5f}, mean squared error {np.mean(errors**2):.6f}", file=sys.stderr)


def main() -> None:
    files = [np.fromfile(path, np.float32).reshape(-1, FIRST_FEATURE + FEATURES) for path in sys.argv[1:]]
    positions = Positions(np.concatenate(files))
    net = [rounded(part) for part in fit(positions)]
    report("fitted", net, positions, np.flatnonzero(~positions.is_held_out)[::HELD_OUT])
    report("held out", net, positions, np.flatnonzero(positions.is_held_out))
    print(heading("train_estimate.py"))
    print(layer("FIRST_LAYER", "FEATURES", net[0], net[1]))
    print(layer("SECOND_LAYER", str(FIRST_UNITS), net[2], net[3]))
    print(layer("OUTPUT", str(SECOND_UNITS), net[4][:, None], net[5]), end="")


if __name__ == "__main__":
    main()
