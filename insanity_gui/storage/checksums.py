"""Checksums of rows. SQLite checks a file's structure, but not the values in it."""

import zlib


def checksum(*values: object) -> int:
    return zlib.crc32("\n".join(map(str, values)).encode())
