"""The moves from a position to a win."""

from dataclasses import dataclass, replace

from insanity_gui.game.state import Game, Move, Turned


@dataclass(frozen=True)
class Route:
    moves: tuple[Move, ...]  # Each turn is a move of its own.
    shortest: bool

    @property
    def turns(self) -> int:
        return sum(isinstance(move, Turned) for move in self.moves)

    def following(self, before: Game, after: Game) -> "Route | None":
        """Return the rest of the route after its first move or a reordering, or else None."""
        if self.moves and before.after(self.moves[:1]) == after:
            return replace(self, moves=self.moves[1:])
        reordered = replace(before.position, stack=after.position.stack) == after.position
        return self if reordered and before.notes == after.notes else None
