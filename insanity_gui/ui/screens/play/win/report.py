"""Works out all that the page of a win says and offers."""

import datetime
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from insanity_gui.game.arguments import Slide, slides_of
from insanity_gui.game.attempt import Attempt
from insanity_gui.game.challenge import Challenge, Ending, Occasion, Origin
from insanity_gui.game.progress import Standing, standings, to_continue, week_of
from insanity_gui.game.records import Result, comparable, streak
from insanity_gui.language import tr
from insanity_gui.reasoning.proof import Ground
from insanity_gui.storage.bundled import levels
from insanity_gui.storage.records import Records
from insanity_gui.ui.kit import dates
from insanity_gui.ui.kit.card import Choice, Message
from insanity_gui.ui.screens.play.next_puzzle import NextPuzzle
from insanity_gui.ui.screens.play.relay import AttemptRelay
from insanity_gui.ui.screens.play.view_options import ViewOptions
from insanity_gui.ui.views.week import Week
from insanity_gui.wording import wins
from insanity_gui.wording.home import name_of, place_of
from insanity_gui.wording.ratings import NAMED_RUNGS, harder_than_text, technique_name
from insanity_gui.wording.review import first_guess, summary
from insanity_gui.wording.sentences import Line, as_sentence

if TYPE_CHECKING:
    from insanity_gui.game.review import Review


@dataclass(frozen=True)
class WinReport:
    caption: str
    title: str
    text: str
    occasion: Occasion
    result: Result
    medal: wins.Figure
    time: wins.Figure | None
    proof: wins.Figure | None  # For a win by hand, this is its turns.
    is_proved: bool
    grounds: Sequence[Ground]  # There is one for each mark.
    review: Message
    choices: Sequence[Choice]
    week: Week  # Only a daily puzzle has one.
    levels: Sequence[Standing]  # These are on the map that a chapter's end fills in.

    @property
    def message(self) -> Message:
        """Return the whole page in the order in which it is read out."""
        figures = (figure.spoken for figure in (self.medal, self.time, self.proof) if figure)
        text = " ".join(filter(None, (self.text, *figures, self.review.text)))
        return Message(self.title, text, "good", self.choices, medal=self.result.medal)


