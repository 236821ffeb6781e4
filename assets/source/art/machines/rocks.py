"""Draws the ledge that crumbles, in stone and in ice, and the boulder that rolls."""

import random

from .. import svg
from ..bake import Sprite, seeded_rng
from ..motifs import crack
from ..motion import rotated
from ..shading import LEAF, OUTLINE_WIDTH, SANDSTONE, Palette, mix, shade

LEDGE_TILE = (-50, -25, 50, 25)
ICE_CRACKS = "M-38 -25l10 13l-9 9l8 12M-28 -12l22 5l12 -18M-6 -7l12 19M36 -25l-9 15l13 8l-4 12M27 -10l-24 8"
BOULDER_RADIUS = 100 - OUTLINE_WIDTH
# A boulder is paler and warmer than any rock in the scenery, because it moves.
CHALK = Palette("#dcc8b0", "#a88c8c", "#fff8e0", "#48304c")


def ledge(damage: str) -> str:
    """Draws one block of ledge, flat on top and ragged below. Each block is complete, so a row can end anywhere."""
    outline = ("M-45 -22.6H45Q48 -22.6 48 -19V7L43 17L31 18L25 22.6H9L3 17L-8 18L-14 22.6H-30L-36 16L-44 15L-48 6"
               "V-19Q-48 -22.6 -45 -22.6Z")
    strata = (svg.path("M-50 -25H50V-14Q30 -11 10 -14T-50 -14Z", SANDSTONE.rim, 0.6)
              + svg.path("M-50 2Q-25 -3 0 2T50 2V30H-50Z", SANDSTONE.shadow, 0.45)
              + svg.stroke("M-40 -6q10 -2 20 -1M14 -5q10 2 22 0M-30 10q8 -2 16 0", SANDSTONE.shadow, 1.5))
    pores = "".join(svg.ellipse(x, y, 2.4, 1.6, mix(SANDSTONE.shadow, SANDSTONE.outline, 0.25))
                    for x, y in [(-8, -7), (18, 11), (35, 7), (-38, 4)])
    return shade(outline, SANDSTONE, 4, strata + pores + crack("M3 17l-4 -8l5 -7M-26 -23l3 7l-3 5", SANDSTONE, 1.6)
                 + damage)


def fractures() -> str:
    return (crack("M-26 -24l4 11l-7 9l8 10l-6 17M3 18l-4 -9l7 -10l-5 -10l5 -13M31 19l-5 -12l8 -11l-5 -8l3 -12",
                  SANDSTONE, 3.6)
            + crack("M-29 -4l-10 2l-9 -4M6 -1l10 4l10 4M-21 6l10 -4l10 7M34 -4l14 3", SANDSTONE, 2))


def thin_ice(damage: str) -> str:
    """Draws one metre of a sheet of ice. Its ends are square, so that a row of them is one sheet."""
    outline = "M-50 -25H50V8L38 12L32 24L25 11L4 14L-6 9L-20 13L-26 22L-33 10L-50 8Z"
    sheet = svg.gradient(outline, (0, -25), (0, 22), svg.even_stops("#f4ffff", "#b0f0f8", "#58b8e0"))
    glints = svg.stroke("M-30 4l14 -18M-18 4l8 -10M20 5l14 -18", "#ffffff", 3.5, 0.8)
    return sheet + glints + svg.path(svg.box(-50, -25, 100, 6), "#ffffff") + svg.stroke(damage, "#143c68", 4.5)


def facet(corners: list[svg.Point], tone: str) -> str:
    outline = svg.polygon(corners)
    return svg.path(outline, tone) + svg.stroke(outline, CHALK.rim, 1.4, 0.35)


def moss(rng: random.Random, angle: float, spread: float) -> str:
    """Draws a patch of moss on the boulder's edge, where it moves fastest. The lighter tufts are smaller."""
    tufts = ""
    for tone, radius in [(LEAF.shadow, 8), (LEAF.base, 5), (mix(LEAF.base, LEAF.rim, 0.6), 2.4)]:
        for _ in range(round(spread * 1.5)):
            along = rng.uniform(-1, 1)
            x, y = rotated((96 - rng.uniform(0, 26) * (1 - along ** 2), 0), angle + spread * along)
            tufts += svg.path(svg.blob(rng, x, y, radius, radius, 5, 0.3), tone)
    return tufts


