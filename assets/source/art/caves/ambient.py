"""Draws the sprites of everything that moves in the caves' scenery: creatures, specks in the air and falling water."""

import random

from .. import svg
from ..bake import FILL_PIXELS_PER_METRE, Sprite
from ..scenery.shapes import matte_palette, shade_unlined
from ..scenery.tiling import masked
from .common import AMBER, CYAN, DRIPSTONE, GREEN, light_point, prop
from .fungi import GREEN_CAP
from .stones import stone_heap

FALL_HEIGHT = 900
FUR = matte_palette("#34406c", "#1c2248", "#a4d4e4")
FOAM = matte_palette("#d8fcf8", "#8cd8e8", "#ffffff")


def sprites() -> list[Sprite]:
    return [prop("bat_body", bat_body, 120, 60), prop("bat_wing", bat_wing, 120, 60),
            prop("fly_body", fly_body, 120, 60), prop("fly_wing", fly_wing, 120, 60),
            prop("spore", lambda _: light_point(0, 0, 2.6, GREEN), 100, 60),
            prop("mote", lambda _: svg.glow(0, 0, 6, 6, "#e0f8ff", 0.9), 100, 60),
            prop("drip", drip, 120, 60), prop("halo", lambda _: svg.glow(0, 0, 190, 190, "#ffd890", 0.45), 30),
            prop("waterfall", waterfall, FILL_PIXELS_PER_METRE, 950), prop("streak", streak, 54),
            prop("foam", foam, FILL_PIXELS_PER_METRE),
            prop("puffball", puffball)]


def bat_body(_: random.Random) -> str:
    eyes = "".join(svg.circle(x, -6, 1.9, AMBER.rim) for x in (-2.6, 4.4))
    return shade_unlined("M-9 -6L-10 -22L-2 -13H3L11 -22L10 -6Q12 10 0 15Q-11 10 -9 -6Z", FUR, 3, eyes)


def bat_wing(_: random.Random) -> str:
    bones = svg.stroke("M18 -15L27 3M18 -15L13 6", FUR.rim, 1, 0.5)
    return shade_unlined("M0 -4L18 -16Q34 -13 44 2Q33 -4 28 7Q20 0 13 10Q7 4 0 8Z", FUR, 3, bones)


def fly_body(_: random.Random) -> str:
    return (svg.glow(-3, 1, 30, 30, "#d4ff90", 0.75) + svg.ellipse(-3, 1, 5.4, 4, "#fcffd8")
            + svg.ellipse(4, -1, 3.6, 2.8, FUR.base))


def fly_wing(_: random.Random) -> str:
    return svg.ellipse(-2, -6, 3, 6, "#e0fff8", 0.75)


def drip(_: random.Random) -> str:
    return svg.glow(0, 1, 11, 14, CYAN.base, 0.5) + shade_unlined("M0 -11Q5 0 4 3Q0 9 -4 3Q-5 0 0 -11Z", FOAM, 2)


def waterfall(rng: random.Random) -> str:
    """Draws a waterfall that lands at its anchor.

    It fades out at the top, so it can pour from any roof or from the dark.
    """
    sheet = f"M-52 {-FALL_HEIGHT}H52Q62 -300 78 10H-78Q-62 -300 -52 {-FALL_HEIGHT}Z"
    water = svg.gradient(sheet, (-78, 0), (78, 0), svg.even_stops(
        ("#48b4dc", 0.55), ("#40b0dc", 0.8), ("#78dcec", 0.85), ("#c0f8f8", 0.9), ("#78dcec", 0.7)))
    ribbons = "".join(svg.ellipse(rng.uniform(-66, 66), rng.uniform(-FALL_HEIGHT, 0), rng.uniform(1.5, 6),
                                  rng.uniform(60, 190), rng.choice(("#f0ffff", "#f0ffff", "#2c8cc8")),
                                  rng.uniform(0.25, 0.6)) for _ in range(60))
    fading = svg.gradient(svg.box(-100, -FALL_HEIGHT, 200, FALL_HEIGHT + 20), (0, -FALL_HEIGHT), (0, 90 - FALL_HEIGHT),
                          svg.even_stops(("#ffffff", 0), "#ffffff"))
    return (masked(water + svg.clip(sheet, ribbons), fading) + stone_heap(rng, 105, 24, DRIPSTONE)
            + svg.glow(0, -40, 200, 170, "#d8ffff", 0.75))


def streak(_: random.Random) -> str:
    return "".join(svg.ellipse(x, y, half, length, "#ffffff", 0.7)
                   for x, y, half, length in ((-13, -14, 2, 38), (0, 10, 3.4, 52), (12, -24, 1.8, 30)))


def foam(rng: random.Random) -> str:
    puffs = "".join(svg.oval(x, y, radius, radius) for x, y, radius in ((-24, 4, 17), (-4, -10, 23), (22, 0, 19)))
    return (shade_unlined(puffs, FOAM, 6)
            + "".join(svg.circle(rng.uniform(-40, 40), rng.uniform(-56, -30), 2.6, FOAM.rim)
                      for _ in range(5)))


def puffball(rng: random.Random) -> str:
    warts = "".join(svg.circle(rng.uniform(-20, 20), rng.uniform(-50, -18), rng.uniform(1.5, 3.2), GREEN.rim, 0.85)
                    for _ in range(13))
    skin = "M-11 16Q-10 -6 -21 -18Q-34 -48 -6 -57L-5 -62H5L6 -57Q34 -48 21 -18Q10 -6 11 16Z"
    return shade_unlined(skin, GREEN_CAP, 8, svg.glow(3, -36, 26, 26, GREEN.rim, 0.85) + warts)
