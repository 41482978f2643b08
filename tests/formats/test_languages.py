"""The reader with text, and with messages, that are not in English."""

import gettext

import pytest

from insanity_gui import language
from insanity_gui.formats.reader import ParsedText, read_set
from insanity_gui.puzzle.colour_names import paint_named
from insanity_gui.puzzle.errors import SetError

HEADINGS = "Front,Back,Left,Right,Top,Bottom\n"
CUBES = "R,G,B,Y,R,G\nG,B,Y,R,R,B\nB,Y,R,G,Y,Y\nY,R,G,B,G,B\n"
ORDER = "front,back,left,right,top,bottom"


class Reworded(gettext.NullTranslations):
    def gettext(self, message):
        return message.replace("Line", "Zeile")

    def ngettext(self, singular, plural, count):
        return self.gettext(super().ngettext(singular, plural, count))


@pytest.fixture
def reworded(monkeypatch):
    own = language.current_language()._replace(catalogue=Reworded())
    monkeypatch.setattr(language, "_own_language", own)


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (HEADINGS + CUBES + "R,G,B,Y,R,?\n", 6),
        ("\n" + HEADINGS, 2),
        (HEADINGS + CUBES.replace("Y,Y", "Y," + "y" * 70), 4),
        ("5\n" + CUBES, 1),
        (CUBES + "R,G,B,Y,R\n", 5),
        ("\nR,G,B\nG,B,R\nB,B,G\n", 2),
        ('{\n"pieces": [,]}', 2),
    ],
)
def test_an_error_or_a_doubt_knows_the_line_that_it_names(reworded, text, line):
    with pytest.raises(SetError, match=rf"^Zeile {line}\b") as caught:
        read_set(text, order=ORDER)
    assert caught.value.line == line


def test_an_error_keeps_its_line_when_it_names_its_set(reworded):
    text = f"{HEADINGS}{CUBES}\n{HEADINGS}{CUBES}R,G,B,Y,R,?\n"
    with pytest.raises(SetError, match="Set 2: Zeile 12") as caught:
        list(ParsedText(text).each(None, None))
    assert caught.value.line == 12


def test_an_error_about_the_whole_text_has_no_line():
    with pytest.raises(SetError) as caught:
        read_set(CUBES)
    assert caught.value.line is None


@pytest.mark.parametrize("gap", [" ", ", "])
@pytest.mark.parametrize(
    "names",
    [
        ("roja", "verde oscuro", "azul claro", "azul"),
        ("rouge", "vert foncé", "bleu pâle", "blanche"),
        ("dunkelrot", "grün", "hellblau", "weiß"),
        ("red", "pale green", "pale blue", "white"),
    ],
)
def test_a_shade_stays_with_its_colour(names, gap):
    by_letter = dict(zip("RGBY", names, strict=True))
    pieces = tuple(tuple(by_letter[c] for c in row.split(",")) for row in CUBES.split())
    puzzle = read_set("\n".join(map(gap.join, pieces)), order=ORDER).puzzle
    assert puzzle.colours == pieces
    assert [colour.paint for colour in puzzle.palette[1:3]] == list(map(paint_named, names[1:3]))


def test_a_legend_may_name_a_shade():
    text = "R = rojo, G = verde escuro, B = azul claro, Y = amarillo\n" + CUBES
    assert read_set(text, order=ORDER).puzzle.palette[2].paint == paint_named("azul claro")
