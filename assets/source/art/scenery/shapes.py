"""Provides the curves and shaded shapes that the scenery of every world shares."""

import math
import random
from collections.abc import Sequence

from .. import svg
from ..shading import Palette, shade

Knot = tuple[float, float, float]  # A knot is a point on a curve, given by its x, its y and the width there.


def matte_palette(base: str, shadow: str, rim: str) -> Palette:
    """Returns a palette for scenery. Scenery has no outline, because the fox cannot touch it."""
    return Palette(base, shadow, rim, outline=shadow)


BARK = matte_palette("#7c4e42", "#573442", "#d9a066")
WEATHERED_WOOD = matte_palette("#a48c70", "#7a6660", "#e2cfa0")
FIELDSTONE = matte_palette("#98a0a8", "#6e7890", "#e6dec8")


def shade_unlined(outline: str, palette: Palette, depth: float = 4, markings: str = "") -> str:
    return shade(outline, palette, depth, markings, outline_width=0)


def polyline(points: Sequence[svg.Point]) -> str:
    """Returns the open outline through the points."""
    return svg.polygon(points).removesuffix("Z")


def lerp_point(start: svg.Point, end: svg.Point, fraction: float) -> svg.Point:
    return start[0] + (end[0] - start[0]) * fraction, start[1] + (end[1] - start[1]) * fraction


def centre_of(points: Sequence[svg.Point]) -> svg.Point:
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def polar(x: float, y: float, distance: float, angle: float) -> svg.Point:
    return x + distance * math.cos(math.radians(angle)), y + distance * math.sin(math.radians(angle))


def random_in_disc(rng: random.Random, evenness: float = 0.5) -> svg.Point:
    """Returns a random point in the unit disc. An `evenness` below 0.5 favours the edge."""
    return polar(0, 0, rng.random() ** evenness, rng.uniform(0, 360))


def spline(knots: Sequence[Knot], steps: int = 8) -> list[Knot]:
    """Returns a Catmull-Rom curve through the knots, with `steps` samples between each pair."""
    padded = [knots[0], *knots, knots[-1]]
    samples = []
    for index in range(len(knots) - 1):
        for step in range(steps):
            x, y, width = (_catmull_rom(values, step / steps) for values in zip(*padded[index:index + 4]))
            samples.append((x, y, width))
    return [*samples, knots[-1]]


def offset_curve(knots: Sequence[Knot], side: float) -> list[svg.Point]:
    """Returns a line that follows the tapered shape through the knots.

    A `side` of -1 or 1 gives an edge, and 0 gives the middle.
    """
    samples = spline(knots)
    points = []
    for index, (x, y, width) in enumerate(samples):
        before, after = samples[max(index - 1, 0)], samples[min(index + 1, len(samples) - 1)]
        heading = math.degrees(math.atan2(after[1] - before[1], after[0] - before[0]))
        points.append(polar(x, y, side * width / 2, heading + 90))
    return points


def tapered_outline(knots: Sequence[Knot]) -> str:
    """Returns the outline of a tapering trunk, branch or root.

    All such outlines wind the same way, so they can be joined into one path.
    """
    return svg.polygon(offset_curve(knots, -1) + offset_curve(knots, 1)[::-1])


def _catmull_rom(values: Sequence[float], progress: float) -> float:
    before, start, end, after = values
    return start + progress / 2 * (end - before + progress * (
        2 * before - 5 * start + 4 * end - after + progress * (3 * (start - end) + after - before)))
