"""Draws the peaks' sky at each time of day, and the aurora that drifts across it."""

import math
import random
from dataclasses import replace

from .. import svg
from ..bake import Sprite
from ..motifs import glint_outline
from ..scenery.shapes import polar
from ..scenery.tiling import masked, random_wave, repeat
from .common import layer, tile

WIDTH, HEIGHT = 2400, 1350
MOON = (1830.0, 235.0)
SUN = (1750.0, 470.0)
AURORA_WIDTH = 4400


def sprites() -> list[Sprite]:
    bounds = (0, 0, WIDTH, HEIGHT)
    return [tile("sky", dusk, bounds, 46), tile("sky_night", night, bounds, 34), tile("sky_dawn", dawn, bounds, 18),
            *(replace(tile(f"sky_{draw.__name__}", draw, bounds, 24), opaque=True) for draw in (day, storm, sunset)),
            replace(tile("sky_aurora", green_night, bounds, 36), opaque=True),
            layer("aurora", aurora, (0, -550, AURORA_WIDTH, 0), 26, 0.8)]


def dusk(rng: random.Random) -> str:
    air = _sky_gradient({0: "#111a4a",
                         0.15: "#1a326e", 0.28: "#365c9c", 0.37: "#7084c0", 0.44: "#c8a8c0", 0.51: "#ffccb0",
                         0.8: "#ffe4bc"})
    return (air + svg.glow(2250, 690, 1600, 400, "#ffd0ac", 0.9) + _stars(rng, 520, 640) + _streaks(rng, "#ffd8c0")
            + _moon(crescent=True))


def night(rng: random.Random) -> str:
    air = _sky_gradient({0: "#080e2c", 0.25: "#101f4c", 0.5: "#1c4470", 0.7: "#347488", 0.9: "#4c8c98"})
    galaxy = ""
    for _ in range(900):
        along = rng.random()
        x, y = 150 + along * 1500, 800 - along * 900 + rng.gauss(0, 70)
        galaxy += (svg.glow(x, y, 190, 120, "#8cb0f0", 0.14) if rng.random() < 0.06
                   else svg.circle(x, y, rng.uniform(0.8, 1.7), "#dce8ff", rng.uniform(0.2, 0.7)))
    return air + galaxy + _stars(rng, 800, 1000) + _moon(crescent=False)


def dawn(rng: random.Random) -> str:
    air = _sky_gradient({0: "#7c84bc", 0.18: "#c4a0c4", 0.34: "#f4bcc8", 0.5: "#ffd8d0", 0.8: "#fff0dc"})
    return air + _sunshine(rng, "#ffe0d0", 66)


def day(rng: random.Random) -> str:
    air = _sky_gradient({0: "#1460c8", 0.25: "#3894e8", 0.5: "#90d0f8", 0.75: "#d8f0fc"})
    return air + svg.transform(_sunshine(rng, "#e0f8ff", 60), 0, -290)


def storm(rng: random.Random) -> str:
    squalls = "".join(svg.transform(svg.ellipse(0, 0, 900, rng.uniform(30, 90), "#a0b0bc", 0.25), x, 600, 40)
                      for x in range(0, WIDTH + 1, 400))
    return (_sky_gradient({0: "#2c3854", 0.35: "#486080", 0.6: "#7894a8", 0.9: "#688098"})
            + svg.glow(1750, 480, 700, 300, "#d0dcc8", 0.5) + svg.blur(squalls, 30))


def sunset(rng: random.Random) -> str:
    air = _sky_gradient({0: "#487498", 0.18: "#a4a494", 0.34: "#ecc47c", 0.5: "#ffd878", 0.8: "#ffe8a8"})
    return air + svg.transform(_sunshine(rng, "#fff0a8", 130), -150, 90)


def green_night(rng: random.Random) -> str:
    curtains = (_aurora_band(rng, (-700, 1700), 0, "#64f8b8", 0.8)
                + _aurora_band(rng, (700, 3000), -60, "#98f888", 0.7))
    return (_sky_gradient({0: "#061828", 0.3: "#0c3844", 0.6: "#1c7468", 0.85: "#48a884"}) + _stars(rng, 500, 900)
            + svg.blur(svg.transform(curtains, 0, 560, -9, 1, 1.7), 3))


def _sunshine(rng: random.Random, colour: str, radius: float) -> str:
    rays = "".join(svg.gradient(svg.polygon([SUN, polar(*SUN, 1300, angle - 3), polar(*SUN, 1300, angle + 3)]), SUN,
                                polar(*SUN, 1300, angle), svg.even_stops(("#fff8dc", 0.35), ("#fff8dc", 0)))
                   for angle in range(-172, 0, 21))
    return (svg.glow(*SUN, 1200, 700, colour) + svg.blur(rays, 14) + _streaks(rng, "#fff4e4")
            + svg.glow(*SUN, 300, 300, "#fffce4") + svg.blur(svg.circle(*SUN, radius, "#fffef4"), 6))


