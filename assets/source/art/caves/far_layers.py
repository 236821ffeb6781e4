"""Draws the farthest layers of the caves: the glowing air, the pillars, the roof and the lake."""

import math
import random

from .. import svg
from ..bake import Sprite
from ..scenery.shapes import matte_palette, polyline
from ..scenery.tiling import area_below, random_positions, random_wave, repeat, sample_profile
from ..shading import Palette, mix
from .common import AMBER, CYAN, GREEN, layer, light_point, mist, tile
from .crystals import crystal_cluster
from .dripstone import flowstone_curtain, flowstone_stack, pillar, spire, spires

SKY_WIDTH, SKY_HEIGHT = 3200, 1350
PILLARS_WIDTH, PILLARS_HEIGHT = 3700, 1900
ROOF_WIDTH = 4100
LAKE_WIDTH = 4500
PILLAR = matte_palette("#25628c", "#225484", "#4098ac")
ROOF = matte_palette("#1e4c80", "#1c3c70", "#34809c")
SHORE = matte_palette("#236c94", "#205688", "#48acb8")
DAYLIGHT = "#dcfff0"


def sprites() -> list[Sprite]:
    bounds = (-SKY_WIDTH / 2, -SKY_HEIGHT / 2, SKY_WIDTH / 2, SKY_HEIGHT / 2)
    return [tile("sky", lambda rng: sky(rng, ("#181f58", "#1f5488", "#2c90a4", "#205c88"), "#a4f8d8"), bounds, 20),
            tile("sky_noon", lambda rng: sky(rng, ("#245c84", "#58a49c", "#c8d890", "#58a49c"), "#fff4b0"), bounds, 20),
            layer("far_pillars", far_pillars, (0, 0, PILLARS_WIDTH, PILLARS_HEIGHT), 20, 5, tiles_vertically=True),
            layer("lake", lake, (0, -500, LAKE_WIDTH, 450), 32, 3),
            layer("far_roof", far_roof, (0, -200, ROOF_WIDTH, 900), 20, 4)]


def sky(rng: random.Random, colours: tuple[str, ...], light: str) -> str:
    """Draws glowing haze, with the faint shapes of even farther pillars in it."""
    body = svg.gradient(svg.box(-SKY_WIDTH, -SKY_HEIGHT, 2 * SKY_WIDTH, 2 * SKY_HEIGHT), (0, -SKY_HEIGHT / 2),
                        (0, SKY_HEIGHT / 2), svg.even_stops(*colours))
    ghosts = ""
    for x in random_positions(rng, SKY_WIDTH, 170, 360):
        waist, girth = rng.uniform(-220, 40), rng.uniform(8, 36)
        halves = [(y, girth + ((y - waist) / 44) ** 2 + rng.uniform(0, 9)) for y in range(-700, 701, 40)]
        ghosts += svg.path(svg.polygon([(x - half, y) for y, half in halves]
                                       + [(x + half, y) for y, half in halves[::-1]]),
                           colours[1], rng.uniform(0.2, 0.45))
    sides = "".join(svg.glow(x, -200, 1100, 1500, colours[0], 0.75) for x in (-1600, 1750))
    return (body + svg.glow(330, -60, 1250, 760, light, 0.95) + svg.blur(svg.transform(ghosts, -SKY_WIDTH / 2), 9)
            + svg.glow(330, -60, 620, 480, light, 0.6) + sides)


def far_pillars(rng: random.Random) -> str:
    shafts, ledges = "", ""
    for x, girth, swell_at in ((250, 105, 300), (1010, 52, 1250), (1560, 125, 1050), (2480, 66, 200),
                               (3050, 92, 1500)):
        centre, knobs = random_wave(rng,
                                    PILLARS_HEIGHT, {1: 24, 3: 8}, x), random_wave(rng, PILLARS_HEIGHT, {7: 5, 17: 3})

        def half_width(y: float) -> float:
            return girth * (0.42 + math.cos((y - swell_at) * math.pi / PILLARS_HEIGHT) ** 4) + knobs(y)

        shafts += pillar(rng, centre, half_width, PILLARS_HEIGHT, PILLAR)
        ledges += flowstone_stack(rng, centre(swell_at), swell_at, girth * 1.9, 4, PILLAR)
        waist = (swell_at + 800) % PILLARS_HEIGHT
        ledges += flowstone_stack(rng, centre(waist), waist, girth * 0.9, 2, PILLAR)
    return shafts + repeat(ledges, PILLARS_WIDTH, PILLARS_HEIGHT)


def beam_of_light(rng: random.Random, width: float, length: float, colour: str, strength: float) -> str:
    """Draws overlapping rays that fall down and to the left from the origin."""
    rays = ""
    for _ in range(11):
        across, half, reach = rng.uniform(-0.4, 0.4) * width, rng.uniform(0.04, 0.3) * width, rng.uniform(0.7, 1)
        foot, drop = across * 2.6 - length * reach * 0.3, length * reach
        ray = svg.polygon([(across - half * 0.6, 0), (across + half * 0.6, 0), (foot + half * 2, drop),
                           (foot - half * 2, drop)])
        rays += svg.gradient(ray, (0, 0), (0, round(drop)),
                             svg.even_stops((colour, strength), (colour, strength * 0.5), (colour, 0)))
    return rays


