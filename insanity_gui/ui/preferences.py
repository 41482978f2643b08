"""The View menu's choices, which are remembered."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QWidget

from insanity_gui.language import LANGUAGES, tr, tr_later
from insanity_gui.storage.settings import Settings
from insanity_gui.ui.kit.actions import Menu, new_action, one_of
from insanity_gui.ui.kit.display import display
from insanity_gui.ui.kit.keys import IS_MAC
from insanity_gui.ui.kit.speaker import Speaker
from insanity_gui.ui.kit.theme import CHOICES, Appearance

_TEXT_SIZES = (70, 85, 100, 120, 145, 175, 210)  # The sizes are percentages.
_THEMES = {
    "system": tr_later("System theme"),
    "light": tr_later("Light theme"),
    "dark": tr_later("Dark theme"),
}
_SWITCHES = {
    "colour_blind": tr_later("Colours for colour-&blind players"),
    "letters": tr_later("&Letters in place of symbols"),
    "reduced_motion": tr_later("Reduced &motion"),
}


class Preferences:
    def __init__(
        self,
        window: QWidget,
        app: QApplication,
        settings: Settings,
        redraw: Callable[[], object],
        choose_language: Callable[[str], object],
    ) -> None:
        self._settings = settings
        self._redraw = redraw
        self.appearance = Appearance(app, window)
        theme = settings.get("theme", "system")
        self.appearance.choice = theme if theme in CHOICES else "system"  # The window applies it.
        new = partial(new_action, window)
        themes = [
            new(_THEMES[choice](), "", partial(self._choose_theme, choice)) for choice in CHOICES
        ]
        one_of(window, themes)
        themes[list(CHOICES).index(self.appearance.choice)].setChecked(True)
        self.switches: dict[str, QAction] = {}
        for key, text in _SWITCHES.items():
            setattr(display, key, settings.get(key, False))
            self.switches[key] = action = new(text(), "", partial(self._apply_switch, key))
            action.setCheckable(True)
            action.setChecked(getattr(display, key))
        self.speaker = Speaker()
        self.speaker.muted = settings.get("muted", False)
        self.mute = new(tr("M&ute the sounds"), "F8", self._apply_mute)
        self.mute.setCheckable(True)
        self.mute.setChecked(self.speaker.muted)
        self.full_screen = new(tr("&Full screen"), "F11", partial(_toggle_full_screen, window))
        minimise = [new(tr("Minimise"), "Ctrl+M", window.showMinimized)] if IS_MAC else []
        stored = settings.get("lesson_text", 100)
        display.lesson_text = stored if stored in _TEXT_SIZES else 100
        self.text_sizes = [
            new(tr("Lar&ger text in Learn"), ("Ctrl++", "Ctrl+="), partial(self._resize_text, 1)),
            new(tr("&Smaller text in Learn"), "Ctrl+-", partial(self._resize_text, -1)),
        ]
        self.languages = _language_menu(window, choose_language)
        self.tick_language(settings.get("language", ""))
        self.actions = [
            [*minimise, self.full_screen, *self.text_sizes],
            themes,
            [*self.switches.values(), self.mute],
            [self.languages.menuAction()],
        ]

    def tick_language(self, code: str) -> None:
        for action in self.languages.actions():
            if action.data() == code:
                action.setChecked(True)

    def _resize_text(self, step: int) -> None:
        if 0 <= (index := _TEXT_SIZES.index(display.lesson_text) + step) < len(_TEXT_SIZES):
            display.lesson_text = _TEXT_SIZES[index]
            self._settings.set("lesson_text", display.lesson_text)
            self._redraw()

    def _apply_mute(self) -> None:
        self.speaker.muted = self.mute.isChecked()
        self._settings.set("muted", self.speaker.muted)

    def _choose_theme(self, choice: str) -> None:
        self.appearance.choose(choice)
        self._settings.set("theme", choice)

    def _apply_switch(self, key: str) -> None:
        setattr(display, key, self.switches[key].isChecked())
        self._settings.set(key, getattr(display, key))
        self._redraw()


def _language_menu(window: QWidget, choose: Callable[[str], object]) -> Menu:
    """List each language under its own name. The system's has the empty code."""
    names = {"": tr("The system's language")}
    names |= {code: conventions.own_name for code, conventions in LANGUAGES.items()}
    actions = [new_action(window, name, "", partial(choose, code)) for code, name in names.items()]
    for action, code in zip(one_of(window, actions), names, strict=True):
        action.setData(code)
    # Translators: Add "(Language)", so that someone who cannot read yours finds the way back.
    menu = Menu(tr("L&anguage"), window)
    menu.fill([actions[:1], actions[1:]])
    return menu


def _toggle_full_screen(window: QWidget) -> None:
    """Toggle only the full-screen state, so that a maximised window comes back maximised."""
    window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)
