"""The game's sounds, each a few decaying sine waves."""

import math
from array import array
from enum import Enum
from functools import cache
from typing import NamedTuple

RATE = 22050  # A second has this many samples.
_ATTACK_SECONDS = 0.004  # A sudden start or end would click.


class Note(NamedTuple):
    hertz: float
    seconds: float
    volume: float  # Full scale is 1.
    delay: float = 0.0


class Sound(Enum):
    TURN = (Note(330, 0.05, 0.07), Note(740, 0.025, 0.03))
    PLACE = (Note(523, 0.09, 0.09), Note(1046, 0.05, 0.03))
    CROSS_OUT = (Note(392, 0.04, 0.06), Note(294, 0.06, 0.06, 0.035))
    BROKEN = (Note(196, 0.16, 0.1), Note(147, 0.22, 0.1, 0.1))
    WIN = tuple(Note(hertz, 0.45, 0.07, 0.09 * n) for n, hertz in enumerate((523, 659, 784, 1046)))


@cache
def samples_of(sound: Sound) -> "array[float]":
    notes: tuple[Note, ...] = sound.value
    length = max(round(note.delay * RATE) + round(note.seconds * RATE) for note in notes)
    samples = array("f", [0.0]) * length
    for note in notes:
        first, count = round(note.delay * RATE), round(note.seconds * RATE)
        for index in range(count):
            seconds = index / RATE
            envelope = min(1.0, seconds / _ATTACK_SECONDS) * (1 - index / count) ** 2
            samples[first + index] += (
                note.volume * envelope * math.sin(math.tau * note.hertz * seconds)
            )
    return samples
