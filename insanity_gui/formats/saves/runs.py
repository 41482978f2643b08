"""A saved Codebreaker run. Each level has a history of its own, so all of it is details."""

import itertools
from collections.abc import Sequence

from insanity_gui.codebreaker.cipher import ALPHABET, CELLS, LEVELS
from insanity_gui.codebreaker.run import CoveredCube, Run
from insanity_gui.codebreaker.scoring import COLOURS, FACES, Cube
from insanity_gui.formats.saves import fields
from insanity_gui.formats.saves.layout import Details, Layout, StoredSteps
from insanity_gui.puzzle.sets import BLANK

_LETTERS = {number: name[0].upper() for number, name in enumerate(COLOURS)} | {BLANK: "."}
_NUMBERS = {letter: number for number, letter in _LETTERS.items()}


def write_details(run: Run) -> Details:
    details: dict[str, object] = {
        "cells": [cell + 1 for cell in run.cells],
        "level": run.level + 1,
        "nudges": run.nudges,
        "written": run.written,
        "read": run.read,
    }
    for number, level in enumerate(run.levels, 1):
        details[f"cube {number}"] = {
            "secret": _write_cube(level.secret),
            "now": level.painting.index,
            "hints": level.hints,
        }
        for name, cubes in (("guess", level.guesses), ("step", level.painting.states)):
            for index, cube in enumerate(cubes, 1):
                details[f"cube {number} {name} {index}"] = _write_cube(cube)
    return details


def read_run(details: Details, _: StoredSteps) -> Run:
    levels = [
        read_level(
            entry,
            _numbered(details, f"cube {number} guess"),
            _numbered(details, f"cube {number} step"),
        )
        for number, entry in enumerate(_numbered(details, "cube"), 1)
    ]
    return run_of(levels, details)


def read_level(entry: object, guesses: Sequence[object], steps: Sequence[object]) -> CoveredCube:
    level = fields.as_object(entry)
    secret, guessed = _read_cube(level.get("secret")), tuple(map(_read_cube, guesses))
    fields.require(all(BLANK not in cube for cube in (secret, *guessed)))
    painting = fields.history_of([_read_cube(text) for text in steps], level.get("now"))
    return CoveredCube(secret, guessed, painting, fields.whole(level.get("hints")))


def run_of(levels: Sequence[CoveredCube], details: Details) -> Run:
    cells = tuple(fields.index_of(cell, CELLS) for cell in fields.as_list(details.get("cells")))
    sizes = len(levels), len(cells), len(set(cells))
    fields.require(sizes in ((1, 0, 0), (LEVELS, CELLS, CELLS)))  # A run is free play or a message.
    written = fields.typed(details.get("written"), str)
    fields.require(len(written) == CELLS and set(written) <= set(ALPHABET))
    return Run(
        tuple(levels),
        cells,
        fields.index_of(details.get("level"), len(levels)),
        fields.whole(details.get("nudges")),
        written,
        fields.typed(details.get("read"), bool),
    )


def _numbered(details: Details, name: str) -> list[object]:
    names = (f"{name} {number}" for number in itertools.count(1))
    return [details[each] for each in itertools.takewhile(lambda each: each in details, names)]


def _write_cube(cube: Cube) -> str:
    return "".join([_LETTERS[colour] for colour in cube])


def _read_cube(text: object) -> Cube:
    cube = tuple(fields.one_of(letter, _NUMBERS) for letter in fields.typed(text, str))
    fields.require(len(cube) == FACES)
    return cube


RUNS: Layout[Run] = Layout("run", write_details, read_run)
