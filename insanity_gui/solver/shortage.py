"""Counting before searching: finds pieces that have too few colours between them.

A SAT solver takes exponential time to prove that (it is the pigeonhole problem).

Each piece must show as many faces as there are sides, and each colour can show at most once
per side. Ignoring which face lands where makes that a flow problem.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from insanity_gui.puzzle.sets import WILD, Piece
from insanity_gui.solver.budget import Budget


def short_of_colours(
    pieces: Sequence[Piece], chosen: Iterable[int], sides: int, budget: Budget
) -> set[int] | None:
    """Find some of the chosen pieces that have too few colours between them, if any do."""
    showing: defaultdict[int, list[int]] = defaultdict(list)  # These pieces show each colour.
    spare: dict[int, list[int]] = {}  # Each piece does not show these colours.

    def show_one_more(start: int) -> set[int] | None:
        """Augment along a shortest path. On failure, return the pieces that were reached."""
        reached: dict[int, tuple[int, int] | None] = {start: None}
        queue = [start]
        for piece in queue:
            for colour in spare[piece]:
                if len(showing[colour]) < sides:
                    while True:
                        spare[piece].remove(colour)
                        showing[colour].append(piece)
                        if (previous := reached[piece]) is None:
                            return None
                        spare[piece].append(previous[1])
                        showing[previous[1]].remove(piece)
                        piece, colour = previous
                for other in showing[colour]:
                    if other not in reached:
                        reached[other] = piece, colour
                        queue.append(other)
        return set(reached)

    for piece in chosen:
        wanted = sides - pieces[piece].count(WILD)
        spare[piece] = []
        for colour in pieces[piece]:
            if colour == WILD:
                continue
            if wanted > 0 and len(showing[colour]) < sides:
                showing[colour].append(piece)
                wanted -= 1
            else:
                spare[piece].append(colour)
        for _ in range(wanted):
            budget.check()
            if short := show_one_more(piece):
                return short
    return None
