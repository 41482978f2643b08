"""Tells the pieces of a table from the totals, notes and legends round them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from insanity_gui.formats.patterns import lazy_pattern
from insanity_gui.formats.typed.cells import Line, count_faces
from insanity_gui.formats.typed.legend import is_legend
from insanity_gui.formats.typed.listing import LABEL, is_sum
from insanity_gui.formats.typed.words import is_sentence, kind_of, words_in
from insanity_gui.language import tr
from insanity_gui.puzzle.errors import Doubt, quoted

_MOST_EXTRAS = 100
_PUNCTUATION = lazy_pattern(r"[()\[\]{}<>,;:]|\.(?!\d)|# |//")
_TOTAL = r"(?:grand )?(?:total[es]?|totaal|summe|sum|soma|suma|count|check(?:sum)?|average|mean)s?"
EXTRA_LABEL = lazy_pattern(
    rf"\W*(?:{_TOTAL}|notes?|comments?|remarks?|description|distinct|unique)\b.{{0,20}}", re.I
)


def split_off_extras(
    body: Sequence[Line], places: dict[str, int], width: int
) -> tuple[list[Line], list[Line]]:
    """Separate the pieces from the totals, legends and remarks under them."""
    known = {cell.casefold() for line in body[: len(body) // 2 + 1] for cell in line.cells[1:]}
    end = len(body)
    while end > 1 and len(body) - end < _MOST_EXTRAS:
        line = body[end - 1]
        if not (
            is_legend(line.as_left_out().text)
            or is_total(line, body[: end - 1], places)
            or _is_remark(line, body[0], known, places, width)
        ):
            break
        end -= 1
    return list(body[:end]), list(body[end:])


def is_total(line: Line, pieces: Sequence[Line], places: dict[str, int]) -> bool:
    """Say whether a row is labelled as a total, holds the sums, or has numbers for names."""
    label = line.cells[0]
    if EXTRA_LABEL.fullmatch(label) and all(label != cell for p in pieces for cell in p.cells):
        return True
    if len(pieces) < 2 or (min(places.values()) > 0 and _is_piece_label(label)):
        return False
    if _adds_up(line, pieces, places):
        return True
    kinds = {kind_of(cell) for cell in line.cells[1:] if cell}
    colours = [cell for i, cell in enumerate(pieces[0].cells) if i in places.values() and i]
    return kinds == {"number"} and "number" not in map(kind_of, colours)


def doubts_about_notes(rows: Sequence[Line], columns: Sequence[int], width: int) -> Iterator[Doubt]:
    """Doubt a row whose note stands in a colour's column, or whose colour in the notes'."""
    last = max(columns)
    uses = Counter(row.cells[column].casefold() for row in rows for column in columns)
    usual_kinds = {kind_of(name) for name, count in uses.items() if count > 1}
    notes = [row.cells[last + 1].casefold() if len(row.cells) > last + 1 else "" for row in rows]
    notes_that_are_colours = sum(note in uses for note in notes)
    for (number, cells), note in zip(rows, notes, strict=True):
        name = cells[last].casefold()
        lacks_note = width > last + 1 and not note
        only_row_without_note = notes.count("") == 1 < len(rows)
        is_odd_word = kind_of(name) == "word" and (
            "word" not in usual_kinds or " " in name or only_row_without_note
        )
        if lacks_note and uses[name] == 1 and (name in notes or is_odd_word):
            yield Doubt.on_line(
                number,
                tr("{text} looks like a note, so a colour is missing.", text=quoted(cells[last])),
            )
        if note in uses and notes_that_are_colours == 1:
            yield Doubt.on_line(
                number, tr("{text} stands after the last colour.", text=quoted(cells[last + 1]))
            )


def _is_remark(
    line: Line, first_piece: Line, known: set[str], places: dict[str, int], width: int
) -> bool:
    """Say whether a row is unlike the first piece, in its length or in what its cells hold."""
    label = line.cells[0]
    if _is_piece_label(label) or count_faces(line.cells) >= len(places):
        return False
    if len(line.cells) <= 2 < len(first_piece.cells):
        return True
    cells = [cell.casefold() for cell in line.cells[1:] if cell]
    is_mostly_unknown = 2 * sum(cell not in known for cell in cells) > len(cells)
    fits_columns = max(places.values()) < len(line.cells) <= max(width, len(first_piece.cells))
    has_other_label = label != "" and _is_piece_label(first_piece.cells[0])
    return is_mostly_unknown and (
        not fits_columns or has_other_label or is_sentence(" ".join(cells))
    )


def _adds_up(line: Line, pieces: Sequence[Line], places: dict[str, int]) -> bool:
    """Say whether each cell is the sum of its column. Few pieces could do that by chance."""
    if len(pieces) < 4:
        return False
    for index in places.values():
        column = [row.cells[index] if index < len(row.cells) else "" for row in (line, *pieces)]
        if not is_sum(column[0], column[1:]) or int(column[0]) < len(pieces):
            return False
    return True


def _is_piece_label(cell: str) -> bool:
    return cell.isdigit() or LABEL.fullmatch(cell) is not None


def has_punctuation_attached(groups: Sequence[Sequence[str]]) -> bool:
    """Say whether the first or last group has the others' colours, with signs or a remark.

    Splitting `1, [R, B, G]` at its commas gives such cells, and they would be new colours.
    """
    for edge, others in ((groups[0], groups[1:]), (groups[-1], groups[:-1])):
        known = {name for other in others for name in other}
        if known.isdisjoint(edge) and any(map(_PUNCTUATION.search, [*edge, *known])):
            known_words = {word.text for name in known for word in words_in(name)}
            shared = [any(word.text in known_words for word in words_in(name)) for name in edge]
            if 2 * sum(shared) > len(edge):
                return True
    return False
