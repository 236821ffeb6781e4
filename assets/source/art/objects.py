"""Draws the crates, spikes and doors, and the pellet and the acorn that the fox shoots and throws."""

import math
import random

from . import svg
from .bake import Sprite, seeded_rng
from .motifs import board, nail, rivet
from .shading import DARK_WOOD, IRON, WOOD, Palette, mix, shade

CRATE_LINE = 2.2
SPIKE_X_CM = (-25, 25)
SEED = Palette("#ffe850", "#ffb02c", "#ffffff", "#a8501c")
NUT = Palette("#f0a848", "#c06c34", "#ffe8b0", WOOD.outline)
STEEL = Palette("#dce4f0", "#8c94b8", "#ffffff", "#2c2040")


def planking(rng: random.Random, half: float, count: int) -> str:
    """Draws upright planks that fill a square. They are darker than the frame in front of them."""
    width = 2 * half / count
    return "".join(board(rng, -half + index * width, -half, width, 2 * half,
                         Palette(mix("#c07c42", "#a4623c", rng.random()), "#8a4e38", "#dca060", WOOD.outline), 1)
                   for index in range(count))


def brace(rng: random.Random, half: float, breadth: float, angle: float) -> str:
    length = (half - breadth / 2) * math.sqrt(2)
    outline = svg.box(-length, -breadth / 2, 2 * length, breadth)
    shadow = svg.transform(svg.path(outline, WOOD.outline, 0.4), -1, 4, angle)
    return shadow + svg.transform(board(rng, -length, -breadth / 2, 2 * length, breadth), angle=angle)


def frame(rng: random.Random, half: float, breadth: float) -> str:
    top_and_right = f"M{-half} {-half}H{half}V{half}h{-breadth - 5}V{-half + breadth + 6}H{-half}Z"
    shadow = svg.path(top_and_right, WOOD.outline, 0.35)
    sides = "".join(board(rng, x, -half, breadth, 2 * half, WOOD, CRATE_LINE) for x in (-half, half - breadth))
    rails = "".join(board(rng, -half, y, 2 * half, breadth, WOOD, CRATE_LINE) for y in (-half, half - breadth))
    return shadow + sides + rails


def crate() -> str:
    rng, half = seeded_rng("things/crate"), 50 - CRATE_LINE
    return (planking(rng, half - 10, 5) + brace(rng, half, 15, -45) + frame(rng, half, 15)
            + "".join(nail(x, y) for x in (-39.5, 39.5) for y in (-40, 40)))


def iron_corner(half: float, side_x: int, side_y: int) -> str:
    corners = [(0, 0), (46, 0), (46, 15), (39, 22), (22, 22), (22, 39), (15, 46), (0, 46)]
    outline = svg.polygon([(side_x * (half - x), side_y * (half - y)) for x, y in corners])
    rivets = "".join(rivet(side_x * (half - x), side_y * (half - y), 3, IRON)
                     for x, y in [(11, 11), (35, 10), (10, 35)])
    return shade(outline, IRON, 4, rivets, CRATE_LINE)


def large_crate() -> str:
    rng, half = seeded_rng("things/crate_large"), 100 - CRATE_LINE
    plate = shade("M0 -21L21 0L0 21L-21 0Z", IRON, 4, rivet(0, 0, 4.5, IRON), CRATE_LINE)
    return (planking(rng, half - 14, 9) + brace(rng, half, 20, 45) + brace(rng, half, 20, -45) + frame(rng, half, 21)
            + plate + "".join(iron_corner(half, x, y) for x in (-1, 1) for y in (-1, 1)))


def spike(height: float) -> str:
    """Draws a broad spike, because narrow ones blur into a fringe in a wide view."""
    tip = "#ff2c40"
    outline = f"M-22 0Q-11 {-height * 0.4} 0 {-height}Q11 {-height * 0.4} 22 0Z"
    facets = (svg.path(f"M-24 0L0 {-height}L-6 0Z", STEEL.shadow)
              + svg.gradient(outline, (0, -height), (0, -height * 0.25), svg.even_stops(tip, tip, (tip, 0))))
    return shade(outline, STEEL, 1.5, facets, 2)


