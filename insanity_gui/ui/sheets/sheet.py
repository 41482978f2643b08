"""Pages that are being drawn. Their unit is a screen pixel, so that views can paint on it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPageSize, QPainter, QPdfWriter

from insanity_gui.formats.share_code import write_share_code
from insanity_gui.game.goals import STACK, Goal
from insanity_gui.language import tr
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.wording.play import rule
from insanity_gui.wording.shapes import turning
from insanity_gui.wording.words import credit_of, heading_of, isolated, sentences, title_of

MM = 96 / 25.4
PAPERS = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
_MARGIN, _HEADER, _FOOTER = 12 * MM, 14 * MM, 10 * MM
_LONGEST_FOOTER = 330  # A share code with more characters goes at the end instead.
_RESOLUTION = 1200
SMALLEST_TEXT = 5
_SMALLEST_SHARE = 0.75


def body_of(paper: str) -> QRectF:
    """Return the area of a page inside its margins, heading and footer."""
    size = QPageSize(PAPERS[paper]).size(QPageSize.Unit.Millimeter) * MM
    margins = QMarginsF(_MARGIN, _MARGIN + _HEADER, _MARGIN, _MARGIN + _FOOTER)
    return QRectF(0, 0, size.width(), size.height()).marginsRemoved(margins)


def title_or(puzzle: PuzzleSet, otherwise: str) -> str:
    return title_of(puzzle.title) if puzzle.title else otherwise


def paper_font(size: float, *, bold: bool = False) -> QFont:
    font = QFont()
    font.setPixelSize(max(1, round(size)))
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


class Pages(Protocol):
    """What a sheet is drawn on: a PDF, or a preview."""

    painter: QPainter

    def begin_page(self, *, shows_answers: bool) -> None: ...


class PdfPages:
    def __init__(self, size: QPageSize, title: str, marker: str = "") -> None:
        self._buffer, self._is_first = QBuffer(), True
        self._buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        self._pdf = pdf = QPdfWriter(self._buffer)
        pdf.setPageSize(size)
        pdf.setPageMargins(QMarginsF())
        pdf.setResolution(_RESOLUTION)
        pdf.setTitle(title)
        pdf.setCreator(f"Instant Insanity: {marker}" if marker else "Instant Insanity")
        self.painter = QPainter(pdf)
        self.painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        self.painter.scale(_RESOLUTION / 96, _RESOLUTION / 96)

    def begin_page(self, *, shows_answers: bool) -> None:
        if not self._is_first:
            self._pdf.newPage()
        self._is_first = False

    def close(self) -> bytes:
        self.painter.end()
        return bytes(self._buffer.data().data())


class Sheet:
    def __init__(self, paper: str, pages: Pages, *, with_codes: bool) -> None:
        self._pages, self.painter, self.with_codes = pages, pages.painter, with_codes
        self.body = body_of(paper)
        self._frame = self.body.adjusted(0, -_HEADER, 0, _FOOTER)
        self.y = self.body.top()  # The page is filled down to here.
        self.shows_answers = True  # While this is off, new pages give no answer away.
        self._number = 0
        self._heading: tuple[PuzzleSet, str, Goal] | None = None

    def page(self, puzzle: PuzzleSet, remark: str, goal: Goal = STACK) -> None:
        """Begin a page, with the set's title at its head, and its rule and number at its foot."""
        self._pages.begin_page(shows_answers=self.shows_answers)
        self.painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # No name flips the page.
        self._heading, self._number = (puzzle, remark, goal), self._number + 1
        self.y = self.body.top()
        self._draw_title(isolated(heading_of(puzzle)))
        self.fitted(
            QRectF(self._frame.topLeft(), self.body.topRight()).adjusted(0, 28, 0, 0), remark, 11
        )
        foot = self._frame.adjusted(0, self._frame.height() - _FOOTER + 6, 0, _MARGIN)
        self.text(foot, tr("Page {number}", number=self._number), 8, Qt.AlignmentFlag.AlignRight)
        facts = rule(puzzle, goal), turning(puzzle.shape), isolated(credit_of(puzzle))
        self.line(foot.adjusted(0, 0, -50, 0), " ".join(filter(None, facts)), 8)
        if self.with_codes:
            self.line(foot.adjusted(0, 11, 0, 0), _code_text(puzzle, goal), 8)

    def _draw_title(self, title: str) -> None:
        """Draw a title as large as fits on one line, or else small and wrapped."""
        box = self._frame.adjusted(0, 0, 0, 28 - self._frame.height())
        for size in range(22, 12, -1):
            if self.width_of(title, size, bold=True) < box.width():
                self.text(box, title, size, bold=True)
                return
        self.text(box, title, 10, bold=True)

    def add_long_code(
        self, puzzle: PuzzleSet, goal: Goal = STACK, *, own_page: bool = True
    ) -> None:
        """Print the share code, if it is too long for the footer."""
        groups = _spaced_code(puzzle, goal).split()
        if self.with_codes and not code_fits_footer(puzzle, goal):
            if own_page:
                self.page(puzzle, tr("The share code"), goal)
            else:
                self.keep_room(32 + 16 * len(groups) / 10)  # A footer must not cut the code in two.
                self.heading(tr("The share code"))
            for first in range(0, len(groups), 10):
                self.paragraph(" ".join(groups[first : first + 10]), 9)

    def width_of(self, text: str, size: float, *, bold: bool = False) -> int:
        self.painter.setFont(paper_font(size, bold=bold))
        return self.painter.fontMetrics().horizontalAdvance(text)

    @property
    def room_left(self) -> float:
        return self.body.bottom() - self.y

    def text(
        self,
        box: QRectF,
        text: str,
        size: float,
        align: Qt.AlignmentFlag = LEFT,
        *,
        bold: bool = False,
    ) -> None:
        self.painter.setFont(paper_font(size, bold=bold))
        self.painter.setPen(QColor("black"))
        self.painter.drawText(box, align | Qt.TextFlag.TextWordWrap, text)

    def line(self, box: QRectF, text: str, size: float, *, bold: bool = False) -> None:
        """Write one line, a little smaller if that lets it fit, and otherwise cut short."""
        room = int(box.width()) - 8
        for smaller in range(round(size), round(size * _SMALLEST_SHARE) - 1, -1):
            if self.width_of(text, smaller, bold=bold) <= room:
                break
        text = self.painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room)
        self.text(box, text, smaller, bold=bold)

    def fitted(
        self,
        box: QRectF,
        text: str,
        size: float,
        align: Qt.AlignmentFlag = LEFT,
        *,
        bold: bool = False,
        ink: QColor | str = "black",
    ) -> None:
        """Write wrapped text at this size, or as much smaller as lets it fit the box."""
        flags = align | Qt.TextFlag.TextWordWrap
        self.painter.setPen(QColor(ink))  # Without a pen, Qt measures any text as empty.
        for smaller in range(max(round(size), SMALLEST_TEXT), SMALLEST_TEXT - 1, -1):
            self.painter.setFont(paper_font(smaller, bold=bold))
            needed = self.painter.boundingRect(box, flags, text)
            if needed.height() <= box.height() + 1 and needed.width() <= box.width() + 1:
                break
        self.painter.drawText(box, flags, text)

    def keep_room(self, height: float) -> None:
        """Begin a new page unless this much more fits."""
        if height > self.room_left + 1 and self._heading:
            self.page(*self._heading)

    def heading(self, text: str) -> None:
        self.keep_room(100)
        self.text(self.take_strip(32).adjusted(0, 8, 0, 0), text, 15, bold=True)

    def take_strip(self, height: float) -> QRectF:
        """Reserve the next strip of the page, or of a new page if it does not fit."""
        self.keep_room(height)
        self.y += height
        return QRectF(self.body.left(), self.y - height, self.body.width(), height)

    def paragraph(self, text: str, size: float = 12, *, indent: float = 0, label: str = "") -> None:
        self.painter.setFont(paper_font(size))
        self.painter.setPen(QColor("black"))
        column = self.body.adjusted(indent, 0, 0, 0)
        height = self.painter.boundingRect(column, LEFT | Qt.TextFlag.TextWordWrap, text).height()
        strip = self.take_strip(height + size * 0.4)
        self.text(strip, label, size, bold=True)
        self.text(strip.adjusted(indent, 0, 0, 0), text, size)


