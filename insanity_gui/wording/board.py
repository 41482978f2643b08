from typing import NamedTuple

from insanity_gui.game.board import Board, Status, Tally
from insanity_gui.language import capital, tr, tr_later, tr_plural
from insanity_gui.puzzle.notes import role_and_pair
from insanity_gui.puzzle.roles import HIDDEN
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.options import RowOptions
from insanity_gui.reasoning.teams import Team, has_exact_counts
from insanity_gui.wording import gauges
from insanity_gui.wording.counts import place_name
from insanity_gui.wording.marks import pair_tiles
from insanity_gui.wording.roles import role_name
from insanity_gui.wording.sentences import Tiles
from insanity_gui.wording.words import (
    colour_name,
    labelled,
    listed,
    piece_name,
    piece_names,
    sentences,
)

START_SUPPOSING = tr_later(
    "Make one mark as a trial, and follow it. These marks can be taken back at once."
)
LESSON_LEFT = tr_later("{lesson} To be shown the steps again, undo your marks and press Esc.")
LENS_PROMPT = tr_later(
    "Click colours to count them together. Point at one to try it, with Shift for −1."
)
GRAPH_PROMPT = tr_later("Pips count the ends to hide. Click colours to count them together.")
CLICK_PUTS = tr_later("A click puts an edge in")
CHOOSE_A_SUSPECT = tr_later("Click an edge, to set its cube aside.")
WAYS_TO_STAND = tr_later("Ways to stand")
OUT_OF_LINE = tr_later("out of line")
NOT_COUNTING = tr_later("Set a cube aside, to count the rest.")
SET_ASIDE = tr_later("Set aside as the impostor. Click to bring it back.")
TURN_THEM_ROUND = tr_later(
    "Click a front-back or left-right domino to turn it round, until no side has a colour twice."
)
TURN_EDGES_ROUND = tr_later(
    "Click an edge in a subgraph to turn it round, until the arrows run head to tail."
)
_STATUS = {
    Status.OPEN: tr_later("open", context="candidate"),
    Status.PLACED: tr_later("placed", context="candidate"),
    Status.CROSSED_OUT: tr_later("crossed out", context="candidate"),
    Status.GONE: tr_later("ruled out by its row", context="candidate"),
}
_MOST_COLOURS_READ = 16
TOO_MANY_COLOURS = tr_later("Only broken counts show.")


class Told(NamedTuple):
    """A board, and how much of it the player is being shown."""

    board: Board
    lens: Team | None
    ticked: frozenset[int]
    shows_faults: bool
    shows_parity: bool


def short_column_title(puzzle: PuzzleSet, place: int) -> str:
    return capital(place_name(puzzle, place))


def column_title(puzzle: PuzzleSet, place: int) -> str:
    title = short_column_title(puzzle, place)
    if has_exact_counts(puzzle) or not puzzle.shape.has_pairs:
        return title
    if place == HIDDEN:
        return tr("{column}, at least", column=title)
    return tr("{column}, at most", column=title)


def candidate_text(board: Board, piece: int, candidate: int, lens: Team | None = None) -> str:
    """Describe a candidate, as in "red-blue, crossed out"."""
    if isinstance(board.options, RowOptions):
        tiles = Tiles(board.options.rows[piece][candidate])
    else:
        tiles = pair_tiles(board.puzzle, piece, role_and_pair(candidate)[1])
    facts = [tiles.named(board.puzzle), _STATUS[board.status(piece, candidate)]()]
    if board.trial_depth(piece, candidate):
        facts.append(tr("on trial"))
    if lens:
        facts.append(tr("value {number}", number=lens.value(tiles.colours)))
    return ", ".join(facts)


