"""Installs the wheel, and then the last commit from a git URL, outside the checkout, and uses each.

Run it with the Python in .venv. An argument names another Python to install into.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
CLASSIC = "R-B G-Y B-Y\nR-G G-Y B-B\nY-B R-G Y-R\nY-G B-R R-R\n"
# The real program: it opens, visits every screen, and wins the first level by a hint.
PLAY = """
import os, sys, traceback
from PySide6.QtCore import QTimer
from insanity_gui.cli import main
from insanity_gui.data_files import manual_page
from insanity_gui.ui.window import Window

def fail(*error):  # Qt would carry on, and the window would never close
    traceback.print_exception(*error)
    os._exit(1)

def step(window):
    play = window.screens.play
    if play.attempt.won:
        print("won by", play.attempt.effort.hints, "hint")
        window.close()
    elif play.attempt.hint:
        play.card.choose(0)

def script(window):
    sys.excepthook = fail
    assert sys.prefix in str(manual_page("playing.md")) and manual_page("play.png").exists()
    for name in ("codebreaker", "home", "shelf", "lessons", "algebra", "learn", "design", "play"):
        window.screens.go_to(name)
        window.repaint()
    window.screens.play.commands.hint.trigger()
    QTimer(window, interval=50, timeout=lambda: step(window)).start()

show = Window.show
Window.show = lambda self: (show(self), QTimer.singleShot(0, lambda: script(self)))
sys.exit(main([]))
"""

EVERY_LANGUAGE = """
from insanity_gui.language import LANGUAGES, load_language
assert len({load_language(code).catalogue.gettext("Undecided") for code in LANGUAGES}) > 1
"""


def run(*command: str | Path, given: str = "", expect: str = "") -> None:
    done = subprocess.run(command, input=given, capture_output=True, text=True, timeout=600)
    if done.returncode or expect not in done.stdout or "Traceback" in done.stderr:
        sys.exit(f"{command[0]} {str(command[1])[:40]} failed:\n{done.stdout}{done.stderr}")


def main() -> None:
    python = sys.argv[1] if sys.argv[1:] else sys.executable
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.chdir(folder)
        run(sys.executable, "-m", "build", "--outdir", folder, ROOT)  # the wheel from the sdist
        run(python, "-m", "venv", folder / "venv")
        scripts = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
        pip = scripts / "python", "-m", "pip"
        for number, source in enumerate((str(next(folder.glob("*.whl"))), f"git+{ROOT.as_uri()}")):
            os.environ.update(INSANITY_HOME=f"{folder}/home{number}", QT_QPA_PLATFORM="offscreen")
            run(*pip, "install", "--constraint", ROOT / "packaging/constraints.txt", source)
            run(scripts / "python", "-c", PLAY, expect="won by 1 hint")
            run(
                scripts / "insanity", "solve", "-", "--json", given=CLASSIC, expect='"solutions": 1'
            )
            run(scripts / "python", "-c", EVERY_LANGUAGE)
            run(scripts / "insanity", "print", "-", "-o", f"{number}.pdf", given=CLASSIC)
            if not Path(f"{number}.pdf").read_bytes().startswith(b"%PDF"):
                sys.exit("No PDF was written.")
            run(*pip, "uninstall", "--yes", "insanity-gui")
            print(f"From {source}: it opens, hints, solves, prints and has every language.")
        os.chdir(ROOT)


if __name__ == "__main__":
    main()
