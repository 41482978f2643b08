"""The pack file: versioned JSON with a set file for each challenge."""

import textwrap

from insanity_gui.formats.json_fields import json_text, typed_field
from insanity_gui.formats.pack_sets import FORMAT, KIND, VERSION, pack_document, sets_of_pack
from insanity_gui.formats.set_file import write_set_file
from insanity_gui.formats.text import MAX_BYTES
from insanity_gui.game.challenge import ModeId
from insanity_gui.game.packs import PackEntry, SharedPack
from insanity_gui.language import tr
from insanity_gui.puzzle.errors import SetError
from insanity_gui.puzzle.sets import clean_title

SUFFIX = ".insanity-pack"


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
    if (document := pack_document(text)) is None:
        return None
    entries = [PackEntry(*each) for each in sets_of_pack(document)]
    return SharedPack(
        clean_title(typed_field(KIND, document.get("title", ""), str, "title"))
        or tr("Untitled pack"),
        tuple(entries),
        hints=typed_field(KIND, document.get("hints", True), bool, "hints"),
        secret=typed_field(KIND, document.get("secret", False), bool, "secret"),
        mode=_mode(document["mode"]) if "mode" in document else None,
    )


def _mode(name: object) -> ModeId:
    names = [mode.value for mode in ModeId]
    if name not in names:
        raise SetError(tr("The pack's mode must be one of {names}.", names=", ".join(names)))
    return ModeId(name)
