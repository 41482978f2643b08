"""The time and help that one start has cost. Undo does not take these back."""

from dataclasses import dataclass, replace

from insanity_gui.game.hints import Hint


@dataclass(frozen=True)
class Effort:
    seconds: float = 0.0
    hints: int = 0
    turns_told: int = 0  # how many of the hints told a turn without a reason
    revealed: bool = False  # a solution was shown
    recorded: bool = False  # only the first win from a start goes into the records
    hints_seen: frozenset[str] = frozenset()  # by id

    def with_hint(self, hint: Hint) -> "Effort":
        """Seeing the same hint again costs nothing."""
        if not hint.id or hint.id in self.hints_seen:
            return self
        return replace(
            self,
            hints=self.hints + 1,
            turns_told=self.turns_told + (1 if hint.route else 0),
            hints_seen=self.hints_seen | {hint.id},
        )
