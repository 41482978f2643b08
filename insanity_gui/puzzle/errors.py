"""Errors whose message is written for the user. Any other exception is a bug."""

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from insanity_gui.language import tr


class UserError(ValueError):
    """Something that the user asked for cannot be done. The message names the cause."""


class SetError(UserError):
    """A set cannot be read, written or used. The message names the cause, and the line if any."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line

    @staticmethod
    def on_line(line: int, fault: str) -> "SetError":
        return SetError(with_line(line, fault), line)


class Doubt(NamedTuple):
    """Why a reading may not be the set that was meant, and the line that the text names, if any."""

    text: str
    line: int | None = None

    @staticmethod
    def on_line(line: int, fault: str) -> "Doubt":
        return Doubt(with_line(line, fault), line)


class FileError(UserError):
    """A file cannot be read or written."""


class NotationError(UserError):
    """A sequence of turns is not understood."""


class MessageError(UserError):
    """A Codebreaker message cannot be hidden."""


class PrintError(UserError):
    """What was asked for cannot be printed."""


class NoTower(PrintError):
    """The error for an impossible set, whose message may give away a secret."""


def quoted(text: object, longest: int = 40) -> str:
    """Quote a user's text for an error message: on one line, printable and of bounded length."""
    shown = "".join(c if c.isprintable() else " " for c in str(text)[: longest + 1])
    return f'"{shown}"' if len(shown) <= longest else f'"{shown[:longest]}..."'


def with_line(line: int, fault: str) -> str:
    # Translators: The fault is a sentence about a typed set, which starts with a small letter.
    return tr("Line {number}: {fault}", number=line, fault=fault)


def either(items: Iterable[str]) -> str:
    """Join items as in "A or B or C"."""
    return reduce(lambda others, last: tr("{others} or {last}", others=others, last=last), items)
