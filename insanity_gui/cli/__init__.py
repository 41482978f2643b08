"""The `insanity` command. It imports the window only when one is wanted."""

import atexit
import errno
import gc
import gettext
import importlib
import io
import os
import sys
from collections.abc import Sequence

from insanity_gui.cli.common import BAD_INPUT, INTERRUPTED, complain
from insanity_gui.data_files import resource
from insanity_gui.language import DOMAIN, load_language, set_language, system_language
from insanity_gui.puzzle.errors import UserError

# Each is a module here, imported only when it is run.
COMMANDS = ("solve", "explain", "generate", "turns", "print", "records")
_OBJECTS_BEFORE_COLLECTING = 100_000
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if os.name == "nt" else (errno.EPIPE,)


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Windows would give a pipe its old code page.
            keeps_own = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if keeps_own else "utf-8", errors="backslashreplace")
    _use_system_language()
    try:
        command = words.pop(0) if words and words[0] in COMMANDS else "play"
        if arguments is None and command != "play":  # The window collects in its own way.
            # A command makes little garbage, and collecting would take a tenth of a short run.
            gc.set_threshold(_OBJECTS_BEFORE_COLLECTING)
            atexit.register(gc.freeze)
        status: int = importlib.import_module(f"{__name__}.{command}").main(words)
        if sys.stdout:
            sys.stdout.flush()
    except UserError as error:
        complain(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:  # A pipe may have closed, as in `insanity solve big.csv | head`.
        if error.errno not in _CLOSED_PIPE:
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _use_system_language() -> None:
    set_language(load_language(system_language()))
    # argparse takes its own words, such as "usage:", from gettext's default domain.
    gettext.bindtextdomain(DOMAIN, resource("locale"))
    gettext.textdomain(DOMAIN)
