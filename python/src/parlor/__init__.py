"""Mines, Streamline and k in a row, with engines that prove the best move.

Importing it registers the Gymnasium environments `parlor/Mines-v0`, `parlor/Streamline-v0` and
`parlor/InARow-v0`. The PettingZoo environment is in `parlor.in_a_row_v0`.
"""

import gymnasium

from parlor import in_a_row, mines, streamline
from parlor._tournament import Standings

__all__ = ["Standings", "in_a_row", "mines", "streamline"]

gymnasium.register(
    "parlor/Mines-v0",
    entry_point="parlor._mines_env:MinesEnv",
    vector_entry_point="parlor._mines_env:MinesVectorEnv",
)
gymnasium.register("parlor/Streamline-v0", entry_point="parlor._streamline_env:StreamlineEnv")
gymnasium.register("parlor/InARow-v0", entry_point="parlor._in_a_row_env:InARowEnv")
