"""Small pieces of English."""

import unicodedata
from collections.abc import Iterable, Sequence

from insanity_gui.puzzle.sets import BLANK, WILD, PuzzleSet

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve"


def spelt(number: int) -> str:
    return _NUMBERS.split()[number] if 0 <= number <= 12 else f"{number:,}"


def plural(number: int, noun: str) -> str:
    return noun if number == 1 else f"{noun}s"


def counted(number: int, noun: str) -> str:
    return f"{number:,} {plural(number, noun)}"


def listed(items: Iterable[object], joint: str = "and") -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} {joint} {last}" if others else last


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
    return title or "Untitled set"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def colour_name(puzzle: PuzzleSet, colour: int) -> str:
    return {WILD: "wildcard", BLANK: "blank"}.get(colour) or isolated(puzzle.palette[colour].spoken)


def colour_noun(puzzle: PuzzleSet, colour: int) -> str:
    """Return "red", but "colour 6" or "colour A", which could read as a number or an article."""
    name = colour_name(puzzle, colour)
    return f"colour {name}" if name.isdecimal() or len(name) == 1 else name


def piece_name(puzzle: PuzzleSet, piece: int) -> str:
    return f"{puzzle.shape.noun} {puzzle.number_of(piece)}"


def piece_names(puzzle: PuzzleSet, pieces: Iterable[int]) -> str:
    numbers = [puzzle.number_of(piece) for piece in pieces]
    return f"{plural(len(numbers), puzzle.shape.noun)} {listed(numbers)}"


def pair_name(puzzle: PuzzleSet, cube: int, pair: int) -> str:
    colours = (puzzle.pieces[cube][face] for face in puzzle.shape.pairs[pair])
    return "-".join(colour_name(puzzle, colour) for colour in colours)
