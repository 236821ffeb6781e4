"""What lies between the summits and the path: the sea of cloud, crags, two ranks of forest, and the foreground."""

import math
import random

from .. import svg
from ..bake import Sprite
from ..meadow.canvas import Profile, below, repeat, spaced, wave
from ..meadow.shapes import matte, solid
from ..shading import mix
from .canvas import layer
from .conifer import Coat, bough, paw, pine
from .facets import cells, chiselled, jagged
from .snow import cap

SEA_WIDTH, CRAGS_WIDTH, RIDGE_WIDTH, WOODS_WIDTH, BOUGHS_WIDTH = 3800, 4300, 3500, 3100, 3300
SEA_FLOOR, CRAG_MIST, RIDGE_MIST, WOODS_MIST = "#687cb4", "#6480b8", "#44669c", "#284474"
CRAG = matte("#5068a4", "#3c548e", "#c4b0bc")
CRAG_COAT = Coat(matte("#446496", "#3c588c", "#5478a4"), matte("#94a4d0", "#7488c0", "#dcc8cc"), 16)
RIDGE_COAT = Coat(matte("#305484", "#2c4c7c", "#386090"), matte("#5478ac", "#3c5c94", "#8ca0cc"), 24)
WOODS_COAT = Coat(matte("#1c4064", "#173258", "#285878"), matte("#3e6298", "#2a487c", "#6c8cc0"), 30)
NEAREST_COAT = Coat(matte("#0e2440", "#0a1630", "#163852"), matte("#3c5488", "#283a68", "#607cb0"), 46)


def sprites() -> list[Sprite]:
    return [layer("cloud_sea", cloud_sea, (0, -100, SEA_WIDTH, 500), 33, 0.8),
            layer("crags", crags, (0, -450, CRAGS_WIDTH, 200), 46, 0.6),
            layer("ridge", ridge, (0, -300, RIDGE_WIDTH, 250), 44, 0.6),
            layer("woods", woods, (0, -400, WOODS_WIDTH, 300), 48, 0.65),
            layer("boughs", boughs, (0, -240, BOUGHS_WIDTH, 0), 30, 1.2)]


def cloud_sea(rng: random.Random) -> str:
    body = ""
    for row, level in enumerate((0, 35, 80, 140, 215, 305, 400)):
        nearness = row / 6
        body += _billows(rng, SEA_WIDTH, level, 30 + 52 * nearness, mix("#ffe4cc", "#b4b4d8", nearness ** 0.8),
                         mix("#d4c4d0", "#8494c8", nearness ** 0.7), mix("#a4a8cc", SEA_FLOOR, nearness ** 0.7))
    return body + _mist(SEA_WIDTH, 430, 490, SEA_FLOOR)


def _billows(rng: random.Random, width: int, level: float, size: float, light: str, base: str, shadow: str) -> str:
    """One swell of cloud: puffs with lit crowns, which sink into shadow."""
    swell = wave(rng, width, {3: size * 0.3, 7: size * 0.42, 13: size * 0.25}, level)
    puffs = [(x, swell(x) + size * 0.45, size * rng.uniform(0.45, 1.05))
             for x in spaced(rng, width, size * 0.7, size * 1.7)[1:]]
    outline = "".join(svg.oval(x, y, radius * 1.6, radius) for x, y, radius in puffs)
    unlit = "".join(svg.oval(x - radius * 0.16, y + radius * 0.2, radius * 1.6, radius) for x, y, radius in puffs)
    span = (0, level - size * 0.7), (0, level + size * 1.4)
    tones = svg.even_stops(mix(light, base, 0.6), base, shadow)
    crowns = svg.gradient(outline, *span, svg.even_stops(light, light, shadow)) + svg.gradient(unlit, *span, tones)
    return repeat(crowns, width) + svg.gradient(below(lambda x: swell(x) + size * 0.5, width, 900), *span, tones)


def _mist(width: int, top: float, bottom: float, colour: str) -> str:
    return svg.gradient(svg.box(-50, top, width + 100, 900), (0, top), (0, bottom),
                        svg.even_stops((colour, 0), colour))


def crags(rng: random.Random) -> str:
    """Islands of rock in the cloud."""
    body = "".join(_stack(rng, x, height, half_width) for x, height, half_width in (
        (3370, 150, 60), (3520, 290, 80), (3650, 80, 70), (960, 100, 60), (1220, 130, 55), (1100, 230, 70),
        (2050, 170, 70), (2200, 320, 85), (2750, 70, 60), (300, 20, 60)))
    return (repeat(body, CRAGS_WIDTH) + _billows(rng, CRAGS_WIDTH, 75, 46, "#b8b8d8", "#8898c8", CRAG_MIST)
            + _billows(rng, CRAGS_WIDTH, 135, 52, "#98a4d0", "#7890c4", CRAG_MIST)
            + _mist(CRAGS_WIDTH, 150, 195, CRAG_MIST))


