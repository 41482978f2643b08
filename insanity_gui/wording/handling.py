"""The words for holding and turning a real piece, which depend on its shape."""

from collections.abc import Iterable, Mapping

from insanity_gui.language import capital, tr, tr_later
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.shapes import Shape
from insanity_gui.wording.words import colour_name, listed, sentences

_PLACES = {
    "front": tr_later("{colour} towards you"),
    "left": tr_later("{colour} on the left"),
    "right": tr_later("{colour} on the right"),
    "back": tr_later("{colour} at the back"),
    "top": tr_later("{colour} on top"),
    "bottom": tr_later("{colour} underneath"),
}
_SEEN_IN_A_STACK = ("front", "left", "right", "back", "top")
_SEEN_IN_A_ROW = ("front", "top", "back", "bottom", "right")


class Handling:
    """The words for handling a prism. A cube and a brick override what differs."""

    # Entering colours starts from this hold, and then asks for one face without a turn.
    first_hold = tr_later("Hold {piece} with its top up and any side towards you.")
    unturned_question = tr_later("What is on its right?")

    def spins_to_read(self, side: int) -> bool:
        """Say whether the piece is spun to read this side, after the side before it."""
        return True

    def spin(self, front: str, top: str) -> str:
        return tr(
            "Keep the same end on top, and spin {front} from the front round to the left.",
            front=front,
        )

    def hold(self, colours: Mapping[str, str]) -> str:
        first, *others = colours.values()
        return sentences(
            self._facing(first), tr("Going round to the right: {colours}.", colours=listed(others))
        )

    def find_hold(self, colours: Mapping[str, str]) -> str:
        """Say how to hold the piece again, given the colours by slot in the order of entry."""
        so_far = ", ".join(colours.values())
        return tr(
            "Hold it as in the picture, the same end up as before. Going round to the right, it "
            "has {colours}, then the face to read.",
            colours=so_far,
        )

    def restriction(self, shape: Shape) -> str:
        """Say what the rules allow, where the pieces themselves would allow more."""
        only_spins = len(shape.solid.steps) == 1
        return tr("Every piece stays top up.") if only_spins else ""

    def _facing(self, colour: str) -> str:
        return tr("{Colour} towards you.", colour=colour)


class _CubeHandling(Handling):
    first_hold = tr_later("Hold {piece} with any face towards you.")
    unturned_question = tr_later("What is on top?")

    def spin(self, front: str, top: str) -> str:
        return tr(
            "Keep {top} on top, and spin {front} from the front round to the left.",
            top=top,
            front=front,
        )

    def hold(self, colours: Mapping[str, str]) -> str:
        return f"{capital(_placed(colours, _SEEN_IN_A_STACK))}."

    def find_hold(self, colours: Mapping[str, str]) -> str:
        return tr("Hold it with {faces}.", faces=_placed(colours, _PLACES))


class _BrickHandling(Handling):
    first_hold = tr_later("Hold {piece} with a wide face towards you.")

    def spins_to_read(self, side: int) -> bool:
        """Spin only for the back, since a brick cannot make a quarter turn."""
        return side == 2

    def spin(self, front: str, top: str) -> str:
        return tr("Spin it half way round, keeping the same end on top.")

    def restriction(self, shape: Shape) -> str:
        return tr("Wide faces stay over wide faces.")

    def _facing(self, colour: str) -> str:
        return tr("{Colour} towards you, on a wide face.", colour=colour)


_BY_SHAPE = {"cube": _CubeHandling(), "brick": _BrickHandling()}


def handling_of(shape: Shape) -> Handling:
    return _BY_SHAPE.get(shape.name, Handling())


def hold_in_row(colours: Mapping[str, str]) -> str:
    return f"{capital(_placed(colours, _SEEN_IN_A_ROW))}."


def names_by_slot(puzzle: PuzzleSet, piece: int, orientation: int) -> dict[str, str]:
    shape = puzzle.shape
    colours = (puzzle.pieces[piece][face] for face in shape.solid.orientations[orientation])
    return {slot: colour_name(puzzle, c) for slot, c in zip(shape.faces, colours, strict=True)}


def _placed(colours: Mapping[str, str], slots: Iterable[str]) -> str:
    return listed(_PLACES[slot](colour=colours[slot]) for slot in slots if slot in colours)
