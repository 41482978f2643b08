import gettext

import pytest

from insanity_gui.language import LANGUAGES, Conventions, load_language
from insanity_gui.ui.kit.qt_language import use_language
from tests.languages import made_up
from tests.ui.conftest import launch, qapp_args  # noqa: F401 (they are fixtures)


@pytest.fixture
def speak(qapp, monkeypatch):
    """Return a function that sets the language, as the program does before it opens a window."""

    def use(code):
        if code == made_up.CODE:
            monkeypatch.setitem(LANGUAGES, code, Conventions("Ṁáðé úþ", ".", ","))
            monkeypatch.setattr(gettext, "translation", lambda *_, **__: made_up.catalogue())
        use_language(qapp, code)

    yield use
    load_language.cache_clear()
    use_language(qapp, "en")
