"""Parses a file or a text once, however many ways it is then read."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from insanity_gui.codebreaker.cipher import Cipher
from insanity_gui.formats.pack_file import pack_in
from insanity_gui.formats.reader import ParsedText, Reading
from insanity_gui.formats.results_file import results_in
from insanity_gui.formats.run_code import run_in
from insanity_gui.formats.share_code import is_share_code
from insanity_gui.formats.stated_goals import StatedGoals
from insanity_gui.game.goals import Goal
from insanity_gui.game.packs import SharedPack
from insanity_gui.game.student_results import StudentResults
from insanity_gui.puzzle.errors import SetError
from insanity_gui.puzzle.sets import PuzzleSet, clean_title

_LONGEST_TO_CORRECT = 50_000


@dataclass(frozen=True)
class Source:
    data: bytes | str
    path: Path | None = None
    shape: str | None = None  # The user may have given the shape, order and number.
    order: str | None = None
    number: int | None = None

    @cached_property
    def cipher(self) -> Cipher | None:
        """Return the Codebreaker run that the text holds in place of a set, if any."""
        return run_in(self.data)

    @cached_property
    def parsed(self) -> ParsedText:
        return ParsedText(self.data)

    @cached_property
    def pack(self) -> SharedPack | None:
        return pack_in(self.parsed.text)

    @cached_property
    def results(self) -> StudentResults | None:
        return results_in(self.parsed.text)

    @property
    def is_typed(self) -> bool:
        """Say whether the source is text that a person could correct, and short enough for that."""
        try:
            text = self.parsed.text
        except SetError:
            return False
        is_ours = is_share_code(text) or '"instant-insanity-' in text
        return not is_ours and len(text) < _LONGEST_TO_CORRECT and "\n" in text.strip()

    def goal_for(self, puzzle: PuzzleSet) -> Goal:
        """Return the goal that the source names for a set. Only our own formats name one."""
        if self.pack:
            return self.pack.challenges[(self.number or 1) - 1].goal
        return StatedGoals(self.parsed.text).of(puzzle, self.number)

    def read(self) -> Reading:
        """Read the set, which may have blank faces. An untitled set is named after its file."""
        return self.read_as(self.shape, self.order, self.number)

    def read_as(
        self, shape: str | None, order: str | None, number: int | None, *, confirmed: bool = False
    ) -> Reading:
        reading = self.parsed.read(shape, order, number, confirmed=confirmed)
        if self.path and not reading.puzzle.title:
            several = len(self.parsed.sets(shape)) > 1
            title = f"{self.path.stem} {number}" if several else self.path.stem
            return replace(reading, puzzle=replace(reading.puzzle, title=clean_title(title)))
        return reading

    def with_text(self, text: str) -> "Source":
        return replace(self, data=text)
