"""Reads a sequence of turns, such as R U R' U' or xy2."""

import re

from insanity_gui.puzzle.errors import NotationError, quoted
from insanity_gui.teaching.turn_algebra import ONE_CUBE, RUBIK, Turnable, Word

_PRIMES = str.maketrans(dict.fromkeys("\u2018\u2019\u2032\u00b4`", "'"))
_TURN = re.compile("[RLUDFBxyz](?:2'?|')?")
_KNOWN = "The turns are R L U D F B for the Rubik's cube and x y z for one cube, each with ' or 2."


def read_turns(text: str, cube: Turnable | None = None) -> tuple[Turnable, Word]:
    """Unless a cube is given, the first turn says which is meant."""
    word: list[str] = []
    for token in text.translate(_PRIMES).replace(",", " ").split():
        turns = _TURN.findall(token)
        if "".join(turns) != token:
            brackets = " Brackets are not read." if "(" in token else ""
            raise NotationError(f"{quoted(token)} is not a turn.{brackets} {_KNOWN}")
        word += [turn[:2] for turn in turns]  # R2' is the same as R2
    cube = cube or (ONE_CUBE if word and word[0] in ONE_CUBE.turns else RUBIK)
    if stray := next((turn for turn in word if turn not in cube.turns), None):
        own = " ".join(cube.quarter_turns)
        raise NotationError(f"{quoted(stray)} is not a turn of {cube.name}, whose turns are {own}.")
    return cube, tuple(word)


def split_turns(text: str) -> list[str]:
    """Turns that are run together come apart, and whatever is not a turn stays as it is."""
    return re.findall(rf"{_TURN.pattern}|\S", text.translate(_PRIMES))
