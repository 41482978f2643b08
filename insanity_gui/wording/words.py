"""Names for colours, pieces and sets, and small pieces of sentences."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence

from insanity_gui.language import (
    bundled_text,
    capital,
    format_number,
    forms_of,
    in_form,
    tr,
    tr_context,
    tr_later,
    tr_plural,
    with_forms,
)
from insanity_gui.puzzle.colour_names import STANDARD, standard_name
from insanity_gui.puzzle.sets import BLANK, WILD, PuzzleSet
from insanity_gui.puzzle.shapes import Shape

_NUMBERS = (
    tr_later("zero", context="number"),
    tr_later("one", context="number"),
    tr_later("two", context="number"),
    tr_later("three", context="number"),
    tr_later("four", context="number"),
    tr_later("five", context="number"),
    tr_later("six", context="number"),
    tr_later("seven", context="number"),
    tr_later("eight", context="number"),
    tr_later("nine", context="number"),
    tr_later("ten", context="number"),
    tr_later("eleven", context="number"),
    tr_later("twelve", context="number"),
)
_COLOURS = {
    name.english: name
    for name in (
        tr_later("red", context="colour"),
        tr_later("blue", context="colour"),
        tr_later("green", context="colour"),
        tr_later("yellow", context="colour"),
        tr_later("white", context="colour"),
        tr_later("orange", context="colour"),
        tr_later("purple", context="colour"),
        tr_later("cyan", context="colour"),
        tr_later("pink", context="colour"),
        tr_later("black", context="colour"),
        tr_later("brown", context="colour"),
        tr_later("grey", context="colour"),
        tr_later("magenta", context="colour"),
        tr_later("lime", context="colour"),
        tr_later("heart", context="colour"),
        tr_later("spade", context="colour"),
        tr_later("club", context="colour"),
        tr_later("diamond", context="colour"),
    )
}


def spelt(number: int) -> str:
    return _NUMBERS[number]() if 0 <= number < len(_NUMBERS) else format_number(number)


def listed(items: Iterable[object]) -> str:
    return _list(items, lambda others, last: tr("{others} and {last}", others=others, last=last))


def alternatives(items: Iterable[object]) -> str:
    return _list(items, lambda others, last: tr("{others} or {last}", others=others, last=last))


def _list(items: Iterable[object], join: Callable[[str, str], str]) -> str:
    def written(texts: Sequence[str]) -> str:
        *others, last = texts
        return join(", ".join(others), last) if others else last

    return _in_every_form(list(items), written)


def _in_every_form(items: Sequence[object], join: Callable[[Sequence[str]], str]) -> str:
    """Join items into a text that has each form that any of them has."""
    names = {form for item in items for form in forms_of(item)}
    forms = {form: join([in_form(item, form) for item in items]) for form in names}
    return with_forms(join([str(item) for item in items]), forms)


def sentences(*texts: str) -> str:
    """Join the sentences that are not empty."""
    return " ".join(filter(None, texts))


def labelled(label: object, text: str) -> str:
    # Translators: It puts a name before its details, as in "Cube 2: red, blue".
    return tr("{label}: {text}", label=label, text=text)


def columns(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def isolated(text: str) -> str:
    """Fence off a user's text if it runs right to left, or it would reorder the sentence."""
    is_right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)
    return (
        f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}" if is_right_to_left else text
    )


def title_of(title: str) -> str:
    """Return a title to show. Ours are stored in English, so they are translated here."""
    if daily := re.fullmatch(r"Daily, (\d{4}-\d\d-\d\d)", title):
        return tr("Daily, {date}", date=daily[1])
    if numbered := re.fullmatch(r"Puzzle ([1-9]\d*)", title):
        return tr("Puzzle {number}", number=numbered[1])
    return bundled_text("title", title) if title else tr("Untitled set")


def heading_of(puzzle: PuzzleSet) -> str:
    """Return a set's title or, if it has none, one that is true of any set and suits a box."""
    # Translators: This stands in for a missing title, on a box too.
    return title_of(puzzle.title) if puzzle.title else tr("Stacking puzzle")


def credit_of(puzzle: PuzzleSet) -> str:
    return puzzle.credit and bundled_text("credit", puzzle.credit)


def standard_colour(name: str) -> str:
    """Translate a key of `colour_names.STANDARD`."""
    return _COLOURS[name]()


def colour_name(puzzle: PuzzleSet, colour: int) -> str:
    """Translate a standard colour, such as an R that is painted red. Keep any other name."""
    if colour == WILD:
        return tr_context("colour", "wildcard")
    if colour == BLANK:
        return tr_context("colour", "blank")
    look = puzzle.palette[colour]
    standard = standard_name(look.name)
    if standard and STANDARD[standard][0] == look.paint and look.symbol != look.name:
        translated, name = standard_colour(standard), look.name.lower()
        return translated if len(name) == 1 or name in (standard, translated) else _own_name(name)
    return _own_name(look.name)


def written_colour(puzzle: PuzzleSet, colour: int) -> str:
    """Return a colour's name as the set has it, such as "R", but translate one such as "Red"."""
    stored, spoken = puzzle.palette[colour].name, colour_name(puzzle, colour)
    is_translated = stored.lower() in STANDARD and spoken.lower() != stored.lower()
    return capital(spoken) if is_translated else stored


def _own_name(name: str) -> str:
    # Translators: A user's name for a colour. Its forms can put it in a frame: "de color {name}".
    return tr_context("colour", "{name}", name=isolated(name))


def colour_noun(puzzle: PuzzleSet, colour: int) -> str:
    """Return "red", but "colour 6" or "colour A", which could read as a number or an article."""
    name = colour_name(puzzle, colour)
    return tr("colour {name}", name=name) if name.isdecimal() or len(name) == 1 else name


def piece_noun(shape: Shape) -> str:
    return tr("cube") if shape.has_pairs else tr("piece")


def plural_piece_noun(shape: Shape) -> str:
    return tr("cubes") if shape.has_pairs else tr("pieces")


def piece_name(puzzle: PuzzleSet, piece: int) -> str:
    return piece_names(puzzle, [piece])


def piece_names(puzzle: PuzzleSet, pieces: Iterable[int]) -> str:
    numbers = [puzzle.number_of(piece) for piece in pieces]
    if puzzle.shape.has_pairs:
        return tr_plural("cube {numbers}", "cubes {numbers}", len(numbers), numbers=listed(numbers))
    return tr_plural("piece {numbers}", "pieces {numbers}", len(numbers), numbers=listed(numbers))


def pair_name(puzzle: PuzzleSet, cube: int, pair: int) -> str:
    colours = puzzle.pair_colours(cube, pair)
    return _in_every_form([colour_name(puzzle, colour) for colour in colours], "-".join)
