"""The page of the hint that is on show, as a message with its buttons."""

from functools import partial

from insanity_gui.game.attempt import Attempt
from insanity_gui.game.hints import Hint, ImpossiblePage, TurnPage
from insanity_gui.game.state import Turned
from insanity_gui.reasoning.grades import MOST_REASONED
from insanity_gui.reasoning.pages import Point
from insanity_gui.reasoning.steps import Mistake
from insanity_gui.ui.kit.card import Choice, Message
from insanity_gui.ui.screens.play.hint_requests import HintRequests
from insanity_gui.ui.screens.play.relay import AttemptRelay
from insanity_gui.wording import design, hints, play


def hint_message(hint: Hint, relay: AttemptRelay, requests: HintRequests) -> Message:
    """Each button keeps its place from page to page, and is disabled where it has no use."""
    attempt, puzzle = relay.attempt, relay.attempt.game.puzzle
    page, apply = hint.pages[attempt.page_number], partial(relay.send, Attempt.apply_hint)
    if isinstance(page, ImpossiblePage):
        return Message("This set cannot be stacked", design.reason(puzzle, page.diagnosis), "bad")
    if isinstance(page, TurnPage):
        choices = [Choice("Do it", apply), Choice("Next turn", None)]
        return Message(play.distance(page.route), _turn_text(attempt, page), "accent", choices)
    is_first, is_mistake = page.point == Point.WHERE_TO_LOOK, isinstance(page.step.reason, Mistake)
    choices = [
        Choice("Why?", partial(requests.turn_page, 1) if is_first else None),
        Choice("Take it back" if is_mistake else "Do it", apply, default=is_mistake),
        Choice("Close", requests.dismiss),
    ]
    lines = (hints.where_to_look if is_first else hints.why)(puzzle, page.step)
    tone = "trial" if page.trial else "accent"
    return Message.with_tiles(hints.name(puzzle, page.step), puzzle, lines, tone, choices)


def _turn_text(attempt: Attempt, page: TurnPage) -> str:
    puzzle, sentences = attempt.game.puzzle, []
    if page.in_place_of_reasoning:
        if len(puzzle) > MOST_REASONED:
            sentences.append(play.TOO_LARGE)
        elif isinstance(page.route.moves[0], Turned):
            sentences.append(play.NO_ARGUMENT)
    sentences.append(play.move_text(puzzle, page.route.moves[0]))
    if not page.route.shortest:
        sentences.append(play.MAYBE_NEARER)
    return " ".join(sentences)
