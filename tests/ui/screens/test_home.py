import datetime
import itertools
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtCore import QDate, QPointF, Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from insanity_gui import solve, write_set
from insanity_gui.formats.share_code import write_share_code
from insanity_gui.game.attempt import Attempt
from insanity_gui.game.challenge import Challenge
from insanity_gui.game.daily import daily_challenge
from insanity_gui.game.progress import standings, to_continue, week_of
from insanity_gui.game.route_to_win import route_to_win
from insanity_gui.solver.budget import Budget
from insanity_gui.storage.bundled import classic_set, historic_sets, levels
from insanity_gui.ui.kit.theme import sized
from insanity_gui.ui.screens.home.set_cards import title_lines
from insanity_gui.ui.screens.home.shelves import OWN
from insanity_gui.ui.views.new_puzzle import NewPuzzleDialog
from insanity_gui.wording.daily import short_name
from insanity_gui.wording.home import name_of
from tests.samples import level_named, planted
from tests.ui.player import questions, win_by_hints


def home(player):
    player.keys("Ctrl+4")
    return player.window.screens.home


def shelf(player, key):
    player.keys("Ctrl+4", key)
    return player.window.screens.shelf


def playing(player):
    player.qtbot.waitUntil(lambda: player.window.screens.current_name == "play")
    return player.screen.challenge


def own_sets(screen):
    return [screen.cards.card(row).challenge.puzzle for row in range(len(screen.cards.ids))]


def test_the_first_launch_is_won_in_one_turn_and_leads_on(launch):
    player = launch()
    assert player.stack.scene.demonstrating
    assert not player.screen.mode.nets.isVisible()
    player.drag(player.slot_centre(0, 0), player.stroke, 0)
    player.qtbot.waitUntil(lambda: "1 Turn: par 1" in player.message.text)
    player.keys("Return")
    assert player.screen.challenge == levels().challenges[1]
    screen = home(player)
    assert screen.map.chosen.level == levels().challenges[1]
    screen.map.choose(0)
    assert screen.map.chosen.medal
    screen.map.setFocus()
    player.keys("End", "Return")
    assert playing(player) == levels().challenges[-1]
    assert player.screen.mode.panel.isVisible()


def test_an_early_level_that_took_a_hint_can_be_played_again_for_gold(launch):
    player = launch()
    start = player.game.position
    player.keys("H")
    player.qtbot.waitUntil(lambda: "bronze" in player.message.text)
    win_by_hints(player)
    player.press_button("Play again")
    assert player.game.position != start
    for _ in range(3):
        if not player.attempt.won:
            player.keys("Right")
    assert [each.medal for each in player.window.user_data.records.results()] == [1, 3]


def test_a_lesson_about_the_start_is_not_shown_for_another_start(player):
    player.window.opening.play(levels().challenges[1])
    lesson = player.screen.mode.lesson
    assert lesson.isVisible() and "on top" in lesson.text.text()
    player.keys("S")
    player.press_button("Play again")
    assert not player.attempt.won and not lesson.isVisible()


def test_the_first_launch_shows_no_tabs_and_a_later_one_carries_on(launch):
    player = launch()
    assert not [b for b in player.window.findChildren(QAbstractButton) if is_tab(b)]
    player.keys("Right", "Return")
    later = launch()
    assert later.screen.challenge == levels().challenges[1]
    assert [b for b in later.window.findChildren(QAbstractButton) if is_tab(b)]


def is_tab(button):
    return button.isVisible() and button.text() == "Design"


@pytest.mark.parametrize("size", [(900, 490), (1366, 740)])
def test_one_click_on_the_map_plays_any_level(player, size):
    player.window.resize(*size)
    for number in (1, 8, 33, len(levels().challenges)):
        view = home(player).map
        player.settle()
        assert all(view.rect().contains(disc.toRect()) for disc in view.discs.values())
        assert not any(a.intersects(b) for a, b in itertools.combinations(view.discs.values(), 2))
        player.click(view, view.discs[number].center())
        assert playing(player) == levels().challenges[number - 1]


@pytest.mark.parametrize("by_mouse", [True, False])
@pytest.mark.parametrize(
    ("tile", "key", "opens"),
    [("go_on", "Return", "play"), ("today", "Ctrl+D", "play"), ("practice", "P", "techniques")],
)
def test_continue_the_daily_and_practice_start_in_one_action(player, tile, key, opens, by_mouse):
    button = getattr(home(player), tile)
    player.settle()
    if by_mouse:
        player.click(button, QPointF(button.rect().center()))
    else:
        player.keys(key)
    player.qtbot.waitUntil(lambda: player.window.screens.current_name == opens)
    assert name_of(player.screen.challenge).startswith("Daily") == (tile == "today")


