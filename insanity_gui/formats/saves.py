"""Saved games, drafts and results as JSON. docs/formats.md gives the layouts.

A history is its first state and then what each step changed, with faces by name. So a save does
not depend on how orientations are numbered, nor on what any move does.
"""

import dataclasses
import datetime
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from insanity_gui.design.draft import Draft
from insanity_gui.formats.save_fields import history_of, index_of, opened, whole
from insanity_gui.formats.share_code import read_share_code, write_share_code
from insanity_gui.game.effort import Cost
from insanity_gui.game.history import History
from insanity_gui.game.records import Result
from insanity_gui.game.state import Game
from insanity_gui.puzzle.notes import Locked, Mark, Marked, Note, Notes, RuledOut
from insanity_gui.puzzle.position import Position
from insanity_gui.puzzle.sets import PuzzleSet

VERSION = 1
State = TypeVar("State")
_MARKS = {mark: mark.name.lower().replace("_", "-") for mark in Mark}


@dataclass(frozen=True)
class SavedGame:
    history: History[Game]
    costs: tuple[tuple[Position, Cost], ...] = ()  # for each start that has been played from
    daily: datetime.date | None = None


@dataclass(frozen=True)
class SavedDraft:
    history: History[Draft]
    on_file: PuzzleSet  # what it was when it was last opened or saved
    path: str | None = None


class _Steps(Generic[State]):
    """Encodes a history, redoing only the steps that are new since the last time."""

    def __init__(self, encode: Callable[[State | None, State], object]) -> None:
        self._encode = encode
        self._states: Sequence[State] = ()
        self._lines: list[str] = []

    def write(self, head: dict[str, object], history: History[State]) -> bytes:
        same = min(len(self._states), len(history.states))
        while same and self._states[same - 1] is not history.states[same - 1]:
            same -= 1
        self._states, states = history.states, history.states
        self._lines[same:] = (
            json.dumps(self._encode(states[n - 1] if n else None, states[n]))
            for n in range(same, len(states))
        )
        start = json.dumps({"version": VERSION, **head, "now": history.index})[:-1]
        return (f'{start}, "steps": [\n' + ",\n".join(self._lines) + "\n]}\n").encode()


class GameWriter:
    def __init__(self) -> None:
        self._steps = _Steps(_game_step)

    def __call__(self, saved: SavedGame) -> bytes:
        puzzle = saved.history.now.puzzle
        costs = [
            {"start": _position(puzzle, None, start), **dataclasses.asdict(cost)}
            for start, cost in saved.costs
        ]
        daily = saved.daily and saved.daily.isoformat()
        head: dict[str, object] = {
            "set": write_share_code(puzzle),
            "daily": daily,
            "attempts": costs,
        }
        return self._steps.write(head, saved.history)


class DraftWriter:
    def __init__(self) -> None:
        self._steps: _Steps[Draft] = _Steps(
            lambda _, d: {
                "set": write_share_code(d.puzzle),
                "locked": sorted(n + 1 for n in d.locked),
            }
        )

    def __call__(self, saved: SavedDraft) -> bytes:
        head: dict[str, object] = {"path": saved.path, "on_file": write_share_code(saved.on_file)}
        return self._steps.write(head, saved.history)


def read_game(data: bytes, looks: PuzzleSet | None = None) -> SavedGame:
    """`looks` is the same pieces, under a title or palette that may since have changed."""
    with opened(data, VERSION) as document:
        puzzle = looks or read_share_code(document["set"])
        listed = Position.as_listed(len(puzzle))
        games, ways = [Game(puzzle, listed, listed)], _ways(puzzle)
        for step in document["steps"]:
            last = games[-1]
            notes = last.notes
            if "notes" in step:
                notes = Notes(tuple(_read_note(puzzle, ways, note) for note in step["notes"]))
            start = _moved(ways, last.start, step["start"]) if "start" in step else last.start
            games.append(
                Game(puzzle, start, _moved(ways, last.position, step), whole(step["turns"]), notes)
            )
        costs = tuple(
            (
                _moved(ways, listed, a["start"]),
                Cost(
                    _seconds(a["seconds"]),
                    whole(a["hints"]),
                    bool(a["revealed"]),
                    bool(a["recorded"]),
                ),
            )
            for a in document["attempts"]
        )
        return SavedGame(history_of(games[1:], document), costs, _date(document["daily"]))


def peek_set(data: bytes) -> PuzzleSet:
    """A saved game's set, without replaying it."""
    with opened(data, VERSION) as document:
        return read_share_code(document["set"])


