"""Removes what programs and lists put round colours, where comparing lines would not show it."""

import re
from collections import Counter

from insanity_gui.formats.patterns import lazy_pattern
from insanity_gui.formats.typed.listing import PIECE_WORDS
from insanity_gui.formats.typed.words import kind_of

_BLOCK_COMMENT = r"(?<![^\s,;(){}\[\]])/\*(?s:(?!/\*).){0,20000}?\*/"  # R/* is a pair.
_COMMENT = lazy_pattern(
    rf"(?=[/#])(?:{_BLOCK_COMMENT}|(?<!:)//.*"
    r"|(?:^|(?<=\s))#+ +(?!\d+[\s,;:.)]+\S+[\s,;]).*)",  # A piece may be numbered as "# 1".
    re.MULTILINE,
)
_COMMENTED_LINES = lazy_pattern(rf"{_BLOCK_COMMENT}|^[ \t]*(?://|#|--|%|;|>).*", re.MULTILINE)
_COMMENT_SIGN = lazy_pattern(r"^[ \t]*(?:/\*+|//+|#+|--|%+|;+|>+|\*(?!/))|\*+/$", re.MULTILINE)
_CODE = lazy_pattern(r"\w[(\[]|= *[(\[\"']|[{}]|[)\]];|= *[\w.]+;|</\w")
# A name that is called, indexed or opened, or that starts a statement, is not a colour.
_PROGRAM_WORD = lazy_pattern(
    r"(?<![\w\"'])[a-z_]\w{1,40}(?=[(\[]|\.\w|\s{0,40}\{)|^[ \t]{1,40}[a-z_]\w{1,40}(?= \w)",
    re.MULTILINE,
)
# Only a label that cannot be a colour: in "Die B Y R" the B is one.
_LABEL = lazy_pattern(
    rf"^[ \t*#•-]{{0,20}}(?:(?:{PIECE_WORDS})[ _]?#?(?:\d+|[a-z]\b) ?(?:[:.)=]|- |\**$)\**"
    r"|\d+ ?[:.)](?=\s))",
    re.IGNORECASE | re.MULTILINE,
)
_CODE_LINE = lazy_pattern(r"^[^(\[{=\n]*[(\[{=]", re.MULTILINE)
# A # may also start a piece's number or a colour, as in #1 and #ff0000.
_DISABLED_LINE = lazy_pattern(
    r"^[ \t]*(?:#(?![0-9a-fA-F]{6}\b|\d)|%|--|;;)[^(\[{=\n]*[(\[{=].*", re.MULTILINE
)
# In c[0] the 0 is no colour, though it is in colours[0], and it numbers the piece in c[0] = ...
_LOOK_UP = lazy_pattern(
    r"\b(?!(?i:colou?r|paint|palette))(\w{1,40})(?:\[\w\]){1,3}(?!\[| *[=.:]|->)"
)
_OPPOSITE = lazy_pattern(r"(?: is)? (?:opposite(?: to| of)?|across from|facing|vs\.?) ")
_QUALIFIER = lazy_pattern(r"\b([A-Za-z_]\w{1,40})(?:\.|::)(?=[A-Za-z_]\w*+(?!\())")  # Paint.BLUE


def is_code(text: str) -> bool:
    return _CODE.search(text) is not None


def program_words(text: str) -> frozenset[str]:
    """Return the words that a program uses as keywords or variables, without their case."""
    return frozenset(word.strip().casefold() for word in _PROGRAM_WORD.findall(text))


def without_comments(text: str) -> str:
    """Remove comments and lines of code that are switched off. Lines stay in place."""
    return _without_disabled_code(_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text))


def only_comments(text: str) -> str:
    """Keep only what stands in comments or is quoted from a message. Lines stay in place."""
    parts, end = [], 0
    for comment in _COMMENTED_LINES.finditer(text):
        parts += ["\n" * text.count("\n", end, comment.start()), comment[0]]
        end = comment.end()
    return _COMMENT_SIGN.sub(lambda sign: " " * len(sign[0]), "".join(parts))


def without_code_syntax(text: str) -> str:
    """Remove qualifiers and indices, and put signs for joining words. Lines stay in place."""
    text = _QUALIFIER.sub(lambda name: name[0] if kind_of(name[1]) == "colour" else "", text)
    text = _LOOK_UP.sub(r"\1", text)
    return "\n".join(map(_with_signs_for_joining_words, text.split("\n")))


def without_labels(text: str) -> tuple[str, int]:
    """Put spaces for "Cube 1:" and the like, and count how many there were."""
    uses = Counter(label.strip() for label in _LABEL.findall(text))
    if uses and set(uses.values()) <= {3, 6}:  # The labels say whose pair or face each line is.
        return text, 0
    return _LABEL.subn(lambda label: " " * len(label[0]), text)


def _with_signs_for_joining_words(line: str) -> str:
    """Turn "red and blue" into a pair, unless the "and" only ends a list."""
    line = _OPPOSITE.sub("/", line).replace(", and ", ", ")
    ends_a_list = re.search(r"\w[-/]\w", line) or ("," in line and line.count(" and ") < 3)
    return line.replace(" and ", ", " if ends_a_list else "/")


def _without_disabled_code(text: str) -> str:
    """Remove lines that are commented out. A sign that starts most lines is only a bullet."""
    rest, disabled = _DISABLED_LINE.subn("", text)
    return rest if disabled and len(_CODE_LINE.findall(rest)) > disabled else text
