"""The outcome of a tournament."""

import html
import json
import os
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from parlor import _native

Row = dict[str, Any]


class Standings:
    """The ranking of a tournament. Print it for the tables.

    Going through it gives a dict for each entrant, the best first, with the fields that `--json` has
    on the command line. `standings["ada"]` is the dict of the entrant with that name.
    """

    def __init__(self, tournament: _native.Tournament, threads: int) -> None:
        self._tournament = tournament
        self._threads = threads
        self.rows: list[Row] = json.loads(tournament.standings_json())

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def __len__(self) -> int:
        return len(self.rows)

    def __contains__(self, name: object) -> bool:
        return any(row["name"] == name for row in self.rows)

    def __getitem__(self, name: str) -> Row:
        return {row["name"]: row for row in self.rows}[name]

    def write_report(self, folder: str | os.PathLike[str], *, site: str | None = None) -> Path:
        """Writes the page that shows why each entrant lost, and returns the page's path.

        With the address of a Parlor `site`, the games in the report link to their reviews there.
        """
        *games, (page_name, page_text) = self._tournament.report(site, self._threads)
        page = Path(folder, page_name)
        if page.exists() and not _native.is_report(page.read_bytes()):
            raise ValueError(f"folder: {page} is no report, and would be lost")
        for name, text in [*games, (page_name, page_text)]:
            file = Path(folder, name)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, encoding="utf-8")
        return page

    def __repr__(self) -> str:
        paragraphs = [self._tournament.title()]
        for rows, note in self._tournament.tables():
            paragraphs += [_as_columns(rows), textwrap.fill(note, 80)]
        paragraphs.append("\n".join(self._tournament.first_forfeits()))
        return "\n\n".join(paragraphs).rstrip()

    def _repr_html_(self) -> str:
        parts = [_element("p", self._tournament.title())]
        for rows, note in self._tournament.tables():
            parts += [_as_html_table(rows), _element("p", note)]
        parts += [_element("p", sentence) for sentence in self._tournament.first_forfeits()]
        return "".join(parts)


def _as_columns(rows: list[list[str]]) -> str:
    """The first column is flush left, and the others are flush right."""
    name_width, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    lines = []
    for name, *cells in rows:
        figures = [cell.rjust(width) for cell, width in zip(cells, widths, strict=True)]
        lines.append("  ".join([name.ljust(name_width), *figures]).rstrip())
    return "\n".join(lines)


def _as_html_table(rows: list[list[str]]) -> str:
    heads, *body = rows
    lines = ["".join(_element("th", head) for head in heads)]
    lines += ["".join(_element("td", cell) for cell in row) for row in body]
    return "<table>" + "".join(f"<tr>{line}</tr>" for line in lines) + "</table>"


def _element(tag: str, text: str) -> str:
    return f"<{tag}>{html.escape(text)}</{tag}>"
