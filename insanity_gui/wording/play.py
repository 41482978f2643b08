from insanity_gui.game.challenge import Challenge, ModeId
from insanity_gui.game.effort import Effort
from insanity_gui.game.goals import STACK, Goal
from insanity_gui.game.route import Route
from insanity_gui.game.state import PieceMove, Placed, Turned
from insanity_gui.puzzle.geometry import Axis
from insanity_gui.puzzle.position import UNCHECKED, Check, Position, SideCheck
from insanity_gui.puzzle.sets import WILD, PuzzleSet
from insanity_gui.puzzle.solid import Turn
from insanity_gui.wording.words import capital, colour_name, counted, listed, piece_name, spelt

TURN_NAMES = {
    Turn.SPIN_LEFT: "Spin left",
    Turn.SPIN_RIGHT: "Spin right",
    Turn.TIP_FORWARD: "Tip forward",
    Turn.TIP_BACK: "Tip back",
    Turn.ROLL_LEFT: "Roll left",
    Turn.ROLL_RIGHT: "Roll right",
}
# Z and Q are where W and A would be on an AZERTY keyboard.
_KEYS = (["Left"], ["Right"], ["S"], ["W", "Z"], ["A", "Q"], ["D"])
TURN_KEYS = dict(zip(Turn, _KEYS, strict=True))
NO_COUNT_BROKEN = "No count is broken. A mark can still be wrong."
NOT_CHECKED = "Press Check to see the clashes."
SOLUTIONS_SEEN = "That has answers, so your next win of any set in it counts as shown."
RIGHT_MOVE = "That was the right move. Carry on by yourself, or ask for the next one."
ASK_TO_SHOW = "It will be played out on the stack, and your next win of this set counts as shown."
TRY_IT_ANYWAY = "Try it anyway. Hint says why, if it can, and Design finds the smallest obstacle."
LOCKED = "It will not turn until it is unlocked."
PLAY_ON = "You can play on: any move stops the search."
UNDECIDED = "The search stopped before it found a win, and has not ruled one out."
NO_HINT = "No step was found in time. Ask again, or suppose something and follow it."
NONE_FOUND = "No puzzle was found in time. Try again, or with an easier grade."
TOO_LARGE = "This set is too large to reason through, so here is the way to a win."
NO_ARGUMENT = "No argument was found quickly, so here is the way to the nearest win."
MAYBE_NEARER = "There may be a nearer win."
GIVEN_TURN = "A win with a given turn earns bronze. You can play again for gold."
PLAYING_BACK = "Esc stops here. Undo takes all of it back."
SOLUTION_SEEN = "You have seen a solution, so your next win of this set counts as shown."
_TURNS = {
    Turn.SPIN_LEFT: "Spin {} left, so that its front goes to the left side.",
    Turn.SPIN_RIGHT: "Spin {} right, so that its front goes to the right side.",
    Turn.TIP_FORWARD: "Tip {} forward, so that its top comes to the front.",
    Turn.TIP_BACK: "Tip {} back, so that its bottom comes to the front.",
    Turn.ROLL_LEFT: "Roll {} to the left, so that its top goes to the left side.",
    Turn.ROLL_RIGHT: "Roll {} to the right, so that its top goes to the right side.",
}
_HALF_TURNS = {
    Axis.SPIN: "Spin {} half way round.",
    Axis.TIP: "Tip {} right over, so that its front and back change places.",
    Axis.ROLL: "Roll {} right over, keeping the same face at the front.",
}


def rule(puzzle: PuzzleSet, goal: Goal = STACK) -> str:
    if own := goal.rule:
        return own
    stack = f"Turn the {puzzle.shape.noun}s until"
    if len(puzzle.face_counts) == len(puzzle) > 2 and puzzle.rule == "complete":
        return f"{stack} each side of the stack shows all {spelt(len(puzzle))} colours."
    if puzzle.count_of(WILD):
        return f"{stack} no side of the stack repeats a colour; wildcards never clash."
    return f"{stack} no side of the stack repeats a colour."


def task(challenge: Challenge, mode: ModeId) -> str:
    """Say what the player is to do, in the words of their mode."""
    puzzle, goal = challenge.puzzle, challenge.goal
    if mode == ModeId.HANDS or goal.rule:
        return rule(puzzle, goal)
    if mode == ModeId.GRAPH:
        return "Build two subgraphs, each with one edge from every cube."
    if not puzzle.shape.has_pairs:
        return "Slide the strips until no column repeats a colour."
    if challenge.aids.hidden_first:
        return "Choose the pair of opposite faces that each cube hides."
    return "Give each pair its column, and then turn the pairs until no side repeats."


