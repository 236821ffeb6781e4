"""Draws a back wall for each look of the caves. Each is faint, and has no long level line to mistake for a ledge."""

import random

from .. import svg
from ..bake import Sprite, seeded_rng
from ..meadow.plants.foliage import LeafColours, clump, vine
from ..motifs import rivet
from ..scenery.building import beams, boarded, slab
from ..scenery.shapes import matte_palette, polyline
from ..scenery.tiling import Drawing, random_positions, random_wave, repeat
from ..shading import Palette, mix
from .common import AMBER, CYAN, GREEN, light_point, tone
from .crystals import crystal_cluster, glint
from .mine import lamp
from .stones import cracked_cells, faceted_stone

SIDE = 1000
WHOLE = svg.box(-9, -9, SIDE + 18, SIDE + 18)


def sprites() -> list[Sprite]:
    walls: dict[str, Drawing] = {"mossy_wall": mossy_wall, "wet_wall": wet_wall, "timbered_wall": timbered_wall,
                                 "plank_wall": plank_wall, "crystal_wall": crystal_wall, "basalt_wall": basalt_wall,
                                 "iron_wall": iron_wall, "starry_wall": starry_wall}
    return [Sprite(f"caves/{name}", draw(seeded_rng(f"caves/{name}")), (0, 0, SIDE, SIDE), 44, crop=False, indexed=True)
            for name, draw in walls.items()]


def _tiled(body: str) -> str:
    return repeat(body, SIDE, SIDE)


def _anywhere(rng: random.Random) -> svg.Point:
    return rng.uniform(0, SIDE), rng.uniform(0, SIDE)


def _stones(rng: random.Random, palette: Palette, count: int, stretch: float, gap: float = 4) -> str:
    return _tiled("".join(faceted_stone(rng, corners, palette, rng.uniform(-0.5, 0.3))
                          for corners in cracked_cells(rng, SIDE, SIDE, count, stretch, gap)))


def mossy_wall(rng: random.Random) -> str:
    greens = LeafColours("#285038", "#3c7040", "#689448")
    growth = "".join("".join(vine(rng, x + rng.uniform(-80, 80), y, rng.uniform(120, 330), greens, 26)
                             for _ in range(5))
                     + clump(rng, (x, y, rng.uniform(90, 150), 55), greens, 26)
                     for x, y in ((140, 90), (620, 220), (330, 520), (850, 640), (100, 760), (560, 880)))
    dapples = "".join(svg.glow(*_anywhere(rng), 260, 260, "#c8dc68", 0.25) for _ in range(5))
    return (svg.path(WHOLE, "#284434") + _stones(rng, matte_palette("#3c5c44", "#30503c", "#54744c"), 40, 1.2)
            + _tiled(growth + dapples))


def wet_wall(rng: random.Random) -> str:
    """Draws rock that water has worn into waves, with trickles running down it."""
    palette, fold = matte_palette("#246c78", "#1c5468", "#348c8c"), random_wave(rng, SIDE, {1: 80, 2: 36})
    beds = ""
    for y in random_positions(rng, SIDE, 30, 70)[1:]:
        ripple = random_wave(rng, SIDE, {3: 10, 5: 6}, y)
        line = polyline([(x, fold(x) + ripple(x)) for x in range(-20, SIDE + 21, 10)])
        beds += svg.stroke(line, tone(palette, rng.uniform(-1, 0.8)), rng.uniform(16, 50), 0.7)
    trickles = "".join(svg.ellipse(x + rng.gauss(0, 16), rng.uniform(0, SIDE), rng.uniform(2, 6), rng.uniform(90, 240),
                                   "#88e0dc", 0.22) for x in (130, 470, 760) for _ in range(11))
    return svg.path(WHOLE, palette.base) + repeat(beds, height=SIDE) + _tiled(trickles)


def timbered_wall(rng: random.Random) -> str:
    timber = matte_palette("#684830", "#4c3428", "#886038")
    ore = "".join(light_point(x + rng.gauss(0, 34), y + rng.gauss(0, 14), rng.uniform(1.5, 3.5),
                              AMBER.mixed("#886038", 0.3))
                  for x, y in (_anywhere(rng) for _ in range(7)) for _ in range(6))
    braces = beams([((x, y), (x + 500, y + 330)) for x, y in ((100, 60), (600, 560))]
                   + [((x + 500, y), (x, y + 330)) for x, y in ((100, 60), (600, 560))], 24, timber)
    uprights = "".join(slab(x - 24, -60, 48, SIDE + 120, timber, 0) for x in (100, 600))
    plates = "".join(slab(x - 28, y - 22, 56, 44, timber.mixed("#383038", 0.5)) + rivet(x, y, 5, timber)
                     for x in (100, 600) for y in (60, 390, 560, 890))
    lamps = "".join(svg.glow(x, y + 30, 260, 260, "#ffb850", 0.4) + svg.fade(svg.transform(lamp(rng), x, y), 0.8)
                    for x, y in ((350, 240), (850, 740)))
    return (svg.path(WHOLE, "#50382c") + _stones(rng, matte_palette("#745434", "#604430", "#88683c"), 70, 1.8)
            + _tiled(ore + braces) + uprights + plates + _tiled(lamps))


