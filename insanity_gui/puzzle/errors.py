"""The one error type."""


class SetError(ValueError):
    """A set cannot be read, written or used. The message names the cause, and the line if any."""


def quoted(text: object, longest: int = 40) -> str:
    """Users' text for an error message: on one line, printable and of bounded length."""
    shown = "".join(c if c.isprintable() else " " for c in str(text)[: longest + 1])
    return f'"{shown}"' if len(shown) <= longest else f'"{shown[:longest]}..."'
