"""The owner's way from real pieces to holding cards."""

import gc
import random
import re
import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from insanity_gui.design.slips import check_for_slips
from insanity_gui.puzzle.shapes import SHAPE_NAMES
from insanity_gui.ui.screens.real_puzzle import dialog as dialog_module
from insanity_gui.ui.screens.real_puzzle.pictures import NetPicture
from insanity_gui.wording.entry import entry_steps
from tests.samples import CLASSIC_FACES, IMPOSSIBLE, planted

CUBES = [faces.replace("Y", "W") for faces in CLASSIC_FACES]
SLOTS = {
    "towards you": "front",
    "at the back": "back",
    "on the left": "left",
    "on the right": "right",
    "on top": "top",
    "underneath": "bottom",
}


class RealCube:
    """A cube in the hand, which shares no code with the program."""

    def __init__(self, letters):
        self.at = dict(zip(SLOTS.values(), letters, strict=True))

    def move(self, *slots):
        """The face in each of these slots goes to the next."""
        faces = [self.at[slot] for slot in slots]
        self.at |= dict(zip([*slots[1:], slots[0]], faces, strict=True))

    def spin_front_to_left(self):
        self.move("front", "left", "back", "right")

    def tip_back(self):
        self.move("bottom", "front", "top", "back")

    def answer(self, instruction):
        if "round to the left" in instruction:
            self.spin_front_to_left()
        elif "Tip it back" in instruction:
            self.tip_back()
        return self.at["top" if instruction.endswith("on top?") else "front"]

    def hold_as(self, text):
        """Turn it until it is as the text says, and fail if it cannot be."""
        said = re.findall(rf"(\w+) ({'|'.join(SLOTS)})", text.split(".")[0])
        assert said
        for turn in "TSSSTSSSTSSS" + "TST" + "TSSSTSSSTSSS":  # this visits all 24 ways
            self.tip_back() if turn == "T" else self.spin_front_to_left()
            if all(self.at[SLOTS[where]] == name[0].upper() for name, where in said):
                return
        pytest.fail(f"{self.at} cannot be held so: {text}")


class Owner:
    def __init__(self, player):
        self.player, self.keys, self.press = player, player.keys, player.press_button
        player.keys("Ctrl+4")
        self.press("Solve my real puzzle")
        self.dialog = player.window.real_puzzle
        player.qtbot.waitUntil(self.dialog.isActiveWindow)

    @property
    def page(self):
        self.player.qtbot.waitUntil(lambda: not self.player.window.jobs.running("real puzzle"))
        return self.dialog.page

    @property
    def heading(self):
        return self.page.heading.text()

    def enter(self, *cubes):
        for letters in cubes:
            cube = RealCube(letters)
            for _ in range(6):
                self.keys(cube.answer(self.page.text.text()))
            self.keys("Return")

    def enter_all(self, cubes):
        self.keys("Return")
        self.enter(*cubes)
        return self.page


@pytest.fixture
def owner(player):
    return Owner(player)


@pytest.mark.parametrize(
    ("layout", "showing"),
    [("As a tower", "front right back left"), ("In a row", "front top back bottom")],
)
def test_following_the_words_with_real_cubes_solves_them(owner, layout, showing):
    owner.enter_all(CUBES)
    owner.press(layout)
    assert "This is Instant Insanity, in other colours." in owner.page.text.text()
    cubes = list(map(RealCube, CUBES))
    for cube, card in zip(cubes, owner.page.cards, strict=True):
        cube.hold_as(card.text.text())
    for side in showing.split():
        assert {cube.at[side] for cube in cubes} == set("RGBW")
    assert not owner.player.window.screens.design.session.history.can_undo


def test_a_cube_is_confirmed_by_its_counts(owner):
    owner.keys("Return", *"WWRRGB")
    assert owner.page.counts.text() == "Two white, two red, one green and one blue."
    owner.press("No, enter it again")
    assert owner.heading == "Cube 1 of 4, face 1 of 6"
    owner.keys("Backspace", "Return")
    assert owner.heading == "Cube 2 of 4, face 1 of 6"


