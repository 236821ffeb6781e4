"""Draws the caves' natural rock: its fill, its back wall, its edges, and the glowing moss that
marks where the fox walks.
"""

import math
import random
from collections.abc import Callable

from .. import svg
from ..bake import EDGE_PIXELS_PER_METRE, FILL_PIXELS_PER_METRE, Sprite
from ..scenery.shapes import centre_of, matte_palette, polyline, shade_unlined
from ..scenery.tiling import Profile, masked, random_positions, random_wave, repeat, sample_profile
from ..shading import Palette
from .common import CYAN, GREEN, MOSS, ROCK, light_point, prop, tile, tone
from .crystals import crystal_cluster
from .dripstone import flowstone_curtain, spire
from .stones import cracked_cells, faceted_stone, rounded_outline, stone_corners, stone_heap

FILL_WIDTH, FILL_HEIGHT = 1700, 900
WALL_SIDE = 800
TOP_EDGE_LENGTH = 1100
EDGE_LENGTH = 600
FACE = matte_palette("#2e3a68", "#242c56", "#405684")
CRACK = "#20244c"
WALL = matte_palette("#1d5078", "#183e68", "#2a6c8c")
CAPSTONE = Palette("#42789c", "#304c80", "#78c4c8", ROCK.outline)
UNDERSIDE = ROCK.mixed("#34608c", 0.45)

# This turns a distance along an edge and a depth behind it into a point.
EdgeMapping = Callable[[float, float], svg.Point]


def sprites() -> list[Sprite]:
    return [tile("rock", rock, (0, 0, FILL_WIDTH, FILL_HEIGHT), FILL_PIXELS_PER_METRE),
            tile("back_wall", back_wall, (0, 0, WALL_SIDE, WALL_SIDE), 40),
            tile("lip", top_edge, (0, -30, TOP_EDGE_LENGTH, 90)), prop("lip_end", top_edge_end, EDGE_PIXELS_PER_METRE),
            tile("cliff_left", cliff_left, (-10, 0, 70, EDGE_LENGTH)),
            tile("cliff_right", cliff_right, (-70, 0, 10, EDGE_LENGTH)),
            tile("ceiling", ceiling, (0, -70, EDGE_LENGTH, 60)),
            prop("dust", dust, 120), prop("chip", chip, 120)]


def rock(rng: random.Random) -> str:
    """Draws the rock's fill: slabs in folded layers of two tints, separated by seams of gravel."""
    fold = random_wave(rng, FILL_WIDTH, {1: 70, 2: 34})
    slabs = ""
    for corners in cracked_cells(rng, FILL_WIDTH, FILL_HEIGHT, 150, 2.3, 4):
        x, y = centre_of(corners)
        bed = FACE.mixed("#245478", 0.3 + 0.25 * math.sin(y * 2 * math.tau / FILL_HEIGHT))
        slabs += faceted_stone(rng, [(across, down + fold(across)) for across, down in corners],
                               bed, rng.uniform(-0.6, 0.25))
        slabs += "".join(svg.ellipse(x + rng.gauss(0, 20), y + fold(x) + rng.gauss(0, 9), rng.uniform(2, 5), 2, CRACK,
                                     0.45) for _ in range(rng.randrange(5)))
    finds = "".join(_seam(rng, lambda x: level + fold(x)) for level in (130, 560))
    for x, y, size, angle, light in ((200, 330, 78, -24, CYAN), (720, 700, 56, 18, GREEN), (1130, 270, 50, 30, CYAN),
                                     (1450, 800, 70, -10, CYAN), (330, 780, 40, 25, CYAN)):
        finds += svg.transform(_crevice_crystals(rng, size, light), x, y, angle)
    return (svg.path(svg.box(-9, -9, FILL_WIDTH + 18, FILL_HEIGHT + 18), CRACK)
            + repeat(slabs, FILL_WIDTH, FILL_HEIGHT) + repeat(finds, FILL_WIDTH, FILL_HEIGHT))


def _seam(rng: random.Random, level: Profile) -> str:
    """Draws a layer of pebbles that thickens and thins, with grains of crystal among them."""
    thickness = random_wave(rng, FILL_WIDTH, {2: 13, 5: 6}, 9)
    matrix, pebbles = "", ""
    for x in random_positions(rng, FILL_WIDTH, 7, 20)[1:]:
        if (half := thickness(x)) > 4:
            y, size = level(x) + rng.uniform(-half, half) * 0.8, rng.uniform(4, 7 + half * 0.35)
            matrix += svg.oval(x, level(x), 22, half)
            pebbles += faceted_stone(rng, stone_corners(rng, x, y, size * 1.4, size, 5), FACE.mixed("#38648c", 0.5))
            pebbles += light_point(x, y - size, rng.uniform(1.6, 3), CYAN) if rng.random() < 0.14 else ""
    return svg.path(matrix, CRACK) + pebbles


