"""Fits the bot's network to the samples in FILES, and prints `weights.rs`: `train.py FILES`.

It learns how each contender's worth differs from that of the others in its position.
"""

import sys

import numpy as np
from adam import Adam
from samples import FEATURES, GAP, Floats, Places, Samples, read
from weights import heading, layer

UNITS, STEPS, BATCH, RATE, DECAY = 64, 14_000, 2048, 0.004, 0.05
# A hundredth of the score is about this many points of winning chance.
POINTS = np.float32(0.42)
# One game in this many is held out.
HELD_OUT = 11


def centred(values: Floats, count: Places) -> Floats:
    means = np.add.reduceat(values, count.cumsum() - count) / count
    return values - np.repeat(means, count).astype(np.float32)


def liking(features: Floats, active: Floats, weights: Floats) -> Floats:
    """The look-ahead's score in hundredths of the highest, with the network's correction."""
    return active @ weights - np.float32(2.5) * features[:, GAP]


def fit(samples: Samples) -> list[Floats]:
    """Starts from the look-ahead's own score, and returns the mean of the later steps."""
    rng, middle = np.random.default_rng(0), samples.features[::50].mean(axis=0)
    inputs = rng.normal(0, 0.15, (FEATURES, UNITS)).astype(np.float32)
    net = [inputs, np.zeros(UNITS, np.float32), np.zeros(UNITS, np.float32)]
    adam = Adam(net, DECAY)
    means = [np.zeros_like(part) for part in net]
    for step in range(STEPS):
        positions = rng.integers(len(samples.first), size=BATCH)
        count = samples.count[positions]
        rows = np.arange(count.sum()) + np.repeat(samples.first[positions] - count.cumsum() + count, count)
        features = samples.features[rows]
        active = np.maximum((features - middle) @ net[0] + net[1], 0)
        error = centred(POINTS * liking(features, active, net[2]) - samples.worth[rows], count)
        back = (active > 0) * error[:, None] * net[2]
        slopes = [(features - middle).T @ back, back.sum(0), error @ active]
        adam.step(slopes, RATE)
        for part, mean in zip(net, means, strict=True):
            mean += (part - mean) / max(step - STEPS // 2, 1)
    return [means[0], means[1] - middle @ means[0], means[2]]


def main() -> None:
    files = [read([path]) for path in sys.argv[1:]]
    held = [np.cumsum(rows[:, 1], dtype=np.int64) % HELD_OUT == 0 for rows in files]
    net = fit(Samples(np.concatenate([rows[~out] for rows, out in zip(files, held, strict=True)])))
    for path, rows, out in zip(sys.argv[1:], files, held, strict=True):
        test = Samples(rows[out])
        likings = liking(test.features, np.maximum(test.features @ net[0] + net[1], 0), net[2])
        print(f"{path}, held out: {test.by_stage(test.gains(likings, test.worth))}", file=sys.stderr)
    print(heading("train.py"))
    print(layer("HIDDEN_LAYER", "FEATURES", net[0], net[1]))
    print(layer("OUTPUT", str(UNITS), net[2][:, None], np.zeros(1, np.float32)), end="")


if __name__ == "__main__":
    main()
