"""One sequence of turns: where it is typed, its matrix, and the net before and after."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from insanity_gui.algebra.matrices import Matrix, matrix_of, rank
from insanity_gui.algebra.rubik import FACES
from insanity_gui.formats.notation import with_key_pressed
from insanity_gui.language import tr, tr_context
from insanity_gui.puzzle.palette import Colour
from insanity_gui.teaching.turn_algebra import RUBIK, Turnable, Word
from insanity_gui.ui.kit.layouts import column, row
from insanity_gui.ui.kit.theme import sized
from insanity_gui.ui.kit.widgets import Button, Panel
from insanity_gui.ui.screens.learn.matrix import LabelledMatrix, MatrixView
from insanity_gui.ui.screens.learn.sticker_net import Sticker, StickerNet
from insanity_gui.wording.turn_algebra import as_product, sticker_names


class SequencePanel(Panel):
    changed = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.field = QLineEdit(placeholderText=tr("Type or click turns"))
        self.field.setAccessibleName(name)
        self.field.setFont(sized(self.font(), 1.25, bold=True))
        self.field.textChanged.connect(self.changed)
        self._keys = {text: Button(text, compact=True) for text in "RLUDFBxyz'2"}
        self._keys["Delete"] = Button(tr("Delete"), compact=True)
        for text, key in self._keys.items():
            key.setMinimumWidth(self.fontMetrics().height() * 2)
            key.clicked.connect(lambda _=False, text=text: self._press(text))
        self._keys["'"].setAccessibleName(tr("Reverse the last turn"))
        self._keys["2"].setAccessibleName(tr("Double the last turn"))
        self.matrix = MatrixView()
        self.before = StickerNet(tr("Before"))
        self.after = StickerNet(tr("After"))
        self.colours = [MatrixView() for _ in range(3)]
        self.factors = [MatrixView(), MatrixView()]
        self.has_room = True  # The two factors of the product are shown only with room.
        self._pointed: int | None = None
        self.matrix.pointed.connect(self._point)
        solved, mixed, turned = self.colours
        views: list[QWidget] = [self.before, self.after, self.matrix, *self.colours, *self.factors]
        for view in views:
            view.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._matrices = matrices = column(row(*self.factors), self.matrix, solved, mixed)
        for index, share in enumerate((2, 3, 3, 3)):
            matrices.setStretch(index, share)
        self._pictures = row(matrices, column(self.before, self.after, turned))
        top = row(self.field, *self._keys.values(), spacing=3)
        top.setStretch(0, 1)
        self.body.addLayout(top)
        self.body.addLayout(self._pictures, 1)
        self._pictures.setStretch(0, 11)
        self._pictures.setStretch(1, 10)

    def add_picture(self, picture: QWidget) -> None:
        self._pictures.addWidget(picture, 9)

    def offer(self, cube: Turnable) -> None:
        """Show only the keys for the turns that this cube has."""
        for text, key in self._keys.items():
            key.setVisible(text in cube.turns or text in ("'", "2", "Delete"))

    def show_turns(
        self,
        cube: Turnable,
        word: Word,
        looks: Sequence[Colour],
        differing: Collection[int] | None = None,
    ) -> None:
        """Show a word with each face in its `looks`. A comparison leaves out the net before."""
        turned = cube.product(word)
        names = sticker_names(cube)
        per_face = len(turned) // len(looks)
        pointed = self._pointed if (self._pointed or 0) < len(turned) else None
        # Translators: The product is of turns, as in "R·U".
        title = tr("{product}: from row to column", product=as_product(word))
        if pointed is not None:
            # Translators: A sticker goes from one place to another, such as "top" or "U3".
            title = tr(
                "From {start} to {end}", start=names[pointed], end=names[turned.index(pointed)]
            )
        self.matrix.show_table(_table(cube, word, looks, title), pointed)
        earlier, last = word[:-1], word[-1:]
        self.factors[0].show_table(_table(cube, earlier, looks, as_product(earlier)))
        # Translators: This means "multiplied by".
        times = tr("times {turn}", turn=as_product(last))
        self.factors[1].show_table(_table(cube, last, looks, times))
        self.before.show_stickers(
            [
                Sticker(name, looks[n // per_face], ringed=n == pointed)
                for n, name in enumerate(names)
            ]
        )
        self.after.show_stickers(
            [
                Sticker(
                    names[n],
                    looks[n // per_face],
                    unmoved=n == place,
                    ringed=n == pointed or place in (differing or ()),
                )
                for place, n in enumerate(turned)
            ]
        )
        self._lay_out(before=differing is None, colours=False)

    def show_colours(self, tables: Sequence[Matrix], looks: Sequence[Colour]) -> None:
        # Translators: These head three matrices of colours. "Times" means "multiplied by".
        titles = tr_context("Rubik's cube", "Solved"), tr("Times a 9×9 turn"), tr("Really turned")
        for view, title, values in zip(self.colours, titles, tables, strict=True):
            paints = [[looks[colour - 1].paint for colour in line] for line in values]
            # Translators: This is the rank of a matrix.
            ranked = tr("{title}: rank {rank}", title=title, rank=rank(values))
            view.show_table(LabelledMatrix(values, paints, FACES, title=ranked))
        self._lay_out(before=False, colours=True)

    def _lay_out(self, *, before: bool, colours: bool) -> None:
        self.matrix.setVisible(not colours)
        self.before.setVisible(before)
        for view in self.colours:
            view.setVisible(colours)
        self._matrices.setStretch(0, 2 if before and self.has_room else 0)
        for view in self.factors:
            view.setVisible(before and self.has_room)

    def _point(self, sticker: int | None) -> None:
        if sticker != self._pointed:
            self._pointed = sticker
            self.changed.emit()

    def _press(self, key: str) -> None:
        text = with_key_pressed(self.field.text(), key)
        self.field.setFocus()
        self.field.selectAll()
        self.field.insert(text)  # Insert it as an edit, so that Ctrl+Z takes it back.


def _table(cube: Turnable, word: Word, looks: Sequence[Colour], title: str) -> LabelledMatrix:
    values = matrix_of(cube.product(word))
    blocks = FACES if cube is RUBIK else sticker_names(cube)
    paints = [
        [looks[y * len(looks) // len(values)].paint if value else None for value in line]
        for y, line in enumerate(values)
    ]
    return LabelledMatrix(values, paints, blocks, blocks, title)
