from insanity_gui.game.board import Board, Status, Tally
from insanity_gui.puzzle.notes import HIDDEN, Marked, role_and_pair
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.options import RowOptions
from insanity_gui.reasoning.teams import Team, has_exact_counts
from insanity_gui.wording.counts import place_name
from insanity_gui.wording.marks import pair_tiles
from insanity_gui.wording.roles import ROLE_NAMES
from insanity_gui.wording.sentences import Tiles
from insanity_gui.wording.words import capital, colour_name, listed, piece_name

START_SUPPOSING = "Place a domino as a trial, and follow it. These marks can be taken back at once."
LESSON_LEFT = "{lesson} To be shown the steps again, undo your marks and clear the lens."
SPIN_THEM = "With those pairs on top and below, the cubes only need spinning and turning over."
NOT_COUNTING = "Set a cube aside, to count the rest."
SET_ASIDE = "Set aside as the impostor. Click to bring it back."
TURN_THEM_ROUND = (
    "Click a front-back or left-right domino to turn it round, until no side has a colour twice."
)
_STATUS = {
    Status.OPEN: "open",
    Status.PLACED: "placed",
    Status.CROSSED_OUT: "crossed out",
    Status.GONE: "ruled out by its row",
}
_MOST_SOCKETS_READ = 16
TOO_MANY_COLOURS = "Too many colours to show. A broken count will appear here."


def short_column_title(puzzle: PuzzleSet, place: int) -> str:
    return capital(place_name(puzzle, place))


def column_title(puzzle: PuzzleSet, place: int) -> str:
    title = short_column_title(puzzle, place)
    if not puzzle.shape.has_pairs:
        return f"{title} takes"
    if has_exact_counts(puzzle):
        return title
    return f"{title}, at least" if place == HIDDEN else f"{title}, at most"


def lens_figures(tally: Tally) -> str:
    rule = tally.rule
    if rule.least == rule.most:
        target = f"target {rule.least}"
    else:
        target = f"need {max(0, rule.least)}" if rule.place == HIDDEN else f"limit {rule.most}"
    return f"least {tally.least} · most {tally.most} · {target}".replace("-", "−")


def candidate_text(board: Board, piece: int, candidate: int, lens: Team | None = None) -> str:
    """Describe a candidate, as in "red-blue, crossed out"."""
    if isinstance(board.options, RowOptions):
        tiles = Tiles(board.options.rows[piece][candidate])
    else:
        tiles = pair_tiles(board.puzzle, piece, role_and_pair(candidate)[1])
    facts = [tiles.named(board.puzzle), _STATUS[board.status(piece, candidate)]]
    if board.trial_depth(piece, candidate):
        facts.append("on trial")
    if lens:
        facts.append(f"value {lens.value(tiles.colours)}")
    return ", ".join(facts)


def cursor_text(board: Board, piece: int, candidate: int, lens: Team | None) -> str:
    """Describe the candidate under the cursor, the rest of its cell, and the sockets above."""
    puzzle, name = board.puzzle, capital(piece_name(board.puzzle, piece))
    here = candidate_text(board, piece, candidate, lens)
    if puzzle.is_left_out(piece):
        return f"{name}: {SET_ASIDE}"
    if not board.counting:
        pairs = (pair_tiles(puzzle, piece, pair).named(puzzle) for pair in range(3))
        return f"{name}: {listed(pairs)}. {NOT_COUNTING}"
    line = "" if board.is_in_line(piece) else f" {name} is out of line."
    if not puzzle.shape.has_pairs:
        sockets = " ".join(sockets_text(board, side) for side in board.places)
        ways = len(board.options.candidates(piece))
        return f"{name}, way {candidate + 1} of {ways}: {here}.{line} {sockets}"
    role, _ = role_and_pair(candidate)
    others = (each for each in range(3 * role, 3 * role + 3) if each != candidate)
    beside = "; ".join(candidate_text(board, piece, each, lens) for each in others)
    figures = f" Lens: {lens_figures(board.tally(lens, role))}." if lens else ""
    sockets = sockets_text(board, role)
    return f"{name}, {ROLE_NAMES[role]}: {here}. Beside it: {beside}.{line} {sockets}{figures}"


def sockets_text(board: Board, place: int) -> str:
    tallies = [tally for (at, _), tally in board.tallies.items() if at == place]
    if len(tallies) > _MOST_SOCKETS_READ:
        tallies = [tally for tally in tallies if tally.broken]
    facts = [socket_text(board.puzzle, tally) for tally in tallies]
    return f"{column_title(board.puzzle, place)}: {'; '.join(facts) or 'no count is broken'}."


def socket_text(puzzle: PuzzleSet, tally: Tally) -> str:
    name = colour_name(puzzle, tally.rule.team.colours[0])
    fault = ", too many" if tally.over else ", out of reach" if tally.out_of_reach else ""
    return f"{name} {tally.placed} of {sockets_wanted(puzzle, tally)}{fault}"


def sockets_wanted(puzzle: PuzzleSet, tally: Tally) -> int:
    """Return the lower limit for the hidden faces, and the upper limit for any other place."""
    hidden = puzzle.shape.has_pairs and tally.rule.place == HIDDEN
    return max(0, tally.rule.least) if hidden else tally.rule.most


def lens_text(puzzle: PuzzleSet, lens: Team | None) -> str:
    if lens is None:
        return "Pick colours to count together"
    names = [colour_name(puzzle, colour) for colour in lens.colours]
    against = [colour_name(puzzle, colour) for colour in lens.against]
    if against:
        return f"{capital(listed(names or ['nothing']))} against {listed(against)}"
    return capital(listed(names))


def edge_choice(mark: Marked) -> str:
    role = role_and_pair(mark.candidate)[0]
    return capital(ROLE_NAMES[role]) if mark.placed else f"Not {ROLE_NAMES[role]}"
