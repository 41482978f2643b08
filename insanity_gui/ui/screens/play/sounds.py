"""Chooses the sound for a command's events."""

from collections.abc import Sequence

from insanity_gui.game.events import Event, Moved, Won
from insanity_gui.puzzle.notes import Marked
from insanity_gui.ui.kit.tones import Sound


def sound_of(events: Sequence[Event], *, count_broke: bool) -> Sound | None:
    """Return the sound for the most important thing that happened, if any."""
    moved = next((event for event in events if isinstance(event, Moved)), None)
    if moved is None:
        return None
    if Won() in events:
        return Sound.WIN
    if count_broke:
        return Sound.BROKEN
    before, after = moved.before, moved.after
    new = set(after.notes.written).difference(before.notes.written)
    if any(isinstance(note, Marked) and note.placed for note in new):
        return Sound.PLACE
    if new or after.goal_state != before.goal_state:
        return Sound.CROSS_OUT
    if after.position.orientations != before.position.orientations:
        return Sound.TURN
    return Sound.PLACE if after.position != before.position else None