def boulder() -> str:
    """Draws the boulder.

    Its facets darken from the centre outwards, because light from one side would rotate with the sprite.
    """
    rng, outline = seeded_rng("machines/boulder"), svg.oval(0, 0, BOULDER_RADIUS, BOULDER_RADIUS)
    crown: list[svg.Point] = [(44, -18), (34, 30), (-8, 46), (-48, 16), (-40, -30), (6, -52)]
    shoulder = [rotated((rng.uniform(80, 90), 0), 30 * index - 22 + rng.uniform(-6, 6)) for index in range(12)]
    facets = facet(crown, mix(CHALK.base, CHALK.rim, 0.55))
    for index, lightness in enumerate((0.95, 0.5, 1, 0.6, 0.8, 0.4)):
        corners = [crown[index], *(shoulder[(2 * index + step) % 12] for step in range(3)), crown[(index + 1) % 6]]
        facets += facet(corners, mix(CHALK.shadow, mix(CHALK.base, CHALK.rim, 0.25), lightness))
    pits = "".join(svg.path(svg.blob(rng, x, y, radius, radius * 0.7, 5), CHALK.outline, 0.3) for x, y, radius in [
        (-18, -64, 7), (-31, -58, 4), (62, 14, 8), (66, -2, 4), (-44, 48, 7), (-31, 58, 4), (-14, 12, 6)])
    cracks = crack("M10 -98L4 -78L12 -66L6 -52L12 -32L2 -20M12 -32l14 6M76 62L56 50L50 36L34 30L22 14"
                   "M-98 -8L-76 -2L-66 10L-48 16M-17 98L-11 78L-16 66L-8 46", CHALK, 3)
    patches = moss(rng, -48, 22) + moss(rng, 152, 11)
    rounding = svg.radial(0, 0, 100, 100, [(0.6, CHALK.outline, 0), (1, CHALK.outline, 0.3)])
    return shade(outline, CHALK, 0, svg.path(outline, CHALK.shadow) + facets + pits + patches + rounding + cracks)


def giant_apple() -> str:
    """Draws an apple that fills a boulder's circle. Its stalk and leaf show that it is turning."""
    skin = Palette("#e0342c", "#9c1c38", "#ff9868", "#48142c")
    outline = "M0 -80C30 -112 100 -88 100 -8C100 56 58 108 0 96C-58 108 -100 56 -100 -8C-100 -88 -30 -112 0 -80Z"
    streaks = "".join(svg.stroke(f"M{x * 0.4} -66Q{x * 1.5} -20 {x * 0.8} 60", "#f8a040", 6, 0.35)
                      for x in (-58, -26, 20, 54))
    shine = svg.transform(svg.ellipse(0, 0, 11, 24, "#ffe8d0", 0.85), 54, -42, -28)
    leaf = shade("M6 -92Q24 -126 62 -110Q42 -80 6 -92Z", Palette("#6cb43c", "#3c7c38", "#d0f070", "#2c4c30"), 4)
    return shade(outline, skin, 16, streaks + shine) + svg.stroke("M0 -72Q-2 -96 -12 -110", "#48282c", 9) + leaf


def snowball() -> str:
    """Draws a snowball. Its swirl, and the twigs and stones that it has picked up, show that it is turning."""
    snow = Palette("#f4faff", "#a4c0e8", "#ffffff", "#2c4078")
    rng = seeded_rng("machines/snowball")
    outline = svg.blob(rng, 0, 0, BOULDER_RADIUS, BOULDER_RADIUS, 18, 0.03)
    swirl = svg.stroke("M6 4Q-14 14 -20 -6Q-18 -34 14 -32Q50 -22 46 18Q34 60 -16 56Q-68 42 -66 -14Q-56 -72 8 -74"
                       "Q56 -70 76 -32", snow.shadow, 5, 0.8)
    stones = "".join(svg.path(svg.blob(rng, *rotated((reach, 0), angle), size, size * 0.7, 5), "#687088")
                     for reach, angle, size in [(76, 28, 7), (82, 40, 4), (44, 160, 5), (80, 205, 6), (58, 275, 5)])
    twigs = svg.stroke("M-30 70L-46 92M-38 81l-16 -2M52 -56L74 -72M63 -64l2 -14", "#684030", 4.5)
    rounding = svg.radial(0, 0, 100, 100, [(0.55, snow.shadow, 0), (1, snow.shadow, 0.9)])
    return shade(outline, snow, 0, rounding + swirl + stones) + twigs


def sprites() -> list[Sprite]:
    return [Sprite("machines/ledge", ledge(""), LEDGE_TILE, crop=False),
            Sprite("machines/ledge_cracked", ledge(fractures()), LEDGE_TILE, crop=False),
            Sprite("machines/thin_ice", thin_ice(""), LEDGE_TILE, crop=False),
            Sprite("machines/thin_ice_cracked", thin_ice(ICE_CRACKS), LEDGE_TILE, crop=False),
            Sprite("machines/giant_apple", giant_apple(), (-110, -130, 110, 110)),
            Sprite("machines/snowball", snowball(), (-106, -106, 106, 106)),
            Sprite("machines/boulder", boulder(), (-102, -102, 102, 102))]
