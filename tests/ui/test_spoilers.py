"""No screen spoils a pack by being opened, and each step that would asks first."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog

from insanity_gui import PuzzleSet
from insanity_gui.formats.share_code import write_share_code
from insanity_gui.game.goals import STACK
from insanity_gui.game.packs import PackEntry, SharedPack
from insanity_gui.solver.budget import Budget
from insanity_gui.storage.bundled import classic_set, historic_sets
from insanity_gui.teaching.worksheets import hand_out
from insanity_gui.ui.files.print_dialog import PrintDialog
from insanity_gui.ui.sheets.print_jobs import Kind
from insanity_gui.ui.sheets.worksheets import worksheets
from tests.samples import level_named
from tests.ui.paper import opened, text_of
from tests.ui.player import paste, questions

SECRET = SharedPack("Homework", (PackEntry(classic_set()),), secret=True)


def shelved(player, pack):
    player.window.user_data.packs.add(pack)
    player.window.opening.play(pack.challenges[0])
    return lambda: player.window.user_data.answers.help_for(pack.challenges[0])


@pytest.mark.parametrize("agree", [False, True])
def test_learn_opens_for_free_and_asks_at_the_first_edge(player, agree):
    elsewhere = shelved(player, SECRET)
    with questions(player, agree=agree) as asked:
        player.keys("Ctrl+3", "Return")
        player.wait_for_jobs()
        player.keys(*["Right"] * 5)
        learn = player.window.screens.learn
        assert player.button("Learn").isChecked() and learn.figures[2][0].text() == "?"
        assert not (asked or elsewhere().shown)
        player.keys("Right")
    assert "Homework" in asked[0]
    assert elsewhere().shown == bool(learn.lesson.marks) == agree


@pytest.mark.parametrize("name", ["Either way", "Even or not", "One too many"])
def test_design_withholds_its_verdict_until_it_is_asked(player, name):
    player.window.opening.play(level := level_named(name))
    player.window._edit_set.trigger()
    design = player.window.screens.design
    for agree in (False, True):
        player.wait_for_jobs()
        assert design.analysis.verdict.text() == "Not analysed" and not design.analysis.lit
        assert not (design.tray.keep.isEnabled() or player.attempt.cost.revealed)
        with questions(player, agree=agree) as asked:
            player.press_button("Analyse it anyway…")
        assert len(asked) == 1
    player.qtbot.waitUntil(lambda: design.analysis.count is not None)
    assert player.attempt.cost.revealed and player.screen.challenge == level


@pytest.mark.parametrize("kind", [Kind.NETS, Kind.CARDS, Kind.REPORT, Kind.THIS_SET])
def test_printing_an_answer_asks_first_and_is_reported(player, tmp_path, kind):
    elsewhere, path = shelved(player, SECRET), tmp_path / "out.pdf"
    player.keys("Ctrl+P")
    (dialog := player.window.findChild(PrintDialog)).form.choose(kind)
    dialog.form.sheets.setValue(1)
    if kind != Kind.NETS:
        with questions(player, agree=False) as asked:
            player.press_button("Save…")
        assert asked and not elsewhere().shown
    with questions(player, agree=True):
        player.will_save_to(path)
        player.press_button("Save…")
        player.qtbot.waitUntil(lambda: "Saved" in player.window.notice.text.text())
    assert elsewhere().shown == (kind != Kind.NETS)


def test_a_pack_without_hints_keeps_its_rule_or_hears_of_the_hints(player):
    elsewhere = shelved(player, pack := replace(SECRET, secret=False, hints=False))
    paste(player, write_share_code(replace(classic_set(), title="Copy")))
    assert player.screen.challenge == pack.challenges[0]
    player.window.opening.play(historic_sets()[1])  # the classic in other colours
    for agree in (False, True):
        with questions(player, agree=agree) as asked:
            player.keys("H")
            player.qtbot.waitUntil(lambda: bool(asked))
        assert elsewhere().hints == bool(player.attempt.hint) == agree
    player.window.opening.play(pack.challenges[0])
    assert player.attempt.cost.hints == 1


@pytest.mark.parametrize("hints", [False, True])
def test_a_board_that_starts_finished_is_not_won_by_a_button(player, hints):
    twins = PuzzleSet.from_colours(["RBRBRB"] * 2)
    shelved(player, SharedPack("", (PackEntry(twins, STACK),), hints=hints))
    player.keys("V", "Ctrl+D", "Return")
    assert player.screen.mode.marker.board.is_finished and not player.attempt.won


@pytest.mark.parametrize("hints", [False, True])
def test_the_worksheets_of_a_pack_without_hints_have_no_code(qapp, hints):
    handout = hand_out(replace(SECRET, hints=hints).as_played, 1, Budget())
    text = text_of(opened(worksheets(handout, 20)))
    assert ("IG1-" in text) == hints and "Puzzle 1" in text


@pytest.mark.parametrize("periods_covered", [0, 2])
def test_news_outlasts_a_dialog_that_may_cover_it(player, periods_covered):
    notice, dialog = player.window.notice, QDialog(player.window)
    run_out = notice.findChild(QTimer).timeout.emit
    dialog.open()
    notice.say("Seen.", "good")
    for _ in range(periods_covered):
        run_out()
    dialog.reject()
    run_out()
    assert notice.isVisible()
    run_out()
    assert notice.isHidden()
