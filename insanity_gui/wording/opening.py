from collections.abc import Sequence

from insanity_gui.formats.forms import SetText
from insanity_gui.formats.reader import ChoiceNeeded, OrderNeeded, ShapeNeeded
from insanity_gui.language import tr, tr_later, tr_plural
from insanity_gui.puzzle.errors import SetError, quoted
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.wording import amounts
from insanity_gui.wording.words import sentences

_WOULD_DIFFER = tr_later("The text does not say, and a wrong guess would make a different puzzle.")
_MOST_LINES_LISTED = 8


def question_for(error: SetError) -> tuple[str, str]:
    """Return the heading and the remark for a text that could not be read."""
    if isinstance(error, ChoiceNeeded):
        return tr("Which set do you want?"), tr("The text holds more than one.")
    if isinstance(error, OrderNeeded):
        return tr("Which face is each colour on?"), _WOULD_DIFFER()
    if isinstance(error, ShapeNeeded):
        return tr("What shape are the pieces?"), _WOULD_DIFFER()
    return tr("This cannot be read yet"), sentences(
        str(error), tr("You can correct the text here.")
    )


def check_reading(puzzle: PuzzleSet, doubts: Sequence[str], number: int | None) -> tuple[str, str]:
    """Return the heading and the remark that ask whether a set was read rightly."""
    pieces = amounts.pieces(puzzle.shape, len(puzzle))
    colours = amounts.colours(len(puzzle.face_counts))
    if number:
        found = tr(
            "Set {number}, without the rest of the text, reads as {pieces} in {colours}.",
            number=number,
            pieces=pieces,
            colours=colours,
        )
    else:
        found = tr("This reads as {pieces} in {colours}.", pieces=pieces, colours=colours)
    if doubts:
        advice = sentences(doubts[0], tr("Correct the text, or open it as it is."))
    else:
        advice = tr("Check them against your own.")
    return tr("Is this your set?"), sentences(found, advice)


def left_out(lines: Sequence[int]) -> str:
    numbers, more = ", ".join(map(str, lines[:_MOST_LINES_LISTED])), len(lines) - _MOST_LINES_LISTED
    if not lines:
        return ""
    if more > 0:
        return tr("Left out: lines {numbers} and {more} more", numbers=numbers, more=more)
    return tr_plural(
        "Left out: line {numbers}", "Left out: lines {numbers}", len(lines), numbers=numbers
    )


def set_names(sets: Sequence[SetText]) -> list[str]:
    """Name each set by its first line, or by its second where all have the same headings."""
    starts = [[*each.text.strip().split("\n", 2), ""] for each in sets]
    headed = len({lines[0] for lines in starts}) == 1
    first_lines = (next((line for line in lines[headed:] if line), "") for lines in starts)
    return [
        tr("Set {number}: {start}", number=n, start=quoted(line, 24))
        for n, line in enumerate(first_lines, 1)
    ]
