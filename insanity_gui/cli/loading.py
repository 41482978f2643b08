"""Reads the sets that a command is given, and tells of anything that was left out."""

import argparse
from collections.abc import Iterator

from insanity_gui.cli.common import complain, fetch, naming, warn
from insanity_gui.formats.codes import RUN_CODE
from insanity_gui.formats.reader import ParsedText, Reading
from insanity_gui.formats.stated_goals import StatedGoals
from insanity_gui.formats.typed.table import write_table
from insanity_gui.game.goals import Goal
from insanity_gui.language import tr
from insanity_gui.puzzle.errors import SetError
from insanity_gui.puzzle.sets import PuzzleSet


def parsed_file(options: argparse.Namespace) -> ParsedText:
    with naming(options.file):
        return ParsedText(fetch(options.file))


def chosen_set(parsed: ParsedText, options: argparse.Namespace) -> tuple[PuzzleSet, Goal]:
    with naming(options.file):
        try:
            reading = parsed.read(options.shape, options.order, options.set)
        except SetError:
            if not RUN_CODE.found_in(parsed.text):
                raise
            raise SetError(
                tr('This is a Codebreaker run, and not a set. "insanity CODE" plays it.')
            ) from None
        reading.puzzle.require_painted()
        goal = StatedGoals(parsed.text).of(reading.puzzle, options.set)
    _tell_how_read(reading)
    return reading.puzzle, goal


def set_to_stack(options: argparse.Namespace) -> PuzzleSet:
    puzzle, goal = chosen_set(parsed_file(options), options)
    _warn_of_goal(goal)
    return puzzle


def each_set(parsed: ParsedText, options: argparse.Namespace) -> Iterator[PuzzleSet]:
    with naming(options.file):
        goals = StatedGoals(parsed.text)
        for number, reading in enumerate(parsed.each(options.shape, options.order), 1):
            _tell_how_read(reading, number)
            _warn_of_goal(goals.of(reading.puzzle, number), number)
            yield reading.puzzle


def _warn_of_goal(goal: Goal, number: int | None = None) -> None:
    """Warn if the goal is not about stacking all the pieces, which is all that is answered."""
    if goal.spare:
        remark = tr(
            'The goal "{goal}" is left aside, and all the pieces are stacked.', goal=goal.title
        )
        warn(_about_set(number, remark))


def _tell_how_read(reading: Reading, number: int | None = None) -> None:
    for warning in reading.warnings:
        warn(_about_set(number, warning))
    if reading.picked_out:
        heading = _about_set(number, tr("The pieces were read as:"))
        complain(f"{heading}\n{write_table(reading.puzzle).rstrip()}")


def _about_set(number: int | None, message: str) -> str:
    return tr("set {number}: {message}", number=number, message=message) if number else message
