import pytest

from insanity_gui import PuzzleSet
from insanity_gui.puzzle.colour_names import STANDARD, paint_named, standard_name
from insanity_gui.puzzle.palette import default_palette
from insanity_gui.wording.words import colour_name
from tests.samples import CLASSIC, balanced


def test_b_is_blue_only_among_colour_letters():
    assert [colour_name(CLASSIC, n) for n in range(4)] == ["red", "blue", "green", "yellow"]
    letters = PuzzleSet.from_colours(["ABC"], "prism3")
    assert [colour_name(letters, n) for n in range(3)] == ["A", "B", "C"]


@pytest.mark.parametrize("count", [4, 30, 500])
def test_every_colour_gets_a_symbol_of_its_own(count):
    assert len({colour.symbol for colour in balanced(count, 0).palette}) == count


def test_a_colour_is_painted_as_it_is_named():
    names = ["#FF0000", "#0f0", "🟩", "Light Blue", "steel_blue", "light red", "Dark Yellow", "Red"]
    palette = default_palette(names)
    assert [colour.paint for colour in palette] == [
        *("#ff0000", "#00ff00", "#1fb981", "#add8e6", "#4682b4", "#f8a49e", "#8a6f22", "#f0483e")
    ]
    assert len({colour.symbol for colour in palette}) == len(names)


def test_names_for_one_paint_still_look_different():
    palette = default_palette(["Green", "🟩", "💚", "aqua", "#00ffff"])
    assert len({colour.paint for colour in palette}) == 5


def test_a_legend_gives_the_paint():
    palette = default_palette(["1", "B"], {"1": "red", "b": "black"})
    assert [colour.paint for colour in palette] == ["#f0483e", "#16171c"]


@pytest.mark.parametrize(
    "names",
    [
        "rojas azules verdes amarilla blancos naranja púrpura cian rosada negra marron grises "
        "magentas lima corazones picas treboles diamantes",
        "vermelha azuis verde amarelas branca cor-de-laranja roxa ciano cor-de-rosa pretos marrom "
        "cinzento magenta verde-limao copas espadas paus ouros",
        "rote blauen gruen gelbe weiß orange violett Türkis pink schwarze braun grau Magenta "
        "Limette Herz Pik Kreuz Karo",
        "rouges bleue vertes jaunes blanche oranges violette cyan roses noire marrons grise "
        "magenta citron-vert cœur pique trefle carreaux",
    ],
)
def test_each_standard_colour_is_known_in_other_languages(names):
    assert list(map(standard_name, names.split())) == list(STANDARD)


def test_accents_may_be_left_out_of_words_but_make_another_letter():
    assert {standard_name(name) for name in ("GRÜN", "gruen", "grun")} == {"green"}
    assert standard_name("coeur") == "heart"
    assert standard_name("ó") is standard_name("ç") is None


@pytest.mark.parametrize(
    ("name", "alike"),
    [
        ("azul claro", "light azul"),
        ("Hellblau", "light azul"),
        ("vert foncé", "dark vert"),
        ("verde-escuro", "dark vert"),
        ("dunkelrot", "dark rot"),
        ("rose pale", "pale rose"),
    ],
)
def test_a_shade_may_follow_its_colour_or_be_joined_to_it(name, alike):
    assert paint_named(name) == paint_named(alike) != paint_named(alike.split()[1])


@pytest.mark.parametrize("word", ["claro", "hell", "hello", "Dunkelheit", "muy claro", "r claro"])
def test_a_shade_without_a_colour_is_no_colour(word):
    assert paint_named(word) is None
