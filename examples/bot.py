"""A Mines bot that reads one number at a time, and guesses when that tells it nothing.

parlor mines bot --program "python3 examples/bot.py"
"""

import json
import sys

Cell = tuple[int, int]


def choose(rows: list[str]) -> list[Cell]:
    shown = {(r, c): text for r, row in enumerate(rows) for c, text in enumerate(row)}
    # In a room, a mine that was hit shows as "*", and the game goes on.
    hit = {cell for cell, text in shown.items() if text == "*"}
    covered = hit | {cell for cell, text in shown.items() if text == "O"}
    clues = [
        ({(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1)} & covered, int(text))
        for (r, c), text in shown.items()
        if text.isdigit()
    ]
    mines = hit | {cell for cells, count in clues if len(cells) == count for cell in cells}
    safe = {cell for cells, count in clues if len(cells & mines) == count for cell in cells - mines}
    return sorted(safe) or [min(covered - mines)]


if __name__ == "__main__":
    for line in sys.stdin:
        cells = choose(json.loads(line)["rows"])
        print(json.dumps([{"row": row, "col": col} for row, col in cells]), flush=True)
