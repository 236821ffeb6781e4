"""Draws the props that hang and glow in the meadow's tunnels."""

import random

from ... import svg
from ...bake import LARGE_PIXELS_PER_METRE, Sprite
from ...scenery.shapes import matte_palette, shade_unlined
from ..common import SINK_DEPTH, prop
from ..plants.foliage import SHADED, SUNLIT, blossom, clump, vine
from ..plants.undergrowth import mushroom
from ..terrain.buried import ROOT, root

OLD_IRON = matte_palette("#5c5468", "#403850", "#b09c80")


def sprites() -> list[Sprite]:
    return [prop("vines", vines), prop("lantern", lantern, pixels_per_metre=LARGE_PIXELS_PER_METRE),
            prop("glow_mushrooms", glow_mushrooms),
            prop("hanging_roots", hanging_roots), prop("ivy", ivy)]


def vines(rng: random.Random) -> str:
    strands = "".join(vine(rng, x, -10, length, greens, 17) for x, length, greens in (
        (-24, 150, SHADED), (22, 120, SHADED), (-46, 80, SUNLIT), (0, 195, SUNLIT), (44, 92, SUNLIT)))
    return strands + clump(rng, (0, -4, 58, 20), SHADED, 15)


def hanging_roots(rng: random.Random) -> str:
    return "".join(shade_unlined(root(rng, (x, -14), 90 - x, length, girth), ROOT.mixed("#443646", gloom), 2.5)
                   for x, length, girth, gloom in ((-20, 85, 8, 0.4), (22, 70, 7, 0.4), (0, 125, 11, 0)))


def ivy(rng: random.Random) -> str:
    return "".join(vine(rng, x, -10, length, greens, 14) + blossom(x + 3, length * 0.55, 5, "#e8f0ff", "#f4cc58", 5)
                   for x, length, greens in ((-16, 62, SHADED), (18, 48, SHADED), (0, 98, SUNLIT)))


def lantern(_: random.Random) -> str:
    chain = "".join(svg.stroke(svg.oval(0, y, 1 if index % 2 else 3.2, 5.5), "#847888", 2)
                    for index, y in enumerate(range(-SINK_DEPTH, 52, 9)))
    glass = "M-12 66H12L16 84L11 104H-11L-16 84Z"
    flame = svg.path("M0 74Q9 90 0 97Q-9 90 0 74Z", "#fffdf0")
    lamp = (svg.clip(glass, svg.radial(0, 87, 26, 30, svg.even_stops("#fff6c4", "#fcdc88", "#dca458"))) + flame
            + svg.stroke(glass, OLD_IRON.base, 2.6) + shade_unlined("M-18 68Q-12 55 0 51Q12 55 18 68Z", OLD_IRON, 3)
            + shade_unlined(svg.box(-14, 102, 28, 7, 3), OLD_IRON, 2))
    return svg.glow(0, 86, 230, 230, "#ffb860", 0.62) + chain + lamp + svg.glow(0, 86, 44, 44, "#fff0b8", 0.55)


def glow_mushrooms(rng: random.Random) -> str:
    cap, stalk = matte_palette("#68d8c8", "#3c9cac", "#dcfff0"), matte_palette("#b8e4dc", "#78a4b4", "#ecfff8")
    caps = "".join(svg.transform(mushroom(cap, stalk, "#ecfff4"), x, 0, angle, size, size * 1.2)
                   for x, angle, size in ((-30, -18, 0.55), (-6, -5, 0.95), (22, 12, 0.68), (40, 22, 0.4)))
    spores = "".join(svg.glow(rng.uniform(-50, 50), rng.uniform(-95, -50), 4, 4, "#d4fff0") for _ in range(7))
    return svg.glow(0, -34, 115, 95, "#68e8d4", 0.45) + caps + spores
