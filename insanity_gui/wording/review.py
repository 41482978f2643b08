"""The review of a win, in words."""

from insanity_gui.game.review import Review
from insanity_gui.language import tr, tr_plural
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.proof import Ground
from insanity_gui.wording import amounts
from insanity_gui.wording.marks import mark_clause
from insanity_gui.wording.sentences import Line, say
from insanity_gui.wording.words import listed


def summary(review: Review) -> str:
    """Count the marks by their grounds, as in "Your marks: 5 deduced and 1 guess"."""
    followed, hinted = review.count(Ground.FOLLOWED), review.count(Ground.HINT)
    free, guesses = review.count(Ground.FREE_CHOICE), review.count(Ground.GUESS)
    # Translators: These count marks, and are listed after "Your marks:".
    parts = (
        followed and tr_plural("{n} deduced", "{n} deduced", followed),
        free and tr_plural("{n} free choice", "{n} free choices", free),
        hinted and tr_plural("{n} from hints", "{n} from hints", hinted),
        guesses and amounts.guesses(guesses),
    )
    return tr("Your marks: {kinds}.", kinds=listed(filter(None, parts))) if review.marks else ""


def first_guess(puzzle: PuzzleSet, review: Review) -> Line:
    guess = review.guesses[0]
    clause, number = mark_clause(puzzle, guess.mark), review.marks.index(guess) + 1
    if not guess.is_written:
        return Line(
            say(
                "You turned the pieces so that {clause}, which your marks did not show.",
                clause=clause,
            )
        )
    return Line(
        say(
            "Mark {number} said that {clause}. Nothing that you had counted showed it yet.",
            number=number,
            clause=clause,
        )
    )
