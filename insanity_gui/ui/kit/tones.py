"""The game's sounds, each a few decaying sine waves."""

import math
from array import array
from enum import Enum
from functools import cache
from typing import NamedTuple

RATE = 22050  # A second has this many samples.
_ATTACK_SECONDS = 0.004  # A sudden start or end would click.


class Tone(NamedTuple):
    hertz: float
    seconds: float
    volume: float  # Full scale is 1.
    delay: float = 0.0


class Sound(Enum):
    TURN = (Tone(330, 0.05, 0.07), Tone(740, 0.025, 0.03))
    PLACE = (Tone(523, 0.09, 0.09), Tone(1046, 0.05, 0.03))
    CROSS_OUT = (Tone(392, 0.04, 0.06), Tone(294, 0.06, 0.06, 0.035))
    BROKEN = (Tone(196, 0.16, 0.1), Tone(147, 0.22, 0.1, 0.1))
    WIN = tuple(Tone(hertz, 0.45, 0.07, 0.09 * n) for n, hertz in enumerate((523, 659, 784, 1046)))


@cache
def samples_of(sound: Sound) -> "array[float]":
    tones: tuple[Tone, ...] = sound.value
    length = max(round(tone.delay * RATE) + round(tone.seconds * RATE) for tone in tones)
    samples = array("f", [0.0]) * length
    for tone in tones:
        first, count = round(tone.delay * RATE), round(tone.seconds * RATE)
        for index in range(count):
            seconds = index / RATE
            envelope = min(1.0, seconds / _ATTACK_SECONDS) * (1 - index / count) ** 2
            samples[first + index] += (
                tone.volume * envelope * math.sin(math.tau * tone.hertz * seconds)
            )
    return samples
