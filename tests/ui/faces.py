"""Draws one face, as the screen does or as paper does."""

from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from insanity_gui.puzzle.palette import Colour
from insanity_gui.ui.kit.picture_files import Crop, read_picture_file
from insanity_gui.ui.kit.stickers import paint_flat
from insanity_gui.ui.sheets.figures import paint_face
from tests.samples import CLASSIC


def drawn_face(symbol, picture=b"", *, on_paper, fills=False):
    colour = Colour("Red", "#ff0000", symbol, picture, fills)
    image = QImage(60, 60, QImage.Format.Format_RGB32)
    image.fill("white")
    with QPainter(image) as painter:
        if on_paper:
            paint_face(painter, replace(CLASSIC, palette=(colour,)), 0, QRectF(image.rect()))
        else:
            paint_flat(painter, colour, QRectF(image.rect()))
    return image


def picture_from(name, most_bytes=100_000):
    return Crop(read_picture_file(name)).encoded(most_bytes)
