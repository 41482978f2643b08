"""A rating, and the four grades that are derived from it."""

from typing import NamedTuple

METHOD = 2  # Raise this when a set's rating may change, so stored ones are computed again.
MOST_REASONED = 12  # Nobody follows an argument about more pieces.
GRADES = EASY, MEDIUM, HARD, FIENDISH = ("easy", "medium", "hard", "fiendish")
SUPPOSE = 7  # This is the first rung that supposes, and the only one above 1 that prisms have.


class Rating(NamedTuple):
    rung: int  # The set needs no higher rung.
    work: int  # This is the sum of its rounds, each weighed by its rung.
    grade: str


def grade_of_cubes(rung: int, colours: int) -> str:
    if rung == 1:
        return EASY
    if rung >= SUPPOSE:
        return FIENDISH
    # Three colours have no rung 2, so their next rungs take its place.
    return MEDIUM if rung == 2 or colours <= 3 else HARD


def grade_of_prisms(suppositions: int) -> str:
    return (EASY, MEDIUM, HARD, HARD, FIENDISH)[suppositions]
