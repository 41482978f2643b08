"""Starts and ends the application."""

import gc
import operator
import signal
import sys
import traceback
from functools import partial
from importlib import import_module
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from insanity_gui.data_files import resource
from insanity_gui.language import tr
from insanity_gui.storage.user_data import stored_language
from insanity_gui.ui.kit import access
from insanity_gui.ui.kit.keys import KeysByPosition
from insanity_gui.ui.kit.qt_language import use_language
from insanity_gui.ui.window import Window

if TYPE_CHECKING:
    from insanity_gui.formats.source import Source

QT_ARGUMENTS = ["-style", "Fusion"]  # setStyle is slower, as it wraps the style for Python.
_SMALLEST_POINTS = 10
_IMPORTED_WHEN_IDLE = (
    "ui.screens.home.screen",
    "ui.screens.home.shelf_screen",
    "ui.screens.design.screen",
    "game.goals.impostor",
    "game.goals.refute",
    "ui.screens.codebreaker.screen",
)
_FIRST_IMPORT_MS, _IMPORT_PAUSE_MS = 300, 150
_SWITCH_SECONDS, _COLLECT_MS = 0.0005, 500


class Application(QApplication):
    file_opened = Signal(object)

    def event(self, event: QEvent) -> bool:
        """Report a double-clicked file, which macOS sends as an event and not as an argument."""
        if event.type() == QEvent.Type.FileOpen and isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
            return True
        return super().event(event)


def prepare(app: QApplication) -> None:
    app.setApplicationName("Instant Insanity")
    app.setDesktopFileName("games.instant_insanity.InstantInsanity")
    access.install()
    KeysByPosition(app)
    font = app.font()
    if 0 < font.pointSizeF() < _SMALLEST_POINTS:
        font.setPointSizeF(_SMALLEST_POINTS)
        app.setFont(font)


def run(source: "Source | None") -> int:
    # Collect only on a timer, since a worker's collection could free a Qt object on its thread.
    gc.disable()
    # The window's many short calls into Qt must not each wait 5 ms for a busy worker.
    sys.setswitchinterval(_SWITCH_SECONDS)
    # Qt is given the arguments, because macOS sends them again as files to open and Qt drops only
    # those that it knows. Bytes that are not UTF-8 are replaced, since they crash PySide.
    arguments = [word.encode(errors="replace").decode() for word in sys.argv]
    app = Application([*arguments, *QT_ARGUMENTS])
    prepare(app)
    app.setWindowIcon(QIcon(str(resource("icon.svg"))))
    language: str | None = stored_language()
    while language is not None:  # A window closes, and opens again, to change its language.
        use_language(app, language)
        status, language = _run_window(app, source)
        source = None
        if language is not None:
            gc.unfreeze()
            gc.collect()
    return status


def _run_window(app: Application, source: "Source | None") -> tuple[int, str | None]:
    """Show a window until it closes. Return the status, and any language to open again in."""
    window = Window(app, resume=source is None)
    app.file_opened.connect(window.opening.open_path)
    gc.freeze()
    collector = QTimer(window, interval=_COLLECT_MS)  # The timer also lets Python notice Ctrl+C.
    collector.timeout.connect(_collect)
    collector.start()
    # Importing a screen and building it together would hold the window for too long.
    for number, module in enumerate(_IMPORTED_WHEN_IDLE):
        load = partial(import_module, f"insanity_gui.{module}")
        QTimer.singleShot(_FIRST_IMPORT_MS + _IMPORT_PAUSE_MS * number, window, load)

    def report(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        traceback.print_exception(kind, error, trace)
        window.user_data.log("".join(traceback.format_exception(kind, error, trace)))
        window.notice.say(
            tr(
                "Something went wrong, but your work is kept. {error}\nThe details are in {path}",
                error=f"{kind.__name__}: {str(error)[:200]}",
                path=window.user_data.folder / "errors.log",
            )
        )

    sys.excepthook = report
    signal.signal(signal.SIGINT, lambda *_: app.closeAllWindows())
    window.show()
    if source:
        window.opening.open(source)
    status = app.exec() if window.isVisible() else 0
    sys.excepthook = sys.__excepthook__
    next_language = window.next_language
    app.file_opened.disconnect(window.opening.open_path)
    window.shut_down()
    window.deleteLater()
    app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return status, next_language


def _collect() -> None:
    """Collect the oldest generation that is due, as Python itself would."""
    young, middle, old = map(operator.gt, gc.get_count(), gc.get_threshold())
    if young and old:
        gc.collect(2)
    elif young:
        gc.collect(1 if middle else 0)
