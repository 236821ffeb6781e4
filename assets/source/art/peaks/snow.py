"""Draws the snow that lies on props and round their bases."""

import math
import random
from collections.abc import Sequence

from .. import svg
from ..scenery.shapes import shade_unlined, spline
from ..shading import Palette
from ..svg import Point
from .common import SNOW


def snow_outline(rng: random.Random, ridge: Sequence[Point], thickness: float) -> str:
    """Returns the outline of snow along a line that runs from left to right.

    It is rounded on top and sags in lobes below.
    """
    length = math.dist(ridge[0], ridge[-1])
    steps = max(2, round(length / (thickness * 0.85) / (len(ridge) - 1)))
    samples = spline([(x, y, 0) for x, y in ridge], steps)
    upper, lower = [], []
    for index, (x, y, _) in enumerate(samples):
        fullness = 0.5 + 0.5 * max(0, math.sin(math.pi * index / (len(samples) - 1))) ** 0.5
        upper.append((x, y - thickness * 0.62 * fullness * rng.uniform(0.92, 1.08)))
        lower.append((x, y + thickness * fullness * (rng.uniform(0.35, 0.95) if index % 2 else 0.2)))
    (left, left_y), (right, right_y) = ridge[0], ridge[-1]
    return svg.smooth([(left - thickness * 0.4, left_y + thickness * 0.15), *upper,
                       (right + thickness * 0.4, right_y + thickness * 0.15), *lower[::-1]])


def snow_cap(rng: random.Random, ridge: Sequence[Point], thickness: float, palette: Palette = SNOW) -> str:
    return shade_unlined(snow_outline(rng, ridge, thickness), palette, min(thickness * 0.3, 11))


def snowdrift(x: float, half_width: float, height: float) -> str:
    """Draws a snowdrift that hides a prop's base. It continues below the ground, so that no gap shows on a slope."""
    left, right = x - half_width, x + half_width
    outline = (f"M{left - 26} 32L{left} 6C{x - half_width * 0.55} {-height * 0.3} {x - half_width * 0.3} {-height}"
               f" {x + half_width * 0.15} {-height}C{x + half_width * 0.55} {-height} {x + half_width * 0.65}"
               f" {-height * 0.2} {right} 6L{right + 26} 32Z")
    # The drift darkens towards its base, so that it appears to be behind the bright edge of the ground.
    hollow = svg.gradient(outline, (x + 4, -height), (x, 8), svg.even_stops((SNOW.shadow, 0), (SNOW.shadow, 0.8)))
    return shade_unlined(outline, SNOW, min(height * 0.4, 12), hollow)
