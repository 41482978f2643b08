"""The designer's saved draft. A step says what an edit changed."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from insanity_gui.design.draft import Draft
from insanity_gui.formats.saves import fields
from insanity_gui.formats.saves.layout import Details, Layout, Steps, StoredSteps
from insanity_gui.formats.share_code import write_share_code
from insanity_gui.game.history import History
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

DRAFT_KEY = "draft"  # there is one draft, unless two windows went different ways
_NOTHING = Draft(PuzzleSet(CUBE, (), ()))  # what the first step starts from
_share_code = lru_cache(maxsize=1)(write_share_code)  # wanted at every edit


@dataclass(frozen=True)
class SavedDraft:
    history: History[Draft]
    on_file: PuzzleSet  # what it was when it was last opened or saved
    path: str | None = None


def write_details(saved: SavedDraft) -> Details:
    return {"path": saved.path, "on_file": _share_code(saved.on_file)}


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
        step["palette"] = [kept, removed, [[c.name, c.paint, c.symbol] for c in colours]]
    if old.pieces != new.pieces:
        step["pieces"] = fields.difference(old.pieces, new.pieces)
    if before.locked != draft.locked:
        step["locks"] = sorted(piece + 1 for piece in before.locked ^ draft.locked)
    return step


def read_draft(details: Details, steps: StoredSteps) -> SavedDraft:
    path = details.get("path")
    return SavedDraft(
        steps.history(_read_steps),
        fields.playable_set(details.get("on_file")),
        None if path is None else fields.typed(path, str),
    )


def _read_steps(steps: Sequence[object]) -> list[Draft]:
    drafts = [_NOTHING]
    for step in steps:
        drafts.append(_read_step(drafts[-1], fields.as_object(step)))
    return drafts[1:]


def _read_step(before: Draft, step: dict[str, Any]) -> Draft:
    old = before.puzzle
    shape, palette, pieces, title, credit = (
        old.shape,
        old.palette,
        old.pieces,
        old.title,
        old.credit,
    )
    if "shape" in step:
        fields.require(step["shape"] in SHAPE_NAMES)
        shape = Shape.named(step["shape"])
    if "title" in step:
        title = clean_title(fields.typed(step["title"], str))
        credit = clean_title(fields.typed(step.get("credit"), str))
    if "palette" in step:
        start, end, entries = fields.read_difference(step["palette"], len(palette))
        palette = palette[:start] + _read_colours(entries) + palette[end:]
    unchecked: tuple[Piece, ...] = ()  # checking every piece at every step would be slow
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


def _read_colours(entries: list[Any]) -> tuple[Colour, ...]:
    colours = []
    for entry in map(fields.as_list, entries):
        fields.require(len(entry) == 3)
        colours.append(Colour(*(fields.typed(text, str) for text in entry)))
    try:
        return checked_palette(colours)
    except SetError as error:
        raise fields.DamagedSave from error


DRAFTS = Layout("draft", write_details, read_draft, Steps(lambda saved: saved.history, write_step))
