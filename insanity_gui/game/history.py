"""Undo and redo for any immutable state."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

State = TypeVar("State")


class Unread(Generic[State]):
    """Stands for a stored state until it is needed, so that a long history resumes at once."""

    __slots__ = ("_block", "_offset")

    def __init__(self, block: Callable[[], Sequence[State]], offset: int) -> None:
        self._block, self._offset = block, offset

    def read(self) -> State:
        return self._block()[self._offset]

    def __eq__(self, other: object) -> bool:
        return self.read() == other


@dataclass(frozen=True)
class History(Generic[State]):
    entries: tuple[State | Unread[State], ...]
    index: int = 0

    def state(self, index: int) -> State:
        entry = self.entries[index]
        return entry.read() if isinstance(entry, Unread) else entry

    @property
    def states(self) -> tuple[State, ...]:
        return tuple(map(self.state, range(len(self.entries))))

    @property
    def now(self) -> State:
        return self.state(self.index)

    @property
    def can_undo(self) -> bool:
        return self.index > 0

    @property
    def can_redo(self) -> bool:
        return self.index + 1 < len(self.entries)

    def then(self, state: State) -> "History[State]":
        """Go on to a new state. A step that changes nothing leaves no trace."""
        if state == self.now:
            return self
        return History((*self.entries[: self.index + 1], state), self.index + 1)

    def undone(self) -> "History[State]":
        return History(self.entries, self.index - 1) if self.can_undo else self

    def redone(self) -> "History[State]":
        return History(self.entries, self.index + 1) if self.can_redo else self
