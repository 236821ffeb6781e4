"""Draws snowy pines, near and far, as tiers of drooping branches that each carry a lump of snow."""

import math
import random
from dataclasses import dataclass

from .. import svg
from ..scenery.shapes import lerp_point, matte_palette, polar, shade_unlined, tapered_outline
from ..shading import Palette, mix
from ..svg import Point


@dataclass(frozen=True)
class PineStyle:
    needles: Palette
    snow: Palette
    needle_length: float

    def hazed(self, colour: str, amount: float) -> "PineStyle":
        return PineStyle(self.needles.mixed(colour, amount), self.snow.mixed(colour, amount), self.needle_length)


# This is bluer than the snow on the ground, which must stay the brightest thing in view.
BOUGH_SNOW = matte_palette("#c0d4f4", "#7898d0", "#fff0dc")
GREEN_PINE = PineStyle(matte_palette("#1e5c6c", "#163a5c", "#4c948c"), BOUGH_SNOW, 24)


def pine(rng: random.Random,
         height: float, half_width: float, tiers: int, style: PineStyle, clearance: float = 0.16) -> str:
    """Draws a pine's crown. Its lowest branches hang above the origin by the fraction `clearance` of its height."""
    body = ""
    for tier in range(tiers):
        down = 1 - tier / tiers
        bottom = -height + height * (1 - clearance) * down ** 0.97
        drop = min(bottom + height, height * (1 - clearance) / tiers * (1.25 + 0.6 * down))
        breadth = half_width * (0.04 + 0.96 * down) * rng.uniform(0.9, 1.08)
        body += _tier(rng, (rng.uniform(-0.04, 0.04) * breadth, bottom - drop), drop, breadth, style)
    return body


def _tier(rng: random.Random, apex: Point, drop: float, half_width: float, style: PineStyle) -> str:
    count = min(6, max(3, round(half_width / style.needle_length * 0.75) + 1))
    reaches = [2 * index / (count - 1) - 1 + rng.uniform(-0.09, 0.09) for index in range(count)]
    tips = [(apex[0] + reach * half_width, apex[1] + drop * (1.02 - 0.2 * reach ** 2 + rng.uniform(-0.09, 0.09)))
            for reach in reaches]
    core = svg.polygon([apex, *(lerp_point(apex, tip, 0.8) for tip in tips[1:-1]), (apex[0], apex[1] + drop * 0.9)])
    needles = "".join(bough(rng, apex, tip, style, (reach + 1) / 2) for reach, tip in zip(reaches, tips))
    snow_lumps = "".join(branch_snow(rng, apex, tip, half_width / count * 1.5) for tip in tips)
    shadow = svg.transform(svg.path(snow_lumps, style.needles.shadow, 0.55), -drop * 0.02, drop * 0.07)
    turning = svg.gradient(snow_lumps, (apex[0] - half_width, 0), (apex[0] + half_width * 0.5, 0),
                           svg.even_stops((style.snow.shadow, 0.85), (style.snow.shadow, 0)))
    return (svg.path(core, style.needles.shadow)
            + needles + shadow + shade_unlined(snow_lumps, style.snow, drop * 0.06, turning))


def _sagging(root: Point, tip: Point, fraction: float) -> Point:
    return root[0] + (tip[0] - root[0]) * fraction ** 1.3, root[1] + (tip[1] - root[1]) * fraction


def bough(rng: random.Random, root: Point, tip: Point, style: PineStyle, sunlight: float) -> str:
    """Draws a branch of needles in three tones. It gets brighter as `sunlight` goes from 0 to 1."""
    length = math.dist(root, tip)
    size = min(style.needle_length, length * 0.32)
    heading = math.degrees(math.atan2((tip[1] - root[1]) * 0.7, tip[0] - root[0]))
    body = ""
    for colour, reach, sag in ((style.needles.shadow, 1.25, 0.35),
                               (mix(style.needles.shadow, style.needles.base, 0.4 + 0.6 * sunlight), 1, 0.1),
                               (mix(style.needles.base, style.needles.rim, sunlight), 0.7, -0.1)):
        outline = ""
        for step in range(round(length / size * 1.1) + 1):
            x, y = _sagging(root, tip, max(0.2, 0.93 - step * size * 0.6 / length))
            for turn in (-52, -18, 18, 52):
                angle = heading + (90 - heading) * min(0.6, step * 0.25) + turn + rng.uniform(-12, 12)
                outline += svg.polygon([polar(x, y + sag * size, size * 0.22, angle - 90),
                                        polar(x, y + sag * size, size * reach * rng.uniform(0.8, 1.2), angle),
                                        polar(x, y + sag * size, size * 0.22, angle + 90)])
        body += svg.path(outline, colour)
    return body


def branch_snow(rng: random.Random, root: Point, tip: Point, width: float) -> str:
    """Returns the outline of the snow on one branch.

    All such outlines wind the same way, so they can be joined into one path.
    """
    reach = rng.uniform(0.72, 0.85)
    width = min(width, (tip[1] - root[1]) * 0.5)
    knots = [(*_sagging(root, tip, reach * fraction), width * girth)
             for fraction, girth in ((0, 0.1), (0.4, 0.62), (0.75, 0.95), (0.93, 0.7))]
    x, y, _ = knots[-1]
    heading = math.degrees(math.atan2(y - knots[-2][1], x - knots[-2][0]))
    toes = "".join(svg.oval(*polar(x, y, width * 0.24, heading + turn), width * size, width * size * 0.88)
                   for turn, size in ((-85, 0.24), (0, rng.uniform(0.26, 0.32)), (85, 0.24)))
    return tapered_outline(knots) + toes


def distant_pine(rng: random.Random, height: float, needles: Palette, snow: Palette) -> str:
    """Draws a pine that is too far away to show needles, as tiers with jagged lower edges and
    snow on their sunny sides.
    """
    tiers = round(math.sqrt(height) * 0.45)
    body = ""
    for tier in range(tiers):
        down = 1 - tier / tiers
        bottom = height * (down - 1)
        top, half_width = max(-height, bottom - height / tiers * 2), height * 0.22 * down * rng.uniform(0.88, 1.12)
        sunward = (-half_width * 0.35, 0), (half_width * 0.75, 0)
        body += svg.gradient(_distant_tier(rng, top, bottom, half_width),
                             *sunward, svg.even_stops(needles.shadow, needles.base))
        body += svg.gradient(_distant_tier(rng, top, bottom - (bottom - top) * 0.2, half_width * 0.74), *sunward,
                             svg.even_stops(snow.shadow, snow.base, snow.rim))
    return body


def _distant_tier(rng: random.Random, top: float, bottom: float, half_width: float) -> str:
    drop = bottom - top
    teeth = "".join(f"L{half_width * step / 4 + rng.uniform(-2, 2):.1f}"
                    f" {bottom + drop * rng.uniform(0.03, 0.12) * (1 if step % 2 == 0 else -1.3):.1f}"
                    for step in range(3, -4, -1))
    return (f"M0 {top:.1f}Q{half_width * 0.35:.1f} {bottom - drop * 0.35:.1f} {half_width:.1f} {bottom:.1f}{teeth}"
            f"L{-half_width:.1f} {bottom:.1f}Q{-half_width * 0.35:.1f} {bottom - drop * 0.35:.1f} 0 {top:.1f}Z")
