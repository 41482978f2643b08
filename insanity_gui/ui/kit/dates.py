"""Dates as the user's locale writes them."""

import datetime

from PySide6.QtCore import QDate, QLocale

from insanity_gui.language import current_language, nearest_language, tr_context


def locale() -> QLocale:
    return locale_of(current_language().code)


def locale_of(code: str) -> QLocale:
    """Return the system's locale if it has this language, or else the language's own."""
    # It is made from its name, since the system's own may take its days from another language.
    if nearest_language([name := QLocale.system().name()]) == code:
        return QLocale(name)
    return QLocale("en_GB" if code == "en" else code)


def weekday(day: datetime.date) -> str:
    return locale().standaloneDayName(day.isoweekday())


def weekday_initial(day: datetime.date) -> str:
    return locale().standaloneDayName(day.isoweekday(), QLocale.FormatType.NarrowFormat)


def long_day(day: datetime.date) -> str:
    # Translators: This is a pattern of Qt's, for "Monday 3 May". Put other words in 'quotes'.
    return _written(day, tr_context("date", "dddd d MMMM"))


def month_and_year(day: datetime.date) -> str:
    # Translators: This is a pattern of Qt's, for "May 2027". Put other words in 'quotes'.
    return _written(day, tr_context("date", "MMMM yyyy"))


def _written(day: datetime.date, pattern: str) -> str:
    return locale().toString(QDate(day.year, day.month, day.day), pattern)
