"""Hints that teach. Each request goes one page further: where to look, why, and what to do."""

from functools import partial

from insanity_gui.design.diagnosis import Diagnosis
from insanity_gui.game.hints import Advice, advise
from insanity_gui.reasoning.grade import MOST_REASONED
from insanity_gui.reasoning.logic import logic_of
from insanity_gui.ui.kit.card import Choice, Message
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.screens.play.hints import JOB, Hints
from insanity_gui.ui.screens.play.session import Session
from insanity_gui.wording import hints as wording
from insanity_gui.wording.design import reason
from insanity_gui.wording.hints import Page

_SECONDS = 5.0


def teach(session: Session, hints: Hints, jobs: Jobs) -> None:
    """Start from the player's own marks and locks. The last page applies the step."""

    def found(advice: Advice | Diagnosis | None) -> None:
        puzzle = session.game.puzzle
        if isinstance(advice, Advice):
            session.tally.count_hint(session.game.notes, advice.moves)
            session.select(advice.step.pieces[0])
            _Lesson(session, hints, advice).show(0)
        elif advice:
            message = Message("This set cannot be stacked", reason(puzzle, advice), "bad")
            hints.say(message, lit=advice.faces)
        elif len(puzzle) > MOST_REASONED:
            hints.ask("This set is too large to reason through, so here is the way to a win.")
        elif len(session.game.notes.locked) == len(puzzle):
            hints.ask()
        else:
            hints.ask("No short argument helps here, so here is the way to the nearest win.")

    work = partial(advise, session.game)
    jobs.start(JOB, work, found, seconds=_SECONDS, undecided=partial(found, None))
    hints.say(Message("Thinking…", "", "", [Choice("Stop", hints.dismiss)], quiet=True))


class _Lesson:
    def __init__(self, session: Session, hints: Hints, advice: Advice) -> None:
        self._session, self._hints, self._advice = session, hints, advice
        logic, step = logic_of(session.game.puzzle), advice.step
        self._why = list(wording.why(logic, step))
        last = Page(wording.what_to_do(logic, step, advice.notes), self._why[-1].lit)
        self._pages = [Page(wording.where_to_look(logic, step)), *self._why, last]

    def show(self, index: int) -> None:
        page, last = self._pages[index], index == len(self._pages) - 1
        title = wording.TITLES[self._advice.step.technique]
        if len(self._why) > 1:
            title += f" ({index} of {len(self._why)})"
        onwards = partial(self.show, index + 1)
        if last:
            title, first = (
                "What to do",
                Choice("Do it", self._apply),
            )
        elif index == 0:
            title, first = "Where to look", Choice("Tell me more", onwards)
        else:
            first = Choice("Go on", onwards)
        choices = [first, *[Choice("Back", partial(self.show, index - 1))] * (index > 0)]
        choices.append(Choice("Just a turn", self._hints.ask))
        self._hints.say(
            Message(title, page.text, "accent", choices),
            lit=page.lit,
            supposing=page.supposing,
            breaks=page.breaks,
            onwards=(lambda: None) if last else onwards,
            thinking=index > 0,
        )

    def _apply(self) -> None:
        session, hints = self._session, self._hints
        session.make(*self._advice.moves)
        if not session.game.check.won:
            choices = [Choice("Next hint", hints.teach), Choice("Close", hints.dismiss)]
            hints.say(
                Message("Done", "Carry on by yourself, or ask for the next step.", "", choices)
            )
