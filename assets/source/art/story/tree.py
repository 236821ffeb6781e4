"""Draws the great golden tree, with or without its leaves. The origin is at its base."""

import math
import random
from collections.abc import Sequence

from .. import svg
from ..bake import seeded_rng
from ..golden_leaf import maple
from ..meadow.plants.foliage import ClumpArea, LeafColours
from ..meadow.plants.trees import bark_grooves
from ..motifs import glint_outline
from ..motion import rotated
from ..scenery.shapes import Knot, matte_palette, polar, random_in_disc, shade_unlined, spline, tapered_outline

BARK = matte_palette("#8c5844", "#5c3644", "#f0b870")
DEEP = LeafColours("#6c3034", "#a04c2c", "#d07c28")
SHADED = LeafColours("#a04c2c", "#e08c24", "#ffc83c")
SUNLIT = LeafColours("#c86c24", "#ffc02c", "#fff4a0")
TONES = 7
# This is half of a maple leaf of radius 1, from its tip to its stalk.
HALF_LEAF = ((0, -1), (0.3, -0.62), (0.26, -0.28), (0.9, -0.46), (0.84, 0), (0.5, 0.28), (0.62, 0.58), (0, 0.48))

TRUNK: Sequence[Knot] = ((0, -5, 250), (6, -90, 190), (-6, -230, 160), (-24, -370, 160), (-8, -500, 120),
                         (24, -660, 66), (0, -860, 12))
BOUGHS: Sequence[Sequence[Knot]] = (
    ((-20, -320, 100), (90, -440, 84), (250, -490, 58), (420, -540, 38), (590, -640, 8)),
    ((-20, -330, 100), (-130, -450, 80), (-290, -510, 54), (-440, -560, 34), (-580, -650, 8)),
    ((-10, -470, 70), (110, -590, 52), (240, -680, 34), (340, -820, 8)),
    ((-15, -470, 70), (-120, -610, 50), (-230, -700, 32), (-320, -830, 8)))
ROOTS: Sequence[Sequence[Knot]] = (
    ((30, -190, 90), (84, -70, 84), (160, -14, 50), (280, 14, 8)), ((10, -110, 80), (44, -20, 64), (96, 38, 10)),
    ((-30, -190, 90), (-78, -66, 84), (-150, -10, 50), (-260, 14, 8)), ((-20, -110, 80), (-44, -16, 64), (-84, 36, 10)))

# Each clump of leaves has an area, its colours, and its turn as the tree grows back. They are listed from far to near.
Clump = tuple[ClumpArea, LeafColours, int]
FAR_CLUMPS: Sequence[Clump] = (
    ((0, -720, 400, 160), DEEP, 17), ((-440, -570, 200, 90), DEEP, 10), ((450, -570, 200, 90), DEEP, 9),
    ((-190, -570, 170, 85), DEEP, 13), ((190, -580, 170, 85), DEEP, 12))
NEAR_CLUMPS: Sequence[Clump] = (
    ((-590, -590, 140, 78), SHADED, 3), ((-470, -720, 170, 95), SHADED, 8), ((-330, -620, 140, 66), SHADED, 1),
    ((-60, -640, 150, 70), SHADED, 5), ((590, -590, 140, 76), SHADED, 2), ((-300, -850, 180, 90), SHADED, 11),
    ((-60, -910, 190, 90), SUNLIT, 16), ((230, -870, 190, 92), SUNLIT, 14), ((470, -745, 180, 92), SUNLIT, 7),
    ((-210, -750, 165, 82), SUNLIT, 4), ((90, -765, 170, 85), SUNLIT, 15), ((260, -745, 110, 60), SUNLIT, 6),
    ((300, -650, 150, 70), SUNLIT, 0))


def small_leaf(x: float, y: float, radius: float, angle: float) -> str:
    corners = [*HALF_LEAF, *((-across, down) for across, down in HALF_LEAF[-2:0:-1])]
    return svg.polygon([(x + radius * across, y + radius * down)
                        for across, down in (rotated(corner, angle) for corner in corners)])


def loose_leaf(rng: random.Random, x: float, y: float, size: float) -> str:
    """Draws a flying leaf of the kind that the fox collects. A `size` of 1 matches the leaves in the levels."""
    drawing = maple() if size > 0.42 else svg.path(small_leaf(0, 0, 42, 0), SUNLIT.tone(rng.uniform(0.35, 1)))
    return svg.transform(drawing, x, y, rng.uniform(0, 360), size * rng.uniform(0.65, 1), size)


