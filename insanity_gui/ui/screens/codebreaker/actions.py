"""Everything that the keys, menus and buttons of the Codebreaker can do."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from insanity_gui.codebreaker.scoring import COLOURS
from insanity_gui.formats.run_code import write_run_code
from insanity_gui.language import tr, tr_context
from insanity_gui.ui.kit.actions import Menu, Menus, new_action, one_of
from insanity_gui.ui.kit.keys import IS_MAC
from insanity_gui.ui.kit.screen import Screen, Section
from insanity_gui.ui.screens.codebreaker.messages import RunMessages
from insanity_gui.ui.screens.codebreaker.session import RunSession
from insanity_gui.wording.codebreaker import run_name
from insanity_gui.wording.words import standard_colour


def gestures() -> Sequence[Section]:
    return (
        (
            tr("Guessing"),
            (
                (tr("Click or drag on the net"), tr("Paint with the chosen colour")),
                (tr_context("key", "Left and Right"), tr("Choose a face")),
                (tr_context("key", "Enter"), tr("Guess, or go on to the next cube")),
                (tr("Click an earlier guess"), tr("Paint it again, to start from there")),
            ),
        ),
        (
            # Translators: A run is a series of eleven cubes that hide one message.
            tr("A run"),
            (
                (tr("Click a cube in the notebook"), tr("Go to it")),
                (tr("Click or Tab to the board"), tr("Type letters into its cells")),
            ),
        ),
    )


class RunActions(QObject):
    page_chosen = Signal()
    code_copied = Signal()

    def __init__(
        self,
        owner: Screen,
        session: RunSession,
        messages: RunMessages,
        compose: Callable[[], object],
    ) -> None:
        super().__init__(owner)
        new = partial(new_action, owner)
        self._session = session
        self.guess = new(tr_context("verb", "&Guess"), "Ctrl+Return", session.guess)
        self.suggest = new(tr("&Suggest a guess"), "H", messages.suggest)
        self.undo = new(tr("&Undo"), ("Ctrl+Z", "Backspace"), session.undo)
        self.redo = new(tr("&Redo"), ("Ctrl+Shift+Z", "Ctrl+Y"), session.redo)
        # Each key is the initial of the English name, in every language.
        self._paints = [
            new(
                tr("Paint {colour}", colour=standard_colour(name)),
                (name[0].upper(), str(n + 1)),
                partial(session.type_colour, n),
            )
            for n, name in enumerate(COLOURS)
        ]
        self.modes = one_of(
            owner,
            [
                new(tr("The &run"), "Alt+1", session.resume_run),
                new(tr("&Free play"), "Alt+2", session.resume_free_play),
            ],
        )
        self.pages = one_of(
            owner,
            [
                new(text, key, self.page_chosen.emit)
                for text, key in ((tr("Guesses"), "U"), (tr("Notebook"), "N"))
            ],
        )
        self._steps = [
            new(text, key, partial(self._step, step))
            for text, key, step in (
                (tr("&Previous cube"), "PgUp", -1),
                (tr("Ne&xt cube"), "PgDown", 1),
            )
        ]
        # Translators: A nudge is a small hint.
        self.nudge = new(tr("&A nudge"), "Ctrl+I", messages.nudge)
        self._again = new(tr("&New"), "Ctrl+G", session.begin_again)
        keys = ["Ctrl+Shift+M"] if IS_MAC else ["Ctrl+M", "Ctrl+Shift+M"]  # Macs take Ctrl+M.
        self._compose = new(tr("&Hide a message of your own…"), keys, compose)
        self._share = new(tr("&Copy this run's code"), "Ctrl+K", self._copy_code)
        self._other = new(
            tr("Resume another &window's game"), "", lambda: session.open(session.run, other=True)
        )
        self._earlier = Menu(tr("&Earlier runs"), owner)
        self._earlier.aboutToShow.connect(self._list_runs)
        new(tr("Close the remark"), "Esc", messages.dismiss)

    def menus(self) -> Menus:
        return {
            tr_context("menu", "&Guess"): [
                [self.guess, self.suggest],
                [self.undo, self.redo],
                self._paints,
            ],
            tr_context("codebreaker", "&Run"): [
                self.modes,
                [self._again, self._earlier.menuAction(), self._other],
                [*self._steps, *self.pages, self.nudge],
                [self._compose, self._share],
            ],
        }

    def refresh(self) -> None:
        run, now = self._session.run, self._session.run.now
        with_message, free_play = self.modes
        (with_message if run.cells else free_play).setChecked(True)
        self.guess.setEnabled(now.ready)
        self.undo.setEnabled(now.painting.can_undo and not now.solved)
        self.redo.setEnabled(now.painting.can_redo and not now.solved)
        for action in (self.suggest, *self._paints):
            action.setEnabled(not now.solved)
        for action in (*self._steps, *self.pages, self._share):
            action.setEnabled(bool(run.cells))
        self.nudge.setEnabled(bool(run.cells and run.solved))
        self._again.setText(tr("&New run") if run.cells else tr("&New cube"))
        self._other.setVisible(self._session.has_other)

    def _step(self, step: int) -> None:
        run = self._session.run
        self._session.turn_to((run.level + step) % len(run.levels))

    def _copy_code(self) -> None:
        if cipher := self._session.run.cipher:
            QGuiApplication.clipboard().setText(write_run_code(cipher))
            self.code_copied.emit()

    def _list_runs(self) -> None:
        self._earlier.clear()
        for run in self._session.runs():
            self._earlier.addAction(run_name(run), partial(self._session.open, run))
