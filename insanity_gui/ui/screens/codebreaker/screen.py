"""Joins the net, the covered cube, the guesses and the message board to a run."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidgetItem, QSizePolicy

from insanity_gui.codebreaker.cipher import KEY, Cipher
from insanity_gui.codebreaker.run import Run
from insanity_gui.codebreaker.scoring import COLOURS, FACES, pegs
from insanity_gui.language import tr, tr_context
from insanity_gui.puzzle.palette import Colour
from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.puzzle.sets import BLANK
from insanity_gui.storage.user_data import UserData
from insanity_gui.ui.kit.access import describe
from insanity_gui.ui.kit.actions import Menus, new_action
from insanity_gui.ui.kit.card import Card
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.layouts import STRETCH, column, row
from insanity_gui.ui.kit.screen import HOME, Screen
from insanity_gui.ui.kit.widgets import ActionButton, Panel, segments, show_dialog
from insanity_gui.ui.screens.codebreaker.actions import RunActions, gestures
from insanity_gui.ui.screens.codebreaker.cube_rows import KEY_LABEL, CubeRow, CubeRows
from insanity_gui.ui.screens.codebreaker.guess_net import SLOTS, GuessNet, scene_of
from insanity_gui.ui.screens.codebreaker.letter_board import LetterBoard
from insanity_gui.ui.screens.codebreaker.message_dialog import MessageDialog
from insanity_gui.ui.screens.codebreaker.messages import RunMessages
from insanity_gui.ui.screens.codebreaker.session import RunSession
from insanity_gui.ui.views.stack.piece_view import PieceView
from insanity_gui.ui.views.swatches import Swatches
from insanity_gui.wording import codebreaker as wording

_COVER = scene_of(tuple(range(FACES)), [Colour(n, "#4b5280", n) for n in "123456"])


class CodebreakerScreen(Screen):
    manual = "codebreaker"
    shows_a_set = False

    def __init__(self, user_data: UserData, jobs: Jobs) -> None:
        super().__init__()
        self.gestures = gestures()
        self._jobs, self._stroke = jobs, list[int]()
        self._at: object = None  # A new guess or cube brings the guesses to the front.
        self.session = RunSession(user_data, self)
        self.messages = RunMessages(self.session, jobs, self._compose)
        self.commands = RunActions(self, self.session, self.messages, self._compose)
        self.cube, self.net, self.swatches = PieceView(_COVER), GuessNet(_COVER), Swatches()
        self.rows, self.letters, self.card = CubeRows(tr("Guesses")), LetterBoard(), Card()
        self.key = GuessNet(scene_of(KEY))
        self.key.setEnabled(False)
        self.key.setAccessibleName(tr_context("cipher", "The key"))
        describe(self.key, wording.cube_text(KEY))
        self.net.setAccessibleName(tr("Your guess"))
        self._painting, self._listing, self._key_panel = (
            Panel(" "),
            Panel(),
            Panel(tr_context("cipher", "The key")),
        )
        self._nudge = ActionButton(self.commands.nudge, hides=True)
        self._lay_out()
        self._connect()
        self.main_view = self.net
        self._refresh()

    def menus(self) -> Menus:
        return self.commands.menus()

    def open_run(self, cipher: Cipher) -> None:
        self.session.open(Run.hiding(cipher))
        # Translators: The last word is the name of a menu.
        others = tr("Your other runs are under Run.")
        self.told.emit(f"{wording.run_name(self.session.run)}. {others}", "good")

    def redraw(self) -> None:
        self._refresh()
        super().redraw()

    def _lay_out(self) -> None:
        do = self.commands
        self._painting.body.addWidget(self.cube, 4)
        self._painting.body.addWidget(self.net, 5)
        self._painting.body.addWidget(self.swatches)
        self._listing.body.addLayout(row(segments(do.pages), STRETCH, self._nudge))
        self._listing.body.addWidget(self.rows, 1)
        self._listing.body.addWidget(self.letters)
        self._key_panel.body.addWidget(self.key, 1)
        side = column(self._key_panel, self.card, spacing=10)
        side.setStretch(0, 2)
        side.setStretch(1, 3)
        body = row(self._painting, self._listing, side, spacing=10)
        for index, share in enumerate((30, 43, 27)):
            body.setStretch(index, share)
        for panel in (self._painting, self._listing, self._key_panel, self.card):
            panel.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.navigation.addLayout(segments(do.modes))
        buttons = ActionButton(do.undo, hides=True), ActionButton(do.suggest, tr("Suggest"))
        self.frame([*buttons, ActionButton(do.guess, primary=True)], body)
        self.add_way_back(HOME)

    def _connect(self) -> None:
        session, net = self.session, self.net
        self.messages.changed.connect(self._refresh)
        self.messages.nudged.connect(self.commands.pages[1].trigger)
        self.commands.page_chosen.connect(self._refresh)
        self.commands.code_copied.connect(
            lambda: self.told.emit(
                tr("Copied. Pasting the code into this program opens the run."), "good"
            )
        )
        session.uncovered.connect(self._celebrate)
        self.swatches.chosen.connect(session.choose_brush)
        net.pointed.connect(self._point)
        net.hovered.connect(lambda hovered: self.cube.reveal(hovered.slot) if hovered else None)
        net.stroking.connect(self._show_stroke)
        net.stroked.connect(self._paint_stroke)
        self.rows.itemClicked.connect(self._choose_row, Qt.ConnectionType.QueuedConnection)
        new_action(self.rows, tr("Choose"), "Space", self._choose_row)
        self.letters.typed.connect(lambda cell, text: session.go(session.run.writing(cell, text)))
        self.card.answer_enter(self)

    def _compose(self) -> None:
        dialog = MessageDialog(self, self._jobs)
        dialog.chosen.connect(self.open_run)
        show_dialog(dialog)

    def _celebrate(self) -> None:
        self.cube.spin_once()
        if self.session.run.cells and self.session.run.following is None:
            self.commands.pages[1].trigger()
            self.letters.setFocus()

    def _point(self, pointed: PieceFace) -> None:
        self.session.point(SLOTS.index(pointed.face))
        self.cube.reveal(pointed.face)

    def _show_stroke(self, stroke: list[PieceFace]) -> None:
        self._stroke = [SLOTS.index(painted.face) for painted in stroke]
        self._refresh()

    def _paint_stroke(self) -> None:
        faces, self._stroke = self._stroke, []
        self.session.paint(self.session.with_paint(faces, self.session.brush))

    def _in_notebook(self) -> bool:
        return self.commands.pages[1].isEnabled() and self.commands.pages[1].isChecked()

    def _choose_row(self, _: QListWidgetItem | None = None) -> None:
        index = self.rows.currentRow()
        if self._in_notebook():
            self.session.turn_to(max(0, index - 1))
        elif index >= 0:
            self.session.paint(self.session.run.now.guesses[index])

    def _refresh(self) -> None:
        session, run, now = self.session, self.session.run, self.session.run.now
        self.commands.refresh()
        if self._at != (at := (run.key, run.level, len(now.guesses))) and not now.solved:
            self.commands.pages[0].setChecked(True)
        self._at = at
        self.title.setText(
            tr("Cube {number} of {count}", number=run.level + 1, count=len(run.levels))
            if run.cells
            else tr("Free play")
        )
        reading = run.cells and run.following is None
        rule = wording.RUN_RULE() if run.cells else wording.RULE()
        self.subtitle.setText(wording.LAST_RULE() if reading else rule)
        self._painting.title.setText(tr("Uncovered") if now.solved else tr("The covered cube"))
        painted = scene_of(session.with_paint([] if now.solved else self._stroke, session.brush))
        self.net.current_face = PieceFace(0, SLOTS[session.face])
        self.net.show_scene(painted)
        self.swatches.show_colours(painted.puzzle, range(len(COLOURS)), session.brush)
        covered = replace(_COVER, lit=frozenset([self.net.current_face]))
        self.cube.show_scene(scene_of(now.secret) if now.solved else covered)
        if self._in_notebook():
            self.rows.show_rows(_notebook(run), run.level + 1)
        else:
            self.rows.show_rows(_guesses(run), len(now.guesses) - 1)
        self.rows.setAccessibleName(tr("Notebook") if self._in_notebook() else tr("Guesses"))
        self.letters.show_letters(run.written, _lit_cells(run))
        for widget in (self.letters, self._key_panel):
            widget.setVisible(bool(run.cells))
        self.card.say(self.messages.message)


def _lit_cells(run: Run) -> dict[int, str]:
    cipher, names = run.cipher, dict[int, str]()
    for level in run.solved:
        names.update(
            zip(cipher.cells_of(level) if cipher else (), wording.cell_names(level), strict=False)
        )
    return names


def _guesses(run: Run) -> list[CubeRow]:
    return [
        CubeRow(str(n), guess, sorted(pegs(guess, run.now.secret))[::-1], wording.score_text(given))
        for n, (guess, given) in enumerate(run.now.clues, 1)
    ]


def _notebook(run: Run) -> list[CubeRow]:
    rows = [CubeRow(KEY_LABEL(), KEY)]
    for level, covered in enumerate(run.levels):
        row = CubeRow(str(level + 1), (BLANK,) * FACES, remark=tr("still covered"))
        if covered.solved:
            scored = pegs(covered.secret, KEY) if run.nudges >= wording.PEGS_FROM else ()
            row = CubeRow(row.label, covered.secret, scored, ", ".join(wording.cell_names(level)))
        rows.append(row)
    return rows
