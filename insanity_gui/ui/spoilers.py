"""Asks before an answer spoils a puzzle."""

from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from insanity_gui.game.challenge import Origin
from insanity_gui.language import tr, tr_later
from insanity_gui.storage.answers import Question, Spoiler
from insanity_gui.ui.kit.questions import ask
from insanity_gui.wording.words import isolated

_SHOWN = tr_later(
    "You have not won this puzzle yet. If you go on, your next win of it counts as shown."
)
# A pack's puzzle is not named, since knowing which it is would be a hint in itself.
_IN_A_PACK = tr_later(
    'This puzzle is in your pack "{pack}". If you go on, your results say it was shown.'
)
_HINT = tr_later(
    'This puzzle is in your pack "{pack}", which has no hints. Your results will count them.'
)


def confirm_spoiler(window: QWidget, question: Question) -> bool:
    spoiler, challenge = question
    title, text, yes = tr("See the answer?"), _SHOWN, tr("Show it")
    if spoiler == Spoiler.HINT:
        title, text, yes = tr("Take a hint?"), _HINT, tr("Take it")
    elif challenge.origin == Origin.PACK:
        text = _IN_A_PACK
    choices = QMessageBox.StandardButton
    answer = ask(
        QApplication.activeModalWidget() or window,
        title,
        text(pack=isolated(challenge.chapter)),
        choices.Ok | choices.Cancel,
        ok_text=yes,
        default=choices.Cancel,  # Enter must not reveal by habit.
    )
    return answer == choices.Ok
