"""Bytes to text, whatever saved them."""

import codecs
import re
import unicodedata

from insanity_gui.puzzle.errors import SetError

MAX_BYTES = 1_000_000

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_SAVE_AS_CSV = "Save the sheet as CSV, or copy its cells and paste them into the window."
_TYPE_IT = "Type the colours into a text file, one piece to a line."
_BINARY = (
    ((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"), f"a workbook, document or archive. {_SAVE_AS_CSV}"),
    ((b"%PDF", b"{\\rtf"), f"a formatted document. {_TYPE_IT}"),
    ((b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"), f"a picture. {_TYPE_IT}"),
)
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19\x1b-\x1f]")
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a]")
_ODD_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")


def to_text(data: bytes | str) -> str:
    """Decoded text with plain line ends. Refuses what is empty, binary or over the limit."""
    if not isinstance(data, bytes | str):
        raise TypeError(f"a set is read from text or bytes, not from {type(data).__name__}")
    size = len(data) if isinstance(data, bytes) else len(data.encode(errors="replace"))
    text = data if isinstance(data, str) else ""
    if isinstance(data, bytes):
        for starts, advice in _BINARY:
            if data.startswith(starts):
                raise SetError(f"This is not plain text but {advice}")
    if size > MAX_BYTES:
        raise SetError("This is too large for a set: the limit is 1 MB.")
    if isinstance(data, bytes):
        text = _decode(data)
    if _CONTROLS.search(text):
        raise SetError(f"This is a binary file, not plain text. {_SAVE_AS_CSV}")
    text = re.sub("\r\n?", "\n", text).lstrip("\ufeff")
    if not text.strip():
        raise SetError("There is no set to read: it is empty.")
    return text


def tidied(text: str) -> str:
    """Typed text without the characters that look like nothing, or like a space."""
    text = re.sub(r"(?m)^(```|~~~)\w*$", "", text)  # a fence, from a chat or a Markdown page
    return unicodedata.normalize("NFC", _ODD_SPACES.sub(" ", _INVISIBLE.sub("", text)))


def _decode(data: bytes) -> str:
    encodings = [encoding for mark, encoding in _MARKS if data.startswith(mark)][:1]
    if not encodings and data.count(0) * 3 > len(data):
        encodings = ["utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"]
    for encoding in encodings or ("utf-8", "cp1252", "mac-roman"):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise SetError(f"This file is damaged, or is not plain text. {_SAVE_AS_CSV}")
