"""What enemies throw, and the weight that is dropped on them."""

from .. import svg
from ..bake import Sprite
from ..motifs import rivet, star
from ..shading import BRASS, ENEMY, IRON, OUTLINE_WIDTH, RED, Palette, shade

HUSK = Palette("#a45cf0", "#6c34b4", "#f0d4ff", ENEMY.outline)
THORN = Palette("#fff3da", "#e4b8c4", "#ffffff", ENEMY.outline)
GRANITE = Palette("#a8a8c0", "#747498", "#f4ecdc", "#2c2c50")
HALF = 60 - OUTLINE_WIDTH


def seed() -> str:
    """A thorny burr with a hot core, so that it is never taken for an acorn or a gem."""
    core = svg.glow(1, -1, 15, 15, "#ff5c50") + svg.circle(1, -1, 6, "#ff6c4c") + svg.circle(1.5, -1.5, 3.6, "#ffe65c")
    return (svg.glow(0, 0, 34, 34, RED.base, 0.8) + shade(star(20, 0.62, 9), THORN, 1.5, outline_width=1.8)
            + shade(svg.oval(0, 0, 13, 13), HUSK, 3, core, 1.8))


def dart() -> str:
    vanes = shade("M-8 0L-18 -10H-28L-22 0L-28 10H-18Z", RED, 2, outline_width=2)
    point = svg.path("M9 -12Q3 0 9 12H32V-12Z", THORN.base) + svg.path("M6 1H32V12H9Z", THORN.shadow)
    quill = shade("M-21 0Q-8 -8 4 -7.5Q16 -6 28 0Q16 6 4 7.5Q-8 8 -21 0Z", HUSK, 2.6, point, 2)
    return svg.glow(0, 0, 44, 22, RED.base, 0.7) + vanes + quill


def weight() -> str:
    ring = svg.oval(0, -66, 11, 11)
    shackle = (svg.stroke(ring, BRASS.outline, 10.5) + svg.stroke(ring, BRASS.base, 6)
               + svg.stroke("M0 -78A12 12 0 0 1 12 -67", BRASS.rim, 2.4))
    arrow = shade("M-9 -24H9V-2H22L0 25L-22 -2H-9Z", BRASS, 3, outline_width=2)
    pits = "".join(svg.ellipse(x, y, radius, radius * 0.7, GRANITE.shadow, 0.55)
                   for x, y, radius in [(-27, -25, 4), (-21, -18, 2), (28, 22, 4.5), (-26, 24, 3), (27, -21, 2.4)])
    recess = svg.path("M-42 -42H42V42H35V-34H-42Z", GRANITE.outline, 0.3)
    panel = shade(svg.box(-41, -41, 82, 82, 5), GRANITE, 5, pits + recess + arrow, 2)
    frame = shade(svg.box(-HALF, -HALF, 2 * HALF, 2 * HALF, 7), IRON, 5)
    corner = shade(f"M{-HALF} -28V-51Q{-HALF} {-HALF} -51 {-HALF}H-28V-40L-40 -28Z",
                   IRON.mixed(IRON.outline, 0.3), 3)
    corners = "".join(svg.transform(corner, angle=90 * turn) for turn in range(4))
    rivets = "".join(rivet(x * (49 - 4 * abs(y)), y * (49 - 4 * abs(x)), 3.6, IRON)
                     for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y)
    return shackle + frame + panel + corners + rivets + shade(svg.box(-11, -62, 22, 9, 3), IRON, 2.4)


def sprites() -> list[Sprite]:
    drawings = {"seed": seed(), "dart": dart(), "weight": weight()}
    return [Sprite(f"enemies/{name}", drawing, (-64, -88, 64, 64)) for name, drawing in drawings.items()]
