"""Draws pines of several sizes, a bare rowan, and the shrubs beneath them."""

import random

from .. import svg
from ..bake import Sprite
from ..scenery.shapes import Knot, matte_palette, offset_curve, polar, polyline, shade_unlined, tapered_outline
from .common import NEAR_BLACK, SNOW, prop
from .conifer import BOUGH_SNOW, GREEN_PINE, PineStyle, bough, branch_snow, pine
from .facets import icicle_row
from .snow import snow_cap, snowdrift

BARK = matte_palette("#604858", "#3c3050", "#b08c7c")
SILVER_BARK = matte_palette("#6c6488", "#48446c", "#d0bcb8")
BLUE_SPRUCE = PineStyle(matte_palette("#2c6c80", "#204870", "#68acb0"), BOUGH_SNOW, 20)
SHRUB = PineStyle(GREEN_PINE.needles, BOUGH_SNOW, 14)


def sprites() -> list[Sprite]:
    return [prop("pine_tall", lambda rng: _tree(rng, 800, 215, 9, GREEN_PINE, 0.2), large=True),
            prop("pine", lambda rng: _tree(rng, 520, 170, 6, GREEN_PINE, 0.17), large=True),
            prop("spruce", lambda rng: _tree(rng, 400, 100, 7, BLUE_SPRUCE, 0.12), large=True),
            prop("sapling", lambda rng: _tree(rng, 170, 62, 4, SHRUB, 0.16)),
            prop("pine_bent", bent_pine, large=True), prop("rowan", rowan, large=True),
            prop("juniper", juniper), prop("winterberry", winterberry)]


def _trunk(rng: random.Random, knots: list[Knot]) -> str:
    furrows = ""
    for _ in range(14):
        start = rng.randrange(len(knots) * 8 - 12)
        furrows += svg.stroke(polyline(offset_curve(knots, rng.uniform(-0.7, 0.7))[start:start + 4]),
                              BARK.shadow, 2, 0.8)
    return shade_unlined(tapered_outline(knots), BARK, knots[1][2] * 0.22, furrows)


def _tree(rng: random.Random, height: float, half_width: float, tiers: int, style: PineStyle, clearance: float) -> str:
    girth = height * 0.062
    knots: list[Knot] = [(0, 28, girth * 1.8), (0, -height * 0.05, girth * 1.1), (2, -height * 0.2, girth * 0.85),
                         (0, -height * 0.6, girth * 0.3)]
    shadow = svg.gradient(tapered_outline(knots),
                          (0, -height * clearance), (0, 0), svg.even_stops((NEAR_BLACK, 0.75), (NEAR_BLACK, 0)))
    return (_trunk(rng, knots) + shadow + pine(rng, height, half_width, tiers, style, clearance)
            + snowdrift(0, girth * 2, girth * 0.42))


def _needle_clump(rng: random.Random, x: float, y: float, half_width: float, style: PineStyle, thickness: float) -> str:
    """Draws a flat clump of needles under snow."""
    needles = "".join(bough(rng, (x + reach * half_width * 0.2, y - thickness * 0.5),
                            (x + reach * half_width, y + thickness * (1.15 - 0.75 * reach ** 2)),
                            style, (reach + 1) / 2)
                      for reach in (-1.05, 1.05, -0.8, 0.8, -0.5, 0.5, -0.2, 0.15))
    return (needles
            + snow_cap(rng, [(x - half_width * 0.8, y + 2), (x - half_width * 0.2, y - thickness * 0.55),
                             (x + half_width * 0.35, y - thickness * 0.45), (x + half_width * 0.8, y + 2)], thickness))


def bent_pine(rng: random.Random) -> str:
    """Draws a pine that the wind has bent."""
    limbs: list[list[Knot]] = [[(10, -170, 24), (-60, -215, 16), (-115, -265, 7)],
                               [(60, -250, 24), (170, -245, 16), (275, -275, 7)],
                               [(80, -310, 18), (20, -350, 12), (-5, -395, 6)],
                               [(0, 28, 96), (-8, -50, 58), (-5, -150, 46), (75, -275, 36), (125, -380, 24),
                                (175, -460, 9)]]
    pads = ((-120, -290, 88), (-5, -415, 90), (285, -300, 118), (255, -405, 85), (165, -485, 135))
    return ("".join(_trunk(rng, knots) for knots in limbs) + icicle_row(rng, (130, -240), (200, -246), 52)
            + snow_cap(rng, [(105, -262), (160, -256), (200, -262)], 13)
            + "".join(_needle_clump(rng, x, y, half_width, GREEN_PINE, 36) for x, y, half_width in pads)
            + snowdrift(0, 100, 22))


def rowan(rng: random.Random) -> str:
    wood, snow, berries = [], [], []

    def grow(start: svg.Point, angle: float, length: float, girth: float) -> None:
        middle, end = polar(*start, length / 2, angle + rng.uniform(-13, 13)), polar(*start, length, angle)
        wood.append(tapered_outline([(*start, girth), (*middle, girth * 0.8), (*end, girth * 0.68)]))
        if abs(angle + 90) > 38 and girth > 4:
            snow.append(snow_cap(rng, sorted((x, y - girth * 0.5) for x, y in (start, middle, end)), 6 + girth * 0.4))
        if girth > 3.5:
            for turn in (-36, 3, 36) if girth > 15 else (-27, 29):
                grow(end, (angle + turn + rng.uniform(-11, 11)) * 0.92 - 7, length * rng.uniform(0.62, 0.84),
                     girth * 0.6)
        elif rng.random() < 0.3:
            berries.append(_berries(rng, end[0], end[1] + 6))

    grow((0, 25), -88, 160, 34)
    scars = "".join(svg.ellipse(rng.uniform(-4, 12), -y, 8, 1.8, BARK.shadow, 0.6) for y in range(20, 150, 19))
    return shade_unlined("".join(wood), SILVER_BARK, 5, scars) + "".join(berries + snow) + snowdrift(0, 55, 14)


def _berries(rng: random.Random, x: float, y: float) -> str:
    bunch = "".join(svg.circle(x + across, y + down, 4.2, "#a03c48") + svg.circle(x + across + 1.2, y + down - 1.3, 1.4,
                    "#f0a498") for across, down in ((-6, 0), (6, 0), (0, 1), (-3, 7), (4, 7)))
    return bunch + snow_cap(rng, [(x - 6, y - 4), (x + 6, y - 4)], 7)


def juniper(rng: random.Random) -> str:
    heart = svg.path("M-52 20Q-50 -50 0 -62Q56 -44 56 20Z", SHRUB.needles.shadow)
    return heart + "".join(_needle_clump(rng, x, y, half_width, SHRUB, 20)
                           for x, y, half_width in ((-36, -24, 42), (38, -20, 44), (-2, -58, 48))) + snowdrift(0, 75, 6)


def winterberry(rng: random.Random) -> str:
    body = ""
    for x, y in ((-44, -52), (42, -58), (-20, -84), (16, -96), (2, -56)):
        body += svg.path(tapered_outline([(x * 0.1, 20, 6), (x * 0.4, y * 0.55, 4), (x, y, 2)]), SILVER_BARK.shadow)
        body += _berries(rng, x, y)
    for tip in ((-48, -2), (48, -2)):
        body += bough(rng, (0, -34), tip, SHRUB, 0.7) + shade_unlined(branch_snow(rng, (0, -34), tip, 18), SNOW, 3)
    return body + snowdrift(0, 42, 12)
