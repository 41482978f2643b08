"""Finds the sets in a text that holds more than one."""

import itertools
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from insanity_gui.formats.codes import GOAL_CODE, SET_CODE
from insanity_gui.formats.forms import ParsedTable, SetText
from insanity_gui.formats.own_tables import own_tables
from insanity_gui.formats.pack_sets import pack_document, sets_of_pack
from insanity_gui.formats.set_boundaries import (
    MAX_SETS,
    Evidence,
    is_headings,
    numbers_run_on,
    ways_to_divide,
)
from insanity_gui.formats.set_file import FORMAT, write_set_file
from insanity_gui.formats.typed.doubts import doubts_about
from insanity_gui.formats.typed.listing import Listing
from insanity_gui.formats.typed.phrases import Span
from insanity_gui.language import format_number, tr
from insanity_gui.puzzle.errors import SetError
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.shapes import CUBE, Shape

_SETS_CHECKED = 40
_CHARACTERS_CHECKED = 50_000
_HEADINGS_WITHIN = 5000  # characters


class _Part(NamedTuple):
    span: Span
    found: PuzzleSet | Listing | None  # None if it cannot be read, or is in doubt


def sets_in(whole: SetText, shape: Shape | None) -> list[SetText]:
    """Return each set's text, in which lines keep their numbers."""
    text = whole.text
    if tables := own_tables(text):
        return list(map(ParsedTable, tables))
    if pack := pack_document(text):
        return [SetText(write_set_file(entry.puzzle)) for entry in sets_of_pack(pack)]
    if text.count(f'"{FORMAT}"') == 1:
        return [whole]  # a set file, whose title may say anything
    if code_starts := _code_starts(text):
        return _codes(text, code_starts)
    found = _parsed(whole, shape)
    if isinstance(found, PuzzleSet):
        return [whole]
    believed = found if _is_believed(found) else None
    for spans, evidence in ways_to_divide(text, found):
        if len(spans) < 2:
            continue
        if evidence is not Evidence.STRONG and numbers_run_on(text, spans):
            continue
        parts = _sets_among(text, spans, shape)
        if len(parts) > 1 and _are_better_apart(believed, parts, evidence):
            if len(spans) > MAX_SETS:
                raise SetError(
                    tr(
                        "This holds too many sets: the limit is {most}.",
                        most=format_number(MAX_SETS),
                    )
                )
            return [SetText(_text_of(text, part.span, numbered=True)) for part in parts]
    return [whole]


def has_typed_sets_beside_codes(text: str, shape: Shape | None) -> bool:
    """Say whether `sets_in` would pass over a typed set, as it reads only the codes of a text."""
    if pack_document(text) or not _code_starts(text):
        return False
    rest = "\n".join(line for line in text.split("\n") if not _code_starts(line))
    first = _parsed(sets_in(SetText(rest), shape)[0], shape)
    return isinstance(first, Listing) and len(first.entries) > 1 and _is_believed(first)


def _code_starts(text: str) -> list[int]:
    return [] if FORMAT in text else sorted(SET_CODE.starts_in(text) + GOAL_CODE.starts_in(text))


def _codes(text: str, starts: Sequence[int]) -> list[SetText]:
    """Return each share code. One that is quoted again counts once, except in a bare list."""
    codes = [text[start:end] for start, end in itertools.pairwise([*starts, len(text)])]
    different: dict[bytes | str, str] = {}
    for code in codes:
        try:
            content: bytes | str = (GOAL_CODE if GOAL_CODE.found_in(code) else SET_CODE).read(code)
        except SetError:
            content = code  # A damaged code keeps its number, and is refused if it is chosen.
        different.setdefault(content, code)
    is_bare_list = len(different) > 1 and len(text.split()) == len(codes)
    return [SetText(code) for code in (codes if is_bare_list else different.values())]


