"""The fields that say what is to be printed."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QDoubleSpinBox, QFormLayout, QSpinBox, QWidget

from insanity_gui.design.generator import new_seed
from insanity_gui.game.goals import STACK, Goal
from insanity_gui.game.packs import PackEntry, SharedPack
from insanity_gui.puzzle.sets import PuzzleSet, Tower
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.solver.answer import DEFAULT_SECONDS
from insanity_gui.solver.budget import Budget
from insanity_gui.storage.settings import Settings
from insanity_gui.teaching.worksheets import (
    FEWEST_CUBES,
    MOST_CUBES,
    MOST_SHEETS,
    WorksheetOptions,
    hand_out,
    make_class,
)
from insanity_gui.ui.sheets import cutouts, print_jobs, sticker_sheets
from insanity_gui.ui.sheets.sheet import PAPERS, body_of
from insanity_gui.ui.views.grade_box import GradeBox
from insanity_gui.wording.words import isolated, title_of

# The settings store these values.
NETS, STICKERS, CUTTING, CARDS, REPORT = "nets", "stickers", "cutting", "cards", "report"
THIS_SET, PACK, CLASS = "set worksheets", "pack worksheets", "worksheets"
_LETTER_COUNTRIES = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)
_KEY = "A set takes two pages. The key is a second file, and counts as seeing the solutions."
_KINDS = {
    NETS: ("Cut-out nets", "{} with glue tabs. Print it at 100%."),
    STICKERS: ("Sticker sheets", "A sticker for each face of {}. Print it at 100%."),
    CUTTING: ("Tiles for a cutter (SVG)", "A tile for each face of {}, to cut and to engrave."),
    CARDS: ("How to hold each piece", "A card for each piece of {}, which gives away a solution."),
    REPORT: ("A report to hand in", "A tower of {}, or its smallest obstacle and why that fails."),
    THIS_SET: ("Worksheets of this set", f"{{}} for each student. {_KEY}"),
    PACK: ("Worksheets of this pack", f"Every set of {{}} for each student. {_KEY}"),
    CLASS: ("Worksheets of new sets", f"A different set for each student. {_KEY}"),
}


class Subject(NamedTuple):
    """The set on screen, with its goal, pack and tower."""

    puzzle: PuzzleSet
    goal: Goal = STACK
    pack: SharedPack | None = None
    tower: Tower | None = None  # With a tower, the form starts on its cards.


class PrintForm(QFormLayout):
    kind_changed = Signal()

    def __init__(self, dialog: QWidget, settings: Settings, subject: Subject) -> None:
        super().__init__(dialog)
        self._subject = subject
        self.kinds, self.paper, self.grade = QComboBox(), QComboBox(), GradeBox()
        for kind, (label, _) in _KINDS.items():
            stacks_all = not subject.goal.spare  # Cards and reports are about all the pieces.
            if (kind != PACK or subject.pack) and (kind not in (CARDS, REPORT) or stacks_all):
                self.kinds.addItem(label, kind)
        self.choose(CARDS if subject.tower else settings.get("printed", ""))
        for paper in PAPERS:
            self.paper.addItem(paper.capitalize(), paper)
        usual = "letter" if QLocale().territory() in _LETTER_COUNTRIES else "a4"
        self.paper.setCurrentIndex(max(0, self.paper.findData(settings.get("paper", usual))))
        self.grade.setCurrentIndex(1)
        length = partial(QDoubleSpinBox, suffix=" mm")
        self.height_mm = length(decimals=1)
        self.bleed = length(decimals=1, maximum=sticker_sheets.MOST_BLEED, singleStep=0.5)
        self.bleed.setValue(sticker_sheets.USUAL_BLEED)
        self.kerf = length(decimals=2, maximum=sticker_sheets.MOST_KERF, singleStep=0.05)
        self.numbers = QCheckBox("Piece &numbers on the faces")
        self.numbers.setChecked(True)
        self.sheets = QSpinBox(minimum=1, maximum=MOST_SHEETS, value=30)
        self.cubes = QSpinBox(minimum=FEWEST_CUBES, maximum=MOST_CUBES, value=4)
        self.cubes.valueChanged.connect(partial(self.grade.offer_for, CUBE))
        self.impossible, self.seed = QSpinBox(maximum=MOST_SHEETS), QSpinBox(maximum=999_999)
        self.seed.setValue(new_seed())
        self.seconds = QSpinBox(minimum=1, maximum=3600, value=int(DEFAULT_SECONDS), suffix=" s")
        self.with_cutouts = QCheckBox("Add cubes to cut &out")
        worksheets, faces = (THIS_SET, PACK, CLASS), (NETS, STICKERS, CUTTING)
        self._rows: list[tuple[str, QWidget, Collection[str]]] = [
            ("&What", self.kinds, _KINDS),
            ("&Paper", self.paper, _KINDS.keys() - {CUTTING}),
            ("Search for at &most", self.seconds, [REPORT]),
            ("&Students", self.sheets, worksheets),
            ("&Cubes", self.cubes, [CLASS]),
            ("&Grade", self.grade, [CLASS]),
            ("&Impossible sets", self.impossible, [CLASS]),
            ("S&eed", self.seed, [CLASS]),
            ("", self.with_cutouts, worksheets),
            ("&Height of a piece", self.height_mm, faces),
            ("&Bleed", self.bleed, [STICKERS]),
            ("&Kerf", self.kerf, [CUTTING]),
            ("", self.numbers, faces),
        ]
        for label, field, _ in self._rows:
            self.addRow(label, field)
        self.kinds.currentIndexChanged.connect(self._show_fields)
        self.paper.currentIndexChanged.connect(self._show_fields)
        self.with_cutouts.toggled.connect(self._show_fields)
        self._show_fields()
        self.height_mm.setValue(cutouts.usual_size(subject.puzzle.shape))

    @property
    def kind(self) -> str:
        return str(self.kinds.currentData())

    @property
    def solves(self) -> list[PuzzleSet]:
        """Return the sets on screen whose answers the chosen printout would give."""
        if self.kind == PACK and self._subject.pack:
            return [entry.puzzle for entry in self._subject.pack.entries]
        return [self._subject.puzzle] if self.kind in (CARDS, REPORT, THIS_SET) else []

    @property
    def about(self) -> str:
        return _KINDS[self.kind][1].format(f'"{isolated(self._title)}"')

    @property
    def file_name(self) -> str:
        if self.kind == CLASS:
            return f"Worksheets {self.seed.value()}"
        return f"{self._title} {self.kind.split()[-1]}"

    @property
    def _title(self) -> str:
        pack = self._subject.pack
        return pack.title if pack and self.kind == PACK else title_of(self._subject.puzzle.title)

    def choose(self, kind: str) -> None:
        self.kinds.setCurrentIndex(max(0, self.kinds.findData(kind)))

    def job(self, path: Path) -> Callable[[Budget], print_jobs.Files]:
        puzzle, goal, pack, tower = self._subject
        size, numbers = self.height_mm.value(), self.numbers.isChecked()
        if self.kind == NETS:
            return partial(print_jobs.nets_to, path, puzzle, goal, size, numbers)
        if self.kind in (STICKERS, CUTTING):
            lengths = self.bleed.value(), self.kerf.value()
            options = sticker_sheets.StickerOptions(size, numbers, *lengths)
            return partial(print_jobs.stickers_to, path, puzzle, goal, options)
        if self.kind == CARDS:
            return partial(print_jobs.cards_to, path, puzzle, tower)
        if self.kind == REPORT:
            return partial(print_jobs.report_to, path, puzzle, self.seconds.value())
        students = self.sheets.value()
        if self.kind == CLASS:
            wanted = self.cubes.value(), self.grade.currentData(), self.seed.value()
            make = partial(make_class, WorksheetOptions(students, *wanted, self.impossible.value()))
        else:
            entries = pack.as_played if pack else []
            if self.kind != PACK:
                entries = [each for each in entries if each.puzzle == puzzle][:1]
            entries = entries or [PackEntry(puzzle, goal)]
            make = partial(hand_out, entries, students)
        cutout_size = size if self.with_cutouts.isChecked() else None
        return partial(print_jobs.worksheets_to, path, make, cutout_size)

    def _show_fields(self) -> None:
        for _, field, kinds in self._rows:
            self.setRowVisible(field, self.kind in kinds)
        shape = self._subject.puzzle.shape
        if self.kind in (THIS_SET, PACK, CLASS):
            shape = CUBE
            self.setRowVisible(self.height_mm, self.with_cutouts.isChecked())
        if self.kind in (STICKERS, CUTTING):
            self.height_mm.setRange(sticker_sheets.SMALLEST, sticker_sheets.LARGEST)
        else:
            body = body_of(self.paper.currentData())
            self.height_mm.setRange(cutouts.SMALLEST, cutouts.largest_size(shape, body))
        self.kind_changed.emit()
