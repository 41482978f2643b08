import math
from fractions import Fraction

from insanity_gui.game.challenge import Challenge
from insanity_gui.game.ratings import Rated
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.grades import MOST_REASONED, Rating
from insanity_gui.wording.words import capital, counted

_AS_GOOD_AS_CERTAIN = 0.94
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


def grade_name(grade: str) -> str:
    return grade


def technique_of(rating: Rating) -> str:
    return RUNG_NAMES.get(rating.rung, "A search")


def short_rating(rating: Rating) -> str:
    """Write a rating as in "hard (one each way)"."""
    return f"{rating.grade} ({technique_of(rating).lower()})"


def luck_text(luck: float | None) -> str:
    """Write a chance as in "A good guess wins 3 times in 4"."""
    if not luck:
        return ""
    if luck > _AS_GOOD_AS_CERTAIN:
        return "A good guess always wins." if luck == 1 else "A good guess nearly always wins."
    odds = Fraction(luck).limit_denominator(10) if luck > 1 / 10 else Fraction(1, round(1 / luck))
    about = "" if math.isclose(odds, luck, rel_tol=1e-6) else "about "
    return f"A good guess wins {about}{counted(odds.numerator, 'time')} in {odds.denominator}."


def short_luck(luck: float | None) -> str:
    if not luck:
        return "–"
    return f"{luck:.0%}" if luck >= 0.01 else "<1%"


def harder_than_text(share: float | None) -> str:
    """Round the share down, so that it is true. One of under 1% is not worth saying."""
    if not share or share < 0.01:
        return ""
    percent = math.floor(share * 1000) / 10 if share >= 0.991 else math.floor(share * 100)
    return f"It is harder than {percent:g}% of all four-cube puzzles with one solution."


def rating_text(puzzle: PuzzleSet, rating: Rating | None) -> str:
    if rating is None:
        return f"No grade: {'too large' if len(puzzle) > MOST_REASONED else 'it took too long'}."
    needs = _NEEDS.get(rating.rung, "only a search finishes it")
    return f"{capital(rating.grade)}: {needs}."


def grade_text(challenge: Challenge, rated: Rated | None, *, hides_verdict: bool) -> str:
    """Return a grade in a word. Under most goals, only a set that can be stacked has one."""
    if rated is None or (hides_verdict and not challenge.goal.may_be_impossible):
        return ""
    return "impossible" if rated.impossible else rated.grade
