"""The value that the views draw."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from insanity_gui.language import tr, tr_context
from insanity_gui.puzzle.notes import Mark
from insanity_gui.puzzle.palette import Colour
from insanity_gui.puzzle.parts import CubePair, PieceFace
from insanity_gui.puzzle.position import Position
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.solid import Solid, Turn
from insanity_gui.ui.kit.stickers import look_of
from insanity_gui.wording.roles import mark_name
from insanity_gui.wording.shapes import piece_text
from insanity_gui.wording.words import labelled, pair_name

_MOST_DESCRIBED = 12


@dataclass(frozen=True)
class Scene:
    puzzle: PuzzleSet
    position: Position
    selected: int | None = None
    clashes: frozenset[PieceFace] = frozenset()
    lit: frozenset[PieceFace] = frozenset()
    arrow: tuple[int, Turn] | None = None  # It suggests a turn of a piece.
    demonstrating: bool = False  # A finger traces the arrow.
    preview: tuple[int, int] | None = None  # A click would give this piece this orientation.
    locked: frozenset[int] = frozenset()
    marks: Mapping[CubePair, Mark] = field(default_factory=dict)
    flagged: frozenset[CubePair] = frozenset()  # These pairs' marks break a count.
    supposed: frozenset[CubePair] = frozenset()  # These pairs' marks are on trial.
    won: bool = False

    @staticmethod
    def as_listed(puzzle: PuzzleSet) -> "Scene":
        return Scene(puzzle, Position.as_listed(len(puzzle)))

    @property
    def solid(self) -> Solid:
        return self.puzzle.shape.solid

    def in_words(self) -> str:
        """Describe the selected piece and its marks, or the first few, for a screen reader."""
        pieces = self.position.order[:_MOST_DESCRIBED] if self.selected is None else [self.selected]
        sentences = [piece_text(self.puzzle, n, self.position.orientations[n]) for n in pieces]
        if self.puzzle.shape.has_pairs:
            for cube in pieces:
                sentences += self._pairs_in_words(cube)
        return " ".join(sentences)

    def _pairs_in_words(self, cube: int) -> list[str]:
        sentences = []
        for pair in range(3):
            mark = self.marks.get(CubePair(cube, pair))
            if mark or self.selected is not None:
                state = mark_name(mark) if mark else tr_context("pair", "unmarked")
                if (cube, pair) in self.flagged:
                    # Translators: A pair is flagged when its mark breaks a count.
                    state = tr("{mark}, flagged", mark=state)
                name = pair_name(self.puzzle, cube, pair)
                sentences.append(labelled(pair + 1, f"{name}, {state}."))
        return sentences

    def face_in(self, piece: int, slot: int) -> int:
        return self.solid.orientations[self.position.orientations[piece]][slot]

    def faces_of(self, pair: CubePair) -> frozenset[PieceFace]:
        return frozenset(PieceFace(pair.piece, face) for face in self.puzzle.shape.pairs[pair.pair])

    def look(self, piece: int, face: int) -> Colour:
        return look_of(self.puzzle, self.puzzle.pieces[piece][face])
