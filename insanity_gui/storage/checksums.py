"""Checksums of rows. SQLite checks a file's structure, but not the values in it."""

import zlib
from collections.abc import Sequence


def checksum(*values: object) -> int:
    return zlib.crc32("\n".join(map(str, values)).encode())


def with_checksum(*values: object) -> tuple[object, ...]:
    """Append a checksum. Pass only types that SQLite gives back: no bool, no int for a REAL."""
    return *values, checksum(*values)


def is_sound(row: Sequence[object]) -> bool:
    return row[-1] == checksum(*row[:-1])


def step_checksum(number: int, text: str) -> int:
    """Compute `checksum(number, text)` faster, since resuming checks every step of a history."""
    return zlib.crc32(f"{number}\n{text}".encode())
