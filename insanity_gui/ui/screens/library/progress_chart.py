"""Plots the time of each win against its date."""

import time
from collections.abc import Sequence

from pyqtgraph import DateAxisItem
from PySide6.QtCore import Qt

from insanity_gui.game.records import Medal, Result
from insanity_gui.ui.kit.access import describe, name_view
from insanity_gui.ui.kit.theme import theme_of
from insanity_gui.ui.views.plots import Plot
from insanity_gui.wording.play import clock

_MOST_SHOWN = 200
_SHORTEST_SPAN = 3600  # The span is in seconds.


class ProgressChart(Plot):
    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        # Nothing here answers a click, and pyqtgraph never frees points that have had one.
        self.setInteractive(False)
        name_view(self, "The time of each win")
        plot = self.getPlotItem()
        plot.setAxisItems({"bottom": DateAxisItem()})
        plot.showGrid(y=True, alpha=0.15)
        self._legend = plot.addLegend(offset=(-10, 4), colCount=3)

    def show_results(self, results: Sequence[Result]) -> None:
        plot = self.getPlotItem()
        theme = theme_of(self)
        wins = [result for result in results if result.medal][-_MOST_SHOWN:]
        plot.clear()
        describe(self, ", ".join(clock(result.seconds) for result in wins) or "No wins yet")
        self._legend.setLabelTextColor(theme.text)
        for name, label in (("left", "minutes"), ("bottom", "")):
            axis = plot.getAxis(name)
            axis.setPen(theme.line)
            axis.setTextPen(theme.muted)
            axis.setLabel(label)
            axis.enableAutoSIPrefix(False)
        for medal, symbol, ink in (
            (Medal.GOLD, "star", theme.hint),
            (Medal.SILVER, "o", theme.muted),
            (Medal.BRONZE, "t1", theme.focus),
        ):
            xs = [result.finished.timestamp() for result in wins if result.medal == medal]
            ys = [result.seconds / 60 for result in wins if result.medal == medal]
            style = {"symbol": symbol, "symbolSize": 13, "symbolBrush": ink, "symbolPen": None}
            plot.plot(xs, ys, name=medal.name.lower(), pen=None, **style)
        dates = [result.finished.timestamp() for result in wins] or [time.time()]
        plot.setXRange(min(dates[0], dates[-1] - _SHORTEST_SPAN), dates[-1], padding=0.06)
        plot.setYRange(0, max([1, *(result.seconds / 60 for result in wins)]) * 1.2)
