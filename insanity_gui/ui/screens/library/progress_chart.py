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
        plot, theme = self.getPlotItem(), theme_of(self)
        wins = list(enumerate((result for result in results if not result.revealed), 1))[
            -_MOST_SHOWN:
        ]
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
            own = [(n, result.seconds / 60) for n, result in wins if result.unaided == unaided]
            across, up = [n for n, _ in own], [minutes for _, minutes in own]
            plot.plot(
                across, up, name=name, pen=None, symbol=symbol, symbolBrush=ink, symbolPen=None
            )
        plot.setXRange(wins[0][0] - 0.5 if wins else 0.5, max(10, wins[-1][0] if wins else 0) + 0.5)
        plot.setYRange(0, max([1, *(result.seconds / 60 for _, result in wins)]) * 1.2)
