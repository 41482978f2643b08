"""A field for a length in millimetres."""

import re

from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QDoubleSpinBox


class LengthBox(QDoubleSpinBox):
    def __init__(self, *, decimals: int, step: float, most: float) -> None:
        super().__init__(suffix=" mm", decimals=decimals, singleStep=step, maximum=most)

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        """Take a comma or a point for the decimal mark.

        Qt would drop the one that the system does not use, and so turn 22,5 into 225.
        """
        return super().validate(re.sub("[.,]", self.locale().decimalPoint(), text), position)
