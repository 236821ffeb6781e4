"""Draws cut stone, for the terrain of the observatory's terraces and for the walls of buildings."""

import random

from .. import svg
from ..bake import FILL_PIXELS_PER_METRE, Sprite
from ..motifs import star
from ..scenery.shapes import matte_palette, shade_unlined
from ..scenery.tiling import random_positions, repeat
from ..shading import Palette, shade
from .common import MASONRY, NEAR_BLACK, OLD_BRASS, prop, tile
from .facets import icicle_row
from .snow import snow_cap

WALL_WIDTH, WALL_HEIGHT = 700, 400
LENGTH = 600
WALL = matte_palette("#686e90", "#565c80", "#8488a4")
TOP_STONE = Palette("#e4dcd4", "#b0acbc", "#fff4e4", "#2c3054")
CORNER_STONE = Palette("#9494ac", "#70749a", "#d4ccc8", "#2c3054")


def sprites() -> list[Sprite]:
    return [tile("masonry", wall, (0, 0, WALL_WIDTH, WALL_HEIGHT), FILL_PIXELS_PER_METRE),
            tile("coping", wall_top, (0, -10, LENGTH, 90)), prop("coping_end", wall_top_end),
            tile("quoins_left", corner_stones, (-10, 0, 70, WALL_HEIGHT)),
            tile("quoins_right", lambda rng: corner_stones(rng, -1), (-70, 0, 10, WALL_HEIGHT)),
            tile("lintel", lintel, (0, -40, LENGTH, 40)), prop("grit", grit)]


def block_rows(rng: random.Random, width: float, height: float, row_height: float, palette: Palette) -> str:
    """Draws rows of blocks that start at the origin and tile sideways."""
    blocks = ""
    for row in range(round(height / row_height)):
        joints, shift = random_positions(rng, width, row_height * 1.2, row_height * 2.6), rng.uniform(0, row_height * 2)
        for left, right in zip(joints, joints[1:]):
            tones = palette.mixed(rng.choice(("#a89890", "#4c6488", "#585478")), rng.uniform(0, 0.24))
            pits = "".join(svg.ellipse(shift + rng.uniform(left, right), (row + rng.random()) * row_height,
                                       rng.uniform(2, 7), 1.6, tones.shadow, 0.8) for _ in range(3))
            blocks += shade_unlined(svg.box(shift
                                            + left + 1.3, row * row_height + 1.3, right - left - 2.6, row_height - 2.6,
                                            row_height * 0.12), tones, row_height * 0.11, pits)
    return svg.path(svg.box(0, 0, width, height), palette.mixed(NEAR_BLACK, 0.35).shadow) + repeat(blocks, width)


def wall(rng: random.Random) -> str:
    return block_rows(rng, WALL_WIDTH, WALL_HEIGHT, 50, WALL)


def wall_top(rng: random.Random) -> str:
    """Draws the top of a wall: pale slabs over a band of brass stars and moons."""
    frieze = (svg.path(svg.box(-10, 20, LENGTH + 20, 56), NEAR_BLACK, 0.3)
              + svg.path(svg.box(-10, 20, LENGTH + 20, 42),
                         "#2c4468") + svg.path(svg.box(-10, 60, LENGTH + 20, 8), CORNER_STONE.base)
              + svg.path(svg.box(-10, 60, LENGTH + 20, 2.5), CORNER_STONE.rim))
    emblems = (star(10, 0.42, 4), "M3 -10A10 10 0 1 0 8 7A9 9 0 0 1 3 -10Z", star(10, 0.42, 4), svg.oval(0, 0, 7, 7))
    for index in range(12):
        frieze += svg.transform(svg.path(emblems[index % 4], OLD_BRASS.base) + svg.circle(25, 0, 1.8, OLD_BRASS.shadow),
                                index * 50 + 12, 45)
    slabs = "".join(shade(svg.box(x + 1, 0, 118, 27, 3), TOP_STONE, 5) for x in range(0, LENGTH, 120))
    snow = "".join(snow_cap(rng, [(x, 1), (x + run, 1)], 12) for x, run in ((30, 120), (215, 50), (370, 160)))
    return frieze + repeat(slabs, LENGTH) + snow


def wall_top_end(rng: random.Random) -> str:
    corbel = shade("M-34 28H6V46Q6 72 -14 74H-34Z", CORNER_STONE, 4)
    return corbel + shade(svg.box(-44, -1, 55, 31, 4), TOP_STONE, 5) + snow_cap(rng, [(-40, 0), (7, 0)], 12)


def corner_stones(_: random.Random, inward: int = 1) -> str:
    return repeat("".join(shade(svg.box(-3 if inward > 0 else 3 - reach, row * 50 + 1, reach, 48, 4),
                                CORNER_STONE.mixed(WALL.shadow, 0.4 if inward > 0 else 0), 5, outline_width=2)
                          for row, reach in enumerate((64, 38) * 4)), height=WALL_HEIGHT)


def lintel(rng: random.Random) -> str:
    stones = "".join(shade(svg.box(x + 1, -34, 38, 36, 3), CORNER_STONE.mixed(WALL.shadow, 0.5), 4, outline_width=2)
                     for x in range(0, LENGTH, 40))
    return repeat(icicle_row(rng, (60, 2), (190, 2), 36) + icicle_row(rng, (380, 2), (470, 2), 30) + stones, LENGTH)


def grit(_: random.Random) -> str:
    return shade_unlined("M-6 2L-2 -5L6 -3L5 4Z", MASONRY, 2)
