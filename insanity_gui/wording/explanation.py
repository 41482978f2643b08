"""A whole argument, for `insanity explain` and the answer key."""

from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.grade import MOST_REASONED
from insanity_gui.reasoning.logic import Logic
from insanity_gui.reasoning.pages import reason_pages
from insanity_gui.teaching.explanation import Explanation
from insanity_gui.wording import design, hints

Paragraphs = list[tuple[int, str]]  # each with how many suppositions it is inside


def argument(puzzle: PuzzleSet, found: Explanation) -> list[tuple[str, Paragraphs]]:
    """Each step, with the name of its technique."""
    if found.status == "impossible":
        return [("impossible", [(0, design.reason(puzzle, found.diagnosis))])]
    if found.status == "undecided":
        return []
    if not found.steps:
        why = (
            f"has over {MOST_REASONED} pieces" if len(puzzle) > MOST_REASONED else "takes too long"
        )
        return [
            ("search", [(0, f"This set {why} to explain step by step. A search finds this tower.")])
        ]
    logic = Logic(puzzle)
    return [
        (
            step.technique.value,
            [(page.depth, hints.page_text(logic, page)) for page in reason_pages(logic, step)],
        )
        for step in found.steps
    ]
