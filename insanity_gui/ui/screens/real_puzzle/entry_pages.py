"""The pages that ask for one face of a piece, and then whether the piece's counts are right."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy

from insanity_gui.language import capital, tr, tr_context
from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.puzzle.sets import WILD, PuzzleSet
from insanity_gui.ui.kit.actions import new_action
from insanity_gui.ui.kit.layouts import STRETCH, column, row
from insanity_gui.ui.kit.stickers import look_of
from insanity_gui.ui.kit.widgets import Button, Label, as_caption
from insanity_gui.ui.screens.real_puzzle.page import Page, scrolled
from insanity_gui.ui.screens.real_puzzle.pictures import HeldPicture, NetPicture
from insanity_gui.ui.screens.real_puzzle.session import RealPuzzleSession
from insanity_gui.ui.views.swatches import swatch
from insanity_gui.wording import real_puzzle as wording
from insanity_gui.wording.entry import entry_steps, instruction, instruction_from_any_hold
from insanity_gui.wording.words import colour_name

_ACROSS = 3
_LONGEST_CAPTION = 14


class FacePage(Page):
    """A page that asks for one face. No choice has the focus, so a stray Enter enters nothing."""

    def __init__(self, session: RealPuzzleSession, piece: int, index: int, *, onward: bool) -> None:
        """Ask for a face, assuming the last hold only if the user came `onward` from it."""
        puzzle = session.now.puzzle
        instruct = instruction if onward else instruction_from_any_hold
        super().__init__(wording.face_heading(puzzle, piece, index), instruct(puzzle, piece, index))
        step = entry_steps(puzzle.shape)[index]
        self._session, self._face = session, PieceFace(piece, step.face)
        self.picture = HeldPicture(puzzle, piece, step.orientation, lit=[step.face])
        # Leave room for the longest instruction, so that the buttons stay put from face to face.
        self.text.setMinimumHeight(self.text.fontMetrics().lineSpacing() * 2 + 4)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        grid = QGridLayout()
        colours = [*range(len(puzzle.palette)), WILD]
        # The keys come from the stored names, so they are the same in every language.
        keys = keys_for([*(colour.name for colour in puzzle.palette), "Wild"])
        self.choices = [self._choice(*each) for each in zip(colours, keys, strict=True)]
        for place, button in enumerate(self.choices):
            grid.addWidget(button, *divmod(place, _ACROSS))
        body = row(self.picture, scrolled(column(grid, STRETCH)), spacing=16)
        body.setStretch(0, 2)
        body.setStretch(1, 3)
        self.set_body(body)
        if index > 0:
            again = Button(wording.enter_again(puzzle, piece))
            again.clicked.connect(lambda: session.enter_again(piece))
            self.buttons = [again]

    def _choice(self, colour: int, key: str) -> Button:
        puzzle = self._session.now.puzzle
        name = whole_name = _label_of(puzzle, colour)
        if len(name) > _LONGEST_CAPTION:  # Cut the middle, as long names often start alike.
            name = f"{name[: _LONGEST_CAPTION // 2]}…{name[-_LONGEST_CAPTION // 2 :]}"
        button = Button(as_caption(name if key in ("", name) else f"{name} ({key})"), compact=True)
        button.setAccessibleName(whole_name)
        button.setIcon(swatch(look_of(puzzle, colour)))
        button.setIconSize(QSize(30, 30))
        button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        button.setProperty("aligned_left", True)
        button.clicked.connect(lambda: self._answer(colour))
        new_action(self, whole_name, key, partial(self._answer, colour))
        return button

    def _answer(self, colour: int) -> None:
        self._session.answer(self._session.now.with_face(self._face, colour))


class ConfirmPage(Page):
    def __init__(self, session: RealPuzzleSession, piece: int) -> None:
        puzzle = session.now.puzzle
        super().__init__(wording.confirm_heading(puzzle, piece), wording.confirm_question(puzzle))
        self.counts = Label(wording.confirm_counts(puzzle, piece), 1.3, bold=True, wrap=True)
        self.spoken += f"\n{self.counts.text()}"
        body = column(self.counts, NetPicture(puzzle, piece))
        body.setStretch(1, 1)
        self.set_body(body)
        # Translators: This agrees that the real piece has the colours that were entered.
        yes, no = Button(tr("Yes, it does"), primary=True), Button(tr("No, enter it again"))
        yes.clicked.connect(lambda: session.answer(session.now.with_confirmed(piece)))
        no.clicked.connect(lambda: session.enter_again(piece))
        self.buttons = [no, yes]
        self.first_focus = self.default_button = yes


def _label_of(puzzle: PuzzleSet, colour: int) -> str:
    if colour == WILD:
        return tr_context("wildcard", "Wild")
    name = colour_name(puzzle, colour)
    return capital(name) if puzzle.palette[colour].name[:1].isupper() else name


def keys_for(names: Sequence[str]) -> list[str]:
    """Choose a key for each name: its initial if that is free, or a later letter, or none."""
    keys = [""] * len(names)
    for initials_only in (True, False):
        for place, name in enumerate(names):
            if keys[place] or (name.isdecimal() and len(name) > 1):  # Key 1 must not mean 12.
                continue
            letters = name.upper()[:1] if initials_only else name.upper()
            free = (key for key in letters if key.isascii() and key.isalnum() and key not in keys)
            keys[place] = next(free, "")
    return keys