@pytest.mark.parametrize(
    "name", ["Historic sets", "My sets", "Packs", "Calendar", "Records", "Codebreaker"]
)
def test_each_page_that_opens_from_home_leads_back(player, name):
    home(player)
    player.press_button(name)
    assert player.window.screens.current_name != "home"
    player.press_button("← Home")
    assert player.window.screens.current_name == "home"


@pytest.mark.usefixtures("short_pauses")
def test_wins_are_recorded_once_and_by_the_help_used(launch):
    player = launch()
    player.open(planted(3, 0))
    win_by_hints(player)
    player.keys("Ctrl+Z", "Ctrl+Y", "Ctrl+Shift+R", "Ctrl+Shift+H", "Return")
    player.qtbot.waitUntil(lambda: len(player.window.user_data.records.results()) == 2)
    player.qtbot.waitUntil(
        lambda: all(win.kind for win in player.window.user_data.records.results())
    )
    page = shelf(player, "Alt+4").records
    assert page.kinds.item(0, 0).text().startswith("3 cubes, ")
    assert page.kinds.item(0, 2).text() == "–"  # A win by hints is not timed.
    assert [label.text() for label in page.figures[0]] == ["1", "win, 0 unaided"]
    assert page.wins.rowCount() == 2


def test_a_card_opens_in_play_design_and_learn(player):
    screen = shelf(player, "Alt+2")
    player.qtbot.waitUntil(lambda: screen.cards.card(6).best == "Cannot be won")
    for name, key in (("design", "D"), ("learn", "L"), ("play", "Return")):
        shelf(player, "Alt+2")
        player.keys("Home", "Right")
        chosen = screen.puzzle
        player.keys(key)
        assert (player.window.screens.current_name, player.window.screens.named(name).puzzle) == (
            name,
            chosen,
        )


def test_a_set_that_was_played_is_among_my_sets(player):
    player.open(planted(3, 0))
    screen = shelf(player, "Alt+3")
    assert own_sets(screen) == [player.game.puzzle]
    player.keys("Del")
    assert not own_sets(screen)


def test_a_new_puzzle_is_made_to_order(player):
    screen = home(player)
    player.keys("Ctrl+G")
    player.qtbot.waitUntil(screen.findChild(NewPuzzleDialog).isActiveWindow)
    player.keys("Tab", "Tab", "Up", "Return")
    player.qtbot.waitUntil(lambda: player.window.screens.current_name == "play")
    assert (len(player.game.puzzle), solve(player.game.puzzle).solutions) == (5, 1)


def test_a_new_puzzle_starts_from_the_last_one_that_was_made(player):
    def open_dialog():
        player.return_to_window()
        player.keys("Ctrl+G")
        dialog = QApplication.activeModalWidget()
        player.qtbot.waitUntil(dialog.isActiveWindow)
        return dialog

    def choices(dialog):
        boxes = dialog.goal, dialog.shape, dialog.grade
        return dialog.pieces.value(), *(box.currentText() for box in boxes)

    for keys in (["Tab", "Down", "Tab", "Up", "Tab", "Down"], ["Down", "Down"]):
        dialog = open_dialog()
        before = choices(dialog)
        player.keys(*keys)
        chosen = choices(dialog)
        assert chosen != before
        with player.qtbot.waitSignal(dialog.made, timeout=30_000):
            player.keys("Return")
        assert choices(open_dialog()) == chosen
        player.keys("Escape")


def test_the_daily_puzzle_starts_a_streak_and_its_result_names_no_colour(player):
    home(player)
    player.keys("Ctrl+D")
    player.qtbot.waitUntil(lambda: player.window.screens.current_name == "play")
    win_by_hints(player)
    player.press_button("Copy result")
    text = QApplication.clipboard().text()
    assert datetime.date.today().isoformat() in text
    assert text.endswith("Streak: 1 day")
    assert not any(colour.name.lower() in text for colour in player.game.puzzle.palette)


def test_a_daily_that_is_won_again_does_not_announce_the_streak_again(player):
    home(player)
    player.keys("Ctrl+D")
    playing(player)
    win_by_hints(player)
    assert player.message.title == "A streak begins!"
    player.press_button("Play again")
    win_by_hints(player)
    assert "streak" not in player.message.title


def test_a_look_at_the_daily_leaves_continue_on_the_levels(player):
    home(player)
    player.keys("Ctrl+D")
    playing(player)
    assert home(player).chosen == levels().challenges[0]


def test_the_lesson_keeps_a_set_that_home_sent_it(player):
    player.keys("Ctrl+3")
    view = home(player).map
    view.setFocus()
    view.choose(14)
    player.keys("L")
    player.press_button("← Learn")
    player.keys("1")
    assert player.window.screens.learn.puzzle == levels().challenges[14].puzzle


