# PyInstaller's recipe. bundle.py runs it, after putting the icons in build/.
import sys
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules, copy_metadata
from PyInstaller.utils.hooks.qt import pyside6_library_info

from insanity_gui.language import LANGUAGES

root = Path(SPECPATH).parent
# Parts of Qt that nothing here loads. Whatever only they need goes with them.
UNUSED = (
    "egldeviceintegrations", "generic", "networkinformation", "tls", "libqeglfs",
    "libqlinuxfb", "libqminimal", "libqvkkhrdisplay", "libqvnc", "libqgtk3", "virtualkeyboard",
    "qpdf", "qtiff", "qwebp", "qtga", "qwbmp", "opengl32sw",
)

collect = pyside6_library_info.collect_plugins
pyside6_library_info.collect_plugins = lambda kind: [
    (source, place)
    for source, place in collect(kind)
    if not any(part in f"{place}/{Path(source).name}" for part in UNUSED)
]

analysis = Analysis(
    [str(root / "insanity_gui/__main__.py")],
    pathex=[str(root)],
    datas=[
        (str(root / "resources"), "insanity_gui/resources"),
        (str(root / "docs"), "insanity_gui/docs"),
        *copy_metadata("insanity-gui"),
    ],
    # Commands and miniaudio are imported by name, and miniaudio imports cffi from C.
    hiddenimports=[*collect_submodules("insanity_gui"), "miniaudio", "_cffi_backend"],
    excludes=[
        "PySide6.QtNetwork", "PySide6.QtQml", "PySide6.QtQuick", "PySide6.QtUiTools", "tkinter",
        "pyqtgraph.examples", "pyqtgraph.opengl", "setuptools", "pytest", "mypy", "pandas", "PIL",
        "ortools", "readline", "ssl", "curses",
        "_hashlib",  # It brings all of OpenSSL, and Python has its own SHA-256.
    ],
)
# Of Qt's translations, only its dialogs in our own languages are kept.
KEPT = {f"qtbase_{code}.qm" for code in LANGUAGES}
analysis.datas = [
    entry
    for entry in analysis.datas
    if "direct_url" not in entry[0]
    and not entry[0].endswith(".gif")  # Only the README shows it.
    and (not entry[0].endswith(".qm") or Path(entry[0]).name in KEPT)
]
archive = PYZ(analysis.pure)
icon = {"win32": root / "build/icon.ico", "darwin": root / "build/icon.icns"}.get(sys.platform)


def program(name, console):
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon and str(icon))


# Elsewhere than on Linux, the game must not open a console and the commands must have one.
programs = [program("Instant Insanity", False)] if icon else []
programs.append(program("insanity", True))
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="instant-insanity")
if sys.platform == "darwin":
    KIND, TYPE = "Instant Insanity file", "games.instant-insanity.file"
    BUNDLE(
        folder,
        name="Instant Insanity.app",
        icon=str(icon),
        version=version("insanity-gui"),
        bundle_identifier="games.instant-insanity.InstantInsanity",
        info_plist={
            "CFBundleExecutable": "Instant Insanity",
            "CFBundleLocalizations": list(LANGUAGES),  # or macOS would tell Qt of no other language
            "LSBackgroundOnly": False,
            "NSHighResolutionCapable": True,
            "LSMinimumSystemVersion": "14.0",  # as the pinned Qt needs
            "CFBundleDocumentTypes": [
                {"CFBundleTypeName": KIND, "CFBundleTypeRole": "Editor", "LSHandlerRank": "Owner", "LSItemContentTypes": [TYPE]}
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": TYPE,
                    "UTTypeDescription": KIND,
                    "UTTypeConformsTo": ["public.json"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["insanity", "insanity-pack", "insanity-results"]},
                }
            ],
        },
    )
