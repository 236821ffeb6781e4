"""Draws the shapes of clouds."""

import random

from ... import svg
from ...scenery.shapes import polar
from ...shading import mix

WARM_SHADE = "#f4dce0"


def cumulus(rng: random.Random, half_width: float, height: float, light: str, shadow: str) -> str:
    """Draws a cloud as puffs heaped on y = 0.

    They are drawn from the top down, so that each lit top shows against the shadow of the puff above.
    """
    body = ""
    lean = rng.uniform(-0.25, 0.25) * half_width
    for rise, breadth, size in ((1, 0.06, 0.25), (0.8, 0.3, 0.23), (0.57, 0.56, 0.2), (0.36, 0.8, 0.17),
                                (0.18, 1, 0.13)):
        count = max(1, round(breadth * half_width / (size * height) * 1.05))
        places = [(2 * index + 1) / count - 1 for index in range(count)]
        for across in sorted(places, key=lambda _: rng.random()):
            radius = size * height * rng.uniform(0.8, 1.25)
            x = lean * rise + across * breadth * half_width + rng.uniform(-0.3, 0.3) * radius
            y = radius * 1.25 - height * rise * rng.uniform(0.85, 1)
            sunniness = min(1, 0.62 + 0.36 * rise + 0.32 * across + rng.uniform(-0.1, 0.1))
            body += _cloud_puff(rng, (x, y), radius, mix(shadow, light, max(0, sunniness)), shadow)
    return body


def _cloud_puff(rng: random.Random, centre: svg.Point, radius: float, light: str, shadow: str) -> str:
    x, y = centre
    puffs = [(x, y + radius * 0.3, radius * 1.1)]
    for angle in range(-205, 30, 29):
        across, down = polar(0, 0, radius * rng.uniform(0.72, 0.95), angle + rng.uniform(-9, 9))
        puffs.append((x + across * 1.3, y + down * 0.9, radius * rng.uniform(0.24, 0.46)))
    outline = "".join(svg.oval(across, down, size * 1.15, size) for across, down, size in puffs)

    def lit(shift: float, colour: str) -> str:
        shape = "".join(svg.oval(across + shift * radius, down - shift * radius * 0.9, size * 1.15, size)
                        for across, down, size in puffs)
        return svg.gradient(shape, (x + radius * 0.3, y - radius * 0.6), (x - radius * 0.1, y + radius * 1.1),
                            svg.even_stops(colour, (colour, 0.6), (colour, 0)))

    half_light = mix(mix(light, shadow, 0.4), WARM_SHADE, 0.35)
    return svg.path(outline, mix(shadow, light, 0.26)) + svg.clip(outline, lit(0.2, half_light) + lit(0.56, light))


def streaks(rng: random.Random, half_width: float, colour: str, count: int) -> str:
    """Draws thin, lens-shaped streaks of cloud round the origin."""
    body = ""
    for _ in range(count):
        reach = half_width * rng.uniform(0.35, 0.75)
        x, y = rng.uniform(-0.55, 0.55) * half_width, rng.uniform(-1, 1) * count * half_width / 70
        body += svg.path(f"M{x - reach:.1f} {y:.1f}Q{x:.1f} {y - reach * 0.13:.1f} {x + reach:.1f} {y:.1f}"
                         f"Q{x:.1f} {y + reach * 0.04:.1f} {x - reach:.1f} {y:.1f}Z", colour, 0.8)
    return body
