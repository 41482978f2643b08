"""Sequences of turns as products of permutations, for one puzzle cube and the Rubik's cube."""

import itertools
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce

from insanity_gui.algebra import rubik
from insanity_gui.algebra.matrices import Matrix, matrix_of, product
from insanity_gui.algebra.permutations import Permutation, identity, inverse, permute
from insanity_gui.language import Translatable, tr_later
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.puzzle.solid import Turn
from insanity_gui.solver.budget import Budget

Word = tuple[str, ...]
LONGEST_SOUGHT = 8  # The search joins two sequences from a table of up to half as many turns.
_GAME_TURNS = {
    Turn.TIP_BACK: "x",
    Turn.TIP_FORWARD: "x'",
    Turn.SPIN_LEFT: "y",
    Turn.SPIN_RIGHT: "y'",
    Turn.ROLL_RIGHT: "z",
    Turn.ROLL_LEFT: "z'",
}


@dataclass(frozen=True, eq=False)
class Turnable:
    """Stickers in the order of a cube's faces, and the quarter turns that move them."""

    _name: Translatable
    stickers: Sequence[str]
    quarter_turns: Mapping[str, Permutation]

    @property
    def name(self) -> str:
        return self._name()

    @cached_property
    def turns(self) -> dict[str, Permutation]:
        """Every turn by its name. Half turns come last, so a search prefers quarter turns."""
        quarters = self.quarter_turns.items()
        return {
            **self.quarter_turns,
            **{f"{name}'": inverse(turn) for name, turn in quarters},
            **{f"{name}2": permute(turn, turn) for name, turn in quarters},
        }

    def product(self, word: Iterable[str]) -> Permutation:
        return reduce(permute, (self.turns[turn] for turn in word), identity(len(self.stickers)))


ONE_CUBE = Turnable(
    # Translators: It is a single puzzle cube, as against the Rubik's cube.
    tr_later("one cube"),
    CUBE.faces,
    {name: CUBE.solid.turns[turn] for turn, name in _GAME_TURNS.items() if len(name) == 1},
)
RUBIK = Turnable(
    tr_later("the Rubik's cube"), rubik.STICKERS, {f: rubik.quarter_turn(f) for f in "RLUDFB"}
)
_tables: dict[Turnable, dict[bytes, Word]] = {}


def word_of(turns: Iterable[Turn]) -> Word:
    return tuple(_GAME_TURNS[turn] for turn in turns)


def game_turns(turn: str) -> tuple[Turn, ...]:
    """Return the quarter turns in the game that make a turn of one cube."""
    by_name = {name: each for each, name in _GAME_TURNS.items()}
    return (by_name[turn[0]],) * 2 if turn.endswith("2") else (by_name[turn],)


def undoing(word: Word) -> Word:
    opposite_suffix = {"": "'", "'": "", "2": "2"}
    return tuple(turn[0] + opposite_suffix[turn[1:]] for turn in reversed(word))


def colour_matrices(word: Word) -> tuple[Matrix, Matrix, Matrix]:
    """Return the Rubik's cube as 6×9 colours: solved, times a 9×9 matrix, and after `word`."""
    solved = [[face + 1] * 9 for face in range(6)]
    flat = permute([colour for line in solved for colour in line], RUBIK.product(word))
    face_spin = matrix_of(RUBIK.turns[rubik.FACES[0]][:9])  # It turns one face's own stickers.
    return solved, product(solved, face_spin), [flat[n : n + 9] for n in range(0, 54, 9)]


def shortest_form(cube: Turnable, word: Word, budget: Budget) -> Word | None:
    """Find the shortest equal word, or None if that is over LONGEST_SOUGHT turns.

    A half turn counts as one. The search takes the shortest start whose rest is in the table.
    """
    table = _table(cube, budget)
    goal = bytes(cube.product(word))
    places = bytes(range(len(goal)))
    for start, first in table.items():
        budget.check()
        rest = table.get(goal.translate(bytes.maketrans(start, places)))
        if rest is not None:
            return min(word, first + rest, key=len)
    return None


def _table(cube: Turnable, budget: Budget) -> dict[bytes, Word]:
    """Map each permutation within LONGEST_SOUGHT / 2 turns to its word, shortest first.

    Permutations are bytes here, since `translate` multiplies them ten times as fast.
    """
    if cube not in _tables:
        table: dict[bytes, Word] = {bytes(cube.product(())): ()}
        turns = {name: bytes(turn) for name, turn in cube.turns.items()}
        for _ in range(LONGEST_SOUGHT // 2):
            for (known, word), name in itertools.product(list(table.items()), turns):
                budget.check()
                table.setdefault(turns[name].translate(known.ljust(256)), (*word, name))
        _tables[cube] = table
    return _tables[cube]
