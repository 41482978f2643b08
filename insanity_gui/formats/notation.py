"""Reads a sequence of turns, such as R U R' U' or xy2."""

import re

from insanity_gui.analysis.sequences import ONE_CUBE, RUBIK, Turnable, Word
from insanity_gui.puzzle.errors import SetError, quoted

_PRIMES = str.maketrans(dict.fromkeys("\u2018\u2019\u2032\u00b4`", "'"))
_KNOWN = "The turns are R L U D F B for the Rubik's cube and x y z for one cube, each with ' or 2."


def read_turns(text: str, cube: Turnable | None = None) -> tuple[Turnable, Word]:
    """Unless a cube is given, the first turn says which is meant."""
    word: list[str] = []
    for token in text.translate(_PRIMES).replace(",", " ").split():
        turns = re.findall("[RLUDFBxyz](?:2'?|')?", token)
        if "".join(turns) != token:
            raise SetError(f"{quoted(token)} is not a turn. {_KNOWN}")
        word += [turn[:2] for turn in turns]
    cube = cube or (ONE_CUBE if word and word[0] in ONE_CUBE.turns else RUBIK)
    if stray := next((turn for turn in word if turn not in cube.turns), None):
        own = " ".join(cube.quarter_turns)
        raise SetError(f"{quoted(stray)} is not a turn of {cube.name}, whose turns are {own}.")
    return cube, tuple(word)
