"""Turns a player's own message into a run, and into a code to send."""

import random
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit, QWidget

from insanity_gui.codebreaker.cipher import CELLS, Cipher, Unpaired, encipher_filled, on_the_board
from insanity_gui.formats.run_code import write_run_code
from insanity_gui.language import tr
from insanity_gui.puzzle.errors import MessageError
from insanity_gui.ui.kit.dialog import Dialog
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.widgets import Label
from insanity_gui.wording.codebreaker import hidden_text, unpaired_text
from insanity_gui.wording.words import sentences

JOB = "enciphering"


class MessageDialog(Dialog):
    chosen = Signal(object)  # The signal gives a cipher to play.

    def __init__(self, parent: QWidget, jobs: Jobs) -> None:
        super().__init__(
            parent, tr("Hide a message"), tr("Type up to {most} letters and spaces.", most=CELLS)
        )
        self._jobs = jobs
        self.cipher: Cipher | None = None
        self.text = QLineEdit()
        self.code = QLineEdit(readOnly=True)
        self.text.setAccessibleName(tr("Your message"))
        self.code.setAccessibleName(tr("Its code"))
        self.status = Label(wrap=True)
        self.status.setMinimumHeight(self.fontMetrics().height() * 3)
        copy, play = (
            self.add_button(tr("Copy the code"), primary=True),
            self.add_button(tr("Play it")),
        )
        self._buttons = copy, play
        copy.setDefault(True)
        for widget in (self.text, self.status, self.code):
            self.body.addWidget(widget)
        self.text.textChanged.connect(self._encipher)
        copy.clicked.connect(self._copy)
        play.clicked.connect(self._play)
        self.finished.connect(lambda: jobs.cancel(JOB))
        self.setMinimumWidth(self.fontMetrics().height() * 36)
        self._show(None, tr("It will be hidden in eleven cubes."))

    def _encipher(self, text: str) -> None:
        self._jobs.cancel(JOB)
        try:
            work = partial(encipher_filled, on_the_board(text), random.Random())
        except MessageError as error:
            self._show(None, str(error))
        else:
            self._show(None, self.status.text())
            self._jobs.start(JOB, work, self._found)

    def _found(self, found: Cipher | Unpaired) -> None:
        if isinstance(found, Unpaired):
            self._show(None, sentences(tr("This cannot be hidden yet."), unpaired_text(found)))
        else:
            filled = found.message != on_the_board(self.text.text())
            self._show(found, hidden_text(found.message, filled=filled))

    def _show(self, cipher: Cipher | None, status: str) -> None:
        self.cipher = cipher
        self.status.setText(status)
        self.code.setText(write_run_code(cipher) if cipher else "")
        for widget in (self.code, *self._buttons):
            widget.setVisible(cipher is not None)

    def _copy(self) -> None:
        if self.cipher is None:  # Enter reaches the button while it is hidden.
            return
        QGuiApplication.clipboard().setText(self.code.text())
        self.status.setText(tr("The code is copied."))

    def _play(self) -> None:
        self.accept()
        self.chosen.emit(self.cipher)
