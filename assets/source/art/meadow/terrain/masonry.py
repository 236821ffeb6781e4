"""Draws the meadow's dry-stone wall terrain, and the moss that grows on it."""

import random
from collections.abc import Sequence

from ... import svg
from ...bake import LARGE_PIXELS_PER_METRE, Sprite
from ...scenery.shapes import polyline, shade_unlined
from ...scenery.tiling import random_positions, repeat
from ...shading import Palette, shade
from ..common import prop, tile
from ..plants.foliage import SHADED, blade, blossom, clump, leaf

WIDTH, HEIGHT = 800, 450
EDGE_LENGTH = 450
JOINT = "#464458"
STONE = Palette("#a8a49c", "#7c7c8c", "#dcd4b8", "#34344c")
TOP_STONE = Palette("#d4ccb4", "#9c98a0", "#fff6d8", "#34344c")
TINTS = ("#c8b090", "#8898a4", "#b8b49c", "#94a088", "#a89098")


def sprites() -> list[Sprite]:
    return [tile("wall", wall, (0, 0, WIDTH, HEIGHT), LARGE_PIXELS_PER_METRE),
            tile("wall_top", wall_top, (0, -25, WIDTH, 75)), prop("wall_end", wall_top_end),
            tile("wall_left", lambda rng: _corner_stones(rng, 1), (-10, 0, 70, EDGE_LENGTH)),
            tile("wall_right", lambda rng: _corner_stones(rng, -1), (-70, 0, 10, EDGE_LENGTH)),
            tile("wall_under", lintels, (0, -60, EDGE_LENGTH, 10))]


def moss(rng: random.Random, points: Sequence[svg.Point], shift: float = 0, reach: float = 26) -> str:
    """Draws moss that follows a line and hangs down from it in lobes, in the colours of the grass."""
    body = ""
    drops = [rng.uniform(0.45, 1) * reach * min(1, 0.45 + 0.25 * min(index, len(points) - 1 - index))
             for index in range(len(points))]
    for colour, fraction in (("#2a6a48", 1.15), ("#5aab3e", 0.85), ("#a8d848", 0.42)):
        body += svg.path("".join(svg.oval(x, y + drop * fraction / 2, 7 + 6 * fraction, drop * fraction / 2 + 1)
                                 for (x, y), drop in zip(points, drops)), colour)
    blades = "".join(blade(x + rng.uniform(-5, 5), y + 3, rng.uniform(6, 14), rng.uniform(-4, 6), 5) for x, y in points)
    return svg.transform(body + svg.stroke(polyline(points), "#c4e65a", 4.5) + svg.path(blades, "#b8e050"), shift)


def _block(rng: random.Random, left: float, top: float, width: float, height: float) -> str:
    """Returns the outline of a roughly squared stone."""
    corners = ((0, 0), (0.22, 0), (0.78, 0), (1, 0), (1, 0.5), (1, 1), (0.78, 1), (0.22, 1), (0, 1), (0, 0.5))
    return svg.smooth([(left + across * width + rng.uniform(-2, 2), top + down * height + rng.uniform(-2.2, 2.2))
                       for across, down in corners])


def _weathered(rng: random.Random, palette: Palette) -> Palette:
    return palette.mixed(rng.choice(TINTS), rng.uniform(0.1, 0.45))


def wall(rng: random.Random) -> str:
    stones = ""
    courses = random_positions(rng, HEIGHT, 28, 58)
    for top, bottom in zip(courses, courses[1:]):
        joints, shift, height = random_positions(rng, WIDTH, 40, 115), rng.uniform(0, 90), bottom - top
        for start, end in zip(joints, joints[1:]):
            pieces = 2 if height > 42 and rng.random() < 0.3 else 1
            for piece in range(pieces):
                x, y = shift + start + 1.5, top + piece * height / pieces + 1.5
                pits = "".join(svg.ellipse(x + rng.uniform(0, end - start), y + rng.uniform(0, height),
                                           rng.uniform(2, 6), 1.6, STONE.shadow, 0.5) for _ in range(3))
                stones += shade_unlined(_block(rng, x, y, end - start - 3, height / pieces - 3),
                                        _weathered(rng, STONE), 5, pits)
    growth = ""
    for _ in range(17):
        x, y = rng.uniform(0, WIDTH), rng.choice(courses)
        growth += "".join(clump(rng, (x + rng.gauss(0, 17), y, rng.uniform(12, 24), 8), SHADED, 7) for _ in range(3))
    return svg.path(svg.box(-10, -10, WIDTH + 20, HEIGHT + 20), JOINT) + repeat(stones + growth, WIDTH, HEIGHT)


def wall_top(rng: random.Random) -> str:
    joints = random_positions(rng, WIDTH, 48, 92)
    slabs = "".join(shade(_block(rng, start + 1, 0, end - start - 2, rng.uniform(27, 33)),
                          _weathered(rng, TOP_STONE), 5,
                          outline_width=2) for start, end in zip(joints, joints[1:]))
    shadow = svg.gradient(svg.box(-10, 20, WIDTH + 20, 34), (0, 28), (0, 54),
                          svg.even_stops((STONE.outline, 0.6), (STONE.outline, 0)))
    cushions = "".join(moss(rng, [(x, -1) for x in random_positions(rng, length, 9, 17)], start, 30)
                       for start, length in ((20, 130), (250, 60), (390, 170), (660, 70)))
    ivy = "".join(svg.path(leaf(x + rng.uniform(-6, 6), y, 13, rng.uniform(30, 150), 0.45), SHADED.tone(rng.random()))
                  for x in (90, 440, 505) for y in range(22, 60, 5))
    flowers = "".join(blossom(x, -7, 5, "#fff8e8", "#f4cc58") for x in (60, 74, 480, 690))
    return (shadow + svg.path(svg.box(-10, 1, WIDTH + 20, 24), STONE.outline)
            + repeat(slabs + ivy + cushions + flowers, WIDTH))


def wall_top_end(rng: random.Random) -> str:
    return shade(_block(rng, -44, -1, 52, 35), TOP_STONE.mixed(TINTS[0], 0.2), 5, outline_width=2)


def _corner_stones(rng: random.Random, inward: int) -> str:
    """Draws alternating long and short corner stones, which are lighter on the side that faces the sun."""
    palette = STONE.mixed("#585878", 0.15) if inward > 0 else TOP_STONE.mixed("#c8b090", 0.3)
    blocks = ""
    for index in range(10):
        length = (36, 62)[index % 2] + rng.uniform(-5, 5)
        blocks += shade(_block(rng, -3 if inward > 0 else 3 - length, index * 45 + 1, length, 43),
                        _weathered(rng, palette), 5, outline_width=1.8)
    return svg.stroke(f"M{inward * 2} -10V{EDGE_LENGTH + 10}", STONE.outline, 8) + repeat(blocks, 0, EDGE_LENGTH)


def lintels(rng: random.Random) -> str:
    blocks = "".join(shade(_block(rng, x + 1, -depth, 28, depth + 3), _weathered(rng, STONE.mixed("#585878", 0.2)), 4,
                           outline_width=1.8) for x, depth in ((x, rng.uniform(40, 52)) for x in range(0, 450, 30)))
    return svg.stroke(f"M-10 -2H{EDGE_LENGTH + 10}", STONE.outline, 8) + repeat(blocks, EDGE_LENGTH)
