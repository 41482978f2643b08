"""Compiles `po/*.po` into `resources/locale`. Every build and installation runs it, as a hook."""

import io
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po


def compile_all(root: Path) -> None:
    """Compile each catalogue that is newer than its compiled file."""
    for source in (root / "po").glob("*.po"):
        target = root / "resources/locale" / source.stem / "LC_MESSAGES/insanity.mo"
        if target.exists() and target.stat().st_mtime > source.stat().st_mtime:
            continue
        with source.open("rb") as file:
            write_mo(compiled := io.BytesIO(), read_po(file, abort_invalid=True))
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(compiled.getvalue())
