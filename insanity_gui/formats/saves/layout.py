"""What every kind of save is made of: named details, and a step for each state of its history.

A step says what changed since the state before. The first of each block of steps starts from
nothing, so a block can be read by itself, and is read only when undo or redo reaches it.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, Generic, TypeVar

from insanity_gui.formats.saves import fields
from insanity_gui.game.history import History, Unread

Value = TypeVar("Value")
State = TypeVar("State")
Details = Mapping[str, object]
BlockReader = Callable[[Sequence[object]], Sequence[State]]
# A merger combines another window's details with ours, or gives None if they need separate saves.
Merger = Callable[[Details, Details], Details | None]
BLOCK_STEPS = 100


@dataclass(frozen=True)
class StoredSteps:
    texts: Sequence[str]  # Each is JSON.
    now: object

    def history(self, read_block: BlockReader[State]) -> History[State]:
        entries: list[Unread[State]] = []
        for first in range(0, len(self.texts), BLOCK_STEPS):
            texts = self.texts[first : first + BLOCK_STEPS]
            block = cache(partial(_read_block, read_block, texts))
            entries += [Unread(block, offset) for offset in range(len(texts))]
        fields.require(fields.whole(self.now) < len(entries))
        entries[fields.whole(self.now)].read()  # Damage to the current step must be found now.
        return History(tuple(entries), fields.whole(self.now))


@dataclass(frozen=True)
class Steps(Generic[Value]):
    """How a value's history is stored."""

    history: Callable[[Value], History[Any]]
    difference: Callable[[Any, Any], object]  # Its first state may be None.

    def step(self, history: History[Any], number: int) -> object:
        before = history.state(number - 1) if number % BLOCK_STEPS else None
        return self.difference(before, history.state(number))


def _if_equal(stored: Details, own: Details) -> Details | None:
    return own if stored == own else None


@dataclass(frozen=True)
class Layout(Generic[Value]):
    """How a kind of save is stored: a row per detail and step, so a change rewrites little."""

    kind: str
    details: Callable[[Value], Details]
    read: Callable[[Details, StoredSteps], Value]
    steps: Steps[Value] | None = None
    merge: Merger = _if_equal


def _read_block(read: BlockReader[State], texts: Sequence[str]) -> Sequence[State]:
    return read([fields.parse_json(text) for text in texts])
