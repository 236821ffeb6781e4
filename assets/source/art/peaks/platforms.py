"""Draws platforms of snowy logs tied with rope.

The fox can stand only on the deck, so only the deck is bright and outlined.
"""

import random

from .. import svg
from ..bake import Sprite
from ..motifs import board
from ..scenery.shapes import polyline, shade_unlined
from ..scenery.tiling import random_positions, repeat
from ..shading import Palette, shade
from .common import TIMBER, prop, tile
from .facets import icicle, icicle_row
from .snow import snow_cap

DECK_LENGTH, POST_HEIGHT = 400, 300
LARCH = Palette("#bc8c64", "#8c5c50", "#f0cc98", "#3c2438")
CUT_END = Palette("#ecd0a0", "#c49c78", "#fff0cc", "#3c2438")
HEMP = "#e4d4ac"


def sprites() -> list[Sprite]:
    return [tile("deck", deck, (0, -20, DECK_LENGTH, 80)), prop("deck_end", deck_end),
            tile("post", post, (-20, 0, 20, POST_HEIGHT)), prop("bracket", bracket)]


def rope(outline: str, width: float = 4) -> str:
    twist = svg.stroke(outline, "#a48c74", width * 0.8).replace('stroke-linecap="round"', 'stroke-dasharray="1.5 4"')
    return svg.stroke(outline, LARCH.outline, width + 2.6) + svg.stroke(outline, HEMP, width) + twist


def log_end(x: float, y: float, radius: float) -> str:
    rings = (svg.stroke(svg.oval(x, y, radius * 0.9, radius * 0.9), LARCH.shadow, radius * 0.22)
             + svg.stroke(svg.oval(x, y, radius * 0.45, radius * 0.45), CUT_END.shadow, 1.4)
             + svg.circle(x, y, 1.8, LARCH.shadow))
    return shade(svg.oval(x, y, radius, radius), CUT_END, radius * 0.2, rings, 2)


def deck(rng: random.Random) -> str:
    swags = "".join(rope(f"M{x} 32Q{x + 50} 70 {x + 100} 32", 3) for x in range(0, DECK_LENGTH, 100))
    beams = board(rng, 0, 4, 200, 29, LARCH, 2.4) + board(rng, 200, 4, 200, 29, LARCH.mixed("#d4a474", 0.2), 2.4)
    ties = "".join(rope(polyline([(x + across - 1, 8), (x + across + 1, 34)]))
                   for x in range(0, DECK_LENGTH, 100) for across in (-3, 3))
    icicles = icicle_row(rng, (118, 32), (180, 32), 44, 11) + icicle_row(rng, (325, 32), (370, 32), 34, 11)
    snow = snow_cap(rng, [(-14, 4), (190, 4)], 17) + snow_cap(rng, [(170, 4), (404, 4)], 17)
    return repeat(swags + icicles + beams, DECK_LENGTH) + repeat(ties, DECK_LENGTH) + repeat(snow, DECK_LENGTH)


def deck_end(rng: random.Random) -> str:
    return icicle(-8, 34, 30, 10) + log_end(-12, 20, 18) + snow_cap(rng, [(-38, 4), (-14, 2), (4, 7)], 17)


def post(rng: random.Random) -> str:
    bands = "".join(svg.path(svg.box(left, -10, width, POST_HEIGHT + 20), colour) for left, width, colour in (
        (-12, 24, TIMBER.shadow), (-4, 14, TIMBER.base), (7, 3.5, TIMBER.rim)))
    bark = "".join(svg.stroke(f"M{rng.uniform(-3, 5):.1f} {y:.1f}q3 18 0 36", TIMBER.shadow, 1.5)
                   for y in random_positions(rng, POST_HEIGHT, 25, 50)[1:])
    rime = "".join(svg.path(svg.blob(rng, -9, y, 4, rng.uniform(14, 30)), "#9db6e2", 0.8) for y in (40, 85, 250))
    binding = "".join(svg.stroke(f"M-12 {y + 1}L12 {y - 1}", "#ac9c88", 4) for y in (160, 166, 172))
    return bands + repeat(bark, height=POST_HEIGHT) + rime + binding


def bracket(rng: random.Random) -> str:
    stays = "".join(rope(polyline([(side * 52, 35), (side * 8, 100)]), 3) for side in (-1, 1))
    bolster = shade_unlined("M-44 35H44L34 53H-34Z", TIMBER, 4)
    collar = "".join(rope(polyline([(-12, y + 1), (12, y - 1)])) for y in (98, 104))
    return stays + bolster + collar + snow_cap(rng, [(-11, 93), (11, 92)], 7)
