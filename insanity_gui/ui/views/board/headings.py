"""Draws the headings of the dominoes: each role's name, its colours with their pips, its gauge."""

from PySide6.QtCore import QRectF

from insanity_gui.reasoning.teams import Team
from insanity_gui.ui.kit.stickers import look_of, paint_tile
from insanity_gui.ui.views.board.brush import Brush
from insanity_gui.ui.views.board.domino_layout import DominoLayout
from insanity_gui.ui.views.board.gauges import paint_gauge
from insanity_gui.ui.views.board.scene import BoardScene
from insanity_gui.wording import board as wording


def colour_boxes(scene: BoardScene, layout: DominoLayout) -> dict[tuple[int, int], QRectF]:
    return {
        (role, colour): box
        for role in layout.columns
        for colour, box in layout.colour_boxes(
            role, scene.colours_at(role, layout.most_colours)
        ).items()
    }


def paint_headings(
    brush: Brush, scene: BoardScene, layout: DominoLayout, gauged: Team | None
) -> None:
    board, theme = scene.board, brush.theme
    if not board.counting:
        whole = QRectF(0, 0, layout.width, layout.header_height)
        brush.text(whole, wording.NOT_COUNTING(), theme.text, 1.1, bold=True)
        return
    for role in layout.columns:
        box, is_pointed_at = layout.heading(role), role in scene.focus.places
        title = QRectF(box.left(), 0, box.width(), layout.line * 1.3)
        name = wording.column_title(board.puzzle, role)
        brush.text(title, name, theme.hint if is_pointed_at else theme.text, 1.1, bold=True)
        if layout.colours > layout.most_colours and not scene.colours_at(role, layout.most_colours):
            brush.text(box, wording.TOO_MANY_COLOURS(), theme.muted, 0.85)
        if gauged and scene.has_lens and (is_pointed_at or not scene.focus.places):
            paint_gauge(brush, scene, gauged, role, layout.gauge(role))
    team = (*gauged.colours, *gauged.against) if gauged else ()
    for (role, colour), box in colour_boxes(scene, layout).items():
        tally = board.tallies[role, colour]
        is_dim = team and colour not in team and not (tally.broken and scene.shows_faults)
        brush.painter.setOpacity(0.5 if is_dim else 1)
        paint_tile(brush.painter, look_of(board.puzzle, colour), box)
        brush.pips(scene, tally, layout.pips_under(box))
        brush.painter.setOpacity(1)
        brush.colour_state(scene, colour, box, is_broken=tally.broken)
    if scene.has_lens and not gauged:
        across = layout.gauge(layout.columns[0]).united(layout.gauge(layout.columns[-1]))
        brush.text(across, wording.LENS_PROMPT(), theme.muted, 0.92)
