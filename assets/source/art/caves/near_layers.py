"""Draws the caves' layers between the lake and the level, and the silhouettes in front of the level."""

import math
import random

from .. import svg
from ..bake import Sprite
from ..scenery.shapes import matte_palette
from ..scenery.tiling import area_below, random_positions, random_wave, repeat
from .common import AMBER, CYAN, GREEN, layer, light_point, mist
from .crystals import crystal_cluster
from .dripstone import flowstone_curtain, flowstone_stack, pillar, spire, spires
from .far_layers import hanging_roof
from .formations import thread
from .fungi import fern_curl, mushroom_cluster, toadstool
from .stones import faceted_stone, stone_corners

GROVE_WIDTH = 4300
PILLARS_WIDTH, PILLARS_HEIGHT = 3900, 1700
ROOF_WIDTH = 3500
BANK_WIDTH = 3700
FRONT_WIDTH = 4400
GROVE = matte_palette("#1b5480", "#194270", "#2c80a0")
PILLAR = matte_palette("#193e6c", "#152e58", "#2c7494")
ROOF = matte_palette("#172c5a", "#131f48", "#265c84")
BANK = matte_palette("#154464", "#113454", "#227084")
FRONT = matte_palette("#0a1028", "#070a20", "#1a4060")


def sprites() -> list[Sprite]:
    return [layer("grove", grove, (0, -600, GROVE_WIDTH, 300), 36, 3.4),
            layer("pillars", pillars, (0, 0, PILLARS_WIDTH, PILLARS_HEIGHT), 36, 3.2, tiles_vertically=True),
            layer("roof", roof, (0, -200, ROOF_WIDTH, 400), 40, 1.9),
            layer("bank", boulder_bank, (0, -300, BANK_WIDTH, 500), 40, 3),
            layer("front_rocks", front_rocks, (0, -275, FRONT_WIDTH, 0), 24, 4),
            layer("front_fringe", front_stalactites, (0, -25, FRONT_WIDTH, 200), 24, 4)]


def grove(rng: random.Random) -> str:
    """Draws islands of tree-sized mushrooms, with gaps through which the lake shows."""
    floor = random_wave(rng, GROVE_WIDTH, {3: 36, 8: 16, 19: 6}, 30)
    body = ""
    for x, height, light in ((1150.0, 520, CYAN), (2250, 300, GREEN), (3350, 450, CYAN)):
        group = mushroom_cluster(rng, height, GROVE, light.mixed("#24789c", 0.62), GROVE)
        body += svg.transform(group, x, floor(x), scale=rng.choice((-1, 1)), scale_y=1)
    for x in random_positions(rng, GROVE_WIDTH, 130, 330)[1:]:
        body += spires(rng, x, floor(x) + 10, rng.uniform(90, 170), rng.uniform(50, 170), GROVE)
    lights = "".join(svg.transform(toadstool(rng, rng.uniform(35, 75), rng.uniform(-0.2, 0.2), GROVE,
                                             GREEN.mixed("#24789c", 0.5), GROVE), x, floor(x) + rng.uniform(15, 70))
                     for x in random_positions(rng, GROVE_WIDTH, 150, 520)[1:])
    shore = "".join(
        faceted_stone(rng, stone_corners(rng, x, floor(x) + drop + rng.uniform(0, 30), rng.uniform(60, 120), 46), GROVE,
                      -0.4) for drop in (20, 90, 160) for x in random_positions(rng, GROVE_WIDTH, 90, 210)[1:])
    return (repeat(body, GROVE_WIDTH) + svg.path(area_below(floor, GROVE_WIDTH, 400), GROVE.shadow)
            + repeat(shore + lights, GROVE_WIDTH) + mist(GROVE_WIDTH, "#206c90", -70, 285))


def _mine_platform(x: float, y: float, side: float) -> str:
    """Draws a miners' platform that sticks out from a pillar, with a ladder and a lamp."""
    rails = "M96 0Q98 170 20 300M130 0Q132 190 40 330"
    rungs = "".join(f"M{98 - step ** 3 / 350000:.1f} {step}l33 {step / 16}" for step in range(24, 290, 26))
    timbers = (svg.stroke("M0 0H270M20 170L200 6M240 0V-130h44", "#14284c", 14)
               + svg.stroke("M40 -56H240M110 0V-56M176 0V-56M280 -130v26" + rails + rungs, "#14284c", 6)
               + svg.stroke("M120 -6H270M246 -10V-122", "#5c6468", 4))
    lamp = svg.glow(280, -90, 150, 150, AMBER.base, 0.55) + svg.path(svg.box(270, -106, 20, 30, 6), AMBER.rim)
    return svg.transform(timbers + lamp, x, y, scale=side, scale_y=1)


