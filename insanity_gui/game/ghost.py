"""What the ghost hand shows on the board: one action at a time, for the player to copy."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from insanity_gui.game.state import Game, Placed, Ticked
from insanity_gui.puzzle.notes import Marked, Supposition

if TYPE_CHECKING:
    from insanity_gui.game.board import Board
    from insanity_gui.reasoning.teams import Team


@dataclass(frozen=True)
class PickColour:
    """For the lens."""

    colour: int
    against: bool = False


@dataclass(frozen=True)
class Conclude:
    """Press the button under a broken count. It makes this note, or else it wins."""

    note: Marked | Ticked | None = None


Action = Marked | Placed | PickColour | Conclude | Literal[Supposition.BEGIN]


@dataclass(frozen=True)
class GhostStep:
    text: str
    action: Action


def next_step(
    steps: Sequence[GhostStep], game: Game, board: "Board", lens: "Team | None"
) -> GhostStep | None:
    """The one after the last that has been done, so a player who is ahead is not called back."""
    done = [n for n, step in enumerate(steps, 1) if _is_done(step.action, game, board, lens)]
    return next(iter(steps[max(done, default=0) :]), None)


def _is_done(action: Action | Ticked, game: Game, board: "Board", lens: "Team | None") -> bool:
    match action:
        case Marked(piece=piece):
            return not board.state[piece] & ~board.options.alike(
                piece, board.options.allowed_by(action)
            )
        case Placed(piece=piece):
            return piece in game.position.aside
        case Ticked(piece=piece):
            return piece in game.ticked
        case PickColour(colour=colour, against=against):
            return lens is not None and colour in (lens.against if against else lens.colours)
        case Conclude(note=note):
            return note is not None and _is_done(note, game, board.meant, lens)
    return bool(game.notes.depth)
