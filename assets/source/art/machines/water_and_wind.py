"""Draws the surface of water and a gust of wind."""

from .. import svg
from ..bake import Sprite
from ..motifs import glint_outline
from ..motion import wave
from ..scenery.tiling import masked

WATER_LENGTH = 400
FOAM = "#f0fffc"
GUST_CORE, GUST_EDGE = "#f4feff", "#124c90"


def surface_y(x: float) -> float:
    """Returns the y of the surface at x.

    Whole periods make the strip tile. The surface stays above the waterline, to hide the straight
    edge of the water's fill.
    """
    phase = x / WATER_LENGTH
    return -4.5 + 2.8 * wave(5 * phase) + 1.2 * wave(3 * phase, 0.3)


def water_surface() -> str:
    xs = range(-WATER_LENGTH // 2 - 20, WATER_LENGTH // 2 + 21, 4)
    surface = [(x, surface_y(x)) for x in xs]
    body = svg.gradient(svg.polygon([*surface, (xs[-1], 35), (xs[0], 35)]), (0, -9), (0, 35),
                        svg.even_stops(("#8ce0f0", 0.85), ("#74d4ec", 0.5), ("#5cc4e4", 0.2), ("#48b4dc", 0)))
    # The foam is thickest on the crests.
    foam = svg.path(svg.polygon([*surface, *((x, 0.45 * y + 1.8) for x, y in reversed(surface))]), FOAM, 0.95)
    glints = "".join(svg.stroke(f"M{x} {y}q{length / 2} 2 {length} 0", FOAM, 2.2, 0.85 - y / 38) for x, y, length in [
        (-188, 9, 26), (-150, 19, 18), (-112, 8, 14), (-84, 14, 32), (-30, 24, 20), (-8, 9, 24), (44, 17, 28),
        (92, 8, 16), (118, 23, 22), (152, 12, 30)])
    sparks = "".join(svg.transform(svg.path(glint_outline(radius), "#ffffff"), x, surface_y(x))
                     for x, radius in [(-98, 6.5), (62, 5)])
    return body + foam + glints + sparks


def gust() -> str:
    """Draws two streaks, one of which ends in a curl. They are pale with a dark edge, and show against any sky."""
    long = "M-140 6C-90 -10 -30 16 40 6C80 0 122 4 126 -16C128 -32 104 -36 100 -22Q99 -14 108 -14"
    short = "M-110 24C-60 16 -10 34 70 22"
    edge = svg.stroke(long, GUST_EDGE, 20, 0.9) + svg.stroke(short, GUST_EDGE, 13, 0.9)
    core = svg.stroke(long, GUST_CORE, 10) + svg.stroke(short, GUST_CORE, 6)
    flakes = "".join(svg.circle(x, y, radius + 2, GUST_EDGE, 0.4) + svg.circle(x, y, radius, GUST_CORE)
                     for x, y, radius in ((96, 20, 4), (20, -18, 3.5), (58, -26, 2.5)))
    stops = svg.even_stops(("#ffffff", 0), "#ffffff")
    tail_fade = svg.gradient(svg.box(-150, -45, 300, 90), (-140, 0), (-10, 0), stops)
    return masked(edge + core + flakes, tail_fade)


def sprites() -> list[Sprite]:
    strip = (-WATER_LENGTH / 2, -15, WATER_LENGTH / 2, 35)
    return [Sprite("machines/water_surface", water_surface(), strip, crop=False),
            Sprite("machines/gust", gust(), (-150, -45, 150, 45))]
