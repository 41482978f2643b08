"""A bar for each puzzle of a pack, divided by how far the class got."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QBrush, QColor
from PySide6.QtWidgets import QFrame

from insanity_gui.language import tr

# isort: split
# It comes after PySide6, so that pyqtgraph uses that.
from pyqtgraph import BarGraphItem, PlotWidget

from insanity_gui.game.student_results import Status, StudentResults, stopping_puzzle
from insanity_gui.ui.kit.access import describe, name_view
from insanity_gui.ui.kit.theme import Theme
from insanity_gui.wording.class_results import STATUS_NAMES, puzzle_summary
from insanity_gui.wording.words import labelled

_ROOM_FOR_THE_KEY = 0.24  # This share of the width is kept free on the right.


class ClassChart(PlotWidget):  # type: ignore[misc]
    def __init__(self, students: Sequence[StudentResults], theme: Theme) -> None:
        super().__init__(background=None, enableMenu=False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setStyleSheet("ClassChart { background: transparent }")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The table has all that it shows.
        puzzles = list(zip(*(student.works for student in students), strict=True))
        plot, numbers = self.getPlotItem(), range(1, len(puzzles) + 1)
        plot.hideButtons()
        plot.setMouseEnabled(x=False, y=False)
        plot.addLegend(offset=(-1, 1), labelTextColor=theme.text, verSpacing=-5)
        counts = [Counter(work.status for work in works) for works in puzzles]
        bottoms = [0] * len(puzzles)
        for status, brush in _brushes(theme).items():
            if any(heights := [count[status] for count in counts]):
                looks = {"brush": brush, "pen": theme.muted, "name": STATUS_NAMES[status]()}
                plot.addItem(
                    BarGraphItem(x=numbers, y0=bottoms, height=heights, width=0.6, **looks)
                )
                bottoms = [sum(pair) for pair in zip(bottoms, heights, strict=True)]
        stopping = stopping_puzzle(students)
        ticks = [(n, f"▲ {n}" if n - 1 == stopping else str(n)) for n in numbers]
        plot.getAxis("bottom").setTicks([ticks[:: 1 + len(ticks) // 30]])
        plot.getAxis("left").setTicks([[(0, "0"), (len(students), str(len(students)))]])
        for name in ("left", "bottom"):
            plot.getAxis(name).setPen(theme.line)
            plot.getAxis(name).setTextPen(theme.text)
        plot.setXRange(0.5, 0.5 + len(puzzles) / (1 - _ROOM_FOR_THE_KEY), padding=0)
        plot.setYRange(0, len(students), padding=0.08)
        name_view(self, tr("How far the class got with each puzzle"))
        describe(self, ". ".join(labelled(n, puzzle_summary(w)) for n, w in enumerate(puzzles, 1)))


def _brushes(theme: Theme) -> dict[Status, QBrush]:
    """Give each status a pattern as well as a colour, from the bottom of a bar up."""
    style = Qt.BrushStyle
    return {
        Status.WON: QBrush(QColor(theme.good)),
        Status.SHOWN: QBrush(QColor(theme.hint), style.DiagCrossPattern),
        Status.STARTED: QBrush(QColor(theme.bad), style.BDiagPattern),
        Status.NOT_WON: QBrush(QColor(theme.bad), style.Dense6Pattern),
        Status.NOT_OPENED: QBrush(),
    }
