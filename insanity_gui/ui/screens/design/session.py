"""Holds the draft being edited, with its history, file, cursor and brush, and saves each change."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from insanity_gui.design.canonical import PieceForm, piece_form
from insanity_gui.design.draft import Draft
from insanity_gui.formats.saves.drafts import DRAFT_KEY, DRAFTS, SavedDraft
from insanity_gui.game.goals import STACK, Goal
from insanity_gui.game.history import History
from insanity_gui.game.tray import KeptSet
from insanity_gui.puzzle.palette import Colour, extended_palette
from insanity_gui.puzzle.parts import PieceFace
from insanity_gui.puzzle.sets import BLANK, PuzzleSet
from insanity_gui.puzzle.shapes import CUBE
from insanity_gui.storage.historic import historic_puzzles
from insanity_gui.storage.user_data import UserData
from insanity_gui.ui.screens.design.draft_file import DraftFile


class DraftSession(QObject):
    edited = Signal()  # The draft has changed.
    changed = Signal()
    tray_changed = Signal()

    def __init__(self, user_data: UserData, parent: QObject) -> None:
        super().__init__(parent)
        self._saves = user_data.saves(DRAFTS)
        blank = PuzzleSet.blank(CUBE, 4)
        self.history, self.file = History((Draft(blank),)), DraftFile(blank)
        self.current_face = PieceFace(0, CUBE.solid.net[0].slot)
        self.brush = 0
        self.chosen_goal = STACK
        self.tray: tuple[KeptSet, ...] = ()  # The tray outlasts any one draft.
        self.resume()

    @property
    def draft(self) -> Draft:
        return self.history.now

    @property
    def puzzle(self) -> PuzzleSet:
        return self.draft.puzzle

    @property
    def goal(self) -> Goal:
        """Return the chosen goal if the draft suits it, and otherwise the plain one."""
        return self.chosen_goal if self.chosen_goal.suits(self.puzzle) else STACK

    @property
    def goal_to_save(self) -> Goal:
        """Return the goal to save. An unfinished draft keeps the chosen one, as it may yet fit."""
        return self.chosen_goal if self.puzzle.count_of(BLANK) else self.goal

    @property
    def piece(self) -> int:
        return self.current_face.piece

    @property
    def other_draft(self) -> str:
        """Return the token of another window's draft, or "" if there is none."""
        return self._saves.waiting_token(DRAFT_KEY)

    def open(self, puzzle: PuzzleSet, path: Path | None, goal: Goal) -> None:
        self.brush, self.file, self.chosen_goal = 0, DraftFile(puzzle, goal, path), goal
        self._go(History((Draft(puzzle),)), 0)
        self.edited.emit()  # The goal may be all that has changed.

    def resume(self, *, other: bool = False) -> None:
        """Carry on with the draft from last time, or with one that another window left."""
        if saved := self._saves.resume(DRAFT_KEY, other=other):
            path = Path(saved.path) if saved.path else None
            self.file = DraftFile.resumed(saved.on_file, saved.goal_on_file, path)
            self.chosen_goal, self.tray = saved.goal, saved.tray
            self.tray_changed.emit()
            if other:
                self._saves.save(DRAFT_KEY, saved, opened=True)
            self._show(saved.history, 0)

    def set_file(self, file: DraftFile) -> None:
        self.file = file
        self._save(self.history)
        self.changed.emit()

    def choose_goal(self, goal: Goal) -> None:
        self.chosen_goal = goal
        self._save(self.history)
        self.edited.emit()
        self.changed.emit()

    def set_tray(self, tray: Iterable[KeptSet]) -> None:
        self.tray = tuple(tray)
        self._save(self.history)
        self.tray_changed.emit()

    def with_looks(self, puzzle: PuzzleSet) -> PuzzleSet:
        """Give a candidate the draft's title and colours, which the designer may have changed.

        A candidate keeps any of its own if the draft's are plain, or can be had again elsewhere.
        """
        draft, palette = self.puzzle, puzzle.palette
        others = [self.history.state(0).puzzle, *(kept.puzzle for kept in self.tray)]
        is_new = all((draft.title, draft.credit) != (each.title, each.credit) for each in others)
        if (is_new and (draft.title or draft.credit)) or not (puzzle.title or puzzle.credit):
            puzzle = replace(puzzle, title=draft.title, credit=draft.credit)
        is_new = all(draft.palette != each.palette for each in others)
        if (is_new and not _is_plain(draft.palette)) or _is_plain(palette):
            palette = extended_palette(draft.palette, len(palette))
        return replace(puzzle, palette=palette)

    def load(self, kept: KeptSet) -> None:
        """Load a candidate as an edit, detached from the draft's file if the pieces differ."""
        puzzle = self.with_looks(kept.puzzle)
        if puzzle.pieces != self.puzzle.pieces:
            self.file = DraftFile(puzzle, kept.goal)
        self.edit(Draft(puzzle))
        if kept.goal is not self.chosen_goal:
            self.choose_goal(kept.goal)

    def edit(self, draft: Draft, select: int | None = None) -> None:
        if _is_credited_to_history(draft.puzzle) and _forms(draft.puzzle) != _forms(self.puzzle):
            # Other pieces are no longer that set, so its title and credit would be untrue.
            draft = replace(draft, puzzle=replace(draft.puzzle, title="", credit=""))
        self._go(self.history.then(draft), select)

    def paint(self, faces: Iterable[PieceFace]) -> None:
        self.edit(self.draft.painted(faces, self.brush))

    def undo(self) -> None:
        self._go(self.history.undone())

    def redo(self) -> None:
        self._go(self.history.redone())

    def point(self, face: PieceFace) -> None:
        self.current_face = face
        self.changed.emit()

    def choose_brush(self, colour: int) -> None:
        self.brush = colour
        self.changed.emit()

    def _go(self, history: History[Draft], select: int | None = None) -> None:
        if history is not self.history:
            self._save(history)
        self._show(history, select)

    def _save(self, history: History[Draft]) -> None:
        path = str(self.file.path.absolute()) if self.file.path else None
        saved = SavedDraft(
            history, self.file.on_file, path, self.chosen_goal, self.tray, self.file.goal
        )
        self._saves.save(DRAFT_KEY, saved)

    def _show(self, history: History[Draft], select: int | None) -> None:
        before, self.history = self.draft, history
        piece = max(0, min(len(self.puzzle) - 1, self.piece if select is None else select))
        face = min(self.current_face.face, len(self.puzzle.shape.faces) - 1)
        self.current_face = PieceFace(piece, face)
        if self.brush >= len(self.puzzle.palette):
            self.brush = len(self.puzzle.palette) - 1 if self.puzzle.palette else BLANK
        if self.draft != before:
            self.edited.emit()
        self.changed.emit()


def _is_plain(palette: tuple[Colour, ...]) -> bool:
    return palette == extended_palette((), len(palette))


def _is_credited_to_history(puzzle: PuzzleSet) -> bool:
    names = puzzle.title, puzzle.credit
    return any(names == (each.title, each.credit) for each in historic_puzzles())


def _forms(puzzle: PuzzleSet) -> Counter[PieceForm]:
    return Counter(piece_form(puzzle.shape, piece) for piece in puzzle.pieces)
