"""Draws the small things that lie in the earth.

Some are part of the soil tile, and the rarer ones are props to place in front of it.
"""

import math
import random

from ... import svg
from ...bake import FILL_PIXELS_PER_METRE, Sprite
from ...scenery.shapes import Knot, matte_palette, polar, polyline, shade_unlined, tapered_outline
from ...scenery.tiling import masked
from ..common import prop
from ..plants.foliage import leaf

BONE = matte_palette("#c09c7c", "#9c7464", "#dcc098")
ROOT = matte_palette("#a87450", "#74483e", "#d8a468")
HOLLOW = "#381e2c"


def sprites() -> list[Sprite]:
    return [prop("roots", tree_roots, pixels_per_metre=FILL_PIXELS_PER_METRE), prop("burrow", burrow),
            prop("fossil", fossil_fish),
            prop("buried_pot", pot), prop("larder", larder)]


def root(rng: random.Random, start: svg.Point, heading: float, length: float, girth: float) -> str:
    """Returns the outline of a root that wanders downward and forks."""
    knots: list[Knot] = [(*start, girth)]
    outline = ""
    for step in range(1, 6):
        heading += rng.uniform(-26, 26) + (90 - heading) * 0.12
        point = polar(knots[-1][0], knots[-1][1], length / 5, heading)
        knots.append((*point, girth * (1 - step / 5.2)))
        if girth > 4 and step < 4 and rng.random() < 0.75:
            outline += root(rng, point, heading + (-1) ** step * rng.uniform(35, 60), length * 0.48,
                            knots[-1][2] * 0.62)
    return tapered_outline(knots) + outline


def tree_roots(rng: random.Random) -> str:
    """Draws a tree's roots. They begin below the grass, so a level can give them the same position as their tree."""
    outline = "".join(root(rng, (x, 44), heading, length, girth) for x, heading, length, girth in (
        (-48, 160, 230, 24), (-22, 118, 230, 28), (4, 86, 250, 32), (28, 54, 230, 27), (50, 18, 220, 22)))
    depth = svg.gradient(svg.box(-300, 0, 600, 350), (0, 46), (0, 330),
                         [(0, "#ffffff", 0), (0.1, "#ffffff", 1), (1, "#ffffff", 0.5)])
    return masked(svg.transform(svg.path(outline, HOLLOW, 0.65), -4, 6) + shade_unlined(outline, ROOT, 5), depth)


def ammonite(radius: float) -> str:
    whorl = [(polar(0, 0, radius * 0.68 * math.exp(-turn / 520), turn), radius * 0.34 * math.exp(-turn / 520), turn)
             for turn in range(0, 1100, 16)]
    return svg.circle(0, 3, radius * 0.85, HOLLOW, 0.4) + "".join(
        svg.transform(svg.ellipse(0, 0, size, size * 0.62, BONE.shadow)
                      + svg.ellipse(0, -size * 0.12, size * 0.86, size * 0.42, BONE.base), *point, turn)
        for point, size, turn in reversed(whorl))


def shell(radius: float) -> str:
    ribs = "".join(polyline([(0, 0), polar(0, 0, radius, angle)]) for angle in range(-135, -44, 18))
    fan = svg.polygon([(0, 3), *(polar(0, 0, radius, angle) for angle in range(-150, -29, 12))])
    return shade_unlined(fan
                         + svg.box(-radius * 0.3, -3, radius * 0.6, 7, 2), BONE, 3, svg.stroke(ribs, BONE.shadow, 1.8))


def bone(length: float) -> str:
    knuckles = "".join(svg.oval(side * length / 2, y, 6, 5.5) for side in (-1, 1) for y in (-4, 4))
    return shade_unlined(svg.box(-length / 2, -4, length, 8) + knuckles, BONE, 3)


def acorn() -> str:
    return (shade_unlined("M-8 0C-9 12 -3 16 0 18C3 16 9 12 8 0Z", matte_palette("#b88450", "#8c5840", "#dcb070"), 3)
            + shade_unlined("M-10 2C-10 -9 10 -9 10 2Z", matte_palette("#7c5440", "#5c3c3c", "#a47c54"), 2))


def _burrow_tunnel(outline: str, contents: str = "") -> str:
    return (svg.transform(svg.path(outline, "#b88058", 0.45), 0, 4) + svg.path(outline, HOLLOW, 0.62) + contents)


