import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from insanity_gui.ui.kit.stickers import look_of, paint_tile
from tests.samples import CLASSIC


def painted_tile(box, ratio):
    image = QImage(100, 100, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.black)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_tile(painter, look_of(CLASSIC, 0), box)
    return image


@pytest.mark.parametrize("ratio", [1, 2])
def test_a_tile_between_pixels_is_not_distorted(qapp, ratio):
    whole = painted_tile(QRectF(10, 10, 24, 24), ratio)
    assert painted_tile(QRectF(10.1, 9.9, 24.2, 24.2), ratio) == whole
    assert painted_tile(QRectF(11, 10, 24, 24), ratio) != whole
