"""Sets up a checkout and runs it. It needs only Python 3.11 or newer.

    python3 packaging/bootstrap.py play [ARGUMENTS]    the `insanity` command
    python3 packaging/bootstrap.py test [ARGUMENTS]    the tests, without a display
    python3 packaging/bootstrap.py wheel               a wheel and an sdist, in dist/
    python3 packaging/bootstrap.py bundle              a self-contained program, in dist/
    python3 packaging/bootstrap.py setup [EXTRAS]      only install: test, lint, benchmark, package

Everything goes into `.venv`, except the libraries and fonts that Qt and the tests need on Linux.
For anything but play, the versions are the exact ones in constraints.txt.
"""

from __future__ import annotations  # so that an older Python gets as far as the version check

import hashlib
import importlib.util
import os
import runpy
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CONSTRAINTS = ROOT / "packaging/constraints.txt"
OLDEST_PYTHON = (3, 11)


def run(command: list[str], failure: str) -> None:
    if subprocess.call(command, stdout=sys.stderr) != 0:
        sys.exit(f"{failure}: {shlex.join(command)}")


def install_system_packages(platform: str, extras: list[str]) -> None:
    libraries = runpy.run_path(str(ROOT / "insanity_gui/cli/libraries.py"))
    missing: dict[str, str] = libraries["missing_libraries"](platform)
    if not has_a_font():
        missing["dejavu-sans-fonts"] = "fonts-dejavu-core"
    if "test" in extras and not has_a_font("NotoColorEmoji"):
        missing["font(notocoloremoji)"] = "fonts-noto-color-emoji"
    if not PYTHON.exists() and importlib.util.find_spec("ensurepip") is None:
        missing["python3-pip"] = f"python3.{sys.version_info[1]}-venv"
    if not missing:
        return
    command = libraries["install_command"](missing)
    if command is None:
        sys.exit(f"Install the packages that provide {', '.join(missing)}, then run this again.")
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    print(f"Some system packages are missing. This installs them:\n  {shlex.join(sudo + command)}")
    if sudo and not (sys.stdin.isatty() and input("Run it now? [y/N] ").lower().startswith("y")):
        sys.exit("Nothing was installed. Run that command, then run this again.")
    if command[0] == "apt-get":
        subprocess.call([*sudo, "apt-get", "update", "-qq"], stdout=sys.stderr)
    run(sudo + command, "The system packages could not be installed")


def has_a_font(name: str = "") -> bool:
    """Return whether there is a font whose file's name starts with this."""
    folders = (Path("/usr/share/fonts"), Path("/usr/local/share/fonts"))
    return any(any(folder.rglob(f"{name}*.[ot]t[fc]")) for folder in folders) or bool(
        shutil.which("fc-list") and f"/{name}".encode() in subprocess.check_output(["fc-list"])
    )


def install_project(extras: list[str]) -> None:
    """Install again only when the requirements, translations, place or extras have changed."""
    stamp = ENVIRONMENT / "installed.txt"
    files = [ROOT / "pyproject.toml", CONSTRAINTS, *sorted(ROOT.glob("po/*.po"))]
    recipe = b"".join(file.read_bytes() for file in files) + os.fsencode(ROOT)
    digest = hashlib.sha256(recipe).hexdigest()
    wanted = {digest, *extras}
    present = set(stamp.read_text().split()) if stamp.exists() and PYTHON.exists() else set()
    if wanted <= present:
        return
    print(f"Installing into {ENVIRONMENT}. This happens once.", file=sys.stderr)
    if not present:
        run([sys.executable, "-m", "venv", str(ENVIRONMENT)], "The environment could not be made")
    target = f"{ROOT}[{','.join(extras)}]" if extras else str(ROOT)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if extras:
        pip += ["--constraint", str(CONSTRAINTS)]
    run([*pip, "--editable", target], "The Python packages could not be installed")
    # Extras installed earlier still count, unless the requirements have changed since.
    installed = wanted | present if digest in present else wanted
    stamp.write_text("\n".join(installed))


def main() -> int:
    if sys.version_info[:2] < OLDEST_PYTHON:
        sys.exit(f"This needs Python 3.11 or newer, and {sys.executable} is older.")
    job, *arguments = sys.argv[1:] or [""]
    if job not in ("play", "test", "wheel", "bundle", "setup"):
        print(__doc__)
        return 0 if job in ("-h", "--help") else 2
    extras = {"play": [], "test": ["test"], "setup": arguments}.get(job, ["package"])
    if sys.platform.startswith("linux"):
        desktop = "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
        install_system_packages(desktop, extras)
    install_project(extras)
    if job == "setup":
        return 0
    if job == "test":
        os.chdir(ROOT)
    programs = {
        "play": ["-m", "insanity_gui"],
        "test": ["-m", "pytest"],
        "wheel": ["-m", "build", str(ROOT)],
        "bundle": [str(ROOT / "packaging/bundle.py")],
    }
    command = [str(PYTHON), *programs[job], *arguments]
    if os.name == "nt":
        return subprocess.call(command)
    sys.stdout.flush()
    os.execv(PYTHON, command)
    return None


if __name__ == "__main__":
    sys.exit(main())
