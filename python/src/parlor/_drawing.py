"""Boards for a notebook, and as pictures for an environment."""

import html
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

# A cell's text, the colour of that, and the colour behind it.
Tile = tuple[str, str, str]

INK, OPEN, COVERED = "#1f2a26", "#f7f1de", "#7dbd9d"
NUMBERS = [OPEN, "#1456c8", "#1d7333", "#c2271d", "#5b2a9e", "#8a3b0b", "#006d77", INK, "#555f59"]
MINES_TILES: dict[str, Tile] = {
    "O": ("", INK, COVERED),
    "F": ("⚑", "#cf2a1e", COVERED),
    "*": ("✹", "#ffffff", "#d0342a"),
    "0": ("", INK, OPEN),
    **{str(count): (str(count), NUMBERS[count], OPEN) for count in range(1, 9)},
}
# The order suits a board of k in a row, which has 0 for an empty cell, 1 for X and -1 for O.
IN_A_ROW_TILES: list[Tile] = [("", INK, OPEN), ("X", NUMBERS[1], OPEN), ("O", NUMBERS[3], OPEN)]
# Each glyph is three pixels wide and five high, with a bit for each pixel in reading order.
GLYPHS = {
    "1": 0x2C97,
    "2": 0x73E7,
    "3": 0x73CF,
    "4": 0x5BC9,
    "5": 0x79CF,
    "6": 0x79EF,
    "7": 0x7249,
    "8": 0x7BEF,
    "X": 0x5AAD,
    "O": 0x2B6A,
}
SIDE = 18


def table(rows: Iterable[Iterable[Tile]]) -> str:
    def square(tile: Tile) -> str:
        style = f"width:26px;height:26px;line-height:26px;color:{tile[1]};background:{tile[2]}"
        return f'<div style="flex:none;margin:1px;{style}">{html.escape(tile[0])}</div>'

    lines = "".join(f'<div style="display:flex">{"".join(map(square, row))}</div>' for row in rows)
    return f'<div style="overflow:auto;font:bold 13px sans-serif;text-align:center">{lines}</div>'


def picture(board: NDArray[np.int8], tiles: Sequence[Tile]) -> NDArray[np.uint8]:
    """Each cell of `board` is an index into `tiles`. Of their texts, only the `GLYPHS` are drawn."""
    sprites = np.zeros((len(tiles), SIDE, SIDE, 3), np.uint8)
    for sprite, (text, ink, ground) in zip(sprites, tiles, strict=True):
        sprite[1:, 1:] = list(bytes.fromhex(ground[1:]))
        if text in GLYPHS:
            dots = (GLYPHS[text] >> np.arange(14, -1, -1) & 1).reshape(5, 3)
            sprite[4:14, 6:12][dots.repeat(2, 0).repeat(2, 1) == 1] = list(bytes.fromhex(ink[1:]))
    height, width = board.shape
    return sprites[board].swapaxes(1, 2).reshape(height * SIDE, width * SIDE, 3)


def mines_text(board: NDArray[np.int8]) -> str:
    return "".join("".join("012345678O"[cell] for cell in row) + "\n" for row in board)
