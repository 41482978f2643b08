"""The page of records, which answers the question whether the player is getting better."""

import datetime
from collections import defaultdict
from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QSizePolicy, QStackedLayout, QWidget

from insanity_gui.game.records import Result, streak
from insanity_gui.game.skills import Skills
from insanity_gui.language import capital, tr, tr_context
from insanity_gui.storage.bundled import levels
from insanity_gui.ui.kit.access import describe, name_view
from insanity_gui.ui.kit.canvas import Canvas
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.layouts import CENTRED, column, row
from insanity_gui.ui.kit.lettering import LEFT, RIGHT, paint_line
from insanity_gui.ui.kit.medals import paint_seal
from insanity_gui.ui.kit.table import Cell, Table
from insanity_gui.ui.kit.theme import sized, theme_of
from insanity_gui.ui.kit.widgets import Label
from insanity_gui.wording import records as wording
from insanity_gui.wording import techniques
from insanity_gui.wording.play import clock
from insanity_gui.wording.ratings import NAMED_RUNGS, technique_title
from insanity_gui.wording.words import isolated, labelled, title_of

_MOST_LISTED, _TRIES_SHOWN = 200, 10


class _SkillsView(Canvas):
    """For each technique, its latest tries from left to right: a tick if it was found unaided."""

    def __init__(self) -> None:
        super().__init__()
        self._skills: Skills = {}
        name_view(self, tr("Techniques"))

    def show_skills(self, skills: Skills) -> None:
        self._skills, unmet = skills, tr_context("technique", "not met yet.")
        said = (
            labelled(technique_title(rung), techniques.progress(skills.get(rung, ())) or unmet)
            for rung in NAMED_RUNGS
        )
        describe(self, " ".join(said))
        self.update()

    def draw(self, painter: QPainter) -> None:
        theme, font = theme_of(self), self.font()
        height = min(self.height() / len(NAMED_RUNGS), self.fontMetrics().height() * 3.2)
        split = min(self.width() * 0.42, self.fontMetrics().height() * 8.5)
        step = min((self.width() - split) / _TRIES_SHOWN, height * 0.8)
        for index, rung in enumerate(NAMED_RUNGS):
            box, tries = QRectF(0, index * height, self.width(), height), self._skills.get(rung, ())
            paint_line(
                painter,
                QRectF(0, box.top(), split - 4, height),
                technique_title(rung),
                font,
                theme.text if tries else theme.muted,
                LEFT,
            )
            if not tries:
                rest, unmet = box.adjusted(split, 0, 0, 0), tr_context("technique", "not met yet")
                paint_line(painter, rest, unmet, sized(font, 0.9), theme.muted, RIGHT)
            for number, unaided in enumerate(tries[-_TRIES_SHOWN:]):
                mark = QRectF(
                    split + number * step, box.center().y() - step * 0.42, step * 0.84, step * 0.84
                )
                if unaided:
                    paint_seal(painter, mark, theme.good, theme.panel)
                else:
                    painter.setPen(round_pen(theme.muted, 1.5))
                    painter.setBrush(QColor(Qt.GlobalColor.transparent))
                    painter.drawEllipse(mark.adjusted(2, 2, -2, -2))


class RecordsPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.figures = [(Label("", 1.7, bold=True), Label(muted=True)) for _ in range(4)]
        self.kinds = Table(tr("Times by kind of puzzle"), sortable=True)
        self.wins, self.skills, self._full = Table(tr("Latest wins")), _SkillsView(), QWidget()
        promise = tr(
            "Win a puzzle, and your times, your proofs and your progress with each technique "
            "appear here."
        )
        self._empty = Label(promise, 1.15, muted=True, wrap=True)
        for label in (self._empty, *(label for pair in self.figures for label in pair)):
            label.setAlignment(CENTRED)
        for widget in (self.kinds, self.wins, self.skills):
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        skills = column(Label(tr("Found unaided, oldest first"), bold=True), self.skills, spacing=4)
        skills.setStretch(1, 1)
        body = row(column(self.kinds, self.wins), skills, spacing=18)
        body.setStretch(0, 64)
        body.setStretch(1, 36)
        page = column(row(*(column(*pair, spacing=0) for pair in self.figures)), body, spacing=12)
        page.setStretch(1, 1)
        self._full.setLayout(page)
        self._pages = QStackedLayout(self)
        for each in (self._empty, self._full):
            self._pages.addWidget(each)

    @property
    def main_view(self) -> QWidget:
        return self.kinds if self._pages.currentWidget() is self._full else self

    def show_results(self, results: Sequence[Result], skills: Skills) -> None:
        self._pages.setCurrentWidget(self._full if results or skills else self._empty)
        won = {result.challenge for result in results if not result.revealed}
        places = [
            bool(won.intersection([level.id, *level.replaces])) for level in levels().challenges
        ]
        days = streak(results, datetime.datetime.now())
        figures = wording.headline_figures(results, sum(places), len(places), days)
        for labels, texts in zip(self.figures, figures, strict=True):
            for label, text in zip(labels, texts, strict=True):
                label.setText(text)
        by_kind = defaultdict(list)
        for result in reversed(results):  # The kind that was last won comes first.
            if result.kind and result.medal:
                by_kind[result.kind].append(result)
        rows = [wording.kind_row(kind, wins[::-1]) for kind, wins in by_kind.items()]
        self.kinds.show_rows(
            [heading() for heading in wording.KIND_HEADINGS],
            [[Cell(*cell) for cell in each] for each in rows],
        )
        latest = [
            [
                Cell(str(each.finished.date())),
                Cell(isolated(title_of(each.title))),
                Cell(
                    capital(
                        wording.medal_name(each.medal)
                        if each.medal
                        else tr_context("result", "shown")
                    )
                ),
                Cell(clock(each.seconds)),
            ]
            for each in results[::-1][:_MOST_LISTED]
        ]
        # Translators: "Won" heads a column of the dates of wins.
        headings = tr_context("heading of dates", "Won"), tr("Puzzle"), tr("Medal"), tr("Time")
        self.wins.show_rows(headings, latest)
        self.skills.show_skills(skills)