def _sets_among(text: str, spans: Sequence[Span], shape: Shape | None) -> list[_Part]:
    """Read each stretch as a set, and keep an unreadable one if it is long.

    Return nothing if a stretch holds a lone piece.
    """
    parts: list[_Part] = []
    checked = 0
    for start, end in spans[:_SETS_CHECKED]:
        if start > _CHARACTERS_CHECKED and (len(parts) > 1 or not _any_read(parts)):
            break
        checked += 1
        found = _parsed(SetText(_text_of(text, (start, end))), shape)
        found = found if _is_believed(found) else None
        if isinstance(found, Listing) and len(found.entries) == 1:
            return []
        if found is not None or _has_several_lines(text[start:end]):
            parts.append(_Part((start, end), found))
        if len(parts) > 2 and not _any_read(parts):
            return []
    if not _any_read(parts) or not _are_alike(parts, text):
        return []
    # The rest are read only when they are chosen. Size or colours tell them from titles.
    shortest = min(part.span[1] - part.span[0] for part in parts)
    names = _colour_names(parts)
    later = [
        (start, end)
        for start, end in spans[checked:]
        if 2 * (end - start) > shortest
        or _has_several_lines(text[start:end])
        or _lists_colours(text[start:end], names)
    ]
    return [*parts, *(_Part(span, parts[-1].found) for span in later)]


def _has_several_lines(stretch: str) -> bool:
    return len(re.findall(r"\w.*", stretch)) > 2


def _colour_names(parts: Sequence[_Part]) -> set[str]:
    return {name for p in parts if isinstance(p.found, Listing) for name in p.found.names}


def _lists_colours(stretch: str, names: set[str]) -> bool:
    """Say whether a stretch names enough of these colours for a cube, as words or as letters."""
    words = re.findall(r"\w+", stretch.casefold())
    named = sum(1 if word in names else len(word) if set(word) <= names else 0 for word in words)
    return named >= len(CUBE.faces)


def _any_read(parts: Sequence[_Part]) -> bool:
    return any(part.found for part in parts)


def _are_alike(parts: Sequence[_Part], text: str) -> bool:
    """Say whether each unreadable stretch has the others' colours, and so is a faulty set."""
    names = _colour_names(parts)
    for (start, end), found in parts:
        words = re.findall(r"\w+", text[start:end].casefold())
        if found is None and 2 * sum(word in names for word in words) < len(words):
            return False
    return True


def _are_better_apart(whole: Listing | None, parts: Sequence[_Part], evidence: Evidence) -> bool:
    """Tell two sets from one with a gap: a set has about as many colours as pieces."""
    listings = [part.found for part in parts if isinstance(part.found, Listing)]
    if whole and any(listing.width != whole.width for listing in listings):
        return False
    if evidence is Evidence.STRONG or (evidence is Evidence.FAIR and whole is None):
        return True
    allowed = _colour_gap(whole) if whole and evidence is Evidence.FAIR else 0
    return len(listings) == len(parts) and max(map(_colour_gap, listings)) <= allowed


def _colour_gap(listing: Listing) -> int:
    """Return how far the number of colours is from the number of pieces."""
    return abs(len(listing.names - {"*"}) - len(listing.entries))


def _parsed(text: SetText, shape: Shape | None) -> PuzzleSet | Listing | None:
    with suppress(SetError):
        return text.parse(shape)
    return None


def _is_believed(found: PuzzleSet | Listing | None) -> bool:
    if isinstance(found, Listing):
        return bool(found.entries) and not doubts_about(found)
    return found is not None


def _text_of(text: str, span: Span, *, numbered: bool = False) -> str:
    """Return a stretch, under the text's first headings if it has none of its own.

    If `numbered`, its lines keep their numbers.
    """
    start, end = span
    part, lines_before = text[start:end], text.count("\n", 0, start)
    blank_lines = lines_before if numbered else min(lines_before, 1)
    headings = _first_headings(text[: min(start, _HEADINGS_WITHIN)].rpartition("\n")[0])
    if headings is None or _first_headings(part[:_HEADINGS_WITHIN]):
        return "\n" * blank_lines + part
    index = headings[0] if numbered else 0
    return "\n" * index + headings[1] + "\n" * (blank_lines - index) + part


@lru_cache(maxsize=8)
def _first_headings(text: str) -> tuple[int, str] | None:
    """Return how many lines stand above the first line of headings, and that line."""
    lines = enumerate(text.split("\n"))
    return next(((index, line) for index, line in lines if is_headings(line)), None)
