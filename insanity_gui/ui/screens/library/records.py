"""The page of records: a summary, a chart and the latest wins."""

import datetime
from collections.abc import Sequence

from PySide6.QtWidgets import QListWidget, QWidget

from insanity_gui.game.records import Result, streak
from insanity_gui.storage.bundled import levels
from insanity_gui.ui.kit.layouts import column, row
from insanity_gui.ui.kit.widgets import Label
from insanity_gui.ui.screens.library.progress_chart import ProgressChart
from insanity_gui.wording.records import result_line, summary
from insanity_gui.wording.words import title_of

_MOST_LISTED = 200


class RecordsPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.summary = Label("", 1.15, bold=True, wrap=True)
        self.chart = ProgressChart()
        self.wins = QListWidget()
        self.wins.setUniformItemSizes(True)
        self.wins.setAccessibleName("Latest wins")
        body = row(self.chart, self.wins, spacing=16)
        body.setStretch(0, 3)
        body.setStretch(1, 2)
        self.setLayout(column(self.summary, body, spacing=12))

    def show_results(self, results: Sequence[Result]) -> None:
        won = {result.challenge for result in results if not result.revealed}
        level_ids = {level.id for level in levels().challenges}
        days = streak(results, datetime.datetime.now())
        self.summary.setText(summary(results, len(won & level_ids), len(level_ids), days))
        self.chart.show_results(results)
        self.wins.clear()
        self.wins.addItems(
            [
                f"{title_of(result.title)}\n{result.finished.date()}: {result_line(result)}"
                for result in results[::-1][:_MOST_LISTED]
            ]
        )
