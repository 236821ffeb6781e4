"""Draws the props that the fox can stand on, which are therefore outlined.

Their collision shapes in the theme follow the outlines given here.
"""

import random
from collections.abc import Sequence

from ... import svg
from ...bake import Sprite
from ...motifs import board, nail
from ...scenery.shapes import BARK, Knot, offset_curve, polar, polyline, shade_unlined, tapered_outline
from ...scenery.tiling import random_positions
from ...shading import DARK_WOOD, IRON, WOOD, Palette, shade
from ..common import SINK_DEPTH, prop
from ..plants.foliage import DEEP, SHADED, SUNLIT, blossom, clumps, leaf, vine
from ..plants.trees import bark_grooves, crown_shadow
from ..plants.undergrowth import STALK, TOADSTOOL, mushroom
from ..terrain.masonry import moss

LOG = Palette("#96603f", "#68404a", "#e0a868", "#3c2030")
GRANITE = Palette("#a4a8b0", "#747a98", "#f4e8cc", "#383858")
HAY = Palette("#f0cc64", "#c89848", "#fff4b0", "#6a4030")
BOULDER = ((-122, SINK_DEPTH),
           (-124, -55), (-100, -122), (-52, -158), (38, -164), (92, -132), (122, -62), (120, SINK_DEPTH))
BOUGH: Sequence[Knot] = ((-10, -190, 96), (70, -236, 62), (190, -250, 46), (320, -256, 36), (440, -272, 24))


def sprites() -> list[Sprite]:
    return [prop("fallen_log", fallen_log), prop("mossy_boulder", mossy_boulder), prop("hay_bale", hay_bale),
            prop("hay_cart", hay_cart), prop("climbing_tree", climbing_tree, large=True)]


def fallen_log(rng: random.Random) -> str:
    spine: Sequence[Knot] = ((-175, -42, 92), (-60, -42, 92), (60, -42, 92), (160, -42, 92))
    knot = svg.stroke(svg.oval(-40, -38, 17, 11), LOG.rim, 3, 0.6) + svg.ellipse(-40, -38, 12, 7, LOG.outline)
    trunk = shade(f"M140 -92H-150L-170 -86L-160 -68L-174 -52L-162 -34L-172 -14L-160 {SINK_DEPTH}H140Z", LOG, 13,
                  bark_grooves(rng, spine, 18) + knot)
    rings = "".join(svg.stroke(svg.oval(143, -40, radius * 0.55, radius), WOOD.shadow, 1.6) for radius in (43, 35))
    end = shade(svg.oval(142, -40, 30, 52), WOOD.mixed("#fff0c0", 0.3), 4,
                rings + svg.ellipse(144, -39, 14, 27, LOG.outline))
    brackets = "".join(shade_unlined(f"M{x} {y}q{size} -{size} {2 * size} 0q-{size} 5 -{2 * size} 0Z", STALK, 2)
                       for x, y, size in ((50, -42, 15), (66, -29, 11), (42, -22, 9)))
    return (trunk + end + brackets + moss(rng, [(x, -93) for x in random_positions(rng, 270, 12, 24)], -148)
            + svg.transform(mushroom(TOADSTOOL, STALK, "#ffeed8"), -118, 2, -8, 0.6))


def mossy_boulder(rng: random.Random) -> str:
    facets = (svg.path("M-52 -158L-30 -92L-62 -30L-50 30H-130V-160Z", GRANITE.shadow, 0.45)
              + svg.path("M38 -164L44 -96L122 -62L110 -150Z", GRANITE.rim, 0.4)
              + svg.path("M44 -96L62 -30L50 30H130V-60Z", GRANITE.rim, 0.14)
              + svg.stroke("M-30 -92L6 -74L44 -96M6 -74L14 -44L2 -22M-62 -30L-92 -44", GRANITE.outline, 2, 0.5))
    lichen = "".join(svg.path(svg.blob(rng, x + rng.gauss(0, 11), y + rng.gauss(0, 8), size, size), "#d4dc9c", 0.7)
                     for x, y in ((76, -50), (-70, -72), (-16, -28)) for size in (7, 5, 3, 3, 2))
    cap = offset_curve([(x, y - 1, 0) for x, y in BOULDER[2:6]], 0)[::2]
    return (shade(svg.polygon(BOULDER), GRANITE, 12, facets + lichen) + moss(rng, cap, reach=38)
            + blossom(-20, -152, 6, "#fff8e8", "#f4cc58") + blossom(-36, -144, 4.5, "#fff8e8", "#f4cc58"))


