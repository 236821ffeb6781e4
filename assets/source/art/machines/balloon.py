"""Draws the balloon that lifts a load. Its bull's-eye says that a shot bursts it."""

from .. import svg
from ..bake import Sprite
from ..motifs import bulls_eye
from ..shading import BRASS, CREAM, SCARF, shade

SKIN = "M0 -78C44 -78 77 -46 77 -6C77 36 36 68 9 78H-9C-36 68 -77 36 -77 -6C-77 -46 -44 -78 0 -78Z"


def balloon() -> str:
    gores = "".join(svg.path(f"M0 -79C{side * 82} -64 {side * 76} 30 {side * 6} 79"
                             f"C{side * 34} 24 {side * 38} -54 0 -79Z", colour)
                    for side, colour in [(-1, CREAM.shadow), (1, CREAM.base)])
    gloss = svg.stroke("M26 -64Q48 -56 59 -34", "#ffffff", 7, 0.85)
    return (shade("M-6 76L-12 91Q0 87 12 91L6 76Z", SCARF, 2) + shade(SKIN, SCARF, 13, gores + gloss, 2.6)
            + shade(svg.box(-11, 74, 22, 7, 3), BRASS, 2, outline_width=1.8) + svg.transform(bulls_eye(19), y=-6))


def rag() -> str:
    """Draws the empty balloon, which lies on top of its load."""
    stripes = svg.stroke("M-16 -18Q-20 -6 -26 10M10 -16Q16 -6 17 8", CREAM.base, 8)
    return shade("M-34 7Q-36 -8 -22 -12Q-12 -22 0 -14Q14 -20 24 -9Q37 -6 33 9L24 2L16 6L6 0L-6 4L-16 0L-24 9Z",
                 SCARF, 3, stripes, 2)


def sprites() -> list[Sprite]:
    drawings = {"full": balloon(), "empty": rag(),
                "shred": shade("M-13 -4L-2 -9L3 -3L13 -5L7 7L-3 3L-9 8Z", SCARF, 2, "", 1.3)}
    return [Sprite(f"balloon/{name}", drawing, (-85, -85, 85, 98)) for name, drawing in drawings.items()]
