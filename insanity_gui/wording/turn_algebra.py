"""The words of the lesson on turn algebra, and of `insanity turns`."""

from collections.abc import Sequence

from insanity_gui.algebra.permutations import cycles, moved, order
from insanity_gui.language import format_number, tr, tr_context, tr_later
from insanity_gui.puzzle.slot_names import slot_name
from insanity_gui.teaching.turn_algebra import LONGEST_SOUGHT, RUBIK, Turnable, Word, undoing
from insanity_gui.wording import amounts
from insanity_gui.wording.words import sentences

STAGES = {
    tr_later("One cube"): (
        tr_later(
            "Write the six stickers as a row v. A turn is a matrix with one 1 in each row, which "
            "says where that sticker goes, so x and then y gives v·x·y.\nx tips back, y spins "
            "left and z rolls right."
        )
    ),
    tr_later("The Rubik's cube"): (
        tr_later(
            "The same, with 54 stickers. A letter turns a face clockwise, ' reverses it and 2 "
            "doubles it. Any scramble is one matrix, and solving is factorising its inverse into "
            "turns.\n(R U)3 repeats three times, and [R, U] is R U R' U'."
        )
    ),
    tr_later("Compare"): (
        tr_later(
            "Two sequences do the same exactly when their matrices are equal. Which turn comes "
            "first matters: R U is not U R. Try R L against L R, or x y against y z."
        )
    ),
    tr_later("Why not 6×9?"): (
        tr_later(
            "It is tempting to write the cube as six rows of nine colours, numbered 1 to 6, and to "
            "look for a 9×9 matrix that makes a turn. There is none."
        )
    ),
}


def sticker_names(cube: Turnable) -> Sequence[str]:
    return cube.stickers if cube is RUBIK else [slot_name(face) for face in cube.stickers]


def written(word: Word) -> str:
    return " ".join(word) or tr("no turn at all")


def as_product(word: Word) -> str:
    shown = word if len(word) <= 5 else (*word[:2], "…", *word[-2:])
    return "·".join(shown) or tr("the identity")


def shortest_text(shortest: Word | None) -> str:
    if shortest is None:
        return tr("over {most} turns, which is as far as the search goes", most=LONGEST_SOUGHT)
    return f"{written(shortest)} ({amounts.turns(len(shortest))})" if shortest else written(())


def facts(cube: Turnable, word: Word, shortest: str) -> list[str]:
    permutation = cube.product(word)
    names = sticker_names(cube)
    named_cycles = (" ".join(names[n] for n in cycle) for cycle in cycles(permutation))
    cycle_text = " ".join(f"({cycle})" for cycle in named_cycles) or tr_context("cycles", "none")
    return [
        tr(
            "Order: {order} (repeats to get back to the start)",
            order=format_number(order(permutation)),
        ),
        tr("Shortest: {turns}", turns=shortest),
        tr("Inverse: {turns}", turns=written(undoing(word))),
        tr("Stickers moved: {moved} of {all}", moved=moved(permutation), all=len(permutation)),
        tr("Cycles (each goes to the next): {cycles}", cycles=cycle_text),
    ]


def comparison(cube: Turnable, first: Word, second: Word) -> tuple[str, str]:
    """Say whether two sequences are equal, and then give the evidence."""
    one, other = cube.product(first), cube.product(second)
    differing = [place for place in range(len(one)) if one[place] != other[place]]
    orders = tr(
        "Their orders are {first} and {second}.",
        first=format_number(order(one)),
        second=format_number(order(other)),
    )
    if not differing:
        return tr("They are equal"), sentences(tr("Every sticker ends in the same place."), orders)
    place, names = differing[0], sticker_names(cube)
    evidence = tr(
        "{count} places, which are ringed, get different stickers. At {place}, the first leaves "
        "{first} and the second {second}.",
        count=len(differing),
        place=names[place],
        first=names[one[place]],
        second=names[other[place]],
    )
    return tr("They differ"), sentences(evidence, orders)


def rank_argument(solved: int, mixed: int, turned: int) -> tuple[str, str]:
    """Argue from the ranks of the solved colours, of those times a 9×9, and of those turned."""
    text = tr(
        "The solved cube has rank {solved}. A matrix on the right only mixes columns, so each row "
        "keeps to itself, and no sticker reaches another face. The matrix that spins a face's "
        "nine stickers, tried here, leaves rank {mixed}.",
        solved=solved,
        mixed=mixed,
    )
    if turned > solved:
        title = tr("Rank {rank} is out of reach", rank=turned)
        ending = tr(
            "After these turns the rank is {rank}. No product can raise a rank, so no 9×9 matrix "
            "makes them.",
            rank=turned,
        )
    else:
        title, ending = tr("Try a turn"), tr("These turns leave every colour where it was. Try R.")
    return title, f"{text}\n{ending}"
