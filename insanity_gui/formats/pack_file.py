"""The pack file: versioned JSON with a set file for each challenge."""

import textwrap
from typing import Any

from insanity_gui.formats.json_fields import document_of, json_text, typed_field
from insanity_gui.formats.set_file import read_goal_of, read_set_file, write_set_file
from insanity_gui.formats.text import MAX_BYTES
from insanity_gui.game.challenge import ModeId
from insanity_gui.game.packs import LONGEST_NOTE, MOST_CHALLENGES, PackEntry, SharedPack
from insanity_gui.language import tr, tr_later
from insanity_gui.puzzle.errors import SetError, quoted
from insanity_gui.puzzle.sets import clean_text, clean_title

FORMAT = "instant-insanity-pack"
VERSION = 2
SUFFIX = ".insanity-pack"
_KIND = tr_later("the pack")
_KEYS = {"format", "version", "title", "hints", "secret", "mode", "challenges"}
_CHALLENGE_KEYS = {"goal", "note", "set"}


def write_pack(pack: SharedPack) -> str:
    """Return a pack's text. Raise `SetError` if it could not be opened again."""
    head = {"format": FORMAT, "version": VERSION if pack.mode else 1, "title": pack.title}
    head |= {"hints": pack.hints, "secret": pack.secret}
    head |= {"mode": pack.mode.value} if pack.mode else {}
    lines = [f'  "{key}": {json_text(value)},\n' for key, value in head.items()]
    challenges = [
        f'{{"goal": "{goal.name}", "note": {json_text(note)}, "set": '
        f"{write_set_file(puzzle).rstrip()}}}"
        for puzzle, goal, note, _ in pack.entries
    ]
    listed = textwrap.indent(",\n".join(challenges), "    ")
    text = f'{{\n{"".join(lines)}  "challenges": [\n{listed}\n  ]\n}}\n'
    if len(text.encode()) > MAX_BYTES:
        raise SetError(tr("The pack would be over 1 MB. Leave out some sets, or their pictures."))
    pack_in(text)
    return text


def pack_in(text: str) -> SharedPack | None:
    """Read a pack, or return None if the text is not a pack at all."""
    if (document := document_of(text, FORMAT, VERSION)) is None:
        return None
    _check_keys(document, _KEYS)
    listed = typed_field(_KIND, document.get("challenges"), list, "challenges")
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
            entries.append(_entry(typed_field(_KIND, entry, dict, "challenge")))
        except SetError as error:
            raise SetError(tr("Challenge {number}: {fault}", number=number, fault=error)) from None
    return SharedPack(
        clean_title(typed_field(_KIND, document.get("title", ""), str, "title"))
        or tr("Untitled pack"),
        tuple(entries),
        hints=typed_field(_KIND, document.get("hints", True), bool, "hints"),
        secret=typed_field(_KIND, document.get("secret", False), bool, "secret"),
        mode=_mode(document["mode"]) if "mode" in document else None,
    )


def _mode(name: object) -> ModeId:
    names = [mode.value for mode in ModeId]
    if name not in names:
        raise SetError(tr("The pack's mode must be one of {names}.", names=", ".join(names)))
    return ModeId(name)


def _entry(fields: dict[str, Any]) -> PackEntry:
    _check_keys(fields, _CHALLENGE_KEYS)
    puzzle = read_set_file(typed_field(_KIND, fields.get("set"), dict, "set"))
    puzzle.require_painted()
    puzzle.shape.require_playable()
    note = clean_text(typed_field(_KIND, fields.get("note", ""), str, "note"))
    if len(note) > LONGEST_NOTE:
        raise SetError(tr("The note is over {most} characters.", most=LONGEST_NOTE))
    return PackEntry(puzzle, read_goal_of(fields, puzzle), note)


def _check_keys(fields: dict[str, Any], known: set[str]) -> None:
    """Refuse unknown keys, so that a misspelt "hints" does not quietly leave hints on."""
    if unknown := sorted(fields.keys() - known):
        raise SetError(tr("The pack has the unknown key {key}.", key=quoted(unknown[0])))
