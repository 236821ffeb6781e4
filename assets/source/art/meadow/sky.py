"""The sky, its two layers of cloud, and the seeds that drift in the light."""

import random

from .. import svg
from ..bake import Sprite
from ..shading import mix
from .canvas import layer, masked, prop, repeat, tile
from .shapes import polar

SKY_WIDTH, SKY_HEIGHT = 3150, 1350
SUN = (660.0, -405.0)  # From the centre of the screen.
BANK_WIDTH = 5900
CLOUDS_WIDTH = 6400
CLOUD_BASE = "#ffe6d8"

Puff = tuple[float, float, float]  # Centre and radius.


def sprites() -> list[Sprite]:
    return [tile("sky", sky, (-SKY_WIDTH / 2, -SKY_HEIGHT / 2, SKY_WIDTH / 2, SKY_HEIGHT / 2), 40),
            layer("cloud_bank", cloud_bank, (0, -500, BANK_WIDTH, 0), 1.3),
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
    towers = "".join(svg.transform(_cumulus(rng, half_width, height, "#fffae6", "#e6dcea"), x)
                     for x, half_width, height in ((520, 680, 450), (2050, 520, 290), (3350, 720, 470),
                                                   (4750, 560, 330)))
    melting = svg.gradient(svg.box(-100, -500, BANK_WIDTH + 200, 500), (0, -200), (0, -5),
                           svg.even_stops(("#ffffff", 0.95), ("#ffffff", 0.65), ("#ffffff", 0)))
    return masked(repeat(towers, BANK_WIDTH), melting)


def clouds(rng: random.Random) -> str:
    """Fair-weather clouds overhead."""
    body = ""
    for x, y, half_width, height in ((250, -95, 280, 175), (1020, -135, 200, 125), (1520, -25, 110, 62),
                                     (2520, -45, 340, 225), (3500, -180, 120, 65), (4250, -80, 260, 150),
                                     (5050, -30, 150, 80), (5700, -125, 240, 140)):
        body += svg.transform(_floating_cloud(rng, half_width, height), x, y)
    return repeat(body + _birds(760, -30) + _birds(3850, -60), CLOUDS_WIDTH)


def _birds(x: float, y: float) -> str:
    glider = svg.stroke("M-14 -3Q-6 -9 0 2Q6 -10 14 -6", "#5f8aa8", 3.2)
    return "".join(svg.transform(glider, x + across, y + down, angle, size)
                   for across, down, angle, size in ((0, 0, -8, 1), (52, -30, 6, 0.8), (-38, -38, 0, 0.65)))


def _floating_cloud(rng: random.Random, half_width: float, height: float) -> str:
    underside = svg.gradient(svg.box(-2 * half_width, -2 * height, 4 * half_width, 3 * height),
                             (0, -height * 0.24), (0, height * 0.09),
                             svg.even_stops("#ffffff", ("#ffffff", 0.8), ("#ffffff", 0)))
    return masked(_cumulus(rng, half_width, height, "#fffcee", "#e2e0fa"), underside)


def _cumulus(rng: random.Random, half_width: float, height: float, light: str, shadow: str) -> str:
    """Heaps of puffs standing on y = 0. Each heap's lit crest shows against the shaded base of the one behind."""
    body = ""
    side = rng.choice((-1, 1))
    for shift, breadth, rise in ((0.12, 0.6, 1), (-0.4, 0.54, 0.72), (0.46, 0.5, 0.56), (-0.05, 0.45, 0.4)):
        puffs = _heap(rng, side * shift * half_width, breadth * half_width, rise * height)
        core = svg.polygon([(puffs[0][0], 20), *((x, y) for x, y, _ in puffs), (puffs[-1][0], 20)])
        outline = core + "".join(svg.oval(x, y, radius * 1.15, radius) for x, y, radius in puffs)
        lit = core + "".join(svg.oval(x + radius * 0.2, y - radius * 0.22, radius * 1.08, radius * 0.92)
                             for x, y, radius in puffs)
        top = (0, -rise * height)
        body += svg.gradient(outline, top, (0, 0),
                             svg.even_stops(mix(light, shadow, 0.2), mix(light, shadow, 0.75), CLOUD_BASE))
        body += svg.clip(outline, svg.gradient(lit, top, (0, 0), svg.even_stops(light, (light, 0.35), (light, 0))))
    return body


def _heap(rng: random.Random, centre: float, half_width: float, height: float) -> list[Puff]:
    """Puffs along the top of a dome, largest at its crown."""
    puffs = []
    across = -1.0
    while across < 1.05:
        fullness = max(0, 1 - across ** 2) ** 1.2
        top = height * (0.26 + 0.74 * fullness * rng.uniform(0.8, 1))
        radius = min(top * 0.75, (min(height, 270) * 0.16 + 9) * (1 + fullness) * rng.uniform(0.75, 1.1))
        puffs.append((centre + across * half_width, radius - top, radius))
        across += radius / half_width * rng.uniform(0.9, 1.3)
    return puffs


def seed(_: random.Random) -> str:
    return svg.glow(0, 0, 8, 8, "#fff4c0") + svg.glow(0, 0, 5, 5, "#fffbe4") + svg.circle(0, 0, 1.8, "#fffef4", 0.9)
