"""The misty wood beneath the hedge, which goes on as far down as anyone looks."""

import math
import random

from .. import svg
from ..bake import Sprite, seeded
from ..shading import mix
from .canvas import layer, repeat, spaced
from .foliage import Greens, clump, vine
from .shapes import limb

WIDTH, HEIGHT = 2200, 400
PIXELS_PER_METRE = 40
BLUR_PIXELS = 0.65
MIST, GLOOM = "#4c9c98", "#1a4c5c"


def sprites() -> list[Sprite]:
    return [layer("wood", lambda _: across(WIDTH), (0, 0, WIDTH, HEIGHT), BLUR_PIXELS, PIXELS_PER_METRE)]


def across(width: int) -> str:
    """The tile laid side by side. The hedge ends in the same picture, so that the two meet without a seam."""
    rng = seeded("meadow/wood")
    light = "".join(svg.gradient(svg.box(x - 170, -50, 340, HEIGHT + 100), (x - 170, 0), (x + 170, 0),
                                 svg.even_stops(("#98d4ac", 0), ("#98d4ac", 0.5), ("#98d4ac", 0)))
                    for x in (250, 900, 1330, 1900))
    ranks = "".join(repeat(_rank(rng, nearness), WIDTH, HEIGHT) for nearness in (0.2, 0.46, 0.8))
    picture = svg.clip(svg.box(-20, -50, WIDTH + 40, HEIGHT + 100),
                       svg.path(svg.box(-50, -50, WIDTH + 100, HEIGHT + 100), MIST) + light + ranks)
    return "".join(svg.transform(picture, x) for x in range(0, width, WIDTH))


def _rank(rng: random.Random, nearness: float) -> str:
    """Trunks at one distance, each with a leafy bough."""
    bark = mix(MIST, GLOOM, nearness)
    greens = Greens(bark, mix(bark, "#3c9078", 0.45), mix(bark, "#80c488", 0.5))
    trunks = boughs = ""
    for x in spaced(rng, WIDTH, 50 + 240 * nearness, 110 + 460 * nearness)[1:]:
        girth, phase = (12 + 58 * nearness) * rng.uniform(0.7, 1.2), rng.uniform(0, math.tau)
        spine = [(x + 6 * math.sin(phase + math.tau * y / HEIGHT), y) for y in range(-40, HEIGHT + 41, 20)]
        trunks += svg.path(limb([(along, y, girth) for along, y in spine]), bark)
        trunks += svg.path(limb([(along + girth * 0.38, y, girth * 0.2) for along, y in spine]), mix(bark, MIST, 0.35))
        y, reach = rng.uniform(0, HEIGHT), rng.choice((-1, 1)) * (50 + 110 * nearness)
        boughs += svg.path(limb([(x, y + 70, girth * 0.45), (x + reach * 0.55, y + 20, girth * 0.25),
                                 (x + reach, y - 10, 3)]), bark)
        boughs += vine(rng, x + reach * 1.2, y - 10, 60 + 90 * nearness, greens, 14)
        boughs += "".join(clump(rng, (x + reach * out, y - up, abs(reach) * 0.46, abs(reach) * 0.24), greens, 15)
                          for out, up in ((0.75, 40), (1.1, 14)))
    return trunks + boughs
