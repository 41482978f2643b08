"""What the Codebreaker's card says: how the search stands, suggestions, and nudges."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from insanity_gui.codebreaker.guessing import Clue, Suggestion, contradicted, fitting, minimax
from insanity_gui.codebreaker.scoring import Cube
from insanity_gui.language import tr, tr_context
from insanity_gui.solver.budget import Budget
from insanity_gui.ui.kit.card import Choice, Message
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.screens.codebreaker.session import RunSession
from insanity_gui.wording import codebreaker as wording

COUNTING, SUGGESTING = "fitting cubes", "suggestion"


class RunMessages(QObject):
    changed = Signal()
    nudged = Signal()

    def __init__(self, session: RunSession, jobs: Jobs, compose: Callable[[], object]) -> None:
        super().__init__(session)
        self._session, self._jobs, self._compose = session, jobs, compose
        self._clues: list[Clue] | None = None
        self._about: object = None  # The remark was made about this state of the run.
        self._fitting: int | None = None
        self._nudge = 0  # This nudge is on show, or 0 for none.
        self._remark: Message | None = None
        self._answering = [Choice(tr("Check it"), self._check), Choice(tr("A nudge"), self.nudge)]
        session.changed.connect(self._follow)
        self._follow()

    @property
    def message(self) -> Message:
        session, run, now = self._session, self._session.run, self._session.run.now
        if self._remark:
            return self._remark
        again = Choice(tr("New run") if run.cells else tr("New cube"), session.begin_again)
        if run.read:
            offer = tr("You can hide one of your own, and send it as a code.")
            text = f"{run.written.strip()}\n{offer}"
            return Message(
                tr("You read it!"), text, "good", [again, Choice(tr("Hide one"), self._compose)]
            )
        if run.cells and run.following is None:
            task = tr("Every cell is lit. Type the message on the board.")
            text = f"{wording.uncovered_text(run)}\n{task}"
            return Message(tr("What is the message?"), text, "accent", self._answering)
        if now.solved:
            if run.following is not None:
                again = Choice(tr("Next cube"), partial(session.turn_to, run.following))
            return Message(tr("Uncovered!"), wording.uncovered_text(run), "good", [again])
        choices = [Choice(tr("Try it"), session.guess)] if now.ready else []
        if not now.guesses:
            story = f"{wording.HIDDEN_MESSAGE()}\n" if run.cells and not run.solved else ""
            return Message(
                tr("How to play"), f"{story}{wording.HOW()}\n{wording.PEGS()}", "", choices
            )
        title = tr("Counting…") if self._fitting is None else wording.fitting_text(self._fitting)
        text = f"{wording.progress_text(now)}\n\n{wording.PEGS()}"
        return Message(title, text, "", choices, quiet=self._fitting is None)

    def suggest(self) -> None:
        clues = self._session.run.now.clues
        self._jobs.start(SUGGESTING, partial(_suggestion, clues), partial(self._suggested, clues))

    def nudge(self, number: int | None = None) -> None:
        """Show a nudge by number, or the next after the one on show, or the latest given."""
        session = self._session
        number = min(
            wording.NUDGES, number or (self._nudge + 1 if self._nudge else session.run.nudges or 1)
        )
        session.go(replace(session.run, nudges=max(number, session.run.nudges)))
        # Each button keeps its place, so that a second click does not undo the first.
        close = Choice(tr("Close"), self.dismiss)
        first = self._answering[0] if session.run.following is None else close
        second = (
            Choice(tr_context("nudge", "Another"), self.nudge)
            if number < wording.NUDGES
            else Choice(tr("Done"), self.dismiss)
        )
        back = (
            [Choice(tr_context("go back", "Back"), partial(self.nudge, number - 1))]
            if number > 1
            else []
        )
        title = tr("Nudge {number} of {count}", number=number, count=wording.NUDGES)
        self._say(
            Message(title, wording.nudge(session.run, number), "accent", [first, second, *back])
        )
        self._nudge = number
        self.nudged.emit()

    def dismiss(self) -> None:
        self._jobs.cancel(SUGGESTING)
        self._say(None)

    def _say(self, remark: Message | None) -> None:
        self._remark, self._nudge = remark, 0
        self.changed.emit()

    def _check(self) -> None:
        self._session.go(self._session.run.answered())
        if not self._session.run.read:
            text = wording.miss_text(self._session.run)
            self._say(Message(tr("Not yet"), text, "bad", self._answering))

    def _suggested(self, clues: list[Clue], suggestion: Suggestion) -> None:
        self._session.take_suggestion(suggestion.guess)
        text = wording.suggestion_text(
            suggestion, fits=contradicted(clues, suggestion.guess) is None
        )
        self._say(
            Message(tr("A suggestion"), text, "accent", [Choice(tr("Try it"), self._session.guess)])
        )

    def _follow(self) -> None:
        """Follow a change to the run. Any change but a typed letter takes down the remark."""
        run = self._session.run
        if self._about != (about := (run.levels, run.level, run.read)):
            self._about, self._remark, self._nudge = about, None, 0
            self._jobs.cancel(SUGGESTING)
        if self._clues != (clues := run.now.clues):
            self._clues, self._fitting = clues, None
            self._jobs.start(COUNTING, partial(fitting, clues), self._counted)
        self.changed.emit()

    def _counted(self, cubes: list[Cube]) -> None:
        self._fitting = len(cubes)
        self.changed.emit()


def _suggestion(clues: list[Clue], budget: Budget) -> Suggestion:
    return minimax(fitting(clues, budget), budget)
