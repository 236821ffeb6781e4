"""Composes the ending's two pictures: home at dusk, and the festival that all of the golden leaves earn.

The game adds the fox, the cubs and the owl, and at dusk it adds the tree.
"""

import random

from .. import characters as friends
from .. import svg
from ..bake import Sprite
from ..golden_leaf import maple
from ..meadow.background import sky
from ..meadow.plants.foliage import LeafColours
from ..motion import ease
from . import characters, tree
from .common import (WHOLE_PAGE, base_grass, colour_graded, drawings, grassy_hill, props, shadow, skyline_profile,
                     vignette)
from .scenes import fallen_leaves, motes, valley, weeds

TREE_AT = (-460, 350, 0, 0.92)  # The game draws its tree in the same place.
DUSK_GRASS = LeafColours("#384440", "#687c3c", "#c0ac50")
LANTERN_COLOURS = ("#ff8c6c", "#8cdcf0", "#fff0b0", "#ff9cc8", "#b4f08c")


def moving_sprites() -> list[Sprite]:
    sparks = {"gold": "#ffd060", "pink": "#ff7ab4", "blue": "#70e0ff"}
    return [Sprite("story/leaf", svg.glow(0, 0, 90, 90, "#ffe888", 0.7) + maple(), (-95, -95, 95, 95), 110),
            Sprite("story/friendly_owl", characters.friendly_owl(), (-400, -400, 400, 100), 110),
            *(Sprite(f"story/spark_{name}", svg.glow(0, 0, 42, 24, colour) + svg.ellipse(-6, 0, 22, 4, colour)
                     + svg.ellipse(4, 0, 9, 3.4, "#ffffff"), (-45, -30, 45, 30), 110)
              for name, colour in sparks.items())]


def home(rng: random.Random) -> str:
    return (grassy_hill(rng, skyline_profile({-1700: 340, -450: 310, 1300: 500})) + shadow(-460, 380, 420)
            + props(("meadow/birch", -1500, 385, 0.95), ("meadow/bush", -1280, 375, 1.1),
                    ("meadow/fox_den", -950, 360, 0.9), ("meadow/blossom_tree", 1460, 540, 0.9))
            + base_grass(rng, [(-1560, -680, 366)]))


def shade_for_credits(opacity: float) -> str:
    return svg.gradient(WHOLE_PAGE, (-20, 0), (600, 0),
                        [(step / 16, "#201850", opacity * ease(step / 16)) for step in range(17)])


def stars(rng: random.Random, left: float, count: int, brightest: float) -> str:
    return "".join(svg.circle(rng.uniform(left, 1620), rng.uniform(-675, -120), rng.uniform(1, 2.4), "#e8e0ff",
                              rng.uniform(0.15, brightest)) for _ in range(count))


def dusk(rng: random.Random) -> str:
    air = svg.path(WHOLE_PAGE, "#45448e") + svg.transform(sky.evening_sky(rng), -520, 290)
    return (air + colour_graded(valley(290), (0.82, 0.54, 0.58), (0.14, 0.06, 0.14))
            + svg.glow(40, -20, 760, 460, "#ffc070", 0.7)
            + colour_graded(home(rng), (0.95, 0.66, 0.62), (0.08, 0.02, 0.09))
            + svg.glow(-200, 480, 700, 300, "#ffc070", 0.5) + shade_for_credits(0.66) + stars(rng, 480, 100, 0.5)
            + svg.glow(40, -60, 280, 260, "#fff4c0", 0.95) + weeds() + vignette("#281848", 0.5))


def lantern(x: float, y: float, drop: float, colour: str) -> str:
    return (svg.stroke(f"M{x} {y}v{drop}", "#584048", 3) + svg.glow(x, y + drop + 24, 120, 120, colour, 0.6)
            + svg.path(svg.box(x - 9, y + drop - 4, 18, 58, 3), "#584048")
            + svg.radial(x, y + drop + 25, 24, 25, svg.even_stops("#fffce8", colour)))


def guests(rng: random.Random) -> str:
    neighbours = "".join(shadow(x, 470, 80) + svg.transform(characters.boss(cutout, friends.cheer(0.4)), x, 480, 0,
                                                            side * 1.2, 1.2)
                         for cutout, x, side in ((friends.hedgehog(), -470, 1), (friends.mole(), -20, -1)))
    return (shadow(-760, 490, 260) + svg.transform(characters.friendly_boar(), -770, 486, scale=1.25)
            + shadow(230, 500, 210) + svg.transform(characters.friendly_crab(), 230, 496, 0, -1.05, 1.05) + neighbours
            + base_grass(rng, [(-980, -560, 486), (80, 390, 492)], greens=DUSK_GRASS))


def festival(rng: random.Random) -> str:
    air = (svg.gradient(WHOLE_PAGE, (0, -700), (0, 200), svg.even_stops("#101640", "#28307c", "#6c509c"))
           + stars(rng, -1620, 420, 1))
    lanterns = "".join(lantern(x, y, drop, LANTERN_COLOURS[index % len(LANTERN_COLOURS)])
                       for index, (x, y, drop) in enumerate(((-1030, -130, 60), (-900, -110, 110), (-760, -100, 50),
                                                             (-640, -90, 100), (-290, -100, 70), (-130, -110, 40),
                                                             (10, -120, 100), (110, -130, 40))))
    lights = "".join(svg.transform(drawings()["meadow/light_string"], x, y, angle, size)
                     for x, y, angle, size in ((-940, 60, 3, 0.85), (-30, 90, 7, 0.75)))
    stalls = props(("meadow/stall", -1290, 440, 0.75), ("meadow/striped_pole", 345, 440, 0.25))
    return (air + colour_graded(valley(290), (0.3, 0.32, 0.55), (0.05, 0.04, 0.14))
            + svg.glow(-460, -100, 1500, 900, "#ffc060", 0.75)
            + colour_graded(home(rng), (0.7, 0.6, 0.62), (0.06, 0.03, 0.1)) + shade_for_credits(0.5)
            + svg.glow(-400, 460, 1300, 360, "#ffd070", 0.7) + stalls + lanterns
            + svg.transform(tree.leafy_tree(), *TREE_AT) + lights + fallen_leaves(rng, -1300, 500, 390)
            + guests(rng) + motes(rng, 400, "#ffd060") + weeds() + vignette("#181040", 0.45))
