"""What a player's marks leave still to be placed, and which marks break a count."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from insanity_gui.puzzle.notes import HIDDEN, Mark, Notes
from insanity_gui.puzzle.parts import CubePair
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.logic import logic_of, marks_of


class Remaining(NamedTuple):
    left: int  # faces still to place there; negative if there are too many
    broken: bool


@dataclass(frozen=True)
class ColourCounts:
    entries: dict[tuple[int, int], Remaining] = field(default_factory=dict)  # by colour and role
    flagged: frozenset[CubePair] = frozenset()
    finished: bool = False  # every pair has its role, and no count is broken
    implied: dict[CubePair, Mark] = field(default_factory=dict)  # the marks, and what follows

    def unflagged(self) -> "ColourCounts":
        entries = {key: Remaining(max(0, entry.left), False) for key, entry in self.entries.items()}
        return replace(self, entries=entries, flagged=frozenset())


def colour_counts(puzzle: PuzzleSet, notes: Notes, orientations: Sequence[int]) -> ColourCounts:
    """For cubes. In a partial puzzle the directions' figures are room, not need."""
    logic = logic_of(puzzle)
    state = logic.state_of(notes, orientations)
    flagged = {marked for marked in notes.marks if not state[marked.piece]}
    state = tuple(options or whole for options, whole in zip(state, logic.start, strict=True))
    entries = {}
    for count in logic.counts:
        sure, possible = count.bounds(state)
        placed, involved = 0, set()
        for piece, *_ in count.members:
            for pair, mark in enumerate(marks_of(state[piece])):
                faces = sum(
                    puzzle.pieces[piece][f] == count.colour for f in puzzle.shape.pairs[pair]
                )
                there = mark == Mark.of(count.place)
                placed += faces * there
                barred = mark is not None and count.place not in mark.value
                if there if sure > count.most else faces and barred:
                    involved |= {CubePair(piece, pair)} if faces else set()
                    involved |= {
                        CubePair(piece, p) for p in range(3) if (piece, pair) not in notes.marks
                    }
        broken = sure > count.most or possible < count.least
        target = max(count.least, 0) if count.place == HIDDEN else count.most
        left = target - placed if placed > count.most else max(0, target - placed)
        entries[count.colour, count.place] = Remaining(left, broken)
        flagged |= involved & notes.marks.keys() if broken else set()
    sound = not flagged and not any(entry.broken for entry in entries.values())
    implied = {
        CubePair(piece, pair): mark
        for piece, options in enumerate(state)
        for pair, mark in enumerate(marks_of(options))
        if mark
    }
    finished = sound and all(options.bit_count() == 1 for options in state)
    return ColourCounts(entries, frozenset(flagged), finished, notes.marks | implied)
