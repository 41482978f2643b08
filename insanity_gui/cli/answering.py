"""Answers for the one set that is meant or, with `--each`, for every set in turn."""

import argparse
import json
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from insanity_gui.cli import common, loading
from insanity_gui.language import tr
from insanity_gui.puzzle.errors import UserError
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.solver.budget import Budget, Progress
from insanity_gui.wording.answers import progress_text


class Reply(NamedTuple):
    is_decided: bool
    content: str | Mapping[str, object]  # It is text, or the keys and values for `--json`.


def add_options(parser: argparse.ArgumentParser) -> None:
    # Translators: Keep flags, and words in capitals such as FILE, N and CODE.
    each = tr("answer for every set in FILE, with --time for each")
    parser.add_argument("--each", action="store_true", help=each)
    parser.add_argument(
        "--json", action="store_true", help=tr("print a JSON object, one to a line")
    )


def answer(options: argparse.Namespace, reply_for: Callable[[PuzzleSet, Budget], Reply]) -> int:
    """Print the replies, and return the exit status."""
    if options.each:
        return _answer_each(options, reply_for)
    puzzle = loading.set_to_stack(options)
    with common.watching() as (cancel, progress):
        reply = reply_for(puzzle, Budget(options.time, cancel, progress))
    print(reply.content if isinstance(reply.content, str) else json.dumps(reply.content))
    return 0 if reply.is_decided else common.UNDECIDED


def _answer_each(
    options: argparse.Namespace, reply_for: Callable[[PuzzleSet, Budget], Reply]
) -> int:
    """Print each reply as it comes. Ctrl+C ends the present search, and leaves out the rest."""
    if options.set:
        raise UserError(tr("Give either --each or --set."))
    parsed = loading.parsed_file(options)
    with common.naming(options.file):
        count = len(parsed.sets(options.shape))
    line, status = common.StatusLine(), 0

    def show(number: int, progress: Progress | None = None) -> None:
        place = tr("Set {number} of {count}.", number=number, count=count)
        line.show(f"{place} {progress_text(progress) if progress else ''}")

    with common.watching(line) as (cancel, _):
        for number, puzzle in enumerate(loading.each_set(parsed, options), 1):
            show(number)
            reply = reply_for(puzzle, Budget(options.time, cancel, partial(show, number)))
            line.show("")
            if isinstance(reply.content, str):
                print(tr("Set {number}", number=number), reply.content, "", sep="\n", flush=True)
            else:
                print(json.dumps({"set": number, **reply.content}), flush=True)
            if cancel.is_set():
                return common.UNDECIDED
            status = status if reply.is_decided else common.UNDECIDED
    return status
