"""Draws the meadow's trees that stand on the ground."""

import random
from collections.abc import Sequence

from ... import svg
from ...bake import Sprite
from ...scenery.shapes import BARK, Knot, matte_palette, offset_curve, random_in_disc, shade_unlined, tapered_outline
from ..common import SINK_DEPTH, prop
from .foliage import DEEP, SHADED, SUNLIT, ClumpArea, LeafColours, blossom, clump, clumps, leaf, vine

OAK_TRUNK: Sequence[Knot] = ((0, 45, 215), (4, -60, 160), (6, -200, 138), (-22, -380, 128), (-26, -520, 136),
                             (-20, -640, 110), (-10, -820, 60))
OAK_LIMBS: Sequence[Sequence[Knot]] = (
    ((-15, -440, 90), (50, -575, 78), (170, -670, 56), (340, -750, 24)),
    ((-25, -450, 80), (-105, -570, 66), (-220, -650, 46), (-350, -730, 20)),
    ((140, -650, 40), (175, -740, 32), (170, -850, 20)),
    ((-170, -620, 34), (-180, -720, 28), (-150, -830, 18)),
    ((25, -150, 80), (62, -50, 72), (120, 5, 48), (195, 36, 16)),
    ((-15, -150, 80), (-55, -45, 72), (-112, 8, 46), (-180, 36, 16)))
BIRCH_BARK = matte_palette("#e6e2d2", "#aab0b8", "#fffbe8")


def sprites() -> list[Sprite]:
    return [prop("oak", oak, large=True), prop("apple_tree", apple_tree, large=True), prop("birch", birch, large=True),
            prop("blossom_tree", blossom_tree, large=True)]


def oak(rng: random.Random) -> str:
    behind = clumps(rng, ((0, -860, 300, 150), (-330, -720, 165, 95), (330, -735, 170, 92), (-130, -750, 150, 90),
                          (130, -770, 150, 85)), DEEP, 33)
    vines = "".join(vine(rng, x, -690, length, SUNLIT, 23) for x, length in (
        (-420, 190), (-300, 270), (-235, 160), (160, 230), (235, 150), (385, 260), (450, 140)))
    shaded = clumps(rng, ((-395, -775, 130, 85), (-215, -770, 135, 80), (-10, -760, 125, 72), (385, -765, 135, 85),
                          (-265, -905, 155, 100), (-345, -705, 75, 42), (-60, -700, 80, 44)), SHADED, 31)
    sunlit = clumps(rng, ((-95, -1005, 165, 95), (115, -1000, 160, 95), (295, -905, 155, 95), (-130, -880, 145, 85),
                          (95, -875, 150, 88), (235, -785, 125, 72)), SUNLIT, 30)
    return behind + vines + _oak_wood(rng) + shaded + sunlit


def _oak_wood(rng: random.Random) -> str:
    hollow = (shade_unlined(svg.oval(0, -300, 25, 37), matte_palette("#a0684a", "#6a4044", "#d9a066"), 5)
              + svg.ellipse(-1, -298, 16, 27, "#38202f"))
    ivy = "".join(svg.path(leaf(-62 + step * 2.2 + rng.uniform(-26, 26) * (1.2 - step / 50), 10 - step * 5,
                                rng.uniform(18, 26), rng.uniform(20, 160), 0.45), SHADED.tone(rng.uniform(0.1, 0.8)))
                  for step in range(46))
    furrows = "".join(bark_grooves(rng, knots, count) for knots, count in (
        (OAK_TRUNK, 22), (OAK_LIMBS[0][1:], 4), (OAK_LIMBS[1][1:], 4), (OAK_LIMBS[4][1:], 3),
        (OAK_LIMBS[5][1:], 3)))
    wood = "".join(tapered_outline(knots) for knots in (OAK_TRUNK, *OAK_LIMBS))
    return shade_unlined(wood, BARK, 26, furrows + hollow + crown_shadow(-700, -420)) + svg.transform(ivy, -8)


def bark_grooves(rng: random.Random, knots: Sequence[Knot], count: int) -> str:
    """Draws tapering grooves in the bark, along a trunk or a branch."""
    furrows = ""
    for index in range(count):
        points = offset_curve(knots, -0.75 + 1.5 * (index + rng.random()) / count)
        start = rng.randrange(len(points) - 12)
        run = points[start:start + rng.randint(11, 18):3]
        widths = [0.5, *(rng.uniform(2.5, 5) for _ in run[2:]), 0.5]
        colour = "#a87452" if index % 4 == 3 else "#4a2c3c"
        furrows += svg.path(tapered_outline([(x, y, width) for (x, y), width in zip(run, widths)]), colour, 0.55)
    return furrows


def crown_shadow(top: float, bottom: float) -> str:
    return svg.gradient(svg.box(-600, -1100, 1200, 1100 + bottom), (0, top), (0, bottom),
                        svg.even_stops(("#1d3440", 0.85), ("#1d3440", 0)))


