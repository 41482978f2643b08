"""Asks what to print, and makes the file while the window stays alive."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QProgressBar,
    QWidget,
)

from insanity_gui.puzzle.errors import UserError
from insanity_gui.solver.budget import Budget, Progress
from insanity_gui.storage.answers import Spoiler
from insanity_gui.storage.user_data import UserData
from insanity_gui.ui.files.print_form import CLASS, CUTTING, PrintForm, Subject
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.widgets import Label
from insanity_gui.ui.sheets import print_jobs
from insanity_gui.wording.answers import progress_text
from insanity_gui.wording.play import SOLUTIONS_SEEN

JOB = "print"
_PERCENT_FOR_NEW_SETS = 70  # Making a class's sets fills this much of the bar.


class PrintDialog(QDialog):
    saved = Signal(str, str)  # Slots get the news and its tone.

    def __init__(
        self,
        parent: QWidget,
        jobs: Jobs,
        user_data: UserData,
        ask_where: Callable[[dict[str, str], str], Path | None],
        subject: Subject,
    ) -> None:
        """Build the dialog. `ask_where` is given the kind of file, its suffix and a name."""
        super().__init__(parent)
        self.setWindowTitle("Print to a file")
        self._jobs, self._ask_where, self._puzzle = jobs, ask_where, subject.puzzle
        self._goal = subject.goal
        self._settings, self._answers = user_data.settings, user_data.answers
        self._drawing: Iterator[float] | None = None
        self._files: print_jobs.Files = {}
        self._start = 0  # The bar had this value when drawing began.
        self.form = PrintForm(self, self._settings, subject)
        self.status, self.bar = Label(wrap=True), QProgressBar(textVisible=False)
        self.status.setMinimumHeight(self.fontMetrics().height() * 3)
        self.bar.setAccessibleName("Progress")
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.go = buttons.addButton("", QDialogButtonBox.ButtonRole.AcceptRole)
        for widget in (self.status, self.bar, buttons):
            self.form.addRow(widget)
        self._drawing_timer = QTimer(self, interval=0)
        self._drawing_timer.timeout.connect(self._draw_some)
        self.form.kind_changed.connect(self._follow_kind)
        buttons.accepted.connect(self._begin)
        buttons.rejected.connect(self.reject)
        self.finished.connect(lambda: self._stop(""))
        self.setMinimumWidth(self.fontMetrics().height() * 28)
        self._follow_kind()

    @property
    def _file_type(self) -> str:
        return "SVG" if self.form.kind == CUTTING else "PDF"

    def _follow_kind(self) -> None:
        self.go.setText(f"Save as {self._file_type}…")
        self._stop(self.form.about)
        self.adjustSize()

    def _begin(self) -> None:
        form, file_type = self.form, self._file_type
        if not self._answers.may_reveal(Spoiler.SOLUTION, form.solves, self._goal, asked_for=True):
            return
        if not (path := self._ask_where({f".{file_type.lower()}": file_type}, form.file_name)):
            return
        self.go.setEnabled(False)
        self.bar.show()
        self.status.setText("Working…")
        self._settings.set("printed", form.kind)
        self._settings.set("paper", form.paper.currentData())
        self._jobs.start(
            JOB,
            partial(_files_or_error, form.job(path)),
            self._prepared,
            undecided=partial(self._stop, "⚠ Not saved. The search ended undecided."),
            progress=self._progress,
        )

    def _progress(self, progress: Progress) -> None:
        self.status.setText(progress_text(progress))
        if progress.stage == "worksheets" and self.form.kind == CLASS:
            sheets = self.form.sheets.value()
            self.bar.setValue(round(_PERCENT_FOR_NEW_SETS * progress.found / sheets))

    def _prepared(self, files: print_jobs.Files | UserError) -> None:
        if isinstance(files, UserError):
            self._stop(f"⚠ Not saved. {files}")
            if isinstance(files, print_jobs.NoTower):
                self._answers.tell(Spoiler.SOLUTION, [self._puzzle])
        else:
            self._files, self._start = files, self.bar.value()
            self._drawing = print_jobs.printing(files, self.form.paper.currentData())
            self.status.setText("Drawing the pages…")
            self._drawing_timer.start()

    def _draw_some(self) -> None:
        """Draw a little between frames, since Qt's fonts and paths belong to this thread."""
        try:
            if self._drawing:
                self.bar.setValue(round(self._start + (100 - self._start) * next(self._drawing)))
        except StopIteration:
            self.accept()
            solved = [puzzle for printout in self._files.values() for puzzle in printout.solves]
            self._answers.tell(Spoiler.SOLUTION, solved)
            news = [f"Saved {path}" for path in self._files]
            self.saved.emit("\n".join([*news, SOLUTIONS_SEEN] if solved else news), "good")
        except UserError as error:
            self._stop(f"⚠ Not saved. {error}")

    def _stop(self, status: str) -> None:
        self._jobs.cancel(JOB)
        self._drawing_timer.stop()
        self._drawing = None  # Dropping the generator closes the unfinished PDF.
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
