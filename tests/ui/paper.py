"""Reads printed pages back, and opens the dialog that makes them."""

import pypdfium2

from insanity_gui.ui.files.print_dialog import PrintDialog

DISTINCT = ["red", "blue", "green", "yellow", "orange", "purple", "cyan", "pink"]


def opened(printout, paper="a4"):
    files = []
    list(printout.render(paper, files.append))
    return pypdfium2.PdfDocument(files[0])


def text_of(pdf):
    return " ".join(" ".join(page.get_textpage().get_text_range().split()) for page in pdf)


def print_dialog(player, kind):
    player.keys("Ctrl+P")
    dialog = player.window.findChild(PrintDialog)
    player.qtbot.waitUntil(dialog.isActiveWindow)
    dialog.form.choose(kind)
    return dialog
