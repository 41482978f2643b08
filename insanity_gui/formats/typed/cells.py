"""Cuts the lines of a table into cells, by each separator that it may use."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from insanity_gui.formats.patterns import lazy_pattern
from insanity_gui.formats.typed.faces import faces_named
from insanity_gui.formats.typed.listing import PIECE_WORDS, LeftOut
from insanity_gui.language import tr
from insanity_gui.puzzle.errors import SetError, quoted

_RULE = lazy_pattern(r"[-=:+|_\s─-╿]*|\\\w+")  # the second is as in \hline
_NUMBERED_WORD = lazy_pattern(rf"\b({PIECE_WORDS}|side|face) (#?\d+)", re.IGNORECASE)
# A spreadsheet turns 1-2 into a date and 1:2 into a time, and writes those in these ways.
_DATE = (
    r"(?:\d{4}-\d\d-\d\d(?: 00:00:00)?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?:\d\d:00(?: [ap]m)?"
    r"|\d\d?(?:-|\. ?)(?:jan|feb|m[aä]r|apr|ma[yi]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])\b\.?)"
)
_NUMBER_PAIR = r"\d\d?[-/:]\d\d?"
_DATE_AMONG_PAIRS = lazy_pattern(
    rf"(?<![^\t,;\n])(?:({_DATE})[\t,;](?:{_DATE}|{_NUMBER_PAIR})|{_NUMBER_PAIR}[\t,;]({_DATE}))"
    r"(?![^\t,;\n])",
    re.IGNORECASE,
)
_FORMULA_ERROR = lazy_pattern(r"#N/A|#[A-Z/0]{3,9}[!?]")
_LONGEST_NOTE = 20  # lines
# A spreadsheet would run most cells that start like this. An apostrophe keeps them as text.
ESCAPED_STARTS = tuple("=+-@'?–")


class Line(NamedTuple):
    number: int
    cells: list[str]

    def as_left_out(self) -> LeftOut:
        return LeftOut(self.number, ", ".join(cell for cell in self.cells if cell))


def splittings(text: str) -> Iterator[list[Line]]:
    for separator in "\t,;|│&":
        if separator in text:
            lines = [line.removesuffix("\\\\") for line in text.split("\n")]  # as LaTeX ends a row
            yield _kept(_split_csv(lines, separator))
    for gap in (r"\s{2,}", r"\s+") if " " in text else ():
        joined = _NUMBERED_WORD.sub(r"\1_\2", text).split("\n")
        yield _kept(Line(n, re.split(gap, line.strip())) for n, line in enumerate(joined, 1))


def count_faces(headings: Sequence[str]) -> int:
    return sum(face is not None for face in faces_named(headings[:100]))


def colour_in(cells: Sequence[str], index: int, line: int, what: str) -> str:
    """Return a cell's colour, without the apostrophe that an export may have put before it."""
    cell = cells[index] if index < len(cells) else ""
    if cell in ("", "-", "?", "–"):
        # Translators: The place is a heading such as "Top", or "piece 2".
        raise SetError.on_line(line, tr("there is no colour for {place}.", place=what))
    if _FORMULA_ERROR.fullmatch(cell):
        raise SetError.on_line(
            line, tr("{text} is a formula's error, and not a colour.", text=quoted(cell))
        )
    if re.fullmatch(_DATE, cell, re.IGNORECASE):
        raise _date_error(line, cell)
    return cell[1:] if cell[0] == "'" and cell[1:].startswith(ESCAPED_STARTS) else cell


def check_for_dates(text: str) -> None:
    """Refuse a row of pairs such as 1-2 that a spreadsheet has turned into dates."""
    if found := _DATE_AMONG_PAIRS.search(text):
        raise _date_error(text.count("\n", 0, found.start()) + 1, found[1] or found[2])


def _date_error(line: int, cell: str) -> SetError:
    return SetError.on_line(
        line,
        tr(
            "{text} is a date or a time, which a spreadsheet makes of a pair such as 1-2. Format "
            "the cells as text, and type them again.",
            text=quoted(cell),
        ),
    )


def _split_csv(lines: Sequence[str], separator: str) -> Iterator[Line]:
    # Line by line, so that a stray quote cannot swallow the pieces after it.
    index = 0
    while index < len(lines):
        size = _lines_in_row(lines[index : index + _LONGEST_NOTE], separator)
        row = " ".join(lines[index : index + size])
        cells = row.split(separator)
        if '"' in row and len(row) < csv.field_size_limit():
            cells = next(csv.reader([row], delimiter=separator, skipinitialspace=True))
        yield Line(index + 1, cells)
        index += size


def _lines_in_row(lines: Sequence[str], separator: str) -> int:
    """Count the lines of the first row. A quoted cell runs on, unless into another row."""
    if lines[0].count('"') % 2:
        for size, line in enumerate(lines[1:], 2):
            inside, closed, _ = line.replace('""', "").partition('"')
            if inside.count(separator) >= 3 and f"{separator} " not in inside:
                break
            if closed and line.count('"') % 2:
                return size
    return 1


def _kept(lines: Iterator[Line]) -> list[Line]:
    """Remove blank lines, rules, comments and the empty margins of a sheet."""
    kept = []
    for number, cells in lines:
        cells = [cell.strip() for cell in cells]
        comment = re.match(r"(#\s+[^\d\s]|//|sep=)", cells[0]) and count_faces(cells) < 3
        if not comment and not _RULE.fullmatch("".join(cells)):
            while not cells[-1]:
                cells.pop()
            kept.append(Line(number, cells))
    margin = min((next(i for i, c in enumerate(cells) if c) for _, cells in kept), default=0)
    return [Line(number, cells[margin:]) for number, cells in kept]