def test_design_offers_three_starts_until_one_is_taken(player):
    player.keys("Ctrl+2")
    design = player.window.screens.design
    assert design.starts.isVisible()
    player.press_button("Start from the classic")
    assert design.puzzle.pieces == classic_set().pieces and not design.starts.isVisible()


def test_a_shelf_and_the_lesson_start_from_the_set_in_play(player):
    assert shelf(player, "Alt+2").cards.chosen.challenge.puzzle.title == "Instant Insanity"
    player.keys("End", "Ctrl+3", "Return")
    assert player.window.screens.learn.puzzle == player.game.puzzle


def test_a_solution_seen_in_the_lesson_is_not_an_unaided_win(player):
    player.keys("Ctrl+3", "Return")
    player.qtbot.waitUntil(lambda: player.window.screens.learn.lesson.facts is not None)
    player.keys(*["Right"] * 5)
    for agree in (False, True):
        assert not player.attempt.cost.revealed
        with questions(player, agree=agree) as asked:
            player.keys("Right")
        assert (len(asked), bool(player.window.screens.learn.lesson.marks)) == (1, agree)
    player.qtbot.waitUntil(lambda: player.attempt.cost.revealed)


@pytest.mark.parametrize("screen", ["learn", "design"])
def test_looking_up_a_level_that_is_not_in_play_counts_against_it(player, launch, screen):
    level = levels().challenges[8]
    view = home(player).map
    view.setFocus()
    view.choose(8)
    player.keys(screen[0])
    if screen == "learn":
        player.qtbot.waitUntil(lambda: player.window.screens.learn.lesson.facts is not None)
        with questions(player, agree=True):
            player.keys(*["Right"] * 6)
    else:
        player.qtbot.waitUntil(player.window.screens.design.analysis.browse.isVisible)
        player.window.screens.design.analysis.browse.click()
    assert "counts as shown" in player.window.notice.text.text()
    assert not player.attempt.cost.revealed
    later = launch()
    later.window.opening.play(level)
    later.screen.relay.send(Attempt.make, *route_to_win(later.game, Budget()).moves)
    assert later.message.title == "A solution"


def test_a_daily_puzzle_that_came_as_a_share_code_is_credited(player):
    daily = daily_challenge(datetime.date.today(), Budget())
    QApplication.clipboard().setText(
        write_share_code(replace(daily.puzzle, title="A gift"), daily.goal)
    )
    player.keys("Ctrl+V")
    win_by_hints(player)
    player.qtbot.waitUntil(lambda: player.message.title == "A streak begins!")
    assert "is done" in home(player).today.accessibleDescription()


def test_an_own_set_with_a_levels_pieces_stays_among_my_sets(player):
    mine = replace(classic_set(), title="Grandad's cubes")
    player.window.opening.send_set("play", mine)
    player.window.opening.play(level_named("Instant Insanity"))
    screen = shelf(player, "Alt+3")
    assert own_sets(screen) == [mine]


def test_a_recent_file_that_was_never_played_is_among_my_sets(player, tmp_path):
    (tmp_path / "new.insanity").write_text(write_set(planted(3, 0)))
    player.window.settings.remember_file(tmp_path / "new.insanity")
    screen = shelf(player, "Alt+3")
    player.qtbot.waitUntil(lambda: [puzzle.title for puzzle in own_sets(screen)] == ["new"])


def test_grades_arrive_without_moving_the_shelf_and_are_computed_once(player, launch, qtbot):
    for seed in range(120):
        player.window.user_data.own_sets.add(Challenge.of(planted(4, seed)))
    cards = shelf(player, "Alt+3").cards
    player.settle()
    bar = cards.verticalScrollBar()
    bar.setValue(scrolled := bar.maximum())
    last = QPointF(cards.visualRect(cards.model().index(119)).center())
    handle, point = player.window.windowHandle(), player.point(cards.viewport(), last)
    with qtbot.assertNotEmitted(cards.model().modelReset):
        QTest.mouseClick(handle, Qt.MouseButton.LeftButton, pos=point)
        qtbot.waitUntil(lambda: "," in cards.card(119).facts)
        qtbot.waitUntil(lambda: not player.window.jobs.running("grading"))
    assert (bar.value(), cards.chosen_row) == (scrolled, 119)
    QTest.mouseDClick(handle, Qt.MouseButton.LeftButton, pos=point)
    assert player.game.puzzle == planted(4, 0)

    second = launch()
    cards = shelf(second, "Alt+3").cards
    assert "," in cards.card(0).facts
    assert not second.window.jobs.running("grading")


