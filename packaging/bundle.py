"""Builds a self-contained folder in dist/, and from it an archive and this system's package."""

import gzip
import os
import platform
import shutil
import subprocess
import sys
from email.utils import formatdate
from importlib.metadata import version
from pathlib import Path

from desktop_files import metainfo, translated_entry, translated_xml
from notices import notices
from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication, QIcon

ROOT = Path(__file__).resolve().parents[1]
HERE = ROOT / "packaging"
BUILD = ROOT / "build"
DIST = ROOT / "dist"
NAME = "instant-insanity"
APP_ID = "games.instant_insanity.InstantInsanity"
MOST_BYTES = 200_000_000
_RELINKED = ("*.libs/*", "numpy/*/*", "PySide6/Qt/lib/*")
ICON_SIZES = (48, 128, 256)
# Debian insists on an address. The project has none, and this domain is reserved for saying so.
_MAINTAINER = "The Instant Insanity developers <developers@instant-insanity.invalid>"
_CONTROL = """\
Package: {name}
Version: {version}
Architecture: {architecture}
Maintainer: {maintainer}
Installed-Size: {kilobytes}
Depends: libc6 (>= {libc}), libegl1, libgl1, libxcb1, libwayland-client0, libwayland-cursor0, \
fontconfig-config
Section: games
Priority: optional
Description: stack coloured cubes so that no side repeats a colour
 A puzzle game with hints that say why, a designer for new sets, lessons
 and printable nets and worksheets.
"""
_CHANGELOG = """\
{name} ({version}) unstable; urgency=medium

  * Version {version}. The manual is under Help in the window.

 -- {maintainer}  {date}
"""


def draw_icons() -> None:
    icon = QIcon(str(ROOT / "resources/icon.svg"))
    sizes = {f"icon-{size}.png": size for size in ICON_SIZES} | {"icon.ico": 256, "icon.icns": 512}
    for name, size in sizes.items():
        if not icon.pixmap(QSize(size, size), 1).save(str(BUILD / name)):
            sys.exit(f"{name} could not be drawn.")


def tidy_libraries(folder: Path) -> None:
    """Remove debugging symbols, some 40 MB, and the search paths of the machine that built Python.

    The libraries that wheels have relinked are left alone, since stripping can break those.
    """
    libraries = [path for path in folder.rglob("*.so*") if not path.is_symlink()]
    if sys.platform == "linux" and shutil.which("strip"):
        plain = (path for path in libraries if not any(map(path.match, _RELINKED)))
        subprocess.run(["strip", "--strip-unneeded", *plain], check=True)
    if sys.platform == "linux" and shutil.which("patchelf"):
        pythons = [*folder.glob("_internal/libpython*"), *folder.glob("_internal/python3*/**/*.so")]
        subprocess.run(["patchelf", "--remove-rpath", *pythons], check=True)


def size_of(folder: Path) -> int:
    return sum(path.lstat().st_size for path in folder.rglob("*"))


def build_deb(folder: Path) -> Path:
    tree = BUILD / "deb"
    shutil.rmtree(tree, ignore_errors=True)
    shutil.copytree(folder, tree / "usr/lib" / NAME, symlinks=True)
    shared = {
        f"icons/hicolor/scalable/apps/{NAME}.svg": ROOT / "resources/icon.svg",
        f"doc/{NAME}/copyright": ROOT / "LICENSE",
        f"doc/{NAME}/THIRD-PARTY.txt": folder / "THIRD-PARTY.txt",
        f"lintian/overrides/{NAME}": HERE / "linux/lintian-overrides",
    } | {f"icons/hicolor/{n}x{n}/apps/{NAME}.png": BUILD / f"icon-{n}.png" for n in ICON_SIZES}
    for name, source in shared.items():
        target = tree / "usr/share" / name
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
    changelog = _CHANGELOG.format(
        name=NAME,
        version=version("insanity-gui"),
        maintainer=_MAINTAINER,
        date=formatdate(localtime=True),
    )
    texts = {
        f"applications/{APP_ID}.desktop": translated_entry(),
        f"metainfo/{APP_ID}.metainfo.xml": metainfo(os.environ.get("PICTURES_URL")),
        f"mime/packages/{NAME}.xml": translated_xml("mime.xml"),
        f"doc/{NAME}/changelog.gz": changelog,
        "man/man6/insanity.6.gz": (HERE / "linux/insanity.6").read_text(),
    }
    for name, text in texts.items():
        target, data = tree / "usr/share" / name, text.encode()
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(gzip.compress(data, mtime=0) if name.endswith(".gz") else data)
    for library in (tree / "usr/lib").rglob("*.so*"):  # Debian wants them not executable
        library.chmod(0o644)
    for name in ("usr/bin", "usr/games", "DEBIAN"):
        (tree / name).mkdir()
    (tree / "usr/bin/insanity").symlink_to(f"../lib/{NAME}/insanity")
    (tree / "usr/games/insanity").symlink_to(f"../lib/{NAME}/insanity")  # not on every PATH
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    control = _CONTROL.format(
        name=NAME,
        version=version("insanity-gui"),
        architecture=architecture,
        maintainer=_MAINTAINER,
        kilobytes=size_of(tree) // 1024,
        libc=platform.libc_ver()[1],
    )
    (tree / "DEBIAN/control").write_text(control)
    deb = DIST / f"{NAME}_{version('insanity-gui')}_{architecture}.deb"
    subprocess.run(["dpkg-deb", "--build", "--root-owner-group", tree, deb], check=True)
    return deb


