"""Cubes of four colours, and the pegs that one scores against another."""

import itertools
from enum import IntEnum
from typing import NamedTuple

COLOURS = ("blue", "red", "yellow", "green")
FACES = 6
Cube = tuple[int, ...]  # A cube is the colours of faces 1 to 6.
CUBES: tuple[Cube, ...] = tuple(itertools.product(range(len(COLOURS)), repeat=FACES))


class Peg(IntEnum):
    """The score of one face. The values are the cipher's digits."""

    EMPTY = 0
    WHITE = 1
    BLACK = 2


class Score(NamedTuple):
    black: int
    white: int


def pegs(guess: Cube, secret: Cube) -> tuple[Peg, ...]:
    """Give each face of the guess a peg. Whites are handed out from face 1 on."""
    unmatched = [hidden for colour, hidden in zip(guess, secret, strict=True) if colour != hidden]
    found = []
    for colour, hidden in zip(guess, secret, strict=True):
        if colour == hidden:
            found.append(Peg.BLACK)
        elif colour in unmatched:
            unmatched.remove(colour)
            found.append(Peg.WHITE)
        else:
            found.append(Peg.EMPTY)
    return tuple(found)


def score(guess: Cube, secret: Cube) -> Score:
    found = pegs(guess, secret)
    return Score(found.count(Peg.BLACK), found.count(Peg.WHITE))
