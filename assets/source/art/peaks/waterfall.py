"""Draws a frozen waterfall between two peaks of rock."""

import random
from collections.abc import Sequence

from .. import svg
from ..bake import Sprite
from ..motifs import glint_outline
from ..scenery.shapes import matte_palette, shade_unlined
from .common import NEAR_BLACK, prop
from .conifer import pine
from .facets import draw_bevels, icicle_row, jagged, voronoi_cells
from .small_props import crystals, rock
from .snow import snow_cap, snowdrift
from .trees import SHRUB

CLIFF = matte_palette("#566ca0", "#3c4c80", "#c4b8c4")
DEEP_ICE = ("#3c78b4", "#5ca4d4", "#a4dcf0")
PALE_ICE = ("#68b0dc", "#a8e0f4", "#f0ffff")


def sprites() -> list[Sprite]:
    return [prop("frozen_falls", frozen_falls, large=True)]


def frozen_falls(rng: random.Random) -> str:
    trees = "".join(svg.transform(pine(rng, height, height * 0.32, 4, SHRUB, 0.06), x, y)
                    for x, y, height in ((-215, -655, 150), (-150, -665, 105), (190, -610, 125), (-335, -385, 120)))
    back = _cliff(rng, [(-200, 40), (-170, -610), (170, -600), (200, 40)], 0.45)
    horns = (_cliff(rng, [(-400, 40), (-372, -375), (-290, -400), (-255, -650), (-105, -665), (-125, -330), (-190, 40)],
                    0.12)
             + _cliff(rng, [(190, 40), (130, -340), (110, -615), (240, -600), (275, -320), (355, -290), (400, 40)], 0))
    snow = "".join(snow_cap(rng, ridge, 34) for ridge in (
        [(-258, -646), (-180, -662), (-104, -660)], [(-372, -376), (-286, -396)], [(108, -612), (240, -600)],
        [(268, -320), (356, -290)]))
    eaves = icicle_row(rng, (-256, -640), (-130, -650), 85, 15) + icicle_row(rng, (272, -312), (354, -284), 80, 15)
    tiers = _ice_step(rng, 18, -200, 215, 250) + _ice_step(rng, -26, -400, 155, 250) + _ice_step(rng, 2, -610, 116, 260)
    glints = "".join(svg.transform(svg.glow(0, 0, 26, 26, "#ffffff", 0.6)
                                   + svg.path(glint_outline(size), "#ffffff"), x, y)
                     for x, y, size in ((70, -570, 17), (-70, -380, 13), (150, -180, 18), (20, -120, 11)))
    foot = (rock(rng, [(-330, 30), (-312, -70), (-250, -104), (-196, -60), (-180, 30)])
            + snow_cap(rng, [(-308, -72), (-250, -100), (-200, -62)], 24)
            + svg.transform(crystals(rng), 245, 0, scale=1.2))
    return (trees + back + horns + eaves + tiers + snow + svg.glow(0, -260, 330, 400, "#8ce4ff", 0.22) + glints + foot
            + snowdrift(-120, 130, 26) + snowdrift(110, 120, 20) + snowdrift(-370, 90, 30) + snowdrift(365, 90, 34))


def _cliff(rng: random.Random, corners: Sequence[svg.Point], darkness: float) -> str:
    outline = svg.polygon(jagged(rng, corners, 0.04, 2))
    joints = "".join(draw_bevels(rng, piece, "#8c9cc4", NEAR_BLACK, 0.4, 0.62)
                     + svg.stroke(svg.polygon(piece), NEAR_BLACK, 2.5, 0.3)
                     for piece in voronoi_cells(rng, 1000, 900, 85, 0.42))
    depth = svg.gradient(outline,
                         (0, -660), (0, 0), svg.even_stops((NEAR_BLACK, darkness), (NEAR_BLACK, darkness + 0.25)))
    return shade_unlined(outline, CLIFF, 14, svg.transform(joints, -500, -780) + depth)


def _ice_step(rng: random.Random, x: float, top: float, half_width: float, drop: float) -> str:
    """Draws one step of the waterfall, as strands of ice that bulge over a ledge and hang down in points."""
    left, right = (x - half_width, top + 40), (x + half_width, top + 40)
    body = svg.gradient(svg.box(left[0] + 14, top + 30, 2 * half_width - 28, drop), (0, top), (0, top + drop),
                        svg.even_stops("#2c5898", "#3468a8", "#3c7cb8", ("#3c7cb8", 0)))
    body += icicle_row(rng, left, right, drop * 1.05, 15, DEEP_ICE)
    count = round(half_width / 13)
    for index in sorted(range(count + 1), key=lambda index: -abs(index - count / 2) + rng.uniform(-2, 2)):
        across = 2 * index / count - 1
        body += _ice_strand(x + across * half_width * 0.94, top + 26 * across ** 2 + rng.uniform(-6, 8),
                            drop * rng.uniform(0.4, 1), rng.uniform(15, 23), across)
    return (body
            + snow_cap(rng, [(x - half_width * 0.88, top + 22), (x, top - 2), (x + half_width * 0.88, top + 22)], 20))


def _ice_strand(x: float, top: float, length: float, half: float, across: float) -> str:
    lean = -across * 16
    outline = (f"M{lean:.1f} 0Q{-half:.1f} 4 {-half:.1f} 50Q{-half * 0.6:.1f} {length * 0.6:.1f} 0 {length:.1f}"
               f"Q{half * 0.7:.1f} {length * 0.6:.1f} {half:.1f} 50Q{half:.1f} 4 {lean:.1f} 0Z")
    shadow, base, gleam = PALE_ICE
    deepening = svg.gradient(outline, (0, 20), (0, length), svg.even_stops((shadow, 0), (shadow, 0.6)))
    streak = svg.stroke(f"M{half * 0.4:.1f} 30Q{half * 0.5:.1f} 60 {half * 0.15:.1f} {length * 0.6:.1f}", gleam, 3, 0.8)
    return svg.transform(shade_unlined(outline, matte_palette(base, shadow, gleam), half * 0.6, deepening
                                       + streak), x, top)