def cursor_text(told: Told, piece: int, candidate: int) -> str:
    """Describe the candidate under the cursor, the rest of its cell, and the counts above."""
    board, lens = told.board, told.lens
    puzzle, name = board.puzzle, piece_name(board.puzzle, piece)
    here = candidate_text(board, piece, candidate, lens)
    if puzzle.is_left_out(piece):
        return labelled(capital(name), SET_ASIDE())
    if not board.counting:
        pairs = (pair_tiles(puzzle, piece, pair).named(puzzle) for pair in range(3))
        ticked = tr("Ticked as genuine.") if piece in told.ticked else ""
        return sentences(ticked, labelled(capital(name), listed(pairs)) + ".", NOT_COUNTING())
    line = tr("{Piece} is out of line.", piece=name) if board.is_out_of_line(piece) else ""
    if not puzzle.shape.has_pairs:
        stance = tr_plural(
            "It has {n} way left, and reads {row}.",
            "It has {n} ways left, and reads {row}.",
            board.state[piece].bit_count(),
            row=Tiles(puzzle.row(piece, board.orientations[piece])).named(puzzle),
        )
        counts = (_counts_text(told, side) for side in board.places)
        return sentences(labelled(capital(name), here) + ".", stance, line, *counts)
    role, _ = role_and_pair(candidate)
    others = (each for each in range(3 * role, 3 * role + 3) if each != candidate)
    beside = "; ".join(candidate_text(board, piece, each, lens) for each in others)
    return sentences(
        labelled(f"{capital(name)}, {role_name(role)}", here) + ".",
        tr("Beside it: {candidates}.", candidates=beside),
        line,
        _counts_text(told, role),
        tr("Lens: {gauge}", gauge=_gauge_text(told, lens, role)) if lens else "",
    )


def colour_text(told: Told, place: int, colour: int, gauged: Team | None) -> str:
    """Describe a colour's tile, with the gauges that it previews or the pieces that bring it."""
    board, puzzle = told.board, told.board.puzzle
    name = colour_name(puzzle, colour)
    if isinstance(options := board.options, RowOptions):
        rows = (options.rows_in(piece, left) for piece, left in enumerate(board.state))
        pieces = [
            piece for piece, each in enumerate(rows) if any(row[place] == colour for row in each)
        ]
        side = place_name(puzzle, place)
        if not pieces:
            return tr("{Colour} on {side}: no piece can bring it.", colour=name, side=side)
        return tr_plural(
            "{Colour} on {side}: {pieces} can bring it.",
            "{Colour} on {side}: {pieces} can bring it.",
            len(pieces),
            colour=name,
            side=side,
            pieces=piece_names(puzzle, pieces),
        )
    if told.lens and colour in (*told.lens.colours, *told.lens.against):
        state = tr("{Colour}, in the lens.", colour=name)
    else:
        state = tr(
            "{Colour}, not in the lens. Space adds it, and Shift+Space as minus one.", colour=name
        )
    if gauged is None:
        return state
    gauges = (
        f"{short_column_title(puzzle, role)} {_gauge_text(told, gauged, role)}"
        for role in board.places
    )
    return sentences(state, labelled(lens_text(puzzle, gauged), " ".join(gauges)))


def colour_tip(told: Told, place: int, colour: int) -> str:
    if told.board.puzzle.shape.has_pairs:
        return _count_text(told, told.board.tallies[place, colour])
    return colour_text(told, place, colour, None)


def _gauge_text(told: Told, team: Team, role: int) -> str:
    tally = told.board.tally(team, role)
    return gauges.spoken(
        told.board, tally, shows_faults=told.shows_faults, with_parity=told.shows_parity
    )


def _counts_text(told: Told, place: int) -> str:
    tallies = [tally for (at, _), tally in told.board.tallies.items() if at == place]
    if len(tallies) > _MOST_COLOURS_READ:
        tallies = [tally for tally in tallies if tally.broken and told.shows_faults]
    facts = "; ".join(_count_text(told, tally) for tally in tallies)
    return labelled(column_title(told.board.puzzle, place), facts) + "." if facts else ""


def _count_text(told: Told, tally: Tally) -> str:
    puzzle = told.board.puzzle
    name = colour_name(puzzle, tally.rule.team.colours[0])
    count = tr(
        "{colour} {placed} of {wanted}",
        colour=name,
        placed=tally.placed,
        wanted=pips_wanted(puzzle, tally),
    )
    if told.shows_faults and tally.over:
        return tr("{count}, too many", count=count)
    if told.shows_faults and tally.out_of_reach:
        return tr("{count}, out of reach", count=count)
    return count


def pips_wanted(puzzle: PuzzleSet, tally: Tally) -> int:
    """Return the lower limit for the hidden faces, and the upper limit for any other place."""
    hidden = puzzle.shape.has_pairs and tally.rule.place == HIDDEN
    return max(0, tally.rule.least) if hidden else tally.rule.most


def lens_text(puzzle: PuzzleSet, lens: Team) -> str:
    names = [colour_name(puzzle, colour) for colour in lens.colours]
    against = [colour_name(puzzle, colour) for colour in lens.against]
    if not against:
        return capital(listed(names))
    if not names:
        return tr("Nothing against {others}", others=listed(against))
    return tr("{Colours} against {others}", colours=listed(names), others=listed(against))
