"""Numbers of things, as in "3 hints"."""

from insanity_gui.language import tr_plural
from insanity_gui.puzzle.shapes import Shape


def pieces(shape: Shape, count: int) -> str:
    return cubes(count) if shape.has_pairs else tr_plural("{n} piece", "{n} pieces", count)


def cubes(count: int) -> str:
    return tr_plural("{n} cube", "{n} cubes", count)


def colours(count: int) -> str:
    return tr_plural("{n} colour", "{n} colours", count)


def faces(count: int) -> str:
    return tr_plural("{n} face", "{n} faces", count)


def sets(count: int) -> str:
    return tr_plural("{n} set", "{n} sets", count)


def solutions(count: int) -> str:
    return tr_plural("{n} solution", "{n} solutions", count)


def turns(count: int) -> str:
    return tr_plural("{n} turn", "{n} turns", count)


def hints(count: int) -> str:
    return tr_plural("{n} hint", "{n} hints", count)


def mistakes(count: int) -> str:
    return tr_plural("{n} mistake", "{n} mistakes", count)


def guesses(count: int) -> str:
    # Translators: These are marks that were made without a reason.
    return tr_plural("{n} guess", "{n} guesses", count)
