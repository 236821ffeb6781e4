"""Draws the great telescope, and the brass sun and planets of the giant orrery. Each globe is centred on its anchor."""

import random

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


def sprites() -> list[Sprite]:
    bounds = (-200, -120, 200, 120)
    return [still("peaks/great_telescope", great_telescope, (-420, -1300, 640, 36), 64),
            still("peaks/sun", sun, (-220, -220, 220, 220), 80),
            still("peaks/planet", lambda rng: globe(rng, VERDIGRIS), bounds, 80),
            still("peaks/red_planet", lambda rng: globe(rng, RUST), bounds, 80),
            still("peaks/ringed_planet", ringed_planet, bounds, 80)]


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
