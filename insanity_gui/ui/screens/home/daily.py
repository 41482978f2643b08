"""The calendar of daily puzzles. Any day up to today can be played."""

import datetime
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QDate, QEvent, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QWidget

from insanity_gui.design.aims import Aim
from insanity_gui.game.daily import WEEK
from insanity_gui.game.recipes import Recipe
from insanity_gui.game.records import Result, best
from insanity_gui.language import capital, tr, tr_context
from insanity_gui.storage.records import Records
from insanity_gui.ui.kit import dates
from insanity_gui.ui.kit.access import describe
from insanity_gui.ui.kit.card import Card, Choice, Message
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.layouts import STRETCH, column, row
from insanity_gui.ui.kit.lettering import paint_line
from insanity_gui.ui.kit.medals import paint_medal
from insanity_gui.ui.kit.theme import faded, sized, theme_of
from insanity_gui.ui.kit.widgets import Button, Label
from insanity_gui.ui.views.grading import Grading
from insanity_gui.wording import daily as wording
from insanity_gui.wording.ratings import NAMED_RUNGS


def _day(date: QDate) -> datetime.date:
    return datetime.date(date.year(), date.month(), date.day())


class _Calendar(QCalendarWidget):
    def __init__(self, records: Records, grading: Grading) -> None:
        super().__init__()
        self._records, self._grading = records, grading
        self.wins: dict[datetime.date | None, list[Result]] = {}
        self.setLocale(dates.locale())
        self.setFirstDayOfWeek(Qt.DayOfWeek.Monday)  # The puzzles then get harder along a row.
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        self.setNavigationBarVisible(False)
        self.setDateEditEnabled(False)
        self.setAccessibleName(tr("Daily puzzles"))
        self.setMinimumDate(QDate(2000, 1, 1))
        self._colour_weekdays()

    def recipe_of(self, day: datetime.date) -> Recipe:
        """Describe a day's puzzle. A stored one may be an earlier version's, so it is rated."""
        if (stored := self._records.daily(day)) is None:
            return WEEK[day.weekday()]
        rated, recipe = self._grading.ask_for(stored), Recipe.like(stored, None)
        if rated and rated.rating and not stored.goal.caption and rated.rating.rung in NAMED_RUNGS:
            return replace(recipe, aim=Aim(rung=rated.rating.rung))
        return recipe

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._colour_weekdays()

    def _colour_weekdays(self) -> None:
        heading = QTextCharFormat()
        heading.setForeground(QColor(theme_of(self).muted))
        heading.setBackground(QColor(theme_of(self).panel))
        self.setHeaderTextFormat(heading)
        for weekday in Qt.DayOfWeek:
            self.setWeekdayTextFormat(weekday, heading)

    def paintCell(self, painter: QPainter, rect: QRect, date: QDate) -> None:
        theme, box = theme_of(self), QRectF(rect).adjusted(3, 3, -3, -3)
        chosen, playable = date == self.selectedDate(), date <= self.maximumDate()
        painter.save()
        painter.fillRect(rect, QColor(theme.panel))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(1 if date.month() == self.monthShown() else 0.45)
        painter.setPen(round_pen(theme.focus if chosen else theme.card, 2))
        painter.setBrush(faded(theme.chosen if chosen else theme.card, 1 if playable else 0))
        painter.drawRoundedRect(box, 8, 8)
        inside = box.adjusted(7, 3, -4, -3)
        painter.setFont(sized(self.font(), 1.05, bold=date == self.maximumDate()))
        painter.setPen(QColor(theme.text if playable else theme.muted))
        painter.drawText(inside, Qt.AlignmentFlag.AlignTop, str(date.day()))
        if playable and inside.height() > 2 * self.fontMetrics().height():
            below = inside.adjusted(0, self.fontMetrics().height(), 0, 0)
            name, font = wording.short_name(self.recipe_of(_day(date))), sized(self.font(), 0.8)
            paint_line(painter, below, name, font, theme.muted, Qt.AlignmentFlag.AlignBottom)
        result = best(self.wins.get(_day(date), ()))
        if result and result.medal:
            size = min(inside.height(), self.fontMetrics().height() * 1.6)
            paint_medal(
                painter, QRectF(inside.right() - size, inside.top(), size, size), result.medal
            )
        painter.restore()


class DailyPage(QWidget):
    day_chosen = Signal(object)

    def __init__(self, records: Records, grading: Grading) -> None:
        super().__init__()
        self.calendar, self.card = _Calendar(records, grading), Card()
        grading.graded.connect(self.calendar.updateCells)
        grading.graded.connect(self._describe)
        self._month = Label("", 1.15, bold=True)
        earlier = Button(tr_context("month", "Earlier"), compact=True)
        self._later = Button(tr_context("month", "Later"), compact=True)
        earlier.clicked.connect(lambda: self._move(-1))
        self._later.clicked.connect(lambda: self._move(1))
        self.calendar.selectionChanged.connect(self._describe)
        self.calendar.activated.connect(self._play)
        month = column(row(self._month, STRETCH, earlier, self._later), self.calendar)
        body = row(month, column(self.card, STRETCH), spacing=14)
        body.setStretch(0, 7)
        body.setStretch(1, 3)
        self.setLayout(body)

    def show_results(self, results: Sequence[Result]) -> None:
        self.calendar.setMaximumDate(QDate.currentDate())
        self.calendar.wins = defaultdict(list)
        for result in results:
            self.calendar.wins[result.daily].append(result)
        self.calendar.updateCells()
        self._describe()

    def _move(self, months: int) -> None:
        date = self.calendar.selectedDate().addMonths(months)
        self.calendar.setSelectedDate(min(date, self.calendar.maximumDate()))

    def _describe(self) -> None:
        day, today = _day(self.calendar.selectedDate()), _day(self.calendar.maximumDate())
        result = best(self.calendar.wins.get(day, ()))
        text = wording.about_day(self.calendar.recipe_of(day), result, is_past=day < today)
        medal = result.medal if result else None
        self.card.say(
            Message(
                capital(dates.long_day(day)),
                text,
                "",
                [Choice(tr("Play it"), self._play)],
                medal=medal,
            )
        )
        describe(self.calendar, text)
        self._month.setText(capital(dates.month_and_year(day)))
        self._later.setEnabled(day.replace(day=1) < today.replace(day=1))

    def _play(self) -> None:
        self.day_chosen.emit(_day(self.calendar.selectedDate()))