def _sky_gradient(colours: dict[float, str]) -> str:
    return svg.gradient(svg.box(-10, -10, WIDTH + 20, HEIGHT + 20), (0, 0), (0, HEIGHT),
                        [(offset, colour, 1) for offset, colour in colours.items()])


def _stars(rng: random.Random, count: int, lowest: float) -> str:
    body = ""
    for index in range(count):
        x, y = rng.uniform(0, WIDTH), rng.uniform(8, lowest)
        strength = 1 - y / lowest
        if math.dist((x, y), MOON) < 150:
            continue
        if index % 26 == 0:
            star = svg.glow(0, 0, 20, 20, "#c4dcff", 0.5) + svg.path(glint_outline(rng.uniform(8, 14)), "#fffcf0")
            body += svg.fade(svg.transform(star, x, y), strength ** 0.5)
        else:
            body += svg.circle(x, y, 1.1 + 1.7 * rng.random() ** 3, "#f0f4ff", strength * rng.uniform(0.5, 1))
    return body


def _streaks(rng: random.Random, colour: str) -> str:
    """Draws thin, high clouds that are lit from beneath."""
    body = ""
    for x, y in ((230, 560), (900, 620), (1500, 520), (2200, 480), (2050, 600)):
        for _ in range(4):
            body += svg.ellipse(x + rng.uniform(-170, 170), y + rng.uniform(-26, 26), rng.uniform(110, 260),
                                rng.uniform(4, 10), colour, 0.3)
    return svg.blur(body, 3)


def _moon(crescent: bool) -> str:
    seas = "".join(svg.ellipse(x, y, radius, radius * 0.88, "#c4c8d4", 0.5) for x, y, radius in (
        (-24, -30, 21), (-42, 4, 14), (22, 30, 17), (44, -18, 11), (-8, 50, 9), (8, -4, 8), (56, 16, 7), (18, -52, 8)))
    face = svg.circle(0, 0, 80, "#fffae4") + seas
    if crescent:
        lit = svg.path(svg.box(-90, -90, 180, 180), "#ffffff") + svg.blur(svg.circle(-31, -19, 76, "#000000"), 2)
        face = svg.fade(face, 0.06) + masked(face, lit)
    halo = svg.glow(14, 10, 520, 520, "#a4c8f4", 0.4) + svg.glow(20, 14, 190, 190, "#f4f4e8", 0.3 if crescent else 0.7)
    return svg.transform(halo + face, *MOON)


def aurora(rng: random.Random) -> str:
    return repeat(_aurora_band(rng, (2300, 4700), -215, "#58d8e8", 0.6)
                  + _aurora_band(rng, (300, 1900), -260, "#58d8e8", 0.45)
                  + _aurora_band(rng, (-1250, 1250), -140, "#64f8b8", 1)
                  + _aurora_band(rng, (1350, 3200), -120, "#64f8b8", 1),
                  AURORA_WIDTH)


def _aurora_band(rng: random.Random, span: tuple[float, float], bottom: float, colour: str, strength: float) -> str:
    """Draws rays that rise from a winding lower edge.

    Where that edge doubles back, the rays overlap and make a bright fold.
    """
    reach, shimmer = random_wave(rng, 1, {3: 0.2, 11: 0.12, 37: 0.1},
                                 0.72), random_wave(rng, 1, {5: 0.2, 29: 0.16, 61: 0.14}, 0.6)
    stops = [(0, colour, 0), (0.06, "#c8ffe4", 0.9), (0.16, colour, 0.85), (0.45, "#38c4c8", 0.42), (1, "#4c80e8", 0)]
    ray = svg.gradient(svg.polygon([(-8, 0), (8, 0), (30, -300), (14, -300)]), (0, 0), (0, -300), stops)
    length, phase = span[1] - span[0], rng.uniform(0, math.tau)
    body = ""
    for step in range(round(length / 4)):
        along = step * 4 / length
        turn = along * length / 135 + phase
        x = span[0] + along * length + 150 * math.sin(turn)
        y = bottom + 52 * math.sin(turn + 0.35) + 50 * math.sin(turn * 0.37)
        body += svg.fade(svg.transform(ray, x, y, scale_y=min(reach(along) * 1.3, (545 + y) / 300)),
                         0.33 * strength * shimmer(along) * math.sin(along * math.pi) * (1 + 0.72 * math.cos(turn)))
    return body
