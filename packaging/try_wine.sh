#!/usr/bin/env bash
# Tries the Windows side from Debian, under Wine. CI does not run it: it takes 2 GB and a long time.
#
#   packaging/try_wine.sh test [ARGUMENTS]   the whole suite
#   packaging/try_wine.sh bundle             builds the installer, then installs, uses and removes it
#   packaging/try_wine.sh play [ARGUMENTS]   the `insanity` command; the window needs a display
#
# It needs micromamba, and Debian's wine, wine64, nsis, xvfb and fonts-dejavu-core.
# All that it makes is kept in $WORK, and the checkout is copied there on each run.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
work=${WORK:-${TMPDIR:-/tmp}/insanity-wine}
packages=$work/python/Lib/site-packages

export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEPATH="Z:$work/python/Library/bin"
# Microsoft's C library in place of Wine's, which lacks functions that numpy calls.
microsoft=ucrtbase,msvcp140,msvcp140_1,msvcp140_2,vcruntime140,vcruntime140_1
export WINEDLLOVERRIDES="mscoree,mshtml=;winemenubuilder.exe=d;winedbg.exe=d;$microsoft=n,b"

# Through pipes, since Python under Wine cannot use a file as its output.
windows() { : | wine "$@" 2>&1 | cat; }
python() { windows "$work/python/python.exe" "$@"; }

set_up() {
    mkdir -p "$work"
    # Later versions of Python and of Qt need more of Windows than Wine 8 has.
    micromamba create --quiet --yes --platform win-64 --prefix "$work/python" -c conda-forge python=3.11
    rm -rf "$work/python/lib"  # a stray twin of Lib
    grep -iv 'pyside6\|shiboken6' "$root/packaging/constraints.txt" >"$work/constraints.txt"
    python3 - "$root/pyproject.toml" >"$work/requirements.txt" <<'END'
import sys, tomllib
project = tomllib.load(open(sys.argv[1], "rb"))["project"]
print(*project["dependencies"], *project["optional-dependencies"]["test"], sep="\n")
END
    python3 -m pip install --quiet --upgrade --platform win_amd64 --python-version 3.11 \
        --only-binary :all: --target "$packages" -c "$work/constraints.txt" -r "$work/requirements.txt" \
        PySide6-Essentials==6.8.3 pyinstaller pefile pywin32-ctypes colorama hatchling editables pip
    wineboot --init
    wine winecfg -v win10
    cp /usr/share/fonts/truetype/dejavu/DejaVuSans*.ttf "$WINEPREFIX/drive_c/windows/Fonts"
    touch "$work/ready"
}

try_installer() {
    python packaging/bundle.py
    # NSIS for Windows is not there, so Debian's compiles the script that was written.
    makensis -V2 -X"Target amd64-unicode" build/installer.nsi
    local programs=$WINEPREFIX/drive_c/users/$(id -un)/AppData
    local folder="$programs/Local/Programs/Instant Insanity"
    local shortcut="$programs/Roaming/Microsoft/Windows/Start Menu/Programs/Instant Insanity.lnk"
    windows dist/*-setup.exe /S
    test -f "$shortcut"
    windows reg query 'HKCU\Software\Classes\.insanity' | grep InstantInsanity
    windows "$folder/insanity.exe" solve resources/sets/classic.insanity | grep '1 solution'
    windows "$folder/Uninstall.exe" /S
    wineserver --wait
    test ! -e "$folder" -a ! -e "$shortcut"
    if windows reg query 'HKCU\Software\Classes\InstantInsanity.File' >/dev/null; then exit 1; fi
    echo "The installer installs, solves and uninstalls."
}

job=${1:-}
if [[ ! $job =~ ^(test|bundle|play)$ ]]; then sed -n '2,9s/^# \?//p' "$0"; exit 2; fi
if [ -z "${DISPLAY:-}" ]; then exec xvfb-run --auto-servernum "$0" "$@"; fi
[ -e "$work/ready" ] || set_up
cat >"$packages/sitecustomize.py" <<'END'
# Wine aborts when Qt asks it for the desktop's colours.
import os, sys
if "insanity_gui" in sys.orig_argv and os.environ.get("QT_QPA_PLATFORM") != "offscreen":
    from PySide6.QtGui import QGuiApplication
    QGuiApplication.setDesktopSettingsAware(False)
END
rm -rf "$work/checkout"
mkdir "$work/checkout"
(cd "$root" && git ls-files -z --cached --others --exclude-standard | xargs -0 cp --parents -t "$work/checkout")
cd "$work/checkout"
python -m pip install --quiet --no-index --no-deps --no-build-isolation --no-warn-script-location --editable .

case $job in
test) python -m pytest "${@:2}" ;;
bundle) try_installer ;;
play) python -m insanity_gui "${@:2}" ;;
esac
