"""Brings sets into the window and from screen to screen, never at the cost of an unsaved draft."""

from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from insanity_gui.formats.set_file import SUFFIX
from insanity_gui.game.challenge import Challenge
from insanity_gui.game.goals import STACK, Goal
from insanity_gui.game.packs import SharedPack
from insanity_gui.language import tr, tr_context, tr_plural
from insanity_gui.puzzle.errors import UserError
from insanity_gui.puzzle.sets import BLANK, PuzzleSet
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.storage.bundled import challenge_for
from insanity_gui.storage.files import on_disk, read_bytes
from insanity_gui.storage.user_data import UserData
from insanity_gui.ui.files.saving import Saving
from insanity_gui.ui.kit.actions import Menu, new_action
from insanity_gui.ui.kit.jobs import Jobs
from insanity_gui.ui.kit.notice import Notice
from insanity_gui.ui.kit.screen import CODEBREAKER, DESIGN, LEARN, PLAY
from insanity_gui.ui.kit.widgets import as_caption
from insanity_gui.ui.screen_stack import ScreenStack
from insanity_gui.wording.words import sentences

if TYPE_CHECKING:
    from insanity_gui.formats.source import Source
    from insanity_gui.ui.files.packs import PackFiles

_MOST_WARNINGS = 3


class Opening:
    def __init__(
        self,
        window: QWidget,
        screens: ScreenStack,
        notice: Notice,
        user_data: UserData,
        jobs: Jobs,
        saving: Saving,
    ) -> None:
        self._window, self._screens, self._notice = window, screens, notice
        self._user_data, self._jobs, self._saving = user_data, jobs, saving
        self._settings = user_data.settings
        new, recent = partial(new_action, window), Menu(tr("Open &recent"), window)
        recent.aboutToShow.connect(partial(self._list_recent, recent))
        self.actions = [
            new(tr("&New set"), "Ctrl+N", lambda: self._new_draft(PuzzleSet.blank(CUBE, 4))),
            new(tr("&Open…"), "Ctrl+O", self.choose_file),
            recent.menuAction(),
            new(tr("Past&e a set or code"), "Ctrl+V", self._paste),
            new(tr("Open a &class's results…"), "", lambda: self.packs.choose_class()),
        ]

    @cached_property
    def packs(self) -> "PackFiles":
        from insanity_gui.ui.files.packs import PackFiles  # The import is slow.

        return PackFiles(
            self._window, self._user_data, self._jobs, self._notice, self._saving, self._show_packs
        )

    def open_path(self, path: Path) -> None:
        try:
            data = read_bytes(path)
        except UserError as error:
            self._notice.say(_not_opened(path, error))
        else:
            self._open_data(data, path)

    def open_pasted(self, data: QMimeData | None) -> None:
        """Open the files or the text that was pasted or dropped."""
        files = [url.toLocalFile() for url in data.urls() if url.isLocalFile()] if data else []
        if len(files) > 1 and any(name.endswith("-results") for name in files):
            self.packs.open_class([Path(name) for name in files])
        elif files:
            self.open_path(Path(files[0]))
        else:
            self._open_data(data.text() if data else "", None)

    def open(self, source: "Source") -> None:
        """Open a set, pack, run or results, replacing nothing on screen until all is read."""
        from insanity_gui.ui.files.import_dialog import read_asking  # The import is slow.

        try:
            if cipher := source.cipher:
                self._screens.go_to(CODEBREAKER)
                self._screens.codebreaker.open_run(cipher)
                return
            if source.results and source.path:
                self.packs.open_class([source.path])
                return
            if source.pack:
                self._open_pack(source, source.pack)
                return
            reading = read_asking(self._window, source)
            if reading is None:
                return
            reading.puzzle.shape.require_playable()
            goal = source.goal_for(reading.puzzle)
        except UserError as error:
            self._notice.say(_not_opened(source.path, error))
            return
        puzzle, path, here = reading.puzzle, source.path, self._screens.current_name
        is_set_file = path is not None and path.suffix == SUFFIX
        is_draft = puzzle.count_of(BLANK) or (here == DESIGN and is_set_file)
        if goal.secret and not is_draft:  # The set was sent to be played.
            self.play(challenge_for(puzzle, goal))
        elif here == DESIGN or is_draft:
            if not self._saving.may_drop_draft():
                return
            if path and on_disk(path) not in (source.data, None):
                self.open_path(path)  # The draft has just been saved over this very file.
                return
            self._begin_draft(puzzle, goal, path if is_set_file else None)
        elif not self.send_set(LEARN if here == LEARN else PLAY, puzzle):
            return
        if path:
            self._settings.remember_file(path)
        if reading.warnings:
            lines = list(reading.warnings[:_MOST_WARNINGS])
            if more := len(reading.warnings) - len(lines):
                lines.append(tr_plural("…and {n} more.", "…and {n} more.", more))
            self._notice.say("\n".join(lines), "accent")

    def play(self, challenge: Challenge) -> None:
        self._screens.play.open(self._user_data.answers.to_play(challenge))
        self._show(PLAY)

    def send_set(self, name: str, puzzle: PuzzleSet, goal: Goal = STACK) -> bool:
        """Show a set on a screen, unless it is refused or the user would rather keep the draft."""
        if name == PLAY:
            self.play(challenge_for(puzzle, goal))
        elif name == DESIGN:
            design = self._screens.design
            if (design.settled_puzzle(), design.goal) != (puzzle, goal):
                return self._new_draft(puzzle, goal)
            self._show(DESIGN)
        elif refusal := self._screens.learn.refusal(puzzle):
            self._notice.say(refusal)
            return False
        else:
            self._screens.learn.show_set(puzzle)
            self._show(LEARN)
        return True

    def _open_pack(self, source: "Source", pack: SharedPack) -> None:
        """Put a pack on the shelf, so that its rules hold even if just one set is asked for."""
        if source.number is not None:
            source.read()  # Reading refuses a number that the pack lacks.
        self._user_data.packs.add(pack)
        if source.number is None:
            self._notice.retire()
            self._show_packs()
        else:
            self._screens.current.follow_user_data()
            self.play(pack.challenges[source.number - 1])

    def _show_packs(self) -> None:
        """Show the packs, with the newest one's first set chosen."""
        self._screens.current.follow_user_data()
        self._screens.show_shelf("packs")
        self._screens.shelf.cards.choose(0)

    def _show(self, name: str) -> None:
        self._notice.retire()
        self._screens.go_to(name)

    def _open_data(self, data: bytes | str, path: Path | None) -> None:
        from insanity_gui.formats.source import Source  # The reader is slow to import.

        self.open(Source(data, path))

    def _new_draft(self, puzzle: PuzzleSet, goal: Goal = STACK) -> bool:
        allowed = self._saving.may_drop_draft()
        if allowed:
            self._begin_draft(puzzle, goal, None)
        return allowed

    def _begin_draft(self, puzzle: PuzzleSet, goal: Goal, path: Path | None) -> None:
        self._screens.design.open(puzzle, path, goal)
        self._show(DESIGN)

    def _paste(self) -> None:
        self.open_pasted(QGuiApplication.clipboard().mimeData())

    def choose_file(self) -> None:
        typed = "*.xlsx *.csv *.tsv *.txt *.md *.json"
        ours, others = tr("Sets and packs"), tr("All files")
        kinds = f"{ours} (*{SUFFIX} *{SUFFIX}-pack {typed});;{others} (*)"
        folder = str(self._settings.folder)
        name, _ = QFileDialog.getOpenFileName(self._window, tr("Open a set"), folder, kinds)
        if name:
            self.open_path(Path(name))

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in self._settings.recent:
            menu.addAction(
                as_caption(f"{path.name}  ({path.parent})"), partial(self.open_path, path)
            )
        if menu.isEmpty():
            menu.addAction(tr_context("recent files", "None yet")).setEnabled(False)


def _not_opened(path: Path | None, error: UserError) -> str:
    if path is None:
        return sentences(tr("That text was not opened."), str(error))
    return sentences(tr("{file} was not opened.", file=path.name), str(error))
