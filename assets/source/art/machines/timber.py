"""Draws the parts of seesaws, swings and rope bridges."""

from .. import svg
from ..bake import Sprite, seeded_rng
from ..motifs import board, disc, nail, rivet
from ..objects import CRATE_LINE
from ..shading import DARK_WOOD, IRON, WOOD, shade

ROPE = "#f4e2b4"


def rope(outline: str, width: float) -> str:
    return svg.stroke(outline, WOOD.outline, width + 3.2) + svg.stroke(outline, ROPE, width)


def plank() -> str:
    """Draws a tile of plank.

    It runs past both edges and its grain touches neither, so that copies join into one beam.
    """
    grain = svg.stroke("M-46 -5q18 -2.5 40 0M8 -3q16 2 36 -1M-34 3q14 2 30 0M16 4q10 -1.5 22 0", WOOD.shadow, 1.3, 0.75)
    return shade(svg.box(-70, -15 + CRATE_LINE, 140, 30 - 2 * CRATE_LINE), WOOD, 4.5, grain, CRATE_LINE)


def plank_end() -> str:
    """Draws a plank's end cap. It lies mostly inside the end, so that the plank looks no longer than it is."""
    rivets = "".join(rivet(-6, y, 2.3, IRON) for y in (-6.5, 6.5))
    return shade(svg.box(-12.8, -13.6, 13.6, 27.2, 3), IRON, 3, rivets, CRATE_LINE)


def trestle() -> str:
    """Draws a seesaw's stand. It is darker than the plank, because the plank is the part to stand on."""
    rng = seeded_rng("machines/trestle")
    legs = "".join(shade(svg.polygon([(side * -7, 4), (side * 7, -4), (side * 53, 90), (side * 35, 90)]), DARK_WOOD,
                         3.4, svg.stroke(f"M{side * 15} 30l{side * 9} 19M{side * 34} 68l{side * 6} 13",
                                         DARK_WOOD.shadow, 1.3), CRATE_LINE) for side in (-1, 1))
    tie = board(rng, -39, 52, 78, 12, DARK_WOOD) + nail(-29, 58, 2.2) + nail(29, 58, 2.2)
    sill = board(rng, -57.8, 85, 115.6, 12.8, DARK_WOOD, CRATE_LINE) + nail(-44, 91.5, 2.2) + nail(44, 91.5, 2.2)
    gusset = shade("M-10 -4A10.8 10.8 0 0 1 10 -4L22 26H-22Z", IRON, 3.4,
                   rivet(-11, 20, 2.4, IRON) + rivet(11, 20, 2.4, IRON), CRATE_LINE)
    return legs + tie + sill + gusset + disc(4.5, IRON.mixed(IRON.rim, 0.65), 2, outline_width=1.6)


def slat() -> str:
    """Draws one slat of a bridge.

    The rope reaches both edges at mid-height, where the slats hinge, so it looks unbroken as the bridge sags.
    """
    wood = board(seeded_rng("machines/slat"), -21.8, -7.8, 43.6, 15.6, WOOD, CRATE_LINE)
    # A rope link is drawn across each edge, and the sprite's bounds keep this slat's half of it.
    return wood + "".join(nail(side * 15, 0, 2.8) + rope(f"M{side * 17} 0H{side * 33}", 4) for side in (-1, 1))


def bridge_post() -> str:
    grain = svg.stroke("M-2 -66q3 12 0 26M3 -34q-3 10 0 22", DARK_WOOD.shadow, 1.4)
    cut = svg.path(svg.box(-12, -110, 24, 7), WOOD.base)
    pole = shade("M-10.2 0V-102Q-10.2 -107.7 -4 -107.7H4Q10.2 -107.7 10.2 -102V0Z", DARK_WOOD, 4, grain + cut, 2.3)
    return pole + "".join(rope(f"M-10 {y + 1}L10 {y - 1}", 4) for y in (-82, -88, -94))


def sprites() -> list[Sprite]:
    drawings = {"plank_end": plank_end(), "trestle": trestle(),
                "bridge_post": bridge_post()}
    return [Sprite("machines/plank", plank(), (-50, -15, 50, 15), crop=False),
            Sprite("machines/slat", slat(), (-25, -10, 25, 10), crop=False),
            *(Sprite(f"machines/{name}", drawing, (-65, -115, 65, 105)) for name, drawing in drawings.items())]
