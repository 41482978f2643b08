"""The page of the hint that is on show, as a message with its buttons."""

from dataclasses import replace
from functools import partial

from insanity_gui.game.attempt import Attempt
from insanity_gui.game.hints import Hint, ImpossiblePage, TurnPage
from insanity_gui.game.state import Turned
from insanity_gui.reasoning.grades import MOST_REASONED
from insanity_gui.reasoning.pages import Point, StepPage
from insanity_gui.reasoning.steps import Mistake
from insanity_gui.ui.kit.card import Choice, Message
from insanity_gui.ui.screens.play.hint_requests import HintRequests
from insanity_gui.ui.screens.play.relay import AttemptRelay
from insanity_gui.ui.views.board.pages import page_message
from insanity_gui.wording import design, play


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
    return page_message(page, attempt.game.notes, choices)


def argument_message(step: int, relay: AttemptRelay) -> Message:
    """One step of the argument that is shown after a win."""

    def go_to(number: int) -> None:
        relay.send(Attempt.show_argument, number)

    argument = relay.attempt.argument
    page = argument[step].hint.pages[-1]
    assert isinstance(page, StepPage)
    choices = [
        Choice("Back", partial(go_to, step - 1) if step else None),
        Choice(
            "Next" if step + 1 < len(argument) else "Done", partial(go_to, step + 1), default=True
        ),
        Choice("Close", partial(relay.send, Attempt.dismiss_help)),
    ]
    message = page_message(page, argument[step].game.notes, choices)
    return replace(message, title=f"{step + 1} of {len(argument)}. {message.title}")


def _turn_text(attempt: Attempt, page: TurnPage) -> str:
    puzzle, sentences = attempt.game.puzzle, []
    if page.in_place_of_reasoning:
        if len(puzzle) > MOST_REASONED:
            sentences.append(play.TOO_LARGE)
        elif isinstance(page.move, Turned):
            sentences.append(play.NO_ARGUMENT)
    sentences.append(play.move_text(puzzle, page.move))
    if not page.route.shortest:
        sentences.append(play.MAYBE_NEARER)
    return " ".join(sentences)
