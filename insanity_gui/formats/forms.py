"""Finds which form a text is in, and reads one set from it."""

import re
from functools import cached_property

from insanity_gui.formats.json_fields import as_json
from insanity_gui.formats.set_file import is_set_file, read_set_file
from insanity_gui.formats.share_code import is_share_code, read_share_code
from insanity_gui.formats.text import tidied
from insanity_gui.formats.typed.drawn_nets import read_nets
from insanity_gui.formats.typed.json_lists import read_json_lists
from insanity_gui.formats.typed.labelled import read_labelled
from insanity_gui.formats.typed.listing import Listing
from insanity_gui.formats.typed.rows import read_rows
from insanity_gui.formats.typed.table import read_table
from insanity_gui.puzzle.errors import SetError
from insanity_gui.puzzle.sets import PuzzleSet, check_piece_count
from insanity_gui.puzzle.shapes import CUBE, Shape

_MOST_LINES_PER_PIECE = 12
_MOST_LINES = 100_000


class SetText:
    """The text of one set. It is parsed at most once for each shape that is asked for."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._results: dict[Shape | None, PuzzleSet | Listing | SetError] = {}

    def parse(self, shape: Shape | None) -> PuzzleSet | Listing:
        """A set file or share code gives a set. Anything typed gives a listing, still to check."""
        if shape not in self._results:
            try:
                self._results[shape] = self._parse(shape)
            except SetError as error:
                self._results[shape] = error
        if isinstance(result := self._results[shape], SetError):
            raise result
        return result

    def _parse(self, shape: Shape | None) -> PuzzleSet | Listing:
        found = self._self_describing
        if found is None and shape in (None, CUBE):
            found = self._nets
        return found or read_rows(self._typed, len((shape or CUBE).faces))

    @cached_property
    def _self_describing(self) -> PuzzleSet | Listing | None:
        document = as_json(self.text)
        if is_set_file(document):
            return read_set_file(document)
        if document is not None:
            try:
                return read_json_lists(document)
            except RecursionError:
                raise SetError("This is nested too deeply to be a set.") from None
        if is_share_code(self.text):
            return read_share_code(self.text)
        # No form needs this many lines for a piece, so the refusal need not wait for the parsing.
        check_piece_count(1 + len(re.findall(r"\w.*", self._typed)) // _MOST_LINES_PER_PIECE)
        return read_labelled(self._typed) or read_table(self._typed)

    @cached_property
    def _typed(self) -> str:
        """Without the empty rows that a spreadsheet may save by the thousand."""
        text = tidied(self.text)
        end = text.find("\n", len(text.rstrip(" \t\n,;")))
        text = text if end < 0 else text[: end + 1]
        if text.lstrip("\n").count("\n") > _MOST_LINES:
            raise SetError("This has too many lines to be one set.")
        return text

    @cached_property
    def _nets(self) -> Listing | None:
        return read_nets(self._typed)
