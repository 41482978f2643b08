"""Tracks the time and help that one start has cost, which undo does not take back."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, replace
from typing import NamedTuple

from insanity_gui.game.hints import Hint
from insanity_gui.puzzle.position import Position

_TOLD = "turn-"  # This prefix marks the id of a hint that told a turn.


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
    turns_told: int = 0  # This many of the hints told a turn without a reason.
    revealed: bool = False  # A solution was shown.
    recorded: bool = False  # Only the first win from a start goes into the records.
    hints_seen: frozenset[str] = frozenset()
    mistakes: frozenset[str] = frozenset()  # Ids are kept, so a repeated mistake costs nothing.
    used_board: bool = False  # Marks turn the pieces, so turns then measure no skill.
    # A win from another start has already been charged with this much of the above.
    hints_carried: int = 0
    turns_told_carried: int = 0
    mistakes_carried: frozenset[str] = frozenset()

    def with_hint(self, hint: Hint) -> "Effort":
        """Charge for a hint, unless it is free or has been seen before."""
        if not hint.id:
            return self
        return self._with_hints({_TOLD + hint.id if hint.route else hint.id})

    def with_help(self, other: Help) -> "Effort":
        hints, turns_told = self.hints + other.hints, self.turns_told + other.turns_told
        return replace(
            self, hints=hints, turns_told=turns_told, revealed=self.revealed or other.shown
        )

    def merged(self, other: "Effort") -> "Effort":
        """Merge in what the same start has cost in another window, counting no hint twice."""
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
        """Charge a win with this abandoned start's slips. Return both efforts, this one first."""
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
    """Merge the efforts start by start, keeping the starts of `first` at the front."""
    merged = dict(first)
    for start, effort in second.items():
        merged[start] = merged[start].merged(effort) if start in merged else effort
    return merged
