"""Where the files are that come with the program."""

from pathlib import Path


def resource(name: str) -> Path:
    return _bundled("resources") / name


def manual_page(name: str) -> Path:
    return _bundled("docs") / name


def _bundled(folder: str) -> Path:
    """Return a folder, which is inside an installed package and beside one in a checkout."""
    package = Path(__file__).resolve().parent
    return package / folder if (package / folder).is_dir() else package.parent / folder
