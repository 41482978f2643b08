import math
from fractions import Fraction

from insanity_gui.game.challenge import Challenge
from insanity_gui.game.ratings import Rated
from insanity_gui.language import capital, format_percent, tr, tr_context, tr_later, tr_plural
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.grades import MOST_REASONED, Rating

_AS_GOOD_AS_CERTAIN = 0.94
_GRADES = {
    "easy": tr_later("easy", context="grade"),
    "medium": tr_later("medium", context="grade"),
    "hard": tr_later("hard", context="grade"),
    "fiendish": tr_later("fiendish", context="grade"),
    "impossible": tr_later("impossible", context="grade"),
}
_TECHNIQUES = {
    1: tr_later("one colour", context="technique"),
    2: tr_later("two colours", context="technique"),
    3: tr_later("odd one out", context="technique"),
    4: tr_later("one each way", context="technique"),
    5: tr_later("balance", context="technique"),
    6: tr_later("big teams", context="technique"),
    7: tr_later("suppose", context="technique"),
    8: tr_later("suppose further", context="technique"),
}
NAMED_RUNGS = tuple(_TECHNIQUES)
_NEEDS = {
    1: tr_later("counting one colour is enough"),
    2: tr_later("it needs two colours counted together"),
    3: tr_later("it needs the odd one out"),
    4: tr_later("it needs one each way"),
    5: tr_later("it needs a balance"),
    6: tr_later("it needs big teams"),
    7: tr_later("it needs a supposition"),
    8: tr_later("it needs a long supposition"),
}


def grade_name(grade: str) -> str:
    return grade and _GRADES[grade]()


def technique_name(rung: int) -> str:
    return _TECHNIQUES[rung]() if rung in _TECHNIQUES else tr_context("technique", "a search")


def technique_title(rung: int) -> str:
    return capital(technique_name(rung))


def short_rating(rating: Rating) -> str:
    """Write a rating as in "hard (one each way)"."""
    return f"{grade_name(rating.grade)} ({technique_name(rating.rung)})"


def luck_text(luck: float | None) -> str:
    """Write a chance as in "A good guess wins 3 times in 4"."""
    if not luck:
        return ""
    if luck > _AS_GOOD_AS_CERTAIN:
        return (
            tr("A good guess always wins.") if luck == 1 else tr("A good guess nearly always wins.")
        )
    odds = Fraction(luck).limit_denominator(10) if luck > 1 / 10 else Fraction(1, round(1 / luck))
    wins, tries = odds.numerator, odds.denominator
    if math.isclose(odds, luck, rel_tol=1e-6):
        return tr_plural(
            "A good guess wins {n} time in {tries}.",
            "A good guess wins {n} times in {tries}.",
            wins,
            tries=tries,
        )
    return tr_plural(
        "A good guess wins about {n} time in {tries}.",
        "A good guess wins about {n} times in {tries}.",
        wins,
        tries=tries,
    )


def short_luck(luck: float | None) -> str:
    if not luck:
        return "–"
    return format_percent(100 * luck) if luck >= 0.01 else f"<{format_percent(1)}"


def harder_than_text(share: float | None) -> str:
    """Round the share down, so that it is true. One of under 1% is not worth saying."""
    if not share or share < 0.01:
        return ""
    percent = math.floor(share * 1000) / 10 if share >= 0.991 else math.floor(share * 100)
    return tr(
        "It is harder than {share} of all four-cube puzzles with one solution.",
        share=format_percent(percent, "g"),
    )


def rating_text(puzzle: PuzzleSet, rating: Rating | None) -> str:
    if rating is None and len(puzzle) > MOST_REASONED:
        return tr("No grade: too large.")
    if rating is None:
        return tr("No grade: it took too long.")
    needs = _NEEDS[rating.rung]() if rating.rung in _NEEDS else tr("only a search finishes it")
    return tr("{Grade}: {needs}.", grade=grade_name(rating.grade), needs=needs)


def grade_to_show(challenge: Challenge, rated: Rated | None, *, hides_verdict: bool) -> str:
    """Return a grade for `grade_name`. Under most goals, only a set that can be stacked has one."""
    if rated is None or (hides_verdict and not challenge.goal.may_be_impossible):
        return ""
    return "impossible" if rated.impossible else rated.grade
