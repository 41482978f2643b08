"""Joins the editor, the preview, the analysis and the generator to the draft."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QSizePolicy, QWidget

from insanity_gui.design.repair import Repair
from insanity_gui.game.goals import STACK, Goal
from insanity_gui.language import tr, tr_context
from insanity_gui.puzzle.parts import PieceFace, PieceSlot
from insanity_gui.puzzle.sets import BLANK, LONGEST_TITLE, PuzzleSet
from insanity_gui.puzzle.shapes import SHAPE_NAMES, Shape
from insanity_gui.storage.answers import Spoiler
from insanity_gui.storage.bundled import challenge_for, classic_set
from insanity_gui.storage.user_data import UserData
from insanity_gui.ui.kit.actions import Menu, Menus, new_action
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.layouts import STRETCH, column, row
from insanity_gui.ui.kit.screen import DESIGN, Screen
from insanity_gui.ui.kit.tabs import Tabs
from insanity_gui.ui.kit.widgets import ActionButton, Button, Panel, show_dialog
from insanity_gui.ui.screens.design.actions import DesignActions, gestures
from insanity_gui.ui.screens.design.analysis import AnalysisPanel
from insanity_gui.ui.screens.design.draft_file import DraftFile
from insanity_gui.ui.screens.design.generating import GeneratorPanel
from insanity_gui.ui.screens.design.session import DraftSession
from insanity_gui.ui.screens.design.solutions import SolutionsDialog
from insanity_gui.ui.screens.design.starts import Starts
from insanity_gui.ui.screens.design.tray import TrayPanel
from insanity_gui.ui.views.nets.net_editor import NetEditor
from insanity_gui.ui.views.scene import Scene
from insanity_gui.ui.views.stack.piece_view import PieceView
from insanity_gui.ui.views.swatches import Swatches
from insanity_gui.wording.shapes import shape_title
from insanity_gui.wording.words import title_of


class DesignScreen(Screen):
    manual = "designing"

    def __init__(self, user_data: UserData, jobs: Jobs) -> None:
        super().__init__()
        self.gestures = gestures()
        self._settings, self._answers = user_data.settings, user_data.answers
        self.session = session = DraftSession(user_data, self)
        self._hovered: PieceFace | None = None
        self._stroke: list[PieceFace] = []
        self._texts = "", ""  # The fields were last given this title and credit.
        self._analysed: tuple[PuzzleSet, Goal, bool, bool] | None = None
        scene = Scene.as_listed(session.puzzle)
        self.editor, self.preview, self.swatches = NetEditor(scene), PieceView(scene), Swatches()
        self.analysis, self.generator = AnalysisPanel(jobs), GeneratorPanel(session, jobs)
        self.tray = TrayPanel(self, session, jobs, lambda: self.generator.search_for_new()[1])
        self.commands = DesignActions(self, session, self.editor)
        self.heat_map = new_action(self, tr("Show which faces can c&hange"), "H", self._follow_edit)
        self.heat_map.setCheckable(True)
        self.play = new_action(self, tr("&Play this set"), "F5", self._play)
        self.real_puzzle = self.new_real_puzzle_action()
        self.other_draft = new_action(
            self, tr("Resume another &window's draft"), "", partial(session.resume, other=True)
        )
        self.name, self.credit = (QLineEdit(maxLength=LONGEST_TITLE) for _ in range(2))
        self.shape = QComboBox()
        for name in SHAPE_NAMES:
            self.shape.addItem(shape_title(name), name)
        self._about, self.starts = Panel(), Starts()
        self._is_started = False  # The designer has chosen to start from blank.
        self._lay_out()
        self._connect()
        self.main_view = self.editor
        self._follow_edit()
        self._refresh()
        self.follow_user_data()

    @property
    def puzzle(self) -> PuzzleSet:
        return self.session.puzzle

    @property
    def goal(self) -> Goal:
        return self.session.goal

    @property
    def goal_to_save(self) -> Goal:
        return self.session.goal_to_save

    @property
    def file_path(self) -> Path | None:
        return self.session.file.path

    @property
    def caption(self) -> str:
        return self.session.file.name(self.puzzle, self.goal_to_save)

    @property
    def view_to_export(self) -> QWidget:
        return self.editor

    def open(self, puzzle: PuzzleSet, path: Path | None = None, goal: Goal = STACK) -> None:
        self.session.open(puzzle, path, goal)
        self._show_texts()

    def set_for_lesson(self) -> PuzzleSet:
        return self.settled_puzzle()

    def file_changed_elsewhere(self) -> bool:
        return self.session.file.changed_elsewhere

    def has_unsaved_changes(self) -> bool:
        puzzle, file = self.settled_puzzle(), self.session.file
        # A goal that was only chosen for the generator is not worth a question.
        return not file.holds(puzzle, self.goal_to_save if puzzle.face_counts else file.goal)

    def note_saved(self, puzzle: PuzzleSet, goal: Goal, path: Path, *, own: bool) -> None:
        """Adopt the path if the draft was saved, or another set was saved over its file."""
        if own or (self.file_path and path.resolve() == self.file_path.resolve()):
            self.session.set_file(DraftFile(puzzle, goal, path))

    def offer_file_actions(self, save: QAction, share: QAction) -> None:
        buttons = ActionButton(save, compact=True), ActionButton(share, tr("Share"), compact=True)
        self._about.body.addLayout(row(*buttons, STRETCH, spacing=4))

    def follow_user_data(self) -> None:
        self.other_draft.setVisible(bool(self.session.other_draft))
        self._analyse()

    def save_progress(self) -> None:
        self.settled_puzzle()

    def showEvent(self, event: QShowEvent) -> None:
        self._analyse()  # A pack may have been opened meanwhile.
        QTimer.singleShot(0, self, self._tell_of_other_draft)  # The switch clears the notice first.

    def settled_puzzle(self) -> PuzzleSet:
        self.session.edit(self.session.draft.named(self.name.text(), self.credit.text()))
        return self.puzzle

    def redraw(self) -> None:
        self._refresh()

    def fit_to_window(self) -> None:
        """Give the analysis a column or, in a small window, a tab and a place by the title."""
        has_column = self._body.indexOf(self.analysis) >= 0
        if has_column and self.is_compact:
            self._body.removeWidget(self.analysis)
            self.tabs.take_back_last()
        elif not has_column and not self.is_compact:
            self.tabs.lend_last()
            self._body.addWidget(self.analysis)
            self.analysis.show()
        for index, share in enumerate((50, 50) if self.is_compact else (43, 31, 26)):
            self._body.setStretch(index, share)
        self.analysis.title.setVisible(not self.is_compact)
        self._show_scene()

    def menus(self) -> Menus:
        do, tray = self.commands, self.tray
        return {
            tr("&Edit"): [
                [do.undo, do.redo],
                [do.add_colour, do.edit_colour, do.remove_colour],
                [self.real_puzzle, self.heat_map],
                [self.play, self.other_draft],
            ],
            tr("&Generate"): [
                [self._new_set, self._fill, self._harder],
                [tray.keep, tray.fill, tray.rename, tray.remove, tray.sort, tray.pack],
            ],
            tr("&View"): [self.tabs.choices],
            tr("&Piece"): [
                [do.add, do.duplicate, do.delete, do.clear],
                [do.earlier, do.later],
                [*do.turns.values(), do.mirror],
                [do.lock],
            ],
        }

    def _start_blank(self) -> None:
        self._is_started = True
        self.editor.setFocus()
        self._show_starts()

    def _show_starts(self) -> None:
        """Offer ways to begin, and leave out the controls that a blank draft has no use for."""
        history = self.session.history
        is_new = not (self.puzzle.face_counts or history.can_undo or history.can_redo)
        self.starts.setVisible(is_new and not self._is_started)
        self.preview.setVisible(not is_new or self._is_started)
        for button in self._hidden_while_blank:
            button.setVisible(not is_new)

    def _lay_out(self) -> None:
        do, small = self.commands, partial(ActionButton, compact=True)
        arrange, menu = Button(f"{tr('Arrange')} ▾", compact=True), Menu("", self)
        menu.addActions([do.earlier, do.later, *do.turns.values(), do.mirror, do.clear])
        arrange.setMenu(menu)
        nets = Panel()
        colours = column(
            small(do.add_colour, tr_context("colour button", "Add")),
            small(do.edit_colour, tr_context("colour button", "Edit")),
            spacing=4,
        )
        nets.body.addLayout(row(self.swatches, colours))
        nets.body.addWidget(self.editor, 1)
        # Translators: Five buttons share this row, so room is tight.
        pieces = small(do.add, tr("Add piece")), small(do.duplicate), small(do.delete), arrange
        nets.body.addLayout(
            row(*pieces, STRETCH, small(do.lock, tr_context("verb", "Lock")), spacing=4)
        )

        form = QFormLayout()
        # Translators: The credit says who made the set.
        for label, field in (
            (tr("Title"), self.name),
            (tr("Credit"), self.credit),
            (tr("Shape"), self.shape),
        ):
            form.addRow(label, field)
            field.setAccessibleName(label)
        self.shape.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.shape.view().setMinimumWidth(self.shape.view().sizeHintForColumn(0) + 30)
        self._about.body.addWidget(self.preview, 1)
        self._about.body.addWidget(self.starts, 1)
        self._about.body.addLayout(form)
        self.tabs = Tabs(
            self,
            (
                # Translators: Four tabs share one panel, so room is tight.
                (tr_context("set of pieces", "Set"), self._about),
                (tr("Generator"), self.generator),
                (tr("Candidates"), self.tray),
                (tr("Analysis"), self.analysis),
            ),
        )
        tools = (
            small(self.tray.keep, tr_context("verb", "Keep")),
            small(self.heat_map, tr("Heat map")),
        )
        self.analysis.body.addLayout(row(*tools, STRETCH, spacing=4))
        self._body = body = row(nets, self.tabs, spacing=10)
        nets.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        for panel in (self.tabs, self.analysis):
            panel.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        undo, redo = ActionButton(do.undo), ActionButton(do.redo)
        play = ActionButton(self.play, primary=True)
        self._hidden_while_blank = [*tools, undo, redo, play]
        self.frame([undo, redo, ActionButton(self.real_puzzle), play], body)

    def _connect(self) -> None:
        self.starts.classic_chosen.connect(lambda: self.set_sent.emit(DESIGN, classic_set(), STACK))
        self.starts.blank_chosen.connect(self._start_blank)
        session, editor = self.session, self.editor
        self._new_set = new_action(
            self, tr("&Generate a new set"), "Ctrl+G", self.generator.new_set
        )
        self._fill = new_action(
            self, tr("&Fill the blank faces"), "Ctrl+Shift+G", self.generator.fill_blanks
        )
        self._harder = new_action(
            self, tr("Keep looking for &harder"), "Ctrl+Shift+H", self.generator.look_for_harder
        )
        for action in (self._new_set, self._fill, self._harder):
            action.triggered.connect(lambda: self.tabs.show_page(self.generator))
        for action in (self.tray.keep, self.tray.fill, self.tray.sort):
            action.triggered.connect(lambda: self.tabs.show_page(self.tray))
        self.tray.pack_wanted.connect(self.pack_wanted)
        session.edited.connect(self._follow_edit)
        session.changed.connect(self._refresh)
        editor.selected.connect(
            lambda piece: session.point(PieceFace(piece, session.current_face.face))
        )
        editor.pointed.connect(self._point)
        editor.hovered.connect(self._hover)
        editor.stroking.connect(self._show_stroke)
        editor.stroked.connect(self._paint_stroke)
        editor.sampled.connect(
            lambda sampled: session.choose_brush(self.puzzle.pieces[sampled.piece][sampled.face])
        )
        self.swatches.chosen.connect(session.choose_brush)
        self.swatches.itemDoubleClicked.connect(lambda _: self.commands.edit_colour.trigger())
        self.analysis.changed.connect(self._show_scene)
        self.analysis.browse.clicked.connect(self._browse)
        self.analysis.obstacle.open.clicked.connect(self._open_obstacle)
        # Queued, because applying a repair empties the list that is reporting the click.
        self.analysis.repair_chosen.connect(self._repair, Qt.ConnectionType.QueuedConnection)
        self.shape.activated.connect(
            lambda _: session.edit(session.draft.reshaped(Shape.named(self.shape.currentData())))
        )
        for field in (self.name, self.credit):
            field.editingFinished.connect(self.settled_puzzle)
            field.returnPressed.connect(self.editor.setFocus)
        self.starts.generated_chosen.connect(self._new_set.trigger)

    def _tell_of_other_draft(self) -> None:
        if self.session.other_draft not in ("", self._settings.get("other_draft", "")):
            self._settings.set("other_draft", self.session.other_draft)
            # Translators: Edit is the name of a menu.
            self.told.emit(tr("Another window left a draft too. Edit can resume it."), "accent")

    def _play(self) -> None:
        self.challenge_chosen.emit(challenge_for(self.settled_puzzle(), self.goal))

    def _open_obstacle(self) -> None:
        self.set_sent.emit(DESIGN, self.analysis.obstacle.as_set(self.settled_puzzle()), STACK)

    def _browse(self) -> None:
        count = self.analysis.count
        if count is None:
            self._answers.reveal(Spoiler.VERDICT, self.puzzle, self.goal)
        elif self._answers.reveal(Spoiler.SOLUTION, self.puzzle, asked_for=True):
            dialog = SolutionsDialog(self, self.puzzle, count)
            dialog.print_wanted.connect(self.print_wanted)
            show_dialog(dialog)

    def _repair(self, repair: Repair) -> None:
        self.session.edit(
            self.session.draft.painted([PieceFace(repair.piece, repair.face)], repair.colour),
            repair.piece,
        )
        self.editor.setFocus()

    def _point(self, pointed: PieceFace) -> None:
        self._hovered = None
        self.session.point(pointed)
        self.preview.reveal(pointed.face)

    def _hover(self, hovered: PieceSlot | None) -> None:
        # The editor turns no piece, so a slot holds the face of the same number.
        self._hovered = PieceFace(hovered.piece, hovered.slot) if hovered else None
        self._show_scene()
        if hovered:
            self.preview.reveal(hovered.slot)

    def _show_stroke(self, faces: list[PieceFace]) -> None:
        self._stroke = faces
        self._show_scene()

    def _paint_stroke(self, faces: list[PieceFace]) -> None:
        self._stroke = []
        self.session.paint(faces)

    def _follow_edit(self) -> None:
        self._hovered, self._stroke = None, []
        if self._texts != (self.puzzle.title, self.puzzle.credit):  # Otherwise, keep what is typed.
            self._show_texts()
        self._analyse()

    def _analyse(self) -> None:
        unnamed = replace(self.puzzle, title="", credit="")
        self.analysis.wants_repaints = self.heat_map.isChecked()
        is_own = self.puzzle.pieces != self.session.history.state(0).puzzle.pieces
        withheld = not self._answers.shows_verdict(unnamed, self.goal, own=is_own)
        self.tray.set_withheld(withheld)
        self.generator.may_start_from_draft = not withheld
        if (
            question := (unnamed, self.goal, self.heat_map.isChecked(), withheld)
        ) != self._analysed:
            self._analysed = question
            self.analysis.analyse(unnamed, self.goal, withheld=withheld)

    def _show_texts(self) -> None:
        self._texts = self.puzzle.title, self.puzzle.credit
        for field, text in zip((self.name, self.credit), self._texts, strict=True):
            field.setText(text)
            if not field.hasFocus():  # A long text then shows its start, and not its end.
                field.setCursorPosition(0)

    def _show_scene(self) -> None:
        session, repair = self.session, self.analysis.previewed
        advice = tr("Pick a colour and paint the faces. The analysis follows every edit.")
        self.subtitle.setText(self.analysis.verdict.text() if self.is_compact else advice)
        puzzle = session.draft.painted(self._stroke, session.brush).puzzle
        scene = replace(
            Scene.as_listed(puzzle), selected=session.piece, locked=session.draft.locked
        )
        scene, shown = replace(scene, lit=self.analysis.lit), self._hovered or session.current_face
        if repair:
            shown = PieceFace(repair.piece, repair.face)
            scene = replace(
                scene,
                puzzle=repair.applied_to(puzzle),
                selected=repair.piece,
                lit=frozenset([shown]),
            )
        self.editor.current_face = session.current_face
        self.editor.repaints = self.analysis.repaints
        self.editor.show_scene(scene)
        self.preview.show_scene(replace(scene, selected=shown.piece, lit=frozenset([shown])))

    def _refresh(self) -> None:
        self._show_starts()
        puzzle = self.puzzle
        self.title.setText(title_of(puzzle.title))
        self.shape.setCurrentIndex(SHAPE_NAMES.index(puzzle.shape.name))
        self.swatches.show_colours(puzzle, self.commands.brushes, self.session.brush)
        self.commands.refresh()
        self.play.setEnabled(not puzzle.count_of(BLANK))
        self._fill.setEnabled(not self.play.isEnabled())
        self._show_scene()
        self.caption_changed.emit()
