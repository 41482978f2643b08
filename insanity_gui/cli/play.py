"""`insanity [FILE]`: opens the window."""

import argparse
import gc
import os
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from insanity_gui.cli import common
from insanity_gui.cli.system import window_problem
from insanity_gui.language import tr

if TYPE_CHECKING:
    from insanity_gui.formats.source import Source


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # It is slow to import, and rarely wanted.

        print(f"insanity {version('insanity-gui')}")
        parser.exit()


def _described(commands: Mapping[str, str], width: int) -> str:
    return "\n".join(f"  {line:{width}}{text}".rstrip() for line, text in commands.items())


def _parser() -> argparse.ArgumentParser:
    commands = {
        "insanity solve FILE": tr("say whether a set can be stacked, and how"),
        "insanity explain FILE": tr("print the reasoning to a solution"),
        "insanity generate": tr("print a set with exactly one solution"),
        "insanity turns TURNS": tr("print a turn sequence's order and shortest form"),
        "insanity print FILE": tr("write cut-out nets, cards or worksheets as PDF"),
        "insanity records": tr("print your wins"),
    }
    examples = {
        "insanity": tr("carry on where you left off"),
        "insanity cubes.csv": tr("play your own set"),
        "insanity slices.csv --shape prism3": "",
    }
    return common.new_parser(
        "",
        tr("Play Instant Insanity in a window."),
        _described(examples, 34),
        before=tr("commands (each has its own --help):") + "\n" + _described(commands, 24),
    )


def _options(arguments: Sequence[str]) -> argparse.Namespace:
    parser = _parser()
    parser.add_argument("words", metavar="FILE", nargs="*", help=tr("a set or share code, or -"))
    common.add_set_options(parser)
    parser.add_argument("--version", action=_Version, nargs=0, help=tr("show the version and exit"))
    options = parser.parse_args(arguments)
    options.file = " ".join(options.words) or None  # A code may come in several pieces.
    if options.file and len(options.words) > 1 and not common.is_code(options.file):
        parser.error(
            tr(
                "{word} is not a command, and only one set can be opened",
                word=repr(options.words[0]),
            )
        )
    if options.file is None and (options.shape or options.order or options.set):
        parser.error(tr("--shape, --order and --set describe a FILE, so give one"))
    return options


def main(arguments: Sequence[str]) -> int:
    options = _options(arguments) if arguments else None  # A plain start skips the parser.
    source = _source(options) if options and options.file is not None else None
    if problem := window_problem():
        common.complain(problem)
        return common.NO_WINDOW
    gc.disable()  # The window collects on its own timer, and Qt loads faster meanwhile.
    try:
        from insanity_gui.ui.app import run
    except ImportError as error:
        common.complain(
            tr(
                "Qt cannot be loaded ({cause}), so install what it names and try again.",
                cause=error,
            )
        )
        return common.NO_WINDOW
    return run(source)


def _source(options: argparse.Namespace) -> "Source":
    """Fetch the set and refuse a bad file, but leave any question for the window to ask."""
    from insanity_gui.formats.reader import Question
    from insanity_gui.formats.source import Source  # The reader would slow a plain start.

    path = None if options.file == "-" or common.is_code(options.file) else Path(options.file)
    has_terminal = sys.stderr is not None and "INSANITY_DESKTOP" not in os.environ
    with common.naming(options.file):
        source = Source(common.fetch(options.file), path, options.shape, options.order, options.set)
        # Without a terminal, the window says what is wrong.
        if has_terminal and not (source.cipher or source.results):
            with suppress(Question):
                source.read().puzzle.shape.require_playable()
    return source
