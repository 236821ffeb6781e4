"""Synthesises the loops whose pitch and loudness the game makes follow the fox's speed.

Every part repeats a whole number of times in a loop, so there is no seam.
"""

import numpy as np

from ..ambience.looping import looping_noise
from ..samples import Samples, frame_times, frames

LOOP_S = 3.0


def band(low_hz: float, high_hz: float, seed: int) -> Samples:
    return looping_noise(low_hz, high_hz, seed, frames(LOOP_S))[:, 0]


def cycles(rate_hz: float) -> Samples:
    """Returns a sine wave at the nearest rate that fits the loop."""
    return np.sin(2 * np.pi * round(rate_hz * LOOP_S) / LOOP_S * frame_times(LOOP_S))


def rolling() -> Samples:
    """Synthesises a soft ball on the ground: a rumble that beats as he turns, and a little grit."""
    return (band(110, 420, seed=90) * (1 + 0.45 * cycles(9)) + 0.3 * band(500, 1700, seed=91) * (1 + 0.6 * cycles(18)))


def rushing_air() -> Samples:
    """Synthesises wind in the ears. Its narrow band makes a change of pitch easy to hear."""
    return band(350, 1900, seed=92) * (1 + 0.15 * cycles(4.3)) + 0.7 * cycles(880) * band(4, 60, seed=93)


def winding() -> Samples:
    """Synthesises a whirring top, tuned to G3."""
    hum = cycles(196) + 0.5 * cycles(392) + 0.3 * cycles(588) + 0.12 * cycles(980)
    return (hum + 0.35 * band(700, 2400, seed=94)) * (1 + 0.55 * cycles(14))
