"""The value that the board draws."""

from dataclasses import dataclass, field, replace

from insanity_gui.game.board import Board, Status
from insanity_gui.puzzle.notes import HIDDEN, Notes, role_and_pair
from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.reasoning.options import RowOptions
from insanity_gui.reasoning.orienting import SIDES_OF
from insanity_gui.reasoning.pages import Focus, Point, StepPage
from insanity_gui.reasoning.steps import Genuine
from insanity_gui.reasoning.teams import Team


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

    def with_page(self, page: StepPage) -> "BoardScene":
        """Add what a page of a hint points to, and any supposition that it lays out."""
        board, lens, team, is_why = self.board, self.lens, page.focus.team, page.point == Point.WHY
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
        return not (self.is_hint or self.board.is_in_line(piece))

    def shown_in_headings(self) -> object:
        """Return all that the headings depend on, as the key of their cached picture."""
        return self.board.state, self.board.counting, self.lens, self.focus, self.shows_faults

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
        )
        return own, notes, layers, faces, self.lens, self.focus, self.is_hint

    def faces(self, piece: int, candidate: int) -> tuple[int, ...]:
        """Return a domino's faces in order. A placed one has the front or left first."""
        board, shape = self.board, self.board.puzzle.shape
        standing = shape.configurations[board.orientations[piece]]
        follows = board.status(piece, candidate) == Status.PLACED and board.is_in_line(piece)
        if isinstance(board.options, RowOptions):
            rows = shape.rows(board.puzzle.pieces[piece])
            way = rows.index(board.options.rows[piece][candidate])
            return standing if follows else shape.configurations[way]
        role, pair = role_and_pair(candidate)
        if follows and role != HIDDEN:
            return tuple(standing[side] for side in SIDES_OF[role])
        return shape.pairs[pair]
