"""Synthesises the loops whose pitch and loudness the game makes follow the fox's speed.

Every part repeats a whole number of times in a loop, so there is no seam.
"""

import numpy as np

from ..ambience.looping import looping_noise
from ..samples import Samples, frame_times, frames, mix

LOOP_S = 3.0


def band(low_hz: float, high_hz: float, seed: int) -> Samples:
    return looping_noise(low_hz, high_hz, seed, frames(LOOP_S))[:, 0]


def cycles(rate_hz: float) -> Samples:
    """Returns a sine wave at the nearest rate that fits the loop."""
    return np.asarray(np.sin(2 * np.pi * round(rate_hz * LOOP_S) / LOOP_S * frame_times(LOOP_S)))


def beating(sound: Samples, rate_hz: float, depth: float) -> Samples:
    return np.asarray(sound * (1 + depth * cycles(rate_hz)))


def rolling() -> Samples:
    """Synthesises a soft ball on the ground: a rumble that beats as he turns, and a little grit."""
    return mix(beating(band(110, 420, seed=90), 9, 0.45), beating(0.3 * band(500, 1700, seed=91), 18, 0.6))


def rushing_air() -> Samples:
    """Synthesises wind in the ears. Its narrow band makes a change of pitch easy to hear."""
    return mix(beating(band(350, 1900, seed=92), 4.3, 0.15), 0.7 * cycles(880) * band(4, 60, seed=93))


def winding() -> Samples:
    """Synthesises a whirring top, tuned to G3."""
    hum = cycles(196) + 0.5 * cycles(392) + 0.3 * cycles(588) + 0.12 * cycles(980)
    return beating(mix(hum, 0.35 * band(700, 2400, seed=94)), 14, 0.55)
