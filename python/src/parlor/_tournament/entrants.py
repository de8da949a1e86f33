"""Names the entrants of a tournament, and lets them play."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from parlor import _checks, _native
from parlor._tournament.functions import Cells, Referee
from parlor._tournament.standings import Standings

Entrants = Mapping[str, Any] | Iterable[Any]
# An entrant's name, and the name of the bot of ours that it is, if it is one.
Entry = tuple[str, str | None]


def play(
    entrants: Entrants,
    own_bots: tuple[str, ...],
    as_player: Callable[[Any], Callable[[Any], Cells]],
    new_tournament: Callable[[list[Entry]], _native.Tournament],
    time_limit: float,
    threads: int | None,
) -> Standings:
    """`as_player` turns an entrant that is not one of `own_bots` into a function that names cells."""
    entries: list[Entry] = []
    players = {}
    for index, (name, entrant) in enumerate(_named(entrants)):
        if isinstance(entrant, str):
            entries.append((name, _checks.one_of("entrants", entrant, *own_bots)))
        else:
            entries.append((name, None))
            players[index] = as_player(entrant)

    tournament, cores = new_tournament(entries), _checks.threads(threads)
    referee = Referee(players, _checks.seconds(time_limit))
    try:
        with referee:
            tournament.play(referee.ask, cores)
    except KeyboardInterrupt:
        print(Standings(tournament, cores))
        raise
    return Standings(tournament, cores)


def _named(entrants: Entrants) -> list[tuple[str, Any]]:
    if isinstance(entrants, str) or not isinstance(entrants, Iterable):
        raise ValueError(f"entrants: expected a dict from names to entrants, or a list, not {entrants!r}")
    if not isinstance(entrants, Mapping):
        return [(_name_of(entrant), entrant) for entrant in entrants]
    for name in entrants:
        if not isinstance(name, str):
            raise ValueError(f"entrants: expected a string for each name, not {name!r}")
    return list(entrants.items())


def _name_of(entrant: Any) -> str:
    if isinstance(entrant, str):
        return entrant
    # An `Opponent` goes by its strength.
    name = getattr(entrant, "__name__", None) or getattr(entrant, "strength", None)
    return name if isinstance(name, str) else type(entrant).__name__
