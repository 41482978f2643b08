"""Defines a hint as a value: its pages, what each lights, and the moves that apply it.

A page holds facts. `wording` turns them into sentences.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

from insanity_gui.game.hint_id import hint_id
from insanity_gui.game.route import Route
from insanity_gui.game.state import Game, Move, PieceMove
from insanity_gui.puzzle.parts import PieceFace

if TYPE_CHECKING:
    from insanity_gui.design.diagnosis import Diagnosis
    from insanity_gui.reasoning.pages import StepPage
    from insanity_gui.reasoning.teams import Team


@dataclass(frozen=True)
class HintOptions:
    automatic: bool = False  # The board already crosses out what a full colour rules out.
    hidden_first: bool = False  # The board has no columns for the directions yet.
    hides_verdict: bool = False  # The hint must not tell whether the set can be stacked.
    patience: float = 3  # After this many seconds, being told a turn beats waiting.


@dataclass(frozen=True)
class TurnPage:
    """Tells the first move of a route, without a reason."""

    route: Route
    in_place_of_reasoning: bool  # The player asked for a reason, and there was none to give.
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
    piece: int | None = None  # The hint is about this piece.
    id: str = ""  # A hint has the same id in any run, and is free if it has none.

    @property
    def is_reasoned(self) -> bool:
        """Return whether the hint is a step of an argument."""
        return not isinstance(self.pages[0], TurnPage | ImpossiblePage)

    @property
    def rung(self) -> int:
        """Return the rung of the ladder that the hint uses, or 0 if it uses none."""
        page = self.pages[0]
        return 0 if isinstance(page, TurnPage | ImpossiblePage) else page.step.rung

    @property
    def team(self) -> "Team | None":
        page = self.pages[0]
        return None if isinstance(page, TurnPage | ImpossiblePage) else page.focus.team

    @property
    def route(self) -> Route | None:
        """Return the route to the win if the hint tells a turn, and otherwise None."""
        page = self.pages[0]
        return page.route if isinstance(page, TurnPage) else None


def turn_hint(game: Game, route: Route | None, *, in_place_of_reasoning: bool = False) -> Hint:
    """Make a hint that tells a route's first move or, without one, that there is no win."""
    if route is None:
        return Hint((ImpossiblePage(None),))
    page = TurnPage(route, in_place_of_reasoning)
    move = page.move
    return Hint((page,), (move,), move.piece, hint_id(game.position.orientations, move))
