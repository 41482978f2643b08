"""Enters a real puzzle face by face, with a picture of how to hold the piece."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QDialog, QGridLayout, QScrollArea, QSpinBox, QVBoxLayout, QWidget

from insanity_gui.puzzle.palette import extended_palette
from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.puzzle.position import Position
from insanity_gui.puzzle.sets import BLANK, MAX_PIECES, WILD, PuzzleSet
from insanity_gui.ui.kit.actions import new_action
from insanity_gui.ui.kit.layouts import STRETCH, column, row
from insanity_gui.ui.kit.stickers import look_of
from insanity_gui.ui.kit.widgets import ActionButton, Button, Label, as_caption
from insanity_gui.ui.views.scene import Scene
from insanity_gui.ui.views.stack.piece_view import PieceView
from insanity_gui.ui.views.swatches import swatch
from insanity_gui.wording.entry import entry_steps, instruction
from insanity_gui.wording.words import capital, piece_name

_OFFERED_COLOURS = 11


class GuidedEntry(QDialog):
    entered = Signal(object)  # the set, with only the colours that it uses

    def __init__(self, parent: QWidget, like: PuzzleSet) -> None:
        """The shape, the palette and the number of pieces start as those of `like`."""
        super().__init__(parent)
        self.setWindowTitle("Enter a real puzzle")
        palette = extended_palette(like.palette, max(_OFFERED_COLOURS, len(like)))
        self._base = PuzzleSet(like.shape, palette, ())
        self.shape = like.shape
        self._steps = entry_steps(like.shape)
        self._answers: list[int] = []
        self.pieces = QSpinBox(minimum=1, maximum=min(MAX_PIECES, len(palette)), value=len(like))
        self.pieces.setAccessibleName("Number of pieces")
        self.picture = PieceView(Scene.as_listed(self._entered()))
        self.picture.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.heading, self.instruction = Label("", 1.3, bold=True), Label("", 1.1, wrap=True)
        self.instruction.setMinimumHeight(self.fontMetrics().height() * 6)
        self.instruction.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._back = new_action(
            self, "Back", "Backspace", lambda: self._keep(len(self._answers) - 1)
        )
        self._again = new_action(self, "Start again", "Ctrl+Home", partial(self._keep, 0))
        cancel = Button("Cancel")
        cancel.clicked.connect(self.reject)
        body = row(self.picture, column(self.instruction, self._colour_buttons()), spacing=16)
        body.setStretch(0, 2)
        body.setStretch(1, 3)
        layout = QVBoxLayout(self)
        layout.addLayout(row(self.heading, STRETCH, Label("Pieces in your puzzle"), self.pieces))
        layout.addLayout(body, 1)
        layout.addLayout(row(ActionButton(self._back), ActionButton(self._again), STRETCH, cancel))
        self.pieces.valueChanged.connect(self._show)
        self.resize(780, 430)
        self.buttons[0].setFocus()
        self._show()

    @property
    def begun(self) -> bool:
        return bool(self._answers)

    def resume(self) -> None:
        """From the start of the piece that was in hand, since it will have been put down."""
        self._keep(len(self._answers) - len(self._answers) % len(self._steps))
        if self.begun:
            note = "The earlier pieces are kept from last time, unless you start again."
            self.instruction.setText(f"{note}\n{self.instruction.text()}")
        self.open()

    def _colour_buttons(self) -> QScrollArea:
        sheet, area = QWidget(), QScrollArea(widgetResizable=True)
        grid, self.buttons, taken = QGridLayout(sheet), [], set[str]()
        for index, colour in enumerate([*range(len(self._base.palette)), WILD]):
            look = look_of(self._base, colour)
            button = Button(
                f"{index + 1}  " * (index < 9) + as_caption(look.name[:14]), compact=True
            )
            button.setIcon(swatch(look))
            button.setIconSize(QSize(26, 26))
            button.setSizePolicy(sheet.sizePolicy())
            button.setStyleSheet("text-align: left")
            button.clicked.connect(partial(self._answer, colour))
            initial = look.name[0].upper()
            keys = [str(index + 1)] * (index < 9) + [initial] * (
                initial.isalpha() and initial not in taken
            )
            new_action(self, look.name, keys, partial(self._answer, colour))
            taken.add(initial)
            grid.addWidget(button, *divmod(index, 3))
            self.buttons.append(button)
        grid.setContentsMargins(0, 0, 0, 0)
        area.setWidget(sheet)
        area.setFrameShape(QScrollArea.Shape.NoFrame)
        area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return area

    def _entered(self) -> PuzzleSet:
        size = len(self._steps)
        blank = replace(self._base, pieces=((BLANK,) * size,) * self.pieces.value())
        faces = ((n // size, self._steps[n % size].face) for n in range(len(self._answers)))
        return blank.repainted(dict(zip(faces, self._answers, strict=True)))

    def _answer(self, colour: int, *_: object) -> None:
        self._answers.append(colour)
        if len(self._answers) == len(self._steps) * self.pieces.value():
            puzzle = self._entered()
            self._answers = []
            self.accept()
            self.entered.emit(puzzle.with_only(sorted(puzzle.face_counts)))
        else:
            self._show()

    def _keep(self, answers: int) -> None:
        del self._answers[answers:]
        self._show()

    def _show(self) -> None:
        piece, index = divmod(len(self._answers), len(self._steps))
        self.pieces.setMinimum(piece + 1)
        puzzle, step = self._entered(), self._steps[index]
        position = Position((step.orientation,) * len(puzzle), tuple(range(len(puzzle))))
        lit = frozenset([PieceFace(piece, step.face)])
        self.picture.show_scene(Scene(puzzle, position, piece, lit=lit))
        name = capital(piece_name(puzzle, piece))
        self.heading.setText(f"{name} of {len(puzzle)}, face {index + 1} of {len(self._steps)}")
        self.instruction.setText(instruction(puzzle, piece, index))
        for action in (self._back, self._again):
            action.setEnabled(self.begun)
