"""Text with colours and pairs as parts. The window draws them, and anything else names them."""

import string
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.wording.words import capital, colour_name, colour_noun


@dataclass(frozen=True)
class Tiles:
    """One colour, a pair or a row."""

    colours: tuple[int, ...]

    def named(self, puzzle: PuzzleSet) -> str:
        if len(self.colours) == 1:
            return colour_noun(puzzle, self.colours[0])
        names = [colour_name(puzzle, colour) for colour in self.colours]
        return ("/" if any("-" in name or " " in name for name in names) else "-").join(names)


@dataclass(frozen=True)
class Sentence:
    """A sentence or a phrase, which can be a blank in another."""

    parts: tuple[str | Tiles, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.parts)

    def capitalised(self) -> "Sentence":
        first, *rest = self.parts
        return Sentence((capital(first), *rest)) if isinstance(first, str) else self

    def plain(self, puzzle: PuzzleSet) -> str:
        text = ""
        for part in self.parts:
            if isinstance(part, str):
                text += part
            else:
                starts = not text or text.endswith(". ")
                text += capital(part.named(puzzle)) if starts else part.named(puzzle)
        return text


class Style(Enum):
    PLAIN = auto()
    ITEM = auto()
    CONCLUSION = auto()
    SUM = auto()


class Line(NamedTuple):
    sentence: Sentence
    style: Style = Style.PLAIN


Blank = str | int | Tiles | Sentence


def say(template: str, **blanks: Blank) -> Sentence:
    parts: list[str | Tiles] = []
    for text, name, _, _ in string.Formatter().parse(template):
        parts += [text] if text else []
        parts += _parts_of(blanks[name]) if name else ()
    return Sentence(tuple(parts))


def series(items: Iterable[Blank], joint: str = "and") -> Sentence:
    *others, last = items
    if not others:
        return Sentence(_parts_of(last))
    return say("{others} {joint} {last}", others=_joined(others, ", "), joint=joint, last=last)


def spaced(items: Iterable[Blank]) -> Sentence:
    return _joined(list(items), " ")


def paragraph(*sentences: Sentence) -> Sentence:
    """Capitalise and join the sentences that are not empty."""
    return _joined([sentence.capitalised() for sentence in sentences if sentence], " ")


def _joined(items: Sequence[Blank], separator: str) -> Sentence:
    parts = [part for item in items for part in (separator, *_parts_of(item))]
    return Sentence(tuple(parts[1:]))


def _parts_of(blank: Blank) -> tuple[str | Tiles, ...]:
    if isinstance(blank, Sentence):
        return blank.parts
    return (blank if isinstance(blank, Tiles) else str(blank),)
