"""Lists the controls, reading the keys from the actions so that they cannot go out of date."""

import html
from collections.abc import Sequence

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QTextBrowser, QWidget

from insanity_gui.language import tr
from insanity_gui.ui.kit.actions import Menus
from insanity_gui.ui.kit.dialog import Dialog
from insanity_gui.ui.kit.keys import with_local_keys
from insanity_gui.ui.kit.screen import Section
from insanity_gui.ui.kit.widgets import fit_on_screen


class ControlsDialog(Dialog):
    def __init__(self, parent: QWidget, gestures: Sequence[Section], menus: Menus) -> None:
        super().__init__(parent, tr("Controls"))
        native = QKeySequence.SequenceFormat.NativeText
        keys: list[Section] = []
        for title, groups in menus.items():
            actions = [a for group in groups for a in group if a.isVisible() and a.shortcuts()]
            if actions:
                rows = [(a.shortcut().toString(native), a.iconText()) for a in actions]
                keys.append((title.replace("&", ""), rows))
        keys.sort(key=lambda section: -len(section[1]))
        columns = (
            _column(gestures, percent=38)
            + _column(keys[0::3], percent=31)
            + _column(keys[1::3] + keys[2::3], percent=31)
        )
        self.text = QTextBrowser()
        self.text.setHtml(f"<table width='100%' cellpadding='8'><tr>{columns}</tr></table>")
        self.body.addWidget(self.text)
        fit_on_screen(self, 980, 600)


def _column(sections: Sequence[Section], percent: int) -> str:
    tables = "".join(map(_table, sections))
    return f"<td width='{percent}%' valign='top'>{tables}</td>"


def _table(section: Section) -> str:
    heading, rows = section
    cells = "".join(
        f"<tr><td><b>{html.escape(with_local_keys(keys))}</b>&nbsp;</td><td>{html.escape(with_local_keys(effect))}</td></tr>"
        for keys, effect in rows
    )
    return f"<h3>{html.escape(heading)}</h3><table cellpadding='2'>{cells}</table>"
