"""Plots the candidates' ratings against their near misses."""

from collections.abc import Sequence
from typing import Any

from pyqtgraph import ScatterPlotItem
from PySide6.QtCore import Qt, Signal

from insanity_gui.game.tray import KeptSet
from insanity_gui.reasoning.grades import Rating
from insanity_gui.ui.kit.access import describe, name_view
from insanity_gui.ui.kit.theme import theme_of
from insanity_gui.ui.views.plots import Plot

_HALF_WAY_WORK = 40  # This much work lifts a point half way to the next rung.


class TrayPlot(Plot):
    chosen = Signal(int)  # Slots get a place in the tray.

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The table serves the keyboard.
        name_view(self, "Rating against near misses")
        self.getPlotItem().showGrid(x=True, y=True, alpha=0.15)
        self.points = ScatterPlotItem()
        self.addItem(self.points)
        self.points.sigClicked.connect(self._choose)

    def show_tray(self, tray: Sequence[KeptSet], chosen: int | None) -> None:
        theme, plot = theme_of(self), self.getPlotItem()
        for name, label in (("left", "rating"), ("bottom", "near misses")):
            axis = plot.getAxis(name)
            axis.setPen(theme.line)
            axis.setTextPen(theme.muted)
            axis.setLabel(label)
            axis.enableAutoSIPrefix(False)
        plot.getAxis("left").setTickSpacing(2, 1)
        spots = [
            {
                "pos": (kept.near_misses, _height(kept.rating)),
                "data": place,
                "symbol": "star" if place == chosen else "o",
                "size": 20 if place == chosen else 11,
                "brush": theme.hint if place == chosen else theme.focus,
                "pen": theme.panel,
            }
            for place, kept in enumerate(tray)
            if kept.rating and kept.near_misses is not None
        ]
        # A click ties the points to their array in a cycle, which numpy never frees.
        self.points.data["item"] = None
        self.points.setData(spots)
        plot.setXRange(0, max([10, *(kept.near_misses or 0 for kept in tray)]), padding=0.08)
        plot.setYRange(0.5, 9.8, padding=0)
        describe(self, f"{len(spots)} candidates. The table has their figures.")

    def _choose(self, _: object, spots: Any, *event: object) -> None:
        self.chosen.emit(spots[0].data())


def _height(rating: Rating) -> float:
    """Return a rating's rung, lifted towards the next one by its work."""
    return rating.rung + rating.work / (rating.work + _HALF_WAY_WORK)
