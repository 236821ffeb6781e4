"""Draws the surface of water and a gust of wind."""

from .. import svg
from ..bake import Sprite
from ..motifs import glint_outline
from ..motion import wave
from ..scenery.tiling import masked

WATER_LENGTH = 400
FOAM = "#f0fffc"
GUST_CORE, GUST_EDGE = "#dcfcff", "#124c90"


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
    """Draws a streak with an arrowhead. It is pale with a dark edge, so that it shows against any sky."""
    streak = "M-74 3C-40 -8 -5 7 52 -3.6V3.6C-5 13 -40 -4 -74 3Z"
    head = "M72 0Q52 -7 38 -21Q42 -8 48 0Q42 8 38 21Q52 7 72 0Z"
    curl = "M-46 -11C-28 -15 -14 -9 2 -10C16 -11 16 -26 6 -25Q1 -24 3 -19"
    edge = svg.stroke(streak + head, GUST_EDGE, 7) + svg.stroke(curl, GUST_EDGE, 8)
    core = svg.path(streak, GUST_CORE) + svg.path(head, GUST_CORE) + svg.stroke(curl, GUST_CORE, 2.8)
    tail_fade = svg.gradient(svg.box(-80, -45, 160, 90), (-78, 0), (0, 0), svg.even_stops(("#ffffff", 0.1), "#ffffff"))
    return masked(svg.fade(edge, 0.9) + core, tail_fade)


def sprites() -> list[Sprite]:
    strip = (-WATER_LENGTH / 2, -15, WATER_LENGTH / 2, 35)
    return [Sprite("machines/water_surface", water_surface(), strip, crop=False),
            Sprite("machines/gust", gust(), (-80, -45, 80, 45))]
