"""Finds where one set may end and the next start, in a text that may hold several."""

import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache

from insanity_gui.formats.patterns import lazy_pattern
from insanity_gui.formats.typed.cells import count_faces
from insanity_gui.formats.typed.listing import PIECE_WORDS, Listing, counts_up
from insanity_gui.formats.typed.phrases import Span, bracket_spans

MAX_SETS = 1000
_MOST_MATCHES = 60 * MAX_SETS
_SET_WORDS = "puzzle|set|answer|solution|problem|example|exercise|case|test|game|level|instance"
_HEADING = lazy_pattern(
    rf"^[^\w\n]*+(?:{_SET_WORDS})[ _]?#?(?:\d+|[a-z]+\b ?:|[a-z]\b)", re.I | re.M
)
_NUMBER = lazy_pattern(
    rf"^[^\w\n]*+(?:(?P<word>{PIECE_WORDS})[ _]?#?)?(?P<number>\d{{1,3}})\b", re.I | re.M
)
_COUNT_LINE = lazy_pattern(r"^ *\d{1,3} *$", re.MULTILINE)
_BLANK_LINE = lazy_pattern(r"^(?:[ \t,;=_-]*\n)+", re.MULTILINE)
_BLANK_LINES = lazy_pattern(r"^(?:[ \t,;]*\n){2,}", re.MULTILINE)
_LETTER = lazy_pattern(
    rf"^[^\w\n]*+(?:(?:{PIECE_WORDS})[ _]?#?)?(?P<number>[a-z])\b", re.IGNORECASE | re.MULTILINE
)
_NUMBERED_NAME = lazy_pattern(r"^[^\d\n]{0,40}[a-z_\[](?P<number>\d{1,3})\b", re.I | re.M)
_SET_COLUMN = lazy_pattern(rf" *(?:{_SET_WORDS})\b[^,;|\t]{{0,8}}([,;|\t])", re.IGNORECASE)


class Evidence(Enum):
    """The weight of a way of dividing the text, if its parts can be read."""

    STRONG = auto()  # Each part is a set.
    FAIR = auto()  # Each part is a set, unless the whole text makes a better one.
    WEAK = auto()  # The parts are sets only if each has as many colours as pieces.


def ways_to_divide(text: str, whole: Listing | None) -> Iterator[tuple[list[Span], Evidence]]:
    """Yield ways to divide a text, the likeliest first. `whole` is the text read as one set."""
    yield spans_from(text, (line.start() for line in _HEADING.finditer(text))), Evidence.STRONG
    for spans in bracket_spans(text)[:3]:
        yield spans, Evidence.STRONG
    lines = _matches(re.compile(".+"), text)
    headings = [line for line in lines if is_headings(line[0])]
    if headings:
        yield spans_from(text, _where_set_column_changes(headings[0], lines)), Evidence.STRONG
    yield spans_from(text, (line.start() for line in headings)), Evidence.FAIR
    numbers = _matches(_NUMBER, text)
    yield _where_labels_restart(text, [each for each in numbers if each["word"]]), Evidence.STRONG
    yield _where_labels_restart(text, numbers), Evidence.FAIR
    yield spans_from(text, (line.start() for line in _COUNT_LINE.finditer(text))), Evidence.STRONG
    for blank in (_BLANK_LINE, _BLANK_LINES):
        yield spans_from(text, [0, *(gap.end() for gap in _matches(blank, text))]), Evidence.FAIR
    for label in (_LETTER, _NUMBERED_NAME):
        yield _where_labels_restart(text, _matches(label, text)), Evidence.WEAK
    if whole and whole.entries:
        yield spans_from(text, _where_other_lines_stand(text, whole)), Evidence.WEAK


def spans_from(text: str, starts: Iterable[int]) -> list[Span]:
    """Cut a text at each start. The first stretch takes in what stands before it."""
    later = list(itertools.islice(starts, 1, 2 * MAX_SETS))
    spans = itertools.pairwise([0, *later, len(text)])
    return [(start, end) for start, end in spans if text[start:end].strip()]


def numbers_run_on(text: str, spans: Sequence[Span]) -> bool:
    """Say whether the pieces are numbered straight through the stretches, as in one set."""
    numbers = [[label["number"] for label in _NUMBER.finditer(text[a:b])] for a, b in spans]
    in_order = [number for number, _ in itertools.groupby(itertools.chain(*numbers))]
    return sum(map(bool, numbers)) > 1 and len(in_order) > 3 and counts_up(in_order)


@lru_cache(maxsize=1024)
def is_headings(line: str) -> bool:
    return count_faces(re.split(r" *[,;|\t] *|  +", line[:500])) >= 3 or (
        count_faces(line[:500].split()) >= 6
    )


def _matches(pattern: re.Pattern[str], text: str) -> list[re.Match[str]]:
    return list(itertools.islice(pattern.finditer(text), _MOST_MATCHES))


def _where_labels_restart(text: str, labels: Sequence[re.Match[str]]) -> list[Span]:
    """Cut a text where its labels start again, if they otherwise do nothing but count up."""
    if len(labels) == _MOST_MATCHES:
        return []  # the rest of the text was not searched
    starts = [0]
    for before, after in itertools.pairwise(labels):
        if _value(after) == _value(labels[0]) < _value(before):
            starts.append(after.start())
        elif _value(after) - _value(before) not in (0, 1):
            return []
    return spans_from(text, starts)


def _value(label: re.Match[str]) -> int:
    return int(label["number"]) if label["number"].isdigit() else ord(label["number"])


def _where_set_column_changes(
    headings: re.Match[str], lines: Sequence[re.Match[str]]
) -> Iterator[int]:
    """Yield where each set starts, in a table whose first column names each piece's set."""
    if column := _SET_COLUMN.match(headings[0]):
        name = ""
        for line in lines:
            cell = line[0].partition(column[1])[0]
            if line.start() > headings.start() and cell not in ("", name):
                name = cell
                yield line.start()


def _where_other_lines_stand(text: str, whole: Listing) -> list[int]:
    """Find the titles and palettes among the pieces, since each may start another set."""
    first, last = whole.entries[0].line, whole.entries[-1].line
    between = [each.line for each in whole.left_out if first < each.line < last]
    if not between:
        return []
    line_starts = [0, *(newline.end() for newline in re.finditer("\n", text))]
    return [0, *(line_starts[line - 1] for line in between)]
