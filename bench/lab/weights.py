"""Writes a network's weights as the Rust that `crates/mines/src/bot/network.rs` reads."""

import numpy as np
from samples import Floats

# A weight is written as a whole number of these parts of 1.
PARTS = 1024


def rounded(numbers: Floats) -> Floats:
    """The numbers as they are once they have been written."""
    return (np.rint(PARTS * numbers) / PARTS).astype(np.float32)


def heading(script: str) -> str:
    uses = "use super::features::FEATURES;\nuse crate::bot::network::Unit;\n"
    return f"//! Written by `bench/lab/{script}`.\n\n{uses}"


def layer(name: str, inputs: str, weights: Floats, biases: Floats) -> str:
    """`weights` has a row for each input, and a column for each unit."""
    whole_biases, whole_weights = (np.rint(PARTS * part).astype(int).tolist() for part in (biases, weights.T))
    units = "".join(f"    {unit},\n" for unit in zip(whole_biases, whole_weights, strict=True))
    return f"#[rustfmt::skip]\npub const {name}: [Unit<{inputs}>; {len(biases)}] = [\n{units}];\n"
