"""Finds out why Qt could not open a window, before it aborts with a misleading message."""

import ctypes
import os
import shlex
import sys
from collections.abc import Mapping
from pathlib import Path

from insanity_gui.cli.libraries import install_command, missing_libraries
from insanity_gui.language import tr


def platforms(environment: Mapping[str, str]) -> list[str]:
    """List the Qt platforms that this desktop could use, best first."""
    if chosen := environment.get("QT_QPA_PLATFORM"):
        return [name.split(":")[0] for name in chosen.split(";")]
    offered = {"wayland": "WAYLAND_DISPLAY", "xcb": "DISPLAY"}
    return [name for name, variable in offered.items() if environment.get(variable)]


def window_problem(environment: Mapping[str, str] = os.environ) -> str | None:
    """Give the cause and the remedy in one sentence, or None if a window should open."""
    if not sys.platform.startswith("linux"):
        return None
    problems = [_platform_problem(name, environment) for name in platforms(environment)]
    if not problems:
        return tr(
            "There is no display to open a window on, so run this from a desktop session, or use "
            '"insanity solve FILE", which needs none.'
        )
    return problems[0] if all(problems) else None


def _platform_problem(platform: str, environment: Mapping[str, str]) -> str | None:
    if missing := missing_libraries(platform):
        libraries = ", ".join(missing)
        if command := install_command(missing):
            return tr(
                "The window needs missing system libraries ({libraries}), so run: {command}",
                libraries=libraries,
                command=shlex.join(["sudo", *command]),
            )
        return tr(
            "The window needs missing system libraries ({libraries}), so install what provides "
            "them.",
            libraries=libraries,
        )
    if platform == "xcb" and not _x_server_answers(environment.get("DISPLAY", "")):
        return tr(
            'The display "{name}" cannot be reached, so run this from a desktop session, or set '
            "DISPLAY to one that is running.",
            name=environment.get("DISPLAY", ""),
        )
    name = environment.get("WAYLAND_DISPLAY", "wayland-0")
    if platform == "wayland" and not Path(environment.get("XDG_RUNTIME_DIR", ""), name).exists():
        return tr(
            'The Wayland display "{name}" is not running, so run this from a desktop session.',
            name=name,
        )
    return None


def _x_server_answers(display: str) -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = xcb.xcb_connect(os.fsencode(display), None)
    # The connection stays open, since a bare X server resets without clients and would refuse Qt.
    return not xcb.xcb_connection_has_error(ctypes.c_void_p(connection))
