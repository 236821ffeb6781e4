"""Draws the meadow's green parallax layers: far farmland, orchard hills, the forest behind the level, and the weeds in
front of it.
"""

import random

from ... import svg
from ...bake import Sprite
from ...scenery.shapes import polar, polyline
from ...scenery.tiling import Profile, area_below, random_positions, random_wave, repeat
from ...shading import mix
from ..common import layer
from ..plants.foliage import LeafColours, blade, clump, frond, leaf
from . import countryside as far, deep_forest

FAR_WIDTH, ORCHARD_WIDTH, HEDGE_WIDTH, FRONDS_WIDTH = 4100, 3700, 2 * deep_forest.WIDTH, 4300
FAR_HAZE = "#c0e0bc"
CROPS = ("#f0dc88", "#a8d484", "#c8e08c", "#78bc94", "#ecd490", "#b4b0dc", "#94cc8c")
ORCHARD = LeafColours("#3f8c88", "#5cac84", "#b8dc80")
IN_BLOSSOM = LeafColours("#b49cc0", "#f0ccd8", "#fff4ec")
ORCHARD_BARK = "#547c80"
ORCHARD_HAZE = "#94cca4"
HEDGE_TREES = LeafColours("#3a808c", "#4c9890", "#88c498")
HEDGE = LeafColours("#276470", "#357e78", "#5ca67c")
NEAREST, NEAR = "#0e2836", "#17444c"


def sprites() -> list[Sprite]:
    return [layer("far_hills", far_hills, (0, -225, FAR_WIDTH, 250), 0.8, 40),
            layer("orchard", orchard, (0, -250, ORCHARD_WIDTH, 325), 1.0, 44),
            layer("hedge", hedge,
                  (0, -450, HEDGE_WIDTH, deep_forest.HEIGHT), deep_forest.BLUR_PIXELS, deep_forest.PIXELS_PER_METRE),
            layer("fronds", fronds, (0, -250, FRONDS_WIDTH, 0), 0.6, 40)]


def far_hills(rng: random.Random) -> str:
    back = random_wave(rng, FAR_WIDTH, {3: 30, 5: 20, 11: 7}, -60)
    front = random_wave(rng, FAR_WIDTH, {2: 22, 5: 28, 9: 8}, -10)
    low = random_wave(rng, FAR_WIDTH, {3: 24, 7: 16}, 85)
    forest = "".join(far.cypress(x, back(x) + rng.uniform(4, 40), rng.uniform(20, 38), "#84b4c0", "#98c4c0")
                     for centre in random_positions(rng, FAR_WIDTH, 300, 600)[1:]
                     for x in (centre + rng.gauss(0, 80) for _ in range(46)))
    skyline = "".join(far.cypress(x, front(x) + 6, rng.uniform(28, 62), far.FAR_DARK, far.FAR_LIGHT)
                      for centre in (120, 560, 1280, 1950, 2380, 2900, 3420, 3850)
                      for x in (centre + rng.uniform(-70, 70) for _ in range(5)))
    skyline += svg.transform(far.bell_tower(), 400, front(400) + 4)
    skyline += "".join(svg.transform(far.cottage(), x, front(x) + 3, scale=rng.uniform(0.8, 1.1))
                       for x in (240, 300, 358, 450, 510, 1690, 2510, 2575, 2650))
    land = (far.hill(back, FAR_WIDTH, "#8cbcc4", "#c4e0c8", 70) + repeat(forest + skyline, FAR_WIDTH)
            + _farmland(rng, front) + _farmland(rng, low) + far.mist(FAR_WIDTH, FAR_HAZE, 110, 240))
    return far.hazed(land, "#c4e0d8", 0.22)


