"""The words for holding and turning a real piece, which depend on its shape."""

from collections.abc import Mapping

from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.shapes import Shape
from insanity_gui.wording.words import capital, colour_name, listed

_CUBE_PLACES = {
    "front": "towards you",
    "left": "on the left",
    "right": "on the right",
    "back": "at the back",
    "top": "on top",
}
_PLACES_IN_ROW = {
    "front": "towards you",
    "top": "on top",
    "back": "at the back",
    "bottom": "underneath",
    "right": "on the right",
}


class Handling:
    """The words for handling a prism. A cube and a brick override what differs."""

    first_face = "its top up and any side"  # Entering colours starts from this face.
    unturned_face = "on its right"  # The face here is read without turning the piece.

    def spins_to_read(self, side: int) -> bool:
        """Say whether the piece is spun to read this side, after the side before it."""
        return True

    def spin(self, front: str, top: str) -> str:
        return f"Keep the same end on top, and spin {front} from the front round to the left."

    def hold(self, colours: Mapping[str, str]) -> str:
        first, *others = colours.values()
        return f"{self._facing(first)}. Going round to the right: {listed(others)}."

    def find_hold(self, colours: Mapping[str, str]) -> str:
        """Say how to hold the piece again, given the colours by slot in the order of entry."""
        so_far = ", ".join(colours.values())
        return (
            "Hold it as in the picture, the same end up as before. "
            f"Going round to the right, it has {so_far}, then the face to read."
        )

    def restriction(self, shape: Shape) -> str:
        """Say what the rules allow, where the pieces themselves would allow more."""
        only_spins = len(shape.solid.steps) == 1
        return "Every piece stays top up." if only_spins else ""

    def _facing(self, colour: str) -> str:
        return f"{capital(colour)} towards you"


class _CubeHandling(Handling):
    first_face = "any face"
    unturned_face = "on top"

    def spin(self, front: str, top: str) -> str:
        return f"Keep {top} on top, and spin {front} from the front round to the left."

    def hold(self, colours: Mapping[str, str]) -> str:
        return f"{capital(_placed(colours, _CUBE_PLACES))}."

    def find_hold(self, colours: Mapping[str, str]) -> str:
        return f"Hold it with {_placed(colours, _CUBE_PLACES | _PLACES_IN_ROW)}."


class _BrickHandling(Handling):
    first_face = "a wide face"

    def spins_to_read(self, side: int) -> bool:
        """Spin only for the back, since a brick cannot make a quarter turn."""
        return side == 2

    def spin(self, front: str, top: str) -> str:
        return "Spin it half way round, keeping the same end on top."

    def restriction(self, shape: Shape) -> str:
        return "Wide faces stay over wide faces."

    def _facing(self, colour: str) -> str:
        return f"{capital(colour)} towards you, on a wide face"


_BY_SHAPE = {"cube": _CubeHandling(), "brick": _BrickHandling()}


def handling_of(shape: Shape) -> Handling:
    return _BY_SHAPE.get(shape.name, Handling())


def hold_in_row(colours: Mapping[str, str]) -> str:
    return f"{capital(_placed(colours, _PLACES_IN_ROW))}."


def names_by_slot(puzzle: PuzzleSet, piece: int, orientation: int) -> dict[str, str]:
    shape = puzzle.shape
    colours = (puzzle.pieces[piece][face] for face in shape.solid.orientations[orientation])
    return {slot: colour_name(puzzle, c) for slot, c in zip(shape.faces, colours, strict=True)}


def _placed(colours: Mapping[str, str], places: Mapping[str, str]) -> str:
    return listed(f"{colours[slot]} {where}" for slot, where in places.items() if slot in colours)
