"""Turns the bytes of a text file or a workbook into text."""

import re
import unicodedata

from insanity_gui.formats.patterns import lazy_pattern
from insanity_gui.language import tr, tr_later
from insanity_gui.puzzle.errors import SetError

MAX_BYTES = 1_000_000

# Given any more to choose from, the library misreads small tables, even those in UTF-8.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_NOT_TEXT = tr_later(
    "This is a binary file, or text in an encoding that cannot be read. Save it as UTF-8 text or "
    "as .xlsx, or copy the set and paste it into the window."
)
_BINARY = (
    (
        (b"\xd0\xcf\x11\xe0",),
        tr_later(
            "This is not plain text but an old or protected workbook or document. Save the sheet "
            "as .xlsx or CSV, or copy its cells and paste them into the window."
        ),
    ),
    (
        (b"%PDF", b"{\\rtf"),
        tr_later(
            "This is not plain text but a formatted document. Type the colours into a text file, "
            "one piece to a line."
        ),
    ),
    (
        (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"),
        tr_later(
            "This is not plain text but a picture. Type the colours into a text file, one piece "
            "to a line."
        ),
    ),
)
_CONTROLS = lazy_pattern("[\x00-\x08\x0e-\x19\x1b-\x1f]")
_INVISIBLE = lazy_pattern("[\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a]")
# These lines are a fence from a chat or a Markdown page, or a comment that says nothing.
_MARKS_ALONE = lazy_pattern(r"^(?:(?:```|~~~)\w*|[ \t]*(?:[#%!]|//)[#%!/~=*_ \t-]*)$", re.MULTILINE)
_ODD_SPACES = lazy_pattern("[\u00a0\u2000-\u200a\u202f\u3000]")


def to_text(data: bytes | str) -> str:
    """Decode a text and give it plain line ends. Refuse what is empty, binary or too large."""
    if not isinstance(data, bytes | str):
        raise TypeError(f"a set is read from text or bytes, not from {type(data).__name__}")
    size = len(data) if isinstance(data, bytes) else len(data.encode(errors="replace"))
    text = data if isinstance(data, str) else ""
    if isinstance(data, bytes):
        for starts, refusal in _BINARY:
            if data.startswith(starts):
                raise SetError(refusal())
    if size > MAX_BYTES:
        raise SetError(tr("This is too large for a set: the limit is 1 MB."))
    if isinstance(data, bytes):
        text = _from_workbook(data) if data.startswith(b"PK\x03\x04") else _decode(data)
    if _CONTROLS.search(text):
        raise SetError(_NOT_TEXT())
    text = re.sub("\r\n?", "\n", text).lstrip("\ufeff")
    if not text.strip():
        raise SetError(tr("There is no set to read: it is empty."))
    return text


def tidied(text: str) -> str:
    """Remove the characters that look like nothing, and make every space a plain one."""
    text = _ODD_SPACES.sub(" ", _INVISIBLE.sub("", text))
    return unicodedata.normalize("NFC", _MARKS_ALONE.sub("", text))


def _from_workbook(data: bytes) -> str:
    from insanity_gui.formats.workbook import workbook_text  # openpyxl is slow to import

    return workbook_text(data, MAX_BYTES)


def _decode(data: bytes) -> str:
    from charset_normalizer import from_bytes  # the window's start is spared it

    # A few colour names are too little to judge how messy a reading is. With a sample of one
    # byte and a limit out of reach, the library goes by which encodings can decode the whole.
    best = from_bytes(
        data,
        steps=1,
        chunk_size=1,
        threshold=99,
        cp_isolation=_ENCODINGS,
        preemptive_behaviour=False,
    ).best()
    if best is None:
        raise SetError(_NOT_TEXT())
    return str(best)