def hanging_roof(rng: random.Random, width: float, palette: Palette, longest: float) -> str:
    """Draws a row of vaults edged with stalactites, which are longest where two vaults meet."""
    vault = random_wave(rng, width, {4: 55, 7: 26, 15: 10}, 20)
    body = ""
    for x in random_positions(rng, width, 110, 260)[1:]:
        lowness = max(0.1, (vault(x) + 70) / 170)
        body += spires(rng, x, vault(x) - 15, 110 + 110 * lowness, -longest * lowness * rng.uniform(0.55, 1), palette)
    fringe = "".join(spire(rng, x, vault(x) - 8, rng.uniform(26, 50), -rng.uniform(35, 110), palette)
                     for x in random_positions(rng, width, 22, 60)[1:])
    folds = "".join(
        flowstone_curtain(rng, x, vault(x) - rng.uniform(90, 130), rng.uniform(70, 130), rng.uniform(130, 190),
                          palette.mixed(palette.shadow, 0.55)) for x in random_positions(rng, width, 120, 260)[1:])
    return (repeat(body + fringe, width)
            + svg.path(area_below(vault, width, -900), palette.shadow) + repeat(folds, width))


def far_roof(rng: random.Random) -> str:
    worms = "".join(light_point(rng.gauss(x, 110), rng.gauss(-10, 45), rng.uniform(1.6, 3.2), rng.choice((CYAN, GREEN)))
                    for x in random_positions(rng, ROOF_WIDTH, 400, 700)[1:] for _ in range(16))
    cracks = ""
    for x, width in ((620, 130), (2150, 70), (3250, 100)):
        cracks += svg.transform(svg.glow(0, 70, width * 2.4, 220, "#90f0dc", 0.55)
                                + beam_of_light(rng, width * 0.8, 960, "#b8ffe8", 0.18), x, -90)
    return hanging_roof(rng, ROOF_WIDTH, ROOF, 400) + cracks + mist(ROOF_WIDTH, "#1a2e62", 40, -100) + worms


def _waterfall(rng: random.Random, x: float) -> str:
    """Draws terraces of flowstone, with a stream that runs down them to the lake."""
    body = spires(rng, x - 20, 0, 520, 490, SHORE)
    body += "".join(flowstone_curtain(rng, x + across, top, half, 130, SHORE)
                    for across, top, half in ((-120, -80, 110), (130, -70, 100), (0, -125, 130), (20, -228, 95),
                                              (-8, -345, 55)))
    for across, top, foot, half in ((0, -365, -225, 10), (14, -240, -120, 22), (0, -135, 4, 44)):
        for _ in range(half // 2):
            lane, brink = across + rng.uniform(-half, half), top + rng.uniform(0, 14)
            stream = f"M{x + lane * 0.7:.1f} {brink:.1f}q{lane * 0.3:.1f} 8 {lane * 0.3:.1f} 50V{foot}"
            body += svg.stroke(stream, "#a8f4ec", rng.uniform(3, 8), 0.45)
        body += svg.glow(x + across, foot, half * 3 + 20, 40, "#a8f4ec", 0.8)
    return body


def _viaduct(left: float, spans: int) -> str:
    """Draws a mine railway that crosses the water, with a lamp on every second support."""
    timbers, lamps = f"M{left - 60} -190h{spans * 80 + 120}m0 14H{left - 60}", ""
    for x in (left + span * 80 for span in range(spans + 1)):
        timbers += f"M{x} 0V-215m0 40l80 80m0 -80l-80 80h80l-80 80m0 -80l80 80"
        lamps += light_point(x, -220, 6, AMBER) if round(x - left) % 160 == 0 else ""
    carts = "".join(svg.path(f"M{left + x} -228h52l-7 32h-38Z", SHORE.shadow) for x in (175, 235))
    return svg.stroke(timbers, SHORE.shadow, 6) + carts + lamps


def lake(rng: random.Random) -> str:
    shore = _viaduct(1500, 8)
    for x, width, height in ((80, 260, 300), (1090, 200, 200), (1400, 300, 420), (2290, 320, 380), (2620, 160, 130),
                             (3020, 200, 230), (4150, 240, 260)):
        shore += spires(rng, x, 0, width, height, SHORE)
    shore += _waterfall(rng, 620) + _waterfall(rng, 3620)
    shore += "".join(spire(rng, x, 0, rng.uniform(50, 110), rng.uniform(25, 90), SHORE)
                     for x in random_positions(rng, LAKE_WIDTH, 40, 150)[1:])
    for x, height in ((1180, 150), (2760, 230), (4380, 120)):
        shore += (svg.glow(x, -60, height * 1.3, height, "#b0fff4", 0.6) + crystal_cluster(rng, x, 0, height,
                                                                                           CYAN.mixed("#78dcd4", 0.6)))
    shore = svg.clip(svg.box(-50, -500, LAKE_WIDTH + 100, 500), repeat(shore, LAKE_WIDTH))
    water = svg.gradient(svg.box(-50, 0, LAKE_WIDTH + 100, 500), (0, 0), (0, 300),
                         svg.even_stops("#58c8c4", "#2c8ca8", "#206890"))
    ripples = "".join(svg.ellipse(rng.uniform(0, LAKE_WIDTH), depth, rng.uniform(25, 70) + depth * 0.3, 2.2, DAYLIGHT,
                                  rng.uniform(0.2, 0.7)) for depth in (400 * rng.random() ** 2 for _ in range(230)))
    waterline = svg.stroke(polyline(sample_profile(lambda _: 0, LAKE_WIDTH, 500)), mix(DAYLIGHT, "#58c8c4", 0.65), 4)
    return (shore + mist(LAKE_WIDTH, "#44b0b8", -130, 50) + water + svg.fade(svg.transform(shore, scale_y=-0.6), 0.45)
            + waterline + repeat(ripples, LAKE_WIDTH) + mist(LAKE_WIDTH, "#206890", 280, 435))