def apple_tree(rng: random.Random) -> str:
    trunk: Sequence[Knot] = ((0, SINK_DEPTH + 5, 84), (2, -25, 52), (-10, -120, 42), (2, -210, 40), (10, -360, 20))
    wood = (tapered_outline(trunk) + tapered_outline(((-6, -150, 28), (50, -225, 24), (130, -290, 12)))
            + tapered_outline(((-8, -160, 26), (-62, -235, 22), (-135, -290, 11))))
    front: Sequence[ClumpArea] = ((-10, -475, 115, 72),
                                  (-125, -405, 100, 68), (115, -410, 102, 68), (-170, -315, 72, 50),
                                  (170, -320, 74, 50), (0, -365, 105, 62))
    return (clumps(rng, ((0, -380, 170, 100), (-100, -300, 90, 48), (100, -302, 90, 48)), DEEP, 23)
            + shade_unlined(wood, BARK, 9, bark_grooves(rng, trunk, 6) + crown_shadow(-320, -170))
            + "".join(clump(rng, mass, SUNLIT, 22) + _apples(rng, mass) for mass in front))


def _apples(rng: random.Random, mass: ClumpArea) -> str:
    """Draws apples. They are small, dull and half hidden, so that players do not try to collect them."""
    x, y, radius_x, radius_y = mass
    body = ""
    for across in (-0.55, 0, 0.55):
        apple_x, apple_y = x + (across + rng.uniform(-0.15, 0.15)) * radius_x, y + rng.uniform(-0.2, 0.6) * radius_y
        body += shade_unlined(svg.oval(apple_x, apple_y, 9.5, 9), matte_palette("#c4604c", "#94444c", "#eeb878"), 3)
        body += svg.path(leaf(apple_x - 3, apple_y - 11, 16, rng.uniform(5, 40)), SUNLIT.middle)
    return body


def birch(rng: random.Random) -> str:
    trunk: Sequence[Knot] = ((0, SINK_DEPTH + 5, 48), (2, -30, 33), (12, -200, 27), (-4, -400, 20), (6, -640, 7))
    wood = (tapered_outline(trunk)
            + "".join(tapered_outline(((x, y, 11), (x + reach * 0.6, y - 50, 8), (x + reach, y - 120, 3)))
                      for x, y, reach in ((10, -235, 95), (4, -290, -95), (-3, -390, 80), (-3, -440, -65))))
    scars = "".join(svg.path(leaf(x + side * 17, y, rng.uniform(13, 24), 90 + side * rng.uniform(84, 98), 0.17),
                             "#4c4c5c")
                    for (x, y), side in zip(offset_curve(trunk, 0), (-1, 1, 1, -1, 1) * 7))
    behind = clumps(rng, ((-45, -470, 80, 70), (50, -530, 70, 70), (60, -400, 70, 52)),
                    LeafColours("#2c6c52", "#4a944c", "#86bc54"), 17)
    greens = LeafColours("#3c8450", "#82bc4c", "#e0ec78")
    front: Sequence[ClumpArea] = ((5, -645, 58, 55), (-50, -570, 60, 48), (58, -560, 54, 44), (88, -480, 58, 44),
                                  (-98, -420, 64, 48), (-18, -505, 46, 34), (112, -360, 56, 42))
    strands = "".join(vine(rng, x + random_in_disc(rng)[0] * radius_x * 0.8, y, rng.uniform(70, 115), greens, 14)
                      for x, y, radius_x, _ in front[2:] for _ in range(3))
    return behind + shade_unlined(wood, BIRCH_BARK, 7, scars) + strands + clumps(rng, front, greens, 16)


def blossom_tree(rng: random.Random) -> str:
    """Draws a tree in blossom. It is nearly white, so that a pink gem still shows against it."""
    trunk: Sequence[Knot] = ((0, SINK_DEPTH + 5, 80), (-4, -25, 48), (14, -110, 40), (-6, -210, 34), (-20, -370, 14))
    wood = (tapered_outline(trunk) + tapered_outline(((10, -130, 28), (76, -205, 22), (120, -290, 15), (190, -330, 7)))
            + tapered_outline(((0, -175, 24), (-76, -230, 19), (-175, -275, 8))))
    shaded, sunlit = LeafColours("#80648c", "#b488a8", "#dcb0c0"), LeafColours("#c494b4", "#f6d4dc", "#fffaf0")
    body = (clumps(rng, ((0, -375, 150, 80), (-130, -305, 80, 42), (140, -320, 80, 44)), shaded, 16)
            + shade_unlined(wood, BARK, 9, bark_grooves(rng, trunk, 6)))
    for mass in ((-20, -455, 92, 52), (90, -420, 84, 50), (-120, -390, 84, 50), (180, -355, 66, 42),
                 (-190, -305, 60, 38), (10, -365, 78, 42), (-84, -300, 50, 28), (108, -300, 48, 26)):
        body += clump(rng, mass, sunlit, 14)
        body += "".join(blossom(mass[0] + across * mass[2], mass[1] + down * mass[3], 7, "#fffaf4", "#eca8a8", 5)
                        for across, down in (random_in_disc(rng) for _ in range(9)))
    return body
