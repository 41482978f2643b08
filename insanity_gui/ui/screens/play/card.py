"""Composes everything that the play screen's card says.

The words of an argument and of the board are imported when first used, to spare the start.
"""

import datetime
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from insanity_gui.game.arguments import Slide, slides_of
from insanity_gui.game.attempt import Attempt
from insanity_gui.game.challenge import Challenge, Ending, ModeId, Origin
from insanity_gui.game.hints import Hint, ImpossiblePage, TurnPage
from insanity_gui.game.records import comparable, streak
from insanity_gui.game.state import Turned
from insanity_gui.reasoning.grades import MOST_REASONED
from insanity_gui.storage.bundled import levels
from insanity_gui.storage.records import Records
from insanity_gui.ui.kit.card import Choice, Message
from insanity_gui.ui.screens.play.board_actions import BoardActions, mode_for
from insanity_gui.ui.screens.play.hint_requests import HintRequests, Remark
from insanity_gui.ui.screens.play.mode import Mode
from insanity_gui.ui.screens.play.next_puzzle import NextPuzzle
from insanity_gui.ui.screens.play.relay import AttemptRelay
from insanity_gui.ui.screens.play.view_options import ViewOptions
from insanity_gui.wording import play as wording
from insanity_gui.wording import wins
from insanity_gui.wording.answers import progress_text
from insanity_gui.wording.ratings import harder_than_text
from insanity_gui.wording.records import daily_result_to_share
from insanity_gui.wording.words import capital, counted, piece_name

if TYPE_CHECKING:
    from insanity_gui.game.board import Board
    from insanity_gui.game.marking import Conclusion
    from insanity_gui.wording.pages import Terms


