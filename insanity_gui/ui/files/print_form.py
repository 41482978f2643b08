"""The fields that say what is to be printed."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QLocale, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QListWidget,
    QSpinBox,
    QWidget,
)

from insanity_gui.design.generator import new_seed
from insanity_gui.game.goals import STACK, Goal
from insanity_gui.game.packs import PackEntry, SharedPack
from insanity_gui.language import LANGUAGES, current_language, tr, tr_context, tr_later
from insanity_gui.making import dimensions
from insanity_gui.puzzle.sets import PuzzleSet, Tower
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.solver.answer import DEFAULT_SECONDS
from insanity_gui.storage.settings import Settings
from insanity_gui.teaching.worksheets import (
    FEWEST_CUBES,
    MOST_CUBES,
    MOST_SHEETS,
    Method,
    WorksheetOptions,
    has_worksheets,
)
from insanity_gui.ui.kit.dialog import form_of
from insanity_gui.ui.kit.layouts import STRETCH, column, row
from insanity_gui.ui.kit.length_box import LengthBox
from insanity_gui.ui.kit.widgets import Label
from insanity_gui.ui.sheets import cutouts, sticker_sheets
from insanity_gui.ui.sheets.print_jobs import Kind, Order
from insanity_gui.ui.views.grade_box import GradeBox
from insanity_gui.wording.words import title_of

_LETTER_COUNTRIES = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)
# Each kind has its name, and what it is for.
_KINDS = {
    Kind.NETS: (
        tr_later("Paper pieces"),
        tr_later("Nets with glue tabs, to cut out and fold. Print them at 100%."),
    ),
    Kind.STICKERS: (
        tr_later("Stickers"),
        tr_later("A sticker for each face, for blank pieces that you already have."),
    ),
    Kind.CUTTING: (
        tr_later("Tiles for a cutter"),
        tr_later(
            "An SVG to cut and engrave, with a row of tiles for each piece. A cube's row goes "
            "front, back, left, right, top, bottom. A prism's goes round it to the right."
        ),
    ),
    Kind.SOLIDS: (
        tr_later("3D printing"),
        tr_later(
            "A 3MF file for a slicer, and a sheet of which tile goes where. Pictures go on as "
            "stickers."
        ),
    ),
    Kind.BOX: (
        tr_later("A box"),
        tr_later("A box to fold, an instruction card, and a leaflet of hints to unroll."),
    ),
    Kind.CARDS: (
        tr_later("The solution"),
        tr_later("A card for each piece, which shows how to hold it."),
    ),
    Kind.GRAPH: (tr_later("The graph"), tr_later("A figure for a slide or a paper.")),
    Kind.REPORT: (
        tr_later("A report to hand in"),
        tr_later("A tower, or the smallest obstacle and why that fails."),
    ),
    Kind.THIS_SET: (
        tr_later("Worksheets: this set"),
        tr_later("This set for each student. The key is a second file."),
    ),
    Kind.PACK: (
        tr_later("Worksheets: this pack"),
        tr_later("Every set for each student. The key is a second file."),
    ),
    Kind.CLASS: (
        tr_later("Worksheets: new sets"),
        tr_later("Another set for each student. The key is a second file."),
    ),
}
FILE_TYPES = {
    ".pdf": "PDF",
    ".svg": "SVG",
    ".png": "PNG",
    ".tex": "TikZ",
    ".dot": "DOT",
    ".3mf": "3MF",
}
_WORKSHEETS = (Kind.THIS_SET, Kind.PACK, Kind.CLASS)
_FLAT_PIECES = (Kind.NETS, Kind.STICKERS, Kind.CUTTING)


class Subject(NamedTuple):
    """The set on screen, with its goal, pack and tower."""

    puzzle: PuzzleSet
    goal: Goal = STACK
    pack: SharedPack | None = None
    tower: Tower | None = None  # With a tower, the form starts on its cards.
    is_own_shelf: bool = False  # The screen is the shelf of a pack that the user made.

    def first_kind(self, last_printed: Kind) -> Kind:
        if self.tower:
            return Kind.CARDS
        if self.pack and self.is_own_shelf and has_worksheets(self.pack):
            return Kind.PACK
        return last_printed

    def suits(self, kind: Kind) -> bool:
        if kind in (Kind.CARDS, Kind.REPORT):  # They are about all the pieces.
            return not self.goal.spare
        if kind in (Kind.THIS_SET, Kind.GRAPH):
            return self.puzzle.shape == CUBE
        return kind != Kind.PACK or self.pack is not None


class PrintForm(QWidget):
    changed = Signal()

    def __init__(self, settings: Settings, subject: Subject) -> None:
        super().__init__()
        self._subject, self._offered = subject, list(filter(subject.suits, _KINDS))
        self.kinds, self.about = QListWidget(), Label(wrap=True)
        self.kinds.setAccessibleName(tr("What to print"))
        self.kinds.addItems([_KINDS[kind][0]() for kind in self._offered])
        self.kinds.setSpacing(2)
        self.kinds.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.kinds.setFixedWidth(self.kinds.sizeHintForColumn(0) + 26)
        self.choose(subject.first_kind(settings.choice("printed", Kind.NETS)))
        self._make_fields(settings)
        self._rows = self._list_rows()
        self._form = form_of(*((label, field) for label, field, _ in self._rows))
        options = column(self.about, self._form, STRETCH, spacing=12)
        options.addStrut(self.fontMetrics().height() * 16)
        language = form_of((tr("L&anguage"), self.language))
        language.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)
        self.setLayout(row(column(self.kinds, language), options, spacing=14))
        self.language.currentIndexChanged.connect(self._follow_change)
        self.kinds.currentRowChanged.connect(self._follow_change)
        for _, field, _ in self._rows:
            if isinstance(field, QCheckBox):
                field.toggled.connect(self._follow_change)
            elif isinstance(field, QComboBox):
                field.currentIndexChanged.connect(self._follow_change)
            elif isinstance(field, QSpinBox | LengthBox):
                field.valueChanged.connect(self._follow_change)
        self._follow_change()

    @property
    def kind(self) -> Kind:
        return self._offered[self.kinds.currentRow()]

    @property
    def order(self) -> Order:
        puzzle, goal, pack, tower, _ = self._subject
        entries = pack.as_played if pack and self.kind in _WORKSHEETS else []
        if self.kind != Kind.PACK:
            entries = [each for each in entries if each.puzzle == puzzle][:1]
        order = Order(
            self.kind,
            entries or [PackEntry(puzzle, goal)],
            tower,
            self.height_mm.value() if self._has_size else None,
            numbers=self.numbers.isChecked(),
            with_code=self.with_code.isChecked(),
            bleed=self.bleed.value(),
            kerf=self.kerf.value(),
            clearance=self.clearance.value(),
            is_inlaid=self.inlay.isChecked(),
            with_leaflet=self.leaflet.isChecked(),
            seconds=self.seconds.value(),
            students=self.sheets.value(),
            method=Method(self.method.currentData()),
            is_solved=self.solved.isChecked(),
            suffix=self.file_type.currentData()
            if self.kind == Kind.GRAPH
            else self.kind.suffixes[0],
            language=self.language.currentData(),
        )
        if self.kind != Kind.CLASS:
            return order
        wanted = self.cubes.value(), self.grade.currentData(), self.seed.value()
        return replace(
            order, new_sets=WorksheetOptions(order.students, *wanted, self.impossible.value())
        )

    @property
    def searched(self) -> list[PuzzleSet]:
        """Return the user's sets of which the printout tells whether they can be stacked."""
        is_bare_graph = self.kind == Kind.GRAPH and not self.solved.isChecked()
        if is_bare_graph or self.kind in (*_FLAT_PIECES, Kind.SOLIDS, Kind.CLASS):
            return []
        return [entry.puzzle for entry in self.order.entries]

    @property
    def file_name(self) -> str:
        puzzle, pack = self._subject.puzzle, self._subject.pack
        if self.kind == Kind.CLASS:
            return tr("Worksheets {seed}", seed=self.seed.value())
        title = pack.title if pack and self.kind == Kind.PACK else title_of(puzzle.title)
        kind = tr("Worksheets") if self.kind in _WORKSHEETS else _KINDS[self.kind][0]()
        return f"{title[:40]} - {kind}"

    def choose(self, kind: Kind) -> None:
        self.kinds.setCurrentRow(self._offered.index(kind) if kind in self._offered else 0)

    @property
    def _has_size(self) -> bool:
        if self.kind in _WORKSHEETS:
            return self.with_cutouts.isChecked()
        return self.kind in (*_FLAT_PIECES, Kind.SOLIDS, Kind.BOX)

    def _make_fields(self, settings: Settings) -> None:
        self.paper, self.grade = QComboBox(), GradeBox()
        self.paper.addItem("A4", "a4")
        self.paper.addItem(tr_context("paper size", "Letter"), "letter")
        usual = "letter" if QLocale().territory() in _LETTER_COUNTRIES else "a4"
        self.paper.setCurrentIndex(max(0, self.paper.findData(settings.get("paper", usual))))
        self.grade.setCurrentIndex(1)
        self.language = QComboBox()
        for code, conventions in LANGUAGES.items():
            self.language.addItem(conventions.own_name, code)
        self.language.setCurrentIndex(self.language.findData(current_language().code))
        # One range serves every kind, so that no kind changes the size behind the maker's back.
        self.height_mm = LengthBox(decimals=1, step=1, most=sticker_sheets.LARGEST)
        self.height_mm.setMinimum(sticker_sheets.SMALLEST)
        shape = self._subject.puzzle.shape
        tenths = settings.get(f"size of {shape.name}", 10 * cutouts.usual_size(shape))
        self.height_mm.setValue(tenths / 10)
        self.bleed = LengthBox(decimals=1, step=0.5, most=sticker_sheets.MOST_BLEED)
        self.bleed.setValue(sticker_sheets.USUAL_BLEED)
        self.kerf = LengthBox(decimals=2, step=0.05, most=sticker_sheets.MOST_KERF)
        self.clearance = LengthBox(decimals=2, step=0.05, most=dimensions.MOST_CLEARANCE)
        self.clearance.setValue(dimensions.USUAL_CLEARANCE)
        self.method, self.file_type = QComboBox(), QComboBox()
        for method, name in ((Method.GRAPH, tr("The graph")), (Method.DOMINOES, tr("Dominoes"))):
            self.method.addItem(name, method.value)
        self.method.setCurrentIndex(max(0, self.method.findData(settings.get("method", ""))))
        for suffix in Kind.GRAPH.suffixes:
            self.file_type.addItem(FILE_TYPES[suffix], suffix)
        self.solved = QCheckBox(tr("With its two &subgraphs"))
        self.inlay = QCheckBox(tr("In&laid, for several filaments"))
        self.leaflet = QCheckBox(tr("With the &leaflet of hints"))
        self.numbers = QCheckBox(tr("Piece &numbers on the faces"))
        self.with_code = QCheckBox(tr("Print the share c&ode"))
        self.with_cutouts = QCheckBox(tr("Add cubes to cut &out"))
        for each in (self.numbers, self.leaflet):
            each.setChecked(True)
        self.sheets = QSpinBox(minimum=1, maximum=MOST_SHEETS, value=30)
        self.cubes = QSpinBox(minimum=FEWEST_CUBES, maximum=MOST_CUBES, value=4)
        self.cubes.valueChanged.connect(partial(self.grade.offer_for, CUBE))
        self.impossible, self.seed = QSpinBox(maximum=MOST_SHEETS), QSpinBox(maximum=999_999)
        self.seed.setValue(new_seed())
        self.seconds = QSpinBox(minimum=1, maximum=3600, value=int(DEFAULT_SECONDS), suffix=" s")

    def remember(self, settings: Settings) -> None:
        """Keep the choices that the next file of the same gift or lesson will need."""
        settings.set("printed", self.kind.value)
        settings.set("method", self.method.currentData())
        settings.set("paper", self.paper.currentData())
        settings.set(
            f"size of {self._subject.puzzle.shape.name}", round(self.height_mm.value() * 10)
        )

    def _list_rows(self) -> list[tuple[str, QWidget, Collection[Kind]]]:
        return [
            (tr("&Paper"), self.paper, set(Kind) - {Kind.CUTTING, Kind.GRAPH}),
            (tr("&Format"), self.file_type, [Kind.GRAPH]),
            ("", self.solved, [Kind.GRAPH]),
            (tr("&Method"), self.method, _WORKSHEETS),
            (tr("Search for at &most"), self.seconds, [Kind.REPORT]),
            (tr("&Students"), self.sheets, _WORKSHEETS),
            (tr("&Cubes"), self.cubes, [Kind.CLASS]),
            (tr_context("difficulty", "&Grade"), self.grade, [Kind.CLASS]),
            (tr("&Impossible sets"), self.impossible, [Kind.CLASS]),
            # Translators: This is the number from which the random sets are made.
            (tr("S&eed"), self.seed, [Kind.CLASS]),
            ("", self.with_cutouts, _WORKSHEETS),
            (tr("&Height of a piece"), self.height_mm, []),
            # Translators: This is how far the paint goes past the cut.
            (tr("&Bleed"), self.bleed, [Kind.STICKERS]),
            # Translators: This is the width that a cutter burns away.
            (tr("&Kerf"), self.kerf, [Kind.CUTTING]),
            ("", self.inlay, [Kind.SOLIDS]),
            # Translators: This is the gap round a 3D-printed tile in its recess.
            (tr("&Clearance"), self.clearance, []),
            ("", self.leaflet, [Kind.BOX]),
            ("", self.numbers, _FLAT_PIECES),
            ("", self.with_code, [Kind.NETS, Kind.STICKERS, Kind.SOLIDS, Kind.BOX, Kind.CARDS]),
        ]

    def _follow_change(self) -> None:
        has_clearance = self.kind == Kind.SOLIDS and not self.inlay.isChecked()
        special: dict[QWidget, bool] = {
            self.height_mm: self._has_size,
            self.clearance: has_clearance,
        }
        for _, field, kinds in self._rows:
            self._form.setRowVisible(field, self.kind in kinds or special.get(field, False))
        self.about.setText(_KINDS[self.kind][1]())
        self.changed.emit()
