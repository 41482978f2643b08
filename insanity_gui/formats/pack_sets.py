"""Reads the sets of a pack file. It knows nothing of play, which the commands need not load."""

from typing import Any, NamedTuple

from insanity_gui.formats.json_fields import document_of, typed_field
from insanity_gui.formats.set_file import read_goal_of, read_set_file
from insanity_gui.game.goals import Goal
from insanity_gui.language import tr, tr_later
from insanity_gui.puzzle.errors import SetError, quoted
from insanity_gui.puzzle.sets import PuzzleSet, clean_text

FORMAT = "instant-insanity-pack"
VERSION = 2
MOST_CHALLENGES, LONGEST_NOTE = 100, 500
KIND = tr_later("the pack")
_KEYS = {"format", "version", "title", "hints", "secret", "mode", "challenges"}
_CHALLENGE_KEYS = {"goal", "note", "set"}


class PackedSet(NamedTuple):
    puzzle: PuzzleSet
    goal: Goal
    note: str


def pack_document(text: str) -> dict[str, Any] | None:
    """Return a pack's JSON, or None if the text is not a pack at all."""
    return document_of(text, FORMAT, VERSION)


def sets_of_pack(document: dict[str, Any]) -> list[PackedSet]:
    _check_keys(document, _KEYS)
    listed = typed_field(KIND, document.get("challenges"), list, "challenges")
    if not 1 <= len(listed) <= MOST_CHALLENGES:
        raise SetError(
            tr(
                "A pack has 1 to {most} challenges, and not {count}.",
                most=MOST_CHALLENGES,
                count=len(listed),
            )
        )
    entries = []
    for number, entry in enumerate(listed, 1):
        try:
            entries.append(_entry(typed_field(KIND, entry, dict, "challenge")))
        except SetError as error:
            raise SetError(tr("Challenge {number}: {fault}", number=number, fault=error)) from None
    return entries


def _entry(fields: dict[str, Any]) -> PackedSet:
    _check_keys(fields, _CHALLENGE_KEYS)
    puzzle = read_set_file(typed_field(KIND, fields.get("set"), dict, "set"))
    puzzle.require_painted()
    puzzle.shape.require_playable()
    note = clean_text(typed_field(KIND, fields.get("note", ""), str, "note"))
    if len(note) > LONGEST_NOTE:
        raise SetError(tr("The note is over {most} characters.", most=LONGEST_NOTE))
    return PackedSet(puzzle, read_goal_of(fields, puzzle), note)


def _check_keys(fields: dict[str, Any], known: set[str]) -> None:
    """Refuse unknown keys, so that a misspelt "hints" does not quietly leave hints on."""
    if unknown := sorted(fields.keys() - known):
        raise SetError(tr("The pack has the unknown key {key}.", key=quoted(unknown[0])))
