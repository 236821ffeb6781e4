"""Draws the inner wall of a stone building, and the things that are set in it or hung on it.

Each prop is anchored at its bottom centre.
"""

import math
import random

from .. import svg
from ..bake import Sprite
from ..motifs import star
from ..scenery.shapes import matte_palette, shade_unlined
from .common import LAMPLIGHT, NEAR_BLACK, OLD_BRASS, prop, tile
from .facets import icicle_row
from .lights import window
from .masonry import CORNER_STONE, WALL_HEIGHT, WALL_WIDTH, block_rows
from .snow import snow_cap

# This is darker and flatter than any masonry that the fox can touch.
INNER_WALL = matte_palette("#2c3058", "#272b52", "#343860")
PILLAR = matte_palette("#484c78", "#363a64", "#626690")
TARNISHED = OLD_BRASS.mixed(NEAR_BLACK, 0.35)
PILLAR_HEIGHT = 360
CHART_RADIUS = 150


def sprites() -> list[Sprite]:
    return [tile("inner_wall", inner_wall, (0, 0, WALL_WIDTH, WALL_HEIGHT), 50), prop("window", lit_window),
            prop("pillar", pillar), prop("star_chart", star_chart), prop("tapestry", tapestry)]


def inner_wall(rng: random.Random) -> str:
    return (block_rows(rng, WALL_WIDTH, WALL_HEIGHT, 40, INNER_WALL)
            + svg.path(svg.box(0, 0, WALL_WIDTH, WALL_HEIGHT), "#20244c", 0.45))


def lit_window(rng: random.Random) -> str:
    frame = CORNER_STONE.mixed(NEAR_BLACK, 0.25)
    return (icicle_row(rng, (-40, 0), (40, 0), 40) + window(0, -14, 58, 135, frame, arched=True)
            + shade_unlined(svg.box(-48, -12, 96, 14, 3), frame, 3) + snow_cap(rng, [(-44, -12), (44, -12)], 9))


def pillar(_: random.Random) -> str:
    flutes = svg.stroke("".join(f"M{x} -34V{44 - PILLAR_HEIGHT}" for x in (-13, 0, 13)), PILLAR.shadow, 4)
    blocks = "".join(shade_unlined(svg.box(-half, top, 2 * half, height, 3), PILLAR, 4) for half, top, height in (
        (32, -30, 14), (39, -18, 30), (32, 22 - PILLAR_HEIGHT, 16), (39, -PILLAR_HEIGHT - 8, 32)))
    return shade_unlined(svg.box(-25, -PILLAR_HEIGHT, 50, PILLAR_HEIGHT), PILLAR, 8, flutes) + blocks


def star_chart(rng: random.Random) -> str:
    """Draws a round chart of the night sky, with the constellation of the fox."""
    disc = svg.oval(0, 0, CHART_RADIUS, CHART_RADIUS)
    hours = "".join(svg.transform(svg.stroke(f"M{CHART_RADIUS} 0h{-12 if angle % 30 else -22}", TARNISHED.base, 2.5),
                                  angle=angle) for angle in range(0, 360, 10))
    dust = ""
    for _ in range(46):
        reach, angle = 120 * math.sqrt(rng.random()), rng.uniform(0, math.tau)
        dust += svg.circle(reach * math.cos(angle), reach * math.sin(angle), rng.uniform(1, 2.4), "#a4b8e8", 0.7)
    head = [(0, 84), (-84, 14), (-62, -18), (-66, -84), (-22, -44), (22, -44), (66, -84), (62, -18), (84, 14)]
    stars = "".join(svg.glow(x, y, 17, 17, LAMPLIGHT, 0.45) + svg.transform(svg.path(star(9, 0.4, 4), "#fff0c8"), x, y)
                    for x, y in (*head, (-28, 8), (28, 8)))
    return svg.transform(svg.stroke(disc, TARNISHED.shadow, 16) + svg.path(disc, "#1c3468") + hours + dust
                         + svg.stroke(disc, TARNISHED.base, 7) + svg.stroke(svg.polygon(head), "#7c9cd8", 2.4, 0.8)
                         + stars, 0, -CHART_RADIUS)


def tapestry(_: random.Random) -> str:
    folds = svg.stroke("M-22 -280V0M26 -280V0", NEAR_BLACK, 12, 0.16)
    border = svg.stroke("M-42 -270V-22L0 -50L42 -22V-270", TARNISHED.base, 3.5)
    moon = svg.transform(svg.path("M6 -20A20 20 0 1 0 17 13A18 18 0 0 1 6 -20Z", OLD_BRASS.base), 0, -205, 0, 1.3)
    stars = "".join(svg.transform(svg.path(star(size, 0.42, 4), OLD_BRASS.base), 0, y)
                    for y, size in ((-148, 16), (-110, 12), (-80, 8)))
    cloth = shade_unlined("M-52 -280H52V0L0 -36L-52 0Z",
                          matte_palette("#2c6878", "#224c68", "#40848c"), 5, folds + border)
    return cloth + moon + stars + shade_unlined(svg.box(-64, -286, 128, 9, 4), TARNISHED, 2)
