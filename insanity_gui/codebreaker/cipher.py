"""Hides a message in eleven cubes. Scored against the key, each cube spells two characters."""

import random
import string
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from insanity_gui.codebreaker.scoring import COLOURS, CUBES, Cube, pegs
from insanity_gui.language import tr, without_accents
from insanity_gui.puzzle.errors import MessageError, quoted
from insanity_gui.solver.budget import Budget

KEY: Cube = tuple(map(COLOURS.index, ("blue", "red", "yellow", "blue", "green", "red")))
ALPHABET = " " + string.ascii_uppercase
LEVELS, CELLS = 11, 22
FILLER = "X"
_TRIES = 6
_MOST_FACES_ALIKE = 3  # A cube with more faces of one colour is dull.


@dataclass(frozen=True)
class Cipher:
    cubes: tuple[Cube, ...]
    cells: tuple[int, ...]  # Cube by cube, these are the cells of its two characters.

    def cells_of(self, level: int) -> tuple[int, ...]:
        return self.cells[2 * level : 2 * level + 2]

    @property
    def message(self) -> str:
        characters = "".join(map(spelt_by, self.cubes))
        return "".join(characters[self.cells.index(cell)] for cell in range(CELLS))


@dataclass(frozen=True)
class Unpaired:
    """Characters of a message that have too few partners, and the partners that they have."""

    characters: str
    partners: str


def spelt_by(cube: Cube) -> str:
    a, b, c, d, e, f = pegs(cube, KEY)  # Each three are the digits of a number in base 3.
    return ALPHABET[9 * a + 3 * b + c] + ALPHABET[9 * d + 3 * e + f]


@cache
def spellings() -> dict[str, list[Cube]]:
    """Map each pair of characters that can be spelt to the cubes that spell it."""
    found = defaultdict(list)
    for cube in CUBES:
        found[spelt_by(cube)].append(cube)
    return dict(found)


def on_the_board(text: str) -> str:
    """Fit a typed message to the cells: in capitals, without accents, and padded with spaces."""
    capitals = " ".join(text.upper().split())
    # NFKC turns ligatures and full-width letters into plain ones.
    message = without_accents(unicodedata.normalize("NFKC", capitals))
    if strange := next((letter for letter in message if letter not in ALPHABET), None):
        raise MessageError(
            tr(
                "A message holds only A to Z and spaces, and not {character}.",
                character=quoted(strange),
            )
        )
    if not 0 < len(message) <= CELLS:
        raise MessageError(
            tr(
                "A message has 1 to {most} characters, and this has {count}.",
                most=CELLS,
                count=len(message),
            )
        )
    return message.ljust(CELLS)


def encipher(message: str, rng: random.Random, budget: Budget) -> Cipher | Unpaired:
    """Pair the cells at random, so that a cube spells every pair and the cubes are varied."""
    unpairable: set[str] = set()

    def pair_up(free: list[int]) -> list[int] | None:
        """Order the free cells so that a cube spells each two, or return None."""
        budget.check()
        if not free:
            return []
        letters = "".join(sorted(message[cell] for cell in free))
        if letters in unpairable:
            return None
        partners = {
            a: [b for b in free if b != a and _pairable(message[a], message[b])] for a in free
        }
        first = min(free, key=lambda cell: len(partners[cell]))
        for second in partners[first]:
            rest = pair_up([cell for cell in free if cell not in (first, second)])
            if rest is not None:
                forwards = message[first] + message[second] in spellings()
                return [first, second, *rest] if forwards else [second, first, *rest]
        unpairable.add(letters)
        return None

    tries = []
    for _ in range(_TRIES):
        if (cells := pair_up(rng.sample(range(CELLS), CELLS))) is None:
            return _shortage(message)
        pairs = rng.sample(list(zip(cells[::2], cells[1::2], strict=True)), LEVELS)
        cubes: list[Cube] = []
        for a, b in pairs:
            ways = spellings()[message[a] + message[b]]
            cubes.append(
                max(rng.sample(ways, len(ways)), key=lambda cube: _variety([*cubes, cube]))
            )
        tries.append(Cipher(tuple(cubes), tuple(cell for pair in pairs for cell in pair)))
    return max(tries, key=lambda cipher: _variety(cipher.cubes))


def _variety(cubes: Sequence[Cube]) -> tuple[int, int]:
    """Score cubes lower if they repeat or are nearly all of one colour."""
    return len(set(cubes)), -sum(max(_MOST_FACES_ALIKE, *map(cube.count, cube)) for cube in cubes)


def encipher_filled(message: str, rng: random.Random, budget: Budget) -> Cipher | Unpaired:
    """Encipher with an X in as few empty cells as will do, since no cube spells two spaces."""
    found = refusal = encipher(message, rng, budget)
    for kept in range(CELLS - 1, len(message.rstrip()), -1):
        if isinstance(found, Unpaired):
            found = encipher(message[:kept].ljust(CELLS, FILLER), rng, budget)
    return found if isinstance(found, Cipher) else refusal


def easy_letters() -> list[str]:
    return [a for a in ALPHABET if all(_pairable(a, b) for b in ALPHABET)]


def _pairable(first: str, second: str) -> bool:
    return first + second in spellings() or second + first in spellings()


def _shortage(message: str) -> Unpaired:
    """Find the fewest of the hardest characters that outnumber their partners, or blame all."""

    def partners(characters: str) -> str:
        return "".join(b for b in message if any(_pairable(a, b) for a in characters))

    hardest = sorted(dict.fromkeys(message), key=lambda character: len(partners(character)))
    for count in range(1, len(hardest) + 1):
        group = "".join(character for character in message if character in hardest[:count])
        if len(partners(group)) < len(group):
            return Unpaired(group, partners(group))
    return Unpaired(message, message)
