"""Finds the goal that a text states for each of its sets. Only our own formats state one."""

from contextlib import suppress

from insanity_gui.formats.codes import GOAL_CODE
from insanity_gui.formats.json_fields import as_json
from insanity_gui.formats.pack_sets import pack_document, sets_of_pack
from insanity_gui.formats.set_file import FORMAT, is_set_file, read_goal_of
from insanity_gui.formats.share_code import read_set_and_goal
from insanity_gui.game.goals import STACK, Goal
from insanity_gui.puzzle.errors import SetError
from insanity_gui.puzzle.sets import Piece, PuzzleSet


class StatedGoals:
    def __init__(self, text: str) -> None:
        pack = pack_document(text)
        self._of_pack = [each.goal for each in sets_of_pack(pack)] if pack else []
        self._document = as_json(text) if FORMAT in text else None
        self._of_codes: dict[tuple[Piece, ...], Goal] = {}
        for start in GOAL_CODE.starts_in(text):
            with suppress(SetError):  # Another of several codes may be damaged.
                shared, goal = read_set_and_goal(text[start:])
                self._of_codes.setdefault(shared.pieces, goal)

    def of(self, puzzle: PuzzleSet, number: int | None) -> Goal:
        if self._of_pack:
            return self._of_pack[(number or 1) - 1]
        if is_set_file(self._document):
            return read_goal_of(self._document, puzzle)
        return self._of_codes.get(puzzle.pieces, STACK)
