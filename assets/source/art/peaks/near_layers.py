"""Draws the peaks' nearer parallax layers: the sea of cloud, crags, two rows of forest and the foreground."""

import random

from .. import svg
from ..bake import Sprite
from ..scenery.shapes import lerp_point, matte_palette, shade_unlined
from ..scenery.tiling import Profile, area_below, random_positions, random_wave, repeat
from ..shading import mix
from .common import layer
from .conifer import PineStyle, bough, branch_snow, distant_pine, pine
from .facets import draw_bevels, jagged, voronoi_cells
from .snow import snow_cap

SEA_WIDTH, CRAGS_WIDTH, RIDGE_WIDTH, WOODS_WIDTH, BOUGHS_WIDTH = 3800, 4300, 3500, 3100, 3300
LOWLANDS_WIDTH, LOWLANDS_HEIGHT = 1900, 500
CLOUD_SEA_BOTTOM, CRAG_MIST, RIDGE_MIST, WOODS_MIST = "#687cb4", "#6480b8", "#38588e", "#223e6c"
CRAG = matte_palette("#5068a4", "#3c548e", "#c4b0bc")
CRAG_PINE = PineStyle(matte_palette("#446496", "#3c588c", "#5478a4"),
                      matte_palette("#94a4d0", "#7488c0", "#dcc8cc"), 16)
RIDGE_PINE = PineStyle(matte_palette("#345a8c", "#2c4c7c", "#386090"),
                       matte_palette("#5478ac", "#3c5c94", "#8ca0cc"), 24)
WOODS_PINE = PineStyle(matte_palette("#1c4064", "#173258", "#285878"),
                       matte_palette("#3e6298", "#2a487c", "#6c8cc0"), 30)
NEAREST_PINE = PineStyle(matte_palette("#0a1a34", "#080f28", "#102c44"),
                         matte_palette("#344c88", "#1c2a5c", "#6884c0"), 38)


def sprites() -> list[Sprite]:
    return [layer("cloud_sea", cloud_sea, (0, -100, SEA_WIDTH, 500), 33, 0.8),
            layer("crags", crags, (0, -450, CRAGS_WIDTH, 200), 38, 1.0),
            layer("ridge", ridge, (0, -300, RIDGE_WIDTH, 250), 40, 1.1),
            layer("woods", woods, (0, -400, WOODS_WIDTH, 300), 43, 1.3),
            layer("lowlands", lowlands, (0, 0, LOWLANDS_WIDTH, LOWLANDS_HEIGHT), 43, 1.3),
            layer("boughs", boughs, (0, -240, BOUGHS_WIDTH, 0), 34, 0.9)]


def cloud_sea(rng: random.Random) -> str:
    body = ""
    for row, level in enumerate((0, 35, 80, 140, 215, 305, 400)):
        nearness = row / 6
        body += cloud_puffs(rng, SEA_WIDTH, level, 30 + 52 * nearness, mix("#ffe4cc", "#b4b4d8", nearness ** 0.8),
                            mix("#d4c4d0", "#8494c8", nearness ** 0.7),
                            mix("#a4a8cc", CLOUD_SEA_BOTTOM, nearness ** 0.7))
    return body + _mist(SEA_WIDTH, 430, 490, CLOUD_SEA_BOTTOM)


def cloud_puffs(rng: random.Random, width: int, level: float, size: float, light: str, base: str, shadow: str) -> str:
    """Draws one row of cloud as puffs that are lit on top and fade into shadow below."""
    swell = random_wave(rng, width, {3: size * 0.3, 7: size * 0.42, 13: size * 0.25}, level)
    puffs = [(x, swell(x) + size * 0.45, size * rng.uniform(0.45, 1.05))
             for x in random_positions(rng, width, size * 0.6, size * 1.4)[1:]]
    puffs += [(x + radius * side, y - radius * 0.45, radius * rng.uniform(0.3, 0.5))
              for x, y, radius in puffs for side in (-1, 1)]
    outline = "".join(svg.oval(x, y, radius * 1.4, radius) for x, y, radius in puffs)
    unlit = "".join(svg.oval(x - radius * 0.3, y + radius * 0.3, radius * 1.4, radius) for x, y, radius in puffs)
    span = (0, level - size * 0.7), (0, level + size * 1.4)
    tones = svg.even_stops(mix(light, base, 0.6), base, shadow)
    crowns = (svg.gradient(outline, *span, svg.even_stops(light, light, shadow))
              + svg.clip(outline, svg.blur(svg.gradient(unlit, *span, tones), size * 0.13)))
    return repeat(crowns, width) + svg.gradient(area_below(lambda x: swell(x) + size * 0.5, width, 900), *span, tones)


def _mist(width: int, top: float, bottom: float, colour: str) -> str:
    return svg.gradient(svg.box(-50, top, width + 100, 900), (0, top), (0, bottom),
                        svg.even_stops((colour, 0), colour))


def crags(rng: random.Random) -> str:
    """Draws rocks that rise out of the cloud like islands."""
    body = "".join(_crag(rng, x, height, half_width, lean) for x, height, half_width, lean in (
        (3500, 290, 190, -1), (3270, 110, 120, 1), (1080, 230, 170, 1), (2150, 330, 210, 1), (2420, 120, 120, -1),
        (250, 90, 110, -1)))
    return (repeat(body, CRAGS_WIDTH) + cloud_puffs(rng, CRAGS_WIDTH, 75, 46, "#b8b8d8", "#8898c8", CRAG_MIST)
            + cloud_puffs(rng, CRAGS_WIDTH, 135, 52, "#98a4d0", "#7890c4", CRAG_MIST)
            + _mist(CRAGS_WIDTH, 150, 195, CRAG_MIST))


