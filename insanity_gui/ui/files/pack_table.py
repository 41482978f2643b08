"""The sets that a pack can have, each with a tick, its tower, its grade, a title and a note."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem

from insanity_gui.design.identity import puzzle_identity
from insanity_gui.game.pack_making import Facts
from insanity_gui.game.packs import PackEntry
from insanity_gui.language import capital, tr, tr_context
from insanity_gui.puzzle.sets import clean_text, clean_title
from insanity_gui.ui.views.tower_column import ROW_HEIGHT, TowerColumn
from insanity_gui.wording import amounts
from insanity_gui.wording.ratings import grade_name, technique_title
from insanity_gui.wording.words import title_of

USED, GRADE, TITLE, NOTE = COLUMNS = range(4)
_TICKED, _UNTICKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class PackTable(QTableWidget):
    changed = Signal()

    def __init__(self, is_secret: Callable[[PackEntry], bool]) -> None:
        """Make an empty table, which gives no grade for a set whose answer `is_secret`."""
        super().__init__(0, len(COLUMNS))
        self.offered: list[PackEntry] = []
        self._is_secret = is_secret
        line = self.fontMetrics().height()
        self.setAccessibleName(tr("Sets"))
        self.setHorizontalHeaderLabels(
            [
                tr("In the pack"),
                tr_context("difficulty", "Grade"),
                tr("Title"),
                tr("Note for the player"),
            ]
        )
        self.horizontalHeader().setHighlightSections(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(max(ROW_HEIGHT, round(line * 3.4)))
        self.setVerticalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        for column, lines in ((USED, 14), (GRADE, 7), (TITLE, 8)):
            self.setColumnWidth(column, line * lines)
        self.resizeColumnToContents(NOTE)
        self.horizontalHeader().setStretchLastSection(True)
        TowerColumn(self, lambda row: self.offered[row].puzzle)
        self.itemChanged.connect(self._follow_edit)

    @property
    def ticked_rows(self) -> list[int]:
        return [n for n in range(self.rowCount()) if self._item(n, USED).checkState() == _TICKED]

    @property
    def entries(self) -> tuple[PackEntry, ...]:
        return tuple(map(self._entry, self.ticked_rows))

    @property
    def all_entries(self) -> set[PackEntry]:
        """Every row with its title and note, whether or not it is ticked."""
        return set(map(self._entry, range(self.rowCount())))

    @property
    def repeats(self) -> dict[int, int]:
        """Map the number of each puzzle that repeats an earlier one to that one's number."""
        identities = [puzzle_identity(self.offered[row].puzzle) for row in self.ticked_rows]
        firsts = (identities.index(identity) + 1 for identity in identities)
        return {number: first for number, first in enumerate(firsts, 1) if first != number}

    def insert(self, row: int, entries: Sequence[PackEntry], *, ticked: bool) -> None:
        self.blockSignals(True)
        for place, entry in enumerate(entries, row):
            self.offered.insert(place, entry)
            self.insertRow(place)
            for column, text in zip(
                COLUMNS, ("", "…", _shown_title(entry), entry.note), strict=True
            ):
                self.setItem(place, column, item := QTableWidgetItem(text))
                if column in (USED, GRADE):
                    item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsEditable)
            self._item(place, USED).setCheckState(_TICKED if ticked else _UNTICKED)
        self.blockSignals(False)
        self._follow_edit()

    def show_facts(self, entry: PackEntry, facts: Facts) -> None:
        rating, lines = facts.rating, []
        if facts.is_impossible:
            lines.append(capital(grade_name("impossible")))
        if rating:
            lines += [capital(grade_name(rating.grade)), technique_title(rating.rung)]
        text = tr("Kept secret") if self._is_secret(entry) else "\n".join(lines) or "–"
        self.blockSignals(True)
        for row in (n for n, each in enumerate(self.offered) if each == entry):
            self._item(row, GRADE).setText(text)
        self.blockSignals(False)

    def move_row(self, step: int) -> None:
        here = self.currentRow()
        if here < 0 or not 0 <= (there := here + step) < len(self.offered):
            return
        self.offered[here], self.offered[there] = self.offered[there], self.offered[here]
        self.blockSignals(True)
        for column in COLUMNS:
            first, second = self.takeItem(here, column), self.takeItem(there, column)
            self.setItem(here, column, second)
            self.setItem(there, column, first)
        self.blockSignals(False)
        self.setCurrentCell(there, self.currentColumn())
        self._follow_edit()

    def _follow_edit(self) -> None:
        """Number the ticked sets, and mark each that repeats an earlier one."""
        numbers, repeats = {row: n for n, row in enumerate(self.ticked_rows, 1)}, self.repeats
        self.blockSignals(True)
        for row, (puzzle, goal, *_) in enumerate(self.offered):
            size = amounts.pieces(puzzle.shape, len(puzzle))
            if row in numbers:
                size = tr("No. {number}: {pieces}", number=numbers[row], pieces=size)
            lines = [size, capital(goal.caption)]
            if first := repeats.get(numbers.get(row, 0)):
                lines.append("⚠ " + tr("The same as {number}", number=first))
            self._item(row, USED).setText("\n".join(filter(None, lines)))
        self.blockSignals(False)
        self.changed.emit()

    def _entry(self, row: int) -> PackEntry:
        puzzle, goal, *_ = self.offered[row]
        note = clean_text(self._item(row, NOTE).text())
        return PackEntry(replace(puzzle, title=self._title(row)), goal, note)

    def _title(self, row: int) -> str:
        """Return a title to store. One that is left as it was shown goes back into English."""
        text, entry = self._item(row, TITLE).text(), self.offered[row]
        return clean_title(entry.puzzle.title if text == _shown_title(entry) else text)

    def _item(self, row: int, column: int) -> QTableWidgetItem:
        item = self.item(row, column)
        assert item
        return item


def _shown_title(entry: PackEntry) -> str:
    return entry.puzzle.title and title_of(entry.puzzle.title)