@dataclass(frozen=True)
class PlayCard:
    relay: AttemptRelay
    options: ViewOptions
    hints: HintRequests
    records: Records
    board_actions: BoardActions
    next_puzzle: NextPuzzle
    play: Callable[[Challenge], object]
    go_to_library: Callable[[], object]
    copy: Callable[[str], object]
    show_slides: Callable[[Sequence[Slide]], object]

    def message(self, mode: Mode) -> Message | None:
        attempt = self.relay.attempt
        if attempt.playing_back:
            return Message("Showing the solution", wording.PLAYING_BACK, "accent")
        if attempt.slide is not None:
            return self._slide(attempt.slide)
        if attempt.won:
            return self._victory()
        if self.hints.remark:
            return self._remark(self.hints.remark)
        if attempt.hint:
            return self._hint(attempt.hint)
        if mode.marker and (conclusion := mode.conclusion):
            return self._broken_count(mode.marker.board, conclusion)
        if mode.marker and attempt.is_checked and not mode.marker.board.is_finished:
            return Message("Checked", wording.NO_COUNT_BROKEN)
        return (mode.marker and self._board(mode.marker.board)) or self._guidance(mode)

    @property
    def _mode(self) -> ModeId:
        return mode_for(self.relay.attempt.challenge, self.options.mode)

    @property
    def _terms(self) -> "Terms":
        from insanity_gui.wording.pages import EDGES, PAIRS

        return EDGES if self._mode == ModeId.GRAPH else PAIRS

    def milestones(self) -> list[Ending]:
        """Return what the win has completed."""
        attempt = self.relay.attempt
        if attempt.challenge.origin != Origin.LEVEL or attempt.effort.revealed:
            return []
        return levels().endings_after(attempt.challenge, self.records.medals_of)

    def _guidance(self, mode: Mode) -> Message | None:
        attempt = self.relay.attempt
        puzzle, challenge = attempt.game.puzzle, attempt.challenge
        if attempt.impossible and not self.relay.hides_verdict:
            return Message("This set cannot be stacked", wording.TRY_IT_ANYWAY)
        if challenge.text and challenge.origin == Origin.LEVEL:  # A level has its own lesson.
            return None
        if mode.marker:
            return Message(
                "How to play", wording.board_tips(puzzle, challenge.goal, self._mode), quiet=True
            )
        tips = f"{wording.tips(puzzle, challenge.goal)}\n\n{puzzle.credit}".strip()
        return Message("How to play", tips, quiet=True)

    def _victory(self) -> Message:
        attempt, records, timed = self.relay.attempt, self.records, self.options.clock
        challenge, result = attempt.challenge, attempt.result
        lines = [
            wins.achievement(result, by_hand=not attempt.effort.used_board, timed=timed),
            self._review_text(),
            wins.techniques(attempt.analysis.rungs),
            harder_than_text(attempt.analysis.harder_than),
        ]
        recorded, is_level = records.results_of(challenge.id), challenge.origin == Origin.LEVEL
        if len(recorded) > (1 if is_level else 0):
            # Levels differ too much for one to be another's record.
            earlier = comparable(recorded[-1], recorded if is_level else records.results())
            lines.append(wins.personal_best(recorded[-1], earlier, timed=timed))
        first = Choice("Play again", partial(self.relay.send, Attempt.shuffle))
        if following := challenge.next_in_pack:
            first = Choice(
                "Next level" if is_level else "Next puzzle", partial(self.play, following)
            )
        elif recorded and recorded[0].daily:
            days = streak(records.results(), datetime.datetime.now())
            lines.append(f"Streak: {counted(days, 'day')}.")
            to_share = daily_result_to_share(recorded[0], days)
            first = Choice("Copy the result", partial(self.copy, to_share))
        elif self.next_puzzle.is_on_offer:
            first = Choice("Another like this", self.next_puzzle.take)
        why, guesses = [], attempt.review.slides if attempt.review else ()
        if steps := guesses or slides_of(attempt.analysis.argument):
            why = [Choice("My guesses" if guesses else "Why?", partial(self.show_slides, steps))]
        choices = [first, *why, Choice("Library", self.go_to_library)]
        title = challenge.goal.win_title(attempt.game, shown=result.revealed)
        text = " ".join(filter(None, lines))
        if endings := self.milestones():
            title, text = endings[0].title, "\n\n".join([*(each.text for each in endings), text])
        return Message(title, text, "good", choices, medal=result.medal, sealed=self._is_proved)

    @property
    def _is_proved(self) -> bool:
        """Say whether the win on show is proved, and is in the records as such."""
        attempt = self.relay.attempt
        recorded = self.records.results_of(attempt.challenge.id)
        is_sound = attempt.review is not None and not attempt.review.guesses
        return is_sound and bool(recorded and recorded[-1].proved)

    def _review_text(self) -> str:
        if (review := self.relay.attempt.review) is None:
            return ""
        from insanity_gui.wording.review import summary

        return f"{wins.PROVED if self._is_proved else ''} {summary(review)}".strip()

    def _remark(self, remark: Remark) -> Message:
        hints, attempt = self.hints, self.relay.attempt
        match remark:
            case Remark.SEARCHING:
                text = f"{progress_text(hints.progress)}\n{wording.PLAY_ON}"
                choices = [Choice("Stop", hints.dismiss)]
                return Message("Looking for the nearest win", text, "", choices, quiet=True)
            case Remark.UNDECIDED:
                choices = [Choice("Search longer", hints.go_on)]
                return Message("Undecided", wording.UNDECIDED, "", choices)
            case Remark.NO_HINT:
                return Message("Undecided", wording.NO_HINT)
            case Remark.ASK_TO_SHOW:  # "Show it" is second, away from where "Do it" is.
                choices = [
                    Choice("Keep playing", hints.dismiss),
                    Choice("Show it", hints.go_on, True),
                ]
                return Message("Show the solution?", wording.ASK_TO_SHOW, "accent", choices)
            case Remark.RIGHT_MOVE if attempt.route:
                choices = [Choice("Do it", None), Choice("Next turn", hints.next_turn)]
                return Message(wording.distance(attempt.route), wording.RIGHT_MOVE, "", choices)
            case Remark.LOCKED:
                name = capital(piece_name(attempt.game.puzzle, hints.locked_piece))
                choices = [Choice("Unlock", hints.go_on)]
                return Message(f"{name} is locked", wording.LOCKED, "", choices)
        return Message("Thinking…", "", quiet=True)

    def _hint(self, hint: Hint) -> Message:
        """Compose a hint's page. Unusable buttons are disabled, so that none changes place."""
        from insanity_gui.ui.views.board.pages import hint_message
        from insanity_gui.wording.design import reason

        attempt, apply = self.relay.attempt, partial(self.relay.send, Attempt.apply_hint)
        page = hint.pages[attempt.page_number]
        if isinstance(page, ImpossiblePage):
            text = reason(attempt.game.puzzle, page.diagnosis)
            return Message("This set cannot be stacked", text, "bad")
        if isinstance(page, TurnPage):
            choices = [Choice("Do it", apply), Choice("Next turn", None)]
            return Message(wording.distance(page.route), self._turn_text(page), "accent", choices)
        return hint_message(
            hint.pages,
            attempt.page_number,
            attempt.game.notes,
            turn=self.hints.turn_page,
            apply=apply,
            close=self.hints.dismiss,
            terms=self._terms,
        )

    def _turn_text(self, page: TurnPage) -> str:
        puzzle, sentences = self.relay.attempt.game.puzzle, []
        if page.in_place_of_reasoning and len(puzzle) > MOST_REASONED:
            sentences.append(wording.TOO_LARGE)
        elif page.in_place_of_reasoning and isinstance(page.move, Turned):
            sentences.append(wording.NO_ARGUMENT)
        sentences.append(wording.move_text(puzzle, page.move))
        if not page.route.shortest:
            sentences.append(wording.MAYBE_NEARER)
        return " ".join(sentences)

    def _slide(self, number: int) -> Message:
        """Show one page of the argument or the review, which can be gone through after a win."""
        from insanity_gui.ui.views.board.pages import page_message

        def go_to(other: int) -> None:
            self.relay.send(Attempt.show_slide, other)

        slides = self.relay.attempt.slides
        game, page, counter, _ = slides[number]
        assert not isinstance(page, TurnPage | ImpossiblePage)
        choices = [
            Choice("Back", partial(go_to, number - 1) if number else None),
            Choice(
                "Next" if number + 1 < len(slides) else "Done", partial(go_to, number + 1), True
            ),
            Choice("Close", partial(self.relay.send, Attempt.dismiss_help)),
        ]
        return replace(page_message(page, game.notes, choices, self._terms), counter=counter)

    def _broken_count(self, board: "Board", conclusion: "Conclusion") -> Message:
        from insanity_gui.wording import conclusions

        tone, choices = "bad", []
        if conclusion.moves:
            act = partial(self.relay.send, Attempt.make, *conclusion.moves)
            tone, choices = "accent", [Choice(conclusions.button(conclusion), act)]
        if conclusion.supposed:
            tone = "trial"
            choices.append(Choice("Take back", self.board_actions.take_back.trigger))
        lines = conclusions.lines(board.puzzle, conclusion)
        return Message.with_tiles(conclusions.title(conclusion), board.puzzle, lines, tone, choices)

    def _board(self, board: "Board") -> Message | None:
        """Describe a finished board or a supposition, judging by the counts alone."""
        from insanity_gui.wording import board as words
        from insanity_gui.wording.marks import mark_clause
        from insanity_gui.wording.sentences import Line, say

        puzzle, notes, finish = board.puzzle, board.notes, self.board_actions.turn_round
        if board.is_finished and puzzle.shape.has_pairs:
            choices = [Choice("Do it for me", finish.trigger)] if finish.isEnabled() else []
            how = words.TURN_EDGES_ROUND if self._mode == ModeId.GRAPH else words.TURN_THEM_ROUND
            return Message("Every pair has its role", how, "", choices)
        if not notes.depth:
            return None
        title = "Supposing" if notes.depth == 1 else f"Supposing, {notes.depth} deep"
        if notes.supposed is None:
            return Message(title, words.START_SUPPOSING, "trial")
        clause = mark_clause(puzzle, notes.supposed)
        tip = self.relay.attempt.challenge.goal.supposing_tip
        line = Line(say("Suppose {clause}. {tip}", clause=clause, tip=tip))
        return Message.with_tiles(title, puzzle, [line], "trial")
