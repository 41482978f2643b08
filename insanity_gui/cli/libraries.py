"""The system libraries that Qt needs, and how to install them.

Standard library only: the bootstrap script loads this file before anything is installed.
"""

import ctypes
import shutil
from collections.abc import Mapping, Sequence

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
