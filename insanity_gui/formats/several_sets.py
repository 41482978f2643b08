"""Finds the sets in a text that holds more than one."""

import itertools
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from insanity_gui.formats.codes import SET_CODE
from insanity_gui.formats.forms import SetText
from insanity_gui.formats.set_file import FORMAT
from insanity_gui.formats.typed.cells import count_faces
from insanity_gui.formats.typed.doubts import doubts_about
from insanity_gui.formats.typed.listing import PIECE_WORDS, Listing, counts_up
from insanity_gui.formats.typed.records import Span, bracket_spans
from insanity_gui.puzzle.errors import SetError
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.shapes import Shape

MAX_SETS = 1000
_SETS_CHECKED = 40
_SET_WORDS = "puzzle|set|answer|solution|problem|example|exercise|case|test|game|level|instance"
_HEADING = re.compile(rf"^[^\w\n]*(?:{_SET_WORDS})[ _]?#?(?:\d+|[a-z]+\b ?:|[a-z]\b)", re.I | re.M)
_NUMBER = re.compile(
    rf"^[^\w\n]*(?:(?P<word>{PIECE_WORDS})[ _]?#?)?(?P<number>\d{{1,3}})\b", re.I | re.M
)
_COUNT_LINE = re.compile(r"^ *\d{1,3} *$", re.MULTILINE)
_BLANK_LINE = re.compile(r"^(?:[ \t,;=_-]*\n)+", re.MULTILINE)
_BLANK_LINES = re.compile(r"^(?:[ \t,;]*\n){2,}", re.MULTILINE)


class _Part(NamedTuple):
    span: Span
    found: PuzzleSet | Listing | None  # None if it cannot be read, or is in doubt


def sets_in(whole: SetText, shape: Shape | None) -> list[SetText]:
    """Each set's text, in which lines keep their numbers. Just the whole, if it is one set."""
    text = whole.text
    found = _believed(whole, shape)
    if text.count(f'"{FORMAT}"') == 1:
        return [whole]  # a set file, whose title may say anything
    codes = [] if FORMAT in text else SET_CODE.starts_in(text)
    if len(codes) > 1:
        spans = _spans(text, codes, keep_start=False)
        different = {"".join(text[start:end].split())[:24]: (start, end) for start, end in spans}
        return [SetText(text[start:end]) for start, end in different.values()]
    if codes or isinstance(found, PuzzleSet):
        return [whole]
    for spans, is_sure in _ways_to_divide(text):
        if not 1 < len(spans) <= MAX_SETS:
            continue
        if not is_sure and _numbers_run_on(text, spans):
            continue
        parts = _sets_among(text, spans, shape)
        if found and any(
            isinstance(p.found, Listing) and p.found.width != found.width for p in parts
        ):
            continue
        if len(parts) > 1 and (is_sure or found is None or _better_apart(found, parts)):
            return [SetText(_text_of(text, part.span, numbered=True)) for part in parts]
    return [whole]


def _ways_to_divide(text: str) -> Iterator[tuple[list[Span], bool]]:
    """Where sets may start and end, and whether that settles it if each is a set."""
    yield _spans(text, [heading.start() for heading in _HEADING.finditer(text)]), True
    for spans in bracket_spans(text)[:3]:
        yield spans, True
    lines = list(re.finditer(".+", text))[: 20 * MAX_SETS]
    yield _spans(text, [line.start() for line in lines if _is_headings(line[0])]), False
    numbers = list(_NUMBER.finditer(text))
    yield _where_numbers_restart(text, [number for number in numbers if number["word"]]), True
    yield _where_numbers_restart(text, numbers), False
    yield _spans(text, [line.start() for line in _COUNT_LINE.finditer(text)]), True
    for blank in (_BLANK_LINE, _BLANK_LINES):
        yield _spans(text, [0, *(lines.end() for lines in blank.finditer(text))]), False