def build_installer() -> list[Path]:
    """Its script is written even where NSIS is not there to compile it."""
    script = (HERE / "windows/installer.nsi").read_text("utf-8")
    (BUILD / "installer.nsi").write_text(
        script.replace("@VERSION@", version("insanity-gui")), "utf-8"
    )
    usual_place = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    if not (compiler := shutil.which("makensis") or shutil.which("makensis", path=usual_place)):
        print("No installer was made. Install NSIS (winget install NSIS.NSIS), and run this again.")
        return []
    subprocess.run([compiler, "-V2", BUILD / "installer.nsi"], check=True)
    return [DIST / f"{NAME}-{version('insanity-gui')}-setup.exe"]


def build_disk_image(folder: Path, image: Path) -> Path:
    """Put the program beside a link to Applications, into which macOS users drag it."""
    tree = BUILD / "dmg"
    shutil.rmtree(tree, ignore_errors=True)
    shutil.copytree(folder, tree, symlinks=True)
    (tree / "Applications").symlink_to("/Applications")
    options = ["-volname", "Instant Insanity", "-format", "UDZO", "-ov"]
    subprocess.run(["hdiutil", "create", *options, "-srcfolder", tree, image], check=True)
    return image


def main() -> None:
    os.umask(0o022)
    BUILD.mkdir(exist_ok=True)
    _application = QGuiApplication(["bundle", "-platform", "offscreen"])
    draw_icons()
    places = ["--distpath", str(DIST), "--workpath", str(BUILD), "--log-level", "WARN"]
    recipe = str(HERE / "insanity.spec")
    subprocess.run(
        [sys.executable, "-m", "PyInstaller", "-y", "--clean", *places, recipe], check=True
    )
    folder = DIST / NAME
    tidy_libraries(folder)
    shutil.copyfile(ROOT / "LICENSE", folder / "LICENSE")
    (folder / "THIRD-PARTY.txt").write_text(notices(BUILD / "insanity"), encoding="utf-8")
    if (app := DIST / "Instant Insanity.app").exists():  # on macOS it is all that is needed
        shutil.rmtree(folder / "_internal")
        for program in ("insanity", "Instant Insanity"):
            (folder / program).unlink()
        app.rename(folder / app.name)
    if size_of(folder) > MOST_BYTES:
        sys.exit(f"{folder} has {size_of(folder):,} bytes, which is over {MOST_BYTES:,}.")
    system = f"{platform.system()}-{platform.machine()}".lower()
    stem = DIST / f"{NAME}-{version('insanity-gui')}-{system}"
    form = "zip" if os.name == "nt" else "gztar"
    made = [Path(shutil.make_archive(str(stem), form, DIST, NAME))]
    if os.name == "nt":
        made += build_installer()
    elif sys.platform == "darwin":
        made.append(build_disk_image(folder, Path(f"{stem}.dmg")))
    elif shutil.which("dpkg-deb"):
        made.append(build_deb(folder))
    print(f"{folder}: {size_of(folder) / 1e6:.0f} MB")
    for path in made:
        print(f"{path}: {path.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
