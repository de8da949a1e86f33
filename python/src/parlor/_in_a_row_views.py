"""What the Gymnasium and PettingZoo environments of k in a row both show of a position."""

import numpy as np
from numpy.typing import NDArray

from parlor import _drawing
from parlor.in_a_row import Position, Side


def board_for(side: Side, position: Position) -> NDArray[np.int8]:
    """The board with 1 for the marks of `side`, -1 for the other side's, and 0 for an empty cell."""
    return position.board if side == "X" else -position.board


def action_mask(position: Position, may_move: bool) -> NDArray[np.int8]:
    """1 for each action that is legal, and 0 for the others."""
    is_legal: NDArray[np.bool_] = (position.board.ravel() == 0) & may_move
    return is_legal.astype(np.int8)


def reward_for(side: Side, position: Position) -> float:
    """1 if `side` has won, -1 if it has lost, and otherwise 0."""
    if position.winner is None:
        return 0.0
    return 1.0 if position.winner == side else -1.0


def render(position: Position, render_mode: str | None) -> str | NDArray[np.uint8] | None:
    if render_mode == "ansi":
        return str(position)
    if render_mode == "rgb_array":
        return _drawing.picture(position.board, _drawing.IN_A_ROW_TILES)
    return None
