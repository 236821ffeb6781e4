"""Draws the ruins of a viaduct, in pieces that a level stacks behind its ground.

Every piece is dimmed by mist and breaks off at a slant, so that nothing looks like a place to stand.
"""

import random
from collections.abc import Sequence

from .. import svg
from ..bake import FILL_PIXELS_PER_METRE, LARGE_PIXELS_PER_METRE, Bounds, Sprite, seeded_rng
from ..meadow.background.countryside import hazed
from ..motifs import star
from ..scenery.shapes import matte_palette, polar, polyline, shade_unlined
from ..scenery.tiling import Drawing, masked
from ..svg import Point
from .common import IRONWORK, LAMPLIGHT, NEAR_BLACK, SLATE, SNOW
from .facets import draw_bevels, icicle_row, jagged, voronoi_cells
from .lights import lantern
from .masonry import block_rows
from .snow import snow_cap

MIST = "#1c3a6c"
WALL = matte_palette("#3c4e84", "#36467a", "#485c92")
SHAFT = matte_palette("#485a90", "#405084", "#586ca0")
CUT_STONE = matte_palette("#50669a", "#40548a", "#7084b0")
CARVING = matte_palette("#7488b4", "#52649a", "#b0c0dc")
PALE_CARVING = matte_palette("#a0b0d0", "#7c8cb8", "#d0dcec")
FROST = ("#4c7cb0", "#6ca0c8", "#98c4dc")
ROW_HEIGHT = 62.5
HALF_PIER = 160
PIER_HEIGHT = 1000
# This is the distance from the middle of a pier to the top of its arch. The great arch spans two bays.
HALF_BAY = 825


def sprites() -> list[Sprite]:
    half_arch = (-10, -820, HALF_BAY + 50, 120)
    return [_piece("pier", pier, (-180, -PIER_HEIGHT - 10, 180, 0)),
            _piece("pier_broken", pier_broken, (-180, -PIER_HEIGHT - 10, 180, 0)),
            _piece("arch", arch, half_arch), _piece("arch_broken", arch_broken, half_arch),
            _piece("great_arch", great_arch, (-10, -1640, 2 * HALF_BAY + 70, 120), FILL_PIXELS_PER_METRE),
            _piece("viaduct_pier", tall_pier, (-170, -10, 170, 2400), 44),
            _piece("keeper", fox_statue, (-480, -1150, 520, 160)),
            _piece("chain", chain, (-30, -20, 30, 800)),
            _piece("horn", far_peak, (-2000, -220, 2000, 2800), 20)]


def _piece(name: str, draw: Drawing, bounds: Bounds, pixels_per_metre: float = LARGE_PIXELS_PER_METRE) -> Sprite:
    return Sprite(f"peaks/{name}", draw(seeded_rng(f"peaks/{name}")), bounds, pixels_per_metre)


def _shaded(outline: str) -> str:
    """Darkens a wall, so that it appears to be behind the cut stone that the fox can stand on."""
    return svg.path(outline, MIST, 0.55)


def pier(rng: random.Random) -> str:
    """Draws one length of a pier. Copies of it stack vertically."""
    top, height = -PIER_HEIGHT - ROW_HEIGHT, PIER_HEIGHT + ROW_HEIGHT
    body = svg.transform(block_rows(rng, 2 * HALF_PIER, height, ROW_HEIGHT, SHAFT), -HALF_PIER, top)
    for row in range(round(height / ROW_HEIGHT)):
        reach = 44 if row % 2 else 74
        for left, dimness in ((-HALF_PIER, 0.4), (HALF_PIER - reach, 0.1)):
            body += shade_unlined(svg.box(left, top + row * ROW_HEIGHT + 1.5, reach, ROW_HEIGHT - 3, 5),
                                  CUT_STONE.mixed(MIST, dimness + rng.uniform(-0.1, 0.1)), 5)
    outline = svg.box(-HALF_PIER, top, 2 * HALF_PIER, height)
    shadow = svg.gradient(outline, (-HALF_PIER, 0), (60, 0), svg.even_stops((NEAR_BLACK, 0.35), (NEAR_BLACK, 0)))
    return svg.clip(outline, body + _crack(rng, (-50, -720), (30, -440)) + _shaded(outline) + shadow)


def tall_pier(rng: random.Random) -> str:
    """Draws a pier that reaches 24 m down from its anchor, and fades into the mist."""
    shaft = "".join(svg.transform(pier(rng), 0, PIER_HEIGHT * index) for index in (3, 2, 1))
    return masked(hazed(shaft, "#a8a4cc", 0.45),
                  svg.gradient("M-70 0H70L160 170V2400H-160V170Z", (0, 1500), (0, 2400),
                               svg.even_stops("#ffffff", ("#ffffff", 0))))


