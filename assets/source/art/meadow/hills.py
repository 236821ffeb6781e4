"""The green layers: far farmland, orchard hills, the hedge behind the ground, and the fronds in front of it."""

import random

from .. import svg
from ..bake import Sprite
from ..shading import mix
from .canvas import Profile, below, layer, repeat, spaced, trace, wave
from .foliage import Greens, clump, leaf
from .shapes import limb, line, polar

FAR_WIDTH, ORCHARD_WIDTH, HEDGE_WIDTH, FRONDS_WIDTH = 5300, 4700, 5700, 4300
FAR_DARK, FAR_LIGHT, FAR_HAZE = "#86b4b2", "#a3c9b6", "#d5e5c4"
ORCHARD = Greens("#62a29c", "#7ab7a0", "#b6d8a4")
ORCHARD_HAZE = "#b0d5b0"
HEDGE_TREES = Greens("#468a8a", "#5aa28a", "#9ccb94")
HEDGE = Greens("#33747c", "#468c84", "#6cb08c")
HEDGE_DEPTHS = "#2a6270"


def sprites() -> list[Sprite]:
    return [layer("far_hills", far_hills, (0, -250, FAR_WIDTH, 200), 1.0),
            layer("orchard", orchard, (0, -300, ORCHARD_WIDTH, 250), 1.2),
            layer("hedge", hedge, (0, -550, HEDGE_WIDTH, 450), 1.4),
            layer("fronds", fronds, (0, -200, FRONDS_WIDTH, 0), 2.4)]


def far_hills(rng: random.Random) -> str:
    back = wave(rng, FAR_WIDTH, {4: 26, 7: 18, 11: 7}, -35)
    front = wave(rng, FAR_WIDTH, {3: 26, 6: 26, 13: 8}, 10)
    forest = "".join(_cypress(x, back(x) + 6, rng.uniform(18, 36), "#abc9c4", "#b4d0c4")
                     for centre in spaced(rng, FAR_WIDTH, 350, 700)[1:]
                     for x in (centre + rng.gauss(0, 60) for _ in range(18)))
    skyline = "".join(_cypress(x, front(x) + 6, rng.uniform(28, 62), FAR_DARK, FAR_LIGHT)
                      for centre in (150, 620, 1280, 2350, 2800, 3420, 4450, 4950)
                      for x in (centre + rng.uniform(-70, 70) for _ in range(5)))
    skyline += "".join(svg.transform(_distant_windmill(), x, front(x) + 6, scale=size)
                       for x, size in ((1750, 1), (3950, 0.75)))
    skyline += "".join(svg.transform(_cottage(), x, front(x) + 5, scale=rng.uniform(0.8, 1.15))
                       for x in (1590, 1880, 1945, 3010, 3075, 3150, 4060))
    return (repeat(forest, FAR_WIDTH) + _hill(back, FAR_WIDTH, "#aecdc4", FAR_HAZE, 110)
            + repeat(skyline, FAR_WIDTH) + _hill(front, FAR_WIDTH, "#92c0b2", "#b4d6b6", 150)
            + svg.clip(below(front, FAR_WIDTH, 300), repeat(_fields(rng, front), FAR_WIDTH))
            + _mist(FAR_WIDTH, FAR_HAZE, 30, 180))


def _fields(rng: random.Random, crest: Profile) -> str:
    """A patchwork of crops, parted by hedgerows that curve down the hillside."""
    body = ""
    edges = spaced(rng, FAR_WIDTH, 170, 330)
    borders = [[(x - depth * 1.2 - depth ** 2 / 90, crest(x) + depth) for depth in range(-24, 170, 4)] for x in edges]
    for left, right in zip(borders, borders[1:]):
        body += svg.path(svg.polygon(left + right[::-1]), rng.choice(("#d6e0a4", "#b4d6a4", "#e6e2ac", "#8cbeac")), 0.5)
        body += "".join(svg.circle(x, y, rng.uniform(3, 6.5), "#8cbaae") for x, y in left)
    return body


def _distant_windmill() -> str:
    sails = "".join(svg.transform(svg.path("M0 -2H78V15H20V2H0Z", FAR_DARK), 0, -88, 25 + 90 * index)
                    for index in range(4))
    return (svg.path("M-26 8L-15 -84L0 -106L15 -84L26 8Z", FAR_DARK)
            + svg.path("M6 8L5 -80H15L26 8Z", "#dfe2c8") + sails)


def _cottage() -> str:
    return (svg.path("M-24 12V-20H24V12Z", "#b8cec4") + svg.path("M4 12V-20L14 -34L25 -20V12Z", "#f2ecd0")
            + svg.path("M-28 -18L-16 -36H-10V-43H-4V-36H15L3 -18Z", "#b0aaa8")
            + svg.path(svg.box(11, -16, 7, 9), FAR_DARK))


