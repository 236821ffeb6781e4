"""Draws the map's ground as seen from above and in front: small hills, flat-topped crags, and the
props that stand on them.
"""

import math
import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

from .. import svg
from ..caves.common import tone
from ..caves.stones import faceted_stone, stone_corners
from ..peaks.facets import sides
from ..scenery.shapes import polyline, spline
from ..scenery.tiling import masked
from ..shading import Palette
from ..story.common import Placement, drawings
from ..svg import Point


class Crag(NamedTuple):
    corners: Sequence[Point]  # These are the corners of the crag's top, in clockwise order.
    height: float


def standing_props(placements: Sequence[Placement], shade: str, draw_base: Callable[[Placement], str]
                   | None = None) -> str:
    """Draws props from far to near, each on its shadow.

    If `draw_base` is given, the part of each prop that belongs underground is cut off, and `draw_base` hides the cut.
    """
    def prop(placement: Placement) -> str:
        name, x, y, size = placement
        drawing = svg.clip(svg.box(-700, -1300, 1400, 1312), drawings()[name]) if draw_base else drawings()[name]
        return svg.transform(drawing, x, y, scale=size) + (draw_base(placement) if draw_base else "")

    return shadows(placements, shade) + "".join(map(prop, sorted(placements, key=lambda placement: placement[2])))


def shadows(placements: Sequence[Placement], shade: str) -> str:
    return "".join(svg.radial(x - 20 * size, y + 4, 20 + 150 * size, 8 + 34 * size, [(0.3, shade, 0.45), (1, shade, 0)])
                   for _, x, y, size in placements)


def floating_prop(name: str, x: float, y: float, size: float, angle: float = 0) -> str:
    """Draws a prop that floats, hangs or tumbles, and so has no shadow."""
    return svg.transform(drawings()[name], x, y, angle, size)


def closed_curve(corners: Sequence[Point], steps: int = 8) -> list[Point]:
    """Returns a closed curve through the corners."""
    knots = [(x, y, 0.0) for x, y in (corners[-1], *corners, *corners[:2])]
    return [(x, y) for x, y, _ in spline(knots, steps)[steps:-steps - 1]]


def hillock(x: float, y: float, half_width: float, height: float, palette: Palette) -> str:
    """Draws a dome at (x, y) that is lit on its right and fades into the ground at its base."""
    crest = [(x + half_width * step / 24, y - height * math.cos(step / 24 * math.pi / 2) ** 1.5)
             for step in range(-23, 24)]
    outline = svg.polygon([*crest, (x + half_width * 0.6, y + height * 0.5), (x - half_width * 0.6, y + height * 0.5)])
    hollow = svg.glow(x - half_width * 0.35, y - height * 0.45, half_width * 1.15, height * 1.15, palette.shadow, 1)
    dome = (svg.path(outline, palette.base) + svg.clip(
        outline, svg.glow(x + half_width * 0.2, y - height, half_width * 0.9, height * 1.3, palette.rim)
        + svg.glow(x - half_width * 0.6, y - height * 0.1, half_width * 0.7, height, palette.shadow, 0.9))
        + svg.stroke(polyline(crest), palette.rim, 3, 0.6))
    melting = svg.gradient(svg.box(x - half_width, y - height - 9, 2 * half_width, height * 1.5), (0, y - height * 0.6),
                           (0, y - height * 0.08), svg.even_stops("#ffffff", ("#ffffff", 0)))
    return hollow + masked(dome, melting)


def crag_edge(rng: random.Random, crag: Crag) -> list[Point]:
    """Returns the ragged edge of a crag's top."""
    edge: list[Point] = []
    for point in closed_curve(crag.corners, 30):
        if not edge or math.dist(point, edge[-1]) > rng.uniform(30, 90):
            edge.append(point)
    return [(x + rng.uniform(-6, 6), y + rng.uniform(-8, 8)) for x, y in edge]


def front_sides(edge: Sequence[Point]) -> list[tuple[Point, Point]]:
    """Returns the sides of a clockwise edge that face the viewer.

    They are sorted from far to near, and each runs from left to right.
    """
    return sorted(((end, start) for start, end in sides(edge) if end[0] < start[0]), key=lambda side: side[0][1])


def cliff(rng: random.Random, edge: Sequence[Point], height: float, rock: Palette, haze: str) -> str:
    """Draws columns of cracked rock under the edge, each lit according to the way it faces."""
    body = ""
    for (left, left_y), (right, right_y) in front_sides(edge):
        light = 0.9 * math.sin(math.atan2(left_y - right_y, right - left)) - 0.2
        face = svg.polygon([(left, left_y), (right, right_y), (right, right_y + height), (left, left_y + height)])
        body += svg.path(face, rock.outline) + svg.stroke(face, rock.outline, 2)
        depth = -8.0
        while depth < height - 10:
            foot = min(height, depth + rng.uniform(45, 130))
            slant, bulge = rng.uniform(-9, 9), rng.uniform(1, 7)
            body += faceted_stone(rng,
                                  [(left, left_y + depth + 4), (right, right_y + depth + 4),
                                   (right + bulge, right_y + (depth + foot) / 2), (right, right_y + foot + 8 + slant),
                                   (left, left_y + foot + 8 - slant), (left - bulge, left_y + (depth + foot) / 2)],
                                  rock, light + rng.uniform(-0.14, 0.14))
            depth = foot
    top = sum(side[0][1] for side in front_sides(edge)) / len(front_sides(edge))
    wall = "".join(svg.polygon([start, end, (end[0], end[1] + height), (start[0], start[1] + height)])
                   for start, end in front_sides(edge))
    return body + svg.gradient(wall, (0, top), (0, top + height), svg.even_stops((haze, 0), (haze, 0.15), (haze, 0.55)))


def scree(rng: random.Random, edge: Sequence[Point], height: float, rock: Palette) -> str:
    """Draws fallen stones along the base of a cliff."""
    return "".join(faceted_stone(rng, stone_corners(rng, x + rng.uniform(0, 40), y + height + rng.uniform(-2, 14),
                                                    size * 1.3, size), rock)
                   for (x, y), _ in front_sides(edge) for size in [rng.uniform(7, 24)])


def plateau(rng: random.Random, edge: Sequence[Point], palette: Palette) -> str:
    """Draws level, mottled ground that is brighter towards the viewer."""
    outline = svg.polygon(edge)
    (left, *_, right), (top, *_, bottom) = (sorted(axis) for axis in zip(*edge))
    patches = "".join(svg.path(svg.blob(rng, rng.uniform(left, right), rng.uniform(top, bottom), size, size * 0.24),
                               tone(palette, rng.choice((-0.7, 0.6))), 0.3)
                      for _ in range(round((right - left) * (bottom - top) / 2600)) for size in [rng.uniform(14, 70)])
    return (svg.stroke(outline, tone(palette, 0.5), 6)
            + svg.gradient(outline, (0, top), (0, bottom),
                           svg.even_stops(*(tone(palette, light) for light in (-0.6, 0, 0.3))))
            + svg.clip(outline, patches))


def ripples(rng: random.Random, area: tuple[float, float, float, float], count: int, colour: str) -> str:
    left, top, right, bottom = area
    return "".join(svg.ellipse(rng.uniform(left, right), rng.uniform(top, bottom), rng.uniform(10, 42), 1.8, colour,
                               rng.uniform(0.25, 0.7)) for _ in range(count))
