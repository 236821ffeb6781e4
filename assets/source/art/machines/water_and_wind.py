"""Draws the surface of water and a gust of wind. Neither is solid, so neither has an outline."""

from .. import svg
from ..bake import Sprite
from ..motifs import glint_outline
from ..motion import wave

WATER_LENGTH = 400
FOAM = "#f0fffc"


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
    curls = [("M-78 4C-30 -4 10 10 50 4C84 -2 82 -30 62 -29C47 -28 47 -11 60 -12", 4.6),
             ("M-60 17C-25 12 0 20 26 18C48 17 48 35 36 34Q29 33 31 27", 3.2), ("M-52 -11C-28 -16 -2 -8 26 -10", 2.8)]
    lines = "".join(svg.blur(svg.stroke(outline, "#ffffff", 2.2 * width, 0.3), 1.5)
                    + svg.stroke(outline, "#ffffff", width) for outline, width in curls)
    # The gust fades out towards its tail, slice by slice, which shows the way it blows.
    return "".join(svg.clip(svg.box(left, -50, 2.5, 100), svg.fade(lines, min(0.9, (left + 84) / 110)))
                   for left in (index * 2.5 - 80 for index in range(64)))


def sprites() -> list[Sprite]:
    strip = (-WATER_LENGTH / 2, -15, WATER_LENGTH / 2, 35)
    return [Sprite("machines/water_surface", water_surface(), strip, crop=False),
            Sprite("machines/gust", gust(), (-80, -45, 80, 45))]
