"""The generator's controls."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QFormLayout, QLineEdit, QSpinBox

from insanity_gui.design.aims import Aim
from insanity_gui.design.draft import Draft
from insanity_gui.design.generator import generate, new_seed
from insanity_gui.puzzle.sets import BLANK, MAX_PIECES, PuzzleSet
from insanity_gui.reasoning.grades import MOST_REASONED
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.layouts import STRETCH, row
from insanity_gui.ui.kit.widgets import Button, Label, Panel
from insanity_gui.ui.screens.design.session import DraftSession
from insanity_gui.ui.views.grade_box import GradeBox
from insanity_gui.wording.answers import progress_text

JOB = "generate"
SECONDS = 60.0
_IDLE = "Makes a set with one solution. Locked pieces stay."


class GeneratorPanel(Panel):
    def __init__(self, session: DraftSession, jobs: Jobs) -> None:
        super().__init__("Generator")
        self._session = session
        self._jobs = jobs
        self.pieces = QSpinBox(minimum=1, maximum=MAX_PIECES)
        self.grade = GradeBox()
        self.pieces.valueChanged.connect(self._offer_grades)
        self.seed = QLineEdit(placeholderText="random")
        self.seed.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,15}"), self))
        self.generate = Button("Generate", compact=True)
        self.fill = Button("Fill blanks", compact=True)
        self.stop = Button("Stop", compact=True)
        self.status = Label("", 0.92, muted=True, wrap=True)
        self.form = QFormLayout()
        self.form.addRow("Pieces", self.pieces)
        self.form.addRow("Grade", self.grade)
        self.form.addRow("Seed", self.seed)
        self.body.addLayout(self.form)
        self.body.addLayout(row(self.generate, self.fill, self.stop, STRETCH, spacing=4))
        self.body.addWidget(self.status)
        self.generate.clicked.connect(self.new_set)
        self.fill.clicked.connect(self.fill_blanks)
        self.stop.clicked.connect(lambda: self._finish("Stopped."))
        session.edited.connect(self._follow_edit)
        self._follow_edit()

    def new_set(self) -> None:
        draft = self._session.draft.resized(self.pieces.value())
        self._start(draft.cleared(set(range(len(draft.puzzle))) - draft.locked))

    def fill_blanks(self) -> None:
        self._start(self._session.draft)

    def _follow_edit(self) -> None:
        """An edit ends a search, whose result would overwrite it."""
        self.pieces.setValue(len(self._session.puzzle))
        self.fill.setEnabled(self._session.puzzle.count_of(BLANK) > 0)
        self._offer_grades()
        self._finish(_IDLE)

    def _offer_grades(self) -> None:
        self.grade.offer_for(self._session.puzzle.shape, self.pieces.value())

    def _start(self, draft: Draft) -> None:
        seed = int(self.seed.text() or new_seed())
        wanted = self.grade.currentData() if len(draft.puzzle) <= MOST_REASONED else None
        self._jobs.start(
            JOB,
            lambda budget: generate(draft.puzzle, seed, budget, Aim(wanted)),
            partial(self._found, draft, seed),
            seconds=SECONDS,
            undecided=partial(self._finish, "Nothing was found in time. Try fewer pieces."),
            progress=lambda progress: self.status.setText(progress_text(progress)),
        )
        self._show("Searching…", running=True)

    def _found(self, draft: Draft, seed: int, puzzle: PuzzleSet | None) -> None:
        if puzzle is None:
            self._finish("Nothing was found. Try fewer locks, more blanks or any grade.")
        else:
            self._session.edit(replace(draft, puzzle=puzzle))
            self._finish(f"Made from seed {seed}. Undo brings back the draft.")

    def _finish(self, text: str) -> None:
        self._jobs.cancel(JOB)
        self._show(text, running=False)

    def _show(self, text: str, *, running: bool) -> None:
        self.status.setText(text)
        self.generate.setVisible(not running)
        self.fill.setVisible(not running)
        self.stop.setVisible(running)
