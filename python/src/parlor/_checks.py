"""Arguments, checked before they reach Rust, so that a bad one is a ValueError with its name."""

import operator
import os
import secrets
import warnings
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Cell = tuple[int, int]

LARGEST = 2**63 - 1
MOST_CELLS = 255 * 255


def whole(name: str, value: Any, least: int = 0, most: int = LARGEST) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise ValueError(f"{name}: expected a whole number, not {value!r}") from None
    if not least <= number <= most:
        raise ValueError(f"{name}: expected {least} to {most}, not {number}")
    return number


def one_of(name: str, value: str, *choices: str) -> str:
    if value not in choices:
        raise ValueError(f"{name}: expected one of {', '.join(map(repr, choices))}, not {value!r}")
    return value


def level(width: int, height: int, count: int, of: str = "mines") -> tuple[int, int, int]:
    return whole("width", width, 1, 255), whole("height", height, 1, 255), whole(of, count, 0, MOST_CELLS)


def cell(row: int, col: int) -> Cell:
    return whole("row", row, 0, 254), whole("col", col, 0, 254)


def seed(value: int | None) -> int:
    return secrets.randbits(63) if value is None else whole("seed", value, 0, 2**64 - 1)


def seeds(value: Any, count: int) -> int | list[int | None] | None:
    """No seed, one for all of `count` environments, or a list with a seed or None for each."""
    if np.ndim(value) == 0:
        return None if value is None else seed(value)
    if len(value) != count:
        raise ValueError(f"seed: expected one seed or {count}, not {len(value)}")
    return [None if each is None else seed(each) for each in value]


def reset_options(options: dict[str, Any] | None, *names: str) -> dict[str, Any]:
    """The options that have these names. Wrappers pass on their own, so others get only a warning."""
    given = options or {}
    if unknown := [name for name in given if name not in names]:
        warnings.warn(f"options: reset() ignores {', '.join(map(repr, unknown))}", stacklevel=3)
    return {name: given[name] for name in names if name in given}


def mask(name: str, values: ArrayLike, count: int) -> NDArray[np.bool_]:
    array = np.asarray(values)
    if array.shape != (count,) or array.dtype != np.bool_:
        raise ValueError(f"{name}: expected {count} booleans, not {array.dtype} of shape {array.shape}")
    return array


def threads(value: int | None) -> int:
    return (os.cpu_count() or 1) if value is None else whole("threads", value, 1, 1024)


def seconds(value: float) -> float:
    if not (isinstance(value, int | float) and value > 0):
        raise ValueError(f"time_limit: expected seconds above 0, not {value!r}")
    return value


def integers(name: str, values: ArrayLike, axes: int) -> NDArray[Any]:
    array = np.asarray(values)
    if array.ndim != axes or array.dtype.kind not in "iu":
        found = f"{array.dtype} of shape {array.shape}"
        raise ValueError(f"{name}: expected whole numbers on {axes} axes, not {found}")
    return array


def boards(name: str, values: ArrayLike, axes: int) -> NDArray[np.int8]:
    array = integers(name, values, axes)
    # A wider number must not wrap round to a cell.
    if array.dtype != np.int8 and (wrong := np.argwhere((array < -1) | (array > 8))).size:
        at = wrong[0].tolist()
        raise ValueError(f"{name}{at}: {array[tuple(at)]} is not a cell (expected -1 for covered, or 0 to 8)")
    return np.ascontiguousarray(array, np.int8)
