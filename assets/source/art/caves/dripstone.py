"""Draws the rock shapes that dripping water builds: stalagmites, stalactites, curtains of flowstone and pillars."""

import math
import random

from .. import svg
from ..scenery.shapes import polyline
from ..scenery.tiling import Profile, random_wave
from ..shading import Palette
from .common import tone

# Each pair gives where a band of light begins, from -1 at the left edge to 1 at the right, and how bright the band is.
BANDS = ((-1.0, -1.0), (-0.45, -0.5), (0.05, 0.0), (0.5, 0.35), (0.8, 0.9))


def shade_column(rng: random.Random, spine: list[tuple[float, float, float]], palette: Palette, period: float) -> str:
    """Shades an upright shape in ragged bands, so that it looks round.

    Each point of `spine` is a centre x, a y and a half width.
    """
    right = [(x + half, y) for x, y, half in reversed(spine)]
    body = ""
    for start, light in BANDS:
        ragged = random_wave(rng, period, {2: 0.09, 5: 0.07, 11: 0.04} if start > -1 else {})
        edge = [(x + half * min(1, start + ragged(y)), y) for x, y, half in spine]
        body += svg.path(svg.polygon(edge + right), tone(palette, light))
    return body


def spire(rng: random.Random, x: float, y: float, width: float, height: float, palette: Palette) -> str:
    """Draws a knobbly stalagmite or, if the height is negative, a sharper stalactite."""
    knobs = random_wave(rng, 1, {3: 0.07, 5: 0.07, 8: 0.04}, 1)
    lean = rng.uniform(-0.14, 0.14) * width
    bluntness = 0.42 if height > 0 else 0.9
    fractions = [-0.1, *(math.sin(step / 26 * math.pi / 2) for step in range(27))]
    spine = [(x + lean * fraction ** 2, y - height * fraction,
              width / 2 * knobs(fraction) * (0.52 * (1 - fraction) ** 3 + 0.48 * (1 - fraction) ** bluntness))
             for fraction in fractions]
    rings = "".join(f"M{cx - half * 0.9:.1f} {cy:.1f}q{half * 0.6:.1f} {half * 0.45:.1f} {half * 1.5:.1f} 0"
                    for cx, cy, half in spine[3:19] if rng.random() < 0.3)
    return shade_column(rng, spine, palette, abs(height) * 1.3) + svg.stroke(rings, palette.shadow, width * 0.03, 0.5)


def spires(rng: random.Random, x: float, y: float, width: float, height: float, palette: Palette) -> str:
    """Draws one tall spire with smaller ones round it."""
    family = ((-0.3, 0.6), (0.32, 0.7), (0, 1), (-0.5, 0.3), (0.52, 0.27), (0.16, 0.33))
    return "".join(spire(rng, x + (across + rng.uniform(-0.06, 0.06)) * width, y, width * (0.2 + 0.48 * size),
                         height * size * (rng.uniform(0.65, 1.1) if size < 1 else 1), palette)
                   for across, size in family)


def flowstone_curtain(rng: random.Random, x: float, y: float, half_width: float, drop: float, palette: Palette) -> str:
    """Draws a dome of flowstone, whose ribs run down and end in points."""
    count = max(7, round(half_width ** 0.5 * 1.05))
    ribs = sorted((math.sin((index / (count - 1) - 0.5) * 2.5) for index in range(count)), key=abs, reverse=True)
    body = ""
    for across in ribs:
        middle, half = across * half_width, half_width / count * (1.9 - 0.8 * abs(across))
        shoulder, tip = drop * 0.42, drop * rng.uniform(0.65, 1.15)
        source = f"{middle * 0.12:.1f} {-drop * 0.16:.1f}"
        outline = (f"M{source}Q{middle - half:.1f} 0 {middle - half:.1f} {shoulder:.1f}"
                   f"Q{middle - half * 0.7:.1f} {tip * 0.7:.1f} {middle:.1f} {tip:.1f}"
                   f"Q{middle + half * 0.7:.1f} {tip * 0.7:.1f} {middle + half:.1f} {shoulder:.1f}"
                   f"Q{middle + half:.1f} 0 {source}Z")
        light = across * 0.6 + rng.uniform(-0.2, 0.2)
        body += svg.transform(svg.path(outline, palette.shadow, 0.55), -half * 0.25, drop * 0.08)
        body += svg.gradient(outline, (0, 0), (0, round(tip)), svg.even_stops(
            tone(palette, 0.45 + across * 0.5), tone(palette, light + 0.1), tone(palette, light - 0.4)))
    return svg.transform(body, x, y)


def flowstone_stack(rng: random.Random, x: float, y: float, half_width: float, tiers: int, palette: Palette) -> str:
    """Draws a stack of flowstone curtains that narrows upward. The top of the lowest one is at y."""
    body = ""
    for tier in range(tiers):
        half = half_width * 0.76 ** tier
        body += flowstone_curtain(rng, x + rng.uniform(-0.12, 0.12) * half, y, half, half * 1.45, palette)
        y -= half * 0.55
    return body


def pillar(rng: random.Random, centre: Profile, half_width: Profile, period: float, palette: Palette) -> str:
    """Draws a grooved pillar that repeats vertically. It covers one period and a little more."""
    spine = [(centre(y), float(y), half_width(y)) for y in range(-60, round(period) + 61, 15)]
    flutes = ""
    for _ in range(round(period / 70)):
        first, across = rng.randrange(5, len(spine) - 26), rng.uniform(-0.8, 0.7)
        flutes += polyline([(x + half * across, y) for x, y, half in spine[first:first + rng.randrange(8, 22)]])
    return shade_column(rng, spine, palette, period) + svg.stroke(flutes, palette.shadow, 6, 0.55)