@pytest.mark.parametrize("faces", range(1, 6))
def test_a_part_entered_puzzle_survives_quitting(launch, faces):
    owner = Owner(launch())
    owner.enter_all(CUBES[:2])
    cube = RealCube(CUBES[2])
    for _ in range(faces):
        owner.keys(cube.answer(owner.page.text.text()))
    owner.keys("Esc")
    assert owner.player.window.close()

    owner = Owner(launch())
    assert owner.heading == f"Cube 3 of 4, face {faces + 1} of 6"
    cube.hold_as(owner.page.text.text())
    for _ in range(faces, 6):
        owner.keys(cube.answer(owner.page.text.text()))
    owner.keys("Return")
    owner.enter(CUBES[3])
    assert owner.heading == "Here is its only solution"


def test_a_solvable_slip_is_caught_and_its_cube_entered_again(owner):
    page = owner.enter_all([*CUBES[:2], "WBRGGR", CUBES[3]])
    assert "one face away from Instant Insanity" in page.text.text()
    (card,) = page.cards
    assert card.text.text() == "Check the green opposite red: should it be white?"
    owner.press("My cube 3 doesn't match")
    assert owner.heading == "Cube 3 of 4, face 1 of 6"
    owner.enter(CUBES[2])
    assert owner.heading == "Here is its only solution"
    owner.press("My cube 1 doesn't match")
    assert owner.heading == "Cube 1 of 4, face 1 of 6"
    owner.press("Back")
    assert owner.heading == "Here is its only solution"


def test_two_swapped_faces_are_caught_although_the_counts_are_right(owner):
    front, back, left, *others = CUBES[0]
    page = owner.enter_all([[front, left, back, *others], *CUBES[1:]])
    assert "very nearly Instant Insanity" in page.text.text()
    assert "should it have red opposite blue and green opposite white?" in page.cards[0].text.text()
    owner.press("My cube 1 doesn't match")
    owner.enter(CUBES[0])
    assert owner.heading == "Here is its only solution"


def test_an_impossible_set_is_first_put_down_to_a_slip(owner):
    page = owner.enter_all(IMPOSSIBLE.colours)
    assert "entered wrongly" in page.text.text()
    assert "should it be" in page.cards[0].text.text()
    owner.press("My cubes are as entered")
    assert owner.heading == "These pieces cannot be stacked"


def test_the_set_can_be_kept_played_and_edited(owner):
    window = owner.player.window
    note = owner.enter_all(CUBES).note
    assert note.isVisible() and "counts as shown" in note.text()
    owner.press("&Keep in My sets")
    (key,) = window.user_data.own_sets.stored_keys()
    kept = window.user_data.own_sets.get(key).puzzle
    assert ["".join(name[0] for name in piece) for piece in kept.colours] == CUBES
    assert len(kept.palette) == 4
    for button, screen in (("&Play it", "play"), ("&Edit in Design", "design")):
        owner.press(button)
        assert (window.screens.current_name, window.screens.current.puzzle) == (screen, kept)
        window.activateWindow()
        owner.player.qtbot.waitUntil(window.isActiveWindow)
        owner = Owner(owner.player)
        assert owner.heading == "Here is its only solution"
        assert not owner.page.note.isVisible()


@pytest.mark.parametrize("shape", ["brick", "prism5"])
def test_other_shapes_with_numbers(owner, shape):
    real = planted(3, 0, shape)
    owner.keys(*["Down"] * SHAPE_NAMES.index(shape), "Tab", "Down", "Tab", "Down", "Down", "Return")
    for piece in real.colours:
        owner.keys(*(piece[step.face] for step in entry_steps(real.shape)), "Return")
    assert owner.dialog.session.now.puzzle.colours == real.colours
    assert "Going round to the right" in owner.page.cards[0].text.text()


def test_suits(owner):
    owner.keys("Tab", "Up", "Tab", "Down", "Return")
    assert "at least 5 markings" in owner.page.fault.text()
    owner.keys("Shift+Tab", "Down", "Return", *"HHHSSC")
    assert owner.page.counts.text() == "Three hearts, two spades and one club."


def test_own_markings_are_checked_and_stay_plain_text(owner):
    owner.keys("Tab", "Down", "Down", "Tab", "End", "Tab")
    QTest.keyClicks(QApplication.focusWidget(), "<b>x&y</b>, lion, Lion")
    owner.keys("Return")
    assert "already means" in owner.page.fault.text()
    owner.keys(*["Backspace"] * 6, "Return")
    assert owner.page.choices[0].text().startswith("<b>x&&y</b>")
    owner.keys(*"BBBBBB", "Return", *"LLLLLL", "Return")
    labels = [label for label in owner.page.findChildren(QLabel) if "<b>x&y" in label.text()]
    assert {label.textFormat() for label in labels} == {Qt.TextFormat.PlainText}


