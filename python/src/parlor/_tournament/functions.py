"""Asks a function for its move, and turns whatever goes wrong into a forfeit."""

import operator
import reprlib
import signal
import threading
import time
import traceback
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from types import FrameType
from typing import Any, Literal

from parlor._checks import Cell

Cells = list[Cell]

# A timer cannot be set for longer than this on every system.
LONGEST_ALARM = 1e8
ALARM_REPEAT = 0.1
# No board has a row or a column with a larger number.
LARGEST_COORDINATE = 2**31
LONGEST_CAUSE = 200
TRACEBACK_FRAMES = 8
PACKAGE = str(Path(__file__).parents[1])


class WrongAnswer(Exception):
    """The answer names no cell. The text says what was answered, and what was expected."""

    def __init__(self, answer: object, expected: str) -> None:
        super().__init__(f"answered {reprlib.repr(answer)} (expected {expected})")


class OutOfTime(BaseException):
    """Raised inside a function that is too slow. Its own `except Exception` does not catch this."""


@dataclass(frozen=True)
class Answer:
    cells: Cells
    seconds: float


@dataclass(frozen=True)
class Fault:
    kind: Literal["ended", "stalled", "wrong-answer"]
    cause: str
    traceback: str = ""


def read_cell(answer: Any, expected: str) -> Cell:
    """The cell in an answer that should be a `(row, col)`."""
    try:
        row, col = map(operator.index, answer)
    except (TypeError, ValueError):
        raise WrongAnswer(answer, expected) from None
    if not (0 <= row < LARGEST_COORDINATE and 0 <= col < LARGEST_COORDINATE):
        raise WrongAnswer(answer, "a cell on the board")
    return row, col


class Referee:
    """Asks the players, within a `with` block.

    A function cannot be killed, as a program can. So an alarm raises an exception inside a function
    that is too slow. Only the main thread can have an alarm, Windows has none, and one that is already
    set is not ours to take. In those cases a slow function forfeits once it has answered.
    """

    def __init__(self, players: Mapping[int, Callable[[Any], Cells]], time_limit: float) -> None:
        self._players = players
        self._time_limit = time_limit
        self._is_waiting = False
        self._has_alarm = (
            hasattr(signal, "setitimer")
            and threading.current_thread() is threading.main_thread()
            and signal.getitimer(signal.ITIMER_REAL)[0] == 0
        )

    def __enter__(self) -> None:
        if self._has_alarm:
            self._earlier_handler = signal.signal(signal.SIGALRM, self._on_alarm)

    def __exit__(self, *_: object) -> None:
        if self._has_alarm:
            self._set_alarm(0)
            signal.signal(signal.SIGALRM, self._earlier_handler or signal.SIG_DFL)

    def ask(self, entrant: int, position: Any) -> Answer | Fault:
        too_slow = f"gave no answer in {self._time_limit:g}s"
        began = time.perf_counter()
        try:
            cells = self._call(self._players[entrant], position)
        except KeyboardInterrupt:
            raise
        except OutOfTime as error:
            # The alarm may have cut `_call` short just as it was tidying up.
            self._stop_waiting()
            return Fault("stalled", too_slow, _traceback_of(error))
        except WrongAnswer as error:
            return Fault("wrong-answer", _as_text(str(error)))
        # Whatever else a bot raises, even SystemExit, costs it only this game.
        except BaseException as error:  # noqa: BLE001
            lines = traceback.format_exception_only(error)
            # A syntax error has indented lines before its name, and any error may have notes after it.
            summary = next(line for line in lines if not line.startswith(" ")).strip()
            cause = f"raised {summary[:LONGEST_CAUSE]}"
            return Fault("ended", _as_text(cause), _traceback_of(error))
        seconds = time.perf_counter() - began
        return Answer(cells, seconds) if seconds <= self._time_limit else Fault("stalled", too_slow)

    def _call(self, player: Callable[[Any], Cells], position: Any) -> Cells:
        try:
            self._is_waiting = True
            self._set_alarm(min(self._time_limit, LONGEST_ALARM))
            return player(position)
        finally:
            self._stop_waiting()

    def _stop_waiting(self) -> None:
        self._is_waiting = False
        self._set_alarm(0)

    def _set_alarm(self, seconds: float) -> None:
        """The alarm repeats, in case a function catches the first exception. 0 turns it off."""
        if self._has_alarm:
            signal.setitimer(signal.ITIMER_REAL, seconds, ALARM_REPEAT if seconds else 0)

    def _on_alarm(self, _signal: int, _frame: FrameType | None) -> None:
        if self._is_waiting:
            raise OutOfTime


def _traceback_of(error: BaseException) -> str:
    """Where the function was, without the frames of this package."""
    frames = traceback.extract_tb(error.__traceback__)
    own_frames = [frame for frame in frames if not frame.filename.startswith(PACKAGE)]
    return _as_text("".join(traceback.format_list(own_frames[-TRACEBACK_FRAMES:])))


def _as_text(text: str) -> str:
    """A Python string may hold half of a character, which Rust would refuse."""
    return text.encode(errors="replace").decode()
