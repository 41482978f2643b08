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

_MOST_TEAMS = 4  # Enough to build a team and clear it again, and too few to cover every team.


class Bases:
    def __init__(self) -> None:
        self._teams: list[Team] = []  # They stay when the lens is cleared, as their lesson does.
        self._hinted: set[Move] = set()
        # Suppositions that were seen to fail give these marks, each given some earlier notes.
        self._learnt: dict[Marked, set[Note]] = {}

    def see_team(self, team: "Team | None") -> None:
        if team:
            self._teams = [*(each for each in self._teams if each != team), team][-_MOST_TEAMS:]

    def see_hint(self, hint: Hint) -> None:
        self._hinted.update(hint.moves)
        self.see_team(hint.team)

    def see_board(self, marker: "Marker", lens: "Team | None") -> None:
        """Remember a supposition that the board shows to fail, since it may be marked by hand."""
        notes = marker.game.notes
        if notes.supposed and (conclusion := marker.conclusion(lens)):
            marks = (move for move in conclusion.moves if isinstance(move, Marked))
            given = set(notes.after(Supposition.TAKE_BACK).written)
            self._learnt |= {m: given for m in marks if m.basis == Basis.FAILED_SUPPOSITION}

    def added_to(self, moves: Sequence[Move], game: Game) -> tuple[Move, ...]:
        """Return the moves with their bases. `game` is as the board counts it."""
        return tuple(self._with_basis(m, game) if isinstance(m, Marked) else m for m in moves)

    def _with_basis(self, mark: Marked, game: Game) -> Marked:
        if mark in self._hinted:
            return replace(mark, basis=Basis.HINT)
        mark = replace(mark, teams=tuple(self._teams))
        learnt = [
            each for each, given in self._learnt.items() if given.issubset(game.notes.written)
        ]
        if learnt and mark.placed is not None:
            from insanity_gui.reasoning.proof import follows_by_counting  # The import is slow.

            orientations = game.position.orientations
            if follows_by_counting(game.puzzle, game.notes, learnt, orientations, mark):
                return replace(mark, basis=Basis.FAILED_SUPPOSITION)
        return mark
