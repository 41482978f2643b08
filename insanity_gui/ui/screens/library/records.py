"""The page of records: a summary, and the wins of one kind as a chart and a list."""

import datetime
from collections import defaultdict
from collections.abc import Sequence

from PySide6.QtWidgets import QComboBox, QListWidget, QWidget

from insanity_gui.game.records import Result, streak
from insanity_gui.storage.bundled import levels
from insanity_gui.ui.kit.layouts import column, row
from insanity_gui.ui.kit.widgets import Label
from insanity_gui.ui.screens.library.progress_chart import ProgressChart
from insanity_gui.wording.records import kind_text, result_line, summary, trend
from insanity_gui.wording.words import counted, title_of

_MOST_LISTED = 200


class RecordsPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.summary = Label("", 1.15, bold=True, wrap=True)
        self.chart = ProgressChart()
        self.wins = QListWidget()
        self.wins.setUniformItemSizes(True)
        self.wins.setAccessibleName("Latest wins")
        self.kinds, self._trend = QComboBox(), Label(muted=True, wrap=True)
        self.kinds.setAccessibleName("Kind of puzzle")
        self.kinds.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.kinds.activated.connect(self._show_kind)
        self._by_kind: dict[str, list[Result]] = {}
        choice = row(self.kinds, self._trend, spacing=12)
        choice.setStretch(1, 1)
        body = row(self.chart, self.wins, spacing=16)
        body.setStretch(0, 3)
        body.setStretch(1, 2)
        self.setLayout(column(self.summary, choice, body, spacing=12))

    def show_results(self, results: Sequence[Result]) -> None:
        won = {result.challenge for result in results if not result.revealed}
        places = [won.intersection([level.id, *level.replaces]) for level in levels().challenges]
        days = streak(results, datetime.datetime.now())
        self.summary.setText(summary(results, sum(map(bool, places)), len(places), days))
        self._by_kind = defaultdict(list)
        for result in results[::-1]:  # The kind that was last won comes first.
            self._by_kind[kind_text(result.kind) if result.kind else "Not yet graded"].append(
                result
            )
        chosen = self.kinds.currentData() if self.isVisible() else None
        self.kinds.clear()
        for kind, wins in self._by_kind.items():
            self.kinds.addItem(f"{kind} ({counted(len(wins), 'win')})", kind)
        self.kinds.setCurrentIndex(max(0, self.kinds.findData(chosen)))
        self.kinds.setVisible(bool(results))
        self._show_kind()

    def _show_kind(self) -> None:
        results = self._by_kind.get(self.kinds.currentData(), [])[::-1]
        self._trend.setText(trend(results))
        self.chart.show_results(results)
        self.wins.clear()
        self.wins.addItems(
            [
                f"{title_of(result.title)}\n{result.finished.date()}: {result_line(result)}"
                for result in results[::-1][:_MOST_LISTED]
            ]
        )
