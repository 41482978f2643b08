from collections.abc import Sequence

from insanity_gui.formats.forms import SetText
from insanity_gui.formats.reader import ChoiceNeeded, OrderNeeded, ShapeNeeded
from insanity_gui.puzzle.errors import SetError, quoted
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.wording.words import counted

_WOULD_DIFFER = "The text does not say, and a wrong guess would make a different puzzle."
_MOST_LINES_LISTED = 8


def question_for(error: SetError) -> tuple[str, str]:
    """Return the heading and the remark for a text that could not be read."""
    if isinstance(error, ChoiceNeeded):
        return "Which set do you want?", "The text holds more than one."
    if isinstance(error, OrderNeeded):
        return "Which face is each colour on?", _WOULD_DIFFER
    if isinstance(error, ShapeNeeded):
        return "What shape are the pieces?", _WOULD_DIFFER
    return "This cannot be read yet", f"{error} You can correct the text here."


def check_reading(puzzle: PuzzleSet, doubts: Sequence[str], number: int | None) -> tuple[str, str]:
    """Return the heading and the remark that ask whether a set was read rightly."""
    pieces, colours = counted(len(puzzle), puzzle.shape.noun), len(puzzle.face_counts)
    subject = f"Set {number}, without the rest of the text," if number else "This"
    found = f"{subject} reads as {pieces} in {counted(colours, 'colour')}."
    if doubts:
        return "Is this your set?", f"{found} {doubts[0]} Correct the text, or open it as it is."
    return "Is this your set?", f"{found} Check them against your own."


def left_out(lines: Sequence[int]) -> str:
    listed = ", ".join(map(str, lines[:_MOST_LINES_LISTED]))
    if len(lines) > _MOST_LINES_LISTED:
        return f"Left out: lines {listed} and {len(lines) - _MOST_LINES_LISTED} more"
    if len(lines) > 1:
        return f"Left out: lines {listed}"
    return f"Left out: line {listed}" if lines else ""


def set_names(sets: Sequence[SetText]) -> list[str]:
    """Name each set by its first line, or by its second where all have the same headings."""
    starts = [[*each.text.strip().split("\n", 2), ""] for each in sets]
    headed = len({lines[0] for lines in starts}) == 1
    first_lines = (next((line for line in lines[headed:] if line), "") for lines in starts)
    return [f"Set {n}: {quoted(line, 24)}" for n, line in enumerate(first_lines, 1)]