def _crag(rng: random.Random, x: float, height: float, half_width: float, lean: int) -> str:
    """Draws a leaning spike of cracked rock, with pines on its two ledges."""
    corners = sorted((x + lean * across * half_width, -height * rise) for across, rise in (
        (-0.95, 0.3), (-0.5, 0.36), (-0.22, 0.78), (0.12, 1), (0.36, 0.66), (0.74, 0.6), (0.9, 0.1)))
    skyline = jagged(rng, [(x - half_width * 1.4, 200), *corners, (x + half_width * 1.4, 200)], 0.05, 2)
    outline = svg.polygon(skyline)
    joints = "".join(draw_bevels(rng, piece, CRAG.rim, CRAG.shadow, 0.5, 0.45)
                     for piece in voronoi_cells(rng, half_width * 3, 560, 44, 0.4))
    spine = jagged(rng, [corners[3], (x + half_width * 0.2, 200)], 0.09, 3)
    sunny = svg.path(svg.polygon([*spine, (x + half_width * 2, 200), (x + half_width * 2, -height)]), CRAG.rim, 0.28)
    mist = svg.gradient(outline, (0, -70), (0, 90), svg.even_stops(("#98a0cc", 0), ("#98a0cc", 0.85)))
    body = shade_unlined(outline, CRAG, 10, svg.transform(joints, x - half_width * 1.5, -380) + sunny) + mist
    for start, end in zip(corners, corners[1:]):
        if abs(end[1] - start[1]) < height * 0.1:
            body += "".join(svg.transform(distant_pine(rng, rng.uniform(40, 85), CRAG_PINE.needles, CRAG_PINE.snow),
                                          *lerp_point(start, end, fraction)) for fraction in (0.15, 0.85, 0.5))
            body += snow_cap(rng, [start, end], 15, CRAG_PINE.snow)
    return body


def ridge(rng: random.Random) -> str:
    crest = random_wave(rng, RIDGE_WIDTH, {2: 62, 5: 24}, -15)
    return (_slope(crest, RIDGE_WIDTH, "#6484bc", RIDGE_MIST)
            + _forest(rng, RIDGE_WIDTH, lambda x: crest(x) + 25, (90, 190), RIDGE_PINE.hazed(CRAG_MIST, 0.25))
            + _slope(random_wave(rng, RIDGE_WIDTH, {3: 35, 7: 14}, 100), RIDGE_WIDTH, "#5074ac", RIDGE_MIST)
            + _forest(rng, RIDGE_WIDTH, lambda x: 190, (120, 230), RIDGE_PINE)
            + _mist(RIDGE_WIDTH, 90, 230, RIDGE_MIST))


def woods(rng: random.Random) -> str:
    """Draws the dark row of forest, against which the bright snow of the ground stands out."""
    floor = random_wave(rng, WOODS_WIDTH, {2: 30, 5: 16}, 85)
    return (_slope(floor, WOODS_WIDTH, "#3c5c94", WOODS_MIST)
            + _forest(rng, WOODS_WIDTH, lambda x: floor(x) + 30, (170, 400), WOODS_PINE.hazed(RIDGE_MIST, 0.12))
            + _forest(rng, WOODS_WIDTH, lambda x: 290, (220, 360), WOODS_PINE)
            + _mist(WOODS_WIDTH, 130, 290, WOODS_MIST))


def lowlands(rng: random.Random) -> str:
    """Draws the layer that continues the woods downward.

    It begins and ends in their mist, so that it tiles in x and y.
    """
    body = svg.path(svg.box(-50, -50, LOWLANDS_WIDTH + 100, LOWLANDS_HEIGHT + 100), WOODS_MIST)
    for level in (205, 345, 485):
        body += (_forest(rng, LOWLANDS_WIDTH, random_wave(rng, LOWLANDS_WIDTH, {2: 14}, level), (140, 185), WOODS_PINE)
                 + _mist(LOWLANDS_WIDTH, level - 80, level + 5, WOODS_MIST))
    return body


def _slope(crest: Profile, width: int, snow: str, mist: str) -> str:
    level = sum(crest(x) for x in range(0, width, 100)) / (width / 100)
    return svg.gradient(area_below(crest, width, 900), (0, level - 60), (0, level + 120), svg.even_stops(snow, mist))


def _forest(rng: random.Random, width: int, ground: Profile, heights: tuple[float, float], style: PineStyle) -> str:
    """Draws groups of pines with clearings between them. Each group is tallest in its middle."""
    growth = random_wave(rng, width, {3: 0.36, 7: 0.24}, 0.5)
    places = random_positions(rng, width, heights[0] * 0.18, heights[0] * 0.55)[1:]
    body = ""
    for x in rng.sample(places, len(places)):
        if growth(x) > 0.12:
            height = heights[0] + (heights[1] - heights[0]) * min(1, growth(x)) * rng.uniform(0.35, 1)
            body += svg.transform(distant_pine(rng, height, style.needles, style.snow), x, ground(x),
                                  rng.uniform(-2, 2))
    return repeat(body, width)


def boughs(rng: random.Random) -> str:
    """Draws treetops and branches that reach into the view from below."""
    body = ""
    for x, height in ((1140, 150), (1330, 225), (1500, 130), (2350, 130), (2980, 205), (3170, 140), (250, 110)):
        for side in (-1, 1):
            root, tip = (x + side * 30, -height * 0.3), (x + side * rng.uniform(230, 300), 25)
            body += (bough(rng, root, tip, NEAREST_PINE, 0.5)
                     + shade_unlined(branch_snow(rng, root, tip, 50), NEAREST_PINE.snow, 7))
        body += svg.transform(pine(rng, 420, 235, 6, NEAREST_PINE, 0), x, 405 - height, rng.uniform(-5, 5))
    return repeat(body, BOUGHS_WIDTH)
