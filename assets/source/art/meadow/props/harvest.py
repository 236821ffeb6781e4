"""Draws the orchard's tools and crops."""

import random

from ... import svg
from ...bake import Sprite
from ...scenery.shapes import WEATHERED_WOOD, matte_palette, shade_unlined, tapered_outline
from ..common import SINK_DEPTH, prop
from ..plants.foliage import SHADED, SUNLIT, leaf, vine
from .farm import STRAW, STRAW_TONES
from .landmarks import PAINT, SHINGLES

APPLE = matte_palette("#c4604c", "#94444c", "#eeb878")
GOURD = matte_palette("#d8a858", "#a8744c", "#f8dc94")


def sprites() -> list[Sprite]:
    return [prop("apple_basket", apple_basket), prop("wheelbarrow", wheelbarrow), prop("pumpkins", pumpkins),
            prop("wheat", wheat), prop("birdhouse", birdhouse)]


def _apple(x: float, y: float) -> str:
    return shade_unlined(svg.oval(x, y, 8.5, 8), APPLE, 3) + svg.stroke(f"M{x} {y - 6}l2 -4", "#5c4040", 1.4)


def _heap(rng: random.Random, y: float, count: int) -> str:
    return "".join(_apple((index - (row - 1) / 2) * 15 + rng.uniform(-2, 2), y - (count - row) * 11)
                   for row in range(count - 2, count + 1) for index in range(row))


def apple_basket(rng: random.Random) -> str:
    weave = "".join(svg.stroke(f"M{x + row % 2 * 7} {-32 + row * 8}q5 3 10 0", STRAW_TONES[0], 2.4)
                    for row in range(6) for x in range(-38, 38, 14))
    return (svg.stroke("M-30 -38C-32 -98 32 -98 30 -38", STRAW.shadow, 4.5) + _heap(rng, -44, 4)
            + shade_unlined("M-34 -38H34L24 16H-24Z", STRAW.mixed("#b08058", 0.4), 5, weave)
            + shade_unlined(svg.box(-37, -42, 74, 9, 4.5), STRAW, 2.5) + _apple(50, -8) + _apple(-48, -7))


def wheelbarrow(rng: random.Random) -> str:
    frame = shade_unlined(tapered_outline(((-104, -62, 7), (-30, -36, 8), (58, -22, 7)))
                          + tapered_outline(((-42, -40, 7), (-50, SINK_DEPTH, 6))),
                          WEATHERED_WOOD, 2.5)
    wheel = (svg.stroke(svg.oval(58, -22, 22, 22), WEATHERED_WOOD.shadow, 7)
             + svg.stroke("M38 -22H78M58 -42V-2M44 -36L72 -8M72 -36L44 -8", WEATHERED_WOOD.base, 3))
    return (wheel + frame + _heap(rng, -78, 6)
            + shade_unlined("M-56 -74H62L36 -32H-42Z",
                            PAINT, 6, svg.stroke("M-60 -60H60M-60 -46H60", PAINT.shadow, 1.8)))


def pumpkins(rng: random.Random) -> str:
    body = "".join(svg.path(leaf(x, 2, rng.uniform(34, 48), -90 + x * 0.8, 0.5), SHADED.tone(rng.uniform(0.3, 0.8)))
                   for x in range(-70, 71, 17))
    for x, radius in ((-10, 31), (42, 20), (-56, 16)):
        body += svg.stroke(f"M{x} {-radius * 1.4}q0 -10 7 -13", "#587c44", 5)
        body += "".join(shade_unlined(svg.oval(x + across * radius, -radius * 0.68, radius * 0.48, radius * 0.82),
                                      GOURD, 4)
                        for across in (-0.7, 0.7, -0.36, 0.36, 0))
    return body


def wheat(rng: random.Random) -> str:
    body = svg.path(f"M-84 {SINK_DEPTH}Q-84 -66 -50 -70H64Q92 -60 86 {SINK_DEPTH}Z", STRAW_TONES[0])
    for index in range(84):
        x, height = rng.uniform(-85, 85), rng.uniform(70, 112) - index * 0.35
        lean, tone = rng.uniform(2, 20), index // 21
        body += svg.stroke(f"M{x:.1f} {SINK_DEPTH}Q{x:.1f} {-height * 0.6:.1f} {x + lean:.1f} {-height:.1f}",
                           STRAW_TONES[tone], 2.2)
        ear = "".join(leaf(0, -step * 4.5, 9, -90 + side * 28, 0.3) for step in range(5) for side in (-1, 1))
        body += svg.transform(svg.path(ear, STRAW_TONES[tone + 1]), x + lean, -height, lean * 1.4)
    return body


def birdhouse(rng: random.Random) -> str:
    hole = svg.circle(0, -176, 7.5, "#3c3040") + svg.circle(0, -161, 2.4, STRAW.base)
    return (shade_unlined(svg.box(-4.5, -150, 9, 150 + SINK_DEPTH), WEATHERED_WOOD, 3)
            + svg.transform(vine(rng, 0, 0, 115, SUNLIT, 15), 0, 6, 180)
            + shade_unlined("M-19 -148L-24 -186L0 -208L24 -186L19 -148Z", PAINT, 5, hole)
            + shade_unlined("M-34 -180L0 -218L34 -180L28 -175L0 -204L-28 -175Z", SHINGLES, 3))
