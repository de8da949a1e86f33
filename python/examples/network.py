"""A small convolutional network that learns where the mines are, and plays beginner games.

    pip install torch
    python network.py [--steps N] [--games N]

The network is shown positions from real play, each with every cell's exact chance of a mine, and
learns to predict those chances. It then plays alone, by uncovering the cell that it thinks safest.
"""

import argparse
import functools

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

import parlor

CHANNELS = 32
BLOCKS = 4
BATCH = 128
LEARNING_RATE = 0.005
COVERED = -1

# The seeds differ, so that the network is tested on games that it has never seen.
TRAINING_SEED = 1
TESTING_SEED = 2


def convolution(inputs: int, outputs: int) -> nn.Module:
    """A layer in which each cell looks at itself and its eight neighbours, as a clue does."""
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel_size=3, padding=1, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(),
    )


class Block(nn.Module):
    """Two layers whose findings are added to what is known already, which makes learning faster."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(convolution(CHANNELS, CHANNELS), convolution(CHANNELS, CHANNELS))

    def forward(self, known: Tensor) -> Tensor:
        found: Tensor = self.layers(known)
        return known + found


class Network(nn.Module):
    """Gives each cell a score, which is higher the likelier the cell is to be a mine.

    Each layer carries a clue one cell further, so a deeper network can follow a longer argument.
    """

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            convolution(10, CHANNELS),
            *(Block() for _ in range(BLOCKS)),
            nn.Conv2d(CHANNELS, 1, kernel_size=1),
        )

    def forward(self, boards: Tensor) -> Tensor:
        # A cell is covered or shows 0 to 8. Each of those ten cases gets a plane of its own.
        planes = nn.functional.one_hot(boards.long() + 1, 10).permute(0, 3, 1, 2).float()
        scores: Tensor = self.layers(planes)
        return scores.squeeze(1)


def train(network: Network, steps: int) -> None:
    optimizer = torch.optim.AdamW(network.parameters())
    # The learning rate rises and then falls, so that the last steps only polish.
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, LEARNING_RATE, total_steps=steps)
    # New positions cost so little that the network never sees a batch twice.
    batches = parlor.mines.labelled_positions(BATCH, seed=TRAINING_SEED)

    network.train()
    for step in range(1, steps + 1):
        boards, odds = map(torch.from_numpy, next(batches))
        covered = boards == COVERED
        scores = network(boards)
        # The loss is least when each covered cell's score, read as a chance, equals the exact chance.
        loss = nn.functional.binary_cross_entropy_with_logits(scores[covered], odds[covered].float())

        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
        if step % 500 == 0:
            print(f"step {step} of {steps}: the loss is {loss.item():.4f}", flush=True)
    network.eval()


def choose_cells(network: Network, boards: NDArray[np.int8]) -> NDArray[np.intp]:
    """For each board, the action that uncovers the covered cell with the lowest score."""
    with torch.no_grad():
        scores = network(torch.from_numpy(boards)).numpy()
    scores[boards != COVERED] = np.inf
    actions: NDArray[np.intp] = scores.reshape(len(boards), -1).argmin(axis=1)
    # The first click is always safe, and a corner is the likeliest cell to open an area.
    is_new_game = (boards == COVERED).all(axis=(1, 2))
    actions[is_new_game] = 0
    return actions


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains a network to play beginner games of Mines.")
    parser.add_argument("--steps", type=int, default=2000, help="how many batches to learn from")
    parser.add_argument("--games", type=int, default=10_000, help="how many games to test it on")
    arguments = parser.parse_args()
    if arguments.steps < 1 or arguments.games < 1:
        parser.error("--steps and --games must be at least 1")

    torch.manual_seed(0)
    network = Network()
    train(network, arguments.steps)
    policy = functools.partial(choose_cells, network)
    print(parlor.mines.evaluate(policy, arguments.games, batched=True, seed=TESTING_SEED))


if __name__ == "__main__":
    main()
