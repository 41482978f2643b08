"""For each colour, how many faces are still to be hidden and to be placed in each direction."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractScrollArea

from insanity_gui.puzzle.notes import FRONT_BACK, HIDDEN, LEFT_RIGHT
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.colour_counts import ColourCounts
from insanity_gui.ui.kit.access import describe, name_view
from insanity_gui.ui.kit.scrolling import make_transparent
from insanity_gui.ui.kit.stickers import look_of, paint_flat
from insanity_gui.ui.kit.theme import sized, theme_of
from insanity_gui.ui.views.marks import paint_flag
from insanity_gui.wording.words import colour_name

_ROWS = {HIDDEN: "to hide", FRONT_BACK: "front-back", LEFT_RIGHT: "left-right"}


class ColourCountsView(QAbstractScrollArea):
    def __init__(self, puzzle: PuzzleSet) -> None:
        super().__init__()
        self._puzzle, self.counts = puzzle, ColourCounts()
        self._line = self.fontMetrics().height() + 2
        self._margin = self.fontMetrics().horizontalAdvance("front-back") + 6
        make_transparent(self)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFixedHeight(self._line * 4 + 14)
        name_view(self, "Faces still to place")

    def show_counts(self, puzzle: PuzzleSet, counts: ColourCounts) -> None:
        self._puzzle, self.counts = puzzle, counts
        describe(
            self,
            " ".join(
                f"{colour_name(puzzle, colour)}, {_ROWS[role]}: {left}{', broken' * broken}."
                for (colour, role), (left, broken) in counts.entries.items()
            ),
        )
        self._fit()
        self.viewport().update()

    def resizeEvent(self, event: object) -> None:
        self._fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, line, puzzle = theme_of(self), self._line, self._puzzle
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(sized(self.font(), 0.85))
            painter.setPen(QColor(theme.muted))
            heading = "Still to place" if puzzle.rule == "complete" else "Room left"
            for index, text in enumerate((heading, *_ROWS.values())):
                top = index * line + 4 * (index > 0)
                painter.drawText(QRectF(0, top, 200, line), Qt.AlignmentFlag.AlignVCenter, text)
            painter.setClipRect(QRectF(self._margin, 0, self.width(), self.height()))
            painter.setFont(sized(self.font(), 0.92, bold=True))
            for index, colour in enumerate(puzzle.in_order(puzzle.face_counts)):
                left = self._margin + index * self._column() - self.horizontalScrollBar().value()
                if 0 < left < self.width() and self.counts.entries:
                    self._paint_column(painter, colour, left)

    def _column(self) -> float:
        return max(
            self._line * 1.5,
            min(60, (self.width() - self._margin) / max(1, len(self._puzzle.face_counts))),
        )

    def _fit(self) -> None:
        wanted = self._margin + self._column() * len(self._puzzle.face_counts)
        self.horizontalScrollBar().setRange(0, max(0, round(wanted - self.width())))
        self.horizontalScrollBar().setPageStep(self.width())

    def _paint_column(self, painter: QPainter, colour: int, left: float) -> None:
        theme, line, width = theme_of(self), self._line, self._column()
        paint_flat(
            painter,
            look_of(self._puzzle, colour),
            QRectF(left + (width - line - 2) / 2, 0, line + 2, line + 2),
        )
        for index, role in enumerate(_ROWS, 1):
            entry, cell = (
                self.counts.entries[colour, role],
                QRectF(left + 1, index * line + 4, width - 2, line - 1),
            )
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.bad_fill if entry.broken else theme.card))
            painter.drawRoundedRect(cell, 4, 4)
            painter.setPen(
                QColor(theme.bad if entry.broken else theme.text if entry.left else theme.good)
            )
            painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, str(entry.left))
            if entry.broken:
                paint_flag(painter, cell.topRight() + QPointF(-4, 5), theme)