def larder(rng: random.Random) -> str:
    """Draws a vole's store of nuts. It is far too narrow for players to mistake it for an entrance."""
    run = tapered_outline(((10, 4, 20), (70, 8, 17), (104, -20, 16), (150, -22, 15), (176, -54, 12), (214, -62, 3)))
    nuts = "".join(svg.transform(acorn(), x, y, rng.uniform(-70, 70), 1.1)
                   for x, y in ((-25, 10), (-3, 14), (20, 10), (-14, -8), (9, -6)))
    return _burrow_tunnel(run + svg.oval(0, 0, 46, 32), svg.ellipse(0, 0, 44, 30, HOLLOW, 0.6) + nuts)


def worm() -> str:
    body = "M-26 4Q-16 -12 -4 0T22 -4"
    return (svg.stroke("M-70 -8Q-46 18 -26 4Q-16 -12 -4 0T22 -4", HOLLOW, 10, 0.35) + svg.stroke(body, "#b47468", 6)
            + svg.stroke("M7 6L11 6", "#cc9480", 7))


def burrow(rng: random.Random) -> str:
    """Draws a dormouse asleep in its nest."""
    fur = matte_palette("#c89864", "#9c6c54", "#ecc890")
    run = tapered_outline(((-20, 0, 26), (-80, 4, 22), (-118, -26, 18), (-140, -62, 3)))
    straw = "".join(svg.path(leaf(rng.uniform(-52, 30), rng.uniform(22, 34), 26, rng.uniform(-22, 22), 0.1),
                             rng.choice(("#b89454", "#8c7048"))) for _ in range(34))
    mouse = (shade_unlined(svg.oval(-6, 6, 29, 22), fur, 5) + shade_unlined(svg.oval(10, -10, 8, 9), fur, 2)
             + svg.circle(10, -10, 4.5, "#c8847c") + shade_unlined("M2 8C2 -10 28 -10 41 13C32 25 2 25 2 8Z", fur, 3)
             + svg.stroke("M20 7q4 4 8 0", HOLLOW, 1.8) + svg.circle(40, 13, 2.6, "#a85860")
             + shade_unlined(tapered_outline(((-32, 8, 8), (-24, 25, 12), (0, 28, 12), (20, 26, 4))),
                             fur.mixed("#7c5048", 0.25), 3))
    return _burrow_tunnel(run + svg.oval(0, 0, 62, 40), svg.ellipse(0, 0, 60, 38, HOLLOW, 0.7) + straw + mouse)


def fossil_fish(rng: random.Random) -> str:
    ribs = "".join(f"M{x - 9} {-reach}Q{x + 6} 0 {x - 9} {reach}"
                   for x, reach in zip(range(-44, 40, 12), (8, 14, 20, 25, 28, 29, 27)))
    skeleton = (svg.stroke(ribs + "M-62 0H40M-62 0L-88 -22M-62 0L-90 -8M-62 0L-90 8M-62 0L-88 22", BONE.base, 4)
                + shade_unlined("M36 -26Q70 -24 86 -2L64 4L80 12Q60 26 36 24Q44 0 36 -26Z", BONE, 4)
                + svg.circle(58, -9, 5.5, HOLLOW))
    return svg.path(svg.blob(rng, 0, 0, 116, 52, 9, 0.1), HOLLOW, 0.28) + svg.fade(skeleton, 0.72)


def pot(_: random.Random) -> str:
    clay = matte_palette("#a8644c", "#7c4444", "#cc9064")
    pattern = (svg.stroke("M-40 -8l10 10l10 -10l10 10l10 -10l10 10l10 -10l10 10l10 -10M-40 -16H40M-40 10H40",
                          "#d4ac7c", 2.4, 0.7) + svg.stroke("M8 -46L2 -26L12 -14L6 4", HOLLOW, 2))
    jar = "M-20 -46H20L14 -32C48 -22 40 26 14 40H-14C-40 26 -48 -22 -14 -32Z"
    return svg.transform(svg.stroke(jar, HOLLOW, 9, 0.35) + svg.stroke("M16 -36C46 -44 48 -20 34 -10", clay.shadow, 6)
                         + shade_unlined(jar, clay.mixed("#5c3438", 0.25), 7, pattern), angle=38)
