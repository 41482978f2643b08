import math
from decimal import Decimal

from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.teaching.graph_lesson import Stage
from insanity_gui.teaching.graph_method import MOST_DRAWN, GraphFacts
from insanity_gui.teaching.subgraph_steps import EdgeStep, PassedOver, Why
from insanity_gui.wording.design import reason
from insanity_gui.wording.hints import PAIRS
from insanity_gui.wording.play import rule
from insanity_gui.wording.roles import DIRECTIONS
from insanity_gui.wording.words import capital, colour_name, colour_noun, counted, pair_name

STAGES = (
    "The goal",
    "The search",
    "The cubes",
    "Small graphs",
    "One graph",
    "Subgraphs",
    "Directions",
    "The tower",
)
_ON_THE_BOX = (
    "\n\nThe box says 82,944 combinations: 331,776 ÷ 4, as a stack can be spun to four sides. It "
    "can also be stood upside down, which halves that to 41,472."
)
_BY_TABLE: dict[int, str] = {
    Stage.SMALL_GRAPHS: "Think of each colour as a dot, and each pair as an edge that joins "
    "two.\n\nThe table lists each cube's three edges. A pair of one colour is a loop.",
    Stage.ONE_GRAPH: "All the edges together make one graph, which holds all that matters "
    f"about the puzzle.\n\nWith over {MOST_DRAWN} cubes it is too dense to draw, so the table "
    "stands for it.",
    Stage.DIRECTIONS: "Follow each subgraph from colour to colour, giving each edge a direction."
    "\n\nAn edge goes from the front to the back, or from the left to the right. No colour has "
    "two leaving it, or two arriving.",
}


def try_it(puzzle: PuzzleSet) -> str:
    thing = "an edge" if len(puzzle) <= MOST_DRAWN else "a pair"
    return f"Try it. Click {thing} once for front-back, and twice for left-right."


def figures(puzzle: PuzzleSet, facts: GraphFacts | None) -> list[tuple[str, str]]:
    count = len(puzzle)
    wins = facts.wins if facts else None
    unknown = "too many to count" if facts and facts.count.found else "?"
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
    if len(puzzle) > MOST_DRAWN and stage in _BY_TABLE:
        return _BY_TABLE[stage]
    texts = (
        f"{rule(puzzle)}\n\nA cube can be turned any way, and the order of the cubes does not "
        "matter. Drag the stack to look round it. Faces that clash have a ! on them.",
        "Trying positions one by one soon takes too long.\n\n"
        "The graph method needs only pencil and paper. It looks at which faces are opposite "
        f"each other, and ignores the rest.{_ON_THE_BOX if len(puzzle) == 4 else ''}",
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
        "Stand each cube by its two directed edges, which start at its front and its left.",
    )
    return texts[stage]


def edge_step(puzzle: PuzzleSet, step: EdgeStep) -> str:
    cube, pair = step.edge
    lines = [f"{DIRECTIONS[step.role]}, cube {puzzle.number_of(cube)}:"]
    for other in step.others:
        lines.append(f"• {capital(pair_name(puzzle, cube, other.pair))} {_why(puzzle, other)}.")
    is_forced = all(other.why not in (Why.WORKS_TOO, Why.TWIN) for other in step.others)
    lines.append(f"{'So take' if is_forced else 'We take'} {pair_name(puzzle, cube, pair)}.")
    return "\n".join(lines)


def _why(puzzle: PuzzleSet, other: PassedOver) -> str:
    match other.why:
        case Why.USED:
            return "is already front-back"
        case Why.TWIN:
            return "is there twice, and either will do"
        case Why.THIRD_END:
            return f"would give {colour_noun(puzzle, other.about)} more than two ends"
        case Why.COLOUR_SHORT:
            return f"would leave {colour_noun(puzzle, other.about)} no way to get two ends"
        case Why.CUBE_STUCK:
            return f"would soon leave cube {puzzle.number_of(other.about)} with no edge that fits"
        case Why.DEAD_END:
            return "fits for now, but every way on from it fails before both subgraphs are done"
        case Why.WORKS_TOO:
            return "would work too"


def standing(puzzle: PuzzleSet, cube: int, orientation: int) -> str:
    front, right, back, left = (colour_name(puzzle, c) for c in puzzle.row(cube, orientation))
    text = (
        f"Cube {cube + 1}: {front} at the front and {back} at the back, {left} on the left and "
        f"{right} on the right."
    )
    return f"{text}\n\nNo side repeats a colour." if cube + 1 == len(puzzle) else text


def _large(number: int) -> str:
    if number < 10**15:
        return f"{number:,}"
    mantissa, exponent = f"{Decimal(number):.1e}".split("e+")
    return f"{mantissa} × 10{exponent.translate(str.maketrans('0123456789', '⁰¹²³⁴⁵⁶⁷⁸⁹'))}"