def pillars(rng: random.Random) -> str:
    shafts, behind, growths = "", "", ""
    for x, girth, swell_at, side in ((1150, 88, 1250, -1), (2420, 56, 420, 1), (3330, 72, 860, -1)):
        centre, knobs = random_wave(rng, PILLARS_HEIGHT,
                                    {1: 26, 2: 12}, x), random_wave(rng, PILLARS_HEIGHT, {6: 6, 15: 3.5})

        def half_width(y: float) -> float:
            return girth * (0.55 + 0.8 * math.cos((y - swell_at) * math.pi / PILLARS_HEIGHT) ** 4) + knobs(y)

        shafts += pillar(rng, centre, half_width, PILLARS_HEIGHT, PILLAR)
        light = (CYAN if side < 0 else GREEN).mixed(PILLAR.rim, 0.45)
        behind += svg.transform(mushroom_cluster(rng, 170, PILLAR.mixed(PILLAR.rim, 0.4), light, PILLAR),
                                centre(swell_at) + side * girth * 1.2, swell_at - 30, side * 18)
        behind += _mine_platform(centre(swell_at - 720), (swell_at - 720) % PILLARS_HEIGHT, -side)
        growths += flowstone_stack(rng, centre(swell_at), swell_at, girth * 1.85, 4, PILLAR)
        y = (swell_at + 560) % PILLARS_HEIGHT
        vein = svg.glow(0, -40, 150, 150, light.base, 0.5) + crystal_cluster(rng, 0, 0, 125, light)
        behind += svg.transform(vein, centre(y) + side * half_width(y) * 0.8, y - 20, side * 50)
        growths += flowstone_curtain(rng, centre(y), y - 20, half_width(y) * 1.35, 170, PILLAR)
    return repeat(behind, PILLARS_WIDTH, PILLARS_HEIGHT) + shafts + repeat(growths, PILLARS_WIDTH, PILLARS_HEIGHT)


def roof(rng: random.Random) -> str:
    light = CYAN.mixed(ROOF.rim, 0.25)
    threads = "".join(thread(rng, rng.gauss(x, 70), rng.uniform(150, 360), light)
                      for x in random_positions(rng, ROOF_WIDTH, 600, 1000)[1:] for _ in range(7))
    worms = "".join(light_point(rng.gauss(x, 90), rng.gauss(-30, 30), rng.uniform(1.2, 2.6), light)
                    for x in random_positions(rng, ROOF_WIDTH, 350, 700)[1:] for _ in range(12))
    return (repeat(threads, ROOF_WIDTH) + hanging_roof(rng, ROOF_WIDTH, ROOF, 310)
            + mist(ROOF_WIDTH, "#11183e", 10, -190) + repeat(worms, ROOF_WIDTH))


def boulder_bank(rng: random.Random) -> str:
    """Draws dark boulders, against which the bright top edge of the ground stands out.

    The lower rows are visible only in pits.
    """
    crest = random_wave(rng, BANK_WIDTH, {3: 26, 7: 16}, 30)
    body = ""
    for row in range(4):
        palette = BANK.mixed("#102c4c", row * 0.2)
        things = ""
        for x in random_positions(rng, BANK_WIDTH, 260, 520)[1:]:
            y, light = crest(x) + row * 115 - 10, rng.choice((CYAN, GREEN)).mixed(palette.rim, 0.6)
            things += rng.choice((spires(rng, x, y + 10, 150, rng.uniform(130, 250), palette),
                                  svg.transform(mushroom_cluster(rng,
                                                                 rng.uniform(90, 140), palette, light, palette), x, y),
                                  crystal_cluster(rng, x, y, rng.uniform(90, 150), light.mixed(palette.base, 0.35))))
        for x in random_positions(rng, BANK_WIDTH, 70, 170)[1:]:
            radius = rng.uniform(55, 115)
            things += faceted_stone(rng, stone_corners(rng, x, crest(x) + row * 115 + rng.uniform(15, 45),
                                                       radius, radius * 0.66, 7),
                                    palette, -0.15)
        body += svg.path(area_below(lambda x: crest(x) + row * 115 + 25, BANK_WIDTH, 600), palette.shadow)
        body += repeat(things, BANK_WIDTH)
    return body + mist(BANK_WIDTH, "#102c4c", 280, 485)


def front_rocks(rng: random.Random) -> str:
    body = ""
    for x, size in ((150, 1), (1300, 0.6), (2250, 0.95), (3350, 0.7)):
        fronds = "".join(svg.transform(fern_curl(height, FRONT.base, 10)[0], across, 0, lean)
                         for across, height, lean in ((170, 190, 12), (215, 135, 30)))
        group = (fronds + spires(rng, 0, 0, 300, 255, FRONT)
                 + crystal_cluster(rng, -210, 0, 185, matte_palette("#12305a", "#0a1434", "#22608c"), -12)
                 + "".join(faceted_stone(rng, stone_corners(rng, across, 10, 130, 75), FRONT)
                           for across in (-300, 260, -90, 90)))
        body += svg.transform(group, x, 5, scale=size)
    return repeat(body, FRONT_WIDTH)


def front_stalactites(rng: random.Random) -> str:
    body = ""
    for x, length in ((500, 120), (1500, 185), (2700, 110), (3600, 165)):
        body += "".join(spire(rng, x + across + rng.uniform(-15, 15), -5, 90, -rng.uniform(30, 75), FRONT)
                        for across in range(-240, 241, 60))
        body += spires(rng, x, -5, 230, -length, FRONT)
    return repeat(body, FRONT_WIDTH) + svg.path(svg.box(-50, -60, FRONT_WIDTH + 100, 52), FRONT.shadow)
