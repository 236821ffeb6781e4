"""Draws the misty forest beneath the hedge layer. It tiles downward without end."""

import math
import random

from ... import svg
from ...bake import Sprite, seeded_rng
from ...scenery.shapes import tapered_outline
from ...scenery.tiling import random_positions, repeat
from ...shading import mix
from ..common import layer
from ..plants.foliage import LeafColours, clump, vine

WIDTH, HEIGHT = 2200, 400
PIXELS_PER_METRE = 40
BLUR_PIXELS = 1.2
MIST, SHADOW = "#4c9c98", "#1a4c5c"


def sprites() -> list[Sprite]:
    return [layer("wood", lambda _: tiled_across(WIDTH), (0, 0, WIDTH, HEIGHT), BLUR_PIXELS, PIXELS_PER_METRE)]


def tiled_across(width: int) -> str:
    """Draws copies of the forest tile side by side.

    The hedge layer ends in the same picture, so that the two meet without a seam.
    """
    rng = seeded_rng("meadow/wood")
    light = "".join(svg.gradient(svg.box(x - 170, -50, 340, HEIGHT + 100), (x - 170, 0), (x + 170, 0),
                                 svg.even_stops(("#98d4ac", 0), ("#98d4ac", 0.5), ("#98d4ac", 0)))
                    for x in (250, 900, 1330, 1900))
    ranks = "".join(repeat(_tree_row(rng, nearness), WIDTH, HEIGHT) for nearness in (0.2, 0.46, 0.8))
    picture = svg.clip(svg.box(-20, -50, WIDTH + 40, HEIGHT + 100),
                       svg.path(svg.box(-50, -50, WIDTH + 100, HEIGHT + 100), MIST) + light + ranks)
    return "".join(svg.transform(picture, x) for x in range(0, width, WIDTH))


def _tree_row(rng: random.Random, nearness: float) -> str:
    """Draws a row of trunks at one distance, each with a leafy branch."""
    bark = mix(MIST, SHADOW, nearness)
    greens = LeafColours(bark, mix(bark, "#3c9078", 0.45), mix(bark, "#80c488", 0.5))
    trunks = boughs = ""
    for x in random_positions(rng, WIDTH, 50 + 240 * nearness, 110 + 460 * nearness)[1:]:
        girth, phase = (12 + 58 * nearness) * rng.uniform(0.7, 1.2), rng.uniform(0, math.tau)
        spine = [(x + 6 * math.sin(phase + math.tau * y / HEIGHT), y) for y in range(-40, HEIGHT + 41, 20)]
        trunks += svg.path(tapered_outline([(along, y, girth) for along, y in spine]), bark)
        trunks += svg.path(tapered_outline([(along + girth * 0.38, y, girth * 0.2) for along, y in spine]),
                           mix(bark, MIST, 0.35))
        y, reach = rng.uniform(0, HEIGHT), rng.choice((-1, 1)) * (50 + 110 * nearness)
        boughs += svg.path(tapered_outline([(x, y + 70, girth * 0.45), (x + reach * 0.55, y + 20, girth * 0.25),
                                            (x + reach, y - 10, 3)]), bark)
        boughs += vine(rng, x + reach * 1.2, y - 10, 60 + 90 * nearness, greens, 14)
        boughs += "".join(clump(rng, (x + reach * out, y - up, abs(reach) * 0.46, abs(reach) * 0.24), greens, 15)
                          for out, up in ((0.75, 40), (1.1, 14)))
    return trunks + boughs
