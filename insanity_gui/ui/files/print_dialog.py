"""Asks what to print, and makes the PDF while the window stays alive."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QTimer, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QProgressBar,
    QSpinBox,
    QWidget,
)

from insanity_gui.design.generator import new_seed
from insanity_gui.puzzle.errors import UserError
from insanity_gui.puzzle.sets import PuzzleSet, Tower
from insanity_gui.puzzle.shapes import CUBE, Shape
from insanity_gui.solver.budget import Budget, Progress
from insanity_gui.storage.settings import Settings
from insanity_gui.teaching.worksheets import FEWEST_CUBES, MOST_CUBES, MOST_SHEETS, WorksheetOptions
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.widgets import Label
from insanity_gui.ui.sheets import print_jobs
from insanity_gui.ui.sheets.cutouts import SMALLEST, largest_size, usual_size
from insanity_gui.ui.sheets.sheet import PAPERS, body_of
from insanity_gui.ui.views.grade_box import GradeBox
from insanity_gui.wording.answers import progress_text
from insanity_gui.wording.words import title_of

JOB = "print"
NETS, CARDS, CLASS = range(3)
_STORED = ("nets", "cards", "worksheets")  # in the settings, where a label could never be reworded
_LETTER_COUNTRIES = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)
_KINDS = {
    "Cut-out nets": "{} with glue tabs. Print it at 100%.",
    "How to hold each piece": "A card for each piece of {}, which gives away a solution.",
    "Worksheets for a class": "One set for each student. The answer key is a second file.",
}


class PrintDialog(QDialog):
    saved = Signal(str, object)  # news of it, and the sets whose solutions were printed

    def __init__(
        self,
        parent: QWidget,
        jobs: Jobs,
        settings: Settings,
        ask_where: Callable[[str], Path | None],
        puzzle: PuzzleSet,
        tower: Tower | None = None,
    ) -> None:
        """With a tower, it starts on that solution's cards."""
        super().__init__(parent)
        self.setWindowTitle("Print to PDF")
        self._jobs, self._ask_where, self._puzzle, self._tower = jobs, ask_where, puzzle, tower
        self._settings = settings
        self._drawing: Iterator[float] | None = None
        self._files: print_jobs.Files = {}
        self._start = 0  # of the bar, when drawing began
        self.kind, self.paper, self.grade = QComboBox(), QComboBox(), GradeBox()
        for label, stored in zip(_KINDS, _STORED, strict=True):
            self.kind.addItem(label, stored)
        last = max(NETS, self.kind.findData(settings.get("printed", "")))
        self.kind.setCurrentIndex(CARDS if tower else last)
        self.paper.addItems([name.capitalize() for name in PAPERS])
        self.paper.setCurrentText("Letter" if QLocale().territory() in _LETTER_COUNTRIES else "A4")
        self.paper.setCurrentText(settings.get("paper", ""))
        self.grade.setCurrentIndex(1)
        self.height_mm = QSpinBox(minimum=SMALLEST, suffix=" mm")
        self.sheets = QSpinBox(minimum=1, maximum=MOST_SHEETS, value=30)
        self.cubes = QSpinBox(minimum=FEWEST_CUBES, maximum=MOST_CUBES, value=4)
        self.cubes.valueChanged.connect(partial(self.grade.offer_for, CUBE))
        self.impossible, self.seed = QSpinBox(maximum=MOST_SHEETS), QSpinBox(maximum=999_999)
        self.seed.setValue(new_seed())
        self.with_cutouts = QCheckBox("Add cubes to cut &out")
        self.status, self.bar = Label(wrap=True), QProgressBar(textVisible=False)
        self.status.setMinimumHeight(self.fontMetrics().height() * 3)
        self.bar.setAccessibleName("Progress")
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.go = buttons.addButton("Save as PDF…", QDialogButtonBox.ButtonRole.AcceptRole)
        self._form = form = QFormLayout(self)
        self._for_a_class: dict[str, QWidget] = {
            "&Students": self.sheets,
            "&Cubes": self.cubes,
            "&Grade": self.grade,
            "&Impossible sets": self.impossible,
            "S&eed": self.seed,
            "": self.with_cutouts,
        }
        fields = {"&What": self.kind, "&Paper": self.paper, **self._for_a_class}
        for label, field in (fields | {"&Height of a piece": self.height_mm}).items():
            form.addRow(label, field)
        for widget in (self.status, self.bar, buttons):
            form.addRow(widget)
        self._drawing_timer = QTimer(self, interval=0)
        self._drawing_timer.timeout.connect(self._draw_some)
        self.kind.currentIndexChanged.connect(self._show_fields)
        self.paper.currentIndexChanged.connect(self._limit_height)
        self.with_cutouts.toggled.connect(self._show_fields)
        buttons.accepted.connect(self._begin)
        buttons.rejected.connect(self.reject)
        self.finished.connect(lambda: self._stop(""))
        self.setMinimumWidth(self.fontMetrics().height() * 28)
        self._show_fields()

    def _show_fields(self) -> None:
        kind = self.kind.currentIndex()
        for field in self._for_a_class.values():
            self._form.setRowVisible(field, kind == CLASS)
        sized = kind == NETS or (kind == CLASS and self.with_cutouts.isChecked())
        self._form.setRowVisible(self.height_mm, sized)
        self._limit_height()
        self.height_mm.setValue(usual_size(self._shape()))
        name = f'"{title_of(self._puzzle.title)}"'
        self._stop(_KINDS[self.kind.currentText()].format(name))
        self.adjustSize()

    def _shape(self) -> Shape:
        return CUBE if self.kind.currentIndex() == CLASS else self._puzzle.shape

    def _limit_height(self) -> None:
        body = body_of(self.paper.currentText().lower())
        self.height_mm.setMaximum(largest_size(self._shape(), body))

    def _begin(self) -> None:
        kind, size, title = self.kind.currentIndex(), self.height_mm.value(), self._puzzle.title
        names = {
            NETS: f"{title} nets",
            CARDS: f"{title} cards",
            CLASS: f"Worksheets {self.seed.value()}",
        }
        if not (path := self._ask_where(names[kind].strip())):
            return
        if kind == CLASS:
            wanted = self.cubes.value(), self.grade.currentData(), self.seed.value()
            options = WorksheetOptions(self.sheets.value(), *wanted, self.impossible.value())
            prepare = partial(
                print_jobs.class_to, path, options, size if self.with_cutouts.isChecked() else None
            )
        elif kind == CARDS:
            prepare = partial(print_jobs.cards_to, path, self._puzzle, self._tower)
        else:
            prepare = partial(print_jobs.nets_to, path, self._puzzle, size)
        self.go.setEnabled(False)
        self.bar.show()
        self.status.setText("Working…")
        self._settings.set("printed", self.kind.currentData())
        self._settings.set("paper", self.paper.currentText())
        self._jobs.start(
            JOB, partial(_files_or_error, prepare), self._prepared, progress=self._progress
        )

    def _progress(self, progress: Progress) -> None:
        self.status.setText(progress_text(progress))
        if progress.stage == "worksheets":
            self.bar.setValue(round(70 * progress.found / self.sheets.value()))

    def _prepared(self, files: print_jobs.Files | UserError) -> None:
        if isinstance(files, UserError):
            self._stop(f"⚠ Not saved. {files}")
        else:
            self._files, self._start = files, self.bar.value()
            self._drawing = print_jobs.printing(files, self.paper.currentText().lower())
            self.status.setText("Drawing the pages…")
            self._drawing_timer.start()

    def _draw_some(self) -> None:
        """Qt's fonts and cached paths belong to the window's thread, so pages go between frames."""
        try:
            if self._drawing:
                self.bar.setValue(round(self._start + (100 - self._start) * next(self._drawing)))
        except StopIteration:
            self.accept()
            solved = [puzzle for printout in self._files.values() for puzzle in printout.solves]
            self.saved.emit("\n".join(f"Saved {path}" for path in self._files), solved)
        except UserError as error:
            self._stop(f"⚠ Not saved. {error}")

    def _stop(self, status: str) -> None:
        self._jobs.cancel(JOB)
        self._drawing_timer.stop()
        self._drawing = None  # which closes the unfinished PDF
        self.go.setEnabled(True)
        self.bar.setValue(0)
        self.bar.hide()
        self.status.setText(status)


def _files_or_error(
    prepare: Callable[[Budget], print_jobs.Files], budget: Budget
) -> print_jobs.Files | UserError:
    try:
        return prepare(budget)
    except UserError as error:
        return error
