"""Composes everything that the play screen's card says.

The words of an argument and of the board are imported when first used, to spare the start.
"""

from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from insanity_gui.game.attempt import Attempt
from insanity_gui.game.challenge import ModeId, Origin
from insanity_gui.game.hints import Hint, ImpossiblePage, TurnPage
from insanity_gui.game.state import Turned
from insanity_gui.language import tr, tr_context
from insanity_gui.reasoning.grades import MOST_REASONED
from insanity_gui.ui.kit.card import Choice, Message
from insanity_gui.ui.screens.play.board_actions import BoardActions, mode_for
from insanity_gui.ui.screens.play.hint_requests import HintRequests, Remark
from insanity_gui.ui.screens.play.mode import Mode
from insanity_gui.ui.screens.play.relay import AttemptRelay
from insanity_gui.ui.screens.play.view_options import ViewOptions
from insanity_gui.wording import play as wording
from insanity_gui.wording.answers import progress_text
from insanity_gui.wording.words import credit_of, piece_name

if TYPE_CHECKING:
    from insanity_gui.game.board import Board
    from insanity_gui.game.marking import Conclusion
    from insanity_gui.wording.roles import Terms


@dataclass(frozen=True)
class PlayCard:
    relay: AttemptRelay
    options: ViewOptions
    hints: HintRequests
    board_actions: BoardActions

    def message(self, mode: Mode) -> Message | None:
        attempt = self.relay.attempt
        if attempt.playing_back:
            return Message(tr("Showing the solution"), wording.PLAYING_BACK(), "accent")
        if attempt.slide is not None:
            return self._slide(attempt.slide)
        if self.hints.remark:
            return self._remark(self.hints.remark)
        if attempt.hint:
            return self._hint(attempt.hint)
        if mode.marker and (conclusion := mode.conclusion):
            return self._broken_count(mode.marker.board, conclusion)
        if mode.marker and attempt.is_checked and not mode.marker.board.is_finished:
            return Message(tr("Checked"), wording.NO_COUNT_BROKEN())
        return (mode.marker and self._board(mode.marker.board)) or self._guidance(mode)

    @property
    def _mode(self) -> ModeId:
        return mode_for(self.relay.attempt.challenge, self.options.mode)

    @property
    def _terms(self) -> "Terms":
        from insanity_gui.wording.roles import EDGES, PAIRS

        return EDGES if self._mode == ModeId.GRAPH else PAIRS

    def _guidance(self, mode: Mode) -> Message | None:
        attempt = self.relay.attempt
        puzzle, challenge = attempt.game.puzzle, attempt.challenge
        if attempt.impossible and not self.relay.hides_verdict:
            return Message(tr("This set cannot be stacked"), wording.TRY_IT_ANYWAY())
        if challenge.text and challenge.origin == Origin.LEVEL:  # A level has its own lesson.
            return None
        if mode.marker:
            return Message(
                tr("How to play"),
                wording.board_tips(puzzle, challenge.goal, self._mode),
                quiet=True,
            )
        tips = f"{wording.tips(puzzle, challenge.goal)}\n\n{credit_of(puzzle)}".strip()
        return Message(tr("How to play"), tips, quiet=True)

    def _remark(self, remark: Remark) -> Message:
        hints, attempt = self.hints, self.relay.attempt
        match remark:
            case Remark.SEARCHING:
                text = f"{progress_text(hints.progress)}\n{wording.PLAY_ON()}"
                choices = [Choice(tr("Stop"), hints.dismiss)]
                return Message(tr("Looking for the nearest win"), text, "", choices, quiet=True)
            case Remark.UNDECIDED:
                choices = [Choice(tr("Search longer"), hints.go_on)]
                return Message(tr("Undecided"), wording.UNDECIDED(), "", choices)
            case Remark.NO_HINT:
                return Message(tr("Undecided"), wording.NO_HINT())
            case Remark.ASK_TO_SHOW:  # "Show it" is second, away from where "Do it" is.
                choices = [
                    Choice(tr("Keep playing"), hints.dismiss),
                    Choice(tr("Show it"), hints.go_on, True),
                ]
                return Message(tr("Show the solution?"), wording.ASK_TO_SHOW(), "accent", choices)
            case Remark.RIGHT_MOVE if attempt.route:
                choices = [Choice(tr("Do it"), None), Choice(tr("Next turn"), hints.next_turn)]
                return Message(wording.distance(attempt.route), wording.RIGHT_MOVE(), "", choices)
            case Remark.LOCKED:
                name = piece_name(attempt.game.puzzle, hints.locked_piece)
                choices = [Choice(tr("Unlock"), hints.go_on)]
                return Message(tr("{Piece} is locked", piece=name), wording.LOCKED(), "", choices)
        return Message(tr("Thinking…"), "", quiet=True)

    def _hint(self, hint: Hint) -> Message:
        """Compose a hint's page. Unusable buttons are disabled, so that none changes place."""
        from insanity_gui.ui.views.board.pages import hint_message
        from insanity_gui.wording.design import reason

        attempt, apply = self.relay.attempt, partial(self.relay.send, Attempt.apply_hint)
        page = hint.pages[attempt.page_number]
        if isinstance(page, ImpossiblePage):
            text = reason(attempt.game.puzzle, page.diagnosis)
            return Message(tr("This set cannot be stacked"), text, "bad")
        if isinstance(page, TurnPage):
            choices = [Choice(tr("Do it"), apply), Choice(tr("Next turn"), None)]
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
            sentences.append(wording.TOO_LARGE())
        elif page.in_place_of_reasoning and isinstance(page.move, Turned):
            sentences.append(wording.NO_ARGUMENT())
        sentences.append(wording.move_text(puzzle, page.move))
        if not page.route.shortest:
            sentences.append(wording.MAYBE_NEARER())
        if self.relay.attempt.effort.turns_told == 1:
            sentences.append(wording.GIVEN_TURN())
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
            Choice(tr_context("page", "Back"), partial(go_to, number - 1) if number else None),
            Choice(
                tr_context("page", "Next") if number + 1 < len(slides) else tr("Done"),
                partial(go_to, number + 1),
                True,
            ),
            Choice(tr("Close"), partial(self.relay.send, Attempt.dismiss_help)),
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
            choices.append(Choice(tr("Take back"), self.board_actions.take_back.trigger))
        lines = conclusions.lines(board.puzzle, conclusion)
        return Message.with_tiles(conclusions.title(conclusion), board.puzzle, lines, tone, choices)

    def _board(self, board: "Board") -> Message | None:
        """Describe a finished board or a supposition, judging by the counts alone."""
        from insanity_gui.wording import board as words
        from insanity_gui.wording.marks import mark_clause
        from insanity_gui.wording.sentences import Line, say

        puzzle, notes, finish = board.puzzle, board.notes, self.board_actions.turn_round
        if board.is_finished and puzzle.shape.has_pairs:
            choices = [Choice(tr("Do it for me"), finish.trigger)] if finish.isEnabled() else []
            how = (
                words.TURN_EDGES_ROUND() if self._mode == ModeId.GRAPH else words.TURN_THEM_ROUND()
            )
            return Message(tr("Every pair has its role"), how, "", choices)
        if not notes.depth:
            return None
        # Translators: The depth is how many suppositions lie one within another.
        nested = tr("Supposing, {depth} deep", depth=notes.depth)
        title = tr("Supposing") if notes.depth == 1 else nested
        if notes.supposed is None:
            return Message(title, words.START_SUPPOSING(), "trial")
        clause = mark_clause(puzzle, notes.supposed)
        tip = self.relay.attempt.challenge.goal.supposing_tip()
        line = Line(say("Suppose {clause}. {tip}", clause=clause, tip=tip))
        return Message.with_tiles(title, puzzle, [line], "trial")
