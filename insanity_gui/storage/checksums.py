"""Checksums of rows. SQLite checks a file's structure, but not the values in it."""

import zlib
from collections.abc import Sequence


def checksum(*values: object) -> int:
    return zlib.crc32("\n".join(map(str, values)).encode())


def with_checksum(*values: object) -> tuple[object, ...]:
    """The values must be of the types that SQLite gives back, so no bool, and no int for a REAL."""
    return *values, checksum(*values)


def is_sound(row: Sequence[object]) -> bool:
    return row[-1] == checksum(*row[:-1])


def step_checksum(number: int, text: str) -> int:
    """The same as `checksum`, but quicker, since resuming checks every step of a long history."""
    return zlib.crc32(f"{number}\n{text}".encode())
