"""What joins one level to the next: trodden paths, stepping stones and bridges."""

import math
import random
from collections.abc import Sequence

from .. import svg
from ..meadow.shapes import limb, line, solid, spline
from ..peaks.facets import between
from ..shading import WOOD, Palette, mix
from ..svg import Point


def paced(points: Sequence[Point], stride: float) -> list[Point]:
    """Evenly spaced places along the curve through the points."""
    places = [points[0]]
    for x, y, _ in spline([(x, y, 0) for x, y in points], 80):
        if math.dist((x, y), places[-1]) >= stride:
            places.append((x, y))
    return places


def trail(rng: random.Random, points: Sequence[Point], palette: Palette, width: float = 62) -> str:
    """A path worn into the ground. It narrows up the page, with distance."""
    def band(share: float) -> str:
        knots = [(x, y, share * width * (1 + y / 1100) * rng.uniform(0.9, 1.1)) for x, y in paced(points, 26)]
        return limb(knots) + "".join(svg.oval(x, y, across / 2, across * 0.4) for x, y, across in (knots[0], knots[-1]))

    pebbles = "".join(solid(svg.blob(rng, x + rng.uniform(-22, 22), y + rng.uniform(-20, 20), size, size * 0.6),
                            palette.mixed(palette.outline, 0.25), 1.6)
                      for x, y in paced(points, 21) for size in [rng.uniform(2.5, 6.5)])
    return (svg.path(band(1.3), palette.outline, 0.25) + svg.transform(svg.path(band(1), palette.outline), 0, -3)
            + svg.path(band(1), palette.shadow) + svg.transform(svg.path(band(0.84), palette.base), 0, 2)
            + svg.path(band(0.36), palette.rim, 0.45) + pebbles)


def stepping_stones(rng: random.Random, points: Sequence[Point], palette: Palette) -> str:
    stones = [svg.blob(rng, x, y + rng.uniform(-3, 3), rng.uniform(17, 22), 12) for x, y in paced(points, 41)]
    return "".join(svg.transform(svg.path(stone, palette.outline), -1, 6) + solid(stone, palette, 3)
                   for stone in stones)


def ladder(foot: Point, top: Point) -> str:
    rungs = "".join(f"M{x - 19:.1f} {y:.1f}h38" for x, y in paced((foot, top), 21)[1:])
    rails = "".join(line([(x + side, y) for x, y in (foot, top)]) for side in (-17, 17))
    return "".join(svg.stroke(part, WOOD.outline, width + 4) + svg.stroke(part, WOOD.base, width)
                   for part, width in ((rungs, 4.5), (rails, 6)))


def dotted(points: Sequence[Point], colour: str) -> str:
    """The flight of something thrown."""
    return "".join(svg.circle(x, y, 3.6, colour, 0.9) for x, y in paced(points, 17))


def bridge(rng: random.Random, start: Point, end: Point, sag: float, palette: Palette = WOOD,
           missing: Sequence[int] = ()) -> str:
    """Slats between two rope rails. A negative sag arches it."""
    count = round(math.dist(start, end) / 17)
    # The deck's breadth lies across its heading, foreshortened like the ground.
    heading = math.atan2(end[1] - start[1], end[0] - start[0])
    across = (-math.sin(heading) * 34, math.cos(heading) * 21)

    def at(share: float, side: float, lift: float = 0) -> Point:
        x, y = between(start, end, share)
        return x + side * across[0], y + side * across[1] + 4 * sag * share * (1 - share) - lift

    def rail(side: float) -> str:
        shares = [step / 12 for step in range(13)]
        rope = (line([at(share, side, 34 - 30 * share * (1 - share)) for share in shares])
                + "".join(line([at(share, side), at(share, side, 34 - 30 * share * (1 - share))])
                          for share in shares[2:-1:2]))
        posts = "".join(line([at(share, side, -4), at(share, side, 40)]) for share in (0, 1))
        return (svg.stroke(rope, palette.outline, 4.6) + svg.stroke(rope, palette.rim, 2.2)
                + svg.stroke(posts, palette.outline, 11) + svg.stroke(posts, palette.base, 6.5))

    deck = "".join(svg.stroke(line([at(step / 12, side * 0.8, -4) for step in range(13)]), palette.outline, 5)
                   for side in (-1, 1))
    for slat in sorted(set(range(count)) - set(missing), key=lambda slat: at(slat / count, 0)[1]):
        near, far, reach = (slat + 0.06) / count, (slat + 0.94) / count, rng.uniform(1, 1.14)
        outline = svg.polygon([at(near, -reach), at(far, -reach), at(far, reach), at(near, reach)])
        deck += (svg.transform(svg.path(outline, palette.outline) + svg.stroke(outline, palette.outline, 2), 0, 5)
                 + svg.path(outline, mix(palette.base, rng.choice((palette.rim, palette.shadow)), rng.uniform(0, 0.4)))
                 + svg.stroke(outline, palette.outline, 1.4, 0.7))
    return rail(-1) + deck + rail(1)