def _stack(rng: random.Random, x: float, height: float, half_width: float) -> str:
    """A tower of jointed rock, with a cap of snow and a few pines."""
    crown = [(x - half_width * 0.62, -height + 10), (x, -height - 4), (x + half_width * 0.58, -height + 6)]
    left = jagged(rng, [(x - half_width * 1.3, 200), (x - half_width * 0.8, -height * 0.3), crown[0]], 0.07, 3)
    right = jagged(rng, [crown[2], (x + half_width * 0.85, -height * 0.4), (x + half_width * 1.3, 200)], 0.07, 3)
    outline = svg.polygon([*left, crown[1], *right])
    joints = "".join(chiselled(rng, piece, CRAG.rim, CRAG.shadow, 0.55, 0.45)
                     for piece in cells(rng, half_width * 3, 560, 30, 0.3))
    turning = svg.gradient(outline, (x - half_width, 0), (x + half_width, 0),
                           svg.even_stops((CRAG.shadow, 0.8), (CRAG.shadow, 0.2), (CRAG.rim, 0.35)))
    mist = svg.gradient(outline, (0, -90), (0, 90), svg.even_stops(("#98a0cc", 0), ("#98a0cc", 0.8)))
    body = solid(outline, CRAG, 12, svg.transform(joints, x - half_width * 1.5, -380) + turning) + mist
    for across, tall in ((-0.36, rng.uniform(45, 70)), (0.32, rng.uniform(40, 70)), (0, rng.uniform(75, 105))):
        body += svg.transform(pine(rng, tall, tall * 0.24, 4, CRAG_COAT, 0.05), x + half_width * across, 4 - height)
    return body + cap(rng, crown, 22, CRAG_COAT.snow)


def ridge(rng: random.Random) -> str:
    crest = wave(rng, RIDGE_WIDTH, {2: 62, 5: 24}, -15)
    return (_slope(crest, RIDGE_WIDTH, "#8ca0cc", RIDGE_MIST)
            + _forest(rng, RIDGE_WIDTH, lambda x: crest(x) + 25, (90, 190), RIDGE_COAT.hazed(CRAG_MIST, 0.25))
            + _slope(wave(rng, RIDGE_WIDTH, {3: 35, 7: 14}, 100), RIDGE_WIDTH, "#7490c0", RIDGE_MIST)
            + _forest(rng, RIDGE_WIDTH, lambda x: 190, (120, 230), RIDGE_COAT)
            + _mist(RIDGE_WIDTH, 90, 230, RIDGE_MIST))


def woods(rng: random.Random) -> str:
    """The dark rank that the bright snow of the path stands out against."""
    floor = wave(rng, WOODS_WIDTH, {2: 30, 5: 16}, 85)
    return (_slope(floor, WOODS_WIDTH, "#4c6ca4", WOODS_MIST)
            + _forest(rng, WOODS_WIDTH, lambda x: floor(x) + 30, (190, 440), WOODS_COAT.hazed(RIDGE_MIST, 0.25))
            + _forest(rng, WOODS_WIDTH, lambda x: 290, (220, 360), WOODS_COAT)
            + _mist(WOODS_WIDTH, 130, 290, WOODS_MIST))


def _slope(crest: Profile, width: int, snow: str, mist: str) -> str:
    level = sum(crest(x) for x in range(0, width, 100)) / (width / 100)
    return svg.gradient(below(crest, width, 900), (0, level - 60), (0, level + 120), svg.even_stops(snow, mist))


def _forest(rng: random.Random, width: int, ground: Profile, heights: tuple[float, float], coat: Coat) -> str:
    """Stands of pines, tallest in their middles, with glades between."""
    vigour = wave(rng, width, {3: 0.36, 7: 0.24}, 0.5)
    places = spaced(rng, width, heights[0] * 0.25, heights[0] * 0.75)[1:]
    body = ""
    for x in rng.sample(places, len(places)):
        if vigour(x) > 0.22:
            height = heights[0] + (heights[1] - heights[0]) * min(1, vigour(x)) * rng.uniform(0.35, 1)
            body += svg.transform(pine(rng, height, height * 0.25, round(math.sqrt(height) * 0.33), coat, 0.03),
                                  x, ground(x), rng.uniform(-2, 2))
    return repeat(body, width)


def boughs(rng: random.Random) -> str:
    """Treetops and branches that reach into the view from below."""
    body = ""
    for x, height in ((150, 150), (330, 215), (1480, 120), (2150, 200), (2330, 130), (2960, 110)):
        for side in (-1, 1):
            root, tip = (x + side * 30, -height * 0.3), (x + side * rng.uniform(190, 260), 25)
            body += bough(rng, root, tip, NEAREST_COAT, 0.5) + solid(paw(rng, root, tip, 50), NEAREST_COAT.snow, 7)
        body += svg.transform(pine(rng, 420, 200, 5, NEAREST_COAT, 0), x, 405 - height, rng.uniform(-5, 5))
    return repeat(body, BOUGHS_WIDTH)
