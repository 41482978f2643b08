"""A hint as a value: its pages, what each lights, and the moves that apply it.

A page holds facts. `wording` turns them into sentences.
"""

import hashlib
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from insanity_gui.game.route import Route
from insanity_gui.game.state import Game, Move, PieceMove
from insanity_gui.puzzle.parts import PieceFace

if TYPE_CHECKING:
    from insanity_gui.design.diagnosis import Diagnosis
    from insanity_gui.reasoning.pages import StepPage


@dataclass(frozen=True)
class HintOptions:
    automatic: bool = False  # the board already crosses out what a full colour rules out
    hidden_first: bool = False  # the board has no columns for the directions yet
    hides_verdict: bool = False  # it must not tell whether the set can be stacked
    patience: float = 0.8  # seconds, after which being told a turn is better than waiting


@dataclass(frozen=True)
class TurnPage:
    """Tells the first move of a route, without a reason."""

    route: Route
    in_place_of_reasoning: bool  # the player asked for a reason, and there was none to give
    lit: frozenset[PieceFace] = frozenset()

    @property
    def move(self) -> PieceMove:
        move = self.route.moves[0]
        assert isinstance(move, PieceMove), "only a proof has other moves, and none is told"
        return move


@dataclass(frozen=True)
class ImpossiblePage:
    """Says that the set cannot be stacked, and why if that is known."""

    diagnosis: "Diagnosis | None"
    lit: frozenset[PieceFace] = frozenset()


Page: TypeAlias = "StepPage | TurnPage | ImpossiblePage"


@dataclass(frozen=True)
class Hint:
    pages: tuple[Page, ...]
    moves: tuple[Move, ...] = ()
    piece: int | None = None  # the one that it is about
    id: str = ""  # the same for the same hint in any run. A hint without one is free.

    @property
    def is_reasoned(self) -> bool:
        """Whether it is a step of an argument."""
        return not isinstance(self.pages[0], TurnPage | ImpossiblePage)

    @property
    def rung(self) -> int:
        """Of the ladder, or 0 for a hint that uses none."""
        page = self.pages[0]
        return 0 if isinstance(page, TurnPage | ImpossiblePage) else page.step.rung

    @property
    def route(self) -> Route | None:
        """For a hint that tells a turn, the way to the win."""
        page = self.pages[0]
        return page.route if isinstance(page, TurnPage) else None


def turn_hint(game: Game, route: Route | None, *, in_place_of_reasoning: bool = False) -> Hint:
    """The first move of the route. Without a route, that the set cannot be stacked."""
    if route is None:
        return Hint((ImpossiblePage(None),))
    page = TurnPage(route, in_place_of_reasoning)
    move = page.move
    return Hint((page,), (move,), move.piece, hint_id(game.position.orientations, move))


def hint_id(*facts: object) -> str:
    """A digest of what a hint starts from and what it says."""
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:12]
