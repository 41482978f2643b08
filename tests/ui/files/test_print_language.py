"""Printing in another language than the window's, with a made-up catalogue."""

import gettext
import re
from dataclasses import replace

import pypdfium2
import pytest

from insanity_gui import language
from insanity_gui.game.packs import PackEntry
from insanity_gui.language import LANGUAGES, Language, current_language, set_language
from insanity_gui.puzzle.errors import PrintError
from insanity_gui.solver.budget import Budget
from insanity_gui.storage.bundled import classic_set
from insanity_gui.teaching.worksheets import WorksheetOptions
from insanity_gui.ui.files.pack_table import TITLE, PackTable
from insanity_gui.ui.kit.display import Display
from insanity_gui.ui.sheets import print_jobs
from insanity_gui.ui.sheets.print_jobs import Kind, Order
from insanity_gui.ui.sheets.sheet import Printout
from tests.samples import IMPOSSIBLE
from tests.ui.paper import print_dialog, text_of

_ACCENTED = str.maketrans("aeiou", "äéíõü")


class _Accents(gettext.NullTranslations):
    """Puts an accent on every vowel that is not in a blank."""

    def gettext(self, message):
        return re.sub(r"(?:^|})[^{]*", lambda text: text[0].translate(_ACCENTED), message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)

    def pgettext(self, context, message):
        return {"red": "vermelho", "green": "x"}.get(message) or self.gettext(message)


MADE_UP = Language("fr", _Accents(), LANGUAGES["fr"])


@pytest.fixture(autouse=True)
def made_up_french(qapp, monkeypatch):
    monkeypatch.setattr(language, "load_language", lambda code: MADE_UP)


def order_of(kind, **options):
    new_sets = WorksheetOptions(2, 4, None, 1, 1) if kind == Kind.CLASS else None
    order = Order(kind, [PackEntry(classic_set())], new_sets=new_sets, suffix=".tex")
    return replace(order, **options)


def printed(order):
    outputs, done, own = print_jobs.job_for(order)(Budget()), {}, current_language()
    for _ in print_jobs.drawing(outputs, "a4", done):
        assert current_language() == own  # The window goes on working between the steps.
    return outputs, done


def words_in(order):
    files = (data for data in printed(order)[1].values() if not data.startswith(b"PK"))
    return " ".join(
        text_of(pypdfium2.PdfDocument(data)) if data.startswith(b"%PDF") else data.decode()
        for data in files
    )


@pytest.mark.parametrize("kind", [kind for kind in Kind if kind != Kind.PACK])
def test_a_borrowed_language_prints_just_as_the_users_own_does(kind):
    borrowed = words_in(order_of(kind, language="fr"))
    assert "é" in borrowed or "ä" in borrowed
    assert not re.search(r"\b(Page|Cube|Red|red|Front|front:|Puzzle|Answer)\b", borrowed)
    set_language(MADE_UP)
    assert words_in(order_of(kind)) == borrowed


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        (Kind.NETS, {"size": 400}),
        (Kind.BOX, {"size": 400}),
        (Kind.BOX, {"entries": [PackEntry(IMPOSSIBLE)]}),
        (Kind.THIS_SET, {"students": 9999}),
        (Kind.STICKERS, {"bleed": 99}),
        (Kind.CARDS, {"entries": [PackEntry(IMPOSSIBLE)]}),
        (Kind.CLASS, {"new_sets": WorksheetOptions(2, 4, None, 1, 3)}),
    ],
)
def test_an_error_is_in_the_users_own_language(kind, options):
    with pytest.raises(PrintError) as error:
        printed(order_of(kind, language="fr", **options))
    assert str(error.value).isascii()


def test_a_key_replaces_a_key_of_any_language_or_release_and_nothing_else(tmp_path):
    path, key = tmp_path / "class.pdf", tmp_path / "class-key.pdf"
    french, english = (printed(order_of(Kind.THIS_SET, language=code)) for code in ("fr", None))
    for each in (french, english, french):
        assert print_jobs.save(*each, path) == [path, key]
    list(Printout("Answer key", lambda sheet: iter(())).render("a4", key.write_bytes))
    print_jobs.save(*french, path)
    key.write_bytes(path.read_bytes())
    with pytest.raises(PrintError, match="would replace"):
        print_jobs.save(*french, path)


def test_the_dialog_previews_and_saves_in_the_chosen_language(player, tmp_path):
    dialog = print_dialog(player, Kind.NETS)
    dialog._ask_where = lambda kinds, name: tmp_path / "nets.pdf"
    choice, preview = dialog.form.language, dialog.preview
    assert choice.currentText() == "English"
    player.qtbot.waitUntil(lambda: preview.count > 0)
    player.wait_for_jobs()
    english = preview.page.image
    choice.setCurrentText("Français")
    player.qtbot.waitUntil(lambda: preview.page.image != english)
    assert preview.counter.text() == "Page 1 of 1"
    with player.qtbot.waitSignal(dialog.saved) as saved:
        dialog.accept()
    assert saved.args[0].startswith("Saved ")
    assert "Pägé 1" in text_of(pypdfium2.PdfDocument(tmp_path / "nets.pdf"))


def test_a_title_that_is_left_alone_goes_into_a_pack_in_english():
    set_language(MADE_UP)
    table = PackTable(lambda entry: False)
    entries = [
        PackEntry(replace(classic_set(), title=title)) for title in ("Mutando", "", "Mutando")
    ]
    table.insert(0, entries, ticked=True)
    assert [table.item(row, TITLE).text() for row in (0, 1)] == ["Mütändõ", ""]
    table.item(2, TITLE).setText("Mine")
    assert [entry.puzzle.title for entry in table.entries] == ["Mutando", "", "Mine"]


def test_the_letters_on_faces_follow_the_language():
    def letters():
        return {look.symbol for look in Display(letters=True).looks(classic_set().palette)}

    assert {"R", "G"} < letters()
    set_language(MADE_UP)
    assert {"V", "X"} < letters()
