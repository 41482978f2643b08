"""Which file the designer's draft belongs to."""

from pathlib import Path

from insanity_gui.formats.set_file import write_set_file
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.storage.files import on_disk


class DraftFile:
    def __init__(self, on_file: PuzzleSet, path: Path | None = None) -> None:
        """For a set that has just been opened from this path, or saved to it."""
        self.path = path
        self.on_file = on_file  # a draft that differs from this is unsaved
        self._bytes_seen = on_disk(path) if path else None

    @staticmethod
    def resumed(on_file: PuzzleSet, path: Path | None) -> "DraftFile":
        """From an earlier run. The disk is not read now, but compared with the set on saving."""
        file = DraftFile(on_file)
        file.path = path
        return file

    @property
    def changed_elsewhere(self) -> bool:
        if self.path is None:
            return False
        expected = self._bytes_seen or write_set_file(self.on_file).encode()
        return on_disk(self.path) not in (expected, None)

    def name(self, draft: PuzzleSet) -> str:
        """For the title bar: where Save would write, and whether it needs to."""
        name = self.path.name if self.path else "Not saved yet"
        return name if draft == self.on_file else f"{name} *"
