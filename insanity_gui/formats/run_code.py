"""Codebreaker runs, as share codes and as saves. docs/formats.md gives the layouts."""

import json
from typing import Any

from insanity_gui.codebreaker.cipher import ALPHABET, CELLS, LEVELS, Cipher
from insanity_gui.codebreaker.run import CoveredCube, Run
from insanity_gui.codebreaker.scoring import COLOURS, CUBES, FACES, Cube
from insanity_gui.formats.codes import RUN_CODE
from insanity_gui.formats.save_fields import history_of, index_of, opened, whole
from insanity_gui.puzzle.errors import SetError
from insanity_gui.puzzle.sets import BLANK

VERSION = 1
_LETTERS = {number: name[0].upper() for number, name in enumerate(COLOURS)} | {BLANK: "."}
_NUMBERS = {letter: number for number, letter in _LETTERS.items()}
_CODE_BYTES = 29


def write_run_code(cipher: Cipher) -> str:
    number = 0
    for level, cube in enumerate(cipher.cubes):
        first, second = cipher.cells_of(level)
        number = ((number * len(CUBES) + CUBES.index(cube)) * CELLS + first) * CELLS + second
    return RUN_CODE.write(number.to_bytes(_CODE_BYTES))


def read_run_code(text: str) -> Cipher:
    body = RUN_CODE.read(text)
    number, cubes, cells = int.from_bytes(body), list[Cube](), list[int]()
    for _ in range(LEVELS):
        number, pair = divmod(number, CELLS**2)
        number, cube = divmod(number, len(CUBES))
        cubes, cells = [CUBES[cube], *cubes], [*divmod(pair, CELLS), *cells]
    if number or len(body) != _CODE_BYTES or len(set(cells)) != CELLS:
        raise SetError("The share code does not hold a Codebreaker run.")
    return Cipher(tuple(cubes), tuple(cells))


def run_in(data: bytes | str) -> Cipher | None:
    """The run whose code is in a text. A bad code is an error only if there is no more to it."""
    text = (data if isinstance(data, str) else data.decode(errors="replace")).strip()
    if not RUN_CODE.found_in(text) or text.startswith("{"):  # a set file's credit may quote one
        return None
    try:
        return read_run_code(text)
    except SetError:
        if "\n" in text:
            return None
        raise


def write_run(run: Run) -> bytes:
    levels = [
        {
            "secret": _text(level.secret),
            "guesses": list(map(_text, level.guesses)),
            "steps": list(map(_text, level.painting.states)),
            "now": level.painting.index,
            "hints": level.hints,
        }
        for level in run.levels
    ]
    document = {
        "version": VERSION,
        "levels": levels,
        "cells": [cell + 1 for cell in run.cells],
        "level": run.level + 1,
        "nudges": run.nudges,
        "written": run.written,
        "read": run.read,
    }
    return json.dumps(document).encode() + b"\n"


def read_run(data: bytes) -> Run:
    with opened(data, VERSION) as document:
        levels = tuple(map(_covered, document["levels"]))
        cells = tuple(index_of(cell, CELLS) for cell in document["cells"])
        written = "".join(ALPHABET[ALPHABET.index(letter)] for letter in document["written"])
        sizes = len(levels), len(cells), len(set(cells)), len(written)
        if sizes not in ((1, 0, 0, CELLS), (LEVELS, CELLS, CELLS, CELLS)):
            raise ValueError
        level, nudges = index_of(document["level"], len(levels)), whole(document["nudges"])
        return Run(levels, cells, level, nudges, written, bool(document["read"]))


def _text(cube: Cube) -> str:
    return "".join(_LETTERS[colour] for colour in cube)


def _cube(text: str, *, finished: bool = True) -> Cube:
    cube = tuple(_NUMBERS[letter] for letter in text)
    if len(cube) != FACES or (finished and BLANK in cube):
        raise ValueError
    return cube


def _covered(entry: Any) -> CoveredCube:
    painting = history_of([_cube(text, finished=False) for text in entry["steps"]], entry)
    guesses = tuple(map(_cube, entry["guesses"]))
    return CoveredCube(_cube(entry["secret"]), guesses, painting, whole(entry["hints"]))
