"""Emoji and pictures on faces."""

import base64
import random
import sys
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QColorSpace, QImage, QPainter
from PySide6.QtTest import QTest

from insanity_gui import read_set, write_set
from insanity_gui.puzzle.palette import Colour
from insanity_gui.ui.kit.face_images import full_image_of, image_of
from insanity_gui.ui.kit.symbols import has_glyphs, symbol_path
from insanity_gui.ui.screens.design.colour_dialog import ColourDialog
from insanity_gui.ui.sheets.cutting_file import CuttingFile
from insanity_gui.ui.sheets.sticker_sheets import StickerOptions
from tests.samples import CLASSIC
from tests.ui.faces import drawn_face, picture_from


@pytest.fixture
def emoji_font(qapp):
    if sys.platform == "linux":
        assert has_glyphs("🦊"), "packaging/bootstrap.py installs the font that this needs"
    elif not has_glyphs("🦊"):
        pytest.skip("no font has emoji")


def pixels_of(image):
    return bytes(image.constBits())


@pytest.mark.parametrize("on_paper", [False, True])
def test_every_emoji_makes_a_face_of_its_own(emoji_font, on_paper):
    def drawn(symbol):
        return pixels_of(drawn_face(symbol, on_paper=on_paper))

    symbols = ["🦊", "🐸", "🐟", "⚫", "👍", "👍🏽", "🇫🇷", "1️⃣", "A🐸", "A🐟", "A", " "]
    assert len(set(map(drawn, symbols))) == len(symbols)


def test_every_emoji_is_engraved(emoji_font):
    palette = (replace(c, symbol=s) for c, s in zip(CLASSIC.palette, "🐙🐝🐧🐢", strict=True))
    tiles, files = CuttingFile(replace(CLASSIC, palette=tuple(palette)), StickerOptions(25)), []
    list(tiles.render("a4", files.append))
    links = (
        image.get("{http://www.w3.org/1999/xlink}href")
        for image in ElementTree.fromstring(files[0]).findall(".//{*}image")
    )
    images = {pixels_of(QImage.fromData(base64.b64decode(link.split(",")[1]))) for link in links}
    assert len(images) == 4 and all(map(any, images))


@pytest.mark.parametrize("symbol", ["star", "A", "Ж", "★"])
def test_a_letter_stays_an_outline(qapp, symbol):
    assert image_of(Colour("Red", "#ff0000", symbol)) is None


def test_symbols_that_no_font_has_still_differ(qapp):
    first, second = "\U0005aaaa", "\U0005bbbb"  # Unicode has nothing in this plane.
    assert not has_glyphs(first) and symbol_path(first) != symbol_path(second)


@pytest.mark.parametrize("size", ['width="24" height="12"', "", 'width="2400" height="1200"'])
def test_a_drawing_is_stored_sharp_whatever_size_it_states(qapp, tmp_path, size):
    (path := tmp_path / "icon.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 12" {size}>'
        '<rect width="12" height="12"/></svg>'
    )
    stored = QImage.fromData(picture_from(str(path)))
    assert stored.size().toTuple() == (1000, 500)
    assert [stored.pixelColor(x, 100).alpha() for x in (498, 501)] == [255, 0]


@pytest.mark.parametrize("suffix", ["png", "jpg"])
@pytest.mark.parametrize("width", [40, 900])
def test_a_picture_keeps_the_colours_that_its_profile_gives(qapp, tmp_path, suffix, width):
    photo = QImage(width, 40, QImage.Format.Format_RGB32)
    photo.fill(QColor(234, 51, 35))  # In Display P3, this is the pure red of sRGB.
    photo.setColorSpace(QColorSpace(QColorSpace.NamedColorSpace.DisplayP3))
    photo.save(str(path := tmp_path / f"photo.{suffix}"), quality=100)
    # A set file that another program wrote may hold the picture with its profile.
    for picture in (picture_from(str(path)), path.read_bytes()):
        shown = image_of(Colour("Red", "#ff0000", "star", picture)).pixelColor(5, 5)
        assert shown.getRgb() == pytest.approx((255, 0, 0, 255), abs=8)


@pytest.fixture
def flag(qapp, tmp_path):
    """Return the file of a wide picture: green on the left, and blue on the right."""
    image = QImage(1600, 800, QImage.Format.Format_ARGB32)
    image.fill("#00ff00")
    with QPainter(image) as painter:
        painter.fillRect(800, 0, 800, 800, "#0000ff")
    image.save(name := str(tmp_path / "flag.png"))
    return name


def hue(image, x, y):
    colour = image.pixelColor(round(x * image.width()), round(y * image.height()))
    return max("red", "green", "blue", key=lambda part: getattr(colour, part)())


@pytest.mark.parametrize("on_paper", [False, True])
def test_only_a_picture_that_fills_the_face_hides_its_paint(flag, on_paper):
    for fills, top in ((False, "red"), (True, "green")):
        face = drawn_face("star", picture_from(flag), on_paper=on_paper, fills=fills)
        assert (hue(face, 0.3, 0.07), hue(face, 0.7, 0.5)) == (top, "blue")


def edited_colour(player, name, edit):
    player.keys("Ctrl+2", "F2")
    dialog = player.window.findChild(ColourDialog)
    dialog.open_picture(name)
    edit(dialog)
    QTest.keyClick(dialog.name, Qt.Key.Key_Return)
    return player.window.screens.design.puzzle.palette[0]


def test_a_picture_is_turned_fills_the_face_and_is_kept(player, launch, flag):
    def edit(dialog):
        dialog.fills.click()
        dialog.turn.click()

    colour = edited_colour(player, flag, edit)
    image = full_image_of(colour)
    assert (colour.fills, image.size().toTuple()) == (True, (800, 800))
    assert (hue(image, 0.5, 0.1), hue(image, 0.5, 0.9)) == ("green", "blue")
    puzzle = launch().window.screens.design.puzzle
    assert puzzle.palette[0] == colour
    painted = replace(puzzle, pieces=CLASSIC.pieces)
    assert read_set(write_set(painted)).puzzle == painted


@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_picture_is_cropped_by_zooming_and_sliding_it(player, flag, by_mouse):
    def edit(dialog):
        dialog.zoom.setValue(400)
        if by_mouse:
            QTest.mousePress(dialog.sample, Qt.MouseButton.LeftButton, pos=QPointF(9, 9).toPoint())
            QTest.mouseMove(dialog.sample, QPointF(dialog.sample.width(), 9).toPoint())
            QTest.mouseRelease(dialog.sample, Qt.MouseButton.LeftButton)
        for _ in range(0 if by_mouse else 20):
            QTest.keyClick(dialog.sample, Qt.Key.Key_Right)

    image = full_image_of(edited_colour(player, flag, edit))
    assert (image.size().toTuple(), hue(image, 0.95, 0.5)) == ((400, 400), "green")


def test_a_busy_picture_is_made_to_fit_its_share_of_the_file(qapp, tmp_path):
    noise = random.Random(0).randbytes(3 * 600 * 600)
    QImage(noise, 600, 600, QImage.Format.Format_RGB888).save(name := str(tmp_path / "noise.png"))
    assert 20_000 < len(picture_from(name, 50_000)) <= 50_000
