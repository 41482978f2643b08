"""The names of a pair's roles, and the words that each board has for pairs and faces."""

from typing import NamedTuple

from insanity_gui.language import Translatable, capital, tr_context, tr_later
from insanity_gui.puzzle.notes import Mark
from insanity_gui.puzzle.roles import DIRECTIONS, ROLES

_ROLE_NAMES = (
    tr_later("front-back", context="role"),
    tr_later("left-right", context="role"),
    tr_later("hidden", context="role"),
)


def role_name(role: int) -> str:
    return _ROLE_NAMES[role]()


def mark_name(mark: Mark) -> str:
    roles = {Mark.of(role): role for role in ROLES}
    return role_name(roles[mark]) if mark in roles else tr_context("role", "shown")


def direction_titles() -> dict[int, str]:
    return {role: capital(role_name(role)) for role in DIRECTIONS}


class Terms(NamedTuple):
    """What a pair and one of its faces are called."""

    pair: Translatable
    pairs: Translatable
    face: Translatable
    faces: Translatable
    among: tuple[Translatable, ...]  # Each role has a phrase.


PAIRS = Terms(
    tr_later("pair"),
    tr_later("pairs"),
    tr_later("face"),
    tr_later("faces"),
    (
        tr_later("among the front-back pairs"),
        tr_later("among the left-right pairs"),
        tr_later("among the hidden pairs"),
    ),
)
EDGES = Terms(
    tr_later("edge", context="graph"),
    tr_later("edges", context="graph"),
    tr_later("end", context="graph"),
    tr_later("ends", context="graph"),
    (
        tr_later("among the front-back edges"),
        tr_later("among the left-right edges"),
        tr_later("among the hidden edges"),
    ),
)
