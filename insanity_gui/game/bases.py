"""Notes on each new mark what the player had to go on, so that a review can be fair."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from insanity_gui.game.hints import Hint
from insanity_gui.game.state import Game, Move
from insanity_gui.puzzle.notes import Basis, Marked, Note, Supposition

if TYPE_CHECKING:
    from insanity_gui.game.marking import Marker
    from insanity_gui.reasoning.teams import Team


class Bases:
    def __init__(self) -> None:
        self.team: Team | None = None  # It stays when the lens is cleared, as its lesson does.
        # Suppositions that were seen to fail give these marks, each given some earlier notes.
        self._learnt: dict[Marked, set[Note]] = {}

    def see(self, marker: "Marker", lens: "Team | None") -> None:
        """Note what the board shows. A player may cross out a failed supposition by hand."""
        self.team, game = lens or self.team, marker.game
        if game.notes.supposed and (conclusion := marker.conclusion(lens)):
            marks = (move for move in conclusion.moves if isinstance(move, Marked))
            given = set(game.notes.after(Supposition.TAKE_BACK).written)
            self._learnt |= {m: given for m in marks if m.basis == Basis.FAILED_SUPPOSITION}

    def added_to(self, moves: Sequence[Move], game: Game, hint: Hint | None) -> tuple[Move, ...]:
        return tuple(self._with_basis(m, game, hint) if isinstance(m, Marked) else m for m in moves)

    def _with_basis(self, mark: Marked, game: Game, hint: Hint | None) -> Marked:
        if hint and mark in hint.moves:
            return replace(mark, basis=Basis.HINT)
        if mark in self._learnt and self._learnt[mark].issubset(game.notes.written):
            return replace(mark, basis=Basis.FAILED_SUPPOSITION)
        return replace(mark, team=self.team)
