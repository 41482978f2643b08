"""A saved game.

A step says what changed, with faces by name. So a save does not depend on how orientations are
numbered, nor on what any move does.
"""

import itertools
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache, partial
from typing import Any

from insanity_gui.formats.saves import fields
from insanity_gui.formats.saves.layout import Details, Layout, Steps, StoredSteps
from insanity_gui.formats.saves.notes import (
    faces_shown,
    orientations_by_faces,
    read_all_notes,
    read_notes_change,
    write_notes_change,
)
from insanity_gui.game.attempt import SavedGame
from insanity_gui.game.challenge import Challenge, key_of
from insanity_gui.game.effort import Effort, merged_efforts
from insanity_gui.game.goals import Goal, goal_named
from insanity_gui.game.state import Game
from insanity_gui.puzzle.notes import Notes
from insanity_gui.puzzle.position import Position
from insanity_gui.puzzle.sets import BLANK, PuzzleSet
from insanity_gui.puzzle.shapes import Shape


def write_details(saved: SavedGame) -> Details:
    puzzle = saved.challenge.puzzle
    details: dict[str, object] = {
        "set": fields.stored_set(puzzle),
        "goal": saved.challenge.goal.name,
    }
    return details | _write_efforts(puzzle.shape, saved.efforts)


def merge_details(stored: Details, own: Details) -> Details | None:
    """Combine the time and help of two windows, so that neither erases the other's."""
    if stored.get("goal") != own["goal"]:
        return None
    puzzle = read_game_set(own["set"])
    efforts = merged_efforts(read_efforts(puzzle, stored), read_efforts(puzzle, own))
    return {"set": own["set"], "goal": own["goal"]} | _write_efforts(puzzle.shape, efforts)


def _write_efforts(shape: Shape, efforts: Mapping[Position, Effort]) -> dict[str, object]:
    details: dict[str, object] = {}
    for number, (start, effort) in enumerate(efforts.items(), 1):
        details[f"start {number}"] = write_start(shape, start)
        details[f"effort {number}"] = {
            "seconds": round(effort.seconds, 2),
            "hints": effort.hints,
            "turns_told": effort.turns_told,
            "revealed": effort.revealed,
            "recorded": effort.recorded,
            "hints_carried": effort.hints_carried,
            "turns_told_carried": effort.turns_told_carried,
            "mistakes": sorted(effort.mistakes),
            "mistakes_carried": sorted(effort.mistakes_carried),
            "used_board": effort.used_board,
        }
        for hint in effort.hints_seen:
            details[f"hint {hint} of {number}"] = [number, hint]
    return details


def write_step(before: Game | None, game: Game) -> object:
    shape = game.puzzle.shape
    step = _write_position(shape, before.position if before else None, game.position)
    if before is None or before.start != game.start:
        step["start"] = write_start(shape, game.start)
    if game.notes != (earlier := before.notes if before else Notes()):
        step["noted"] = write_notes_change(game.puzzle, earlier, game.notes)
    if game.places != (before.places if before else ()):
        step["places"] = [piece + 1 for piece in game.places]
    if game.goal_state != (before.goal_state if before else None):
        step["goal state"] = game.goal_state
    step["turns"] = game.turns
    return step


def read_game(
    details: Details, steps: StoredSteps, challenge: Challenge | None = None, key: str = ""
) -> SavedGame:
    """Read a game of `challenge`, whose title or palette may have changed since the save.

    Without one, the challenge is made from the save, and its id is the save's `key`.
    """
    goal = read_goal(details.get("goal"))
    if challenge is None:
        puzzle = read_game_set(details.get("set"))
        challenge = Challenge(key or key_of(puzzle), puzzle, goal)
    history = steps.history(partial(read_steps, challenge.puzzle))
    return SavedGame(challenge, history, read_efforts(challenge.puzzle, details))


def read_goal(name: object) -> Goal:
    """Look up a goal. An unknown one is a later version's, since its row passed its checksum."""
    if (goal := goal_named(fields.typed(name, str))) is None:
        raise fields.NewerSave
    return goal


def read_game_set(code: object) -> PuzzleSet:
    puzzle = fields.playable_set(code)
    fields.require(not puzzle.count_of(BLANK))
    return puzzle


