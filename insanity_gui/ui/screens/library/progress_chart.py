"""The time of each win, in order."""

from collections.abc import Sequence

from PySide6.QtCore import Qt

from insanity_gui.game.records import Result
from insanity_gui.ui.kit.access import describe, name_view
from insanity_gui.ui.kit.theme import theme_of
from insanity_gui.ui.views.plots import Plot
from insanity_gui.wording.play import clock

_MOST_SHOWN = 100


class ProgressChart(Plot):
    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        name_view(self, "The time of each win")
        plot = self.getPlotItem()
        plot.showGrid(y=True, alpha=0.15)
        self._legend = plot.addLegend(offset=(-10, 4), colCount=2)

    def show_results(self, results: Sequence[Result]) -> None:
        plot = self.getPlotItem()
        theme = theme_of(self)
        earned = [result for result in results if not result.revealed]
        wins = list(enumerate(earned, 1))[-_MOST_SHOWN:]
        plot.clear()
        describe(self, ", ".join(clock(result.seconds) for _, result in wins) or "No wins yet")
        self._legend.setLabelTextColor(theme.text)
        for name, label in (("left", "minutes"), ("bottom", "wins, in order")):
            axis = plot.getAxis(name)
            axis.setPen(theme.line)
            axis.setTextPen(theme.muted)
            axis.setLabel(label)
            axis.enableAutoSIPrefix(False)
        plot.getAxis("bottom").setTicks([[(n, str(n)) for n, _ in wins[:: 1 + len(wins) // 15]]])
        for name, unaided, symbol, ink in (
            ("unaided", True, "o", theme.good),
            ("with hints", False, "t1", theme.focus),
        ):
            xs = [n for n, result in wins if result.unaided == unaided]
            ys = [result.seconds / 60 for _, result in wins if result.unaided == unaided]
            plot.plot(xs, ys, name=name, pen=None, symbol=symbol, symbolBrush=ink, symbolPen=None)
        first = len(earned) - len(wins) + 1
        plot.setXRange(first - 0.5, max(10, len(earned)) + 0.5)
        plot.setYRange(0, max([1, *(result.seconds / 60 for _, result in wins)]) * 1.2)
