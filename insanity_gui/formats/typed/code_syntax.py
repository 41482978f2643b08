"""Removes what programs and lists put round colours, where comparing lines would not show it."""

import re

from insanity_gui.formats.typed.listing import PIECE_WORDS
from insanity_gui.formats.typed.words import kind_of

_COMMENT = re.compile(
    r"/\*[^*]{0,2000}\*/|(?<!:)//.*"
    r"|(?:^|(?<=\s))# +(?!\d+[\s,;:.)]+\S+[\s,;]).*",  # but not a piece numbered as "# 1"
    re.MULTILINE,
)
# Only a label that cannot be a colour: in "Die B Y R" the B is one.
_LABEL = re.compile(
    rf"^[ \t*#•-]{{0,20}}(?:(?:{PIECE_WORDS})[ _]?#?(?:\d+|[a-z]\b) ?(?:[:.)=]|- |\**$)\**"
    r"|\d+ ?[:.)](?=\s))",
    re.IGNORECASE | re.MULTILINE,
)
_CODE_LINE = re.compile(r"^[^(\[{=\n]*[(\[{=]", re.MULTILINE)
# A # may also start a piece's number or a colour, as in #1 and #ff0000.
_DISABLED_LINE = re.compile(
    r"^[ \t]*(?:#(?![0-9a-fA-F]{6}\b|\d)|%|--|;;)[^(\[{=\n]*[(\[{=].*", re.MULTILINE
)
_QUALIFIER = re.compile(r"\b([A-Za-z_]\w{1,40})(?:\.|::)(?=[A-Za-z_])")  # as in Paint.BLUE


def without_code_syntax(text: str) -> str:
    """Without comments and qualifiers, and with signs for joining words. Lines stay in place."""
    text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    text = _without_disabled_code(text)
    text = _QUALIFIER.sub(lambda name: name[0] if kind_of(name[1]) == "colour" else "", text)
    return re.sub(",? and ", ", ", text.replace(" opposite ", "/"))


def without_labels(text: str) -> tuple[str, int]:
    """With spaces for "Cube 1:" and the like, and how many of those there were."""
    return _LABEL.subn(lambda label: " " * len(label[0]), text)


def _without_disabled_code(text: str) -> str:
    """Without lines that are commented out. A sign that starts most lines is only a bullet."""
    rest, disabled = _DISABLED_LINE.subn("", text)
    return rest if disabled and len(_CODE_LINE.findall(rest)) > disabled else text
