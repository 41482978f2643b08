"""The licence notices of whatever PyInstaller has put in a bundle."""

import ast
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

_QT = """\
Qt and Qt for Python are used under the GNU Lesser General Public License, version 3. They are
unmodified and linked dynamically, so their files in _internal/PySide6 can be replaced. Their
source, and the notices of the code that Qt itself includes, are at https://download.qt.io and
https://doc.qt.io/qt-6/licenses-used-in-qt.html."""
_COMMON = Path("/usr/share/common-licenses")


def notices(work: Path) -> str:
    """`work` is PyInstaller's work folder, whose tables list what it collected."""
    modules = ast.literal_eval((work / "PYZ-00.toc").read_text(encoding="utf-8"))[1]
    files = ast.literal_eval((work / "COLLECT-00.toc").read_text(encoding="utf-8"))[0]
    owners = packages_distributions()
    names = {name for module, *_ in modules for name in owners.get(module.split(".")[0], ())}
    sections = {"Qt": _QT, f"Python {sys.version.split()[0]}": _python_licence()}
    sections |= dict(
        map(_wheel_licence, sorted(names - {"insanity-gui"} | {"cffi", "pyinstaller"}))
    )
    sections |= dict(_system_licences([source for _, source, kind in files if kind == "BINARY"]))
    for text in sorted((Path(__file__).parent / "licences").iterdir()):  # which Qt's wheels lack
        sections[text.name] = text.read_text("utf-8")
    cited = re.findall(r"common-licenses/([\w.-]*\w)", "".join(sections.values()))
    for name in sorted(set(cited)):
        if (_COMMON / name).exists():
            sections[name] = (_COMMON / name).read_text()
    return "\n".join(f"{'=' * 79}\n{name}\n{'=' * 79}\n{text}\n" for name, text in sections.items())


def _python_licence() -> str:
    places = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    names = "LICENSE.txt", "LICENSE_PYTHON.txt"  # the second is conda's, on Windows
    licences = (place / name for place in places for name in names)
    return next(path for path in licences if path.exists()).read_text("utf-8")


def _wheel_licence(name: str) -> tuple[str, str]:
    wheel = distribution(name)
    files = (f for f in wheel.files or () if re.match("(?i)licen[cs]e|copying", f.name))
    texts = [file.read_text("utf-8") for file in files if file.suffix not in (".py", ".pyc")]
    stated = wheel.metadata.get_all("License-Expression") or wheel.metadata.get_all("License") or []
    return f"{name} {wheel.version}", "\n\n".join(texts or stated)


def _system_licences(libraries: list[str]) -> Iterator[tuple[str, str]]:
    """The copyright file of each Debian package that one of these libraries came from."""
    if shutil.which("dpkg"):
        patterns = [
            f"*/{Path(name).name}" for name in libraries if name.startswith(("/lib", "/usr/lib"))
        ]
        found = subprocess.run(["dpkg", "-S", *patterns], capture_output=True, text=True).stdout
        for package in sorted({line.split(":")[0] for line in found.splitlines()}):
            if (notice := Path("/usr/share/doc", package, "copyright")).exists():
                yield package, notice.read_text(errors="replace")
