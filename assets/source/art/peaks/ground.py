"""Draws the peaks' ordinary terrain: dark slate with a thick edge of snow on top."""

import random
from collections.abc import Sequence

from .. import svg
from ..bake import FILL_PIXELS_PER_METRE, Sprite
from ..motifs import glint_outline
from ..scenery.shapes import lerp_point, matte_palette, polyline, shade_unlined, tapered_outline
from ..scenery.tiling import masked, random_positions, random_wave, repeat, sample_profile
from ..shading import mix
from .common import NEAR_BLACK, SNOW, prop, tile
from .facets import draw_bevels, icicle, icicle_row, jagged, sides, voronoi_cells
from .snow import snow_cap

ROCK_WIDTH, ROCK_HEIGHT = 1500, 800
WALL_SIDE = 700
TOP_EDGE_LENGTH, EDGE_LENGTH = 1400, 600
SLATES = ("#42507e", "#3c4874", "#485886", "#3a446e", "#3e547c")
WALL_SLATES = ("#163c60", "#14365a", "#184468")
LEDGE_SNOW = matte_palette("#6478ac", "#506498", "#8498c4")
LEDGE_ICE = ("#486498", "#5c80b0", "#78a0c8")
UPPER_SNOW_STOPS = svg.even_stops("#fffdf4", "#f4f6fc", "#dce8fa")
LOWER_SNOW_STOPS = svg.even_stops("#c8daf6", "#a8c0ec", "#86a2dc")
SNOW_OUTLINE = "#6c84bc"


def sprites() -> list[Sprite]:
    return [tile("slate", slate, (0, 0, ROCK_WIDTH, ROCK_HEIGHT), FILL_PIXELS_PER_METRE),
            tile("cave_wall", cave_wall, (0, 0, WALL_SIDE, WALL_SIDE), 44),
            tile("snow", top_edge, (0, -10, TOP_EDGE_LENGTH, 130)), prop("snow_end", top_edge_end),
            tile("cliff_left", lambda rng: _cliff(rng, "#465688", "#8ca4d8"), (-20, 0, 70, EDGE_LENGTH)),
            tile("cliff_right", lambda rng: svg.transform(_cliff(rng, "#66749e", "#e0c8c0"), scale=-1, scale_y=1),
                 (-70, 0, 20, EDGE_LENGTH)),
            tile("ceiling", ceiling, (0, -50, EDGE_LENGTH, 80)),
            prop("powder", powder), prop("clod", clod)]


def slate(rng: random.Random) -> str:
    pieces = voronoi_cells(rng, ROCK_WIDTH, ROCK_HEIGHT, 105, 2.8, 0.22)
    ledges = ""
    for piece in rng.sample(pieces, 26):
        start, end = max(sides(piece), key=lambda side: side[1][0] - side[0][0])
        if abs(end[1] - start[1]) < 0.3 * (end[0] - start[0]):
            ledge = [lerp_point(start, end, rng.uniform(0.1, 0.3)), lerp_point(start, end, rng.uniform(0.6, 0.8))]
            ledges += icicle_row(rng, ledge[0], ledge[1], 34, 13, LEDGE_ICE) + snow_cap(rng, ledge, 14, LEDGE_SNOW)
    seams = "".join(_seam(rng, piece) for piece in rng.sample(pieces, 6))
    glints = "".join(svg.transform(svg.path(glint_outline(rng.uniform(3, 6)), "#9cc8ec", 0.55),
                                   rng.uniform(0, ROCK_WIDTH),
                                   rng.uniform(0, ROCK_HEIGHT)) for _ in range(40))
    return (svg.path(svg.box(0, 0, ROCK_WIDTH, ROCK_HEIGHT), SLATES[0])
            + repeat(_slabs(rng, pieces, SLATES, 0.36), ROCK_WIDTH, ROCK_HEIGHT)
            + repeat(seams + ledges + glints, ROCK_WIDTH, ROCK_HEIGHT))


def _seam(rng: random.Random, piece: Sequence[svg.Point]) -> str:
    """Draws ice that has forced two layers of rock apart, with crystals growing from it."""
    start, end = max(sides(piece), key=lambda side: side[0][0] - side[1][0])
    course = jagged(rng, [end, start], 0.04, 2)
    body = svg.path(tapered_outline([(x, y, width) for (x, y), width in zip(course, (0, 6, 10, 5, 0))]), "#4c8cb8")
    for angle, size in ((-42, 0.7), (38, 0.8), (-6, 1.15)):
        prism = svg.path("M-4 0L-7 -22L0 -34L7 -22L4 0Z", "#4884b8") + svg.path("M0 0V-34L7 -22L4 0Z", "#7cc4e0")
        body += svg.transform(prism, *course[2], angle + rng.uniform(-10, 10), size * rng.uniform(1.1, 1.6))
    return svg.glow(*course[2], 85, 60, "#58b8e8", 0.3) + body


