"""The play screen's columns, for the board or for playing by hand."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from insanity_gui.game.challenge import Challenge
from insanity_gui.ui.kit.card import Card, Message
from insanity_gui.ui.kit.layouts import STRETCH, column, row
from insanity_gui.ui.screens.play.hand_views import HandViews
from insanity_gui.ui.screens.play.panels import Figures

# The shares of the width: the board, the nets, the large stack, and the column with the card.
_ON_BOARD, _BY_HAND, _COMPACT = (69, 0, 0, 31), (0, 23, 50, 27), (0, 30, 40, 30)


class PlayLayout:
    def __init__(self, by_hand: HandViews) -> None:
        self._by_hand = by_hand
        self._for_board: list[QWidget] = []
        self.figures, self.card = Figures(), Card()
        # A level's lesson has a place of its own, where no other message can displace it.
        # These are cards too: a bare wrapping label would ask the window to grow for it.
        self.lesson, self._board_lesson = Card(), Card()
        self._board_lesson.body.setContentsMargins(8, 3, 8, 3)
        # A card is as tall as its text, and what it says never moves the columns about.
        for card in (self.lesson, self._board_lesson, self.card):
            card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self._board_column = column(self._board_lesson, spacing=6)
        self._side = column(by_hand.sides_panel, self.figures, self.lesson, self.card, STRETCH)
        self._side.setStretch(0, 100)
        self._side.addStrut(250)
        self._left = column(by_hand.switch, by_hand.nets_panel, spacing=4)
        self._left.setStretch(1, 100)
        self.body = row(self._board_column, self._left, by_hand.middle, self._side, spacing=10)

    def rearrange(self, *, compact: bool) -> None:
        """Where the right column is too short for the sides, they take turns with the nets."""
        if compact != self._by_hand.is_compact:
            self._by_hand.is_compact = compact
            sides = self._by_hand.sides_panel
            self._side.removeWidget(sides)
            self._left.removeWidget(sides)
            if compact:
                self._left.addWidget(sides, 100)
            else:
                self._side.insertWidget(self._side.indexOf(self.figures), sides, 100)

    def add_board(self, board: QWidget) -> None:
        self._board_column.insertWidget(0, board, 1)
        self._for_board.append(board)

    def add_beside_board(self, beside: QWidget) -> None:
        self._side.insertWidget(0, beside, 100)
        self._for_board.append(beside)

    def arrange(
        self, challenge: Challenge, *, on_board: bool, won: bool, ghost_text: str = ""
    ) -> None:
        """What the ghost hand is showing is said in place of the lesson."""
        self._by_hand.arrange(challenge, shown=not on_board)
        self.figures.setVisible(not on_board)
        for widget in self._for_board:
            widget.setVisible(on_board)
        by_hand = _COMPACT if self._by_hand.is_compact else _BY_HAND
        for index, share in enumerate(_ON_BOARD if on_board else by_hand):
            self.body.setStretch(index, share)
        self._board_lesson.say(
            Message(
                "", ghost_text or challenge.text, "accent", quiet=ghost_text in ("", challenge.text)
            )
        )
        self._board_lesson.setVisible(on_board and bool(challenge.text))
        self.lesson.say(Message(challenge.chapter, challenge.text, quiet=True))
        self.lesson.setVisible(bool(challenge.text) and not (on_board or won))
