"""Draws flowers and reeds.

They keep to white, blue and soft yellow, because strong colours are reserved for the characters and objects in play.
"""

import random

from ... import svg
from ...bake import Sprite
from ...scenery.shapes import matte_palette, polar, polyline, shade_unlined
from ..common import SINK_DEPTH, prop
from .foliage import SUNLIT, LeafColours, blade, blossom, leaf

STEM = "#3f9040"


def sprites() -> list[Sprite]:
    return [prop("daisies", daisies), prop("bluebells", bluebells), prop("sunflowers", sunflowers),
            prop("reeds", reeds), prop("foxgloves", foxgloves), prop("lavender", lavender), prop("poppies", poppies)]


def _stem(x: float, height: float, width: float) -> str:
    return svg.stroke(f"M{x * 0.45} {SINK_DEPTH}V0Q{x * 0.45} {-height * 0.6} {x} {-height}", STEM, width)


def _basal_leaves(rng: random.Random, spread: int, height: float) -> str:
    return "".join(svg.path(blade(x, 10, 10 + height * rng.uniform(0.6, 1), x * 1.1, 8),
                            SUNLIT.tone(rng.uniform(0.35, 0.75))) for x in range(-spread, spread + 1, 5))


def daisies(rng: random.Random) -> str:
    heads = ((-30, 27, 8), (-14, 47, 10), (3, 30, 8.5), (15, 54, 10), (32, 35, 9))
    return ("".join(_stem(x, height, 2.2) for x, height, _ in heads) + _basal_leaves(rng, 15, 24)
            + "".join(blossom(x, -height, radius, "#fff8e8", "#f8c848", 7) for x, height, radius in heads))


def bluebells(rng: random.Random) -> str:
    body = ""
    for x, height, side in ((-12, 50, -1), (0, 68, 1), (14, 44, 1)):
        arch = [polar(x + side * 18, 18 - height, 18, -90 + side * turn) for turn in range(-90, 51, 20)]
        body += svg.stroke(polyline([(x * 0.5, SINK_DEPTH), *arch]), STEM, 2.2)
        body += "".join(svg.transform(_bell(), *point, -side * tilt, size) for point, tilt, size in (
            (arch[0], 25, 1), (arch[3], 5, 1), (arch[5], 10, 0.9), (arch[7], 25, 0.75)))
    return body + _basal_leaves(rng, 15, 28)


def _bell() -> str:
    return shade_unlined("M0 0C6 0 5 9 8.5 14L4 12.5L0 16L-4 12.5L-8.5 14C-5 9 -6 0 0 0Z",
                         matte_palette("#86a8ec", "#6080cc", "#d4e4ff"), 2.4)


def sunflowers(rng: random.Random) -> str:
    body = ""
    for x, height, radius in ((-40, 128, 24), (4, 176, 28), (44, 108, 22)):
        body += _stem(x, height, 4.5)
        for index, up in enumerate(range(16, height - 36, 22)):
            stem_x = x * (0.45 + 0.55 * (up / height) ** 2.2)
            angle = -90 + (-1) ** index * rng.uniform(65, 105)
            body += svg.path(leaf(stem_x, -up, rng.uniform(28, 37), angle, 0.42), SUNLIT.tone(0.65 - index % 2 * 0.3))
        body += svg.transform(_sunflower_head(radius), x, -height, rng.uniform(-20, 5), 0.92, 1)
    return body


def _sunflower_head(radius: float) -> str:
    petals = "".join(svg.path("".join(leaf(*polar(0, 0, radius * 0.35, angle), radius * 0.7, angle, 0.3)
                                      for angle in range(turn, 360, 30)), colour)
                     for turn, colour in ((15, "#d8b044"), (0, "#f4d860")))
    seeds = "".join(svg.circle(*polar(0, 0, radius * 0.075 * index ** 0.5, index * 137.5), 0.9, "#ac8050")
                    for index in range(1, 24))
    return petals + shade_unlined(svg.oval(0, 0, radius * 0.45, radius * 0.45),
                                  matte_palette("#74503c", "#563a3c", "#a87c4c"), 3, seeds)


