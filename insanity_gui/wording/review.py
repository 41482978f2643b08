"""The review of a win, in words."""

from insanity_gui.game.review import Review
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.proof import Ground
from insanity_gui.reasoning.review import ReviewedMark
from insanity_gui.wording.marks import mark_clause
from insanity_gui.wording.sentences import Line, say
from insanity_gui.wording.words import counted, listed

THERE_WAS_A_STEP = "This step was there to be found:"


def summary(review: Review) -> str:
    """Count the marks by their grounds, as in "Your marks: 5 that followed and 1 guess"."""
    followed, hinted = review.count(Ground.FOLLOWED), review.count(Ground.HINT)
    free, guesses = review.count(Ground.FREE_CHOICE), review.count(Ground.GUESS)
    parts = (
        followed and f"{followed} that followed",
        free and counted(free, "free choice"),
        hinted and f"{hinted} from hints",
        guesses and ("1 guess" if guesses == 1 else f"{guesses} guesses"),
    )
    return f"Your marks: {listed(filter(None, parts))}." if review.marks else ""


def guess_line(puzzle: PuzzleSet, guess: ReviewedMark) -> Line:
    template = (
        "You marked that {clause}, but nothing that you had counted showed it yet."
        if guess.is_written
        else "You turned the pieces so that {clause}, but your marks did not show it."
    )
    return Line(say(template, clause=mark_clause(puzzle, guess.mark)))
