"""Puts messages into the user's language, through gettext.

    tr("{Piece} is out of line.", piece="cube 2")    gives "Cube 2 is out of line."

A blank whose name has a capital gets one too. A translation may list other forms of itself, as in
"rojo|fp=rojas", and another message then asks for one in its blank: "dos caras {colour:fp}".
`docs/translating.md` has the whole of it.
"""

import gettext
import os
import re
import string
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from typing import NamedTuple

from insanity_gui.data_files import resource

DOMAIN = "insanity"
ENGLISH = "en"
_NEXT_FORM = re.compile(r"\|(\w+)=")


class Conventions(NamedTuple):
    own_name: str
    thousands: str
    decimal: str


LANGUAGES = {
    "de": Conventions("Deutsch", ".", ","),
    ENGLISH: Conventions("English", ",", "."),
    "es": Conventions("Español", "\N{NO-BREAK SPACE}", ","),
    "fr": Conventions("Français", "\N{NO-BREAK SPACE}", ","),
    "pt_BR": Conventions("Português (Brasil)", ".", ","),
}


class Language(NamedTuple):
    code: str
    catalogue: gettext.NullTranslations
    conventions: Conventions


@cache
def load_language(code: str) -> Language:
    catalogue = gettext.NullTranslations()
    if code != ENGLISH:
        catalogue = gettext.translation(DOMAIN, resource("locale"), [code], fallback=True)
    return Language(code, catalogue, LANGUAGES[code])


_own_language = load_language(ENGLISH)
_borrowed_language: ContextVar[Language | None] = ContextVar("language", default=None)


def current_language() -> Language:
    return _borrowed_language.get() or _own_language


def set_language(language: Language) -> None:
    """Choose the language of every thread. It is English until then, as it is for the API."""
    global _own_language
    _own_language = language


@contextmanager
def in_language(code: str | None) -> Iterator[None]:
    """Use another language in this thread alone, as for printing. None keeps the user's own."""
    is_own = code in (None, _own_language.code)
    token = _borrowed_language.set(None if is_own else load_language(code or ENGLISH))
    try:
        yield
    finally:
        _borrowed_language.reset(token)


def nearest_language(tags: Iterable[str]) -> str | None:
    """Return the code of the first language that we have, from tags like "pt-PT" or "de_AT"."""
    codes = {code.partition("_")[0]: code for code in LANGUAGES}
    wanted = (re.split("[-_.@]", tag)[0].lower() for tag in tags)
    return next((codes[each] for each in wanted if each in codes), None)


def system_language() -> str:
    """Return the language that the environment asks for, by gettext's rules."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if tags := os.environ.get(variable):
            return nearest_language(tags.split(":")) or ENGLISH
    if sys.platform == "win32":
        import ctypes
        import locale

        tag = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
        return nearest_language([tag]) or ENGLISH
    return ENGLISH


def tr(message: str, /, **blanks: object) -> str:
    """Translate a message, and fill in its blanks."""
    return _filled(current_language().catalogue.gettext(message), blanks)


def tr_plural(singular: str, plural: str, count: int, /, **blanks: object) -> str:
    """Translate a message that depends on a count, which is its blank {n}."""
    template = current_language().catalogue.ngettext(singular, plural, count)
    return _filled(template, {"n": format_number(count), **blanks})


def tr_context(context: str, message: str, /, **blanks: object) -> str:
    """Translate a short message whose English has other meanings elsewhere."""
    return _filled(current_language().catalogue.pgettext(context, message), blanks)


def bundled_text(context: str, text: str) -> str:
    """Translate a text from `resources`. Any other text, such as a user's, comes back as it is."""
    return current_language().catalogue.pgettext(context, text)


class Translatable:
    """A message in a constant. It is translated when it is called, as the language may change."""

    def __init__(self, english: str, context: str) -> None:
        self.english, self.context = english, context

    def __call__(self, **blanks: object) -> str:
        if self.context:
            return tr_context(self.context, self.english, **blanks)
        return tr(self.english, **blanks)

    def __str__(self) -> str:
        raise TypeError("Call a Translatable to get its text.")


def tr_later(message: str, /, *, context: str = "") -> Translatable:
    return Translatable(message, context)


class Inflected(str):
    """A translated word or phrase that has other forms, by their names."""

    forms: Mapping[str, str]


def with_forms(text: str, forms: Mapping[str, str]) -> str:
    if not forms:
        return text
    inflected = Inflected(text)
    inflected.forms = forms
    return inflected


def forms_of(value: object) -> Mapping[str, str]:
    return value.forms if isinstance(value, Inflected) else {}


def in_form(value: object, form: str) -> str:
    return forms_of(value).get(form) or str(value)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def without_accents(text: str) -> str:
    if text.isascii():
        return text
    parts = unicodedata.normalize("NFD", text)
    return "".join(part for part in parts if not unicodedata.combining(part))


def format_number(number: float, spec: str = ",") -> str:
    """Format a number by Python's `spec`, with the language's own separators."""
    _, thousands, decimal = current_language().conventions
    return format(number, spec).translate({ord(","): thousands, ord("."): decimal})


def format_percent(percent: float, spec: str = ".0f") -> str:
    return tr("{number}%", number=format_number(percent, spec))


class Field(NamedTuple):
    """A stretch of a template: some text, and then a blank if `name` is not empty."""

    text: str
    name: str
    form: str
    is_capital: bool


@lru_cache(maxsize=1024)
def fields_of(template: str) -> tuple[Field, ...]:
    return tuple(
        Field(text, (name or "").lower(), form or "", (name or "")[:1].isupper())
        for text, name, form, _ in string.Formatter().parse(template)
    )


def split_forms(translation: str) -> tuple[str, dict[str, str]]:
    """Return a translation's usual form, and its others by name."""
    usual, *others = _NEXT_FORM.split(translation)
    return usual, dict(zip(others[::2], others[1::2], strict=True))


def _filled(translation: str, blanks: Mapping[str, object]) -> str:
    if "{" not in translation and "|" not in translation:  # Most are plain, and some are painted.
        return translation
    usual, forms = split_forms(translation)
    filled_forms = {name: _one_filled(form, blanks) for name, form in forms.items()}
    return with_forms(_one_filled(usual, blanks), filled_forms)


def _one_filled(template: str, blanks: Mapping[str, object]) -> str:
    parts = []
    for text, name, form, is_capital in fields_of(template):
        value = in_form(blanks[name], form) if name else ""
        parts += [text, capital(value) if is_capital else value]
    return "".join(parts)
