"""Defines the actions that the ghost hand shows on the board, for the player to copy."""

from dataclasses import dataclass
from typing import Literal

from insanity_gui.game.state import Placed
from insanity_gui.puzzle.notes import Marked, Supposition


@dataclass(frozen=True)
class PickColour:
    """Put a colour in the lens."""

    colour: int
    against: bool = False


@dataclass(frozen=True)
class Conclude:
    """Press the button under a broken count."""


Action = Marked | Placed | PickColour | Conclude | Literal[Supposition.BEGIN]


@dataclass(frozen=True)
class GhostStep:
    text: str
    action: Action
