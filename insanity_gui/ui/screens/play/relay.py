"""Passes commands to the attempt, saves it, and reports its events."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from PySide6.QtCore import QObject, QTimer, Signal

from insanity_gui.game.attempt import Attempt
from insanity_gui.game.challenge import Challenge
from insanity_gui.game.events import Event
from insanity_gui.game.route import Route
from insanity_gui.storage.user_data import UserData

Arguments = ParamSpec("Arguments")
_FIRST_CLOCK_SAVE_MS, _LONGEST_CLOCK_SAVE_MS = 60_000, 3_600_000
_PLAYBACK_MS, _SHORTEST_PAUSE_MS, _LONGEST_PAUSE_MS = 12_000, 40, 520


class AttemptRelay(QObject):
    opened = Signal()  # Another attempt has replaced the last.
    updated = Signal(object)  # Slots get each command's events.

    def __init__(self, user_data: UserData, parent: QObject) -> None:
        super().__init__(parent)
        self._user_data = user_data
        self.attempt = user_data.last_attempt()
        self.hides_verdict = True  # The verdict is hidden until `follow_user_data` has run.
        self._playback = QTimer(self)
        self._playback.timeout.connect(lambda: self.send(Attempt.continue_playback))
        self.clock_saving = QTimer(self)
        self.clock_saving.timeout.connect(self._save_clock)
        self.clock_saving.start(_FIRST_CLOCK_SAVE_MS)

    def open(self, challenge: Challenge, *, other: bool = False) -> None:
        self.save()
        self._playback.stop()
        self.attempt = self._user_data.open_attempt(challenge, other=other)
        self.clock_saving.start(_FIRST_CLOCK_SAVE_MS)
        self.opened.emit()

    def send(
        self,
        command: Callable[Concatenate[Attempt, Arguments], list[Event]],
        *arguments: Arguments.args,
        **options: Arguments.kwargs,
    ) -> None:
        events = command(self.attempt, *arguments, **options)
        if events:
            self._user_data.save_attempt(self.attempt, events)
            self.clock_saving.start(_FIRST_CLOCK_SAVE_MS)
        if not self.attempt.playing_back:
            self._playback.stop()
        self.updated.emit(events)

    def follow_user_data(self) -> None:
        """Count the help that was taken on another screen or in another window."""
        challenge = self.attempt.challenge
        self.attempt.merge_efforts(self._user_data.stored_efforts(challenge))
        self.hides_verdict = self._user_data.answers.hides_verdict(challenge)
        self.send(Attempt.count_help, self._user_data.answers.help_for(challenge))

    def set_in_view(self, in_view: bool) -> None:
        self.attempt.set_clock_running(in_view)
        if not in_view:
            self.save()

    def play_back(self, route: Route) -> None:
        """Play a solution back, with shorter pauses between the moves of a long one."""
        pause = _PLAYBACK_MS // len(route.moves)
        self._playback.start(max(_SHORTEST_PAUSE_MS, min(_LONGEST_PAUSE_MS, pause)))
        self.send(Attempt.play_back, route)

    def save(self) -> None:
        self._user_data.save_attempt(self.attempt)

    def _save_clock(self) -> None:
        """Save during a pause, ever more seldom, so that an idle game lets the disk rest."""
        self.save()
        self.clock_saving.start(min(2 * self.clock_saving.interval(), _LONGEST_CLOCK_SAVE_MS))
