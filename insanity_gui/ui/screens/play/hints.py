"""The hint on show, and the plain kind: the next turn towards the nearest win."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from insanity_gui.game.route_to_win import Route, route_to_win
from insanity_gui.game.state import Game, Move
from insanity_gui.puzzle.notes import Locked
from insanity_gui.solver.budget import Progress
from insanity_gui.ui.kit.card import Choice, Message
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.screens.play.session import Session
from insanity_gui.wording import play as wording
from insanity_gui.wording.answers import progress_text
from insanity_gui.wording.words import capital, piece_name

JOB = "hint"
SECONDS = 30.0


class Hints(QObject):
    changed = Signal()
    needs_marks = Signal()

    def __init__(self, session: Session, jobs: Jobs) -> None:
        super().__init__(session)
        self._session, self._jobs = session, jobs
        self._plan: Route | None = None
        self.plain = False  # the player has not met the reasoning yet
        self.say(None)
        session.moved.connect(self._follow)
        session.blocked.connect(self._blocked)

    def ask(self, preface: str = "") -> None:
        """Just the next turn."""
        self._with_plan(partial(self._suggest, preface))

    def teach(self) -> None:
        """A hint with its reasons, or its next page."""
        from insanity_gui.ui.screens.play.hint_pages import teach  # kept out of the window's start

        self._session.stop_playback()
        if self._onwards:
            self._onwards()
        elif self.plain and not self._session.game.notes.written:
            self.ask()
        elif not self._session.game.check.won:
            teach(self._session, self, self._jobs)

    def show_solution(self) -> None:
        self._with_plan(lambda route: self._session.play_back(route.moves))

    def dismiss(self) -> None:
        self._jobs.cancel(JOB)
        self.say(None)

    def say(
        self,
        message: Message | None,
        *,
        move: Move | None = None,
        lit: frozenset[tuple[int, int]] = frozenset(),
        supposing: tuple[int, ...] | None = None,
        breaks: bool = False,
        onwards: Callable[[], None] | None = None,
        thinking: bool = False,
    ) -> None:
        """Show a message, with the move that it suggests and whatever it points at."""
        self.message, self.move, self.lit, self.supposing = message, move, lit, supposing
        self.breaks, self._onwards = breaks, onwards
        if thinking:
            self.needs_marks.emit()
        self.changed.emit()

    def _blocked(self, piece: int) -> None:
        name = capital(piece_name(self._session.game.puzzle, piece))
        unlock = Choice("Unlock", partial(self._session.make, Locked(piece, on=False)))
        self.say(
            Message(f"{name} is locked", "It will not turn until it is unlocked.", "", [unlock])
        )

    def _follow(self, before: Game, after: Game) -> None:
        """Keep the plan for as long as the player does, so that its count comes true."""
        same_set = before.puzzle is after.puzzle
        self._plan = self._plan.following(before, after) if self._plan and same_set else None
        self.dismiss()
        if self._plan and self._plan.moves:
            choices = [Choice("Next turn", self.ask)]
            text = "That was the right move. Carry on by yourself, or ask for the next one."
            self.say(Message(wording.distance(self._plan), text, "", choices))

    def _with_plan(self, use: Callable[[Route], None], patience: int = 1) -> None:
        if self._session.game.check.won:
            return
        self._jobs.cancel(JOB)
        if self._plan:
            use(self._plan)
            return
        self._jobs.start(
            JOB,
            partial(route_to_win, self._session.game),
            partial(self._found, use),
            seconds=SECONDS * patience,
            undecided=partial(self._undecided, use, patience),
            progress=self._searching,
        )
        self._searching(Progress("searching", 0, 0))

    def _searching(self, progress: Progress) -> None:
        text = f"{progress_text(progress)}\nYou can play on: any move stops the search."
        self.say(
            Message(
                "Looking for the nearest win", text, "", [Choice("Stop", self.dismiss)], quiet=True
            )
        )

    def _found(self, use: Callable[[Route], None], route: Route | None) -> None:
        self._plan = route
        if route:
            use(route)
        else:
            text = "However its pieces are turned, some side repeats a colour."
            self.say(Message("This set cannot be stacked", text, "bad"))

    def _undecided(self, use: Callable[[Route], None], patience: int) -> None:
        text = "The search stopped before it found a win, and has not ruled one out."
        longer = Choice("Search longer", partial(self._with_plan, use, patience * 10))
        self.say(Message("Undecided", text, "", [longer]))

    def _suggest(self, preface: str, route: Route) -> None:
        session, move = self._session, route.moves[0]
        session.tally.count_hint(session.game.position.orientations, move)
        choices = [
            Choice("Do it", partial(session.make, move)),
            Choice("Show solution", self.show_solution),
        ]
        text = f"{preface} {wording.move_text(session.game.puzzle, move)}".strip()
        text += "" if route.shortest else " There may be a nearer win."
        self.say(Message(wording.distance(route), text, "accent", choices), move=move)
        session.select(move.piece)
