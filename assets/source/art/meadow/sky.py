"""The sky, its two layers of cloud, and the seeds that drift in the light."""

import math
import random

from .. import svg
from ..bake import Sprite
from .canvas import layer, masked, prop, repeat, tile
from .shapes import polar

SKY_WIDTH, SKY_HEIGHT = 3150, 1350
SUN = (660.0, -405.0)  # From the centre of the screen.
BANK_WIDTH = 5900
CLOUDS_WIDTH = 6400

Puff = tuple[float, float, float]  # Centre and radius.


def sprites() -> list[Sprite]:
    return [tile("sky", sky, (-SKY_WIDTH / 2, -SKY_HEIGHT / 2, SKY_WIDTH / 2, SKY_HEIGHT / 2), 40),
            layer("cloud_bank", cloud_bank, (0, -450, BANK_WIDTH, 0), 1.3),
            layer("clouds", clouds, (0, -300, CLOUDS_WIDTH, 0), 1.0),
            prop("seed", seed)]


def sky(rng: random.Random) -> str:
    air = svg.gradient(svg.box(-SKY_WIDTH, -SKY_HEIGHT, 2 * SKY_WIDTH, 2 * SKY_HEIGHT),
                       (0, -SKY_HEIGHT / 2), (0, SKY_HEIGHT / 2),
                       [(0, "#479dd0", 1), (0.2, "#84c6de", 1), (0.4, "#d2e6da", 1), (0.56, "#fde8be", 1),
                        (0.7, "#ffe2b0", 1), (1, "#ffe2b0", 1)])
    halo = svg.glow(*SUN, 950, 780, "#ffecb8", 0.95) + svg.glow(*SUN, 330, 330, "#fffadc")
    return air + halo + _rays(rng) + svg.blur(svg.circle(*SUN, 74, "#fffef2"), 5)


def _rays(rng: random.Random) -> str:
    rays = ""
    for angle in (168, 151, 136, 121, 104, 84, 62, 38):
        spread, length = rng.uniform(2, 4.5), rng.uniform(900, 1300)
        wedge = svg.polygon([SUN, polar(*SUN, length, angle - spread), polar(*SUN, length, angle + spread)])
        rays += svg.gradient(wedge, SUN, polar(*SUN, length, angle), svg.even_stops(("#fffbe0", 0.36), ("#fff4cc", 0)))
    return svg.blur(rays, 12)


def cloud_bank(rng: random.Random) -> str:
    """Towering cumulus on the horizon, which melts into the haze behind the mountains."""
    towers = "".join(svg.transform(_cumulus(rng, half_width, height, "#fffaea", "#e3dee2"), x)
                     for x, half_width, height in ((520, 640, 400), (2050, 520, 290), (3350, 700, 420),
                                                   (4750, 560, 330)))
    melting = svg.gradient(svg.box(-100, -500, BANK_WIDTH + 200, 500), (0, -230), (0, -5),
                           svg.even_stops(("#ffffff", 0.92), ("#ffffff", 0.65), ("#ffffff", 0)))
    return masked(repeat(towers, BANK_WIDTH), melting)


def clouds(rng: random.Random) -> str:
    """Fair-weather clouds overhead."""
    body = ""
    for x, y, half_width, height in ((330, -95, 300, 175), (1130, -40, 130, 70), (1720, -130, 210, 120),
                                     (2750, -45, 360, 215), (3500, -180, 120, 65), (4250, -80, 260, 150),
                                     (5050, -30, 150, 80), (5700, -125, 240, 140)):
        body += svg.transform(_floating_cloud(rng, half_width, height), x, y)
    return repeat(body, CLOUDS_WIDTH)


def _floating_cloud(rng: random.Random, half_width: float, height: float) -> str:
    underside = svg.gradient(svg.box(-2 * half_width, -2 * height, 4 * half_width, 2 * height + 20),
                             (0, -height * 0.22), (0, height * 0.06),
                             svg.even_stops("#ffffff", ("#ffffff", 0.85), ("#ffffff", 0)))
    wisps = "".join(svg.ellipse(side * half_width * rng.uniform(0.5, 0.8), -height * rng.uniform(0, 0.1),
                                half_width * rng.uniform(0.45, 0.6), height * 0.045, "#fff8ec", 0.4)
                    for side in (-1, 1))
    return wisps + masked(_cumulus(rng, half_width, height, "#fffdf2", "#dcdfee"), underside)


def _cumulus(rng: random.Random, half_width: float, height: float, light: str, shadow: str) -> str:
    """Heaps of puffs standing on y = 0. Each heap's lit crest shows against the shadow of the one behind."""
    body = ""
    for shift, breadth, rise in ((0, 0.85, 1), (-0.38, 0.62, 0.55), (0.42, 0.6, 0.44)):
        puffs = _heap(rng, shift * half_width, breadth * half_width, rise * height)
        outline = "".join(svg.oval(x, y, radius * 1.12, radius) + svg.box(x - radius, y, 2 * radius, 20 - y)
                          for x, y, radius in puffs)
        lit = "".join(svg.oval(x + radius * 0.24, y - radius * 0.2, radius * 1.1, radius) for x, y, radius in puffs)
        body += svg.gradient(outline, (0, -rise * height), (0, 0), svg.even_stops(shadow, shadow, "#f6e4dc"))
        body += svg.clip(outline, svg.gradient(lit, (0, -rise * height), (0, height * 0.1),
                                               svg.even_stops(light, light, "#fdeedc")))
    return body


def _heap(rng: random.Random, centre: float, half_width: float, height: float) -> list[Puff]:
    puffs = []
    across = -1.0
    while across < 1:
        top = height * (0.16 + 0.84 * math.cos(across * math.pi / 2) ** 1.7 * rng.uniform(0.78, 1))
        radius = min(top * 0.7, height * rng.uniform(0.2, 0.36))
        puffs.append((centre + across * half_width, radius - top, radius))
        across += radius / half_width * rng.uniform(0.9, 1.35)
    return puffs


def seed(_: random.Random) -> str:
    return svg.glow(0, 0, 8, 8, "#fff4c0") + svg.glow(0, 0, 5, 5, "#fffbe4") + svg.circle(0, 0, 1.8, "#fffef4", 0.9)