def orchard(rng: random.Random) -> str:
    crest = wave(rng, ORCHARD_WIDTH, {2: 16, 5: 34, 9: 12})
    slope = wave(rng, ORCHARD_WIDTH, {3: 22, 7: 20}, 85)
    skyline = "".join(_tree(rng, x, crest(x), height, ORCHARD, 13) for x, height in (
        (120, 200), (290, 135), (900, 125), (1060, 160), (1980, 150), (2140, 215), (2720, 120), (3250, 185),
        (3420, 130), (3560, 150), (4250, 140)))
    skyline += "".join(_cypress(x, crest(x) + 8, rng.uniform(75, 140), ORCHARD.dark, ORCHARD.middle)
                       for x in (560, 595, 1480, 1515, 1570, 2330, 2900, 2935, 3900, 3950, 4480))
    rows = "".join(_tree(rng, x, slope(x), rng.uniform(70, 92), ORCHARD, 10)
                   for start in (380, 1250, 2400, 3650) for x in range(start, start + 480, 95))
    return (repeat(skyline, ORCHARD_WIDTH) + _hill(crest, ORCHARD_WIDTH, "#7dba9c", "#b6d9ae", 150, "#cfe5a8")
            + repeat(rows, ORCHARD_WIDTH) + _hill(slope, ORCHARD_WIDTH, "#80bc98", ORCHARD_HAZE, 230, "#c6e2a4")
            + _mist(ORCHARD_WIDTH, ORCHARD_HAZE, 130, 230))


def hedge(rng: random.Random) -> str:
    crest = wave(rng, HEDGE_WIDTH, {3: 16, 8: 18, 17: 10})
    body = repeat("".join(_tree(rng, x, crest(x) + 30, height, HEDGE_TREES, 22) for x, height in (
        (380, 470), (2330, 300), (2560, 490), (4050, 400), (5050, 330))), HEDGE_WIDTH)
    # Lower rows show only in pits and valleys, where they sink into one flat colour.
    for row in range(4):
        sunk = row / 4
        greens = Greens(*(mix(tone, HEDGE_DEPTHS, sunk) for tone in (HEDGE.dark, HEDGE.middle, HEDGE.light)))
        bushes = ""
        for x in spaced(rng, HEDGE_WIDTH, 80 + 25 * row, 150 + 30 * row)[1:]:
            radius = rng.uniform(65, 118) + 12 * row
            bushes += clump(rng, (x, crest(x) + row * 105 + rng.uniform(-12, 22), radius, radius * 0.72), greens,
                            20 + 2 * row)
        body += svg.path(below(lambda x: crest(x) + row * 105 + 8, HEDGE_WIDTH, 500), greens.dark)
        body += repeat(bushes, HEDGE_WIDTH)
    return body + _mist(HEDGE_WIDTH, HEDGE_DEPTHS, 200, 430)


def fronds(rng: random.Random) -> str:
    return repeat("".join(svg.transform(_frond_clump(rng), x, 12, scale=size) for x, size in (
        (90, 1), (400, 0.55), (1420, 0.62), (2330, 0.95), (2050, 0.5), (3350, 0.75))), FRONDS_WIDTH)


def _frond_clump(rng: random.Random) -> str:
    body = ""
    for fan in (-64, 58, -36, 30, -6):
        root, angle, length = fan * 0.8, fan - 90 + rng.uniform(-6, 6), rng.uniform(190, 204) + abs(fan) * 0.7
        body += svg.path(leaf(root, 0, length, angle, 0.22), mix("#1a4a50", "#153c48", abs(fan) / 62))
        body += svg.stroke(line([(root, 0), polar(root, 0, length * 0.85, angle)]), "#2a6a62", 3)
    return body + svg.path("".join(leaf(x, 12, rng.uniform(85, 125) - abs(x) * 0.22,
                                        x * 0.25 - 90 + rng.uniform(-16, 16), 0.27)
                                   for x in range(-170, 171, 20)), "#0e2836")


def _hill(crest: Profile, width: float, top: str, base: str, depth: float, rim: str | None = None) -> str:
    points = trace(crest, width)
    highest = min(y for _, y in points)
    body = svg.gradient(below(crest, width, 500), (0, highest), (0, depth), svg.even_stops(top, base))
    return body + (svg.stroke(line(points), rim, 5, 0.75) if rim else "")


def _mist(width: float, colour: str, top: float, bottom: float) -> str:
    """Ends a layer in one flat colour, which the game continues to the bottom of the screen."""
    return svg.gradient(svg.box(-50, top, width + 100, bottom - top + 100), (0, top), (0, bottom),
                        svg.even_stops((colour, 0), colour))


def _cypress(x: float, y: float, height: float, dark: str, light: str) -> str:
    sunny_edge = "C12 -70 30 -10 0 4Z"
    shape = svg.path("M0 4C-30 -10 -12 -70 0 -100" + sunny_edge, dark) + svg.path("M0 4Q6 -50 0 -100" + sunny_edge,
                                                                                  light)
    return svg.transform(shape, x, y, scale=height / 100)


def _tree(rng: random.Random, x: float, y: float, height: float, greens: Greens, leaf_length: float) -> str:
    lean = rng.uniform(-6, 6)
    wood = (limb([(0, 12, 15), (0, -12, 8), (lean / 2, -38, 6.5), (lean, -70, 4)])
            + limb([(0, -22, 4), (13, -35, 3.4), (lean + 21, -55, 2)])
            + limb([(0, -29, 4), (-12, -39, 3), (lean - 20, -56, 2)]))
    body = svg.transform(svg.path(wood, greens.dark), x, y, scale=height / 100)
    for across, up, size in ((0, 0.83, 0.2), (-0.17, 0.72, 0.17), (0.18, 0.71, 0.17), (-0.26, 0.56, 0.16),
                             (0.27, 0.55, 0.15), (0, 0.6, 0.18)):
        radius = size * height * rng.uniform(0.95, 1.2)
        body += clump(rng, (x + (lean / 100 + across) * height, y - (up + rng.uniform(-0.03, 0.02)) * height,
                            radius, radius * 0.72), greens, leaf_length)
    return body
