"""Draws the blocks of a weak wall, and the mark that says that a roll breaks it."""

from .. import svg
from ..bake import Sprite, seeded_rng
from ..motifs import crack, disc
from ..shading import CREAM, HERO, Palette, shade

BRICK = Palette("#e8bc88", "#bc8468", "#fff0cc", "#582c34")
CRACKS = {"a": "M8 -50l-9 14l11 11l-14 15l9 14l-15 17l7 12l-5 17M-4 -10l-17 -5l-9 9l-14 -2M5 4l18 7l7 13",
          "b": "M-8 -50l12 16l-9 13l16 16l-11 15l13 16l-9 10l4 14M11 -5l15 -11l12 4l9 -9M0 10l-19 8l-6 14l-13 4"}


def block(name: str) -> str:
    """Draws a square metre of loose bricks. Each block's main crack ends where the other's begins."""
    rng = seeded_rng(f"weak_wall/{name}")
    rows = [(-50, 10, 50), (-50, -18, 50), (-50, -26, 22, 50)]
    bricks = ""
    for row, joints in enumerate(rows if name == "a" else [rows[1], rows[2], rows[0]]):
        for left, right in zip(joints, joints[1:]):
            width = right - left - 4.4
            brick = shade(svg.box(-width / 2, -14.4, width, 28.8, 4), BRICK.mixed("#c87858", rng.uniform(0, 0.35)), 4,
                          svg.circle(rng.uniform(-9, 9), rng.uniform(-7, 7), 1.6, BRICK.shadow), 0)
            bricks += svg.transform(brick, (left + right) / 2, (row - 1) * 33.3, rng.uniform(-2, 2))
    return svg.path(svg.box(-51, -51, 102, 102, 3), BRICK.outline) + bricks + crack(CRACKS[name], BRICK, 3.8)


def roll_mark() -> str:
    """Draws the curled fox, with lines of speed behind him, on a dark plate."""
    curl = svg.stroke("M1 0C-3 -6 6 -10 9 -3C12 7 -2 12 -8 4C-14 -6 -5 -15 5 -15", CREAM.base, 3.6)
    lines = svg.stroke("M-26 -11H-15M-31 0H-17M-26 11H-15", CREAM.base, 4)
    plate = Palette("#245c74", "#1a4460", "#3c8094", CREAM.outline)
    return (disc(40, CREAM, 3) + disc(35, plate, 3, outline_width=0) + lines
            + svg.transform(disc(19, HERO, 4, curl, 1.8), 9))


def sprites() -> list[Sprite]:
    drawings = {"block_a": block("a"), "block_b": block("b"), "mark": roll_mark(),
                "brick": shade("M-20 -12L12 -14L20 -3L14 2L18 13H-18Z", BRICK, 4, outline_width=2)}
    return [Sprite(f"weak_wall/{name}", drawing, (-51, -51, 51, 51)) for name, drawing in drawings.items()]
