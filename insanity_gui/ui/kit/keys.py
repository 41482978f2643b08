"""Keys as each platform and each keyboard layout has them."""

import re
import sys

from PySide6.QtCore import QEvent, QKeyCombination, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QWindow
from PySide6.QtWidgets import QApplication, QWidget

IS_MAC = sys.platform == "darwin"
_Standard = QKeySequence.StandardKey
_STANDARD = {
    "Ctrl+N": _Standard.New,
    "Ctrl+O": _Standard.Open,
    "Ctrl+S": _Standard.Save,
    "Ctrl+Shift+S": _Standard.SaveAs,
    "Ctrl+P": _Standard.Print,
    "Ctrl+Q": _Standard.Quit,
    "Ctrl+Z": _Standard.Undo,
    "Ctrl+Shift+Z": _Standard.Redo,
    "Ctrl+V": _Standard.Paste,
    "F1": _Standard.HelpContents,
    "F11": _Standard.FullScreen,
}
_KEY_IN_TEXT = re.compile(r"\b(?:(?:Ctrl|Alt|Shift)\+)+(\w+|[-+])")
# These give a US keyboard's keys by position: by the PC's scan code, and by the Mac's key code.
_PC_ROWS = {2: "1234567890-=", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL;'", 44: "ZXCVBNM,./"}
_PC_KEYS = {code: key for first, row in _PC_ROWS.items() for code, key in enumerate(row, first)}
_MAC_KEYS = dict(enumerate("ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM."))
_X_OFFSET = 8  # X11 and Wayland add this to a scan code.


def sequences_for(keys: str) -> list[QKeySequence]:
    """Return these keys and the platform's own for the same job. A menu shows the first."""
    own = [QKeySequence(keys)]
    standard = QKeySequence.keyBindings(_STANDARD[keys]) if keys in _STANDARD else []
    return [*standard, *own] if IS_MAC else [*own, *standard]


def with_native_keys(text: str) -> str:
    """Write the keys in an English text as the platform does: "Ctrl+Z" is "⌘Z" on a Mac."""
    return with_local_keys(text) if IS_MAC else text


def with_local_keys(text: str) -> str:
    """Write the modifiers in a text as menus do, for the platform and in the user's language."""

    def native(match: re.Match[str]) -> str:
        modifiers = match[0].removesuffix(match[1])
        return _native_name(f"{modifiers}A").removesuffix("A") + match[1]

    return _KEY_IN_TEXT.sub(native, text)


def _native_name(keys: str) -> str:
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


class KeysByPosition(QObject):
    """Makes the shortcuts work on layouts that lack their keys, by where a US keyboard has them.

    That is the digits on AZERTY, where they need Shift, and the letters on a Cyrillic layout.
    """

    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        app.focusWindowChanged.connect(self._watch)

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress):
            return False
        assert isinstance(event, QKeyEvent)
        if (action := _action_for(event)) is None:
            return False
        event.accept()
        if event.type() == QEvent.Type.KeyPress:
            action.trigger()
        return True


def _us_key(event: QKeyEvent) -> str:
    if IS_MAC:
        return _MAC_KEYS.get(event.nativeVirtualKey(), "").strip()
    return _PC_KEYS.get(event.nativeScanCode() - (0 if sys.platform == "win32" else _X_OFFSET), "")


def _action_for(event: QKeyEvent) -> QAction | None:
    key, modifiers, focus = _us_key(event), event.modifiers(), QApplication.focusWidget()
    typed = chr(event.key()) if event.key() < sys.maxunicode else ""
    if not key or not typed or typed == key or QApplication.activePopupWidget():
        return None
    if key.isdigit():
        is_missing = not modifiers & Qt.KeyboardModifier.ShiftModifier
    else:
        is_missing = not typed.isascii() or (key == "-" and typed == ")")  # AZERTY has - on the 6.
    if not is_missing or (focus and focus.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)):
        return None  # A text field takes every key as it is typed.
    wanted = QKeySequence(QKeyCombination(modifiers, Qt.Key(ord(key))))
    owner: QWidget | None = focus or QApplication.activeWindow()
    while owner:
        for action in owner.actions():
            if action.isEnabled() and wanted in action.shortcuts():
                return action
        owner = None if owner.isWindow() else owner.parentWidget()
    return None