def _crevice_crystals(rng: random.Random, size: float, light: Palette) -> str:
    """Draws crystals that grow out of a crevice.

    They are dim, so that players do not mistake them for something to collect.
    """
    crevice = rounded_outline(stone_corners(rng, 0, -size * 0.25, size * 0.95, size * 0.5))
    return (svg.path(crevice, ROCK.outline, 0.75) + svg.glow(0, -size * 0.4, size * 2.2, size * 1.8, light.base, 0.4)
            + crystal_cluster(rng, 0, 0, size, light.mixed("#24508c", 0.2))
            + svg.transform(stone_heap(rng, size * 0.55, size * 0.24, FACE.mixed("#245478", 0.3)), 0, size * 0.14))


def back_wall(rng: random.Random) -> str:
    columns = "".join(faceted_stone(rng, corners, WALL, rng.uniform(-0.5, 0.3))
                      for corners in cracked_cells(rng, WALL_SIDE, WALL_SIDE, 44, 0.45, 4))
    drapes = "".join(flowstone_curtain(rng, x, y, rng.uniform(55, 85), 150, WALL)
                     for x, y in ((150, 100), (560, 330), (260, 590)))
    drapes += "".join(svg.glow(x, y - 20, 190, 190, "#30a8c0", 0.4)
                      + crystal_cluster(rng, x, y, size, CYAN.mixed(WALL.base, 0.7))
                      + flowstone_curtain(rng, x, y, size * 0.5, size, WALL)
                      for x, y, size in ((420, 130, 60), (690, 680, 46)))
    worms = "".join(light_point(rng.uniform(0, WALL_SIDE), rng.uniform(0, WALL_SIDE), rng.uniform(1, 2.2),
                                CYAN.mixed(WALL.rim, 0.45)) for _ in range(34))
    return (svg.path(svg.box(-9, -9, WALL_SIDE + 18, WALL_SIDE + 18), "#163660")
            + repeat(columns, WALL_SIDE, WALL_SIDE) + repeat(drapes + worms, WALL_SIDE, WALL_SIDE))


def moss_strip(rng: random.Random, left: float, right: float) -> str:
    """Draws a bright, unbroken strip of moss along y = 0. Here and there it hangs down in beaded strands."""
    spill = random_wave(rng, right - left,
                        {max(1, round((right - left) / 280)): 0.6, round((right - left) / 95): 0.45}, 0.25)
    strands, rows = "", ["", "", ""]
    for along in random_positions(rng, right - left, 4, 9):
        x, depth = left + along, max(0, spill(along))
        if rng.random() < depth * 0.5:
            length = 18 + depth * rng.uniform(12, 44)
            strands += svg.stroke(f"M{x:.1f} 8V{length:.1f}", tone(MOSS, -0.75), rng.uniform(3, 6))
            strands += light_point(x, length, 2, GREEN) if rng.random() < 0.4 else ""
        rows[0] += svg.oval(x, 11 + depth * rng.uniform(4, 15), rng.uniform(5, 8), rng.uniform(6, 9))
        rows[1] += svg.oval(x, 6 + depth * rng.uniform(0, 8), rng.uniform(5, 7.5), rng.uniform(5, 8))
        rows[2] += svg.oval(x, rng.uniform(-0.5, 2), rng.uniform(5, 8), rng.uniform(3.4, 5.4))
    return (svg.transform(svg.path(rows[0], ROCK.outline, 0.45), -1, 5) + strands
            + "".join(svg.path(row, tone(MOSS, light)) for row, light in zip(rows, (-0.8, -0.05, 0.8))))


def _capstone(rng: random.Random, left: float, right: float) -> str:
    depth, width = rng.uniform(34, 62), right - left
    corners = [(left, 0), (right, 0), (right + 2, depth * rng.uniform(0.5, 0.8)),
               (left + width * rng.uniform(0.6, 0.85), depth), (left + width * rng.uniform(0.15, 0.35), depth * 0.95),
               (left - 2, depth * rng.uniform(0.5, 0.8))]
    return (svg.transform(svg.path(rounded_outline(corners), ROCK.outline, 0.5), -2, 10)
            + svg.stroke(rounded_outline(corners), ROCK.outline, 4, 0.8)
            + faceted_stone(rng, corners, CAPSTONE, rng.uniform(-0.3, 0.2)))


