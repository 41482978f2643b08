from collections.abc import Iterable

from insanity_gui.game.challenge import Challenge, ModeId
from insanity_gui.game.effort import Effort
from insanity_gui.game.goals import STACK, Goal
from insanity_gui.game.route import Route
from insanity_gui.game.state import PieceMove, Placed, Turned
from insanity_gui.language import capital, tr, tr_context, tr_later, tr_plural
from insanity_gui.puzzle.geometry import Axis
from insanity_gui.puzzle.position import UNCHECKED, Check, Position, SideCheck
from insanity_gui.puzzle.sets import WILD, PuzzleSet
from insanity_gui.puzzle.slot_names import slot_name
from insanity_gui.puzzle.solid import Turn
from insanity_gui.wording import amounts
from insanity_gui.wording.words import (
    colour_name,
    labelled,
    listed,
    piece_name,
    piece_noun,
    plural_piece_noun,
    spelt,
)

TURN_NAMES = {
    Turn.SPIN_LEFT: tr_later("Spin left"),
    Turn.SPIN_RIGHT: tr_later("Spin right"),
    Turn.TIP_FORWARD: tr_later("Tip forward"),
    Turn.TIP_BACK: tr_later("Tip back"),
    Turn.ROLL_LEFT: tr_later("Roll left"),
    Turn.ROLL_RIGHT: tr_later("Roll right"),
}
# Z and Q are where W and A would be on an AZERTY keyboard.
_KEYS = (["Left"], ["Right"], ["S"], ["W", "Z"], ["A", "Q"], ["D"])
TURN_KEYS = dict(zip(Turn, _KEYS, strict=True))
NO_COUNT_BROKEN = tr_later("No count is broken. A mark can still be wrong.")
NOT_CHECKED = tr_later("Press Check to see the clashes.")
SOLUTIONS_SEEN = tr_later("That has answers, so your next win of any set in it counts as shown.")
RIGHT_MOVE = tr_later("That was the right move. Carry on by yourself, or ask for the next one.")
ASK_TO_SHOW = tr_later(
    "It will be played out on the stack, and your next win of this set counts as shown."
)
TRY_IT_ANYWAY = tr_later(
    "Try it anyway. Hint says why, if it can, and Design finds the smallest obstacle."
)
LOCKED = tr_later("It will not turn until it is unlocked.")
PLAY_ON = tr_later("You can play on: any move stops the search.")
UNDECIDED = tr_later("The search stopped before it found a win, and has not ruled one out.")
NO_HINT = tr_later("No step was found in time. Ask again, or suppose something and follow it.")
NONE_FOUND = tr_later("No puzzle was found in time. Try again, or with an easier grade.")
TOO_LARGE = tr_later("This set is too large to reason through, so here is the way to a win.")
NO_ARGUMENT = tr_later("No argument was found quickly, so here is the way to the nearest win.")
MAYBE_NEARER = tr_later("There may be a nearer win.")
GIVEN_TURN = tr_later("A win with a given turn earns bronze. You can play again for gold.")
PLAYING_BACK = tr_later("Esc stops here. Undo takes all of it back.")
SOLUTION_SEEN = tr_later("You have seen a solution, so your next win of this set counts as shown.")
_TURNS = {
    Turn.SPIN_LEFT: tr_later("Spin {piece} left, so that its front goes to the left side."),
    Turn.SPIN_RIGHT: tr_later("Spin {piece} right, so that its front goes to the right side."),
    Turn.TIP_FORWARD: tr_later("Tip {piece} forward, so that its top comes to the front."),
    Turn.TIP_BACK: tr_later("Tip {piece} back, so that its bottom comes to the front."),
    Turn.ROLL_LEFT: tr_later("Roll {piece} to the left, so that its top goes to the left side."),
    Turn.ROLL_RIGHT: tr_later("Roll {piece} to the right, so that its top goes to the right side."),
}
_HALF_TURNS = {
    Axis.SPIN: tr_later("Spin {piece} half way round."),
    Axis.TIP: tr_later("Tip {piece} right over, so that its front and back change places."),
    Axis.ROLL: tr_later("Roll {piece} right over, keeping the same face at the front."),
}


def rule(puzzle: PuzzleSet, goal: Goal = STACK) -> str:
    if goal.rule:
        return goal.rule()
    pieces = plural_piece_noun(puzzle.shape)
    if len(puzzle.face_counts) == len(puzzle) > 2 and puzzle.rule == "complete":
        return tr(
            "Turn the {pieces} until each side of the stack shows all {count} colours.",
            pieces=pieces,
            count=spelt(len(puzzle)),
        )
    if puzzle.count_of(WILD):
        return tr(
            "Turn the {pieces} until no side of the stack repeats a colour; wildcards never clash.",
            pieces=pieces,
        )
    return tr("Turn the {pieces} until no side of the stack repeats a colour.", pieces=pieces)


def task(challenge: Challenge, mode: ModeId) -> str:
    """Say what the player is to do, in the words of their mode."""
    puzzle, goal = challenge.puzzle, challenge.goal
    if mode == ModeId.HANDS or goal.rule:
        return rule(puzzle, goal)
    if mode == ModeId.GRAPH:
        return tr("Build two subgraphs, each with one edge from every cube.")
    if not puzzle.shape.has_pairs:
        return tr("Slide the strips until no column repeats a colour.")
    if challenge.aids.hidden_first:
        return tr("Choose the pair of opposite faces that each cube hides.")
    return tr("Give each pair its column, and then turn the pairs until no side repeats.")