def cave_wall(rng: random.Random) -> str:
    """Draws a back wall of rock under frozen meltwater.

    It is greener than the slate, and its slabs are upright where the slate's lie flat.
    """
    body = _slabs(rng, voronoi_cells(rng, WALL_SIDE, WALL_SIDE, 40, 0.45), WALL_SLATES, 0.14)
    flows = ""
    for index in range(7):
        x, y = index * 300 % WALL_SIDE + rng.uniform(-30, 30), index * 100 + rng.uniform(-30, 30)
        flow = icicle_row(rng, (x - 70, y), (x + 70, y), 330, 13, ("#184468", "#205880", "#3478a0"))
        flows += masked(flow, svg.gradient(svg.box(x - 120, y, 240, 340), (0, y), (0, y + 70),
                                           svg.even_stops(("#ffffff", 0), "#ffffff")))
    return (svg.path(svg.box(0, 0, WALL_SIDE, WALL_SIDE), WALL_SLATES[0]) + repeat(body, WALL_SIDE, WALL_SIDE)
            + repeat(flows, WALL_SIDE, WALL_SIDE))


def _slabs(rng: random.Random, pieces: Sequence[Sequence[svg.Point]], colours: Sequence[str], relief: float) -> str:
    body = ""
    for piece in pieces:
        outline = svg.polygon(piece)
        cleavage = "".join(svg.stroke(f"M{x + rng.uniform(-60, 0):.1f} {y + rng.uniform(-30, 30):.1f}l90 -20",
                                      NEAR_BLACK,
                                      1.6, relief * 0.7) for x, y in piece)
        body += (svg.path(outline, rng.choice(colours)) + draw_bevels(rng, piece, "#6c80b0", NEAR_BLACK, relief, 0.76)
                 + svg.clip(outline, cleavage) + svg.stroke(outline, NEAR_BLACK, 3, relief))
    return body


def top_edge(rng: random.Random) -> str:
    belly, crest = _lobes(rng, 52, (12, 40), (45, 140)), _lobes(rng, 24, (6, 20), (60, 190))
    shadow = "".join(svg.transform(svg.path(belly, NEAR_BLACK, opacity), 0, drop)
                     for drop, opacity in ((22, 0.12), (15, 0.16), (9, 0.3)))
    icicles = "".join(icicle_row(rng, (x, 54), (x + rng.uniform(35, 80), 54), rng.uniform(48, 72), 14)
                      for x in random_positions(rng, TOP_EDGE_LENGTH, 170, 380)[1:])
    swell = random_wave(rng, TOP_EDGE_LENGTH, {7: 1.3, 17: 0.9}, -4)
    surface = sample_profile(swell, TOP_EDGE_LENGTH)
    ripples = "".join(svg.path(f"M{x:.1f} {rng.uniform(10, 20):.1f}q22 7 {rng.uniform(40, 75):.1f} -1q-28 3 -40 1Z",
                               "#b8ccf0", 0.7) for x in random_positions(rng, TOP_EDGE_LENGTH, 70, 190)[1:])
    glitter = "".join(svg.transform(svg.path(glint_outline(rng.uniform(2, 5)), "#ffffff", 0.9), x, rng.uniform(34, 54))
                      for x in random_positions(rng, TOP_EDGE_LENGTH, 15, 90)[1:])
    return (shadow
            + repeat(icicles, TOP_EDGE_LENGTH) + _lower_snow(belly) + svg.stroke(polyline(surface), SNOW_OUTLINE, 3.5)
            + _upper_snow(crest) + svg.path(svg.polygon([*surface, (TOP_EDGE_LENGTH + 40, 2), (-40, 2)]), "#fffdf4")
            + repeat(ripples + glitter, TOP_EDGE_LENGTH))


def _lower_snow(outline: str) -> str:
    return svg.gradient(outline, (0, 22), (0, 84), LOWER_SNOW_STOPS)


def _upper_snow(outline: str) -> str:
    return svg.gradient(outline, (0, 2), (0, 38), UPPER_SNOW_STOPS)


