"""Reads the values of a save, checking each.

Only these checks raise `DamagedSave`. Any other exception is a bug, and must never get a good
save set aside.
"""

import datetime
import json
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from insanity_gui.formats.json_fields import as_json
from insanity_gui.formats.set_file import read_set_file, write_set_file
from insanity_gui.formats.share_code import read_share_code, write_share_code
from insanity_gui.game.history import History
from insanity_gui.puzzle.errors import SetError
from insanity_gui.puzzle.sets import PuzzleSet

Value = TypeVar("Value")
_LARGEST = 2**62  # This is well within what the database can hold.
_MOST_SECONDS = 1e10


class DamagedSave(Exception):
    pass


class NewerSave(Exception):
    pass


def require(condition: object) -> None:
    if not condition:
        raise DamagedSave


def parse_json(text: str | bytes) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise DamagedSave from error


def typed(value: object, kind: type[Value]) -> Value:
    if type(value) is not kind:
        raise DamagedSave
    return value


def as_object(value: object) -> dict[str, Any]:
    return typed(value, dict)


def as_list(value: object) -> list[Any]:
    return typed(value, list)


def whole(value: object) -> int:
    if type(value) is not int or not 0 <= value < _LARGEST:
        raise DamagedSave
    return value


def index_of(number: object, count: int) -> int:
    """Check a number that counts from 1, and return the index that counts from 0."""
    if type(number) is not int or not 1 <= number <= count:
        raise DamagedSave
    return number - 1


def one_of(name: object, choices: Mapping[str, Value]) -> Value:
    if type(name) is not str or name not in choices:
        raise DamagedSave
    return choices[name]


def seconds(value: object) -> float:
    if not isinstance(value, int | float) or not 0 <= value < _MOST_SECONDS:
        raise DamagedSave
    return float(value)


def moment(text: object) -> datetime.datetime:
    """Read a date and time, which is local if it has no time zone."""
    try:
        found = datetime.datetime.fromisoformat(typed(text, str))
    except ValueError as error:
        raise DamagedSave from error
    require(1 < found.year < 9999)  # This leaves room to add days and convert time zones.
    return found if found.tzinfo else found.astimezone()


def day(text: object) -> datetime.date:
    return moment(text).date()


@lru_cache(maxsize=2)  # Every move and every edit asks for it.
def stored_set(puzzle: PuzzleSet) -> str:
    """Write a set as a share code, or as a set file where there are pictures to keep."""
    return write_set_file(puzzle) if puzzle.has_pictures else write_share_code(puzzle)


def playable_set(code: object) -> PuzzleSet:
    """Read what `stored_set` wrote."""
    text = typed(code, str)
    try:
        puzzle = (
            read_set_file(as_json(text) or {}) if text.startswith("{") else read_share_code(text)
        )
    except SetError as error:
        raise DamagedSave from error
    require(puzzle.shape.playable)
    return puzzle


def history_of(states: Sequence[Value], now: object) -> History[Value]:
    require(whole(now) < len(states))
    return History(tuple(states), whole(now))


def difference(old: Sequence[Value], new: Sequence[Value]) -> tuple[int, int, Sequence[Value]]:
    """Return how many items stay at the start, how many then go, and what takes their place."""
    shorter, start, end = min(len(old), len(new)), 0, 0
    while start < shorter and old[start] == new[start]:
        start += 1
    while start + end < shorter and old[-1 - end] == new[-1 - end]:
        end += 1
    return start, len(old) - start - end, new[start : len(new) - end]


def read_difference(entry: object, length: int) -> tuple[int, int, list[Any]]:
    """Return the start and end of the slice to replace, and what replaces it."""
    require(len(parts := as_list(entry)) == 3)
    start, removed = whole(parts[0]), whole(parts[1])
    require(start + removed <= length)
    return start, start + removed, as_list(parts[2])
