import math
from decimal import Decimal

from insanity_gui.language import format_number, tr, tr_later
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.teaching.graph_lesson import Stage
from insanity_gui.teaching.graph_method import MOST_DRAWN, GraphFacts
from insanity_gui.teaching.subgraph_steps import EdgeStep, PassedOver, Why
from insanity_gui.wording import amounts
from insanity_gui.wording.design import reason
from insanity_gui.wording.hints import THREE_PAIRS
from insanity_gui.wording.play import rule
from insanity_gui.wording.roles import role_name
from insanity_gui.wording.words import (
    colour_name,
    colour_noun,
    listed,
    pair_name,
    piece_name,
    sentences,
)

STAGES = (
    tr_later("The goal"),
    tr_later("The search"),
    tr_later("The cubes"),
    tr_later("Small graphs"),
    tr_later("One graph"),
    tr_later("Subgraphs"),
    tr_later("Directions"),
    tr_later("The tower"),
)


def try_it(puzzle: PuzzleSet) -> str:
    if len(puzzle) <= MOST_DRAWN:
        return tr("Try it. Click an edge once for front-back, and twice for left-right.")
    return tr("Try it. Click a pair once for front-back, and twice for left-right.")


def figures(puzzle: PuzzleSet, facts: GraphFacts | None) -> list[tuple[str, str]]:
    count = len(puzzle)
    wins = facts.wins if facts else None
    unknown = tr("too many to count") if facts and facts.count.found else "?"
    return [
        (
            _large(24**count),
            tr("positions: 24 ways to stand for each of {cubes}", cubes=amounts.cubes(count)),
        ),
        (_large(24**count // 8), tr("that differ, as a whole stack can be held in 8 ways")),
        (unknown if wins is None else _large(wins), tr("of all the positions win")),
        (
            unknown if wins is None else _large(wins * math.factorial(count)),
            tr(
                "winning towers, counting the {orders} orders of the cubes",
                orders=_large(math.factorial(count)),
            ),
        ),
    ]


def dead_end(puzzle: PuzzleSet, facts: GraphFacts, attempt: int) -> str:
    paragraphs = [sentences(tr("Here the method stops."), reason(puzzle, facts.diagnosis))]
    if facts.attempts:
        paragraphs.append(
            tr(
                "Way {number} is on show. The edges left over hold no second subgraph.",
                number=attempt + 1,
            )
        )
    return "\n\n".join(paragraphs)


def stage_text(puzzle: PuzzleSet, stage: int) -> str:
    by_table = _paragraphs_by_table(stage) if len(puzzle) > MOST_DRAWN else []
    return "\n\n".join(filter(None, by_table or _paragraphs(puzzle, stage)))


def _paragraphs_by_table(stage: int) -> list[str]:
    """Explain the stages that differ when a table stands for the graph."""
    match stage:
        case Stage.SMALL_GRAPHS:
            return [
                tr("Think of each colour as a dot, and each pair as an edge that joins two."),
                tr("The table lists each cube's three edges. A pair of one colour is a loop."),
            ]
        case Stage.ONE_GRAPH:
            return [
                tr(
                    "All the edges together make one graph, which holds all that matters about "
                    "the puzzle."
                ),
                tr(
                    "With over {most} cubes it is too dense to draw, so the table stands for it.",
                    most=MOST_DRAWN,
                ),
            ]
        case Stage.DIRECTIONS:
            return [
                tr("Follow each subgraph from colour to colour, giving each edge a direction."),
                tr(
                    "An edge goes from the front to the back, or from the left to the right. No "
                    "colour has two leaving it, or two arriving."
                ),
            ]
    return []


def _paragraphs(puzzle: PuzzleSet, stage: int) -> list[str]:
    is_complete = puzzle.rule == "complete"
    by_stage = (
        [
            rule(puzzle),
            tr(
                "A cube can be turned any way, and the order of the cubes does not matter. Drag "
                "the stack to look round it. Faces that clash have a ! on them."
            ),
        ],
        [
            tr("Trying positions one by one soon takes too long."),
            tr(
                "The graph method needs only pencil and paper. It looks at which faces are "
                "opposite each other, and ignores the rest."
            ),
            tr(
                "The box says 82,944 combinations: 331,776 ÷ 4, as a stack can be spun to four "
                "sides. It can also be stood upside down, which halves that to 41,472."
            )
            if len(puzzle) == 4
            else "",
        ],
        [
            THREE_PAIRS(),
            tr(
                "Any pair can be turned round without disturbing the other direction. So all that "
                "matters about a cube is its three pairs."
            ),
        ],
        [
            tr("Draw a dot for each colour, and an edge for each pair."),
            tr(
                "Cube 1 has the pairs {pairs}. A pair of one colour is a loop.",
                pairs=listed(pair_name(puzzle, 0, pair) for pair in range(3)),
            ),
        ],
        [
            tr("Lay the small graphs over each other, and number each edge with its cube."),
            tr(
                "This one graph holds all that matters about the puzzle. Its colours can be "
                "dragged about."
            ),
        ],
        [
            tr(
                "The front and the back each show a colour exactly once. So the front-back pairs "
                "make a subgraph with one edge from each cube, and exactly two ends at each "
                "colour (a loop has two)."
            )
            if is_complete
            else tr(
                "The front and the back each show a colour at most once. So the front-back pairs "
                "make a subgraph with one edge from each cube, and at most two ends at each "
                "colour (a loop has two)."
            ),
            tr("Left-right needs another such subgraph, with no edge in common."),
        ],
        [
            tr("Each subgraph falls into cycles and loops. Walk along each, drawing arrows.")
            if is_complete
            else tr(
                "Each subgraph falls into cycles, loops and paths. Walk along each, drawing arrows."
            ),
            tr(
                "An arrow goes from the front to the back, or from the left to the right. No "
                "colour has two arrows leaving it, or two arriving."
            ),
        ],
        [tr("Stand each cube by its two directed edges, which start at its front and its left.")],
    )
    return by_stage[stage]


def edge_step(puzzle: PuzzleSet, step: EdgeStep) -> str:
    cube, pair = step.edge[0], pair_name(puzzle, *step.edge)
    heading = tr(
        "{Direction}, {cube}:", direction=role_name(step.role), cube=piece_name(puzzle, cube)
    )
    others = (
        f"• {_why_not(puzzle, pair_name(puzzle, cube, each.pair), each)}" for each in step.others
    )
    is_forced = all(other.why not in (Why.WORKS_TOO, Why.TWIN) for other in step.others)
    choice = tr("So take {pair}.", pair=pair) if is_forced else tr("We take {pair}.", pair=pair)
    return "\n".join([heading, *dict.fromkeys(others), choice])  # Twins have the same reason.


def _why_not(puzzle: PuzzleSet, pair: str, other: PassedOver) -> str:
    match other.why:
        case Why.USED:
            return tr("{Pair} is already front-back.", pair=pair)
        case Why.TWIN:
            return tr("{Pair} is there twice, and either will do.", pair=pair)
        case Why.THIRD_END:
            return tr(
                "{Pair} would give {colour} more than two ends.",
                pair=pair,
                colour=colour_noun(puzzle, other.about),
            )
        case Why.COLOUR_SHORT:
            return tr(
                "{Pair} would leave {colour} no way to get two ends.",
                pair=pair,
                colour=colour_noun(puzzle, other.about),
            )
        case Why.CUBE_STUCK:
            return tr(
                "{Pair} would soon leave {cube} with no edge that fits.",
                pair=pair,
                cube=piece_name(puzzle, other.about),
            )
        case Why.DEAD_END:
            return tr(
                "{Pair} fits for now, but every way on from it fails before both subgraphs are "
                "done.",
                pair=pair,
            )
        case Why.WORKS_TOO:
            return tr("{Pair} would work too.", pair=pair)


def standing(puzzle: PuzzleSet, cube: int, orientation: int) -> str:
    front, right, back, left = (colour_name(puzzle, c) for c in puzzle.row(cube, orientation))
    text = tr(
        "Cube {number}: {front} at the front and {back} at the back, {left} on the left and "
        "{right} on the right.",
        number=cube + 1,
        front=front,
        back=back,
        left=left,
        right=right,
    )
    return text + "\n\n" + tr("No side repeats a colour.") if cube + 1 == len(puzzle) else text


def _large(number: int) -> str:
    if number < 10**15:
        return format_number(number)
    mantissa, exponent = f"{Decimal(number):.1e}".split("e+")
    raised = exponent.translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))
    return f"{format_number(float(mantissa), '.1f')} × 10{raised}"
