"""Draws faceted stones, and computes the pattern of cracks that divides a rock face into them."""

import math
import random

from .. import svg
from ..scenery.shapes import centre_of, lerp_point
from ..shading import Palette
from .common import tone

Corners = list[svg.Point]


def rounded_outline(corners: Corners, fraction: float = 0.14) -> str:
    """Returns the outline of a polygon with rounded corners."""
    sides = zip(corners, [*corners[1:], corners[0]])
    return svg.smooth([lerp_point(start, end, along) for start, end in sides for along in (fraction, 1 - fraction)])


def faceted_stone(rng: random.Random, corners: Corners, palette: Palette, light: float = 0) -> str:
    """Draws a stone with a flat face and bevels, each lit according to the way it faces.

    The corners must run clockwise.
    """
    middle = centre_of(corners)
    face = [lerp_point(corner, middle, rng.uniform(0.16, 0.46)) for corner in corners]
    bevels = ""
    for index, end in enumerate(corners):
        start = corners[index - 1]
        facing = math.cos(math.atan2(end[1] - start[1], end[0] - start[0]) - math.radians(28))
        bevels += svg.path(svg.polygon([start, end, face[index], face[index - 1]]),
                           tone(palette, light + facing * (0.6 if facing > 0 else 0.85)))
    outline = rounded_outline(corners)
    return svg.path(outline, tone(palette, light)) + svg.clip(outline, bevels)


def stone_corners(rng: random.Random, x: float, y: float, radius_x: float, radius_y: float, count: int = 6) -> Corners:
    angles = [(index + rng.uniform(-0.28, 0.28)) * math.tau / count for index in range(count)]
    return [(x + radius_x * math.cos(angle), y + radius_y * math.sin(angle)) for angle in angles]


def stone_heap(rng: random.Random, half_width: float, size: float, palette: Palette) -> str:
    """Draws a row of half-buried stones, with the largest in the middle."""
    count = max(3, round(half_width / size * 1.3))
    places = sorted((index * 2 / (count - 1) - 1 for index in range(count)), key=abs)
    radii = [size * rng.uniform(0.9, 1.3) * (1.15 - 0.4 * abs(across)) for across in places]
    return "".join(faceted_stone(rng, stone_corners(rng, across * half_width, -size * 0.1, radius * 1.35, radius * 1.2),
                                 palette)
                   for across, radius in zip(places, radii))


def cracked_cells(rng: random.Random,
                  width: float, height: float, count: int, stretch: float, gap: float) -> list[Corners]:
    """Returns Voronoi cells that tile in x and y.

    They are `stretch` times as wide as they are tall, with cracks of about `gap` between them.
    """
    seeds = [(rng.uniform(0, width), rng.uniform(0, height)) for _ in range(count)]
    result = []
    for x, y in seeds:
        offsets = [(math.remainder(other_x - x, width) / stretch, math.remainder(other_y - y, height))
                   for other_x, other_y in seeds if (other_x, other_y) != (x, y)]
        cell = [(-height, -height), (height, -height), (height, height), (-height, height)]
        for offset in sorted(offsets, key=lambda point: math.hypot(*point))[:24]:
            cell = _nearer_part(cell, offset, gap * rng.uniform(0.15, 0.85))
        if len(cell) > 2:
            result.append([(x + across * stretch, y + down) for across, down in cell])
    return result


def _nearer_part(cell: Corners, other_seed: svg.Point, margin: float) -> Corners:
    """Returns the part of the cell that is nearer to the origin than to the other seed point."""
    distance = math.hypot(*other_seed)
    beyond = [(x * other_seed[0] + y * other_seed[1]) / distance - distance / 2 + margin for x, y in cell]
    kept = []
    for index, corner in enumerate(cell):
        if (beyond[index - 1] > 0) != (beyond[index] > 0):
            kept.append(lerp_point(cell[index - 1], corner, beyond[index - 1] / (beyond[index - 1] - beyond[index])))
        if beyond[index] <= 0:
            kept.append(corner)
    return kept
