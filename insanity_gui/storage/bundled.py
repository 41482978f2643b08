"""Loads the sets that come with the game."""

import json
from dataclasses import replace
from functools import cache, partial
from typing import Any

from insanity_gui.data_files import resource
from insanity_gui.design.identity import puzzle_identity
from insanity_gui.game.challenge import (
    Aids,
    BoardParts,
    Challenge,
    Ending,
    ModeId,
    Occasion,
    Origin,
    Pack,
    Tools,
    goal_of,
)
from insanity_gui.game.ghost import Action, Conclude, GhostStep, PickColour
from insanity_gui.game.goals import STACK, Goal
from insanity_gui.game.state import Placed
from insanity_gui.language import Language, bundled_text, current_language
from insanity_gui.puzzle.notes import Marked, Supposition
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.puzzle.solid import Turn
from insanity_gui.reasoning.grades import Rating
from insanity_gui.storage.files import read_bytes
from insanity_gui.storage.historic import historic_puzzles


def levels() -> Pack:
    return Pack(tuple(map(_level, _level_entries())))


def replaced_levels() -> set[str]:
    """Return the ids of the sets that were levels in earlier releases."""
    return {key for entry in _level_entries().values() for key in entry.get("replaces", ())}


def first_level() -> Challenge:
    return _level(next(iter(_level_entries())))


@cache
def historic_sets() -> tuple[Challenge, ...]:
    challenges = map(Challenge.of, historic_puzzles())
    return tuple(replace(challenge, origin=Origin.HISTORIC) for challenge in challenges)


def classic_set() -> PuzzleSet:
    return historic_sets()[0].puzzle


def challenge_for(puzzle: PuzzleSet, goal: Goal = STACK) -> Challenge:
    """Return the bundled challenge with exactly this set, title and looks, or a new one."""
    return bundled_or_same(Challenge.of(puzzle, goal))


def bundled_or_same(challenge: Challenge) -> Challenge:
    """Return the bundled challenge with the same id, set and goal, or else the one given."""

    def matches(other: Challenge) -> bool:
        return (other.id, other.puzzle, other.goal) == (
            challenge.id,
            challenge.puzzle,
            challenge.goal,
        )

    if challenge.id in _level_entries():
        level = _level(challenge.id)
        # A game saved before its level was renamed has the old title.
        titles = [level.puzzle.title, *_level_entries()[level.id].get("saved as", ())]
        if any(matches(replace(level, puzzle=replace(level.puzzle, title=t))) for t in titles):
            return level
    return next(filter(matches, historic_sets()), challenge)


def bundled_with_puzzle(puzzle: PuzzleSet) -> list[Challenge]:
    """Return the levels and historic sets that are this puzzle, perhaps in disguise."""
    ids = (key for key, entry in _level_entries().items() if len(entry["pieces"]) == len(puzzle))
    counts = sorted(puzzle.face_counts.values())
    return [
        challenge
        for challenge in (*map(_level, ids), *historic_sets())
        if sorted(challenge.puzzle.face_counts.values()) == counts  # Counts compare quickly.
        and puzzle_identity(challenge.puzzle) == puzzle_identity(puzzle)
    ]


def hidden_messages() -> list[str]:
    """Return the messages that the Codebreaker's own runs hide."""
    messages = json.loads(read_bytes(resource("messages.json")))
    return [bundled_text("hidden message", message) for message in messages]


@cache
def _level_entries() -> dict[str, dict[str, Any]]:
    """Return the levels' raw entries by id, so that the start makes only the level it shows."""
    return {entry["id"]: entry for entry in json.loads(read_bytes(resource("levels.json")))}


def _level(level_id: str) -> Challenge:
    return _level_in(current_language(), level_id)


@cache
def _level_in(language: Language, level_id: str) -> Challenge:
    """Make a level once for each language. Its title stays in English, since saves store it."""
    translated = partial(language.catalogue.pgettext, "level")
    ids = list(_level_entries())
    entry, number = _level_entries()[level_id], ids.index(level_id) + 1
    puzzle = PuzzleSet.from_colours((piece.split() for piece in entry["pieces"]), entry["shape"])
    aids = Aids(
        Tools(entry["tools"]),
        entry.get("buttons"),
        mode=ModeId(entry.get("mode", "board" if entry["tools"] == "marks" else "hands")),
        unpacks=entry.get("unpacks", False),
        crosses_out=puzzle.shape.has_pairs or Rating(*entry["rating"]).rung > 1,
        board=BoardParts[entry.get("board", "supposing").upper()],
        ghost=tuple(
            GhostStep(translated(step["say"]), _action(step, puzzle))
            for step in entry.get("ghost", ())
        ),
    )
    endings = (
        Ending(
            Occasion(ending["occasion"]), translated(ending["title"]), translated(ending["text"])
        )
        for ending in entry.get("endings", ())
    )
    if shown := entry.get("demonstration"):
        aids = replace(aids, demonstration=(shown["piece"] - 1, Turn[shown["turn"]]))
    return Challenge(
        level_id,
        replace(puzzle, title=f"{number}. {entry['title']}"),
        goal_of(level_id),
        origin=Origin.LEVEL,
        aids=aids,
        chapter=translated(entry["chapter"]),
        text=translated(entry["text"]),
        rating=Rating(*entry["rating"]),
        endings=tuple(endings),
        replaces=tuple(entry.get("replaces", ())),
        make_next=partial(_level, ids[number]) if number < len(ids) else None,
    )


def _action(step: dict[str, Any], puzzle: PuzzleSet) -> Action:
    """Read one action of the ghost hand. Pieces are counted from 1, and candidates from 0."""
    match step["do"]:
        case ["place" | "cross out" as verb, piece, candidate]:
            return Marked(piece - 1, candidate, verb == "place")
        case ["count" | "count against" as verb, name]:
            colour = [colour.name for colour in puzzle.palette].index(name)
            return PickColour(colour, against=verb != "count")
        case ["set aside", piece]:
            return Placed(piece - 1, None)
        case ["suppose"]:
            return Supposition.BEGIN
        case ["conclude"]:
            return Conclude()
    raise ValueError(step["do"])
