"""The pages after the last piece: suspected slips, the holding cards, or why there are none."""

from collections.abc import Callable
from functools import partial

from insanity_gui.design.slips import CheckedSet
from insanity_gui.language import tr
from insanity_gui.puzzle.position import Position
from insanity_gui.puzzle.solid import Turn
from insanity_gui.ui.kit.actions import new_action, one_of
from insanity_gui.ui.kit.layouts import STRETCH, column
from insanity_gui.ui.kit.widgets import Button, segments
from insanity_gui.ui.screens.real_puzzle.page import Page
from insanity_gui.ui.screens.real_puzzle.pictures import HeldPicture, NetPicture
from insanity_gui.ui.screens.real_puzzle.piece_cards import PieceCard, card_grid
from insanity_gui.ui.screens.real_puzzle.session import RealPuzzleSession
from insanity_gui.wording import real_puzzle as wording
from insanity_gui.wording.design import holding, holding_in_row


class SolvingPage(Page):
    def __init__(self) -> None:
        super().__init__(wording.SOLVING(), "")
        self.set_body(column(STRETCH))


class SlipPage(Page):
    def __init__(self, session: RealPuzzleSession, checked: CheckedSet) -> None:
        super().__init__(wording.SLIP_HEADING(), wording.slip_text(checked))
        puzzle = session.now.puzzle
        pieces = [suspect.piece for suspect in checked.suspects]
        pieces += [swap.piece for swap in checked.swaps]
        if not checked.near_titles:  # The suspects are only guesses, so list the other pieces too.
            pieces += range(len(puzzle))
        self.cards = []
        for piece in dict.fromkeys(pieces):
            suspects = [suspect for suspect in checked.suspects if suspect.piece == piece]
            swaps = [swap for swap in checked.swaps if swap.piece == piece]
            lit = [suspect.face for suspect in suspects]
            lit += [face for swap in swaps for face in swap.faces]
            picture = NetPicture(puzzle, piece, lit)
            questions = [wording.suspect_text(puzzle, suspect) for suspect in suspects]
            questions += [wording.swap_text(puzzle, swap) for swap in swaps]
            if len(set(pieces)) == 1:  # There is room to show a single suspect larger.
                picture.setMinimumSize(picture.minimumSize() * 2.5)
            about, text = wording.as_entered(puzzle, piece), "\n".join(dict.fromkeys(questions))
            self.cards.append(PieceCard(session, piece, picture, about=about, text=text))
        self.set_body(card_grid(self.cards))
        dismiss = Button(wording.no_slip(puzzle))
        dismiss.clicked.connect(lambda: session.answer(session.now.with_slips_dismissed()))
        self.buttons = [dismiss]


class HoldingPage(Page):
    def __init__(
        self,
        session: RealPuzzleSession,
        checked: CheckedSet,
        choose_row: Callable[[bool], None],
        *,
        in_row: bool,
    ) -> None:
        puzzle = session.now.puzzle
        in_row = in_row and puzzle.shape.has_pairs
        super().__init__(
            wording.solved_heading(checked), wording.solved_text(puzzle, checked, in_row=in_row)
        )
        tower = Position.showing(puzzle, checked.count.found[0].tower)
        self.cards = []
        for piece, orientation in enumerate(tower.orientations):
            if in_row:  # A row is the tower laid on its side, with the same front.
                orientation = puzzle.shape.solid.after(orientation, [Turn.ROLL_LEFT])
            text = (holding_in_row if in_row else holding)(puzzle, piece, orientation)
            picture = HeldPicture(puzzle, piece, orientation)
            about = wording.telling_apart(puzzle, piece)
            self.cards.append(PieceCard(session, piece, picture, about=about, text=text))
        if puzzle.shape.has_pairs:
            as_tower = new_action(self, tr("As a tower"), "T", partial(choose_row, False))
            as_row = new_action(self, tr("In a row"), "R", partial(choose_row, True))
            one_of(self, [as_tower, as_row])
            as_row.setChecked(in_row)
            self.top_row.addLayout(segments([as_tower, as_row]))
        self.set_body(card_grid(self.cards))


class UnsolvedPage(Page):
    """The page for a set that is undecided, or impossible although its owner has checked it."""

    def __init__(self, session: RealPuzzleSession, *, impossible: bool) -> None:
        if impossible:
            super().__init__(wording.IMPOSSIBLE_HEADING(), wording.IMPOSSIBLE())
        else:
            super().__init__(wording.UNDECIDED_HEADING(), wording.UNDECIDED())
        puzzle = session.now.puzzle
        self.cards = []
        for piece in range(len(puzzle)):
            about = wording.as_entered(puzzle, piece)
            self.cards.append(PieceCard(session, piece, NetPicture(puzzle, piece), about=about))
        self.set_body(card_grid(self.cards))