def _farmland(rng: random.Random, crest: Profile) -> str:
    """Draws a patchwork of ploughed fields, separated by hedgerows that curve down the hillside."""
    crops = hedgerows = ""
    edges = random_positions(rng, FAR_WIDTH, 170, 340)

    def furrow(x: float) -> list[svg.Point]:
        return [(x - depth * 1.4 - depth ** 2 / 70, crest(x) + depth) for depth in range(-40, 170, 3)]

    for index, (left, right) in enumerate(zip(edges, edges[1:])):
        colour = CROPS[(index * 3 + rng.randrange(2)) % len(CROPS)]
        crops += svg.path(svg.polygon(furrow(left) + furrow(right)[::-1]), colour, 0.85)
        if index % 2:
            crops += svg.stroke("".join(polyline(furrow(x)) for x in range(round(left), round(right), 26)),
                                mix(colour, far.FAR_DARK, 0.3), 3.4, 0.7)
        hedgerows += "".join(far.far_tree(x, y, rng.uniform(3, 6) + 9 * rng.random() ** 9)
                             for x, y in furrow(left) if y > crest(x))
    return (far.hill(crest, FAR_WIDTH, "#8cc49c", "#b4d8a8", 200)
            + svg.clip(area_below(crest, FAR_WIDTH, 300), repeat(crops, FAR_WIDTH)) + repeat(hedgerows, FAR_WIDTH))


def orchard(rng: random.Random) -> str:
    crest = random_wave(rng, ORCHARD_WIDTH, {2: 16, 4: 34, 9: 9})
    slope = random_wave(rng, ORCHARD_WIDTH, {3: 26, 5: 18}, 115)
    skyline = "".join(far.tree(rng, (x, crest(x)), height, greens, 11, ORCHARD_BARK) for x, height, greens in (
        (120, 170, ORCHARD), (270, 125, IN_BLOSSOM), (900, 120, IN_BLOSSOM), (1040, 150, IN_BLOSSOM),
        (1900, 130, ORCHARD), (2040, 185, ORCHARD), (2620, 120, IN_BLOSSOM), (3200, 165, IN_BLOSSOM),
        (3350, 125, ORCHARD)))
    skyline += "".join(far.cypress(x, crest(x) + 8, rng.uniform(80, 150), ORCHARD.dark, ORCHARD.middle)
                       for x in (560, 595, 1480, 1515, 1570, 2230, 2800, 2835))
    pasture = "".join(svg.transform(draw(), x, crest(x) + rng.uniform(14, 62), scale=rng.choice((-1, 1)), scale_y=1)
                      for draw, start in ((far.far_sheep, 600), (far.far_bale, 1250), (far.far_sheep, 2300))
                      for x in range(start, start + 400, 68))
    rows = "".join(_fruit_tree(rng, x + rng.uniform(-9, 9), slope(x) + drop, 84 + drop * 0.3, greens)
                   for start, greens in ((130, ORCHARD), (1000, IN_BLOSSOM), (1750, ORCHARD), (2850, IN_BLOSSOM))
                   for drop in (6, 62) for x in range(start - drop, start + 440, 105))
    land = (repeat(skyline, ORCHARD_WIDTH) + far.hill(crest, ORCHARD_WIDTH, "#94cc74", "#68b490", 150, "#dcec98")
            + repeat(_wildflowers(rng, crest) + pasture, ORCHARD_WIDTH)
            + far.hill(slope, ORCHARD_WIDTH, "#a0d070", "#6cb88c", 260, "#dcec98")
            + repeat(_wildflowers(rng, slope) + rows, ORCHARD_WIDTH) + far.mist(ORCHARD_WIDTH, ORCHARD_HAZE, 190, 315))
    return far.hazed(land, "#b4dcc4", 0.2)


def _wildflowers(rng: random.Random, crest: Profile) -> str:
    return "".join(far.dots(rng, (x, crest(x) + rng.uniform(34, 70), 80, 13), 46, 1.9,
                            rng.choice(("#f4ec90", "#f4f8dc", "#f4ec90", "#e4a490")))
                   for x in random_positions(rng, ORCHARD_WIDTH, 90, 300)[1:])


def _fruit_tree(rng: random.Random, x: float, y: float, height: float, greens: LeafColours) -> str:
    fruit = far.dots(rng, (x, y - height * 0.65, height * 0.36, height * 0.2), 10, 2.6, "#e0a078")
    return (svg.ellipse(x - height * 0.22, y + 8, height * 0.45, 7, ORCHARD.dark, 0.35)
            + far.tree(rng, (x, y), height, greens, 9, ORCHARD_BARK) + (fruit if greens is ORCHARD else ""))


