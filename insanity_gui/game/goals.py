"""What ends a challenge."""

from collections.abc import Iterable
from typing import Protocol

from insanity_gui.game.hints import Hint
from insanity_gui.game.route import Route
from insanity_gui.game.state import Game, Move
from insanity_gui.solver.budget import Budget


class Goal(Protocol):
    """The rules of one kind of challenge. Whatever takes a budget may run on any thread."""

    name: str  # as it is stored

    def after(self, game: Game, moves: Iterable[Move]) -> Game:
        """What the moves do."""

    def is_won(self, game: Game) -> bool: ...

    def next_hint(self, game: Game, budget: Budget, *, automatic: bool = False) -> Hint | None:
        """The next step of reasoning, or None where reasoning has nothing to offer.

        With `automatic`, the board already crosses out what a full colour rules out.
        """

    def route(self, game: Game, budget: Budget) -> Route | None:
        """The moves to the nearest win, or None if there is no win."""


class StackGoal:
    """Stack all the pieces so that no side repeats a colour.

    The solver and the reasoning are imported when first used, to keep them out of the start.
    """

    name = "stack"

    def after(self, game: Game, moves: Iterable[Move]) -> Game:
        return game.after(moves)

    def is_won(self, game: Game) -> bool:
        return game.check.won

    def next_hint(self, game: Game, budget: Budget, *, automatic: bool = False) -> Hint | None:
        from insanity_gui.game.reasoned_hints import reasoned_hint

        return reasoned_hint(game, budget, automatic=automatic)

    def route(self, game: Game, budget: Budget) -> Route | None:
        from insanity_gui.game.route_to_win import route_to_win

        return route_to_win(game, budget)


STACK = StackGoal()
GOALS: dict[str, Goal] = {STACK.name: STACK}
