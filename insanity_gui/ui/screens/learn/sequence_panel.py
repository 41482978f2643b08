"""One sequence of turns: where it is typed, its matrix, and the net before and after."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QSizePolicy, QWidget

from insanity_gui.algebra.matrices import matrix_of, product, rank
from insanity_gui.algebra.permutations import Permutation, permute
from insanity_gui.algebra.rubik import FACES
from insanity_gui.analysis.sequences import RUBIK, Turnable
from insanity_gui.puzzle.palette import Colour
from insanity_gui.ui.kit.theme import sized
from insanity_gui.ui.kit.widgets import Button, Panel, column, row
from insanity_gui.ui.views.matrix import MatrixView, Table
from insanity_gui.ui.views.sticker_net import Sticker, StickerNet


class SequencePanel(Panel):
    changed = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.field = QLineEdit(placeholderText="Type or click turns")
        self.field.setAccessibleName(name)
        self.field.setFont(sized(self.font(), 1.25, bold=True))
        self.field.textChanged.connect(self.changed)
        self._keys = {text: Button(text, compact=True) for text in (*"RLUDFBxyz'2", "Delete")}
        for text, key in self._keys.items():
            key.setMinimumWidth(self.fontMetrics().height() * 2)
            key.clicked.connect(lambda _=False, text=text: self._press(text))
        self._keys["'"].setAccessibleName("Reverse the last turn")
        self._keys["2"].setAccessibleName("Double the last turn")
        self.matrix, self.before, self.after = (
            MatrixView(),
            StickerNet("Before"),
            StickerNet("After"),
        )
        self.colours = [MatrixView() for _ in range(3)]
        self._pointed: int | None = None
        self.matrix.pointed.connect(self._point)
        solved, mixed, turned = self.colours
        views: list[QWidget] = [self.before, self.after, *self.colours]
        for view in views:
            view.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._pictures = row(
            column(self.matrix, solved, mixed), column(self.before, self.after, turned)
        )
        top = row(self.field, *self._keys.values(), spacing=3)
        top.setStretch(0, 1)
        self.body.addLayout(top)
        self.body.addLayout(self._pictures, 1)
        self._pictures.setStretch(0, 11)
        self._pictures.setStretch(1, 10)
        self.setFocusProxy(self.field)

    def offer(self, cube: Turnable) -> None:
        for text, key in self._keys.items():
            key.setVisible(text in cube.turns or text in ("'", "2", "Delete"))

    def show_turns(
        self,
        cube: Turnable,
        turned: Permutation,
        looks: Sequence[Colour],
        differing: Collection[int] | None = None,
    ) -> None:
        """`looks` has each face's colour. In a comparison, the net before is left out."""
        names, size = cube.stickers, len(turned) // len(looks)
        pointed = self._pointed if (self._pointed or 0) < len(turned) else None
        values = matrix_of(turned)
        paints = [
            [looks[y // size].paint if value else None for value in line]
            for y, line in enumerate(values)
        ]
        blocks, title = FACES if cube is RUBIK else names, "From a row to a column"
        if pointed is not None:
            title = f"From {names[pointed]} to {names[turned.index(pointed)]}"
        self.matrix.show_table(Table(values, paints, blocks, blocks, title), pointed)
        self.before.show_stickers(
            [Sticker(name, looks[n // size], ringed=n == pointed) for n, name in enumerate(names)]
        )
        self.after.show_stickers(
            [
                Sticker(
                    names[n],
                    looks[n // size],
                    n == place,
                    n == pointed or place in (differing or ()),
                )
                for place, n in enumerate(turned)
            ]
        )
        self._lay_out(before=differing is None, colours=False)

    def show_colours(self, turned: Permutation, looks: Sequence[Colour]) -> list[int]:
        """Shows the colours solved, multiplied on the right and turned, and returns the ranks."""
        solved = [[face + 1] * 9 for face in range(6)]
        flat = permute([colour for line in solved for colour in line], turned)
        # What the first face undergoes in a turn of its own, as the likeliest 9×9 matrix.
        mixed = product(solved, matrix_of(RUBIK.turns[FACES[0]][:9]))
        tables = {
            "Solved": solved,
            "Times a 9×9 turn": mixed,
            "Really turned": [flat[first : first + 9] for first in range(0, 54, 9)],
        }
        for view, (title, values) in zip(self.colours, tables.items(), strict=True):
            paints = [[looks[colour - 1].paint for colour in line] for line in values]
            view.show_table(Table(values, paints, FACES, title=f"{title}: rank {rank(values)}"))
        self._lay_out(before=False, colours=True)
        return [rank(values) for values in tables.values()]

    def _lay_out(self, *, before: bool, colours: bool) -> None:
        self.matrix.setVisible(not colours)
        self.before.setVisible(before)
        for view in self.colours:
            view.setVisible(colours)

    def _point(self, sticker: int | None) -> None:
        if sticker != self._pointed:
            self._pointed = sticker
            self.changed.emit()

    def _press(self, key: str) -> None:
        turns = self.field.text().split()
        if key == "Delete":
            turns = turns[:-1]
        elif key.isalpha():
            turns.append(key)
        elif turns:
            turns[-1] = turns[-1].rstrip("'2") + key * (not turns[-1].endswith(key))
        self.field.selectAll()
        self.field.insert(" ".join(turns))  # as an edit, so that Ctrl+Z takes it back
