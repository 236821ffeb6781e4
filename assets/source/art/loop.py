"""Draws the timber track of a loop-the-loop. The game bends these strips round the loop, with their tops inward.

The fox rolls on the track, so it is bright and outlined. The railing stands behind him, so it has no outline, and is
painted in a cool colour against which he stands out.
"""

import random

from . import svg
from .bake import Sprite, seeded_rng
from .motifs import board
from .scenery.tiling import repeat
from .shading import BRASS, DARK_WOOD, IRON, WOOD, Palette, shade

LENGTH, STRAP_SPACING, SLAT_WIDTH = 300, 150, 25
THICKNESS, SLAT_DEPTH = 50, 17
RAILING_HEIGHT, RAILING_BAY = 62, 50
RAILING = Palette("#5c88b8", "#384c84", "#c4e4f0", IRON.outline)
PIXELS_PER_METRE = 160


def sprites() -> list[Sprite]:
    return [
        Sprite("loop/track", track(seeded_rng("loop/track")), (0, -10, LENGTH, 65), PIXELS_PER_METRE, crop=False),
        Sprite("loop/railing", railing(), (0, -80, LENGTH, 20), PIXELS_PER_METRE, crop=False),
        Sprite("loop/end_post", end_post(), (-30, -130, 30, 30), PIXELS_PER_METRE),
    ]


def strap(x: float) -> str:
    rivets = "".join(svg.circle(x, y + 0.8, 3.2, IRON.outline) + svg.circle(x, y, 2.6, IRON.rim) for y in (26, 42))
    return shade(svg.box(x - 8, SLAT_DEPTH, 16, THICKNESS - SLAT_DEPTH + 3, 3), IRON, 2.5, rivets, 2)


def track(rng: random.Random) -> str:
    beams = "".join(board(rng, x + STRAP_SPACING / 2, SLAT_DEPTH, STRAP_SPACING, THICKNESS - SLAT_DEPTH - 2,
                          DARK_WOOD.mixed(WOOD.base, 0.45), 2.4) for x in range(0, LENGTH, STRAP_SPACING))
    slats = "".join(shade(svg.box(x + 1.5, 1.5, SLAT_WIDTH - 3, SLAT_DEPTH - 2, 3),
                          WOOD.mixed(WOOD.rim, rng.uniform(0.3, 0.8)), 2.5,
                          svg.circle(x + SLAT_WIDTH / 2, 9, 1.6, WOOD.outline, 0.7), 2)
                    for x in range(0, LENGTH, SLAT_WIDTH))
    straps = "".join(strap(x + STRAP_SPACING / 2) for x in range(0, LENGTH, STRAP_SPACING))
    return repeat(beams, LENGTH) + repeat(straps, LENGTH) + repeat(slats, LENGTH)


def railing() -> str:
    posts = "".join(svg.path(svg.box(x - 3, -RAILING_HEIGHT, 6, RAILING_HEIGHT + 14), RAILING.shadow)
                    + svg.path(svg.box(x, -RAILING_HEIGHT, 2, RAILING_HEIGHT + 14), RAILING.base)
                    for x in range(0, LENGTH, RAILING_BAY))
    rail = "".join(svg.path(svg.box(-10, -RAILING_HEIGHT - 6, LENGTH + 20, height), colour)
                   for height, colour in ((12, RAILING.shadow), (8.5, RAILING.base), (3, RAILING.rim)))
    return repeat(posts, LENGTH) + rail


def end_post() -> str:
    bands = "".join(svg.path(svg.box(-12, y, 24, 11), RAILING.rim) for y in (-78, -54))
    return (shade(svg.box(-10, -90, 20, 112, 4), RAILING, 3.5, bands, 0)
            + shade(svg.oval(0, -98, 12, 12), BRASS, 3, outline_width=0))
