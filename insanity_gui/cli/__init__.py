"""The `insanity` command. It imports the window only when one is wanted."""

import importlib
import io
import os
import sys
from collections.abc import Sequence

from insanity_gui.cli.common import BAD_INPUT, INTERRUPTED, complain
from insanity_gui.puzzle.errors import UserError

# Each is a module here, imported only when it is run.
COMMANDS = ("solve", "explain", "generate", "turns", "print", "records")


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        command = words.pop(0) if words and words[0] in COMMANDS else "play"
        status: int = importlib.import_module(f"{__name__}.{command}").main(words)
        if sys.stdout:
            sys.stdout.flush()
    except UserError as error:
        complain(str(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # as in `insanity solve big.csv | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status
