"""Adam with weight decay: the way in which both networks are fitted."""

import numpy as np
from samples import Floats


class Adam:
    """Moves each weight against its slope, by a step that suits the slope's usual size."""

    def __init__(self, net: list[Floats], decay: float) -> None:
        self.net = net
        self.decay = decay
        self.steps = 0
        self.mean_slopes = [np.zeros_like(part) for part in net]
        self.mean_squares = [np.zeros_like(part) for part in net]

    def step(self, slopes: list[Floats], rate: float) -> None:
        """Changes the network in place. There is a slope for each of its parts."""
        self.steps += 1
        for part, slope, mean, square in zip(self.net, slopes, self.mean_slopes, self.mean_squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += max(0.002, 1 / self.steps) * (slope * slope - square)
            part -= rate * (mean / (np.sqrt(square) + 1e-6) + self.decay * part)