def spikes() -> str:
    """Draws a tile of spikes.

    The base runs past both edges, so that copies join. No spike does, so that a row ends cleanly.
    """
    row = "".join(svg.transform(spike(56), x) for x in SPIKE_X_CM)
    rivets = "".join(rivet(x, 1, 2, IRON) for x in SPIKE_X_CM)
    return row + shade(svg.box(-70, -4, 140, 11), IRON.mixed("#2c2040", 0.25), 3, rivets, 2)


def door() -> str:
    """Draws a tile of door.

    The planks run past the top and the bottom and the grain touches neither, so that copies join.
    """
    rng = seeded_rng("things/door")
    drawing = svg.path(svg.box(-40, -110, 80, 120), DARK_WOOD.outline)
    for index in range(4):
        left = -37.6 + index * 19.3
        grain = "".join(svg.stroke(f"M{left + rng.uniform(5, 14):.1f} {top + rng.uniform(0, 8):.1f}q2 10 0 21",
                                   DARK_WOOD.shadow, 1.3) for top in (-97, -33))
        drawing += shade(svg.box(left, -130, 17.3, 160), DARK_WOOD.mixed("#7e4a3a", rng.uniform(0, 0.35)), 4, grain, 0)
    rivets = "".join(rivet(-29 + index * 19.3, -50, 3.2, IRON) for index in range(4))
    return (drawing + svg.path(svg.box(-38, -40, 76, 8), DARK_WOOD.outline, 0.4)
            + shade(svg.box(-37.8, -60, 75.6, 20, 1), IRON, 4, rivets, 2.2))


def door_end() -> str:
    rivets = "".join(rivet(x, 0, 3.2, IRON) for x in (-32, -11, 11, 32))
    return shade(svg.box(-42.7, -10.2, 85.4, 20.4, 4), IRON, 4, rivets, 2.3)


def pellet() -> str:
    streak = svg.gradient("M0 -8.5Q-20 -6 -42 0Q-20 6 0 8.5Z", (0, 0), (-42, 0),
                          svg.even_stops("#fff8c8", ("#ffd858", 0.7), ("#ffb838", 0)))
    seed = shade("M11 0C8 -9 -9.5 -11 -9.5 0C-9.5 11 8 9 11 0Z", SEED, 2.6,
                 svg.ellipse(1.5, -2, 4, 2.6, "#ffffff"), 1.6)
    return svg.glow(0, 0, 24, 22, "#fff0a0") + streak + seed


def acorn() -> str:
    nut = shade("M-11 -3H11C12 7 7 12 0 15.5C-7 12 -12 7 -11 -3Z", NUT, 3,
                svg.stroke("M6 3Q5.5 7 3 9", "#fff4d8", 2), 1.9)
    scales = svg.stroke("M-10 -5q2.5 3 5 0q2.5 3 5 0q2.5 3 5 0q2.5 3 5 0", DARK_WOOD.outline, 1, 0.6)
    cap = shade("M-13.5 -2C-14 -14 14 -14 13.5 -2Q0 2 -13.5 -2Z", DARK_WOOD.mixed("#55292b", 0.2), 2.6, scales, 1.9)
    return svg.stroke("M0 -10Q0 -14 3 -15.5", DARK_WOOD.outline, 3.8) + nut + cap


def sprites() -> list[Sprite]:
    loose = (-50, -50, 50, 50)
    return [
        Sprite("things/crate", crate(), (-52, -52, 52, 52)),
        Sprite("things/crate_large", large_crate(), (-102, -102, 102, 102)),
        Sprite("things/spikes", spikes(), (-50, -60, 50, 10), crop=False),
        Sprite("things/door", door(), (-40, -100, 40, 0), crop=False),
        Sprite("things/door_end", door_end(), loose),
        Sprite("things/pellet", pellet(), loose), Sprite("things/acorn", acorn(), loose),
    ]