@dataclass(frozen=True)
class WinReporter:
    relay: AttemptRelay
    options: ViewOptions
    records: Records
    next_puzzle: NextPuzzle
    play: Callable[[Challenge], object]
    go_home: Callable[[], object]
    copy: Callable[[str], object]
    show_slides: Callable[[Sequence[Slide]], object]
    practise: Callable[[int], object]

    def report(self) -> WinReport:
        attempt, records = self.relay.attempt, self.records
        challenge, result, review = attempt.challenge, attempt.result, attempt.review
        recorded, endings = records.results_of(challenge.id), self._endings()
        grounds = [mark.ground for mark in review.marks] if review else []
        is_proved = bool(review and not review.guesses and recorded and recorded[-1].proved)
        caption = place_of(challenge) or name_of(challenge)
        title = challenge.goal.win_title(attempt.game, shown=result.revealed)
        # Most sets are easy, so an easy one can be harder than most, which reads as a mistake.
        is_easy = max(attempt.analysis.rungs, default=1) == 1
        rarity = "" if is_easy else harder_than_text(attempt.analysis.harder_than)
        lines = [challenge.goal.win_remark(attempt.game), rarity]
        week, way_on, now = {}, self._way_on(endings), datetime.datetime.now()
        if recorded and (day := recorded[0].daily):
            days, week = streak(records.results(), now), week_of(day, records.results())
            caption = wins.daily_caption(dates.long_day(day))
            if len(recorded) == 1 and not result.revealed:
                title = wins.daily_title(recorded[0], days, now) or title
            share = partial(
                self.copy,
                wins.daily_to_share(recorded[0], days, grounds if len(recorded) == 1 else ()),
            )
            way_on = Choice(tr("Copy result"), share)
        home = Choice(tr("Home"), self.go_home)
        again = Choice(tr("Play again"), partial(self.relay.send, Attempt.play_again))
        choices = [way_on, home, again] if way_on else [again, home]
        if endings:
            title, lines = endings[0].title, [*lines, *(each.text for each in endings)]
        is_level = challenge.origin == Origin.LEVEL
        time = wins.time_figure(result, self._earlier(recorded), is_level=is_level)
        return WinReport(
            caption,
            title,
            " ".join(filter(None, lines)),
            endings[0].occasion if endings else Occasion.WIN,
            result,
            wins.medal_figure(result, by_hand=not attempt.effort.used_board),
            time if self.options.clock else None,
            self._third_figure(grounds, is_proved=is_proved),
            is_proved,
            grounds,
            self._review(review),
            choices,
            week,
            self._map(endings),
        )

    def _endings(self) -> list[Ending]:
        attempt = self.relay.attempt
        if attempt.challenge.origin != Origin.LEVEL or attempt.effort.revealed:
            return []
        if [each.challenge for each in self.records.results()[-1:]] != [attempt.challenge.id]:
            return []  # An earlier win has been opened again.
        return levels().endings_after(attempt.challenge, self.records.medals_of)

    def _map(self, endings: Sequence[Ending]) -> list[Standing]:
        occasions, chapter = (
            {each.occasion for each in endings},
            self.relay.attempt.challenge.chapter,
        )
        if not occasions & {Occasion.CHAPTER, Occasion.FINALE}:
            return []
        found = standings(levels(), self.records.results_for)
        return [
            each for each in found if Occasion.FINALE in occasions or each.level.chapter == chapter
        ]

    def _earlier(self, recorded: Sequence[Result]) -> list[Result]:
        """List the wins to compare with. Levels differ too much for one to be another's record."""
        is_level = self.relay.attempt.challenge.origin == Origin.LEVEL
        if not (recorded and recorded[-1].kind):
            return []
        return comparable(recorded[-1], recorded if is_level else self.records.results())

    def _third_figure(self, grounds: Sequence[Ground], *, is_proved: bool) -> wins.Figure | None:
        attempt = self.relay.attempt
        if attempt.can_be_reviewed:
            return wins.proof_figure(
                attempt.result, grounds if attempt.review else None, is_proved=is_proved
            )
        return None if attempt.effort.used_board else wins.turns_figure(attempt.result)

    def _way_on(self, endings: Sequence[Ending]) -> Choice | None:
        """Offer the next puzzle, if there is one."""
        challenge = self.relay.attempt.challenge
        following = challenge.next_in_pack
        # A chapter can be completed by a level that was skipped, whose successor is already won.
        if Occasion.CHAPTER in (each.occasion for each in endings):
            following = to_continue(challenge, True, standings(levels(), self.records.results_for))
        if following:
            text = tr("Next: {title}", title=name_of(following))
            return Choice(text, partial(self.play, following), short_text=tr("Next"))
        if self.next_puzzle.is_on_offer:
            return Choice(tr("Another like this"), self.next_puzzle.take)
        return None

    def _review(self, review: "Review | None") -> Message:
        attempt, choices = self.relay.attempt, []
        puzzle, needed = attempt.game.puzzle, wins.techniques(attempt.analysis.rungs)
        lines = [
            Line(as_sentence(text)) for text in (summary(review) if review else "", needed) if text
        ]
        if review and review.guesses:
            lines = [first_guess(puzzle, review)]
            if review.slides:
                choices.append(
                    Choice(tr("Show me the reason"), partial(self.show_slides, review.slides))
                )
            if (rung := review.guesses[0].rung) in NAMED_RUNGS and puzzle.shape.has_pairs:
                text = tr("Practise {technique}", technique=technique_name(rung))
                choices.append(Choice(text, partial(self.practise, rung)))
        elif argument := attempt.analysis.argument:
            choices.append(
                Choice(tr("Show me the argument"), partial(self.show_slides, slides_of(argument)))
            )
        title = tr("How you did it") if review else tr("How to reason it out")
        return Message.with_tiles(title, puzzle, lines, "", choices)
