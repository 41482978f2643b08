"""The words of the lesson on the graph method."""

import math
from decimal import Decimal

from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.teaching.graph_method import GraphFacts
from insanity_gui.wording.design import reason
from insanity_gui.wording.hints import PAIRS
from insanity_gui.wording.words import counted, pair_name

STAGES = (
    "The search",
    "The cubes",
    "Small graphs",
    "One graph",
    "Subgraphs",
    "Directions",
    "The tower",
)
SEARCH, CUBES, SMALL_GRAPHS, ONE_GRAPH, SUBGRAPHS, DIRECTIONS, TOWER = range(len(STAGES))
TRY_IT = "Click an edge once for front-back, and twice for left-right."


def figures(puzzle: PuzzleSet, facts: GraphFacts | None) -> list[tuple[str, str]]:
    """The size of the search: each figure, with what it counts."""
    count = len(puzzle)
    wins = facts.wins if facts else None
    unknown = "too many to count" if facts and facts.count.found else "…"
    return [
        (_large(24**count), f"positions: 24 ways to stand for each of {counted(count, 'cube')}"),
        (_large(24**count // 8), "that differ, as a whole stack can be held in 8 ways"),
        (unknown if wins is None else _large(wins), "of all the positions win"),
        (
            unknown if wins is None else _large(wins * math.factorial(count)),
            f"winning towers, counting the {_large(math.factorial(count))} orders of the cubes",
        ),
    ]


def dead_end(puzzle: PuzzleSet, facts: GraphFacts, attempt: int) -> str:
    text = f"Here the method stops. {reason(puzzle, facts.diagnosis)}"
    if facts.attempts:
        text += f"\n\nWay {attempt + 1} is on show. The edges left over hold no second subgraph."
    return text


def stage_text(puzzle: PuzzleSet, stage: int) -> str:
    amount = "exactly" if puzzle.rule == "complete" else "at most"
    parts = "cycles and loops" if puzzle.rule == "complete" else "cycles, loops and paths"
    texts = (
        "Trying positions one by one soon takes too long.\n\n"
        "The graph method needs only pencil and paper. It looks at which faces are opposite "
        "each other, and ignores the rest.",
        f"{PAIRS}\n\nAny pair can be turned round without disturbing the other direction. "
        "So all that matters about a cube is its three pairs.",
        "Draw a dot for each colour, and an edge for each pair.\n\n"
        f"Cube 1 has the pairs {pair_name(puzzle, 0, 0)}, {pair_name(puzzle, 0, 1)} and "
        f"{pair_name(puzzle, 0, 2)}. A pair of one colour is a loop.",
        "Lay the small graphs over each other, and number each edge with its cube.\n\n"
        "This one graph holds all that matters about the puzzle. Its colours can be dragged about.",
        f"The front and the back each show a colour {amount} once. So the front-back pairs make "
        f"a subgraph with one edge from each cube, and {amount} two ends at each colour "
        "(a loop has two).\n\nLeft-right needs another such subgraph, with no edge in common.",
        f"Each subgraph falls into {parts}. Walk along each, drawing arrows."
        "\n\nAn arrow goes from the front to the back, or from the left to the right. No colour "
        "has two arrows leaving it, or two arriving.",
        "Stand each cube by its two arrows: they start at its front and its left.\n\n"
        "No side repeats a colour.",
    )
    return texts[stage]


def _large(number: int) -> str:
    if number < 10**15:
        return f"{number:,}"
    mantissa, exponent = f"{Decimal(number):.1e}".split("e+")
    return f"{mantissa} × 10{exponent.translate(str.maketrans('0123456789', '⁰¹²³⁴⁵⁶⁷⁸⁹'))}"
