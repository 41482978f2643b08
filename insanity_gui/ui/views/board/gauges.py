"""Draws how a team's count stands in one place: its range, its target and its mixed pairs."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF

from insanity_gui.game.board import Tally
from insanity_gui.reasoning.teams import Team
from insanity_gui.ui.kit.layouts import square
from insanity_gui.ui.kit.stickers import look_of, paint_tile
from insanity_gui.ui.kit.theme import faded, mix, sized
from insanity_gui.ui.views.board.brush import Brush
from insanity_gui.ui.views.board.scene import BoardScene
from insanity_gui.wording import gauges as wording

GAUGE_LINES, PARITY_LINES = 2.15, 1.35  # These heights are in lines of text.


def gauge_lines(scene: BoardScene) -> float:
    return scene.has_lens * (GAUGE_LINES + scene.shows_parity * PARITY_LINES)


def paint_gauge(brush: Brush, scene: BoardScene, team: Team, place: int, box: QRectF) -> None:
    line, tally = box.height() / gauge_lines(scene), scene.board.tally(team, place)
    brush = replace(brush, font=sized(brush.font, line / QFontMetricsF(brush.font).height()))
    _paint_range(
        brush, scene, tally, QRectF(box.left(), box.top(), box.width(), GAUGE_LINES * line)
    )
    if scene.shows_parity and not team.against:
        _paint_parity(brush, scene, tally, box.adjusted(0, GAUGE_LINES * line, 0, 0))


def _paint_range(brush: Brush, scene: BoardScene, tally: Tally, box: QRectF) -> None:
    """Paint a bar from the least to the most. A tight one is thick and bright, and says why."""
    theme, board, team = brush.theme, scene.board, tally.rule.team
    line, target = box.height() / GAUGE_LINES, wording.target_of(tally)
    is_broken, is_tight = tally.broken and scene.shows_faults, board.is_tight(tally)
    ink = theme.bad if is_broken else theme.hint if is_tight else mix(theme.card, theme.focus, 0.4)
    y, margin = box.top() + line * 1.55, line * (2.8 if team.against else 1.4)
    reach = max(abs(tally.least - target), abs(tally.most - target), len(board.puzzle) - 1, 1)

    def at(value: int) -> QPointF:
        return QPointF(box.center().x() + (value - target) * (box.width() / 2 - margin) / reach, y)

    thickness = line * (0.62 if is_tight or is_broken else 0.36)
    brush.line(at(target - reach), at(target + reach), faded(theme.muted, 0.15), line * 0.36)
    brush.line(at(tally.least), at(tally.most) + QPointF(0.1, 0), ink, thickness)
    for value, side in {tally.least: -1, tally.most: 1}.items():
        beside = at(value) + QPointF(side * line * 0.95, 0)
        brush.figure(beside, wording.number(value), theme.text, line * 0.72)
    if team.against:  # A balance has its colours at the ends of the beam, and a pivot.
        for colours, x in ((team.against, box.left()), (team.colours, box.right() - line)):
            for colour in colours[:1]:
                paint_tile(
                    brush.painter,
                    look_of(board.puzzle, colour),
                    QRectF(x, y - line / 2, line, line),
                )
        brush.diamond(at(target), line * 0.45, theme.text, theme.panel)
    else:
        half = QPointF(0, line * 0.45)
        brush.line(at(target) - half, at(target) + half, theme.panel, 6)
        brush.line(at(target) - half, at(target) + half, theme.text, 3)
    caption = wording.caption(tally, is_tight=is_tight, is_broken=is_broken)
    stands_out = is_tight or is_broken
    top = QRectF(box.left(), box.top(), box.width(), line)
    brush.text(top, caption, ink if stands_out else theme.muted, 0.88, bold=stands_out)


def _paint_parity(brush: Brush, scene: BoardScene, tally: Tally, box: QRectF) -> None:
    """Join the sure mixed pairs in twos, by their cubes' numbers. The undecided ones are hollow.

    One that lacks a partner has an empty place beside it. An odd target has a place for one alone.
    """
    theme, alone = brush.theme, tally.rule.least % 2
    sure, undecided = scene.board.mixed_cubes(tally.rule.team, tally.rule.place)
    places = len(sure) + (len(sure) - alone) % 2
    label_width = min(box.width() * 0.4, box.height() * 4.6)
    slots = places + len(undecided) + 0.4
    step = min(box.height() * 1.12, (box.width() - label_width) / max(1, slots))
    left, radius = (
        box.center().x() - (label_width + step * slots) / 2,
        min(step, box.height()) * 0.46,
    )

    def centre(slot: float) -> QPointF:
        return QPointF(left + label_width + (slot + 0.5) * step, box.center().y())

    is_broken = places > len(sure) and not undecided and scene.shows_faults
    two_decide = len(undecided) > 1 and scene.board.two_pairs_decide(tally)
    is_lit = len(undecided) == 1 or two_decide
    ink = theme.bad if is_broken else theme.hint if is_lit else theme.muted
    label = QRectF(left, box.top(), label_width - 5, box.height())
    words = wording.TWO_DECIDE() if two_decide else wording.parity_label(tally)
    brush.text(label, words, ink, 0.82, bold=ink != theme.muted)
    groups = [(0, 0)] * alone + [(first, first + 1) for first in range(alone, places, 2)]
    for first, last in groups:
        capsule = square(centre(first), 2 * radius).united(square(centre(last), 2 * radius))
        if last < len(sure):
            brush.fill(capsule, faded(theme.good, 0.45), radius)
        else:
            brush.ring(capsule, ink, dashed=True, out=0, roundness=0.5)
    for slot, cube in enumerate(sure):
        brush.diamond(centre(slot), radius, theme.text, theme.panel)
        brush.figure(centre(slot), str(cube + 1), theme.panel, radius * 1.1)
    for slot, cube in enumerate(undecided, places):
        brush.diamond(centre(slot + 0.4), radius, theme.panel, ink)
        brush.figure(centre(slot + 0.4), str(cube + 1), ink, radius * 1.1)
