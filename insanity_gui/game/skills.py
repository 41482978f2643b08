"""How often the player has found each technique unaided, when it was the next step."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

RECENT = 5  # This many of the latest tries say how the player is doing now.


class Try(NamedTuple):
    rung: int
    unaided: bool


Skills = Mapping[int, Sequence[bool]]  # For each rung met, whether each try was unaided, in order.


def weakest(skills: Skills) -> int | None:
    """Return the rung missed most of late. Ties go to the least tried, then the lowest."""

    def strength(rung: int) -> tuple[float, int, int]:
        recent = skills[rung][-RECENT:]
        return sum(recent) / len(recent), len(skills[rung]), rung

    return min(skills, key=strength, default=None)
