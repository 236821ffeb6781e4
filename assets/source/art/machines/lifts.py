"""Draws moving platforms and the fittings along their paths.

Horizontal bands run past both edges of a tile, so that copies join.
"""

import math

from .. import svg
from ..bake import Sprite, seeded_rng
from ..motifs import board, disc, nail, rivet
from ..shading import BRASS, IRON, WOOD, shade

TILE = (-50, -20, 50, 20)
COG_TEETH = 8


def iron_edge(top: float, height: float) -> str:
    rivets = "".join(rivet(x, top + height / 2, 2.2, IRON) for x in (-37.5, -12.5, 12.5, 37.5))
    return shade(svg.box(-70, top, 140, height), IRON, 3, rivets, 2.2)


def lift() -> str:
    rng = seeded_rng("machines/lift")
    blocks = "".join(board(rng, left + 1, -12, 48, 25, WOOD, 1) for left in (-50, 0))
    return (svg.path(svg.box(-60, -15, 120, 30), WOOD.outline) + blocks
            + svg.path(svg.box(-60, -9, 120, 4.5), WOOD.outline, 0.3) + iron_edge(-17.8, 7) + iron_edge(10.8, 7))


def open_lift() -> str:
    """Draws a one-way lift. The sky shows through all but its top, to show that the fox can jump through it."""
    struts = "".join(f"M{x} -8l25 25l25 -25" for x in (-100, -50, 0, 50)) + "M-70 17H70"
    lattice = svg.stroke(struts, IRON.shadow, 5) + svg.stroke(struts, IRON.mixed(IRON.rim, 0.5).base, 2.2)
    joints = "".join(rivet(x, 15.5, 2.6, IRON) for x in (-25, 25))
    markings = svg.stroke("M-40 -12q12 -1.5 26 0M8 -11q14 1.5 30 0", WOOD.shadow, 1.2, 0.75) + nail(0, -12, 2)
    return lattice + joints + shade(svg.box(-70, -17.8, 140, 12), WOOD, 3, markings, 2.2)


def lift_end() -> str:
    """Draws a lift's end cap. It lies mostly inside the end, so that the lift looks no longer than it is."""
    outline = "M-19.8 -20.8H-3Q0.8 -20.8 0.8 -17V13Q0.8 20.8 -7 20.8H-19.8V10L-15 5V-5L-19.8 -10Z"
    return shade(outline, BRASS, 3.4, "".join(nail(-8.5, y, 2.6) for y in (-12, 12)), 2.2)


def hub() -> str:
    # Each point is a fraction of the distance between teeth, and a radius.
    profile = [(-0.3, 17), (-0.17, 22.8), (0.17, 22.8), (0.3, 17)]
    corners = [((tooth + fraction) * math.tau / COG_TEETH, radius)
               for tooth in range(COG_TEETH) for fraction, radius in profile]
    outline = svg.polygon([(radius * math.cos(angle), radius * math.sin(angle)) for angle, radius in corners])
    groove = svg.stroke(svg.oval(0, 0, 11.5, 11.5), BRASS.shadow, 2.4)
    return shade(outline, BRASS, 2.4, groove, 2) + disc(5, IRON, 2, outline_width=1.8)


def pin() -> str:
    head = svg.polygon([(7 * math.cos(turn * math.tau / 6), 7 * math.sin(turn * math.tau / 6)) for turn in range(6)])
    return (disc(12.8, IRON, 3, outline_width=2.2) + svg.stroke(head, IRON.outline, 3)
            + shade(head, IRON.mixed(IRON.rim, 0.65), 2, outline_width=0))


def sprites() -> list[Sprite]:
    loose = (-30, -30, 30, 30)
    return [Sprite("machines/lift", lift(), TILE, crop=False),
            Sprite("machines/lift_open", open_lift(), TILE, crop=False),
            Sprite("machines/lift_end", lift_end(), loose), Sprite("machines/hub", hub(), loose),
            Sprite("machines/pin", pin(), loose)]
