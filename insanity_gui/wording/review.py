"""The review of a win, in words."""

from insanity_gui.game.review import Review
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.proof import Ground
from insanity_gui.wording.marks import mark_clause
from insanity_gui.wording.sentences import Line, say
from insanity_gui.wording.words import counted, listed


def summary(review: Review) -> str:
    """Count the marks by their grounds, as in "Your marks: 5 deduced and 1 guess"."""
    followed, hinted = review.count(Ground.FOLLOWED), review.count(Ground.HINT)
    free, guesses = review.count(Ground.FREE_CHOICE), review.count(Ground.GUESS)
    parts = (
        followed and f"{followed} deduced",
        free and counted(free, "free choice"),
        hinted and f"{hinted} from hints",
        guesses and ("1 guess" if guesses == 1 else f"{guesses} guesses"),
    )
    return f"Your marks: {listed(filter(None, parts))}." if review.marks else ""


def first_guess(puzzle: PuzzleSet, review: Review) -> Line:
    guess = review.guesses[0]
    template = "Mark {number} said that {clause}. Nothing that you had counted showed it yet."
    if not guess.is_written:
        template = "You turned the pieces so that {clause}, which your marks did not show."
    number = review.marks.index(guess) + 1
    return Line(say(template, number=number, clause=mark_clause(puzzle, guess.mark)))
