"""A page of a reasoned hint, as a message for a card."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from insanity_gui.language import tr, tr_context
from insanity_gui.puzzle.notes import Notes
from insanity_gui.reasoning.pages import StepPage
from insanity_gui.reasoning.steps import Mistake
from insanity_gui.ui.kit.card import Choice, Message
from insanity_gui.wording import hints
from insanity_gui.wording.pages import page_lines
from insanity_gui.wording.roles import PAIRS, Terms


def page_message(
    page: StepPage, notes: Notes, choices: Sequence[Choice], terms: Terms = PAIRS
) -> Message:
    lines = page_lines(page, terms, notes)
    tone = "trial" if page.trial else "accent"
    return Message.with_tiles(hints.name(page.puzzle, page.step), page.puzzle, lines, tone, choices)


def hint_message(
    pages: Sequence[object],
    number: int,
    notes: Notes,
    *,
    turn: Callable[[int], object],
    apply: Callable[[], object],
    close: Callable[[], object],
    terms: Terms = PAIRS,
) -> Message:
    """Give each button its place on every page. Enter applies a hint from its second page on."""
    page = pages[number]
    assert isinstance(page, StepPage)
    is_mistake = isinstance(page.step.reason, Mistake)
    choices = [
        Choice(tr_context("page", "Back"), partial(turn, -1) if number else None),
        Choice(tr_context("page", "Next"), partial(turn, 1) if number + 1 < len(pages) else None),
        Choice(
            tr("Undo it") if is_mistake else tr("Do it"), apply, default=is_mistake or number > 0
        ),
        Choice(tr("Close"), close),
    ]
    message = page_message(page, notes, choices, terms)
    return replace(message, counter=f"{number + 1}/{len(pages)}")
