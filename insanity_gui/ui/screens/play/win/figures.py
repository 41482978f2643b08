"""The drawn parts of a win: its three figures, its marks, its week, and its sides."""

import datetime
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from insanity_gui.game.records import Medal
from insanity_gui.language import tr, tr_later
from insanity_gui.reasoning.proof import Ground
from insanity_gui.ui.kit import dates
from insanity_gui.ui.kit.access import describe, name_view
from insanity_gui.ui.kit.canvas import Canvas
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.layouts import square
from insanity_gui.ui.kit.lettering import paint_line
from insanity_gui.ui.kit.medals import paint_medal, paint_seal
from insanity_gui.ui.kit.stickers import look_of, paint_tile
from insanity_gui.ui.kit.theme import sized, theme_of
from insanity_gui.ui.views.scene import Scene
from insanity_gui.ui.views.week import Week, paint_week
from insanity_gui.wording.records import medal_name
from insanity_gui.wording.wins import Figure

_SIGNS = {Ground.GUESS: "?", Ground.HINT: "H", Ground.FREE_CHOICE: "="}
_NAMES = {
    Ground.GUESS: tr_later("guess", context="ground of a mark"),
    Ground.HINT: tr_later("hint", context="ground of a mark"),
    Ground.FREE_CHOICE: tr_later("free choice", context="ground of a mark"),
    Ground.FOLLOWED: tr_later("followed", context="ground of a mark"),
}
_MOST_PIECES = 12


class FigureView(Canvas):
    """A medal, a seal or a number, over a heading and a remark."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._figure, self._is_sealed = Figure("", "", ""), False
        self._medal: Medal | None = None
        name_view(self, name)

    def show_figure(
        self, figure: Figure | None, medal: Medal | None = None, *, sealed: bool = False
    ) -> None:
        self.setVisible(figure is not None)
        if figure:
            self._figure, self._medal, self._is_sealed = figure, medal, sealed
            describe(self, figure.spoken)
            self.update()

    def draw(self, painter: QPainter) -> None:
        theme, box, figure = (
            theme_of(self),
            QRectF(self.rect()).adjusted(1, 1, -1, -1),
            self._figure,
        )
        painter.setPen(round_pen(theme.line, 1))
        painter.setBrush(QColor(theme.panel))
        painter.drawRoundedRect(box, 13, 13)
        scale = max(1.0, min(box.height() / 135, box.width() / 170))
        line = self.fontMetrics().height() * scale
        top = box.adjusted(4, 7, -4, -line * 2.6 - 4)
        emblem = square(top.center(), min(top.height(), top.width()) * 0.94)
        if self._medal:
            paint_medal(painter, emblem, self._medal)
        elif self._is_sealed:
            paint_seal(painter, emblem, theme.good, theme.panel)
        else:
            font = sized(self.font(), 1, bold=True)
            font.setPixelSize(
                max(
                    12,
                    round(min(top.height() * 0.6, top.width() * 1.3 / max(4, len(figure.value)))),
                )
            )
            paint_line(painter, top, figure.value, font, theme.text)
        words = QRectF(top.left(), top.bottom() + 2, top.width(), line * 1.3)
        heading = sized(self.font(), 1.15 * scale, bold=True)
        paint_line(
            painter, words, figure.heading, heading, theme.good if figure.is_good else theme.text
        )
        paint_line(
            painter,
            words.translated(0, line * 1.15),
            figure.remark,
            sized(self.font(), 0.88 * scale),
            theme.muted,
        )


class MarksView(Canvas):
    """The player's marks in a row, each with a sign of its ground."""

    def __init__(self) -> None:
        super().__init__()
        self._grounds: Sequence[Ground] = ()
        name_view(self, tr("Your marks"))

    def show_grounds(self, grounds: Sequence[Ground]) -> None:
        self._grounds = grounds
        self.setVisible(bool(grounds))
        describe(self, ", ".join(_NAMES[ground]() for ground in grounds))
        # Translators: A ticked mark followed by logic. Keep the signs =, H and ?, which are drawn.
        self.setToolTip(
            tr("A tick followed, = was a free choice, H came from a hint, and ? was a guess.")
        )
        self.update()

    def draw(self, painter: QPainter) -> None:
        theme, count = theme_of(self), max(1, len(self._grounds))
        step = min(self.height() * 1.9, self.width() / count)
        size, y = min(self.height() - 4.0, step * 0.92), self.height() / 2
        painter.setPen(round_pen(theme.line, 2))
        painter.drawLine(QPointF(size / 2 + 2, y), QPointF(size / 2 + 2 + step * (count - 1), y))
        for index, ground in enumerate(self._grounds):
            box = square(
                QPointF(size / 2 + 2 + index * step, y),
                size * (1 if ground == Ground.GUESS else 0.8),
            )
            if ground == Ground.FOLLOWED:
                paint_seal(painter, box, theme.good, theme.panel)
                continue
            ink = {Ground.GUESS: theme.trial, Ground.HINT: theme.hint}.get(ground, theme.good)
            pen, font = round_pen(ink, 2), sized(self.font(), 1, bold=True)
            pen.setStyle(Qt.PenStyle.DashLine if ground == Ground.GUESS else Qt.PenStyle.SolidLine)
            painter.setPen(pen)
            painter.setBrush(QColor(theme.panel))
            painter.drawEllipse(box)
            font.setPixelSize(max(7, round(box.height() * 0.6)))
            paint_line(painter, box, _SIGNS[ground], font, ink)


class WeekView(Canvas):
    def __init__(self) -> None:
        super().__init__()
        self._week: Week = {}
        name_view(self, tr("The week"))

    def show_week(self, week: Week) -> None:
        self._week = week
        self.setVisible(bool(week))
        won = (f"{dates.weekday(day)} {medal_name(medal)}" for day, medal in week.items() if medal)
        describe(self, ", ".join(won) or tr("No medals"))
        self.update()

    def draw(self, painter: QPainter) -> None:
        box = QRectF(self.rect()).adjusted(2, 2, -2, -2)
        paint_week(painter, box, self._week, datetime.date.today(), self.font(), theme_of(self))


class SidesView(Canvas):
    """The sides of a winning stack as columns, each ticked off as the tower turns to show it."""

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self._scene, self.ticked = scene, 0
        name_view(self, tr("The sides"))
        describe(self, tr("No side repeats a colour."))

    @staticmethod
    def suits(scene: Scene) -> bool:
        return len(scene.position.stack) <= _MOST_PIECES

    def show_sides(self, scene: Scene, ticked: int) -> None:
        if (scene, ticked) != (self._scene, self.ticked):
            self._scene, self.ticked = scene, ticked
            self.update()

    def draw(self, painter: QPainter) -> None:
        theme, puzzle, position = theme_of(self), self._scene.puzzle, self._scene.position
        sides, pieces = len(puzzle.shape.sides), len(position.stack)
        step = min((self.width() - 12) / sides, self.height() * 0.8 / (pieces + 1), 72)
        corner = QPointF(self.width() - step * sides, self.height() - step * (pieces + 0.9)) / 2
        for side in range(sides):
            painter.setOpacity(1 if side < self.ticked else 0.3)
            for place, piece in enumerate(position.stack):
                colour = puzzle.row(piece, position.orientations[piece])[side]
                centre = corner + QPointF(side + 0.5, place + 0.5) * step
                paint_tile(painter, look_of(puzzle, colour), square(centre, step - 3))
            if side < self.ticked:
                tick = square(corner + QPointF(side + 0.5, pieces + 0.5) * step, step * 0.55)
                paint_seal(painter, tick, theme.good, theme.panel)
