"""Draws the graph as a board."""

from collections.abc import Mapping

from PySide6.QtCore import QLineF, QPointF, QRectF

from insanity_gui.game.board import Status
from insanity_gui.puzzle.notes import Mark, candidate_of
from insanity_gui.puzzle.parts import CubePair
from insanity_gui.puzzle.roles import DIRECTIONS, HIDDEN, ROLES
from insanity_gui.reasoning.options import mark_of
from insanity_gui.reasoning.teams import Team
from insanity_gui.ui.kit.glyphs import paint_arrow, round_pen
from insanity_gui.ui.kit.stickers import look_of, paint_tile
from insanity_gui.ui.kit.theme import faded
from insanity_gui.ui.views.board.brush import Brush
from insanity_gui.ui.views.board.gauges import paint_gauge
from insanity_gui.ui.views.board.graph_layout import Figure, GraphLayout
from insanity_gui.ui.views.board.scene import BoardScene
from insanity_gui.ui.views.graph.drawing import to_point
from insanity_gui.ui.views.marks import mark_pen, paint_flag
from insanity_gui.wording import board as wording


class GraphPainter:
    def __init__(self, brush: Brush, scene: BoardScene, layout: GraphLayout, role: int) -> None:
        """Prepare to paint, while a click puts an edge in this `role`."""
        self._brush, self._scene, self._layout, self._role = brush, scene, layout, role
        self._theme, self._board = brush.theme, scene.board

    def paint(self, figures: Mapping[int, Figure], gauged: Team | None) -> None:
        for role in DIRECTIONS:
            self._paint_panel(role)
        self._paint_role_buttons()
        for role, figure in figures.items():
            self._paint_figure(figure, role)
            if gauged and self._scene.has_lens:
                paint_gauge(self._brush, self._scene, gauged, role, self._layout.gauge(role))
        if self._scene.has_lens and not gauged:
            box = self._layout.gauge(HIDDEN).adjusted(-60, 0, 60, 0) & self._layout.panels[HIDDEN]
            self._brush.text(box, wording.GRAPH_PROMPT(), self._theme.muted, 0.9)

    def _ink(self, role: int) -> str:
        return (self._theme.focus, self._theme.good, self._theme.muted)[role]

    def _paint_role_buttons(self) -> None:
        brush, theme, layout = self._brush, self._theme, self._layout
        if not self._board.counting:
            bar = QRectF(0, 0, layout.panels[HIDDEN].width(), layout.bar_height)
            brush.text(bar, wording.CHOOSE_A_SUSPECT(), theme.text, bold=True)
            return
        prompt = QRectF(0, 0, layout.role_button(DIRECTIONS[0]).left() - 6, layout.bar_height)
        if prompt.width() > layout.line * 7:
            brush.text(prompt, wording.CLICK_PUTS(), theme.muted, 0.92)
        for role in ROLES:
            box, is_chosen = layout.role_button(role), role == self._role
            brush.fill(
                box, self._ink(role) if is_chosen else theme.card, box.height() / 2, theme.line
            )
            name = wording.short_column_title(self._board.puzzle, role)
            brush.text(
                box.adjusted(6, 0, -6, 0),
                name,
                theme.panel if is_chosen else theme.text,
                0.92,
                bold=True,
            )

    def _paint_panel(self, role: int) -> None:
        """Paint a subgraph's heading, with a chip for each cube that fills once it has an edge."""
        brush, theme, layout, ink = self._brush, self._theme, self._layout, self._ink(role)
        panel = layout.panels[role]
        rim = (
            theme.hint
            if role in self._scene.focus.places
            else ink
            if role == self._role
            else theme.line
        )
        brush.fill(panel, theme.card, 10, rim)
        title = QRectF(
            panel.left() + 6,
            panel.top(),
            min(panel.width() * 0.32, layout.line * 6),
            layout.bar_height,
        )
        brush.text(title, wording.short_column_title(self._board.puzzle, role), ink, bold=True)
        for cube in range(len(self._board.puzzle)):
            box, is_aside = layout.cube_chip(role, cube), self._board.puzzle.is_left_out(cube)
            is_used = self._board.counting and not is_aside and self._board.is_decided(cube, role)
            brush.fill(
                box,
                ink if is_used else theme.card,
                box.height() / 2,
                ink if is_used else theme.line,
            )
            label = "✓" if cube in self._scene.ticked else str(cube + 1)
            brush.figure(
                box.center(), label, theme.panel if is_used else theme.muted, box.height() * 0.62
            )
            if is_aside:
                brush.slash(box, theme.text)

    def _paint_figure(self, figure: Figure, role: int) -> None:
        painter, board, scene = self._brush.painter, self._board, self._scene
        for edge in figure.edges:
            self._paint_edge(figure, edge, role)
        for edge in figure.edges:
            self._paint_label(figure, edge, role)
        for colour in figure.nodes:
            box = figure.node_box(colour)
            lit = board.puzzle.faces_in(colour) <= scene.lit
            paint_tile(painter, look_of(board.puzzle, colour), box, lit=lit)
            if tally := board.tallies.get((role, colour)):
                self._brush.pips(scene, tally, figure.pip_boxes[colour])
                self._brush.colour_state(scene, colour, box, is_broken=tally.broken)

    def _mark(self, edge: CubePair) -> Mark | None:
        return mark_of(self._board.state[edge.piece], edge.pair) if self._board.counting else None

    def _is_barred(self, edge: CubePair) -> bool:
        """Say whether an edge that has no role yet cannot take the one that a click would give."""
        status = self._board.status(edge.piece, candidate_of(edge.pair, self._role))
        return status in (Status.CROSSED_OUT, Status.GONE) and self._mark(edge) in (
            None,
            Mark.SHOWN,
        )

    def _paint_edge(self, figure: Figure, edge: CubePair, role: int) -> None:
        painter, theme, scene = self._brush.painter, self._theme, self._scene
        line, weight = (
            [to_point(p) for p in figure.curves[edge].points],
            max(1.0, figure.radius / 18),
        )
        faces = self._board.puzzle.shape.pairs[edge.pair]
        if all((edge.piece, face) in scene.lit for face in faces):
            painter.setPen(round_pen(faded(theme.accent, 0.5), 8 * weight))
            painter.drawPolyline(line)
        pen = mark_pen(self._mark(edge), theme, weight)
        painter.setOpacity(0.4 if self._is_barred(edge) else 1)
        painter.setPen(pen)
        painter.drawPolyline(line)
        painter.setOpacity(1)
        if (
            role != HIDDEN
            and self._board.is_in_line(edge.piece)
            and len(set(figure.ends(edge))) > 1
        ):
            # An arrow runs from the colour at the front or the left.
            line = (
                line
                if scene.faces(edge.piece, candidate_of(edge.pair, role)) == faces
                else line[::-1]
            )
            outside = [p for p in line if QLineF(p, line[-1]).length() > figure.radius * 1.4 + 6]
            if len(outside) > 1:
                paint_arrow(painter, outside[-2:], pen.color(), 3.4 * weight)

    def _paint_label(self, figure: Figure, edge: CubePair, role: int) -> None:
        brush, theme, board, scene = self._brush, self._theme, self._board, self._scene
        box, radius, mark = figure.label_box(edge), figure.label_radius, self._mark(edge)
        placed = next((each for each in DIRECTIONS if mark == Mark.of(each)), None)
        is_faint = mark == Mark.HIDDEN or self._is_barred(edge)
        fill = theme.panel if placed is None else self._ink(placed)
        brush.fill(
            box, fill, radius, theme.line if is_faint else theme.muted if placed is None else fill
        )
        ink = theme.panel if placed is not None else theme.muted if is_faint else theme.text
        brush.figure(box.center(), str(edge.piece + 1), ink, radius * 1.25)
        if self._is_barred(edge):
            brush.slash(box, theme.text)
        candidates = [
            candidate_of(edge.pair, each) for each in (ROLES if role == HIDDEN else [role])
        ]
        for candidate in candidates:
            brush.hint(scene, edge.piece, candidate, box, 0.5)
        if any(
            board.trial_depth(edge.piece, each) and board.status(edge.piece, each) == Status.PLACED
            for each in candidates
        ):
            brush.figure(box.topLeft() + QPointF(-2, 0), "?", theme.trial, radius * 1.5)
        has_clash = role != HIDDEN and any(
            (edge.piece, face) in scene.clashes for face in board.puzzle.shape.pairs[edge.pair]
        )
        if has_clash or (scene.shows_faults and edge in board.flagged_pairs):
            paint_flag(brush.painter, box.topRight(), theme)
        if role == HIDDEN and scene.lens and (value := scene.lens.value(figure.ends(edge))):
            brush.value(
                box.bottomRight(), max(5.5, radius * 0.5), value, signed=bool(scene.lens.against)
            )
