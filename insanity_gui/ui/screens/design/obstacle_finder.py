"""Looks for an impossible set's smallest obstacle, and shows its bounds as they close."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from insanity_gui.language import tr, tr_plural
from insanity_gui.puzzle.sets import PuzzleSet, clean_title
from insanity_gui.solver.obstacles import Obstacle, obstacles
from insanity_gui.ui.kit.access import announce
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.layouts import STRETCH, column, row
from insanity_gui.ui.kit.widgets import Button, Label
from insanity_gui.wording.answers import bounds_text
from insanity_gui.wording.words import piece_names, sentences, title_of

JOB = "obstacle"
_MOST_NAMED = 20


class ObstacleFinder(QWidget):
    changed = Signal()

    def __init__(self, jobs: Jobs) -> None:
        super().__init__()
        self._jobs = jobs
        self._puzzle: PuzzleSet | None = None
        self.best: Obstacle | None = None
        self.bounds = Label(wrap=True)
        self.search, self.open = Button(compact=True), Button(tr("Open as a set"), compact=True)
        self.search.clicked.connect(self._toggle)
        self.setLayout(column(self.bounds, row(self.search, self.open, STRETCH, spacing=4)))

    def offer_for(self, puzzle: PuzzleSet | None) -> None:
        """Offer the finder for an impossible set, or put it away for None."""
        self._jobs.cancel(JOB)
        self._puzzle, self.best = puzzle, None
        self.setVisible(puzzle is not None)
        self._show()

    def as_set(self, whole: PuzzleSet) -> PuzzleSet:
        """Return the best obstacle as a set, whose credit says where its pieces came from."""
        assert self.best
        pieces = whole.only(self.best.pieces)
        return replace(
            pieces.with_only(sorted(pieces.face_counts)),
            title=clean_title(tr("Obstacle in {title}", title=title_of(whole.title))),
            # Translators: This credit says which pieces an obstacle took: "Its cubes 1 and 3".
            credit=clean_title(
                tr_plural(
                    "Its {pieces}",
                    "Its {pieces}",
                    len(pieces),
                    pieces=piece_names(whole, self.best.pieces),
                )
            ),
        )

    def _toggle(self) -> None:
        if self._jobs.running(JOB):
            self._jobs.cancel(JOB)
            self._ended()
        elif self._puzzle:
            self._jobs.stream(JOB, partial(obstacles, self._puzzle), self._found, self._ended)
            self._show()

    def _found(self, found: Obstacle) -> None:
        """Keep the best bounds so far, since a restarted search begins with worse ones."""
        best = min(found, self.best or found, key=lambda each: len(each.pieces))
        lower_bound = max(found.lower_bound, (self.best or found).lower_bound)
        self.best = best._replace(lower_bound=lower_bound)
        self._show()
        self.changed.emit()

    def _ended(self) -> None:
        self._show()
        announce(self, self.bounds.text())

    def _show(self) -> None:
        best, running = self.best, self._jobs.running(JOB)
        if best and self._puzzle:
            text = bounds_text(self._puzzle, best.lower_bound, len(best.pieces))
            if len(best.pieces) <= _MOST_NAMED:
                named = tr_plural(
                    "{Pieces} cannot be stacked.",
                    "{Pieces} cannot be stacked.",
                    len(best.pieces),
                    pieces=piece_names(self._puzzle, best.pieces),
                )
                text = sentences(text, named)
            self.bounds.setText(text)
        self.bounds.setVisible(best is not None)
        self.open.setVisible(best is not None)
        idle = tr("Search again") if best else tr("Find the smallest obstacle")
        self.search.setText(tr("Stop") if running else idle)
        if best and best.minimum and self.search.hasFocus():
            self.open.setFocus()
        self.search.setVisible(not (best and best.minimum))