def read_steps(puzzle: PuzzleSet, steps: Sequence[object]) -> list[Game]:
    start = position = Position.as_listed(len(puzzle))
    notes, places, games = Notes(), tuple[int, ...](), []
    orientations = orientations_by_faces(puzzle.shape)
    goal_state, was_refuted = None, False
    for step in map(fields.as_object, steps):
        if "notes" in step:
            notes = read_all_notes(puzzle, step["notes"])
        if "noted" in step:
            notes = read_notes_change(puzzle, notes, step["noted"])
        if "start" in step:
            start = read_start(puzzle, step["start"])
        if "places" in step:
            places = tuple(fields.index_of(n, len(puzzle)) for n in fields.as_list(step["places"]))
            fields.require(len(places) == len(set(places)) in (0, len(puzzle)))
        position = _read_position(orientations, position, step)
        goal_state = _read_goal_state(step, goal_state, was_refuted=was_refuted)
        turns, was_refuted = fields.whole(step.get("turns")), "refuted" in step
        games.append(Game(puzzle, start, position, turns, notes, places, goal_state))
    return games


def _read_goal_state(step: Mapping[str, object], before: Any, *, was_refuted: bool) -> Any:
    if "goal state" in step:
        return _with_tuples(step["goal state"])
    # Version 3 gave the ticked cubes when they changed, and a finished proof at each of its steps.
    if "ticked" in step:
        return tuple(fields.whole(number) - 1 for number in fields.as_list(step["ticked"])) or None
    return step.get("refuted", None if was_refuted else before)


def _with_tuples(value: object) -> object:
    return tuple(map(_with_tuples, value)) if isinstance(value, list) else value


def read_start(puzzle: PuzzleSet, entry: object) -> Position:
    listed = Position.as_listed(len(puzzle))
    return _read_position(orientations_by_faces(puzzle.shape), listed, fields.as_object(entry))


def read_effort(entry: object, hints_seen: frozenset[str] = frozenset()) -> Effort:
    effort = fields.as_object(entry)
    return Effort(
        seconds=fields.seconds(effort.get("seconds")),
        hints=fields.whole(effort.get("hints")),
        turns_told=fields.whole(effort.get("turns_told", 0)),
        revealed=fields.typed(effort.get("revealed"), bool),
        recorded=fields.typed(effort.get("recorded"), bool),
        hints_seen=hints_seen,
        mistakes=_read_ids(effort.get("mistakes", [])),
        mistakes_carried=_read_ids(effort.get("mistakes_carried", [])),
        used_board=fields.typed(effort.get("used_board", False), bool),
        hints_carried=fields.whole(effort.get("hints_carried", 0)),
        turns_told_carried=fields.whole(effort.get("turns_told_carried", 0)),
    )


def _read_ids(entry: object) -> frozenset[str]:
    return frozenset(fields.typed(each, str) for each in fields.as_list(entry))


def read_efforts(puzzle: PuzzleSet, details: Details) -> dict[Position, Effort]:
    hints: defaultdict[int, set[str]] = defaultdict(set)
    for name, entry in details.items():
        if name.startswith("hint "):
            fields.require(len(hint := fields.as_list(entry)) == 2)
            hints[fields.whole(hint[0])].add(fields.typed(hint[1], str))
    efforts = {}
    for number in itertools.takewhile(lambda n: f"start {n}" in details, itertools.count(1)):
        start = read_start(puzzle, details[f"start {number}"])
        efforts[start] = read_effort(details.get(f"effort {number}"), frozenset(hints[number]))
    return efforts


@lru_cache(maxsize=256)
def write_start(shape: Shape, start: Position) -> object:
    return _write_position(shape, None, start)


def _write_position(shape: Shape, before: Position | None, after: Position) -> dict[str, object]:
    turned = {
        str(piece + 1): faces_shown(shape, orientation)
        for piece, orientation in enumerate(after.orientations)
        if before is None or orientation != before.orientations[piece]
    }
    entry: dict[str, object] = {"stand": turned}
    if before is None or (before.stack, before.aside) != (after.stack, after.aside):
        entry["stack"] = [piece + 1 for piece in after.stack]
        entry["aside"] = [piece + 1 for piece in after.aside]
    return entry


def _read_position(
    known: Mapping[str, int], before: Position, entry: Mapping[str, object]
) -> Position:
    orientations, count = list(before.orientations), len(before.orientations)
    for number, faces in fields.as_object(entry.get("stand")).items():
        fields.require(number.isdecimal() and len(number) < 5)
        orientations[fields.index_of(int(number), count)] = fields.one_of(str(faces), known)
    stack, aside = before.stack, before.aside
    if "stack" in entry:
        stack = tuple([fields.index_of(n, count) for n in fields.as_list(entry["stack"])])
        aside = tuple([fields.index_of(n, count) for n in fields.as_list(entry.get("aside"))])
        fields.require(len(stack + aside) == len({*stack, *aside}) == count)
    return Position(tuple(orientations), stack, aside)


GAMES = Layout(
    "game", write_details, read_game, Steps(lambda saved: saved.history, write_step), merge_details
)
