"""Asks what to print, shows its pages, and makes the files while the window stays alive."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from insanity_gui.language import tr
from insanity_gui.puzzle.errors import NoTower, UserError
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.solver.budget import Budget
from insanity_gui.storage.answers import Spoiler
from insanity_gui.storage.user_data import UserData
from insanity_gui.ui.files.page_preview import PagePreview
from insanity_gui.ui.files.print_form import FILE_TYPES, PrintForm, Subject
from insanity_gui.ui.kit.dialog import Dialog
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.layouts import row
from insanity_gui.ui.kit.widgets import Label, fit_on_screen
from insanity_gui.ui.sheets import print_jobs
from insanity_gui.ui.sheets.sharpness import softness_warning
from insanity_gui.wording.answers import progress_text
from insanity_gui.wording.play import SOLUTIONS_SEEN
from insanity_gui.wording.words import sentences

JOB, SAVING_JOB = "print", "saving a printout"
_PAUSE_IN_TYPING_MS = 150
Result = TypeVar("Result")


class PrintDialog(Dialog):
    saved = Signal(str, str)  # Slots get the news and its tone.

    def __init__(
        self,
        parent: QWidget,
        jobs: Jobs,
        user_data: UserData,
        ask_where: Callable[[Mapping[str, str], str], Path | None],
        subject: Subject,
    ) -> None:
        """Build the dialog. `ask_where` is given the kinds of file by suffix, and a name."""
        super().__init__(parent, tr("Print to a file"))
        self._jobs, self._ask_where, self._goal = jobs, ask_where, subject.goal
        self._settings, self._answers = user_data.settings, user_data.answers
        self._outputs: print_jobs.Outputs | None = None  # They are of the present options.
        self._path: Path | None = None  # The outputs are to be saved here once they are ready.
        self._is_writing = False
        self._previewed: print_jobs.Kind | None = None
        self.form = PrintForm(self._settings, subject)
        self.preview = PagePreview(self, jobs, self._reveal)
        self.status, self.bar = Label(wrap=True), QProgressBar(textVisible=False)
        self.bar.setAccessibleName(tr("Progress"))
        self.go = self.add_main_button(tr("Save…"))
        beside = row(self.form, self.preview, spacing=14)
        beside.setStretch(1, 1)
        self.body.addLayout(beside, 1)
        self.body.addWidget(self.status)
        self.body.addWidget(self.bar)
        self._typing = QTimer(self, singleShot=True, interval=_PAUSE_IN_TYPING_MS)
        self._typing.timeout.connect(self._prepare)
        self.form.changed.connect(self._follow_change)
        self.preview.failed.connect(self._fail)
        self.finished.connect(self._stop)
        fit_on_screen(self, 1120, 740)
        self._follow_change()

    def accept(self) -> None:
        """Ask where to save, and close once the files are written."""
        form, order = self.form, self.form.order
        has_answers = order.kind != print_jobs.Kind.BOX or order.with_leaflet
        spoiler = Spoiler.SOLUTION if has_answers else Spoiler.VERDICT
        if not self._answers.may_reveal(spoiler, form.searched, self._goal, asked_for=True):
            return
        if path := self._ask_where({order.suffix: FILE_TYPES[order.suffix]}, form.file_name):
            form.remember(self._settings)
            self._set_path(path)
            if self._outputs:
                self._draw_files(self._outputs, path)
            elif not self._jobs.running(JOB):
                self._prepare()

    def reject(self) -> None:
        if not self._is_writing:  # The user must hear how the writing ends.
            super().reject()

    def _set_path(self, path: Path | None) -> None:
        self._path = path
        self.form.setEnabled(path is None)
        self.go.setEnabled(path is None)
        self.bar.setValue(0)
        self.bar.setVisible(path is not None)

    def _stop(self) -> None:
        self._typing.stop()
        self.preview.stop()
        for job in (JOB, SAVING_JOB):
            self._jobs.cancel(job)

    def _follow_change(self) -> None:
        self._stop()
        self._outputs = None
        self._set_path(None)
        self._say(softness_warning(self.form.order))
        if self.form.kind != self._previewed:  # Other changes leave the page until it is redrawn.
            self._previewed = self.form.kind
            self.preview.say(tr("Preparing the pages…"))
        self._typing.start()

    def _say(self, text: str) -> None:
        self.status.setText(text)
        self.status.setVisible(bool(text))

    def _prepare(self) -> None:
        """Prepare the pages, unless even their number would tell whether a set can be stacked."""
        self._typing.stop()
        if self._path is None and not self._shows_verdicts():
            self.preview.say(tr("These pages would spoil a puzzle."), self._reveal_verdicts)
            return
        self._jobs.start(
            JOB,
            partial(_result_or_error, print_jobs.job_for(self.form.order)),
            self._prepared,
            undecided=partial(self._fail, UserError(tr("The search ended undecided."))),
            progress=lambda progress: self.preview.say(progress_text(progress)),
        )

    def _shows_verdicts(self) -> bool:
        """Return whether the preview may be shown unasked, which must never cost a medal."""
        answers, searched = self._answers, self.form.searched
        if any(answers.is_unwon_secret(each, self._goal) for each in searched):
            return False
        return all(answers.shows_verdict(each, self._goal) for each in searched)

    def _reveal_verdicts(self) -> None:
        if self._answers.may_reveal(Spoiler.VERDICT, self.form.searched, self._goal):
            self._answers.tell(Spoiler.VERDICT, self.form.searched)
            self._prepare()

    def _reveal(self, puzzles: Sequence[PuzzleSet]) -> bool:
        if allowed := self._answers.may_reveal(Spoiler.SOLUTION, puzzles, self._goal):
            self._answers.tell(Spoiler.SOLUTION, puzzles)
        return allowed

    def _prepared(self, outputs: print_jobs.Outputs | UserError) -> None:
        if isinstance(outputs, UserError):
            self._fail(outputs)
            return
        if self._path:  # The user has agreed to see it, whether or not the files get written.
            self._answers.tell(Spoiler.VERDICT, self.form.searched)
        self._outputs = outputs
        self.preview.show_outputs(outputs, self.form.paper.currentData())
        if self._path:
            self._draw_files(outputs, self._path)

    def _fail(self, error: UserError) -> None:
        """Say why these options cannot be printed."""
        if isinstance(error, NoTower):
            self._answers.tell(Spoiler.VERDICT, self.form.searched)
        self._jobs.cancel(SAVING_JOB)
        self._outputs = None
        self._set_path(None)
        self.go.setEnabled(False)
        self.preview.say(f"⚠ {error}")

    def _draw_files(self, outputs: print_jobs.Outputs, path: Path) -> None:
        """Draw between frames, since Qt's fonts and paths belong to this thread. Then write."""
        done: dict[str, bytes] = {}

        def steps() -> Iterator[None]:
            try:
                for share in print_jobs.drawing(outputs, self.form.paper.currentData(), done):
                    self.bar.setValue(round(100 * share))
                    yield
            except UserError as error:
                self._fail(error)

        def write() -> None:
            self._is_writing, written = True, partial(self._written, outputs)
            work = partial(_result_or_error, lambda _: print_jobs.save(outputs, done, path))
            self._jobs.start(SAVING_JOB, work, written, undecided=partial(written, UserError("")))

        self._jobs.in_steps(SAVING_JOB, steps(), write)

    def _written(self, outputs: print_jobs.Outputs, paths: list[Path] | UserError) -> None:
        self._is_writing = False
        if isinstance(paths, UserError):
            self._set_path(None)
            self._say("⚠ " + sentences(tr("Not saved."), str(paths)))
            return
        solved = [puzzle for output in outputs.files.values() for puzzle in output.solves]
        self._answers.tell(Spoiler.VERDICT, self.form.searched)
        self._answers.tell(Spoiler.SOLUTION, solved)
        news = [tr("Saved {path}", path=path) for path in paths]
        self.saved.emit("\n".join([*news, SOLUTIONS_SEEN()] if solved else news), "good")
        super().accept()


def _result_or_error(work: Callable[[Budget], Result], budget: Budget) -> Result | UserError:
    try:
        return work(budget)
    except UserError as error:
        return error
