"""Draws the windmill and the fox's den."""

import random

from ... import svg
from ...bake import Sprite
from ...scenery.shapes import BARK, FIELDSTONE, WEATHERED_WOOD, matte_palette, polar, polyline, shade_unlined
from ...scenery.tiling import random_positions
from ...shading import Palette, mix
from ..common import SINK_DEPTH, prop
from ..plants.foliage import SHADED, SUNLIT, LeafColours, blossom, clumps, vine

PLASTER = matte_palette("#f0e2c4", "#c2b2b0", "#fffae4")
SHINGLES = matte_palette("#a8665a", "#7c4c54", "#e4a880")
PAINT = matte_palette("#3f8c94", "#2c6478", "#8cd0c0")
TIMBER = matte_palette("#86604c", "#604448", "#c89c6c")
HUB = (0.0, -660.0)


def sprites() -> list[Sprite]:
    return [prop("windmill", windmill, large=True), prop("fox_den", fox_den, large=True)]


def windmill(rng: random.Random) -> str:
    """Draws the windmill without its sails, which are a separate rig."""
    bushes = (clumps(rng, ((-185, -35, 75, 62), (-125, -5, 55, 40)), SHADED, 20)
              + clumps(rng, ((175, -15, 62, 48),), SUNLIT, 20))
    ivy = clumps(rng, ((-112, -330, 20, 26), (-128, -270, 26, 36), (-104, -215, 24, 24), (-140, -190, 34, 44),
                       (-140, -110, 44, 48)), SHADED, 15)
    return _tower(rng) + _windmill_roof() + ivy + bushes


def _tower(rng: random.Random) -> str:
    bricks = "".join(svg.path(svg.box(x + across, y + down, 27, 12, 4), "#cdb8a4", 0.7)
                     for x, y in ((55, -300), (-105, -250), (-70, -500), (75, -215), (30, -450))
                     for across, down in ((0, 0), (30, 0), (14, 15)))
    footing = svg.path(svg.box(-200, -128, 400, 170), FIELDSTONE.shadow) + stonework(rng, -200, -132, 400, 5, 34)
    roundness = svg.gradient(svg.box(-200, -640, 400, 700), (-170, 0), (40, 0),
                             svg.even_stops(("#5c5480", 0.3), ("#5c5480", 0)))
    eaves_shadow = svg.path("M-130 -620H130V-572Q0 -548 -130 -556Z", "#6c6088", 0.3)
    tower = shade_unlined(f"M-178 {SINK_DEPTH + 10}Q-135 -280 -104 -610H104Q135 -280 178 {SINK_DEPTH + 10}Z",
                          PLASTER, 24,
                          bricks + footing + roundness + eaves_shadow)
    return tower + _arched_door() + _window(12, -285, 24) + _window(8, -440, 20)


def stonework(rng: random.Random, left: float, top: float, width: float, rows: int, row_height: float) -> str:
    body = ""
    for row in range(rows):
        joints = random_positions(rng, width, row_height * 0.9, row_height * 1.8)
        for start, end in zip(joints, joints[1:]):
            body += shade_unlined(svg.box(left + start + 1, top + row * row_height + 1,
                                          end - start - 2, row_height - 2, row_height * 0.3),
                                  FIELDSTONE.mixed("#c8b498", rng.uniform(0, 0.45)), row_height * 0.12)
    return body


def _windmill_roof() -> str:
    shingles = "".join(svg.stroke(f"M{x + row % 2 * 14} {-612 - row * 24}q14 20 28 0", SHINGLES.shadow, 2.6, 0.8)
                       for row in range(8) for x in range(-140, 140, 28))
    finial = svg.stroke("M0 -770V-815", TIMBER.shadow, 5) + shade_unlined(svg.oval(0, -815, 8, 8), TIMBER, 2)
    return (finial + shade_unlined("M-130 -592C-118 -690 -60 -750 0 -785C60 -750 118 -690 130 -592Q0 -570 -130 -592Z",
                                   SHINGLES, 18, shingles))


def sail() -> str:
    cloth = svg.gradient("M80 4H385V78Q230 86 80 68Z", (0, 0), (0, 80), svg.even_stops("#d8ccbc", "#fff6dc", "#f8ecd0"))
    lattice = "".join(f"M{x} 0V{70 + (x - 80) / 34:.0f}" for x in range(80, 386, 38)) + "M80 37L385 41M80 69L385 79"
    return (cloth + svg.stroke(lattice, WEATHERED_WOOD.base, 4)
            + shade_unlined("M0 -9L398 -5V5L0 9Z", TIMBER, 4))


