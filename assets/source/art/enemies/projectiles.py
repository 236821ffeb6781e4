"""Draws the projectiles that enemies throw, and the weight that is dropped on them."""

from .. import svg
from ..bake import Sprite
from ..motifs import rivet, star
from ..shading import BRASS, IRON, OUTLINE_WIDTH, Palette, shade
from .body_parts import DANGER_RED, IVORY, ORCHID

GRANITE = Palette("#c4c4d8", "#8888ac", "#f4ecdc", "#2c2c50")
HALF = 60 - OUTLINE_WIDTH


def seed() -> str:
    """Draws a thorny seed. It glows red, so that players never mistake it for an acorn or a gem."""
    core = svg.circle(2, -2, 7, "#ff9c38") + svg.circle(3, -3, 3.6, "#fff4b8")
    return (svg.glow(0, 0, 40, 40, DANGER_RED.base) + shade(star(22, 0.52, 7), IVORY, 1.5, outline_width=1.8)
            + shade(svg.oval(0, 0, 13, 13), DANGER_RED, 3, core, 1.8))


def dart() -> str:
    """Draws a barbed quill, whose point glows like the core of the seed."""
    point = svg.path("M-2 -12L3 0L-2 12H32V-12Z", DANGER_RED.base) + svg.path("M5 -3.5L25 0L5 3.5L7 0Z", "#fff4b8")
    quill = "M29 0L-3 -10L0 -4.5L-17 -8.5L-13 -3L-28 -4L-23 0L-28 4L-13 3L-17 8.5L0 4.5L-3 10Z"
    halo = svg.glow(4, 0, 48, 26, DANGER_RED.base) + svg.stroke(quill, "#ffffff", 10)
    return halo + shade(quill, ORCHID, 2.4, point, 2)


def weight() -> str:
    ring = svg.oval(0, -66, 11, 11)
    shackle = (svg.stroke(ring, BRASS.outline, 10.5) + svg.stroke(ring, BRASS.base, 6)
               + svg.stroke("M0 -78A12 12 0 0 1 12 -67", BRASS.rim, 2.4))
    arrow = shade("M-9 -24H9V-2H22L0 25L-22 -2H-9Z", IRON.mixed(IRON.outline, 0.4), 3, outline_width=2)
    pits = "".join(svg.ellipse(x, y, radius, radius * 0.7, GRANITE.shadow, 0.55)
                   for x, y, radius in [(-27, -25, 4), (-21, -18, 2), (28, 22, 4.5), (-26, 24, 3), (27, -21, 2.4)])
    recess = svg.path("M-42 -42H42V42H35V-34H-42Z", GRANITE.outline, 0.3)
    panel = shade(svg.box(-41, -41, 82, 82, 5), GRANITE, 5, pits + recess + arrow, 2)
    frame = shade(svg.box(-HALF, -HALF, 2 * HALF, 2 * HALF, 7), IRON, 5)
    corner = shade(f"M{-HALF} -28V-51Q{-HALF} {-HALF} -51 {-HALF}H-28V-40L-40 -28Z", BRASS, 3)
    corners = "".join(svg.transform(corner, angle=90 * turn) for turn in range(4))
    rivets = "".join(rivet(x * (49 - 4 * abs(y)), y * (49 - 4 * abs(x)), 3.6, IRON)
                     for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y)
    return shackle + frame + panel + corners + rivets + shade(svg.box(-11, -62, 22, 9, 3), IRON, 2.4)


def sprites() -> list[Sprite]:
    drawings = {"seed": svg.transform(seed(), scale=1.4), "dart": svg.transform(dart(), scale=1.2), "weight": weight()}
    return [Sprite(f"enemies/{name}", drawing, (-64, -88, 64, 64)) for name, drawing in drawings.items()]
