"""The sets that come with the game."""

import json
from dataclasses import dataclass, replace
from functools import cache, cached_property

from insanity_gui.formats.set_file import read_set_file
from insanity_gui.game.records import key_of
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.storage.files import read_bytes, resource


@dataclass(frozen=True)
class Level:
    number: int
    chapter: str
    title: str
    text: str
    grade: str
    tools: str  # the most that is laid out at first: "none", "nets", "marks" or "graph"
    shape: str
    pieces: list[str]  # colours in the order of the shape's faces
    buttons: int | None = None  # how many groups of turn buttons there are yet, if not all

    @cached_property
    def puzzle(self) -> PuzzleSet:
        puzzle = PuzzleSet.from_colours((piece.split() for piece in self.pieces), self.shape)
        return replace(puzzle, title=f"{self.number}. {self.title}")


@cache
def levels() -> tuple[Level, ...]:
    entries = json.loads(read_bytes(resource("levels.json")))
    return tuple(Level(number, **entry) for number, entry in enumerate(entries, 1))


def level_of(puzzle: PuzzleSet) -> Level | None:
    """Only a set that was opened as a level counts as one."""
    titled = (level for level in levels() if puzzle.title == f"{level.number}. {level.title}")
    return next((level for level in titled if key_of(level.puzzle) == key_of(puzzle)), None)


def classic_set() -> PuzzleSet:
    return _bundled("classic")


def historic_sets() -> list[PuzzleSet]:
    names = (
        "classic",
        "schossow",
        "carteblanche",
        "mutando",
        "drive-ya-crazy",
        "knuth",
        "impossible",
    )
    return list(map(_bundled, names))


def hidden_messages() -> list[str]:
    """What the Codebreaker's own runs say."""
    return list(json.loads(read_bytes(resource("messages.json"))))


def _bundled(name: str) -> PuzzleSet:
    return read_set_file(json.loads(read_bytes(resource(f"sets/{name}.insanity"))))
