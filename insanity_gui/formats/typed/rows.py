"""Pieces written one to a line without headings: lists, strings of letters, opposite pairs."""

import re
import string
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from insanity_gui.formats.typed.listing import LABEL, Listing, counts_up
from insanity_gui.puzzle.errors import SetError
from insanity_gui.puzzle.sets import MAX_PIECES, check_piece_count

_NAME = r"[^\s,;|()\[\]{}<>\"'/:–—↔-]+"
_PAIR = re.compile(
    rf"[(\[{{<] ?({_NAME})(?: ?[,;/-] ?| )({_NAME}) ?[)\]}}>]"
    rf"|({_NAME}) ?(?:<->|--?|[/:–—↔]| opposite ) ?({_NAME})"
)
_BRACKETS = re.compile(r"[()\[\]{}]")
_LONGEST_LINE = 2000


class _Row(NamedTuple):
    line: int
    colours: list[str]
    text: str
    paired: bool = False


def read_rows(text: str) -> Listing:
    rows = [row for n, line in enumerate(text.split("\n"), 1) for row in _rows_of(n, line)]
    if not rows:
        raise SetError("There is no set to read: it is empty.")
    listing = Listing()
    width = Counter(len(row.colours) for row in reversed(rows)).most_common(1)[0][0]
    while len(rows) > 1 and _is_prose(rows[0], rows[1:50], width):
        listing.title = listing.title or rows[0].text
        listing.skipped.append((rows[0].line, rows[0].text))
        if len(listing.skipped) > 20:
            raise SetError("No pieces were found in the first 20 lines.")
        del rows[0]
    numbered = counts_up([row.colours[0] for row in rows])
    for row in rows:
        if len(row.colours) != width:
            raise SetError(
                f"Line {row.line}: it has {len(row.colours) - numbered} colours, "
                f"but the other pieces have {width - numbered}."
            )
        if row.paired != rows[0].paired:
            raise SetError(f"Line {row.line}: write all cubes as opposite pairs, or none.")
        listing.add(row.line, row.colours)
    listing.faces_named = rows[0].paired
    return listing


def without_numbers(listing: Listing, faces: int | None) -> Listing:
    """Drop a first column that only counts the pieces, unless the shape needs it as a colour."""
    entries = listing.entries
    width = len(entries[0].colours)
    labels = [entry.colours[0] for entry in entries]
    lettered = width == (faces or 6) + 1 and labels == list(string.ascii_uppercase[: len(labels)])
    if width == (faces or 6) or not (lettered or counts_up(labels)):
        return listing
    return replace(listing, entries=[each._replace(colours=each.colours[1:]) for each in entries])


def _is_prose(row: _Row, others: list[_Row], width: int) -> bool:
    """A title or heading has no colour in common with the pieces, or is far from their length."""
    known = {colour.casefold() for other in others for colour in other.colours}
    shared = sum(colour.casefold() in known for colour in row.colours)
    if len(row.colours) == width:
        return not shared and len(others) > 1 and counts_up([o.colours[0] for o in others])
    numbers = all(colour.isdigit() for colour in row.colours)
    return not numbers and shared * 2 < len(row.colours)


def _rows_of(number: int, line: str) -> list[_Row]:
    text = re.split(r" (?:#|//) +[^\d\s]", line)[0].strip()  # without a trailing comment
    if text.startswith(("# ", "//")) or not re.search(r"[^\s\[\](){},;|=:+_-]", text):
        return []
    # A whole list of lists on one line.
    lists = re.split(r"[\])]\s*,?\s*[\[(]", line) if re.search(r"[\[(]\s*[\[(]", line) else []
    if len(lists) > 1 and len(_split(lists[-1])) > 2:
        check_piece_count(min(len(lists), MAX_PIECES + 1))
        lists[0] = re.sub(r"^[^\[(]*", "", lists[0])
        return [_Row(number, cells, text) for cells in map(_split, lists) if cells]
    if re.fullmatch(r"\w+\s*=\s*[\[({]", text):
        return []
    if len(text) > _LONGEST_LINE:
        raise SetError(f"Line {number} is too long to be a piece.")
    body = text[label.end() :] if (label := LABEL.match(text)) else text
    if pairs := _pairs(body):
        return [_Row(number, pairs, text, paired=True)]
    cells = _split(body)
    if len(cells) == 2 and cells[0].isdigit() and _is_string(cells[1]):
        del cells[0]
    if cells and all(map(_is_string, cells)) and (len(cells) == 1 or _are_cube_strings(cells)):
        return [_Row(number, list(cell), text) for cell in cells]
    return [_Row(number, cells, text)] if cells else []


def _pairs(text: str) -> list[str]:
    """Three opposite pairs and nothing else, as front, back, left, right, top, bottom."""
    text = " ".join(re.sub("[\"']", "", text).split())
    if re.fullmatch(r"[A-Za-z*]{2}(?:[,;|/]? ?\b[A-Za-z*]{2}){2}", text):  # RB GY BY
        return re.findall(r"[A-Za-z*]", text)
    found = _PAIR.findall(text)
    if len(found) != 3 or not re.fullmatch(r"\W*(\d+\W+)?(and\W+)?", _PAIR.sub(" ", text)):
        return []
    return [name for groups in found for name in groups if name]


def _split(text: str) -> list[str]:
    text = _BRACKETS.sub(" ", text)
    separator = next((s for s in "\t;,|" if s in text.strip(" ,;")), None)
    if separator is None and " " not in text.strip():
        separator = next((s for s in "-/" if s in text), None)
    cells = [cell.strip().strip("\"',;") for cell in text.split(separator)]
    return [cell for cell in cells if cell]


def _is_string(cell: str) -> bool:
    """Letters run together, one to a face, rather than a word."""
    one_case = cell in (cell.upper(), cell.lower())
    return 3 <= len(cell) <= 8 and one_case and cell.replace("*", "x").isalnum()


def _are_cube_strings(cells: list[str]) -> bool:
    return len(cells) != 6 and all(len(cell) == 6 for cell in cells)
