"""Draws the frame of a boss's health bar, and the stud that parts its phases."""

from .. import svg
from ..bake import Sprite
from ..motifs import leaf, rivet
from ..shading import BRASS, ENEMY, shade
from .crab import crystal

OPENING = (630, 36)


def frame() -> str:
    width, height = OPENING
    # The hole's path winds the opposite way and also clips the outline, so the opening has exactly the stated size.
    around = f"M-400 -50H400V50H-400ZM{-width / 2} {-height / 2}v{height}h{width}v{-height}Z"
    rail = shade(svg.box(-326, -28, 652, 56, 12), BRASS, 3.5) + svg.path(svg.box(-318, -21, 636, 42, 3), BRASS.outline)
    scroll = "M316 -30Q330 -42 338 -28Q332 -20 339 -12L347.5 0L339 12Q332 20 338 28Q330 42 316 30Z"
    end = shade(scroll, BRASS, 3.5) + shade("M330 -12L338 0L330 12L322 0Z", ENEMY, 3, outline_width=1.6)
    sprigs = "".join(svg.transform(leaf(24, BRASS, 1.6), x, side * 26, angle * side)
                     for side in (1, -1) for x, angle in [(314, 168), (292, 172), (12, 12), (34, 8)])
    half = sprigs + end + "".join(rivet(x, y, 2, BRASS) for x in (160, 210) for y in (-24.5, 24.5))
    crest = "".join(svg.transform(crystal(length, 6, line=3.5), x, -17, x * 3)
                    for x, length in [(-8, 17), (8, 17), (0, 21)])
    return svg.clip(around, rail + half + svg.transform(half, scale=-1, scale_y=1) + crest)


def stud() -> str:
    gems = "".join(svg.transform(shade("M0 -9L9 0L0 9L-9 0Z", ENEMY, 3, outline_width=2), 0, y) for y in (-28, 28))
    return shade(svg.box(-6, -26, 12, 52, 2), BRASS, 3, outline_width=2) + gems


def sprites() -> list[Sprite]:
    return [Sprite("boss/bar", frame(), (-350, -40, 350, 40), 200, crop=False),
            Sprite("boss/stud", stud(), (-14, -42, 14, 42), 200)]
