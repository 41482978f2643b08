"""What every kind of save is made of: named details, and a step for each state of its history."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from insanity_gui.game.history import History

Value = TypeVar("Value")
Details = Mapping[str, object]


@dataclass(frozen=True)
class Layout(Generic[Value]):
    """Each detail and each step is a row, so that a change rewrites only what it touched."""

    kind: str
    details: Callable[[Value], Details]
    history: Callable[[Value], History[Any]]
    step: Callable[[Any, Any], object]  # from the state before (None for the first) to this one
    read: Callable[[Details, Sequence[object], object], Value]  # details, steps, the present step
