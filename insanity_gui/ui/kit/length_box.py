"""A field for a length in millimetres."""

import re

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QDoubleSpinBox


class LengthBox(QDoubleSpinBox):
    def __init__(self, *, decimals: int, step: float, most: float) -> None:
        super().__init__(suffix=" mm", decimals=decimals, singleStep=step, maximum=most)
        self.lineEdit().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Select the whole number on a double click.

        Qt would select only the 25 of 25.0, and typing 22.5 over that gives 22.0.
        """
        if event.type() == QEvent.Type.MouseButtonDblClick:
            self.selectAll()
            return True
        return super().eventFilter(watched, event)

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        """Take a comma or a point for the decimal mark.

        Qt would drop the one that the system does not use, and so turn 22,5 into 225.
        """
        return super().validate(re.sub("[.,]", self.locale().decimalPoint(), text), position)