def move_text(puzzle: PuzzleSet, move: PieceMove) -> str:
    name = piece_name(puzzle, move.piece)
    if isinstance(move, Placed) and move.place is None:
        return tr("Set {piece} aside.", piece=name)
    if isinstance(move, Placed):
        return tr("Put {piece} back on the stack.", piece=name)
    if not isinstance(move, Turned):
        return tr("Unlock {piece}: it has to turn.", piece=name)
    turn = move.turns[0]
    if turn.axis == Axis.SPIN and not puzzle.shape.has_pairs and puzzle.shape.name != "brick":
        if turn.sign > 0:
            return tr("Spin {piece} right, so that its face on side 1 goes to side 2.", piece=name)
        return tr(
            "Spin {piece} left, so that its face on side 1 goes to side {last}.",
            piece=name,
            last=len(puzzle.shape.sides),
        )
    half = puzzle.shape.solid.steps[turn.axis] == 180
    return (_HALF_TURNS[turn.axis] if half else _TURNS[turn])(piece=name)


def distance(route: Route) -> str:
    if route.turns == 0:
        return tr("No turns are needed")
    if route.shortest:
        return tr_plural("{n} turn from a win", "{n} turns from a win", route.turns)
    return tr_plural("A win in {n} turn", "A win in {n} turns", route.turns)


def side_status(puzzle: PuzzleSet, side: SideCheck) -> tuple[str, list[str]]:
    """Return a verb and the colours that it is about, of which a faultless side has none."""
    # Translators: These stand under a side of the stack, above a list of colours.
    verb = tr_context("side", "needs") if side.lacking else tr_context("side", "repeats")
    return verb, [colour_name(puzzle, colour) for colour in side.lacking or side.repeated]


def side_sentence(puzzle: PuzzleSet, index: int, side: SideCheck) -> str:
    def names(colours: Iterable[int]) -> str:
        return listed(colour_name(puzzle, colour) for colour in colours)

    facts = []
    if side.repeated:
        facts.append(tr("repeats {colours}", colours=names(side.repeated)))
    if side.lacking:
        facts.append(tr("needs {colours}", colours=names(side.lacking)))
    if not facts and side.complete:
        facts.append(tr_context("side", "complete"))
    elif not facts:
        facts.append(tr("not checked") if side is UNCHECKED else tr("no clash so far"))
    return labelled(capital(slot_name(puzzle.shape.sides[index])), "; ".join(facts)) + "."


def stack_status(puzzle: PuzzleSet, check: Check) -> str:
    if check.won:
        return tr("No side repeats a colour.")
    clashing = [index for index, side in enumerate(check.sides) if side.clashing]
    if not clashing:
        return tr(
            "No clashes, with {pieces} to add.", pieces=amounts.pieces(puzzle.shape, check.to_add)
        )
    if len(clashing) == len(check.sides):
        return tr("Every side repeats a colour.")
    if puzzle.shape.has_pairs:
        sides = listed(slot_name(puzzle.shape.sides[index]) for index in clashing)
        return tr("A colour repeats on the {sides}.", sides=sides)
    return tr_plural(
        "A colour repeats on side {numbers}.",
        "A colour repeats on sides {numbers}.",
        len(clashing),
        numbers=listed(index + 1 for index in clashing),
    )


def piece_status(puzzle: PuzzleSet, position: Position, check: Check | None, piece: int) -> str:
    """Describe one piece for those who cannot see it."""
    row = puzzle.row(piece, position.orientations[piece])
    checks = check.sides if check else [UNCHECKED] * len(row)
    faces = []
    for slot, colour, side in zip(puzzle.shape.sides, row, checks, strict=True):
        face = f"{slot_name(slot)} {colour_name(puzzle, colour)}"
        faces.append(tr("{face}, clashing", face=face) if piece in side.clashing else face)
    name = piece_name(puzzle, piece)
    subject = tr("{Piece}, set aside", piece=name) if piece in position.aside else capital(name)
    return labelled(subject, "; ".join(faces)) + "."


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def figures(effort: Effort, mistakes: int | None, *, timed: bool) -> str:
    time = [clock(effort.seconds)] if timed else []
    slips = [] if mistakes is None else [amounts.mistakes(mistakes)]
    return "  ·  ".join([*time, amounts.hints(effort.hints), *slips])


def tips(puzzle: PuzzleSet, goal: Goal) -> str:
    if goal.tips:
        return goal.tips()
    return tr(
        "Drag a {piece} to turn it.\nDrag its number to move it.\nDrag the background to look "
        "round.\nArrow keys select and spin.\nStuck? Reason it out on the board (M).\nF1 lists "
        "every control.",
        piece=piece_noun(puzzle.shape),
    )


def board_tips(puzzle: PuzzleSet, goal: Goal, mode: ModeId) -> str:
    if goal.board_tips:
        return goal.board_tips()
    if not puzzle.shape.has_pairs:
        return tr(
            "Slide a strip, and click it to place it. Point at a way to see it, and right-click to "
            "cross it out. Point at a side's colour to see who can still bring it."
        )
    if mode == ModeId.GRAPH:
        return tr(
            "Each edge is two opposite faces of a cube. A subgraph needs one edge from every cube, "
            "and has room for two ends at each colour. A right click rules an edge out."
        )
    return tr(
        "A domino is two opposite faces. Click to place it in a column, or right-click to cross "
        "it out. The pips show what each column needs."
    )


def kinds_of_help(hints: int, turns_told: int) -> list[str]:
    """List the hints and the turns told apart. `hints` counts both."""
    kinds = []
    if reasoned := hints - turns_told:
        kinds.append(amounts.hints(reasoned))
    if turns_told:
        kinds.append(tr_plural("{n} turn given", "{n} turns given", turns_told))
    return kinds
