"""Sets the language of our own messages and of Qt's dialogs together."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from insanity_gui.language import ENGLISH, LANGUAGES, load_language, nearest_language, set_language
from insanity_gui.ui.kit.dates import locale_of


def use_language(app: QCoreApplication, choice: str) -> None:
    """Use the language with this code or, for any other choice, that of the system."""
    if choice not in LANGUAGES:
        choice = nearest_language(QLocale.system().uiLanguages()) or ENGLISH
    # A region may write numbers unlike the rest of its language, as Mexico and Switzerland do.
    region, language = locale_of(choice), load_language(choice)
    numbers = {"thousands": region.groupSeparator(), "decimal": region.decimalPoint()}
    set_language(language._replace(conventions=language.conventions._replace(**numbers)))
    for earlier in app.findChildren(QTranslator):
        app.removeTranslator(earlier)
        earlier.deleteLater()
    if choice != ENGLISH:
        translator = QTranslator(app)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if translator.load(f"qtbase_{choice}", folder):
            app.installTranslator(translator)
