"""What every kind of save shares: a version, and telling damage from a newer layout."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from insanity_gui.game.history import History

State = TypeVar("State")
_SIGNS_OF_DAMAGE = (
    ValueError,
    TypeError,
    LookupError,
    AttributeError,
    ArithmeticError,
    RecursionError,
)


class DamagedSave(ValueError):
    pass


class NewerSave(Exception):
    pass


@contextmanager
def opened(data: bytes, version: int) -> Iterator[Any]:
    """The parsed JSON. Whatever goes wrong while it is being read counts as damage."""
    try:
        document = json.loads(data)
        if whole(document["version"]) > version:
            raise NewerSave
        yield document
    except _SIGNS_OF_DAMAGE as error:
        raise DamagedSave from error


def whole(value: object) -> int:
    if type(value) is not int or value < 0:
        raise ValueError
    return value


def index_of(number: object, count: int) -> int:
    """From a number that counts from 1."""
    return range(count).index(whole(number) - 1)


def history_of(states: list[State], document: Any) -> History[State]:
    return History(tuple(states), range(len(states)).index(document["now"]))