def _arched_door() -> str:
    boards = svg.stroke("M-14 -170V30M10 -170V30M34 -170V30", PAINT.shadow, 2.4)
    return (shade_unlined(f"M-48 {SINK_DEPTH}V-112C-48 -190 68 -190 68 -112V{SINK_DEPTH}Z", TIMBER, 6)
            + shade_unlined(f"M-37 {SINK_DEPTH}V-110C-37 -174 57 -174 57 -110V{SINK_DEPTH}Z", PAINT, 7, boards)
            + svg.circle(42, -62, 5, "#e8d08c"))


def _window(x: float, y: float, radius: float) -> str:
    """Draws a round window with a lamp lit behind it."""
    bars = polyline([(x - radius, y), (x + radius, y)]) + polyline([(x, y - radius), (x, y + radius)])
    return (shade_unlined(svg.oval(x, y, radius + 8, radius + 8), TIMBER, 4)
            + svg.radial(x, y, radius, radius, svg.even_stops("#fff6c8", "#fbe09c", "#dcaa68"))
            + svg.stroke(bars, TIMBER.base, 4))


def fox_den(rng: random.Random) -> str:
    turf = LeafColours("#27684c", "#479446", "#a4d458")
    behind = clumps(rng, ((-190, -70, 68, 75), (195, -55, 62, 66)), SHADED, 19)
    roof = clumps(rng, ((-30, -262, 85, 48), (62, -250, 75, 46), (-115, -225, 70, 48), (138, -200, 62, 46),
                        (-178, -160, 52, 48), (188, -135, 44, 44), (-55, -222, 60, 28), (45, -216, 60, 26)), turf, 17)
    flowers = "".join(blossom(*polar(0, -20, rng.uniform(215, 262), angle + rng.uniform(-5, 5)), 7, "#fff8e8",
                              "#f4cc58") for angle in range(-140, -36, 9))
    vines = "".join(vine(rng, x, y, length, SUNLIT, 14) for x, y, length in (
        (-100, -195, 62), (-172, -135, 70), (92, -195, 46), (178, -115, 55)))
    garden = clumps(rng, ((-205, -8, 50, 40), (-140, 2, 42, 30), (205, -4, 48, 36), (135, 4, 38, 26)), SUNLIT, 16)
    return (behind + _chimney(rng) + _den_wall(rng) + _round_door(rng) + _window(-135, -98, 22)
            + _window(132, -92, 22) + vines + roof + flowers + garden)


def _den_wall(rng: random.Random) -> str:
    daub = matte_palette("#c8a47c", "#9c7868", "#ecd0a0")
    pebbles = "".join(svg.path(svg.blob(rng, rng.uniform(-200, 200), rng.uniform(-190, 0), size * 1.4, size),
                               mix(daub.base, daub.shadow, rng.uniform(0.3, 0.7)))
                      for size in (rng.uniform(3, 8) for _ in range(46)))
    overhang = svg.radial(0, 0, 250, 240, [(0.6, "#3c3040", 0), (0.95, "#3c3040", 0.6)])
    return shade_unlined(f"M-232 {SINK_DEPTH}C-225 -330 225 -330 232 {SINK_DEPTH}Z", daub, 14, pebbles + overhang)


def _round_door(rng: random.Random) -> str:
    centre = (0.0, -70.0)
    arch = "".join(shade_unlined(svg.blob(rng, *polar(*centre, 87, angle), 17, 16, 6, 0.1),
                                 FIELDSTONE.mixed("#d4c0a0", rng.uniform(0.1, 0.5)), 4) for angle in range(0, 360, 20))
    boards = svg.stroke("".join(f"M{x} -150V10" for x in range(-50, 51, 25)), PAINT.shadow, 2.4)
    hinges = svg.stroke("M-70 -102H-38M-70 -38H-38", "#34405c", 6)
    paw = svg.ellipse(0, -95, 11, 9, "#f4e8c8") + "".join(
        svg.circle(*polar(0, -96, 17, angle), 4.6, "#f4e8c8") for angle in (-150, -110, -70, -30))
    brass = Palette("#e4c470", "#b08c48", "#fff4c0", "#b08c48")
    return (svg.circle(*centre, 82, BARK.shadow) + arch
            + shade_unlined(svg.oval(*centre, 71, 71), PAINT, 9, boards + hinges + paw)
            + shade_unlined(svg.oval(44, -62, 7.5, 7.5), brass, 2))


def _chimney(rng: random.Random) -> str:
    stack = "M100 -220L106 -322H146L152 -200Z"
    return (svg.path(stack, FIELDSTONE.shadow) + svg.clip(stack, stonework(rng, 95, -322, 62, 6, 18))
            + shade_unlined("M112 -322L115 -348H137L140 -322Z", SHINGLES, 4)
            + shade_unlined(svg.box(100, -328, 52, 11, 4), FIELDSTONE, 3))