def _where_numbers_restart(text: str, labels: Sequence[re.Match[str]]) -> list[Span]:
    """None, unless the numbers do nothing but count up and start again."""
    starts = [0]
    for before, after in itertools.pairwise(labels):
        if int(after["number"]) == int(labels[0]["number"]) < int(before["number"]):
            starts.append(after.start())
        elif int(after["number"]) - int(before["number"]) not in (0, 1):
            return []
    return _spans(text, starts)


def _numbers_run_on(text: str, spans: Sequence[Span]) -> bool:
    """Whether the pieces are numbered straight through these stretches, and so are one set."""
    numbers = [[label["number"] for label in _NUMBER.finditer(text[a:b])] for a, b in spans]
    in_order = [number for number, _ in itertools.groupby(itertools.chain(*numbers))]
    return sum(map(bool, numbers)) > 1 and len(in_order) > 3 and counts_up(in_order)


def _spans(text: str, starts: Sequence[int], *, keep_start: bool = True) -> list[Span]:
    """From each start to the next. The first takes in what is before it, if that is kept."""
    if keep_start and starts:
        starts = [0, *starts[1:]]
    spans = itertools.pairwise([*starts, len(text)])
    return [(start, end) for start, end in spans if text[start:end].strip()]


def _sets_among(text: str, spans: Sequence[Span], shape: Shape | None) -> list[_Part]:
    """None, if a stretch holds a lone piece. One that cannot be read is kept if it is long."""
    parts: list[_Part] = []
    for start, end in spans[:_SETS_CHECKED]:
        found = _believed(SetText(_text_of(text, (start, end))), shape)
        if isinstance(found, Listing) and len(found.entries) == 1:
            return []
        if found is not None or len(re.findall(r"\w.*", text[start:end])) > 2:
            parts.append(_Part((start, end), found))
        if len(parts) > 2 and not any(part.found for part in parts):
            return []
    if not any(part.found for part in parts) or not _are_alike(parts, text):
        return []
    # The rest are read only when they are chosen. Their length tells them from a title.
    shortest = min(part.span[1] - part.span[0] for part in parts)
    later = [(start, end) for start, end in spans[_SETS_CHECKED:] if 2 * (end - start) > shortest]
    return [*parts, *(_Part(span, parts[-1].found) for span in later)]


def _are_alike(parts: Sequence[_Part], text: str) -> bool:
    """A stretch that cannot be read is a faulty set only if it has the others' colours."""
    names = {name for p in parts if isinstance(p.found, Listing) for name in p.found.names}
    for (start, end), found in parts:
        words = re.findall(r"\w+", text[start:end].casefold())
        if found is None and 2 * sum(word in names for word in words) < len(words):
            return False
    return True


def _better_apart(whole: Listing, parts: Sequence[_Part]) -> bool:
    """A set has about as many colours as pieces, which tells a gap in one from two sets."""
    listings = [part.found for part in parts if isinstance(part.found, Listing)]
    if len(listings) < len(parts):
        return False
    return max(map(_misfit, listings)) <= _misfit(whole)


def _misfit(listing: Listing) -> int:
    return abs(len(listing.names - {"*"}) - len(listing.entries))


def _believed(text: SetText, shape: Shape | None) -> PuzzleSet | Listing | None:
    with suppress(SetError):
        found = text.parse(shape)
        if isinstance(found, PuzzleSet) or (found.entries and not doubts_about(found)):
            return found
    return None


def _is_headings(line: str) -> bool:
    return count_faces(re.split(r" *[,;|\t] *|  +", line[:500])) >= 3 or (
        count_faces(line[:500].split()) >= 6
    )


def _text_of(text: str, span: Span, *, numbered: bool = False) -> str:
    """A stretch, under the text's first headings if it has none. It can keep its line numbers."""
    start, end = span
    part, lines_before = text[start:end], text.count("\n", 0, start)
    above = [""] * (lines_before if numbered else min(lines_before, 1))
    top = text[: min(start, 5000)].split("\n")[:-1]
    at = next((index for index, line in enumerate(top) if _is_headings(line)), None)
    if at is not None and not any(map(_is_headings, part[:5000].split("\n"))):
        above[at if numbered else 0] = top[at]
    return "\n".join([*above, part])
