"""Draws a week of daily puzzles, each with its medal."""

import datetime
from collections.abc import Mapping

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QPainter

from insanity_gui.game.records import Medal
from insanity_gui.ui.kit import dates
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.lettering import paint_line
from insanity_gui.ui.kit.medals import paint_medal
from insanity_gui.ui.kit.theme import Theme

Week = Mapping[datetime.date, Medal | None]


def day_discs(box: QRectF, week: Week) -> dict[datetime.date, QRectF]:
    step = min(box.width() / 7, box.height() * 1.25)
    size = step / 1.25
    return {
        day: QRectF(box.left() + index * step, box.center().y() - size / 2, size, size)
        for index, day in enumerate(week)
    }


def paint_week(
    painter: QPainter, box: QRectF, week: Week, today: datetime.date, font: QFont, theme: Theme
) -> None:
    """Paint a disc for each day. One that has no medal yet has the day's initial."""
    for day, disc in day_discs(box, week).items():
        if medal := week[day]:
            paint_medal(painter, disc, medal)
            continue
        painter.setPen(
            round_pen(theme.hint if day == today else theme.line, 3 if day == today else 1.5)
        )
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(disc.adjusted(1, 1, -1, -1))
        ink = theme.text if day == today else theme.muted
        paint_line(painter, disc, dates.weekday_initial(day), font, ink)
