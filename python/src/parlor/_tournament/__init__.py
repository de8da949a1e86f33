"""What the tournaments of both games share."""

from parlor._tournament.entrants import Entrants, play
from parlor._tournament.functions import Cells, WrongAnswer, read_cell
from parlor._tournament.standings import Standings

__all__ = ["Cells", "Entrants", "Standings", "WrongAnswer", "play", "read_cell"]
