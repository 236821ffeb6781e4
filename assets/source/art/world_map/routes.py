"""Draws what joins one level to the next on the map: footpaths, stepping stones and bridges."""

import math
import random
from collections.abc import Sequence

from .. import svg
from ..scenery.shapes import lerp_point, polyline, shade_unlined, spline, tapered_outline
from ..shading import WOOD, Palette, mix
from ..svg import Point


def spaced_points(points: Sequence[Point], stride: float) -> list[Point]:
    """Returns evenly spaced positions along the curve through the points."""
    places = [points[0]]
    for x, y, _ in spline([(x, y, 0) for x, y in points], 80):
        if math.dist((x, y), places[-1]) >= stride:
            places.append((x, y))
    return places


def trail(rng: random.Random, points: Sequence[Point], palette: Palette, width: float = 62) -> str:
    """Draws a footpath. It narrows towards the top of the page, where it is farther away."""
    def band(fraction: float) -> str:
        knots = [(x, y, fraction * width * (1 + y / 1100) * rng.uniform(0.9, 1.1))
                 for x, y in spaced_points(points, 26)]
        return (tapered_outline(knots)
                + "".join(svg.oval(x, y, across / 2, across * 0.4) for x, y, across in (knots[0], knots[-1])))

    pebbles = "".join(shade_unlined(svg.blob(rng, x + rng.uniform(-22, 22), y + rng.uniform(-20, 20), size, size * 0.6),
                                    palette.mixed(palette.outline, 0.25), 1.6)
                      for x, y in spaced_points(points, 21) for size in [rng.uniform(2.5, 6.5)])
    return (svg.path(band(1.3), palette.outline, 0.25) + svg.transform(svg.path(band(1), palette.outline), 0, -3)
            + svg.path(band(1), palette.shadow) + svg.transform(svg.path(band(0.84), palette.base), 0, 2)
            + svg.path(band(0.36), palette.rim, 0.45) + pebbles)


def stepping_stones(rng: random.Random, points: Sequence[Point], palette: Palette) -> str:
    stones = [svg.blob(rng, x, y + rng.uniform(-3, 3), rng.uniform(17, 22), 12) for x, y in spaced_points(points, 41)]
    return "".join(svg.transform(svg.path(stone, palette.outline), -1, 6) + shade_unlined(stone, palette, 3)
                   for stone in stones)


def ladder(foot: Point, top: Point) -> str:
    rungs = "".join(f"M{x - 19:.1f} {y:.1f}h38" for x, y in spaced_points((foot, top), 21)[1:])
    rails = "".join(polyline([(x + side, y) for x, y in (foot, top)]) for side in (-17, 17))
    return "".join(svg.stroke(part, WOOD.outline, width + 4) + svg.stroke(part, WOOD.base, width)
                   for part, width in ((rungs, 4.5), (rails, 6)))


def dotted_line(points: Sequence[Point], colour: str) -> str:
    """Draws the path of a thrown object as a dotted line."""
    return "".join(svg.circle(x, y, 3.6, colour, 0.9) for x, y in spaced_points(points, 17))


def bridge(rng: random.Random, start: Point, end: Point, sag: float, palette: Palette = WOOD,
           missing: Sequence[int] = ()) -> str:
    """Draws slats between two rope rails. A negative sag makes the bridge arch upward."""
    count = round(math.dist(start, end) / 17)
    # The deck's width is at right angles to its direction, and is foreshortened like the ground.
    heading = math.atan2(end[1] - start[1], end[0] - start[0])
    across = (-math.sin(heading) * 34, math.cos(heading) * 21)

    def at(fraction: float, side: float, lift: float = 0) -> Point:
        x, y = lerp_point(start, end, fraction)
        return x + side * across[0], y + side * across[1] + 4 * sag * fraction * (1 - fraction) - lift

    def rail(side: float) -> str:
        fractions = [step / 12 for step in range(13)]
        rope = (polyline([at(fraction, side, 34 - 30 * fraction * (1 - fraction)) for fraction in fractions])
                + "".join(polyline([at(fraction, side), at(fraction, side, 34 - 30 * fraction * (1 - fraction))])
                          for fraction in fractions[2:-1:2]))
        posts = "".join(polyline([at(fraction, side, -4), at(fraction, side, 40)]) for fraction in (0, 1))
        return (svg.stroke(rope, palette.outline, 4.6) + svg.stroke(rope, palette.rim, 2.2)
                + svg.stroke(posts, palette.outline, 11) + svg.stroke(posts, palette.base, 6.5))

    deck = "".join(svg.stroke(polyline([at(step / 12, side * 0.8, -4) for step in range(13)]), palette.outline, 5)
                   for side in (-1, 1))
    for slat in sorted(set(range(count)) - set(missing), key=lambda slat: at(slat / count, 0)[1]):
        near, far, reach = (slat + 0.06) / count, (slat + 0.94) / count, rng.uniform(1, 1.14)
        outline = svg.polygon([at(near, -reach), at(far, -reach), at(far, reach), at(near, reach)])
        deck += (svg.transform(svg.path(outline, palette.outline) + svg.stroke(outline, palette.outline, 2), 0, 5)
                 + svg.path(outline, mix(palette.base, rng.choice((palette.rim, palette.shadow)), rng.uniform(0, 0.4)))
                 + svg.stroke(outline, palette.outline, 1.4, 0.7))
    return rail(-1) + deck + rail(1)
