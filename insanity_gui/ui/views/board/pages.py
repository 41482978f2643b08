"""A page of a reasoned hint, as a message for a card."""

from collections.abc import Sequence

from insanity_gui.puzzle.notes import Notes
from insanity_gui.reasoning.pages import Point, StepPage
from insanity_gui.ui.kit.card import Choice, Message
from insanity_gui.wording import hints


def page_message(page: StepPage, notes: Notes, choices: Sequence[Choice]) -> Message:
    puzzle, step = page.puzzle, page.step
    if page.point == Point.WHERE_TO_LOOK:
        lines = hints.where_to_look(puzzle, step)
    else:
        lines = hints.why(puzzle, step)
        if step.broken:
            lines.append(hints.after_broken_count(supposing=notes.supposed is not None))
    tone = "trial" if page.trial else "accent"
    return Message.with_tiles(hints.name(puzzle, step), puzzle, lines, tone, choices)
