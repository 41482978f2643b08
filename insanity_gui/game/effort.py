"""The time and help that one start has cost. Undo does not take these back."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, replace
from typing import NamedTuple

from insanity_gui.game.hints import Hint
from insanity_gui.puzzle.position import Position

_TOLD = "turn-"  # starts the id of a seen hint that told a turn


class Help(NamedTuple):
    """The help that was given on a puzzle outside an attempt."""

    hints: int = 0
    turns_told: int = 0
    shown: bool = False


def tells_a_turn(hint: str) -> bool:
    return hint.startswith(_TOLD)


@dataclass(frozen=True)
class Effort:
    seconds: float = 0.0
    hints: int = 0
    turns_told: int = 0  # how many of the hints told a turn without a reason
    revealed: bool = False  # a solution was shown
    recorded: bool = False  # only the first win from a start goes into the records
    hints_seen: frozenset[str] = frozenset()  # by id
    mistakes: frozenset[str] = frozenset()  # by id, so that making one again costs nothing
    used_board: bool = False  # its marks turn the pieces, so the turns are no measure of skill
    # How many of `hints` and `turns_told` a win from another start has been charged with.
    hints_carried: int = 0
    turns_told_carried: int = 0
    mistakes_carried: frozenset[str] = frozenset()

    def with_hint(self, hint: Hint) -> "Effort":
        """Seeing the same hint again costs nothing."""
        if not hint.id:
            return self
        return self._with_hints({_TOLD + hint.id if hint.route else hint.id})

    def with_help(self, other: Help) -> "Effort":
        hints, turns_told = self.hints + other.hints, self.turns_told + other.turns_told
        return replace(
            self, hints=hints, turns_told=turns_told, revealed=self.revealed or other.shown
        )

    def merged(self, other: "Effort") -> "Effort":
        """With what the same start has cost in another window. No hint is counted twice."""
        ours, theirs = self._with_hints(other.hints_seen), other._with_hints(self.hints_seen)
        return Effort(
            seconds=max(self.seconds, other.seconds),
            hints=max(ours.hints, theirs.hints),
            turns_told=max(ours.turns_told, theirs.turns_told),
            revealed=self.revealed or other.revealed,
            recorded=self.recorded or other.recorded,
            hints_seen=ours.hints_seen,
            mistakes=self.mistakes | other.mistakes,
            used_board=self.used_board or other.used_board,
            hints_carried=max(self.hints_carried, other.hints_carried),
            turns_told_carried=max(self.turns_told_carried, other.turns_told_carried),
            mistakes_carried=self.mistakes_carried | other.mistakes_carried,
        )

    def carried_into(self, winning: "Effort") -> tuple["Effort", "Effort"]:
        """This abandoned start and the winning one, once that is charged with this one's slips."""
        return (
            replace(
                self,
                hints_carried=self.hints,
                turns_told_carried=self.turns_told,
                mistakes_carried=self.mistakes,
            ),
            replace(
                winning,
                hints=winning.hints + self.hints - self.hints_carried,
                turns_told=winning.turns_told + self.turns_told - self.turns_told_carried,
                mistakes=winning.mistakes | (self.mistakes - self.mistakes_carried),
            ),
        )

    def _with_hints(self, ids: Set[str]) -> "Effort":
        new = ids - self.hints_seen
        return replace(
            self,
            hints=self.hints + len(new),
            turns_told=self.turns_told + sum(map(tells_a_turn, new)),
            hints_seen=self.hints_seen | new,
        )


def merged_efforts(
    first: Mapping[Position, Effort], second: Mapping[Position, Effort]
) -> dict[Position, Effort]:
    """By start, with those of `first` first."""
    merged = dict(first)
    for start, effort in second.items():
        merged[start] = merged[start].merged(effort) if start in merged else effort
    return merged