@dataclass(frozen=True)
class Printout:
    title: str
    draw: Callable[[Sheet], Iterator[float]]  # Drawing yields the share done now and then.
    solves: tuple[PuzzleSet, ...] = ()  # The printout gives away these sets' solutions.
    with_codes: bool = True
    # This names the kind of a companion file in its metadata, and is never translated. Files of
    # earlier releases have the same words as their title.
    marker: str = ""

    def render(self, paper: str, on_done: Callable[[bytes], object]) -> Iterator[float]:
        """Draw in steps, so that the window stays responsive. `on_done` gets the finished file."""
        pages = PdfPages(QPageSize(PAPERS[paper]), self.title, self.marker)
        try:
            yield from self.draw(Sheet(paper, pages, with_codes=self.with_codes))
        finally:
            data = pages.close()
        on_done(data)

    def may_replace(self, old: bytes) -> bool:
        """Return whether a file is an earlier PDF of this kind, in whatever language."""
        is_marked = bool(self.marker) and self.marker.encode("utf-16-be") in old
        return old.startswith(b"%PDF") and is_marked


def code_fits_footer(puzzle: PuzzleSet, goal: Goal) -> bool:
    return len(_spaced_code(puzzle, goal)) <= _LONGEST_FOOTER


def _code_text(puzzle: PuzzleSet, goal: Goal) -> str:
    if code_fits_footer(puzzle, goal):
        code = _spaced_code(puzzle, goal)
        text = tr("Instant Insanity opens this set from its share code: {code}", code=code)
    else:
        text = tr("Instant Insanity opens this set from its share code, which is at the end.")
    return sentences(tr("The code leaves the pictures out.") if puzzle.has_pictures else "", text)


@lru_cache(maxsize=1)
def _spaced_code(puzzle: PuzzleSet, goal: Goal) -> str:
    code = write_share_code(puzzle, goal)
    return " ".join([code[:12], *(code[n : n + 8] for n in range(12, len(code), 8))])
