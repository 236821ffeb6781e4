"""Curves and solid forms that many pieces of scenery share."""

import math
import random
from collections.abc import Sequence

from .. import svg
from ..shading import Palette, shade

Knot = tuple[float, float, float]  # x, y, and the width there.


def matte(base: str, shadow: str, rim: str) -> Palette:
    """A palette for scenery, which has no outline because it cannot be touched."""
    return Palette(base, shadow, rim, outline=shadow)


BARK = matte("#7c4e42", "#573442", "#d9a066")
WEATHERED_WOOD = matte("#a48c70", "#7a6660", "#e2cfa0")
FIELDSTONE = matte("#98a0a8", "#6e7890", "#e6dec8")


def solid(outline: str, palette: Palette, depth: float = 4, markings: str = "") -> str:
    return shade(outline, palette, depth, markings, outline_width=0)


def line(points: Sequence[svg.Point]) -> str:
    """The open outline through the points."""
    return svg.polygon(points).removesuffix("Z")


def polar(x: float, y: float, distance: float, angle: float) -> svg.Point:
    return x + distance * math.cos(math.radians(angle)), y + distance * math.sin(math.radians(angle))


def in_disc(rng: random.Random, evenness: float = 0.5) -> svg.Point:
    """A point in the unit disc. An `evenness` below 0.5 favours the edge."""
    return polar(0, 0, rng.random() ** evenness, rng.uniform(0, 360))


def spline(knots: Sequence[Knot], steps: int = 8) -> list[Knot]:
    """A Catmull-Rom curve through the knots, with `steps` samples between each two."""
    padded = [knots[0], *knots, knots[-1]]
    samples = []
    for index in range(len(knots) - 1):
        for step in range(steps):
            x, y, width = (_catmull_rom(values, step / steps) for values in zip(*padded[index:index + 4]))
            samples.append((x, y, width))
    return [*samples, knots[-1]]


def alongside(knots: Sequence[Knot], side: float) -> list[svg.Point]:
    """A line that follows a limb: -1 and 1 are its two edges, and 0 is its middle."""
    samples = spline(knots)
    points = []
    for index, (x, y, width) in enumerate(samples):
        before, after = samples[max(index - 1, 0)], samples[min(index + 1, len(samples) - 1)]
        heading = math.degrees(math.atan2(after[1] - before[1], after[0] - before[0]))
        points.append(polar(x, y, side * width / 2, heading + 90))
    return points


def limb(knots: Sequence[Knot]) -> str:
    """The outline of a tapering trunk, branch or root. All wind the same way, so they can be joined into one."""
    return svg.polygon(alongside(knots, -1) + alongside(knots, 1)[::-1])


def _catmull_rom(values: Sequence[float], progress: float) -> float:
    before, start, end, after = values
    return start + progress / 2 * (end - before + progress * (
        2 * before - 5 * start + 4 * end - after + progress * (3 * (start - end) + after - before)))
