"""Tracks which file the designer's draft belongs to."""

from dataclasses import replace
from pathlib import Path

from insanity_gui.game.goals import STACK, Goal
from insanity_gui.language import tr
from insanity_gui.puzzle.errors import UserError
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.storage.files import on_disk


class DraftFile:
    def __init__(self, on_file: PuzzleSet, goal: Goal = STACK, path: Path | None = None) -> None:
        """Note a set that has just been opened from this path, or saved to it."""
        self.path = path
        self.on_file, self.goal = on_file, goal  # A draft that differs from these is unsaved.
        self._bytes_seen = on_disk(path) if path else None

    @staticmethod
    def resumed(on_file: PuzzleSet, goal: Goal, path: Path | None) -> "DraftFile":
        """Restore an earlier run's file without reading it. Saving compares it with the set."""
        file = DraftFile(on_file, goal)
        file.path = path
        return file

    @property
    def changed_elsewhere(self) -> bool:
        data = on_disk(self.path) if self.path else None
        if data is None or self._bytes_seen is not None:
            return data not in (self._bytes_seen, None)
        from insanity_gui.formats.source import Source  # The reader is slow to import.

        try:
            puzzle = (source := Source(data)).read().puzzle
            # A file without a title was given its own name as one.
            puzzle = replace(puzzle, title=puzzle.title or self.on_file.title)
            return not self.holds(puzzle, source.goal_for(puzzle))
        except UserError:
            return True

    def holds(self, puzzle: PuzzleSet, goal: Goal) -> bool:
        return (puzzle, goal) == (self.on_file, self.goal)

    def name(self, draft: PuzzleSet, goal: Goal) -> str:
        """Return the title bar's text: where Save would write, and whether it needs to."""
        name = self.path.name if self.path else tr("Not saved yet")
        return name if self.holds(draft, goal) else f"{name} *"