def move_text(puzzle: PuzzleSet, move: PieceMove) -> str:
    name = piece_name(puzzle, move.piece)
    if isinstance(move, Placed) and move.place is None:
        return f"Set {name} aside."
    if not isinstance(move, Turned):
        back = isinstance(move, Placed)
        return f"Put {name} back on the stack." if back else f"Unlock {name}: it has to turn."
    turn = move.turns[0]
    if turn.axis == Axis.SPIN and not puzzle.shape.has_pairs and puzzle.shape.name != "brick":
        side = 2 if turn.sign > 0 else len(puzzle.shape.sides)
        way = "right" if turn.sign > 0 else "left"
        return f"Spin {name} {way}, so that its face on side 1 goes to side {side}."
    half = puzzle.shape.solid.steps[turn.axis] == 180
    return (_HALF_TURNS[turn.axis] if half else _TURNS[turn]).format(name)


def distance(route: Route) -> str:
    if route.turns == 0:
        return "No turns are needed"
    if route.shortest:
        return f"{counted(route.turns, 'turn')} from a win"
    return f"A win in {counted(route.turns, 'turn')}"


def side_status(puzzle: PuzzleSet, side: SideCheck) -> tuple[str, list[str]]:
    """Return a verb and the colours that it is about, of which a faultless side has none."""
    verb, colours = ("needs", side.lacking) if side.lacking else ("repeats", side.repeated)
    return verb, [colour_name(puzzle, colour) for colour in colours]


def side_sentence(puzzle: PuzzleSet, index: int, side: SideCheck) -> str:
    facts = [
        f"{verb} {listed(colour_name(puzzle, colour) for colour in colours)}"
        for verb, colours in (("repeats", side.repeated), ("needs", side.lacking))
        if colours
    ]
    fine = (
        "complete" if side.complete else "not checked" if side is UNCHECKED else "no clash so far"
    )
    return f"{capital(puzzle.shape.sides[index])}: {'; '.join(facts) or fine}."


def stack_status(puzzle: PuzzleSet, check: Check) -> str:
    if check.won:
        return "No side repeats a colour."
    clashing = [
        name for name, side in zip(puzzle.shape.sides, check.sides, strict=True) if side.clashing
    ]
    if not clashing:
        return f"No clashes, with {counted(check.to_add, puzzle.shape.noun)} to add."
    if len(clashing) == len(check.sides):
        return "Every side repeats a colour."
    if puzzle.shape.has_pairs:
        return f"A colour repeats on the {listed(clashing)}."
    numbers = [name.split()[-1] for name in clashing]
    return f"A colour repeats on {'sides' if len(numbers) > 1 else 'side'} {listed(numbers)}."


def piece_status(puzzle: PuzzleSet, position: Position, check: Check | None, piece: int) -> str:
    """Describe one piece for those who cannot see it."""
    row = puzzle.row(piece, position.orientations[piece])
    checks = check.sides if check else [UNCHECKED] * len(row)
    sides = [
        f"{name} {colour_name(puzzle, colour)}{', clashing' if piece in side.clashing else ''}"
        for name, colour, side in zip(puzzle.shape.sides, row, checks, strict=True)
    ]
    aside = ", set aside" if piece in position.aside else ""
    return f"{capital(piece_name(puzzle, piece))}{aside}: {'; '.join(sides)}."


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def figures(effort: Effort, mistakes: int | None, *, timed: bool) -> str:
    time = [clock(effort.seconds)] if timed else []
    slips = [] if mistakes is None else [counted(mistakes, "mistake")]
    return "  ·  ".join([*time, counted(effort.hints, "hint"), *slips])


def tips(puzzle: PuzzleSet, goal: Goal) -> str:
    if own := goal.tips:
        return own
    noun = puzzle.shape.noun
    return (
        f"Drag a {noun} to turn it.\n"
        "Drag its number to move it.\n"
        "Drag the background to look round.\n"
        "Arrow keys select and spin.\n"
        "Stuck? Reason it out on the board (M).\n"
        "F1 lists every control."
    )


def board_tips(puzzle: PuzzleSet, goal: Goal, mode: ModeId) -> str:
    if own := goal.board_tips:
        return own
    if not puzzle.shape.has_pairs:
        return (
            "Slide a strip, and click it to place it. Point at a way to see it, and right-click to "
            "cross it out. Point at a side's colour to see who can still bring it."
        )
    if mode == ModeId.GRAPH:
        return (
            "Each edge is two opposite faces of a cube. A subgraph needs one edge from every cube, "
            "and has room for two ends at each colour. A right click rules an edge out."
        )
    return (
        "A domino is two opposite faces. Click to place it in a column, or right-click to cross "
        "it out. The pips show what each column needs."
    )


def kinds_of_help(hints: int, turns_told: int) -> list[str]:
    """List the hints and the turns told apart. `hints` counts both."""
    kinds = []
    if reasoned := hints - turns_told:
        kinds.append(counted(reasoned, "hint"))
    if turns_told:
        kinds.append(f"{counted(turns_told, 'turn')} given")
    return kinds