def hedge(rng: random.Random) -> str:
    """Draws the layer that looks like a hedge behind the grass.

    Where the ground drops away, it turns out to be the top of a forest.
    """
    crest = random_wave(rng, HEDGE_WIDTH, {3: 18, 7: 20, 13: 10})
    trees = "".join(far.tree(rng, (x, crest(x) + 60), height, HEDGE_TREES, 19) for x, height in (
        (1750, 300), (1980, 430), (3480, 370)))
    trees += "".join(_poplar(rng, x, crest(x), height) for x, height in ((930, 330), (1040, 250), (2850, 290)))
    gloom = svg.gradient(svg.box(-50, 60, HEDGE_WIDTH + 100, 320), (0, 130), (0, 380),
                         svg.even_stops(deep_forest.SHADOW, (deep_forest.SHADOW, 0.4), (deep_forest.SHADOW, 0)))
    body = svg.clip(svg.box(-50, 70, HEDGE_WIDTH + 100, 600), deep_forest.tiled_across(HEDGE_WIDTH)) + gloom
    body += repeat(trees, HEDGE_WIDTH)
    for level, sunk in ((135, 0.55), (5, 0), (75, 0.25)):
        greens = LeafColours(*(mix(tone, deep_forest.SHADOW, sunk) for tone in (HEDGE.dark, HEDGE.middle, HEDGE.light)))
        bushes = ""
        for x in random_positions(rng, HEDGE_WIDTH, 70, 130 + level * 0.7)[1:]:
            radius = rng.uniform(70, 118)
            y = crest(x) * (1 - sunk) + level + rng.uniform(-12, 26)
            bushes += clump(rng, (x, y, radius, radius * 0.7), greens, 18)
            if sunk < 0.5 and rng.random() < 0.24:
                bushes += far.dots(rng, (x + 10, y - radius * 0.2, radius * 0.65, radius * 0.36), 26, 3.2,
                                   mix("#90c8ac", deep_forest.SHADOW, sunk))
        body += repeat(bushes, HEDGE_WIDTH)
    return body


def _poplar(rng: random.Random, x: float, y: float, height: float) -> str:
    return "".join(clump(rng, (x + rng.uniform(-7, 7), y - height * up, height * breadth, height * 0.15), HEDGE_TREES,
                         14) for up, breadth in ((0.86, 0.06), (0.7, 0.1), (0.52, 0.13), (0.34, 0.145), (0.16, 0.13)))


def fronds(rng: random.Random) -> str:
    return repeat("".join(svg.transform(_weeds(rng), x, 12, scale=size * side, scale_y=size) for x, size, side in (
        (900, 1, 1), (1200, 0.55, -1), (2000, 0.66, 1), (3150, 0.98, -1), (2850, 0.5, 1), (3900, 0.6, 1))),
        FRONDS_WIDTH)


def _weeds(rng: random.Random) -> str:
    body = "".join(_cow_parsley(rng, x, height) for x, height in ((rng.uniform(40, 80), 205), (135, 150), (-110, 165)))
    body += "".join(svg.transform(frond(rng.uniform(170, 205), NEAR, "#1f5856"), x, 10, angle * side, side, 1)
                    for x, angle, side in ((-50, 12, -1), (-20, -8, -1), (30, 22, 1)))
    body += svg.path("".join(blade(x, 5, rng.uniform(90, 170) - abs(x) * 0.35, x * 0.3 + rng.uniform(-30, 30), 14)
                             for x in range(-200, 201, 17)), mix(NEAR, NEAREST, 0.45))
    return body + svg.path("".join(leaf(x, 12, rng.uniform(80, 125) - abs(x) * 0.25,
                                        x * 0.25 - 90 + rng.uniform(-20, 20), 0.3)
                                   for x in range(-180, 181, 24)), NEAREST)


def _cow_parsley(rng: random.Random, x: float, height: float) -> str:
    fork = (x, 34 - height)
    body = svg.stroke(f"M{x * 0.6} 0Q{x * 0.6} {-height / 2} {x} {fork[1]}", NEAR, 5)
    for angle in range(-150, -29, 24):
        tip = polar(*fork, 38, angle + x * 0.1)
        body += svg.stroke(polyline([fork, tip]), NEAR, 2.6) + far.dots(rng, (*tip, 8, 4), 4, 4.6, "#3c7c78")
    return body
