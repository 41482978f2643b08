"""The sets that come with the game."""

import json
from dataclasses import replace
from functools import cache
from typing import Any

from insanity_gui.formats.set_file import read_set_file
from insanity_gui.game.challenge import Aids, Challenge, Origin, Pack, Tools
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.solid import Turn
from insanity_gui.storage.files import read_bytes, resource

_HISTORIC = (
    "classic",
    "schossow",
    "carteblanche",
    "mutando",
    "drive-ya-crazy",
    "knuth",
    "impossible",
)


@cache
def levels() -> Pack:
    entries = json.loads(read_bytes(resource("levels.json")))
    return Pack(tuple(_level(number, entry) for number, entry in enumerate(entries, 1)))


@cache
def historic_sets() -> tuple[Challenge, ...]:
    challenges = (Challenge.to_stack(_set_file(name)) for name in _HISTORIC)
    return tuple(replace(challenge, origin=Origin.HISTORIC) for challenge in challenges)


def classic_set() -> PuzzleSet:
    return historic_sets()[0].puzzle


def challenge_for(puzzle: PuzzleSet) -> Challenge:
    """The bundled challenge of exactly this set, with its title and looks, or the player's own."""
    for challenge in levels().challenges:
        if challenge.puzzle == puzzle:
            return challenge
    for challenge in historic_sets():
        if challenge.puzzle == puzzle:
            return challenge
    return Challenge.to_stack(puzzle)


def bundled_ids() -> set[str]:
    return {challenge.id for challenge in (*levels().challenges, *historic_sets())}


def hidden_messages() -> list[str]:
    """What the Codebreaker's own runs say."""
    return list(json.loads(read_bytes(resource("messages.json"))))


def _level(number: int, entry: dict[str, Any]) -> Challenge:
    puzzle = PuzzleSet.from_colours((piece.split() for piece in entry["pieces"]), entry["shape"])
    aids = Aids(Tools(entry["tools"]), entry.get("buttons"))
    if shown := entry.get("demonstration"):
        aids = replace(aids, demonstration=(shown["piece"] - 1, Turn[shown["turn"]]))
    return replace(
        Challenge.to_stack(replace(puzzle, title=f"{number}. {entry['title']}")),
        origin=Origin.LEVEL,
        aids=aids,
        chapter=entry["chapter"],
        text=entry["text"],
        grade=entry["grade"],
    )


def _set_file(name: str) -> PuzzleSet:
    return read_set_file(json.loads(read_bytes(resource(f"sets/{name}.insanity"))))
