"""Chooses what the play screen's card says."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from insanity_gui.storage.records import Records
from insanity_gui.ui.kit.card import Message
from insanity_gui.ui.screens.play import messages
from insanity_gui.ui.screens.play.board_actions import BoardActions
from insanity_gui.ui.screens.play.hint_requests import HintRequests
from insanity_gui.ui.screens.play.relay import AttemptRelay
from insanity_gui.ui.screens.play.view_options import ViewOptions
from insanity_gui.wording.play import PLAYING_BACK

if TYPE_CHECKING:
    from insanity_gui.ui.screens.play.board.panel import BoardPanel


class CardMessages:
    """The words of an argument and of the board are imported late, as they would slow the start."""

    def __init__(
        self,
        relay: AttemptRelay,
        options: ViewOptions,
        hints: HintRequests,
        records: Records,
        board: Callable[[], "BoardPanel"],
        board_actions: BoardActions,
    ) -> None:
        self._relay, self._options, self._hints, self._records = relay, options, hints, records
        self._board, self._board_actions = board, board_actions

    def current(self, after_win: messages.AfterWin) -> Message | None:
        attempt, options = self._relay.attempt, self._options
        if attempt.playing_back:
            return Message("Showing the solution", PLAYING_BACK, "accent")
        if attempt.argument_step is not None:
            from insanity_gui.ui.screens.play.hint_pages import argument_message

            return argument_message(attempt.argument_step, self._relay)
        if attempt.won:
            return messages.victory(attempt, self._records, after_win, timed=options.clock)
        if self._hints.remark:
            return self._hints.remark
        if attempt.hint:
            from insanity_gui.ui.screens.play.hint_pages import hint_message

            return hint_message(attempt.hint, self._relay, self._hints)
        if options.thinking:
            from insanity_gui.ui.screens.play.board.messages import board_message

            if remark := board_message(self._board(), attempt.challenge.goal, self._board_actions):
                return remark
        return messages.guidance(attempt, on_board=options.thinking)