def bough_of_leaves(rng: random.Random, mass: ClumpArea, colours: LeafColours) -> str:
    x, y, radius_x, radius_y = mass
    by_tone = [""] * TONES
    for _ in range(round(radius_x * radius_y / 70)):
        across, down = random_in_disc(rng, 0.45)
        brightness = min(1, max(0, 0.5 - down * 0.48 + across * 0.22 + rng.uniform(-0.16, 0.16)))
        by_tone[round(brightness * (TONES - 1))] += small_leaf(
            x + across * radius_x, y + down * radius_y, rng.uniform(17, 26), 180 - across * 60 + rng.uniform(-35, 35))
    core = svg.gradient(svg.oval(x, y, radius_x * 0.88, radius_y * 0.85), (x, y - radius_y), (x, y + radius_y * 0.4),
                        svg.even_stops(colours.middle, colours.dark))
    return core + "".join(svg.path(leaves, colours.tone(tone / (TONES - 1))) for tone, leaves in enumerate(by_tone))


def twigs(rng: random.Random, start: Knot, heading: float, length: float) -> str:
    x, y, width = start
    middle = (*polar(x, y, length / 2, heading + rng.uniform(-16, 16)), width * 0.65)
    outline = tapered_outline((start, middle, (*polar(x, y, length, heading + 14), 2)))
    return outline + (twigs(rng, middle, heading + rng.choice((-42, 42)), length * 0.6) if length > 70 else "")


def trunk_and_branches(shaded: bool) -> str:
    rng = seeded_rng("story/wood")
    outline = "".join(tapered_outline(knots) for knots in (TRUNK, *BOUGHS, *ROOTS))
    sprays = "".join(twigs(rng, (x, y, width * 0.45 + 3), math.degrees(math.atan2(y + 300, x)) + side * 44,
                           rng.uniform(110, 190))
                     for knots in (TRUNK[2:], *BOUGHS) for side, (x, y, width)
                     in zip((1, -1) * 4, spline(knots, 3)[5:-1]))
    furrows = (bark_grooves(rng, TRUNK, 34)
               + "".join(bark_grooves(rng, knots, 5) for knots in (*BOUGHS, ROOTS[0], ROOTS[2])))
    knot = (shade_unlined(svg.oval(-14, -290, 26, 38), BARK.mixed(BARK.rim, 0.2), 6)
            + svg.ellipse(-15, -288, 16, 27, "#38202f"))
    dusk = svg.gradient(svg.box(-700, -900, 1400, 620), (0, -560), (0, -280),
                        svg.even_stops(("#4c2434", 0.75), ("#4c2434", 0)))
    return (("" if shaded else shade_unlined(sprays, BARK, 4))
            + shade_unlined(outline, BARK, 26, furrows + knot + (dusk if shaded else "")))


def glints(rng: random.Random) -> str:
    return "".join(svg.transform(svg.glow(0, 0, 34, 34, "#fffce0") + svg.path(glint_outline(17), "#ffffff"),
                                 across * 660, -710 + down * 200, scale=rng.uniform(0.5, 1.2))
                   for across, down in (random_in_disc(rng) for _ in range(26)))


def halo() -> str:
    return svg.glow(0, -680, 1000, 560, "#ffe070", 0.8)


def leafy_tree() -> str:
    rng = seeded_rng("story/crown")
    behind, front = ("".join(bough_of_leaves(rng, mass, colours) for mass, colours, _ in tier)
                     for tier in (FAR_CLUMPS, NEAR_CLUMPS))
    return halo() + behind + trunk_and_branches(True) + front + glints(rng)


def bare_tree() -> str:
    """Draws the tree after the storm. Its last leaves are on the side away from the wind."""
    rng = seeded_rng("story/stripped")
    last = "".join(svg.path(small_leaf(x + across * 130, y + down * 55, rng.uniform(14, 24), rng.uniform(40, 140)),
                            SUNLIT.tone(rng.random()))
                   for x, y, count in ((560, -640, 70), (370, -800, 50), (380, -600, 30), (90, -830, 16))
                   for across, down in (random_in_disc(rng, 0.7) for _ in range(count)))
    return trunk_and_branches(False) + last
