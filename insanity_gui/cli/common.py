"""What the commands share: arguments, errors, progress and Ctrl+C."""

import argparse
import math
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from insanity_gui.formats.codes import GOAL_CODE, RUN_CODE, SET_CODE
from insanity_gui.formats.text import MAX_BYTES
from insanity_gui.language import in_language, tr, tr_later
from insanity_gui.puzzle.errors import UserError
from insanity_gui.solver.budget import Progress
from insanity_gui.storage.files import read_bytes
from insanity_gui.wording.answers import progress_text

NO_WINDOW, BAD_INPUT, UNDECIDED, INTERRUPTED = 1, 2, 3, 130
# Translators: The names of the shapes are typed, so keep them.
SHAPES_HELP = tr_later("cube (the default), prism3 to prism8, prism3-flip to prism8-flip, or brick")


def new_parser(
    command: str, description: str, examples: str, *, before: str = "", after: str = ""
) -> argparse.ArgumentParser:
    """Make a parser whose help ends with the examples, and any paragraph before or after them."""
    paragraphs = (before, tr("examples:") + "\n" + examples, after)
    return argparse.ArgumentParser(
        prog=f"insanity {command}".strip(),
        description=description,
        epilog="\n\n".join(filter(None, paragraphs)),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,  # an abbreviation would break when a flag is added
    )


def add_set_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--shape", help=SHAPES_HELP())
    parser.add_argument(
        "--order",
        metavar="FACES",
        help=tr(
            "what a cube's six colours mean when the file does not say, such as {example}",
            example="top,front,right,back,left,bottom",
        ),
    )
    parser.add_argument(
        "--set", type=count, metavar="N", help=tr("take the Nth set of a file that holds several")
    )


def add_time_option(parser: argparse.ArgumentParser, default: float) -> None:
    help_text = tr("stop after this long ({seconds})", seconds=f"{default:g}")
    parser.add_argument("--time", type=seconds, default=default, metavar="SECONDS", help=help_text)


def count(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 19 and int(text) > 0):
        raise argparse.ArgumentTypeError(
            tr("{text} is not a whole number above 0", text=repr(text))
        )
    return int(text)


def seconds(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not value > 0:
        raise argparse.ArgumentTypeError(
            tr("{text} is not a number of seconds above 0", text=repr(text))
        )
    return value


def complain(message: str) -> None:
    print(f"insanity: {message}", file=sys.stderr)


def warn(message: str) -> None:
    complain(tr("warning: {message}", message=message))


@contextmanager
def naming(source: str) -> Iterator[None]:
    """Start any error with the name of what was being read."""
    try:
        yield
    except UserError as error:
        name = tr("share code") if is_code(source) else source
        if source == "-":
            name = tr("standard input")
        raise UserError(f"{name}: {error}") from None


def fetch(source: str) -> bytes:
    """Return the bytes of a file, of standard input, or of a share code given in their place."""
    if is_code(source):
        return source.encode(errors="replace")
    return sys.stdin.buffer.read(MAX_BYTES + 1) if source == "-" else read_bytes(source)


def is_code(source: str) -> bool:
    coded = any(kind.found_in(source) for kind in (SET_CODE, GOAL_CODE, RUN_CODE))
    return coded and not os.path.exists(source)  # noqa: PTH110 (a long name raises)


class StatusLine:
    """One line on standard error that is written over, and only if that is a terminal."""

    def __init__(self) -> None:
        self._shown, self._is_terminal = "", sys.stderr.isatty()

    def show(self, text: str) -> None:
        if self._is_terminal and text != self._shown:
            print(f"\r{text.ljust(len(self._shown))}\r", end="", file=sys.stderr, flush=True)
            self._shown = text


@contextmanager
def watching(
    line: StatusLine | None = None,
) -> Iterator[tuple[threading.Event, Callable[[Progress], None]]]:
    """Give a search an event that Ctrl+C sets, and a way to show progress on a terminal."""
    cancel, status = threading.Event(), line or StatusLine()
    previous = signal.signal(signal.SIGINT, lambda *_: cancel.set())

    def show(progress: Progress) -> None:
        with in_language(None):  # The search may be for pages in another language.
            status.show(progress_text(progress))

    try:
        yield cancel, show
    finally:
        signal.signal(signal.SIGINT, previous)
        status.show("")
