"""The page of the hint that is on show, as a message with its buttons."""

from functools import partial

from insanity_gui.game.attempt import Attempt
from insanity_gui.game.hints import Hint, ImpossiblePage, TurnPage
from insanity_gui.reasoning.grade import MOST_REASONED
from insanity_gui.reasoning.logic import logic_of
from insanity_gui.reasoning.pages import Point, StepPage
from insanity_gui.ui.kit.card import Choice, Message
from insanity_gui.ui.screens.play.hint_requests import HintRequests
from insanity_gui.ui.screens.play.relay import AttemptRelay
from insanity_gui.wording import design, hints, play


def hint_message(hint: Hint, relay: AttemptRelay, requests: HintRequests) -> Message:
    attempt = relay.attempt
    page, apply = hint.pages[attempt.page_number], partial(relay.send, Attempt.apply_hint)
    if isinstance(page, ImpossiblePage):
        reason = design.reason(attempt.game.puzzle, page.diagnosis)
        return Message("This set cannot be stacked", reason, "bad")
    if isinstance(page, TurnPage):
        choices = [Choice("Do it", apply), Choice("Show solution", requests.show_solution)]
        return Message(play.distance(page.route), _turn_text(attempt, page), "accent", choices)
    back = Choice("Back", partial(requests.turn_page, -1))
    onwards = partial(requests.turn_page, 1)
    if page.point == Point.WHERE_TO_LOOK:
        title, choices = "Where to look", [Choice("Tell me more", onwards)]
    elif page.point == Point.WHAT_TO_DO:
        title, choices = "What to do", [Choice("Do it", apply), back]
    else:
        title, choices = _reason_title(hint, attempt.page_number), [Choice("Go on", onwards), back]
    text = hints.page_text(logic_of(attempt.game.puzzle), page)
    return Message(title, text, "accent", [*choices, Choice("Just a turn", requests.next_turn)])


def _reason_title(hint: Hint, number: int) -> str:
    first, *reasons, _ = hint.pages
    assert isinstance(first, StepPage)
    title = hints.TITLES[first.step.technique]
    return f"{title} ({number} of {len(reasons)})" if len(reasons) > 1 else title


def _turn_text(attempt: Attempt, page: TurnPage) -> str:
    puzzle, sentences = attempt.game.puzzle, []
    if page.in_place_of_reasoning:
        if len(puzzle) > MOST_REASONED:
            sentences.append(play.TOO_LARGE)
        elif len(attempt.game.notes.locked) < len(puzzle):
            sentences.append(play.NO_ARGUMENT)
    sentences.append(play.move_text(puzzle, page.route.moves[0]))
    if not page.route.shortest:
        sentences.append(play.MAYBE_NEARER)
    return " ".join(sentences)
