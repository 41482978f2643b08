"""The designer's saved draft. A step says what an edit changed."""

import base64
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from insanity_gui.design.draft import Draft
from insanity_gui.formats.saves import fields
from insanity_gui.formats.saves.games import read_game_set, read_goal
from insanity_gui.formats.saves.layout import Details, Layout, Steps, StoredSteps
from insanity_gui.formats.set_file import read_picture
from insanity_gui.game.goals import STACK, Goal
from insanity_gui.game.history import History
from insanity_gui.game.tray import MOST_KEPT, KeptSet
from insanity_gui.puzzle.errors import SetError
from insanity_gui.puzzle.palette import Colour
from insanity_gui.puzzle.sets import (
    BLANK,
    MAX_PIECES,
    Piece,
    PuzzleSet,
    checked_palette,
    clean_title,
)
from insanity_gui.puzzle.shapes import CUBE, SHAPE_NAMES, Shape
from insanity_gui.reasoning.grades import GRADES, Rating

DRAFT_KEY = "draft"  # There is one draft, unless two windows went different ways.
_FILLS = "fills"
_NOTHING = Draft(PuzzleSet(CUBE, (), ()))  # The first step starts from this.


@dataclass(frozen=True)
class SavedDraft:
    history: History[Draft]
    on_file: PuzzleSet  # This is the set as it was last opened or saved.
    path: str | None = None
    goal: Goal = STACK
    tray: tuple[KeptSet, ...] = ()
    goal_on_file: Goal = STACK


def write_details(saved: SavedDraft) -> Details:
    details = {
        "path": saved.path,
        "on_file": fields.stored_set(saved.on_file),
        "goal": saved.goal.name,
        "goal on file": saved.goal_on_file.name,
    }
    return details | {f"candidate {n}": _write_kept(kept) for n, kept in enumerate(saved.tray, 1)}


@lru_cache(maxsize=MOST_KEPT)
def _write_kept(kept: KeptSet) -> object:
    rating = kept.rating and list(kept.rating)
    code = fields.stored_set(kept.puzzle)
    figures = {"rating": rating, "near misses": kept.near_misses, "luck": kept.luck}
    return {"set": code, "goal": kept.goal.name, "name": kept.name} | figures


def _read_kept(entry: object) -> KeptSet:
    kept, rating = fields.as_object(entry), None
    if kept.get("rating") is not None:
        fields.require(len(fields.as_list(kept["rating"])) == 3)
        rung, work, grade = kept["rating"]
        fields.require(grade in GRADES)
        rating = Rating(fields.whole(rung), fields.whole(work), grade)
    misses = None if kept.get("near misses") is None else fields.typed(kept["near misses"], int)
    luck = kept.get("luck")
    fields.require(luck is None or (isinstance(luck, int | float) and 0 <= luck <= 1))
    name = clean_title(fields.typed(kept.get("name", ""), str))
    puzzle, goal = read_game_set(kept.get("set")), read_goal(kept.get("goal"))
    return KeptSet(puzzle, goal, rating, misses, luck, name)


def write_step(before: Draft | None, draft: Draft) -> object:
    before = before or _NOTHING
    old, new = before.puzzle, draft.puzzle
    step: dict[str, object] = {}
    if old.shape != new.shape:
        step["shape"] = new.shape.name
    if (old.title, old.credit) != (new.title, new.credit):
        step |= {"title": new.title, "credit": new.credit}
    if old.palette != new.palette:
        kept, removed, colours = fields.difference(old.palette, new.palette)
        step["palette"] = [kept, removed, list(map(_write_colour, colours))]
    if old.pieces != new.pieces:
        step["pieces"] = fields.difference(old.pieces, new.pieces)
    if before.locked != draft.locked:
        step["locks"] = sorted(piece + 1 for piece in before.locked ^ draft.locked)
    return step


def read_draft(details: Details, steps: StoredSteps) -> SavedDraft:
    path = details.get("path")
    names = (f"candidate {number}" for number in range(1, MOST_KEPT + 1))
    return SavedDraft(
        steps.history(_read_steps),
        fields.playable_set(details.get("on_file")),
        None if path is None else fields.typed(path, str),
        read_goal(details.get("goal", STACK.name)),
        tuple(_read_kept(details[name]) for name in names if name in details),
        read_goal(details.get("goal on file", STACK.name)),
    )


def _read_steps(steps: Sequence[object]) -> list[Draft]:
    drafts = [_NOTHING]
    for step in steps:
        drafts.append(_read_step(drafts[-1], fields.as_object(step)))
    return drafts[1:]


def _read_step(before: Draft, step: dict[str, Any]) -> Draft:
    old = before.puzzle
    shape, palette, pieces = old.shape, old.palette, old.pieces
    title, credit = old.title, old.credit
    if "shape" in step:
        fields.require(step["shape"] in SHAPE_NAMES)
        shape = Shape.named(step["shape"])
    if "title" in step:
        title = clean_title(fields.typed(step["title"], str))
        credit = clean_title(fields.typed(step.get("credit"), str))
    if "palette" in step:
        start, end, entries = fields.read_difference(step["palette"], len(palette))
        palette = palette[:start] + _read_colours(entries) + palette[end:]
    unchecked: tuple[Piece, ...] = ()  # Checking every piece at every step would be slow.
    if "pieces" in step:
        start, end, entries = fields.read_difference(step["pieces"], len(pieces))
        unchecked = tuple([tuple(fields.as_list(entry)) for entry in entries])
        pieces = pieces[:start] + unchecked + pieces[end:]
    if shape is not old.shape or len(palette) < len(old.palette):
        unchecked = pieces
    for piece in unchecked:
        fields.require(len(piece) == len(shape.faces))
        fields.require(all(type(c) is int and BLANK <= c < len(palette) for c in piece))
    locked = before.locked
    if "locks" in step:
        locked ^= {fields.index_of(n, MAX_PIECES) for n in fields.as_list(step["locks"])}
    fields.require(max(locked, default=0) < len(pieces) <= MAX_PIECES)
    return Draft(PuzzleSet(shape, palette, pieces, title, credit), locked)


def _write_colour(colour: Colour) -> list[str]:
    picture = [base64.b64encode(colour.picture).decode()] if colour.picture else []
    return [colour.name, colour.paint, colour.symbol, *picture, *([_FILLS] * colour.fills)]


def _read_colours(entries: list[Any]) -> tuple[Colour, ...]:
    try:
        return checked_palette(map(_read_colour, entries))
    except SetError as error:
        raise fields.DamagedSave from error


def _read_colour(entry: object) -> Colour:
    texts = [fields.typed(text, str) for text in fields.as_list(entry)]
    fields.require(len(texts) >= 3 and texts[4:] in ([], [_FILLS]))
    name, paint, symbol, *rest = texts
    return Colour(name, paint, symbol, read_picture(rest[0]) if rest else b"", len(rest) == 2)


DRAFTS = Layout("draft", write_details, read_draft, Steps(lambda saved: saved.history, write_step))
