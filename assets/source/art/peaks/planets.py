"""Draws the great telescope and its dome, and the sun and planets of the orrery. A globe is centred on its anchor."""

import math
import random
from functools import partial

from .. import svg
from ..bake import Sprite
from ..motifs import star
from ..scenery.building import beams, slab, spoked_wheel
from ..scenery.figure import still
from ..scenery.shapes import matte_palette, shade_unlined
from ..shading import Palette
from .common import IRONWORK, MASONRY, OLD_BRASS, VERDIGRIS

ENAMEL = matte_palette("#3c5c94", "#2c3c6c", "#88acd4")
RUST = matte_palette("#b07c6c", "#7c5460", "#e8bc98")
GIANTS = {"red": matte_palette("#d8785c", "#94485c", "#ffc898"), "blue": matte_palette("#6c9cd0", "#48589c", "#d0f0f4"),
          "amber": matte_palette("#e0ac68", "#a86c60", "#fff0c0")}


def sprites() -> list[Sprite]:
    bounds = (-200, -120, 200, 120)
    return [still("peaks/great_telescope", great_telescope, (-420, -1300, 640, 36), 64),
            still("peaks/dome_ribs", dome_ribs, (-1930, -1680, 1930, 300), 40),
            still("peaks/sun", sun, (-220, -220, 220, 220), 80),
            still("peaks/planet", lambda rng: globe(rng, VERDIGRIS), bounds, 80),
            still("peaks/red_planet", lambda rng: globe(rng, RUST), bounds, 80),
            still("peaks/ringed_planet", ringed_planet, bounds, 80),
            *(still(f"peaks/{name}_giant", partial(giant, palette), (-410, -410, 410, 410), 56)
              for name, palette in GIANTS.items())]


def great_telescope(_: random.Random) -> str:
    tube = "".join(slab(left, -half, length, 2 * half, palette, 8) for left, length, half, palette in (
        (-420, 120, 22, OLD_BRASS), (-320, 160, 52, OLD_BRASS), (-180, 520, 88, ENAMEL), (330, 420, 108, ENAMEL),
        (-195, 36, 98, OLD_BRASS), (310, 44, 118, OLD_BRASS), (720, 90, 128, OLD_BRASS)))
    stars = "".join(svg.transform(svg.path(star(size, 0.4, 4), OLD_BRASS.rim), x, y)
                    for x, y, size in ((190, -20, 26), (440, 30, 30), (540, -40, 22), (640, 16, 26)))
    finder = beams([((120, -80), (120, -140)), ((260, -80), (260, -140))], 12, IRONWORK) + slab(60, -165, 290, 40,
                                                                                                OLD_BRASS)
    return (svg.transform(svg.ellipse(808, 0, 26, 112, "#b0e8f4") + finder + tube + stars, 0, -480, -60)
            + svg.transform(spoked_wheel(150, 8, 20, OLD_BRASS), 0, -480)
            + shade_unlined("M-150 -60L-46 -490Q0 -540 46 -490L150 -60Z", IRONWORK, 16)
            + shade_unlined(svg.oval(0, -480, 30, 30), OLD_BRASS, 6) + slab(-210, -80, 420, 50, MASONRY)
            + slab(-270, -36, 540, 72, MASONRY))


def dome_ribs(_: random.Random) -> str:
    """Draws the glazed far side of a dome 38 m across. Its anchor is the middle of the ring that the dome rests on."""
    radius, height, wall = 1900, 1596, 280
    glass = f"M{-radius} {wall}V0A{radius} {height} 0 0 1 {radius} 0V{wall}Z"
    ribs = "".join(f"M{x} {wall}V0A{abs(x)} {height} 0 0 {int(x < 0)} 0 {-height}"
                   for x in (-1860, -1580, -1060, -370, 370, 1060, 1580, 1860))
    hoops = "".join(f"M{-radius * math.cos(rise):.0f} {-height * math.sin(rise):.0f}h{2 * radius * math.cos(rise):.0f}"
                    for rise in (0, 0.34, 0.68, 1.02))
    glow = svg.gradient(glass, (0, -height), (0, wall), svg.even_stops(("#88d4c8", 0.05), ("#ffcc84", 0.3)))
    return glow + svg.stroke(ribs + hoops, VERDIGRIS.shadow, 16, 0.8) + svg.stroke(ribs + hoops, VERDIGRIS.base, 5, 0.8)


def sun(_: random.Random) -> str:
    face = svg.stroke("M-72 -18q24 22 48 0M24 -18q24 22 48 0M-40 48q40 32 80 0M0 -8l-9 30h14", OLD_BRASS.shadow, 7)
    return (svg.transform(shade_unlined(star(180, 0.6, 12), OLD_BRASS.mixed(OLD_BRASS.shadow, 0.6), 6), angle=15)
            + shade_unlined(star(205, 0.55, 12), OLD_BRASS, 7)
            + shade_unlined(svg.oval(0, 0, 125, 125), OLD_BRASS.mixed("#ffe8a0", 0.4), 16, face))


def globe(rng: random.Random, palette: Palette) -> str:
    bands = "".join(svg.stroke(f"M-100 {y}q100 34 200 0", rng.choice((palette.rim, palette.shadow)), rng.uniform(8, 20),
                               0.4)
                    for y in range(-80, 70, 32))
    return shade_unlined(svg.oval(0, 0, 100, 100), palette, 22, bands)


def ringed_planet(rng: random.Random) -> str:
    return svg.transform(svg.stroke(svg.oval(0, 0, 170, 40), OLD_BRASS.shadow, 18)
                         + globe(rng, ENAMEL.mixed("#88b8e0", 0.4))
                         + svg.stroke("M-170 0A170 40 0 0 0 170 0", OLD_BRASS.base, 18), angle=-16)


def giant(palette: Palette, rng: random.Random) -> str:
    """Draws a planet 8 m across, with belts of cloud and a storm."""
    belts = "".join(svg.stroke(f"M-400 {y}q200 {rng.uniform(50, 80):.0f} 400 70t400 -70",
                               rng.choice((palette.rim, palette.shadow)), rng.uniform(14, 52), 0.35)
                    for y in range(-400, 340, 58))
    storm = svg.ellipse(130, 150, 84, 46, palette.rim) + svg.ellipse(130, 150, 60, 30, palette.shadow)
    return shade_unlined(svg.oval(0, 0, 400, 400), palette, 60, belts + storm)
