"""What is thrown up behind a winning tower. Each occasion has its own."""

import math
import random
from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from insanity_gui.game.challenge import Occasion
from insanity_gui.ui.kit.glyphs import round_pen
from insanity_gui.ui.kit.symbols import symbol_path

SECONDS = {Occasion.WIN: 3.2, Occasion.CHAPTER: 4.5, Occasion.CLASSIC: 6.0, Occasion.FINALE: 8.0}
_GOLD = "#ffc93c"

# An effect is given the area, the set's paints, and the seconds since the win.
Effect = Callable[[QPainter, QRectF, Sequence[str], float], None]


def paint_celebration(
    painter: QPainter, area: QRectF, paints: Sequence[str], occasion: Occasion, seconds: float
) -> None:
    for effect in _EFFECTS[occasion]:
        painter.save()
        painter.setOpacity(min(1.0, max(0.0, SECONDS[occasion] - seconds)))
        effect(painter, area, paints or [_GOLD], seconds)
        painter.restore()


def _confetti(painter: QPainter, area: QRectF, paints: Sequence[str], seconds: float) -> None:
    rng, flown = random.Random(7), 1 - math.exp(-3 * seconds)
    for index in range(110):
        across, up, spin = rng.uniform(-0.5, 0.5), rng.uniform(0.3, 1.05), rng.uniform(-9, 9)
        painter.save()
        painter.translate(
            area.center().x() + across * area.width() * flown * 0.92,
            area.height() * (0.85 - up * flown * 0.9 + 0.05 * seconds * (1 + seconds)),
        )
        painter.rotate(spin * seconds * 40)
        thickness = 1 + 5 * abs(math.cos(spin * seconds))
        painter.fillRect(
            QRectF(-5, -thickness / 2, 10, thickness), QColor(paints[index % len(paints)])
        )
        painter.restore()


def _ring_of_stars(painter: QPainter, area: QRectF, _: Sequence[str], seconds: float) -> None:
    radius, count = min(area.width(), area.height()) * 0.43 * (1 - math.exp(-2.5 * seconds)), 14
    for index in range(count):
        angle = math.tau * index / count + seconds * 0.7
        size = radius / 520 * (1 + 0.25 * math.sin(5 * seconds + 2 * index))
        painter.save()
        painter.translate(area.center() + QPointF(math.cos(angle), math.sin(angle)) * radius)
        painter.scale(size, size)
        painter.fillPath(symbol_path("star"), QColor(_GOLD))
        painter.restore()


def _fireworks(painter: QPainter, area: QRectF, paints: Sequence[str], seconds: float) -> None:
    rng, fading, sparks, life = random.Random(11), painter.opacity(), 22, 1.6
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for index in range(int(seconds * 3) + 1):
        across = 0.5 + (-1) ** index * rng.uniform(0.2, 0.38)
        centre = QPointF(across * area.width(), rng.uniform(0.15, 0.65) * area.height())
        if (age := (seconds - index / 3) / life) < 1:
            reach = min(area.width(), area.height()) * 0.2 * (1 - math.exp(-5 * age))
            painter.setOpacity(fading * (1 - age**2))
            painter.setPen(round_pen(paints[index % len(paints)], 3))
            for spark in range(sparks):
                way = QPointF(
                    math.cos(math.tau * spark / sparks), math.sin(math.tau * spark / sparks)
                )
                fallen = centre + QPointF(0, reach * age**2 * 0.5)
                painter.drawLine(fallen + way * reach * (0.55 + 0.4 * age), fallen + way * reach)


_EFFECTS: dict[Occasion, list[Effect]] = {
    Occasion.WIN: [_confetti],
    Occasion.CHAPTER: [_ring_of_stars],
    Occasion.CLASSIC: [_fireworks],
    Occasion.FINALE: [_fireworks, _ring_of_stars, _confetti],
}