def plank_wall(rng: random.Random) -> str:
    timber = matte_palette("#6c4c34", "#54382c", "#80603c")
    joints = "".join(svg.stroke(f"M{x + 3} {y:.0f}h42", timber.shadow, 4) + rivet(x + 24, y + 14, 3, timber)
                     for x in range(0, SIDE, 50) for y in (rng.uniform(20, 480), rng.uniform(520, 970)))
    return boarded(rng, WHOLE, (0, -40, SIDE, SIDE + 40), timber, 50) + joints


def crystal_wall(rng: random.Random) -> str:
    facets = ""
    for corners in cracked_cells(rng, SIDE, SIDE, 34, 0.7, 0):
        peak = sum(x for x, _ in corners) / len(corners), sum(y for _, y in corners) / len(corners) - 20
        tint = mix("#94b4d8", rng.choice(("#90d0d0", "#a8acdc", "#94b4d8")), 0.7)
        facets += "".join(svg.path(svg.polygon([corners[index - 1], corner, peak]),
                                   mix(tint, "#e0f0fc" if corner[0] > peak[0] else "#6c80b8", rng.uniform(0.05, 0.4)))
                          for index, corner in enumerate(corners))
    palette = matte_palette("#a8c8e4", "#8498cc", "#dcf0fc")
    sprays = "".join(crystal_cluster(rng, *_anywhere(rng), 150, palette, rng.uniform(-50, 50)) for _ in range(4))
    return (svg.path(WHOLE, "#a4c0e0") + _tiled(facets)
            + _tiled(sprays + "".join(glint(*_anywhere(rng), rng.uniform(6, 15)) for _ in range(16))))


def basalt_wall(rng: random.Random) -> str:
    heat = "".join(svg.glow(*_anywhere(rng), 330, 380, "#f86828") for _ in range(7))
    return (svg.path(WHOLE, "#501820") + _tiled(heat)
            + _stones(rng, matte_palette("#48242c", "#381c28", "#642c2c"), 60, 0.35, 6) + svg.fade(_tiled(heat), 0.14))


def iron_wall(rng: random.Random) -> str:
    iron = matte_palette("#502c30", "#402430", "#6c3834")
    plates = "".join(slab(x + 2, y + x % 400 * 0.6 + 2, 196, 246, iron.mixed(iron.shadow, rng.uniform(0, 0.7)))
                     + "".join(rivet(x + side, y + x % 400 * 0.6 + down, 4.5, iron) for side in (16, 184)
                               for down in range(25, 250, 50))
                     for x in range(0, SIDE, 200) for y in range(0, SIDE, 250))
    vents = "".join(svg.glow(x, y, 240, 240, "#f86030", 0.4) + svg.circle(x, y, 66, iron.rim)
                    + svg.radial(x, y, 54, 54, svg.even_stops("#d87838", "#983028"))
                    + svg.stroke("".join(f"M{x + across} {y - 52}v104" for across in (-30, -10, 10, 30)), iron.shadow,
                                 10)
                    for x, y in ((300, 245), (900, 625)))
    pipes = "".join(slab(x, -60, width, SIDE + 120, iron.mixed("#884838", 0.3), 0)
                    for x, width in ((580, 44), (634, 24)))
    return svg.path(WHOLE, "#301820") + _tiled(plates) + pipes + slab(570, 400, 98, 26, iron) + _tiled(vents)


def starry_wall(rng: random.Random) -> str:
    """Draws nearly black rock, on which glow-worms shine like stars."""
    worms = "".join(svg.glow(x, y, 240, 170, "#2070a0", 0.3) + "".join(
        light_point(x + rng.gauss(0, 110), y + rng.gauss(0, 60), rng.uniform(1, 2.6), rng.choice((CYAN, GREEN)))
        for _ in range(20)) for x, y in (_anywhere(rng) for _ in range(7)))
    return (svg.path(WHOLE, "#0a1028") + _stones(rng, matte_palette("#101c3c", "#0c1430", "#18284c"), 30, 1)
            + _tiled(worms))
