"""A made-up language: every letter is accented, and every message is 40% longer."""

import gettext
import io
import re
import string
from functools import cache

import translations
from babel.messages.mofile import write_mo

CODE = "ru"  # Qt then writes its own dialogs, and dates, without English letters too.
_ACCENTED = str.maketrans(
    string.ascii_letters, "áƀçðéƒĝĥíĵķĺɱñóþǫŕšţúʋŵχýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚƲŴΧÝŽ"
)
_KEPT = re.compile(r"(\{[^}]*\}|%(?:\(\w+\))?[a-z])")
_GROWTH = 0.4


def translated(message):
    parts, owed = _KEPT.split(message), 0.0
    for index in range(0, len(parts), 2):
        words = re.split("([A-Za-z]+)", parts[index])
        for place, word in enumerate(words):
            owed += len(word) * _GROWTH
            if place % 2:
                extra, owed = int(owed), owed % 1
                words[place] = (word + word.lower()[::-1] * 9)[: len(word) + extra]
        parts[index] = "".join(words).translate(_ACCENTED)
    return "".join(parts)


@cache
def catalogue():
    messages = translations.read(translations.TEMPLATE)
    messages.fuzzy = False
    for message in messages:
        if message.pluralizable:
            message.string = tuple(map(translated, message.id))
        elif message.id and message.context not in ("date", "hidden message"):
            message.string = translated(message.id)
    write_mo(file := io.BytesIO(), messages)
    return gettext.GNUTranslations(io.BytesIO(file.getvalue()))
