"""The edits that the keys, menus and buttons of the design screen can make."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from insanity_gui.design.draft import Draft
from insanity_gui.language import tr, tr_context
from insanity_gui.puzzle.errors import SetError, quoted
from insanity_gui.puzzle.palette import Colour, room_for_picture
from insanity_gui.puzzle.sets import BLANK, MAX_PIECES, WILD
from insanity_gui.puzzle.solid import Turn
from insanity_gui.ui.kit.actions import new_action
from insanity_gui.ui.kit.screen import Section
from insanity_gui.ui.kit.widgets import show_dialog
from insanity_gui.ui.screens.design.colour_dialog import ColourDialog
from insanity_gui.ui.screens.design.session import DraftSession
from insanity_gui.ui.views.nets.net_editor import NetEditor
from insanity_gui.wording.play import TURN_KEYS, TURN_NAMES
from insanity_gui.wording.words import written_colour


def gestures() -> Sequence[Section]:
    return (
        (
            tr("Mouse"),
            (
                (tr("Click or drag over faces"), tr("Paint them")),
                (tr("Right-click a face"), tr("Take its colour")),
                (tr("Drag the 3D piece"), tr("Look round it")),
                (tr("Hover over a repair"), tr("Preview it")),
            ),
        ),
        (
            tr("In the nets"),
            (
                (tr_context("key", "Left, Right"), tr("Go to the next face")),
                (tr_context("key", "Up, Down"), tr("Go to the next piece")),
                (tr("1 to 9"), tr("Paint with that colour, and go on")),
                (tr_context("key", "Space"), tr("Paint with the brush")),
                (tr("[ and ]"), tr("Change the brush")),
                ("*", tr("Paint a wildcard")),
                (tr_context("key", "Backspace"), tr("Blank the face")),
            ),
        ),
    )


class DesignActions:
    def __init__(self, owner: QWidget, session: DraftSession, editor: NetEditor) -> None:
        self._owner = owner
        self._session = session
        self._editor = editor
        new = partial(new_action, owner)

        def edit(
            text: str, keys: Sequence[str], change: Callable[[Draft, int], Draft], step: int = 0
        ) -> QAction:
            return new(
                text,
                keys,
                lambda: session.edit(change(session.draft, session.piece), session.piece + step),
            )

        self.undo = new(tr("&Undo"), "Ctrl+Z", session.undo)
        self.redo = new(tr("&Redo"), ("Ctrl+Shift+Z", "Ctrl+Y"), session.redo)
        self.add = edit(tr("&Add a piece"), "Ctrl+Shift+N", Draft.added, 1)
        self.duplicate = edit(tr("&Duplicate"), "Ctrl+D", partial(Draft.added, copy=True), 1)
        self.delete = edit(tr("De&lete"), "Del", Draft.deleted)
        self.earlier = edit(tr("Move &up"), "Shift+Up", lambda draft, p: draft.moved(p, p - 1), -1)
        self.later = edit(tr("Move do&wn"), "Shift+Down", lambda draft, p: draft.moved(p, p + 1), 1)
        # Translators: This turns a piece into its mirror image.
        self.mirror = edit(tr("&Mirror"), "M", Draft.mirrored)
        # Translators: This takes the paint off a piece.
        self.clear = edit(tr("&Clear"), "Shift+Backspace", lambda draft, p: draft.cleared([p]))
        self.lock = edit(tr("Loc&k for the generator"), "K", Draft.with_lock)
        self.lock.setCheckable(True)
        keys = TURN_KEYS | {Turn.SPIN_LEFT: ["Shift+Left"], Turn.SPIN_RIGHT: ["Shift+Right"]}
        self.turns = {
            turn: edit(TURN_NAMES[turn](), keys[turn], partial(Draft.turned, turn=turn))
            for turn in Turn
        }
        self.add_colour = new(tr("Add a c&olour"), "Ctrl+L", self._add_colour)
        self.edit_colour = new(tr("&Edit the colour…"), "F2", self._edit_colour)
        self.remove_colour = new(
            tr("Remo&ve the colour"),
            "",
            lambda: session.edit(session.draft.without_colour(session.brush)),
        )
        for place in range(9):
            new_action(
                editor,
                tr_context("verb", "Paint"),
                str(place + 1),
                partial(self._paint_and_advance, place),
            )
        new_action(editor, tr_context("verb", "Paint"), "*", partial(self._paint_and_advance, WILD))
        new_action(
            editor,
            tr_context("verb", "Paint"),
            "Space",
            lambda: session.paint([session.current_face]),
        )
        new_action(
            editor,
            tr_context("verb", "Blank"),
            "Backspace",
            lambda: session.edit(session.draft.painted([session.current_face], BLANK)),
        )
        new_action(editor, tr("Previous brush"), "[", partial(self._next_brush, -1))
        new_action(editor, tr("Next brush"), "]", partial(self._next_brush, 1))

    @property
    def brushes(self) -> list[int]:
        puzzle = self._session.puzzle
        return [*puzzle.in_order(range(len(puzzle.palette))), WILD, BLANK]

    def refresh(self) -> None:
        session = self._session
        count = len(self._session.puzzle)
        self.undo.setEnabled(session.history.can_undo)
        self.redo.setEnabled(session.history.can_redo)
        for action in (self.add, self.duplicate):
            action.setEnabled(count < MAX_PIECES)
        self.delete.setEnabled(count > 1)
        self.earlier.setEnabled(session.piece > 0)
        self.later.setEnabled(session.piece < count - 1)
        self.lock.setChecked(session.piece in session.draft.locked)
        for turn, action in self.turns.items():
            action.setVisible(turn in session.puzzle.shape.solid.turns)
        for action in (self.edit_colour, self.remove_colour):
            action.setEnabled(session.brush >= 0)

    def _paint_and_advance(self, place: int) -> None:
        """Paint with the brush at this place in the palette, or with WILD."""
        if place < len(self._session.puzzle.palette):
            self._session.choose_brush(WILD if place == WILD else self.brushes[place])
            self._session.paint([self._session.current_face])
            self._editor.step(1)

    def _next_brush(self, step: int) -> None:
        brushes = self.brushes
        self._session.choose_brush(
            brushes[(brushes.index(self._session.brush) + step) % len(brushes)]
        )

    def _add_colour(self) -> None:
        count = len(self._session.puzzle.palette)
        self._session.edit(self._session.draft.with_colours(count + 1))
        self._session.choose_brush(count)

    def _edit_colour(self) -> None:
        puzzle, index = self._session.puzzle, self._session.brush
        shown = replace(puzzle.palette[index], name=written_colour(puzzle, index))
        room = room_for_picture(puzzle.palette, index)
        show_dialog(ColourDialog(self._owner, shown, room, partial(self._recolour, index)))

    def _recolour(self, index: int, colour: Colour) -> None:
        """Apply an edit that was made to a colour under its name in the user's language."""
        puzzle = self._session.puzzle
        names = [written_colour(puzzle, each) for each in range(len(puzzle.palette))]
        name, others = colour.name.strip(), names[:index] + names[index + 1 :]
        stored = puzzle.palette[index]
        if name == names[index] and colour.paint == stored.paint:
            colour = replace(colour, name=stored.name)  # It then still follows the language.
        elif name.casefold() in map(str.casefold, others):
            raise SetError(tr("The name {name} already means another colour.", name=quoted(name)))
        self._session.edit(self._session.draft.recoloured(index, colour))
