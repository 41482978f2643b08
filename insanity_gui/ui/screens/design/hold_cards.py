"""One card to a piece, showing and saying how to hold it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent

from insanity_gui.language import capital, tr
from insanity_gui.ui.kit.access import describe, name_view
from insanity_gui.ui.kit.lettering import LEFT, paint_line, paint_wrapped
from insanity_gui.ui.kit.theme import sized, theme_of
from insanity_gui.ui.views.piece_list import PieceList
from insanity_gui.ui.views.scene import Scene
from insanity_gui.ui.views.stack.piece_view import paint_portrait
from insanity_gui.wording.design import holding
from insanity_gui.wording.words import labelled, piece_name


class HoldCards(PieceList):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        name_view(self, tr("How to hold each piece"))

    def show_scene(self, scene: Scene) -> None:
        super().show_scene(scene)
        cards = (labelled(*self.card_text(piece)) for piece in scene.position.order)
        describe(self, " ".join(cards))

    def card_text(self, piece: int) -> tuple[str, str]:
        puzzle = self.scene.puzzle
        orientation = self.scene.position.orientations[piece]
        return capital(piece_name(puzzle, piece)), holding(puzzle, piece, orientation)

    def row_height(self) -> float:
        return max(
            self.fontMetrics().height() * 6.4, min(140, self.height() / len(self.scene.puzzle))
        )

    def face_boxes(self, cell: QRectF) -> dict[int, QRectF]:
        return {}

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = theme_of(self)
        line = self.fontMetrics().height()
        with self.new_painter() as painter:
            for piece, cell in self.visible_cells():
                card = cell.adjusted(0, 0, -2, -6)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(theme.chosen))
                painter.drawRoundedRect(card, 10, 10)
                picture = QRectF(
                    card.left() + 6, card.top() + 2, card.height() - 4, card.height() - 4
                )
                paint_portrait(painter, picture, self.scene, piece)
                text = card.adjusted(card.height() + 12, 10, -10, -4)
                name, how = self.card_text(piece)
                heading = QRectF(text.left(), text.top(), text.width(), line * 1.1)
                font = sized(self.font(), 1.1, bold=True)
                paint_line(painter, heading, name, font, theme.text, LEFT)
                below = text.adjusted(0, line * 1.4, 0, 0)
                paint_wrapped(painter, below, how, self.font(), theme.text)