def test_enter_goes_on_after_a_win_whatever_had_the_focus(launch):
    player = launch()
    player.button("Spin left").setFocus()
    player.keys("Right", "Return")
    assert player.screen.challenge == levels().challenges[1]


def test_a_past_day_is_played_from_the_calendar_and_has_its_medal_but_no_streak(player):
    screen, day = shelf(player, "Alt+5"), datetime.date.today() - datetime.timedelta(7)
    player.keys("Right", "Up", "Return")
    player.qtbot.waitUntil(lambda: player.window.screens.current_name == "play")
    assert player.screen.challenge == daily_challenge(day, Budget())
    win_by_hints(player)
    assert "streak" not in player.message.title
    shelf(player, "Alt+5")
    assert screen.calendar.card.message.medal


@pytest.mark.parametrize("width", [1024, 1366, 1920])
def test_no_bundled_title_is_cut_short(player, width):
    player.window.resize(width, 700)
    cards = shelf(player, "Alt+2").cards
    player.settle()
    metrics, room = QFontMetrics(sized(cards.font(), 1, bold=True)), cards.card_size.width() - 84
    for challenge in (*levels().challenges, *historic_sets()):
        lines = title_lines(challenge.puzzle.title, metrics, room)
        assert max(map(metrics.horizontalAdvance, lines)) <= room


def test_the_calendar_describes_a_stored_daily_and_not_todays_recipe_for_it(player):
    day = datetime.date.today()
    player.window.user_data.records.add_daily(day, Challenge.of(planted(7, 0)))
    shelf(player, "Alt+5")
    assert "Seven cubes" in player.window.screens.shelf.calendar.card.message.text


def test_a_daily_keeps_the_name_of_its_technique_once_it_has_been_made(player, qtbot):
    thursday = datetime.date(2026, 3, 5)
    player.window.user_data.records.add_daily(thursday, daily_challenge(thursday, Budget()))
    player.keys("Ctrl+4", "Alt+5")
    page = player.window.screens.shelf.calendar
    page.calendar.setSelectedDate(QDate(2026, 3, 5))
    qtbot.waitUntil(lambda: "The technique of the day: one each way" in page.card.message.text)
    assert short_name(page.calendar.recipe_of(thursday)) == "One each way"


def test_a_newcomer_who_asks_to_practise_sees_an_example_first(player):
    player.keys("Ctrl+4", "P")
    screen = player.window.screens.techniques
    player.qtbot.waitUntil(lambda: screen.card.message.title == "An example")


def test_the_packs_page_is_under_home_and_opens_a_file(player):
    screen = shelf(player, "Alt+6")
    assert player.button("Home").isChecked()
    player.will_save_to(Path(__file__).parents[2] / "frozen" / "pack-1.insanity-pack")
    player.press_button("Open a file")
    player.qtbot.waitUntil(lambda: bool(screen.cards.ids))


def test_an_earlier_day_of_the_week_plays_that_days_puzzle(player):
    tile, friday = home(player).today, datetime.date(2026, 1, 2)
    tile.show_week(week_of(friday, []), friday, "", "")
    tile.repaint()
    monday = friday - datetime.timedelta(4)
    player.click(tile, tile.discs[monday].center())
    assert playing(player).id == daily_challenge(monday, Budget()).id


def test_a_far_level_that_was_only_shown_leaves_continue_on_the_first(player):
    found = standings(levels(), lambda _: [])
    assert to_continue(player.screen.challenge, True, found) == levels().challenges[0]


def test_practice_leads_back_to_where_it_was_opened(player):
    screens = player.window.screens
    player.keys("Ctrl+4", "P", "Alt+Left")
    assert screens.current_name == "home"
    player.keys("Ctrl+3", "2", "Alt+Left")
    assert screens.current_name == "lessons"


def test_only_the_win_that_completes_a_chapter_says_so_and_it_leads_to_the_next(player):
    first, second = list(levels().chapters.values())[:2]
    for level in [*first[1:], first[0]]:
        player.window.opening.play(level)
        player.screen.relay.send(Attempt.make, *route_to_win(player.game, Budget()).moves)
    assert player.message.title == "Chapter 1 complete"
    assert player.message.choices[0].text == f"Next: {name_of(second[0])}"
    player.window.opening.play(first[1])
    assert player.message.title == "Solved!"


def test_a_set_that_was_only_kept_is_not_called_played(player):
    player.window.user_data.own_sets.add(kept := Challenge.of(planted(3, 0)))
    player.open(planted(3, 1))
    player.keys("Left")
    played, shelves = player.screen.challenge, shelf(player, "Alt+3")._shelves
    assert [shelves.item(OWN, each.id).caption for each in (kept, played)] == ["", "Played"]
