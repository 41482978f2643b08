"""Makes the pictures in docs/ from the real window. Run it with the Python in .venv."""

import os
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from insanity_gui.ui.app import prepare
from insanity_gui.ui.window import Window

DOCS = Path(__file__).resolve().parents[1] / "docs"


def wait(milliseconds: int = 800) -> None:
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = QApplication([])
    prepare(app)
    window = Window(app)
    window.appearance.choose("dark")
    window.resize(1280, 800)
    window.show()
    for _ in range(3):
        window.play.hints.ask()
        wait()
        window.play.card.choose(0)
    window.play.hints.ask()
    wait()
    window.grab().save(str(DOCS / "play.png"))
    window.close()


if __name__ == "__main__":
    main()
