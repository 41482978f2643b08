"""Runs the tests at both ends of the versions that pyproject.toml allows. It needs uv on PATH.

`oldest` is Python 3.11 with the lowest version that is declared of each package. `newest` is
Python 3.15 with the versions in constraints.txt. Other arguments go to pytest.
"""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# Each end has its Python, and the options by which uv chooses the packages.
ENDS = {
    "oldest": ("python3.11", ["--resolution", "lowest-direct"]),
    "newest": ("python3.15", ["--constraint", "packaging/constraints.txt"]),
}


def passes(end: str, interpreter: str, folder: Path, arguments: list[str]) -> bool:
    """Make a new environment in the folder, and run the tests in it."""
    python = str(folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
    project = ["--requirement", "pyproject.toml", "--extra", "test", "--editable", "."]
    commands = [
        ["uv", "venv", "--clear", "--no-python-downloads", "--python", interpreter, str(folder)],
        ["uv", "pip", "install", "--compile-bytecode", "--python", python, *project, *ENDS[end][1]],
        [python, "-m", "pytest", *arguments],
    ]
    return all(subprocess.call(command, cwd=ROOT) == 0 for command in commands)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    for end, (python, _) in ENDS.items():
        parser.add_argument(f"--{end}", default=python, metavar="PYTHON", help=f"({python})")
    parser.add_argument("--only", choices=ENDS, help="leave out the other end")
    parser.add_argument("--folder", type=Path, default=ROOT / "build", help="for the environments")
    options, arguments = parser.parse_known_args()
    if not shutil.which("uv"):
        sys.exit("This needs uv, which `pipx install uv` provides.")
    results = {
        end: passes(end, getattr(options, end), options.folder.resolve() / end, arguments)
        for end in ([options.only] if options.only else ENDS)
    }
    for end, passed in results.items():
        print(f"The {end} versions {'passed' if passed else 'failed'}.")
    return 0 if all(results.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
