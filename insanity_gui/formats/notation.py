"""Reads a sequence of turns, such as R U R' U', xy2, (R U)3 or [R, U]."""

import re
from dataclasses import dataclass, field

from insanity_gui.formats.patterns import lazy_pattern
from insanity_gui.language import format_number, tr
from insanity_gui.puzzle.errors import NotationError, quoted
from insanity_gui.teaching.turn_algebra import ONE_CUBE, RUBIK, Turnable, Word, undoing

_PRIMES = str.maketrans(dict.fromkeys("\u2018\u2019\u2032\u00b4`", "'"))
_TURN = lazy_pattern("[RLUDFBxyz](?:2'?|')?")
_TOKEN = lazy_pattern(r"[(\[,:]|[)\]][0-9]*'?|[^\s()\[\],:]+")
_CLOSING = {"(": ")", "[": "]"}
MOST_REPEATED = 10_000  # turns that brackets may stand for


@dataclass
class _Group:
    """The turns that have been read since a bracket was opened."""

    bracket: str
    parts: list[list[str]] = field(default_factory=lambda: [[]])
    joint: str = ""  # the comma or colon between the parts


def read_turns(text: str, cube: Turnable | None = None) -> tuple[Turnable, Word]:
    """Read a sequence of turns. Unless a cube is given, the first turn says which is meant."""
    word = _without_brackets(text.translate(_PRIMES))
    cube = cube or (ONE_CUBE if word and word[0] in ONE_CUBE.turns else RUBIK)
    if stray := next((turn for turn in word if turn not in cube.turns), None):
        own = " ".join(cube.quarter_turns)
        raise NotationError(
            # Translators: The cube is "one cube" or "the Rubik's cube".
            tr(
                "{text} is not a turn of {cube}, whose turns are {turns}.",
                text=quoted(stray),
                cube=cube.name,
                turns=own,
            )
        )
    return cube, tuple(word)


def _without_brackets(text: str) -> list[str]:
    groups = [_Group("")]
    for token in _TOKEN.findall(text):
        group = groups[-1]
        if token in _CLOSING:
            groups.append(_Group(token))
        elif token[0] in ")]":
            if token[0] != _CLOSING.get(group.bracket):
                raise NotationError(
                    tr("{text} does not close a bracket of its kind.", text=quoted(token[0]))
                )
            groups.pop()
            groups[-1].parts[-1] += _closed(group, token[1:], len(groups[-1].parts[-1]))
        elif token in ",:" and group.bracket == "[":
            group.parts.append([])
            group.joint = token
        elif token != ",":  # elsewhere, a comma is a space
            turns = _TURN.findall(token)
            if "".join(turns) != token:
                raise NotationError(
                    tr(
                        "{text} is not a turn. The turns are R L U D F B for the Rubik's cube and "
                        "x y z for one cube, each with ' or 2.",
                        text=quoted(token),
                    )
                )
            group.parts[-1] += [turn[:2] for turn in turns]  # R2' is the same as R2
    if len(groups) > 1:
        raise NotationError(tr("{text} is not closed.", text=quoted(groups[-1].bracket)))
    return groups[0].parts[0]


def _closed(group: _Group, suffix: str, turns_before: int) -> Word:
    """Return the turns that a bracket stands for. Its suffix may repeat or reverse them."""
    word = tuple(group.parts[0])
    if group.bracket == "[":
        if len(group.parts) != 2:
            raise NotationError(tr("Square brackets hold two sequences: [R, U] is R U R' U'."))
        second = tuple(group.parts[1])
        word = word + second + undoing(word) + (undoing(second) if group.joint == "," else ())
    digits = suffix.rstrip("'") or "1"
    if len(digits) > 5 or turns_before + int(digits) * len(word) > MOST_REPEATED:
        raise NotationError(
            tr("Brackets can stand for up to {most} turns.", most=format_number(MOST_REPEATED))
        )
    return (undoing(word) if suffix.endswith("'") else word) * int(digits)


def with_key_pressed(text: str, key: str) -> str:
    """Return the text after a key of the lesson's keypad: a turn, ', 2 or Delete."""
    text = text.translate(_PRIMES).rstrip()
    if key.isalpha() and key != "Delete":
        return f"{text} {key}".lstrip()
    if bracket := re.search(r"([)\]])([0-9]*)('?)$", text):
        closing, times, prime = bracket.groups()
        if key != "Delete":  # they do to a bracket what they do to a turn: reverse it, or double it
            suffix = (
                f"{times}{'' if prime else key}"
                if key == "'"
                else f"{2 * int(times[:5] or 1)}{prime}"
            )
            return f"{text[: bracket.start()]}{closing}{suffix}"
    if not (last := re.search(rf"(?:{_TURN.pattern}|\S)$", text)):
        return text
    if key == "Delete":
        return text[: last.start()].rstrip()
    # ' and 2 replace each other, and a second press takes the suffix off again.
    return text.rstrip("'2") + ("" if text.endswith(key) else key)
