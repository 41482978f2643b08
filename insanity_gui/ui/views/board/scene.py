"""The value that the board draws."""

from dataclasses import dataclass, field, replace

from insanity_gui.game.board import Board, Status
from insanity_gui.game.challenge import BoardParts
from insanity_gui.puzzle.notes import Notes, role_and_pair
from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.puzzle.roles import HIDDEN
from insanity_gui.puzzle.sets import PuzzleSet
from insanity_gui.reasoning.focus import Focus
from insanity_gui.reasoning.orienting import SIDES_OF
from insanity_gui.reasoning.pages import Point, StepPage
from insanity_gui.reasoning.steps import Genuine
from insanity_gui.reasoning.teams import Team, has_exact_counts
from insanity_gui.wording.board import Told


@dataclass(frozen=True)
class BoardScene:
    board: Board
    selected: int = 0
    lens: Team | None = None
    focus: Focus = field(default_factory=Focus)
    lit: frozenset[PieceFace] = frozenset()  # These are under the pointer, in any view.
    clashes: frozenset[PieceFace] = frozenset()
    is_hint: bool = False  # The marks are a hint's, so the stack does not follow them.
    ticked: frozenset[int] = frozenset()
    shows_faults: bool = True  # Otherwise a broken count looks like any other.
    parts: BoardParts = BoardParts.SUPPOSING

    @property
    def shows_directions(self) -> bool:
        return self.board.counting and not self.board.only_hidden

    @property
    def has_lens(self) -> bool:
        """Whether there is room for gauges. Before they are taught, it is made only when used."""
        is_offered = self.parts >= BoardParts.LENS or self.lens is not None
        return is_offered and self.board.counting and self.board.puzzle.shape.has_pairs

    @property
    def shows_parity(self) -> bool:
        return self.parts >= BoardParts.PARITY and has_exact_counts(self.board.puzzle)

    @property
    def layout_key(self) -> object:
        return self.board.puzzle, self.shows_directions, self.has_lens, self.shows_parity

    @property
    def told(self) -> Told:
        return Told(self.board, self.lens, self.ticked, self.shows_faults, self.shows_parity)

    def colours_at(self, place: int, most: int) -> list[int]:
        """List the colours that are counted in a place or, if too many to show, the broken ones."""
        tallies = {c: tally for (at, c), tally in self.board.tallies.items() if at == place}
        if len(tallies) <= most:
            return list(tallies)
        return [c for c, tally in tallies.items() if tally.broken and self.shows_faults][:most]

    def with_page(self, page: StepPage) -> "BoardScene":
        """Add what a page of a hint points to, and any supposition that it lays out."""
        board, team, is_why = self.board, page.focus.team, page.point != Point.WHERE_TO_LOOK
        lens = None if page.trial else self.lens
        if page.puzzle != board.puzzle and (is_why or isinstance(page.step.reason, Genuine)):
            board = Board(page.puzzle, Notes(), board.orientations)
        if page.trial:
            board = replace(board, notes=page.trial, automatic=False)
        if page.focus.places != (HIDDEN,) and board.only_hidden:
            board = replace(board, only_hidden=False)
        if team and (is_why or team != Team(team.colours[:1])) and board.puzzle.shape.has_pairs:
            lens = team
        return replace(self, board=board, lens=lens, focus=page.focus, is_hint=bool(page.trial))

    def is_out_of_line(self, piece: int) -> bool:
        return not self.is_hint and self.board.is_out_of_line(piece)

    def shown_in_headings(self) -> object:
        """Return all that the headings depend on, as the key of their cached picture."""
        return self.board.state, self.lens, self.focus, self.shows_faults

    def shown_in_row(self, piece: int) -> object:
        board = self.board
        notes = [[note for note in layer if note.piece == piece] for layer in board.notes.layers]
        # What a full colour rules out can differ from layer to layer, by other pieces' marks.
        layers = board.notes if board.automatic and board.notes.depth else None
        faces = [
            {face for face in each if face.piece == piece} for each in (self.lit, self.clashes)
        ]
        own = (
            board.state[piece],
            board.orientations[piece],
            piece == self.selected,
            piece in self.ticked,
            self.is_out_of_line(piece),
        )
        return own, notes, layers, faces, self.lens, self.focus, self.is_hint

    def faces(self, piece: int, candidate: int) -> tuple[int, ...]:
        """Return a domino's faces in order. A placed one has the front or left first."""
        board, shape = self.board, self.board.puzzle.shape
        standing = shape.configurations[board.orientations[piece]]
        follows = board.status(piece, candidate) == Status.PLACED and board.is_in_line(piece)
        role, pair = role_and_pair(candidate)
        if follows and role != HIDDEN:
            return tuple(standing[side] for side in SIDES_OF[role])
        return shape.pairs[pair]


def toggled(puzzle: PuzzleSet, lens: Team | None, colour: int, *, against: bool) -> Team | None:
    """Put a colour into the lens, or take it out if it is there already."""
    against = against and has_exact_counts(puzzle)  # Otherwise a balance has no target.
    plus, minus = (set(side) for side in lens or ((), ()))
    (plus if against else minus).discard(colour)
    (minus if against else plus).symmetric_difference_update([colour])
    return Team(tuple(sorted(plus)), tuple(sorted(minus))) if plus or minus else None