def _lobes(rng: random.Random, level: float, drops: tuple[float, float], widths: tuple[float, float]) -> str:
    """Returns the outline of a band that runs from the ground's surface down to a row of soft lobes."""
    edges = random_positions(rng, TOP_EDGE_LENGTH, *widths)
    outline = f"M0 0V{level}"
    for left, right in zip(edges, edges[1:]):
        low, run, middle = level + rng.uniform(*drops) * 0.8, right - left, rng.uniform(0.35, 0.65)
        outline += (f"C{left + run * 0.16:.1f} {level} {left + run * 0.08:.1f} {low:.1f} {left + run * middle:.1f}"
                    f" {low:.1f}C{right - run * 0.1:.1f} {low:.1f} {right - run * 0.16:.1f} {level}"
                    f" {right:.1f} {level}")
    return outline + "V0Z"


def top_edge_end(_: random.Random) -> str:
    """Draws the snow's edge curling over a corner."""
    belly = "M-62 0H-6Q24 0 25 32Q27 66 10 80Q-2 90 -14 78Q-22 66 -32 70Q-48 74 -62 54Z"
    crest = "M-62 -4H-8Q23 -4 25 28Q22 44 6 42Q-8 40 -18 34Q-36 38 -62 26Z"
    blend = svg.gradient(svg.box(-60, -30, 100, 180), (-60, 0), (-38, 0), svg.even_stops(("#ffffff", 0), "#ffffff"))
    return masked(icicle(10, 66, 52, 13) + icicle(-4, 74, 28, 11)
                  + svg.stroke("M-62 -4H-8Q23 -4 25 28Q27 66 10 80", SNOW_OUTLINE, 3.5)
                  + _lower_snow(belly) + _upper_snow(crest), blend)


def _cliff(rng: random.Random, stone: str, rim: str) -> str:
    """Draws a left-hand cliff face as the broken ends of rock layers, some with snow on them."""
    edges = random_positions(rng, EDGE_LENGTH, 38, 95)
    blocks, snow = "", ""
    for top, bottom in zip(edges, edges[1:]):
        out, depth = rng.uniform(-11, -3), rng.uniform(30, 66)
        piece = [(out, top + 5), (out + 7, top), (depth, top - 7), (depth * 0.7, bottom - 14), (0, bottom + 2),
                 (out + 1, bottom - 12)]
        face = polyline([piece[4], piece[5], piece[0], piece[1]])
        blocks += (svg.stroke(face, NEAR_BLACK, 5)
                   + svg.gradient(svg.polygon(piece), (4, 0), (depth, 0), svg.even_stops(stone, (stone, 0.1)))
                   + svg.stroke(f"M0 {bottom:.1f}l{depth * 0.6:.1f} -12", NEAR_BLACK, 2.5, 0.5)
                   + svg.transform(svg.stroke(face, mix(stone, rim, 0.7), 3), 2))
        if out < -7:
            snow += snow_cap(rng, [(out, top + 2), (depth * 0.55, top - 3)], 12, SNOW.mixed(LEDGE_SNOW.base, 0.3))
    return repeat(blocks, height=EDGE_LENGTH) + repeat(snow, height=EDGE_LENGTH)


def ceiling(rng: random.Random) -> str:
    edge = sample_profile(random_wave(rng, EDGE_LENGTH, {5: 1.6, 13: 1.6}, 3), EDGE_LENGTH)
    band = svg.polygon([*edge, (EDGE_LENGTH + 40, -50), (-40, -50)])
    return (repeat(icicle_row(rng, (0, 0), (EDGE_LENGTH, 0), 78, 15), EDGE_LENGTH)
            + svg.gradient(band, (0, 0), (0, -48), svg.even_stops("#222a50", ("#222a50", 0)))
            + svg.stroke(polyline(edge), "#8cc4e8", 5)
            + svg.transform(svg.stroke(polyline(edge), NEAR_BLACK, 3), 0, -3))


def powder(_: random.Random) -> str:
    lobes = "".join(svg.oval(x, y, radius, radius)
                    for x, y, radius in ((-1, -8, 12), (12, 0, 11), (-13, 3, 10), (2, 8, 12)))
    grains = "".join(svg.circle(x, y, 2.2, "#ffffff") for x, y in ((-20, -14), (19, -19), (27, -6)))
    return shade_unlined(lobes, matte_palette("#f4f8ff", "#c4d6f4", "#ffffff"), 4) + grains


def clod(rng: random.Random) -> str:
    return shade_unlined(svg.blob(rng, 0, 0, 6.5, 5.5), SNOW, 2)