def test_another_puzzle_replaces_nothing_until_it_is_begun(owner):
    owner.enter_all(CUBES[:1])
    owner.press("Another puzzle")
    owner.press("Back")
    assert owner.heading == "Cube 2 of 4, face 1 of 6"
    owner.keys("Ctrl+N", "Return")
    assert owner.heading == "Cube 1 of 4, face 1 of 6"


def test_one_enter_too_many_enters_no_face(owner):
    owner.keys("Return", "Return")
    assert owner.heading == "Cube 1 of 4, face 1 of 6"
    owner.keys("Tab", "Return")
    assert "face 2 of 6" in owner.heading


def test_back_shows_the_first_page_as_it_was_answered(owner):
    owner.keys("Down", "Tab", "Down", "Tab", "End", "Return")
    assert "You have given 0" in owner.page.fault.text()
    QTest.keyClicks(QApplication.focusWidget(), "Lion, Tigre, Polar bear")
    assert not owner.page.fault.text()
    shape = owner.page.shape.currentText()
    owner.keys("Return", "Backspace")
    page = owner.page
    assert (page.shape.currentText(), page.count.value()) == (shape, 3)
    assert page.names.isVisible() and page.names.text() == "Lion, Tigre, Polar bear"
    owner.keys("Tab", "Tab", "Home", "Down", "Return", "Backspace")
    assert owner.page.kind.currentText() == "Card suits"


def test_a_prism_is_entered_top_up_and_its_net_can_be_read(owner):
    owner.keys(*["Down"] * SHAPE_NAMES.index("prism8"), "Tab", "Down", "Down", "Return")
    assert "with its top up and any side towards you" in owner.page.text.text()
    owner.keys(*[*"RRRRRRRR", "Return"] * 2)
    net = owner.page.cards[0].findChild(NetPicture)
    assert net.width() >= 8 * 24


def test_the_window_does_not_wait_for_the_solver(owner, monkeypatch):
    release = threading.Event()
    monkeypatch.setattr(
        dialog_module, "check_for_slips", lambda *given: release.wait(5) and check_for_slips(*given)
    )
    owner.keys("Return")
    owner.enter(*CUBES)
    assert owner.dialog.page.heading.text() == "Solving your puzzle…"
    owner.keys("Backspace")
    release.set()
    assert owner.heading == "Cube 4 of 4: is this right?"


def test_every_page_fits_a_small_window_and_tab_reaches_named_buttons(owner):
    def check_page():
        page, stops = owner.page, []
        QApplication.processEvents()
        assert owner.dialog.width() <= 900 and owner.dialog.height() <= 520
        while (widget := QApplication.focusWidget()) not in stops:
            stops.append(widget)
            assert QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
            owner.keys("Tab")
        buttons = owner.dialog.findChildren(QAbstractButton)
        assert {b for b in buttons if b.isVisible() and b.isEnabled()} <= set(stops)
        page.first_focus.setFocus()

    check_page()
    owner.keys("Return")
    for key in [*"RRRRRR", "Return", "Backspace"]:
        check_page()
        owner.keys(key)
    owner.press("No, enter it again")
    owner.enter(*CUBES[:2], "WBRGGR", CUBES[3])
    check_page()
    owner.press("My cubes are as entered")
    check_page()


def test_random_keys_and_clicks_break_nothing(owner):
    """Pages are made and deleted at every answer, so a stale PySide wrapper would crash this."""
    rng, pages = random.Random(0), set()
    owner.enter_all(CUBES)
    for step in range(120):
        pages.add(type(owner.page))
        buttons = [b for b in owner.page.findChildren(QAbstractButton) if b.isVisible()]
        if buttons and rng.random() < 0.3:
            QTest.mouseClick(rng.choice(buttons), Qt.MouseButton.LeftButton)
        elif owner.page.default_button:
            owner.keys("Return")
        else:
            owner.keys(rng.choice([*"RGBWRGBWT", "Tab", "Backspace"]))
        owner.player.qtbot.wait(1)
        if step % 50 == 0:
            gc.collect()
    assert len(pages) >= 3  # the cards, a face and its confirmation at least