def top_edge(rng: random.Random) -> str:
    joints = random_positions(rng, TOP_EDGE_LENGTH, 45, 135)
    stones = "".join(_capstone(rng, left + 2, right - 2) for left, right in zip(joints, joints[1:]))
    shine = svg.gradient(svg.box(-9, -30, TOP_EDGE_LENGTH + 18, 32), (0, -29), (0, 0),
                         svg.even_stops((MOSS.base, 0), (MOSS.base, 0.08), (MOSS.base, 0.3)))
    return (shine + svg.path(svg.box(-9, 0, TOP_EDGE_LENGTH + 18, 28), ROCK.outline) + repeat(stones, TOP_EDGE_LENGTH)
            + repeat(moss_strip(rng, 0, TOP_EDGE_LENGTH), TOP_EDGE_LENGTH))


def top_edge_end(rng: random.Random) -> str:
    corners = [(-52.0, 0.0), (9.0, 0.0), (12.0, 36.0), (0.0, 70.0), (-30.0, 64.0), (-54.0, 36.0)]
    trail = "".join(svg.stroke(f"M{x} 6V{length}", tone(MOSS, light), 6) + light_point(x, length + 2, 2, GREEN)
                    for x, length, light in ((-3, 58, -0.7), (5, 40, -0.4), (11, 24, -0.1)))
    blend = svg.gradient(svg.box(-58, -30, 100, 130), (-58, 0), (-48, 0), svg.even_stops(("#ffffff", 0), "#ffffff"))
    return masked(svg.stroke(rounded_outline(corners), ROCK.outline, 5) + faceted_stone(rng, corners, CAPSTONE) + trail
                  + moss_strip(rng, -62, 7), blend)


def cliff_left(rng: random.Random) -> str:
    return _edge(rng, lambda along, depth: (depth, along), UNDERSIDE, "#68b4d0")


def cliff_right(rng: random.Random) -> str:
    return _edge(rng, lambda along, depth: (-depth, along), CAPSTONE.mixed(ROCK.base, 0.5), "#8cd4dc")


def ceiling(rng: random.Random) -> str:
    teeth = "".join(spire(rng, x, -2, rng.uniform(24, 46), -rng.uniform(14, 56), CAPSTONE)
                    for x in random_positions(rng, EDGE_LENGTH, 16, 70)[1:])
    return repeat(teeth, EDGE_LENGTH) + _edge(rng, lambda along, depth: (along, -depth), UNDERSIDE, "#74d0d8")


def _edge(rng: random.Random, place: EdgeMapping, palette: Palette, rim: str) -> str:
    """Draws outlined blocks along an edge of the rock, with a thin line of the cavern's light on them."""
    joints = random_positions(rng, EDGE_LENGTH, 45, 115)
    blocks = ""
    for start, end in zip(joints, joints[1:]):
        depth, proud = rng.uniform(30, 64), rng.uniform(-7, -2)
        corners = [place(start + 2, proud + 2), place(end - 2, proud), place(end, depth * rng.uniform(0.4, 0.7)),
                   place(start + (end - start) * rng.uniform(0.4, 0.75), depth), place(start, depth * 0.7)]
        # Mirroring the edge reverses the order of the corners, and the lighting of the bevels depends on that order.
        if place(1, 0)[0] * place(0, 1)[1] < place(1, 0)[1] * place(0, 1)[0]:
            corners.reverse()
        blocks += (svg.stroke(rounded_outline(corners), ROCK.outline, 5, 0.85)
                   + faceted_stone(rng, corners, palette, -0.2))
        blocks += svg.stroke(polyline([place(start + 12, proud + 3.6), place(end - 12, proud + 2)]), rim, 3.4)
    backing = [place(along, depth) for along, depth in sample_profile(lambda _: 6, EDGE_LENGTH)]
    return svg.stroke(polyline(backing), ROCK.outline, 16) + repeat(blocks, *place(EDGE_LENGTH, 0))


def dust(rng: random.Random) -> str:
    puff = "".join(svg.oval(x, y, radius, radius) for x, y, radius in ((-3, -8, 13), (12, -1, 11), (-13, 4, 11),
                                                                       (3, 9, 12)))
    return (shade_unlined(puff, matte_palette("#a4dcd8", "#6ca4bc", "#e4fff4"), 4)
            + "".join(svg.circle(rng.uniform(-22, 22), rng.uniform(-22, 12), 1.6, GREEN.rim) for _ in range(6)))


def chip(rng: random.Random) -> str:
    return faceted_stone(rng, stone_corners(rng, 0, 0, 7, 5.5, 5), CAPSTONE, 0.4)
