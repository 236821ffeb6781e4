"""Faceted stones, and the pattern of cracks that divides a rock face into them."""

import math
import random
from collections.abc import Sequence

from .. import svg
from ..shading import Palette
from .canvas import tone

Corners = list[svg.Point]


def centre_of(corners: Sequence[svg.Point]) -> svg.Point:
    return sum(x for x, _ in corners) / len(corners), sum(y for _, y in corners) / len(corners)


def towards(start: svg.Point, end: svg.Point, share: float) -> svg.Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def worn(corners: Corners, share: float = 0.14) -> str:
    """The outline of a polygon with its corners rubbed off."""
    sides = zip(corners, [*corners[1:], corners[0]])
    return svg.smooth([towards(start, end, along) for start, end in sides for along in (share, 1 - share)])


def faceted(rng: random.Random, corners: Corners, palette: Palette, light: float = 0) -> str:
    """A stone with a flat face and bevels, each lit by the way it faces. The corners run clockwise."""
    middle = centre_of(corners)
    face = [towards(corner, middle, rng.uniform(0.16, 0.46)) for corner in corners]
    bevels = ""
    for index, end in enumerate(corners):
        start = corners[index - 1]
        facing = math.cos(math.atan2(end[1] - start[1], end[0] - start[0]) - math.radians(28))
        bevels += svg.path(svg.polygon([start, end, face[index], face[index - 1]]),
                           tone(palette, light + facing * (0.6 if facing > 0 else 0.85)))
    outline = worn(corners)
    return svg.path(outline, tone(palette, light)) + svg.clip(outline, bevels)


def lump(rng: random.Random, x: float, y: float, radius_x: float, radius_y: float, count: int = 6) -> Corners:
    angles = [(index + rng.uniform(-0.28, 0.28)) * math.tau / count for index in range(count)]
    return [(x + radius_x * math.cos(angle), y + radius_y * math.sin(angle)) for angle in angles]


def heap(rng: random.Random, half_width: float, size: float, palette: Palette) -> str:
    """A row of half-buried stones, largest in the middle."""
    count = max(3, round(half_width / size * 1.3))
    places = sorted((index * 2 / (count - 1) - 1 for index in range(count)), key=abs)
    radii = [size * rng.uniform(0.9, 1.3) * (1.15 - 0.4 * abs(across)) for across in places]
    return "".join(faceted(rng, lump(rng, across * half_width, -size * 0.1, radius * 1.35, radius * 1.2), palette)
                   for across, radius in zip(places, radii))


def cells(rng: random.Random, width: float, height: float, count: int, stretch: float, gap: float) -> list[Corners]:
    """Voronoi cells that tile both ways, `stretch` times as wide as tall, with cracks of `gap` between them."""
    seeds = [(rng.uniform(0, width), rng.uniform(0, height)) for _ in range(count)]
    result = []
    for x, y in seeds:
        offsets = [(math.remainder(other_x - x, width) / stretch, math.remainder(other_y - y, height))
                   for other_x, other_y in seeds if (other_x, other_y) != (x, y)]
        cell = [(-height, -height), (height, -height), (height, height), (-height, height)]
        for offset in sorted(offsets, key=lambda point: math.hypot(*point))[:24]:
            cell = _nearer_than(cell, offset, gap * rng.uniform(0.15, 0.85))
        if len(cell) > 2:
            result.append([(x + across * stretch, y + down) for across, down in cell])
    return result


def _nearer_than(cell: Corners, rival: svg.Point, margin: float) -> Corners:
    """The part of the cell that is nearer to the origin than to its rival."""
    distance = math.hypot(*rival)
    beyond = [(x * rival[0] + y * rival[1]) / distance - distance / 2 + margin for x, y in cell]
    kept = []
    for index, corner in enumerate(cell):
        if (beyond[index - 1] > 0) != (beyond[index] > 0):
            kept.append(towards(cell[index - 1], corner, beyond[index - 1] / (beyond[index - 1] - beyond[index])))
        if beyond[index] <= 0:
            kept.append(corner)
    return kept
