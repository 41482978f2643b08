"""Undo and redo for any immutable state."""

from dataclasses import dataclass
from typing import Generic, TypeVar

State = TypeVar("State")


@dataclass(frozen=True)
class History(Generic[State]):
    states: tuple[State, ...]
    index: int = 0

    @property
    def now(self) -> State:
        return self.states[self.index]

    @property
    def can_undo(self) -> bool:
        return self.index > 0

    @property
    def can_redo(self) -> bool:
        return self.index + 1 < len(self.states)

    def then(self, state: State) -> "History[State]":
        """Go on to a new state. A step that changes nothing leaves no trace."""
        if state == self.now:
            return self
        return History((*self.states[: self.index + 1], state), self.index + 1)

    def undone(self) -> "History[State]":
        return History(self.states, self.index - 1) if self.can_undo else self

    def redone(self) -> "History[State]":
        return History(self.states, self.index + 1) if self.can_redo else self
