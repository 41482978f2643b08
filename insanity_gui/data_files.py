"""Finds the files that come with the program."""

from functools import cache
from pathlib import Path


def resource(name: str) -> Path:
    return _bundled("resources") / name


def manual_page(name: str) -> Path:
    return _bundled("docs") / name


@cache
def _bundled(folder: str) -> Path:
    """Find a folder inside the installed package, or beside the package in a checkout."""
    package = Path(__file__).resolve().parent
    return package / folder if (package / folder).is_dir() else package.parent / folder
