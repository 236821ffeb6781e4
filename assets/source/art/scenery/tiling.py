"""Provides the profiles, copies and masks that make a drawing tile without a seam."""

import hashlib
import math
import random
from collections.abc import Callable

from .. import svg

Drawing = Callable[[random.Random], str]
Profile = Callable[[float], float]


def repeat(body: str, width: float = 0, height: float = 0) -> str:
    """Adds copies one period away, so that whatever leaves a tile at one edge comes back at the opposite edge."""
    name = "repeat" + hashlib.sha1(body.encode()).hexdigest()[:12]
    copies = (f'<use href="#{name}" x="{x}" y="{y}"/>'
              for y in sorted({-height, 0, height}) for x in sorted({-width, 0, width}))
    return f'<defs><g id="{name}">{body}</g></defs>' + "".join(copies)


def random_wave(rng: random.Random, period: float, amplitudes: dict[int, float], level: float = 0) -> Profile:
    """Returns a random wavy profile that repeats every `period`.

    `amplitudes` maps a number of crests per period to their amplitude.
    """
    terms = [(crests, amplitude, rng.uniform(0, math.tau)) for crests, amplitude in amplitudes.items()]
    return lambda along: level + sum(amplitude * math.sin(math.tau * crests * along / period + phase)
                                     for crests, amplitude, phase in terms)


def sample_profile(profile: Profile, period: float, step: float = 10) -> list[svg.Point]:
    """Samples one period of a profile and a little more at each end, which keeps a stroke's end caps outside the tile.
    """
    return [(index * step, profile(index * step)) for index in range(-4, round(period / step) + 5)]


def area_below(profile: Profile, period: float, bottom: float) -> str:
    """Returns the outline of the area between the profile and `bottom`."""
    points = sample_profile(profile, period)
    return svg.polygon([*points, (points[-1][0], bottom), (points[0][0], bottom)])


def random_positions(rng: random.Random, length: float, least: float, most: float) -> list[float]:
    """Returns positions from 0 to exactly `length`, with random gaps of about `least` to `most`."""
    positions = [0.0]
    while positions[-1] < length:
        positions.append(positions[-1] + rng.uniform(least, most))
    return [position * length / positions[-1] for position in positions]


def masked(body: str, mask: str) -> str:
    """Shows the body where the mask is white."""
    name = "mask" + hashlib.sha1(mask.encode()).hexdigest()[:12]
    return f'<mask id="{name}">{mask}</mask><g mask="url(#{name})">{body}</g>'