def _bale(rng: random.Random, left: float, top: float, width: float, height: float) -> str:
    straws = "".join(svg.path(leaf(left + rng.uniform(-10, width), top + rng.uniform(0, height), rng.uniform(16, 34),
                                   rng.uniform(-12, 12), 0.06), rng.choice((HAY.shadow, HAY.rim)), 0.8)
                     for _ in range(round(width * height / 90)))
    twine = "".join(svg.stroke(f"M{left + width * along} {top}q-5 {height / 2} 0 {height}", "#9c5c40", 3)
                    for along in (0.26, 0.74))
    return shade(svg.box(left, top, width, height, 11), HAY, 8, straws + twine, 2)


def hay_bale(rng: random.Random) -> str:
    return _bale(rng, -70, -90, 140, 102)


def hay_cart(rng: random.Random) -> str:
    shafts = (shade(tapered_outline(((120, -72, 11), (200, -52, 10), (278, 6, 8))), DARK_WOOD, 3, outline_width=0)
              + shade(tapered_outline(((120, -66, 10), (126, SINK_DEPTH, 9))), DARK_WOOD, 3, outline_width=0))
    load = "".join(_bale(rng, left, -190, 100, 80) for left in (-150, -50, 50))
    paint = Palette("#4c9ca4", "#30688c", "#a4e0cc", "#203c54")
    sides = "".join(board(rng, -158, top, 316, 23, paint) for top in (-128, -104, -80))
    stakes = "".join(board(rng, x - 6, -142, 12, 88, DARK_WOOD) + nail(x, -116) + nail(x, -68)
                     for x in (-144, 48, 144))
    spokes = "".join(polyline([(0, 0), polar(0, 0, 50, angle)]) for angle in range(10, 370, 36))
    rim = svg.oval(0, 0, 52, 52)
    wheel = (svg.stroke(spokes, WOOD.outline, 9) + svg.stroke(spokes, WOOD.base, 5.5)
             + svg.stroke(rim, WOOD.outline, 16) + svg.stroke(rim, WOOD.base, 11)
             + svg.stroke(svg.oval(0, 0, 56, 56), IRON.base, 3.5) + shade(svg.oval(0, 0, 11, 11), IRON, 3))
    return shafts + load + sides + stakes + svg.transform(wheel, -52, -54)


def climbing_tree(rng: random.Random) -> str:
    trunk: Sequence[Knot] = ((0, 45, 190), (0, -50, 128), (-18, -210, 112), (-48, -380, 92), (-20, -540, 76),
                             (30, -700, 40))
    limbs = (((-45, -380, 60), (-130, -490, 44), (-250, -570, 18)), ((-35, -460, 56), (90, -560, 42), (260, -620, 16)),
             ((15, -110, 70), (60, -25, 60), (160, 34, 14)), ((-20, -110, 70), (-60, -25, 60), (-150, 34, 14)))
    wood = shade_unlined("".join(tapered_outline(knots) for knots in (trunk, *limbs)), BARK, 20,
                         bark_grooves(rng, trunk, 20) + crown_shadow(-600, -360))
    # The outline stops short of the trunk, because the fox cannot touch the trunk.
    bough = (svg.clip(svg.box(46, -400, 500, 300), svg.stroke(tapered_outline(BOUGH), LOG.outline, 5))
             + shade_unlined(tapered_outline(BOUGH), LOG, 11, bark_grooves(rng, BOUGH, 9)))
    sprays = clumps(rng, ((455, -268, 44, 26), (415, -238, 38, 20)), SUNLIT, 17)
    vines = "".join(vine(rng, x, y, length, SUNLIT, 18) for x, y, length in (
        (250, -240, 90), (330, -245, 130), (-230, -540, 170), (-150, -540, 110), (300, -590, 120)))
    crown = (clumps(rng, ((20, -700, 260, 110), (-210, -600, 120, 66), (230, -630, 130, 62)), DEEP, 29)
             + clumps(rng, ((-245, -645, 105, 66), (-80, -630, 110, 58), (285, -665, 105, 62), (-160, -745, 120, 74)),
                      SHADED, 27)
             + clumps(rng, ((10, -810, 135, 76), (180, -755, 125, 74), (-20, -715, 110, 60), (130, -660, 100, 54)),
                      SUNLIT, 26))
    return vines + sprays + bough + wood + moss(rng, offset_curve(BOUGH, -1)[7:], reach=20) + crown
