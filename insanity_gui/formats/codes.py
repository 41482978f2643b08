"""Bytes as letters that survive being typed, wrapped and quoted in a message."""

import base64
import re
import zlib

from insanity_gui.formats.text import MAX_BYTES
from insanity_gui.language import tr
from insanity_gui.puzzle.errors import SetError

_MOST_WORDS_AFTER = 200
_LOOKALIKES = str.maketrans("018", "OIB")
_CHECK_BYTES = 3


class CodeKind:
    """A code is two letters, a version, a dash, and base 32 of its bytes and their checksum."""

    def __init__(self, prefix: str, version: int) -> None:
        self._prefix = prefix
        self._version = version
        dash = "[-\u2010-\u2013]"
        self._start = re.compile(
            rf"^\W*+{prefix[0]}\s*{prefix[1]}\s*(\d{{1,3}})\s*{dash}"
            rf"|\b{prefix}(\d{{1,3}}){dash}(?=(?:[\s>]*[A-Z0-9]){{6}})",
            re.IGNORECASE,
        )

    def found_in(self, text: str) -> bool:
        return self._start.search(text[:2000]) is not None

    def starts_in(self, text: str) -> list[int]:
        """Return where each code in a text starts."""
        return [start.start() for start in self._start.finditer(text)]

    def write(self, body: bytes) -> str:
        letters = base64.b32encode(body + _checksum(body)).decode().rstrip("=")
        return f"{self._prefix}{self._version}-{letters}"

    def read(self, text: str) -> bytes:
        """Return the bytes of the first code in a text. The checksum tells where the code ends."""
        start = self._start.search(text)
        if start is None or int(start[1] or start[2]) != self._version:
            raise SetError(tr("This share code is from a newer version of Instant Insanity."))
        words = re.findall("[A-Z0-9]+", text[start.end() :].upper().translate(_LOOKALIKES))
        # Drop words from the end until the checksum matches, trying fewer for a very long text.
        most_dropped = min(_MOST_WORDS_AFTER, MAX_BYTES // len(text), len(words) - 1)
        for dropped in range(most_dropped + 1):
            if body := _checked("".join(words[: len(words) - dropped])):
                return body
        raise SetError(
            tr(
                "The share code is mistyped or cut short: its checksum does not match. Copy it "
                "again."
            )
        )


def _checked(letters: str) -> bytes:
    """Return the bytes before the checksum, or none if it does not match."""
    try:
        data = base64.b32decode(letters + "=" * (-len(letters) % 8))
    except ValueError:
        return b""
    body, checksum = data[:-_CHECK_BYTES], data[-_CHECK_BYTES:]
    return body if checksum == _checksum(body) else b""


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(4)[-_CHECK_BYTES:]


SET_CODE = CodeKind("II", 1)
GOAL_CODE = CodeKind("IG", 1)  # a set, with a goal other than to stack it
RUN_CODE = CodeKind("CB", 1)
