"""Finds out why Qt could not open a window, before it aborts with a misleading message.

Standard library only: the bootstrap script loads this file before anything is installed.
"""

import ctypes
import os
import shlex
import shutil
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

# Qt needs these libraries on Linux. Each has the name of its Debian package.
_ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
}
# Each is a name and a version: the package libxcb-cursor0 holds libxcb-cursor.so.0.
_XCB = "cursor0 icccm4 image0 keysyms1 randr0 render-util0 shape0 sync1 xfixes0 xkb1"
_BY_PLATFORM = {
    "xcb": {
        "libX11-xcb.so.1": "libx11-xcb1",
        "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
        **{f"libxcb-{name[:-1]}.so.{name[-1]}": f"libxcb-{name}" for name in _XCB.split()},
    },
    "wayland": {
        "libwayland-client.so.0": "libwayland-client0",
        "libwayland-cursor.so.0": "libwayland-cursor0",
    },
}
# These are Arch's names for the Debian packages.
_ARCH = {f"libxcb-{name}": "libxcb" for name in _XCB.split()} | {
    "libegl1": "libglvnd",
    "libgl1": "libglvnd",
    "libglib2.0-0": "glib2",
    "libdbus-1-3": "dbus",
    "libfontconfig1": "fontconfig",
    "libxkbcommon0": "libxkbcommon",
    "libx11-xcb1": "libx11",
    "libxkbcommon-x11-0": "libxkbcommon-x11",
    "libxcb-cursor0": "xcb-util-cursor",
    "libxcb-icccm4": "xcb-util-wm",
    "libxcb-image0": "xcb-util-image",
    "libxcb-keysyms1": "xcb-util-keysyms",
    "libxcb-render-util0": "xcb-util-renderutil",
    "libwayland-client0": "wayland",
    "libwayland-cursor0": "wayland",
    "fonts-dejavu-core": "ttf-dejavu",
    "fonts-noto-color-emoji": "noto-fonts-emoji",
}


def platforms(environment: Mapping[str, str]) -> list[str]:
    """List the Qt platforms that this desktop could use, best first."""
    if chosen := environment.get("QT_QPA_PLATFORM"):
        return [name.split(":")[0] for name in chosen.split(";")]
    offered = {"wayland": "WAYLAND_DISPLAY", "xcb": "DISPLAY"}
    return [name for name, variable in offered.items() if environment.get(variable)]


def missing_libraries(platform: str) -> dict[str, str]:
    missing = {}
    for library, package in (_ALWAYS | _BY_PLATFORM.get(platform, {})).items():
        try:
            ctypes.CDLL(library)
        except OSError:
            missing[library] = package
    return missing


def install_command(missing: Mapping[str, str]) -> Sequence[str] | None:
    if shutil.which("apt-get"):
        return ["apt-get", "install", "-y", *missing.values()]
    for manager in ("dnf", "zypper"):
        if shutil.which(manager):
            provides = (f"{name}()(64bit)" if ".so" in name else name for name in missing)
            return [manager, "install", "-y", *provides]
    if shutil.which("pacman"):
        packages = (_ARCH.get(name, name) for name in missing.values())
        return ["pacman", "-S", "--needed", "--noconfirm", *dict.fromkeys(packages)]
    return None


def window_problem(environment: Mapping[str, str] = os.environ) -> str | None:
    """Give the cause and the remedy in one sentence, or None if a window should open."""
    if not sys.platform.startswith("linux"):
        return None
    problems = [_platform_problem(name, environment) for name in platforms(environment)]
    if not problems:
        return (
            "There is no display to open a window on, so run this from a desktop session, "
            'or use "insanity solve FILE", which needs none.'
        )
    return problems[0] if all(problems) else None


def _platform_problem(platform: str, environment: Mapping[str, str]) -> str | None:
    if missing := missing_libraries(platform):
        command = install_command(missing)
        remedy = f"run: sudo {shlex.join(command)}" if command else "install what provides them."
        return f"The window needs missing system libraries ({', '.join(missing)}), so {remedy}"
    if platform == "xcb" and not _x_server_answers(environment.get("DISPLAY", "")):
        return (
            f'The display "{environment.get("DISPLAY", "")}" cannot be reached, so run this from '
            "a desktop session, or set DISPLAY to one that is running."
        )
    name = environment.get("WAYLAND_DISPLAY", "wayland-0")
    if platform == "wayland" and not Path(environment.get("XDG_RUNTIME_DIR", ""), name).exists():
        return f'The Wayland display "{name}" is not running, so run this from a desktop session.'
    return None


def _x_server_answers(display: str) -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = xcb.xcb_connect(os.fsencode(display), None)
    # The connection stays open, since a bare X server resets without clients and would refuse Qt.
    return not xcb.xcb_connection_has_error(ctypes.c_void_p(connection))
