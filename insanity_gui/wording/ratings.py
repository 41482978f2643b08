from insanity_gui.game.challenge import Challenge
from insanity_gui.game.ratings import Rated
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.grades import MOST_REASONED, Rating
from insanity_gui.wording.words import capital

RUNG_NAMES = {
    1: "One colour",
    2: "Two colours",
    3: "Odd one out",
    4: "One each way",
    5: "Balance",
    6: "Big teams",
    7: "Suppose",
    8: "Suppose further",
}
_NEEDS = {
    1: "counting one colour is enough",
    2: "it needs two colours counted together",
    3: "it needs the odd one out",
    4: "it needs one each way",
    5: "it needs a balance",
    6: "it needs big teams",
    7: "it needs a supposition",
    8: "it needs a long supposition",
}


def short_rating(rating: Rating) -> str:
    """Write a rating as in "hard (4, 13)"."""
    return f"{rating.grade} ({rating.rung}, {rating.work})"


def rating_text(puzzle: PuzzleSet, rating: Rating | None) -> str:
    if rating is None:
        return f"No grade: {'too large' if len(puzzle) > MOST_REASONED else 'it took too long'}."
    needs = _NEEDS.get(rating.rung, "only a search finishes it")
    return f"{capital(rating.grade)}: {needs} (rung {rating.rung}, work {rating.work})."


def grade_text(challenge: Challenge, rated: Rated | None, *, hides_verdict: bool) -> str:
    """Return a grade in a word. Under most goals, only a set that can be stacked has one."""
    if rated is None or (hides_verdict and not challenge.goal.may_be_impossible):
        return ""
    return "impossible" if rated.impossible else rated.grade