def read_saved_draft(data: bytes) -> SavedDraft:
    with opened(data, VERSION) as document:
        drafts = []
        for step in document["steps"]:
            puzzle = read_share_code(step["set"])
            puzzle.shape.require_playable()
            drafts.append(
                Draft(puzzle, frozenset(index_of(n, len(puzzle)) for n in step["locked"]))
            )
        path = document["path"] and str(document["path"])
        return SavedDraft(history_of(drafts, document), read_share_code(document["on_file"]), path)


def write_result(result: Result) -> bytes:
    fields = {"version": VERSION, **dataclasses.asdict(result)}
    return json.dumps(fields, default=lambda moment: moment.isoformat()).encode() + b"\n"


def read_result(data: bytes) -> Result:
    with opened(data, VERSION) as d:
        finished = datetime.datetime.fromisoformat(d["finished"])
        return Result(
            str(d["puzzle"]),
            str(d["title"]),
            finished if finished.tzinfo else finished.astimezone(),
            _seconds(d["seconds"]),
            whole(d["turns"]),
            None if d["par"] is None else whole(d["par"]),
            whole(d["hints"]),
            bool(d["revealed"]),
            _date(d["daily"]),
            str(d["code"]),
        )


def _seconds(value: float) -> float:
    if not 0 <= value < 1e10:
        raise ValueError
    return float(value)


def _date(text: str | None) -> datetime.date | None:
    return None if text is None else datetime.date.fromisoformat(text)


def _ways(puzzle: PuzzleSet) -> list[list[str]]:
    """Each orientation, as the faces that it puts on the first two sides."""
    puzzle.shape.require_playable()
    return [
        [puzzle.shape.faces[face] for face in shown[:2]] for shown in puzzle.shape.configurations
    ]


def _position(puzzle: PuzzleSet, before: Position | None, after: Position) -> dict[str, object]:
    faces, shown = puzzle.shape.faces, puzzle.shape.configurations
    stand = {
        str(piece + 1): [faces[face] for face in shown[way][:2]]
        for piece, way in enumerate(after.orientations)
        if before is None or way != before.orientations[piece]
    }
    entry: dict[str, object] = {"stand": stand}
    if before is None or (before.stack, before.aside) != (after.stack, after.aside):
        entry |= {"stack": [n + 1 for n in after.stack], "aside": [n + 1 for n in after.aside]}
    return entry


def _moved(ways: list[list[str]], before: Position, entry: Any) -> Position:
    orientations, count = list(before.orientations), len(before.orientations)
    for number, faces in entry["stand"].items():
        orientations[index_of(int(number), count)] = ways.index(faces)
    after = Position(tuple(orientations), before.stack, before.aside)
    if "stack" in entry:
        stack, aside = (tuple(index_of(n, count) for n in entry[key]) for key in ("stack", "aside"))
        after = replace(after, stack=stack, aside=aside)
        if sorted(after.order) != list(range(count)):
            raise ValueError
    return after


def _game_step(before: Game | None, game: Game) -> dict[str, object]:
    entry = _position(game.puzzle, before.position if before else None, game.position)
    if before is None or before.start != game.start:
        entry["start"] = _position(game.puzzle, None, game.start)
    if game.notes != (before.notes if before else Notes()):
        entry["notes"] = [_note(game.puzzle, note) for note in game.notes.written]
    return entry | {"turns": game.turns}


def _note(puzzle: PuzzleSet, note: Note) -> list[object]:
    if isinstance(note, Marked) and note.mark:
        return [note.piece + 1, _MARKS[note.mark], puzzle.shape.faces[2 * note.pair]]
    if isinstance(note, RuledOut):
        way = puzzle.shape.rows(puzzle.pieces[note.piece]).index(note.row)
        return [note.piece + 1, "not", *_ways(puzzle)[way]]
    return [note.piece + 1, "locked"]


def _read_note(puzzle: PuzzleSet, ways: list[list[str]], entry: list[Any]) -> Note:
    number, kind, *faces = entry
    piece = index_of(number, len(puzzle))
    if kind == "locked":
        return Locked(piece)
    if not puzzle.shape.pairs and kind == "not":
        return RuledOut(piece, puzzle.row(piece, ways.index(faces)))
    mark = {name: mark for mark, name in _MARKS.items()}[kind]
    return Marked(
        piece, [puzzle.shape.faces[a] for a, _ in puzzle.shape.pairs].index(faces[0]), mark
    )