def reeds(rng: random.Random) -> str:
    def leaves(count: int, height: float, brightness: float) -> str:
        return "".join(svg.path(blade(x, SINK_DEPTH,
                                      SINK_DEPTH + height * rng.uniform(0.65, 1), x * 1.3 + rng.uniform(-8, 12),
                                      8), SUNLIT.tone(brightness + rng.uniform(-0.12, 0.12)))
                       for x in (-26 + 52 * index / (count - 1) for index in range(count)))

    head = (svg.stroke("M0 0V-38", "#b4b474", 1.6) + shade_unlined(svg.box(-4.5, -28, 9, 30, 4.5),
                                                                   matte_palette("#86583f", "#634040", "#c08c5c"), 2.6))
    heads = "".join(_stem(x, height, 2.4) + svg.transform(head, x, -height, x * 0.6)
                    for x, height in ((-24, 92), (-4, 120), (14, 100), (32, 78)))
    return leaves(8, 115, 0.3) + heads + leaves(9, 76, 0.64)


def foxgloves(rng: random.Random) -> str:
    body = ""
    for x, height, palette in ((-26, 104, matte_palette("#f8ecd4", "#d0bcb0", "#ffffff")),
                               (28, 88, matte_palette("#f8ecd4", "#d0bcb0", "#ffffff")),
                               (2, 138, matte_palette("#dcb0d0", "#ac80b4", "#fce8f0"))):
        body += _stem(x, height, 3)
        for step in range(13):
            side, size = (-1) ** step, 1.05 - step * 0.055
            bell = shade_unlined("M-3 0Q-8 10 -7 19Q0 23 7 19Q8 10 3 0Z",
                                 palette, 2.4, svg.ellipse(0, 19, 5, 2.6, "#9c6c94"))
            body += svg.transform(bell, x * (0.75 + step / 52), -height * (0.52 + step * 0.04), side * 34, size)
    return body + "".join(svg.path(leaf(x, 6, rng.uniform(36, 50), -90 + x * 2.6, 0.3),
                                   SUNLIT.tone(rng.uniform(0.3, 0.7))) for x in (-24, 24, -14, 14, -4, 5))


def lavender(rng: random.Random) -> str:
    blues, body = LeafColours("#6870b8", "#949cdc", "#d0d0f8"), ""
    for index in range(30):
        angle, length = rng.uniform(-42, 42), rng.uniform(52, 78) - index * 0.5
        spike = "".join(svg.ellipse(0, -length + step * 5, 2.4 + step * 0.5, 3.2,
                                    blues.tone(min(1, max(0, index / 45 + angle / 200 + 0.3 - step * 0.06))))
                        for step in range(5))
        body += svg.transform(svg.stroke(f"M0 14V{-length:.1f}", "#5c9870", 1.8) + spike, angle * 0.4, 0, angle)
    return body + _basal_leaves(rng, 25, 22)


def poppies(rng: random.Random) -> str:
    petals = matte_palette("#dc6858", "#b04854", "#f8a888")
    head = (shade_unlined("M0 6C-16 4 -15 -12 -5 -10Q0 -14 5 -10C15 -12 16 4 0 6Z", petals.mixed("#902c48", 0.25), 2)
            + svg.circle(0, -4, 3.4, "#4c3048")
            + shade_unlined("M0 7C-12 6 -14 -4 -9 -4Q0 1 9 -4C14 -4 12 6 0 7Z", petals, 2))
    heads = ((-32, 38, 0.8), (-12, 62, 1), (8, 40, 0.9), (28, 56, 0.9))
    return ("".join(_stem(x, height, 2) + svg.transform(head, x, -height, x * 0.7, size) for x, height, size in heads)
            + _basal_leaves(rng, 20, 26))
