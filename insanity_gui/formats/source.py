"""A file or a text to open. It is parsed once, however many ways it is then read."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from insanity_gui.codebreaker.cipher import Cipher
from insanity_gui.formats.reader import ParsedText, Reading
from insanity_gui.formats.run_code import run_in
from insanity_gui.puzzle.sets import clean_title


@dataclass(frozen=True)
class Source:
    data: bytes | str
    path: Path | None = None
    shape: str | None = None  # these two are what the user has said of it
    order: str | None = None

    @cached_property
    def cipher(self) -> Cipher | None:
        """The Codebreaker run that it holds in place of a set."""
        return run_in(self.data)

    def read(self, shape: str | None = None, order: str | None = None) -> Reading:
        """The set, which may have blank faces. Without a title, it is named after its file."""
        if shape is None:
            shape, order = self.shape, self.order
        reading = self._parsed.read(shape, order)
        if self.path and not reading.puzzle.title:
            puzzle = replace(reading.puzzle, title=clean_title(self.path.stem))
            return replace(reading, puzzle=puzzle)
        return reading

    @cached_property
    def _parsed(self) -> ParsedText:
        return ParsedText(self.data)
