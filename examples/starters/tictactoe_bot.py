"""A k-in-a-row bot to start from. It completes a line if it can, or takes the first free cell.

Try it with:
parlor tictactoe tournament --program "me=python3 tictactoe_bot.py" --strength easy --report report
"""

import json
import sys

Cell = tuple[int, int]
FREE = "."
DIRECTIONS = [(0, 1), (1, 0), (1, 1), (1, -1)]


def run_length(rows: list[str], cell: Cell, down: int, right: int, piece: str) -> int:
    """How many of `piece` follow `cell` in one direction, without a gap."""
    row, col = cell[0] + down, cell[1] + right
    if 0 <= row < len(rows) and 0 <= col < len(rows[0]) and rows[row][col] == piece:
        return 1 + run_length(rows, (row, col), down, right, piece)
    return 0


def completes_line(rows: list[str], cell: Cell, piece: str, in_a_row: int) -> bool:
    for down, right in DIRECTIONS:
        ahead = run_length(rows, cell, down, right, piece)
        behind = run_length(rows, cell, -down, -right, piece)
        if ahead + 1 + behind >= in_a_row:
            return True
    return False


def choose(rows: list[str], in_a_row: int, me: str) -> Cell:
    """The cell to play. Each row has X, O, and a dot for a free cell. `me` is X or O."""
    free = [(r, c) for r, text in enumerate(rows) for c, shown in enumerate(text) if shown == FREE]
    for cell in free:
        if completes_line(rows, cell, me, in_a_row):
            return cell
    # Your turn: what will the opponent do next?
    return free[0]


if __name__ == "__main__":
    for line in sys.stdin:
        position = json.loads(line)
        row, col = choose(position["rows"], position["in_a_row"], position["to_move"].upper())
        # Without the flush, the answer would wait in a buffer. Print anything else to sys.stderr.
        print(json.dumps({"row": row, "col": col}), flush=True)
