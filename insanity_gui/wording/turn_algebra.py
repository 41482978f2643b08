"""The words of the lesson on turn algebra, and of `insanity turns`."""

from insanity_gui.algebra.permutations import cycles, moved, order
from insanity_gui.teaching.turn_algebra import LONGEST_SOUGHT, Turnable, Word, undoing
from insanity_gui.wording.words import counted

STAGES = {
    "One cube": (
        "Write the six stickers as a row v. A turn is a matrix with one 1 in each row, which says "
        "where that sticker goes, so x and then y gives v·x·y.\n"
        "x tips back, y spins left and z rolls right."
    ),
    "The Rubik's cube": (
        "The same, with 54 stickers. A letter turns a face clockwise, ' reverses it and 2 doubles "
        "it. Any scramble is one matrix, and solving is factorising its inverse into turns.\n"
        "(R U)3 repeats three times, and [R, U] is R U R' U'."
    ),
    "Compare": (
        "Two sequences do the same exactly when their matrices are equal. Which turn comes first "
        "matters: R U is not U R. Try R L against L R, or x y against y z."
    ),
    "Why not 6×9?": (
        "It is tempting to write the cube as six rows of nine colours, numbered 1 to 6, and to "
        "look for a 9×9 matrix that makes a turn. There is none."
    ),
}


def written(word: Word) -> str:
    return " ".join(word) or "no turn at all"


def as_product(word: Word) -> str:
    shown = word if len(word) <= 5 else (*word[:2], "…", *word[-2:])
    return "·".join(shown) or "the identity"


def shortest_text(shortest: Word | None) -> str:
    if shortest is None:
        return f"over {LONGEST_SOUGHT} turns, which is as far as the search goes"
    return f"{written(shortest)} ({counted(len(shortest), 'turn')})" if shortest else written(())


def facts(cube: Turnable, word: Word, shortest: str) -> list[str]:
    permutation = cube.product(word)
    named_cycles = (" ".join(cube.stickers[n] for n in cycle) for cycle in cycles(permutation))
    cycle_text = " ".join(f"({cycle})" for cycle in named_cycles) or "none"
    return [
        f"Order: {order(permutation):,} (repeats to get back to the start)",
        f"Shortest: {shortest}",
        f"Inverse: {written(undoing(word))}",
        f"Stickers moved: {moved(permutation)} of {len(permutation)}",
        f"Cycles (each goes to the next): {cycle_text}",
    ]


def comparison(cube: Turnable, first: Word, second: Word) -> tuple[str, str]:
    """Say whether two sequences are equal, and then give the evidence."""
    one, other = cube.product(first), cube.product(second)
    differing = [place for place in range(len(one)) if one[place] != other[place]]
    orders = f"Their orders are {order(one):,} and {order(other):,}."
    if not differing:
        return "They are equal", f"Every sticker ends in the same place. {orders}"
    place = differing[0]
    names = cube.stickers
    return "They differ", (
        f"{len(differing)} places, which are ringed, get different stickers. At {names[place]}, "
        f"the first leaves {names[one[place]]} and the second {names[other[place]]}. {orders}"
    )


def rank_argument(solved: int, mixed: int, turned: int) -> tuple[str, str]:
    """Argue from the ranks of the solved colours, of those times a 9×9, and of those turned."""
    text = (
        f"The solved cube has rank {solved}. A matrix on the right only mixes columns, so each row "
        f"keeps to itself, and no sticker reaches another face. The matrix that spins a face's "
        f"nine stickers, tried here, leaves rank {mixed}.\n"
    )
    if turned > solved:
        return f"Rank {turned} is out of reach", (
            f"{text}After these turns the rank is {turned}. No product can raise a rank, so no "
            "9×9 matrix makes them."
        )
    return "Try a turn", f"{text}These turns leave every colour where it was. Try R."
