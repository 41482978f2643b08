"""Makes a pack: which sets, in what order, with their titles and notes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from insanity_gui.formats.pack_file import write_pack
from insanity_gui.game.challenge import ModeId
from insanity_gui.game.packs import PackEntry, SharedPack
from insanity_gui.puzzle.errors import UserError
from insanity_gui.puzzle.sets import LONGEST_TITLE, clean_text, clean_title
from insanity_gui.ui.kit.actions import new_action
from insanity_gui.ui.kit.layouts import STRETCH, row
from insanity_gui.ui.kit.widgets import ActionButton, Label, fit_on_screen
from insanity_gui.wording.words import counted

USED, TITLE, NOTE = range(3)
_MODES = {
    None: "The mode that the player is in",
    ModeId.HANDS: "Hands",
    ModeId.BOARD: "Dominoes or strips",
    ModeId.GRAPH: "The graph",
}
_HOW = "Tick the sets with Space. Type over a title or a note to change it."


class PackDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        offered: Sequence[PackEntry],
        like: SharedPack,
        save: Callable[[SharedPack, str], bool],
    ) -> None:
        """Offer sets, ticking the first few that `like` holds. `save` returns if it saved."""
        super().__init__(parent)
        self.setWindowTitle("Make a pack")
        self._offered, self._save = list(offered), save
        self.title = QLineEdit(like.title or "My pack", maxLength=LONGEST_TITLE)
        self.hints = QCheckBox("Allow &hints")
        self.hints.setChecked(like.hints)
        self.secret = QCheckBox("Hide &whether the sets can be stacked")
        self.secret.setChecked(like.secret)
        self.mode = QComboBox()
        self.mode.addItems(list(_MODES.values()))
        self.mode.setCurrentIndex(list(_MODES).index(like.mode))
        self.status = Label(_HOW, muted=True, wrap=True)
        self.table = self._new_table(len(like.entries))
        moves = [
            ActionButton(new_action(self, text, keys, partial(self._move, step)), compact=True)
            for text, keys, step in (("Move up", "Shift+Up", -1), ("Move down", "Shift+Down", 1))
        ]
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.go = buttons.addButton("Save the pack…", QDialogButtonBox.ButtonRole.AcceptRole)
        for button in moves:
            button.setAutoDefault(False)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.table.itemChanged.connect(self._count)

        form = QFormLayout(self)
        form.addRow("&Title", self.title)
        form.addRow("&Opens in", self.mode)
        form.addRow(self.table)
        form.addRow(row(self.hints, self.secret, STRETCH, *moves))
        form.addRow(self.status)
        form.addRow(buttons)
        fit_on_screen(self, 860, 540)
        self.title.selectAll()
        self._count()

    @property
    def pack(self) -> SharedPack:
        entries = (
            PackEntry(
                replace(entry.puzzle, title=clean_title(self._item(number, TITLE).text())),
                entry.goal,
                clean_text(self._item(number, NOTE).text()),
            )
            for number, entry in enumerate(self._offered)
            if self._item(number, USED).checkState() == Qt.CheckState.Checked
        )
        title = clean_title(self.title.text())
        rules = self.hints.isChecked(), self.secret.isChecked()
        return SharedPack(title, tuple(entries), *rules, list(_MODES)[self.mode.currentIndex()])

    def accept(self) -> None:
        self.go.setFocus()  # Moving the focus ends the editing of a cell.
        try:
            text = write_pack(self.pack)
        except UserError as error:
            self.status.setText(f"⚠ Not saved. {error}")
        else:
            if self._save(self.pack, text):
                super().accept()

    def _new_table(self, ticked: int) -> QTableWidget:
        table = QTableWidget(len(self._offered), 3)
        table.setAccessibleName("Sets")
        table.setHorizontalHeaderLabels(["In the pack", "Title", "Note for the player"])
        table.horizontalHeader().setStretchLastSection(True)
        table.verticalHeader().hide()
        table.setTabKeyNavigation(False)
        table.setWordWrap(False)
        table.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        for number, (puzzle, goal, note, _) in enumerate(self._offered):
            about = f"{counted(len(puzzle), puzzle.shape.noun)}: {goal.title.lower()}"
            used = QTableWidgetItem(about)
            used.setFlags(used.flags() & ~Qt.ItemFlag.ItemIsEditable)
            used.setCheckState(
                Qt.CheckState.Checked if number < ticked else Qt.CheckState.Unchecked
            )
            table.setItem(number, USED, used)
            table.setItem(number, TITLE, QTableWidgetItem(puzzle.title))
            table.setItem(number, NOTE, QTableWidgetItem(note))
        table.resizeColumnToContents(USED)
        table.setColumnWidth(TITLE, self.fontMetrics().height() * 12)
        table.setCurrentCell(0, USED)
        return table

    def _item(self, number: int, column: int) -> QTableWidgetItem:
        item = self.table.item(number, column)
        assert item
        return item

    def _move(self, step: int) -> None:
        here, table = self.table.currentRow(), self.table
        if not 0 <= (there := here + step) < len(self._offered):
            return
        self._offered[here], self._offered[there] = self._offered[there], self._offered[here]
        table.blockSignals(True)
        for column in (USED, TITLE, NOTE):
            first, second = table.takeItem(here, column), table.takeItem(there, column)
            table.setItem(here, column, second)
            table.setItem(there, column, first)
        table.blockSignals(False)
        table.setCurrentCell(there, table.currentColumn())

    def _count(self) -> None:
        count = len(self.pack.entries)
        self.status.setText(f"{counted(count, 'set')} in the pack. {_HOW}")
        self.go.setEnabled(count > 0)
