import itertools

import pytest
from PySide6.QtCore import QPoint, QPointF, QSize, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from insanity_gui.game.route_to_win import route_to_win
from insanity_gui.puzzle.solid import Turn
from insanity_gui.solver.budget import Budget
from insanity_gui.ui.views.stack.scenery import side_names
from tests.samples import planted

FRONT, BACK, LEFT, RIGHT, TOP, BOTTOM = range(6)
BACKGROUND = QPointF(30, 30)


def test_a_whole_game_by_mouse_alone(player):
    drags = {
        Turn.SPIN_LEFT: (FRONT, -1, 0),
        Turn.SPIN_RIGHT: (FRONT, 1, 0),
        Turn.TIP_FORWARD: (FRONT, 0, 1),
        Turn.TIP_BACK: (FRONT, 0, -1),
        Turn.ROLL_RIGHT: (RIGHT, 0, 1),
        Turn.ROLL_LEFT: (RIGHT, 0, -1),
    }
    player.press_button("Shuffle")
    player.settle()
    route = route_to_win(player.game, Budget())
    for move in route.moves:
        slot, dx, dy = drags[move.turns[0]]
        player.drag(player.slot_centre(move.piece, slot), dx * player.stroke, dy * player.stroke)
    assert player.game.check.won
    assert player.game.turns == route.turns
    assert player.message.title == "Solved!"


@pytest.mark.parametrize("shape", ["cube", "brick", "prism5-flip"])
@pytest.mark.parametrize(("yaw", "pitch"), [(0, 0), (75, 20), (160, -16), (250, 35)])
def test_the_grabbed_point_follows_the_pointer_from_every_angle(player, shape, yaw, pitch):
    player.open(planted(3, 0, shape))
    player.stack.orbit(yaw, pitch)
    player.settle()
    piece = player.game.position.stack[0]
    solid = player.game.puzzle.shape.solid
    tried = 0
    for patch in player.stack.frame.pieces[piece].patches:
        if patch.face is None or patch.normal[2] < 0.4:
            continue
        on_top = patch.face in (player.stack.scene.face_in(piece, s) for s in solid.hidden_slots)
        directions = [(0, 1), (0, -1)]
        if not on_top:
            directions += [(1, 0), (-1, 0)]
        for dx, dy in directions:
            if dy and shape == "prism5-flip" and patch.face == player.stack.scene.face_in(piece, 0):
                continue  # its centre is on the only axis that it flips about
            start = player.face_centres(piece)[patch.face]
            player.hold(start, dx * 8, dy * 8)
            player.stack.poses.advance(player.stack.scene, player.stack.drag, 0.0)
            player.stack.repaint()
            moved = player.face_centres(piece)[patch.face] - start
            player.release()
            assert moved.x() * dx + moved.y() * dy > 0, (solid.facets[patch.face], dx, dy)
            tried += 1
    assert tried >= 4
    assert player.game.turns == 0


def test_a_press_only_selects_and_a_short_drag_or_escape_springs_back(player):
    player.click(player.stack, player.slot_centre(2, FRONT))
    assert player.attempt.selected == 2
    player.drag(player.slot_centre(1, FRONT), 15, 0)
    player.hold(player.slot_centre(1, FRONT), player.stroke, 0)
    player.keys("Esc")
    player.release()
    assert not player.attempt.history.can_undo


def test_a_long_drag_is_two_turns_but_one_move(player):
    player.drag(player.slot_centre(1, FRONT), player.stroke * 2.3, 0)
    assert (player.game.turns, len(player.attempt.history.states)) == (2, 2)


def test_neighbours_part_round_a_held_cube(player, qtbot):
    poses = player.stack.poses.poses
    player.hold(player.slot_centre(1, FRONT), 0, player.stroke / 2)
    qtbot.waitUntil(lambda: poses[0].y - poses[2].y > 2.7)
    player.release()
    assert poses[0].y - poses[2].y < 2.2


def test_tags_reorder_set_aside_and_bring_back(player):
    def tag(piece):
        return player.stack.frame.tags[piece].center()

    player.drag(tag(0), 0, tag(2).y() - tag(0).y())
    assert player.game.position.stack == (1, 2, 0, 3)
    player.drag(tag(2), player.stroke * 2.5, 0)
    assert player.game.position.aside == (2,)
    above = player.slot_centre(1, FRONT) - QPointF(0, player.stroke) - tag(2)
    player.drag(tag(2), above.x(), above.y())
    assert player.game.position.stack == (2, 1, 0, 3)
    assert player.game.turns == 0


def test_orbit_zoom_and_reset(player):
    initial = player.stack.frame.camera
    player.drag(BACKGROUND, 200, 30)
    assert player.stack.frame.camera.yaw > initial.yaw + 45
    none = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    wheel = QWheelEvent(BACKGROUND, BACKGROUND, QPoint(), QPoint(0, 240), *none, False)
    QApplication.sendEvent(player.stack, wheel)
    player.settle()
    assert player.stack.frame.camera.scale > initial.scale
    player.keys("0")
    player.settle()
    assert player.stack.frame.camera.scale == pytest.approx(initial.scale)
    assert player.stack.frame.camera.yaw == pytest.approx(initial.yaw)


@pytest.mark.parametrize("slot", [BACK, LEFT, RIGHT, TOP, BOTTOM])
def test_a_net_face_is_previewed_and_comes_to_the_front(player, slot):
    nets = player.screen.mode.nets
    centre = nets.box_of(2, slot).center()
    player.hover(nets.viewport(), centre)
    previewed = player.stack.scene.preview
    assert not player.attempt.history.can_undo
    player.click(nets.viewport(), centre)
    assert player.stack.scene.face_in(2, FRONT) == slot
    assert previewed == (2, player.game.position.orientations[2])


@pytest.mark.parametrize("shape", ["cube", "prism8"])
def test_the_names_of_the_sides_never_cover_each_other(player, shape):
    player.open(planted(12, 0, shape))
    stack, shown = player.stack, set()
    for height, yaw in itertools.product((160, 300, 1200), range(0, 360, 20)):
        camera = stack.framing.camera(QSize(400, height), 0, yaw)
        names = side_names(camera, stack.scene, stack.fontMetrics())
        assert names
        assert not any(a.box.intersects(b.box) for a, b in itertools.combinations(names, 2))
        shown |= {name.text for name in names if name.side == 0}
    assert len(shown) == 2  # The first side has its whole name where there is room.
