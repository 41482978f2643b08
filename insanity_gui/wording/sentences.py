"""Text with colours and pairs as parts. The window draws them, and anything else names them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from insanity_gui.language import capital, current_language, fields_of, format_number, in_form
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.wording.words import colour_name, colour_noun


@dataclass(frozen=True)
class Tiles:
    """One colour, a pair or a row."""

    colours: tuple[int, ...]
    form: str = ""  # A translation may ask for this form of the colours' names.
    is_capital: bool = False

    def named(self, puzzle: PuzzleSet) -> str:
        if len(self.colours) == 1:
            text = in_form(colour_noun(puzzle, self.colours[0]), self.form)
        else:
            names = [in_form(colour_name(puzzle, colour), self.form) for colour in self.colours]
            text = ("/" if any("-" in name or " " in name for name in names) else "-").join(names)
        return capital(text) if self.is_capital else text


@dataclass(frozen=True)
class Sentence:
    """A sentence or a phrase, which can be a blank in another."""

    parts: tuple[str | Tiles, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.parts)

    def capitalised(self) -> "Sentence":
        first, *rest = self.parts
        first = capital(first) if isinstance(first, str) else replace(first, is_capital=True)
        return Sentence((first, *rest))

    def in_form(self, form: str) -> "Sentence":
        return Sentence(
            tuple(
                in_form(part, form) if isinstance(part, str) else replace(part, form=form)
                for part in self.parts
            )
        )

    def plain(self, puzzle: PuzzleSet) -> str:
        return "".join(part if isinstance(part, str) else part.named(puzzle) for part in self.parts)


class Style(Enum):
    PLAIN = auto()
    ITEM = auto()
    CONCLUSION = auto()
    SUM = auto()


class Line(NamedTuple):
    sentence: Sentence
    style: Style = Style.PLAIN


Blank = str | int | Tiles | Sentence


def say(message: str, /, **blanks: Blank) -> Sentence:
    """Translate a message as `tr` does, but keep its colours as tiles."""
    return _filled(current_language().catalogue.gettext(message), blanks)


def say_plural(singular: str, plural: str, count: int, /, **blanks: Blank) -> Sentence:
    template = current_language().catalogue.ngettext(singular, plural, count)
    return _filled(template, {"n": format_number(count), **blanks})


def as_sentence(blank: Blank) -> Sentence:
    return Sentence(_parts_of(blank))


def _filled(template: str, blanks: Mapping[str, Blank]) -> Sentence:
    parts: list[str | Tiles] = []
    for text, name, form, is_capital in fields_of(template):
        parts += [text] if text else []
        if name and (value := as_sentence(blanks[name])):
            value = value.in_form(form) if form else value
            parts += (value.capitalised() if is_capital else value).parts
    return Sentence(tuple(parts))


def series(items: Iterable[Blank]) -> Sentence:
    *others, last = items
    if not others:
        return as_sentence(last)
    return say("{others} and {last}", others=_joined(others, ", "), last=last)


def one_of(items: Iterable[Blank]) -> Sentence:
    *others, last = items
    if not others:
        return as_sentence(last)
    return say("{others} or {last}", others=_joined(others, ", "), last=last)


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
    return (blank if isinstance(blank, Tiles | str) else str(blank),)
