"""A Mines bot to start from. It avoids the mines that one number shows, and otherwise guesses.

Try it with:
parlor mines tournament --program "me=python3 mines_bot.py" --report report
"""

import json
import sys

Cell = tuple[int, int]
COVERED = "O"


def covered_neighbours(rows: list[str], row: int, col: int) -> list[Cell]:
    return [
        (r, c)
        for r in range(max(row - 1, 0), min(row + 2, len(rows)))
        for c in range(max(col - 1, 0), min(col + 2, len(rows[0])))
        if rows[r][c] == COVERED
    ]


def choose(rows: list[str], mine_count: int) -> Cell:
    """The cell to uncover. Each row has a digit for an open cell, and O for a covered one."""
    covered: list[Cell] = []
    mines: set[Cell] = set()
    for row, text in enumerate(rows):
        for col, shown in enumerate(text):
            around = covered_neighbours(rows, row, col)
            if shown == COVERED:
                covered.append((row, col))
            elif int(shown) == len(around):
                mines.update(around)
    # Your turn: can you find a cell that is certainly safe?
    return next(cell for cell in covered if cell not in mines)


if __name__ == "__main__":
    for line in sys.stdin:
        position = json.loads(line)
        row, col = choose(position["rows"], position["mines"])
        # Without the flush, the answer would wait in a buffer. Print anything else to sys.stderr.
        print(json.dumps({"row": row, "col": col}), flush=True)
