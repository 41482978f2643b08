"""A set being designed. Each edit gives a new draft."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from insanity_gui.algebra.permutations import permute
from insanity_gui.puzzle.palette import Colour, extended_palette
from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.puzzle.sets import (
    BLANK,
    MAX_PIECES,
    Piece,
    PuzzleSet,
    checked_palette,
    clean_title,
)
from insanity_gui.puzzle.shapes import Shape
from insanity_gui.puzzle.solid import Turn


@dataclass(frozen=True)
class Draft:
    puzzle: PuzzleSet
    locked: frozenset[int] = frozenset()  # The generator must keep these pieces.

    def painted(self, faces: Iterable[PieceFace], colour: int) -> "Draft":
        return replace(self, puzzle=self.puzzle.repainted(dict.fromkeys(faces, colour)))

    def cleared(self, pieces: Iterable[int]) -> "Draft":
        faces = range(len(self.puzzle.shape.faces))
        return self.painted((PieceFace(piece, face) for piece in pieces for face in faces), BLANK)

    def added(self, after: int, *, copy: bool = False) -> "Draft":
        """Add a piece, and a colour for it if the palette would otherwise run short."""
        count = len(self.puzzle)
        if count == MAX_PIECES:
            return self
        draft = self._with_pieces([*range(after + 1), *range(after, count)]).with_colours(count + 1)
        draft = replace(draft, locked=draft.locked - {after + 1})
        return draft if copy else draft.cleared([after + 1])

    def resized(self, count: int) -> "Draft":
        """Add blank pieces, or drop the last unlocked ones."""
        now = len(self.puzzle)
        unlocked = [piece for piece in range(now) if piece not in self.locked]
        kept = sorted([*self.locked, *unlocked[: max(0, count - len(self.locked))]])
        placeholders = [0] * (count - len(kept))  # The copies are cleared below.
        draft = self._with_pieces([*kept, *placeholders])
        draft = replace(draft, locked=draft.locked & set(range(len(kept))))
        return draft.cleared(range(len(kept), count))

    def deleted(self, piece: int) -> "Draft":
        """Remove a piece, unless it is the only one."""
        others = [other for other in range(len(self.puzzle)) if other != piece]
        return self._with_pieces(others or [0])

    def moved(self, piece: int, place: int) -> "Draft":
        order = [other for other in range(len(self.puzzle)) if other != piece]
        return self._with_pieces([*order[:place], piece, *order[place:]])

    def turned(self, piece: int, turn: Turn) -> "Draft":
        return self._with_faces_permuted(piece, self.puzzle.shape.solid.turns[turn])

    def mirrored(self, piece: int) -> "Draft":
        """Swap a piece's left and right."""
        sides = self.puzzle.shape.solid.side_slots
        across = {slot: sides[-index] for index, slot in enumerate(sides)}
        return self._with_faces_permuted(
            piece, [across.get(f, f) for f in range(len(self.puzzle.shape.faces))]
        )

    def with_lock(self, piece: int) -> "Draft":
        """Lock the piece, or unlock it."""
        return replace(self, locked=self.locked ^ {piece})

    def reshaped(self, shape: Shape) -> "Draft":
        """Change the shape, and keep the colours round the sides as far as they go."""
        old, new = self.puzzle.shape.solid.side_slots, shape.solid.side_slots

        def convert(piece: Piece) -> Piece:
            kept = dict(zip(new, permute(piece, old), strict=False))
            return tuple(kept.get(face, BLANK) for face in range(len(shape.faces)))

        if shape == self.puzzle.shape:
            return self
        pieces = tuple(map(convert, self.puzzle.pieces))
        return replace(self, puzzle=replace(self.puzzle, shape=shape, pieces=pieces))

    def named(self, title: str, credit: str) -> "Draft":
        puzzle = replace(self.puzzle, title=clean_title(title), credit=clean_title(credit))
        return replace(self, puzzle=puzzle)

    def with_colours(self, count: int) -> "Draft":
        return self._with_palette(extended_palette(self.puzzle.palette, count))

    def recoloured(self, index: int, colour: Colour) -> "Draft":
        """Replace a colour. Raise `SetError` if its name or symbol is another colour's."""
        palette = list(self.puzzle.palette)
        palette[index : index + 1] = [colour]
        return self._with_palette(checked_palette(palette))

    def without_colour(self, index: int) -> "Draft":
        """Remove a colour, and make its faces blank."""
        kept = [other for other in range(len(self.puzzle.palette)) if other != index]
        return replace(self, puzzle=self.puzzle.with_only(kept))

    def _with_palette(self, palette: tuple[Colour, ...]) -> "Draft":
        return replace(self, puzzle=replace(self.puzzle, palette=palette))

    def _with_pieces(self, order: Sequence[int]) -> "Draft":
        """Keep these pieces, in this order. Locks follow their pieces."""
        locked = frozenset(place for place, piece in enumerate(order) if piece in self.locked)
        return Draft(replace(self.puzzle, pieces=permute(self.puzzle.pieces, order)), locked)

    def _with_faces_permuted(self, piece: int, faces: Sequence[int]) -> "Draft":
        colours = permute(self.puzzle.pieces[piece], faces)
        changes = {PieceFace(piece, face): colour for face, colour in enumerate(colours)}
        return replace(self, puzzle=self.puzzle.repainted(changes))
