"""Writes a sentence on paper with its colours drawn as faces among the words."""

import re
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt

from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.ui.sheets.figures import paint_face
from insanity_gui.ui.sheets.sheet import SMALLEST_TEXT, Sheet
from insanity_gui.wording.sentences import Sentence, Tiles

_FACE, _LINE = 1.6, 1.8  # These are multiples of the size of the text.
_Part = str | Tiles


class _Placed(NamedTuple):
    part: _Part
    box: QRectF


def write_with_faces(
    sheet: Sheet, puzzle: PuzzleSet, sentence: Sentence, box: QRectF, size: int
) -> None:
    """Write at this size, or as much smaller as lets the sentence fit the box."""
    words = _words(sentence)
    while True:
        placed = _placed(sheet, words, box, size)
        if size <= SMALLEST_TEXT or placed[-1].box.bottom() <= box.bottom():
            break
        size -= 1
    for part, place in placed:
        if isinstance(part, str):
            sheet.text(place.adjusted(0, 0, size, 0), part, size, Qt.AlignmentFlag.AlignVCenter)
            continue
        face = size * _FACE
        for index, colour in enumerate(part.colours):
            corner = QPointF(place.left() + index * face, place.center().y() - face / 2)
            paint_face(sheet.painter, puzzle, colour, QRectF(corner, QSizeF(face, face)))


def _words(sentence: Sentence) -> list[list[_Part]]:
    """Split at the spaces, so that a full stop stays with the face before it."""
    words: list[list[_Part]] = [[]]
    for part in sentence.parts:
        for each in re.split("( )", part) if isinstance(part, str) else [part]:
            if each == " ":
                words.append([])
            elif each:
                words[-1].append(each)
    return words


def _placed(sheet: Sheet, words: list[list[_Part]], box: QRectF, size: int) -> list[_Placed]:
    def width_of(part: _Part) -> float:
        if isinstance(part, str):
            return sheet.width_of(part, size)
        return len(part.colours) * size * _FACE + 1

    placed, x, y = [], box.left(), box.top()
    for word in words:
        if x > box.left() and x + sum(map(width_of, word)) > box.right():
            x, y = box.left(), y + size * _LINE
        for part in word:
            placed.append(_Placed(part, QRectF(x, y, width_of(part), size * _LINE)))
            x += width_of(part)
        x += size * 0.3
    return placed
