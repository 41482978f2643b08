"""Errors whose message is written for the user. Any other exception is a bug."""


class UserError(ValueError):
    """Something that the user asked for cannot be done. The message names the cause."""


class SetError(UserError):
    """A set cannot be read, written or used. The message names the cause, and the line if any."""


class FileError(UserError):
    """A file cannot be read or written."""


class NotationError(UserError):
    """A sequence of turns is not understood."""


class MessageError(UserError):
    """A Codebreaker message cannot be hidden."""


class PrintError(UserError):
    """What was asked for cannot be printed."""


def quoted(text: object, longest: int = 40) -> str:
    """Quote a user's text for an error message: on one line, printable and of bounded length."""
    shown = "".join(c if c.isprintable() else " " for c in str(text)[: longest + 1])
    return f'"{shown}"' if len(shown) <= longest else f'"{shown[:longest]}..."'


class NoTower(PrintError):
    """The error for an impossible set, whose message may give away a secret."""
