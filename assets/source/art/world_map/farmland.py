"""Draws the grass, crops and sheep on the meadow's page of the map."""

import random

from .. import svg
from ..meadow.background import countryside
from ..meadow.plants.foliage import LeafColours, blade, clump, leaf
from ..scenery.shapes import matte_palette, polar, polyline, shade_unlined
from ..scenery.tiling import Profile
from ..story.common import GRASS
from . import routes

TURF = matte_palette("#8cc84c", "#3c8c58", "#e0f07c")
CORN = LeafColours("#bc8838", "#f0c858", "#fff0a8")
SHADE = "#1c5850"


def ground_fold(top: Profile) -> str:
    """Draws a fold in the ground, with shadow behind its top and light that fades down its front."""
    edge = polyline([(x, top(x)) for x in range(-1700, 1701, 20)])
    return "".join(svg.transform(svg.stroke(edge, colour, 4.02, strength * (1 - step / 30) ** 2),
                                 y=way * (step * 4 + 2))
                   for colour, way, strength in ((SHADE, -1, 0.2), (TURF.rim, 1, 0.4)) for step in range(30))


def grass_and_flowers(rng: random.Random) -> str:
    """Draws tufts of grass and patches of flowers, which are larger when they are nearer."""
    by_tone = [""] * 6
    for _ in range(2600):
        x, y = rng.uniform(-1620, 1620), rng.uniform(-200, 690)
        size = 0.55 + y / 900
        by_tone[round(min(5, max(0, 3.7 - y / 210 + rng.uniform(-1, 1))))] += "".join(
            blade(x + side * 5 * size, y, (19 - 5 * abs(side)) * size, (2 + side * 7) * size, 5.5 * size)
            for side in (-1, 0, 1))
    flowers = "".join(countryside.dots(rng, (rng.uniform(-1620, 1620), y, 55, 15), 16, 2.3 + y / 420,
                                       rng.choice(("#fffce8", "#ffe870", "#fffce8", "#ffb4c8", "#b8c4ff")))
                      for y in (rng.uniform(-190, 660) for _ in range(110)))
    return "".join(svg.path(blades, GRASS.tone(0.15 + tone / 6.5), 0.8)
                   for tone, blades in enumerate(by_tone)) + flowers


def tufts(rng: random.Random, x: float, y: float, size: float) -> str:
    """Draws grass that hides the base of a prop."""
    return "".join(svg.path(blade(x + rng.triangular(-170, 170) * size, y + rng.uniform(7, 12), rng.uniform(6, 13),
                                  rng.uniform(-5, 6), 5), GRASS.tone(0.58 - y / 1800 + rng.uniform(-0.12, 0.12)))
                   for _ in range(round(70 * size)))


def hedgerow(rng: random.Random, points: tuple[svg.Point, ...], size: float, greens: LeafColours) -> str:
    return "".join(clump(rng, (x, y + rng.uniform(-0.2, 0.2) * size, size * rng.uniform(0.9, 1.3), size * 0.8), greens,
                         4 + size * 0.17)
                   for x, y in sorted(routes.spaced_points(points, size * 1.3), key=lambda at: at[1]))


def cornfield(rng: random.Random) -> str:
    """Draws corn in slanting rows, like the fields in the distance."""
    stalks = [(450 + place * 5.5 - row * 9 + rng.uniform(-3, 3), 28 + row * 14 + rng.uniform(-3, 3) - place * 0.3)
              for row in range(6) for place in range(27)]
    return "".join(svg.stroke(f"M{x:.1f} {y:.1f}l2 -26", CORN.tone(rng.uniform(0, 0.4)), 2.8)
                   + svg.path(leaf(x + 2, y - 22, 17, rng.uniform(-95, -65), 0.26), CORN.tone(rng.uniform(0.4, 1)))
                   for x, y in stalks) + tufts(rng, 478, 90, 0.5)


def sheep() -> str:
    fleece = svg.oval(0, -22, 20, 13) + "".join(svg.oval(17 * across, -22 + 10 * down, 8, 8) for across, down in
                                                (polar(0, 0, 1, angle) for angle in range(0, 360, 40)))
    return (svg.ellipse(-4, 1, 28, 6, SHADE, 0.3) + svg.stroke("M-11 0v-10M11 0v-10", "#584860", 4.4)
            + shade_unlined(fleece, matte_palette("#fff8e8", "#c8ccd8", "#ffffff"), 4)
            + svg.path("M19 -30Q30 -36 33 -24Q37 -12 30 -12Q20 -14 19 -30ZM22 -30Q12 -32 12 -24Q18 -22 22 -30Z",
                       "#584860")
            + svg.circle(28, -24, 1.6, "#ffffff") + svg.ellipse(25, -33, 6.5, 4.5, "#ffffff"))


def bale() -> str:
    coil = polyline([polar(0, 0, angle / 40, angle) for angle in range(0, 1150, 15)])
    straw = matte_palette(CORN.middle, CORN.dark, CORN.light)
    return shade_unlined(svg.oval(0, 0, 33, 33), straw, 5, svg.stroke(coil, CORN.dark, 2.4))