def pier_broken(rng: random.Random) -> str:
    edge = jagged(rng, [(-HALF_PIER, -760), (-70, -850), (30, -PIER_HEIGHT), (HALF_PIER, -820)], 0.16, 2)
    return svg.clip(svg.polygon([(-HALF_PIER, 0), *edge, (HALF_PIER, 0)]),
                    pier(rng) + svg.stroke(polyline(edge), CUT_STONE.base, 14, 0.7))


def _crack(rng: random.Random, start: Point, end: Point) -> str:
    return svg.stroke(polyline(jagged(rng, [start, end], 0.2, 3)), NEAR_BLACK, 4, 0.35)


def _half_arch(rng: random.Random, reach: float, ring: float, stones: int, standing: int,
               skyline: Sequence[Point]) -> str:
    """Draws half an arch, rising to the right from the middle of a pier.

    A whole half has `stones` stones, of which the first `standing` are drawn.
    """
    radius, step = reach - HALF_PIER, 90 / stones

    def on_ring(stone: float, out: float) -> Point:
        return polar(reach, 0, radius + out, 180 + stone * step)

    edge = jagged(rng, [*skyline, on_ring(standing, ring * 0.8)], 0.09, 2)
    underside = [on_ring(stone, 8) for stone in range(standing, -1, -1)]
    height = ROW_HEIGHT * round(reach / ROW_HEIGHT + 1)
    wall = svg.transform(block_rows(rng, reach, height, ROW_HEIGHT, WALL), 0, -height)
    x, y, size = reach * 0.35, -reach * 0.7, reach * 0.075
    medallion = (shade_unlined(svg.oval(x, y, size, size), CUT_STONE.mixed(MIST, 0.4), 6)
                 + svg.circle(x, y, size * 0.76, WALL.shadow)
                 + svg.transform(svg.path(star(size * 0.68, 0.4, 4), CUT_STONE.rim), x, y))
    hollow = svg.stroke(polyline([on_ring(stone, ring) for stone in range(standing + 1)]), NEAR_BLACK, 36, 0.2)
    body = svg.clip(svg.polygon([(0, 0), *edge, *underside]), wall + _shaded(svg.box(0, -height, reach, height))
                    + medallion + hollow)
    for stone in range(standing // 2, standing - 1, 2):
        body += icicle_row(rng, on_ring(stone, 8), on_ring(stone + 1.6, 8), rng.uniform(70, 150), 17, FROST)
    for stone in range(standing):
        depth = ring * (1 if stone % 2 else 0.82)
        corners = [on_ring(stone, 0), on_ring(stone, depth), on_ring(stone + 1, depth), on_ring(stone + 1, 0)]
        body += (svg.stroke(svg.polygon(corners), WALL.shadow, 5)
                 + shade_unlined(svg.polygon(corners), CUT_STONE.mixed(MIST, rng.uniform(0.05, 0.4)), 8))
    corbel = f"M{HALF_PIER - 20} -4H{HALF_PIER + 22}V26Q{HALF_PIER + 16} 80 {HALF_PIER - 20} 100Z"
    return body + shade_unlined(corbel, CUT_STONE.mixed(MIST, 0.3), 6)


def arch(rng: random.Random) -> str:
    return _half_arch(rng, HALF_BAY, 100, 15, 15, [(0, -780), (260, -770), (470, -720), (640, -760)])


def arch_broken(rng: random.Random) -> str:
    return _half_arch(rng, HALF_BAY, 100, 15, 11, [(0, -790), (200, -780), (340, -710), (440, -730)])


def great_arch(rng: random.Random) -> str:
    return _half_arch(rng, 2 * HALF_BAY, 130, 26, 26, [(0, -1600), (380, -1540), (640, -1380), (900, -1440),
                                                       (1300, -1560)])


def _mirrored(right: Sequence[Point]) -> list[Point]:
    return [*right, *((-x, y) for x, y in reversed(right))]


def fox_statue(rng: random.Random) -> str:
    """Draws a stone statue of a seated, sleeping fox with a lamp hanging from its collar.

    Its plinth fits the top of a pier.
    """
    dim = CARVING.mixed(MIST, 0.35)
    tail = ("M60 -10C330 20 470 -130 450 -340C440 -460 390 -540 330 -610C320 -500 230 -450 220 -330"
            "C210 -220 160 -170 60 -150Z")
    tip = svg.path("M200 -400L280 -440L310 -370L360 -440L410 -370L480 -440V-640H200Z", PALE_CARVING.shadow)
    body = shade_unlined(tail, dim, 34, tip)
    body += shade_unlined(svg.smooth(_mirrored([(120, -380), (260, -250), (280, -30), (200, 10)])), dim, 30)
    body += shade_unlined(svg.smooth(_mirrored([(120, -760), (185, -540), (165, -300), (140, 10)])), CARVING, 34)
    body += svg.path("M-26 0Q-34 -200 0 -300Q34 -200 26 0Z", WALL.shadow)
    for x, palette in ((-205, dim), (205, dim), (-85, CARVING), (85, CARVING)):
        toes = svg.stroke(f"M{x - 20} 0v-30M{x + 20} 0v-30", palette.shadow, 6)
        body += shade_unlined(f"M{x - 64} 0C{x - 70} -90 {x + 70} -90 {x + 64} 0Z", palette, 12, toes)
    ruff = _mirrored([(125, -660), (150, -530), (105, -545), (100, -430), (55, -455), (0, -320)])
    body += (shade_unlined(svg.polygon(ruff), PALE_CARVING, 16)
             + svg.stroke("M-135 -650Q0 -480 135 -650", dim.shadow, 22))
    body += svg.transform(_statue_head(), 0, -770)
    for start, end in (((-160, -420), (-80, -170)), ((95, -900), (150, -810)), ((430, -300), (330, -190))):
        body += _crack(rng, start, end)
    body += snow_cap(rng, [(-70, -918), (0, -930), (70, -918)], 26, PALE_CARVING)
    for side in (-1, 1):
        body += icicle_row(rng, (side * 225, -694), (side * 150, -672), 80, 15, FROST)
    plinth = svg.polygon(_mirrored([(270, -4), (270, 34), (HALF_PIER, 150)]))
    body += (shade_unlined(plinth, CUT_STONE.mixed(MIST, 0.55), 10)
             + icicle_row(rng, (-265, 36), (-190, 110), 90, 17, FROST))
    return body + svg.glow(0, -480, 400, 400, LAMPLIGHT, 0.35) + svg.transform(lantern(0, 0, 90), 0, -565, scale=2.3)


def _statue_head() -> str:
    ear = (shade_unlined("M40 -110Q90 -280 205 -360Q250 -200 190 -40Z", CARVING, 16)
           + svg.path("M100 -120Q130 -230 192 -285Q210 -190 178 -90Z", SHAFT.base))
    cheek = svg.path("M20 130Q50 30 130 22Q200 20 280 -10V200H0Z", PALE_CARVING.base)
    eye = svg.stroke("M56 -8Q100 24 146 -30", WALL.shadow, 12)
    face = "".join(svg.transform(cheek + eye, scale=side, scale_y=1) for side in (-1, 1))
    face += svg.transform(svg.path(star(44, 0.4, 4), LAMPLIGHT, 0.85), 0, -82)
    skull = ("M0 -160Q150 -160 195 -50L265 20L215 36L240 78Q130 96 62 150Q0 200 -62 150Q-130 96 -240 78L-215 36"
             "L-265 20L-195 -50Q-150 -160 0 -160Z")
    return (ear + svg.transform(ear, scale=-1, scale_y=1) + shade_unlined(skull, CARVING, 20, face)
            + svg.path("M-32 104Q0 90 32 104Q24 140 0 146Q-24 140 -32 104Z", WALL.shadow))


def chain(_: random.Random) -> str:
    """Draws a chain that hangs from its anchor."""
    return "".join(svg.stroke(svg.oval(0, y + 14, 8, 15), IRONWORK.rim, 4.5)
                   + svg.stroke(f"M0 {y + 24}v24", IRONWORK.base, 7) for y in range(0, 740, 44))


def far_peak(rng: random.Random) -> str:
    """Draws the peak that the viaduct led to, for a far layer.

    Its crags hide the base of a building that is placed on its anchor.
    """
    skyline = jagged(rng, [(-1900, 2800), (-1300, 1400), (-1080, 1250), (-800, 500), (-520, -130), (-260, -20),
                           (60, -10), (400, -170), (680, 420), (900, 620), (1350, 1500), (1900, 2800)], 0.07, 2)
    rock = "".join(svg.transform(draw_bevels(rng, piece, SNOW.base, NEAR_BLACK, 0.4, 0.25), -1900, -200, scale_y=2)
                   for piece in voronoi_cells(rng, 3800, 1500, 70))
    outline = svg.polygon(skyline)
    mist = svg.gradient(outline, (0, 300), (0, 2400), svg.even_stops((MIST, 0), (MIST, 0.9)))
    return shade_unlined(outline, SLATE, 50, rock + mist)
