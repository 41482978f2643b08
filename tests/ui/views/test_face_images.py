"""Emoji and pictures on faces."""

import base64
import sys
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QColor, QColorSpace, QImage

from insanity_gui.puzzle.palette import Colour
from insanity_gui.ui.kit.face_images import image_of, picture_from
from insanity_gui.ui.kit.symbols import has_glyphs, symbol_path
from insanity_gui.ui.sheets.cutting_file import CuttingFile
from insanity_gui.ui.sheets.sticker_sheets import StickerOptions
from tests.samples import CLASSIC
from tests.ui.faces import drawn_face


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
    assert stored.size().toTuple() == (400, 200)
    assert [stored.pixelColor(x, 100).alpha() for x in (198, 201)] == [255, 0]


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
