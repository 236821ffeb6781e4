"""Draws the meadow's sky at each time of day, and its two layers of cloud."""

import random
from collections.abc import Sequence
from dataclasses import replace

from ... import svg
from ...bake import Sprite
from ...motifs import glint_outline
from ...scenery.shapes import polar
from ...scenery.tiling import Drawing, masked, repeat
from ..common import layer, prop, tile
from ..props.fair import LIGHTS, burst
from .cloud_shapes import cumulus, streaks

SKY_WIDTH, SKY_HEIGHT = 3150, 1350
SUN = (660.0, -405.0)  # The sun's position is measured from the centre of the screen.
BANK_WIDTH = 4300
CLOUDS_WIDTH = 4900


def sprites() -> list[Sprite]:
    return [_sky_tile("sky", sky, 20), _sky_tile("noon_sky", noon_sky, 16), _sky_tile("evening_sky", evening_sky, 20),
            _sky_tile("night_sky", night_sky, 28), _sky_tile("afternoon_sky", afternoon_sky, 16),
            replace(_sky_tile("dusk_sky", dusk_sky, 32), opaque=True),
            layer("cloud_bank", cloud_bank, (0, -500, BANK_WIDTH, 0), 0.5, 30),
            layer("clouds", clouds, (0, -300, CLOUDS_WIDTH, 0), 0.45, 40),
            prop("sunbeams", sunbeams, large=True, pixels_per_metre=20)]


def _sky_tile(name: str, draw: Drawing, pixels_per_metre: float) -> Sprite:
    return tile(name, draw, (-SKY_WIDTH / 2, -SKY_HEIGHT / 2, SKY_WIDTH / 2, SKY_HEIGHT / 2), pixels_per_metre)


def sky(rng: random.Random) -> str:
    # Yellow drawn directly over blue would turn grey, so the sky is whitened first.
    halo = (svg.glow(*SUN, 1150, 900, "#e4fcff", 0.9) + svg.glow(*SUN, 680, 600, "#ffeeb0", 0.95)
            + svg.glow(*SUN, 280, 280, "#fffce0"))
    return (_sky_gradient(("#2482d2", "#52b0e6", "#a4dce8", "#f4eccc", "#ffdca8"))
            + _cirrus(rng, "#ffffff", 0.22) + halo
            + _rays(rng, SUN, (168, 151, 136, 121, 104, 84, 62, 38)) + svg.blur(svg.circle(*SUN, 70, "#fffef2"), 5))


def noon_sky(rng: random.Random) -> str:
    sun = (330.0, -640.0)
    return (_sky_gradient(("#1468d0", "#2c94e8", "#68c0f4", "#b0e4f8", "#dcf4f4")) + _cirrus(rng, "#ffffff", 0.26)
            + svg.glow(*sun, 760, 620, "#e8fcff", 0.8) + _rays(rng, sun, (150, 131, 114, 97, 78, 57, 35))
            + svg.glow(*sun, 260, 260, "#ffffff") + svg.blur(svg.circle(*sun, 66, "#ffffff"), 9))


def afternoon_sky(rng: random.Random) -> str:
    sun = (600.0, -400.0)
    return (_sky_gradient(("#3c8cb8", "#7cc0c8", "#e4e4b8", "#ffdc98", "#ffc880")) + _cirrus(rng, "#fff0c8", 0.4)
            + svg.glow(*sun, 1300, 800, "#fff0c0", 0.9) + _rays(rng, sun, (186, 170, 153, 134, 112, 86, 55))
            + svg.glow(*sun, 380, 360, "#ffe490") + svg.blur(svg.circle(*sun, 84, "#fffce4"), 6))


def evening_sky(rng: random.Random) -> str:
    sun = (560.0, -230.0)
    # Strong violet and orange belong to the enemies and the fox, so this sunset runs from wine red to pale gold.
    return (_sky_gradient(("#58284c", "#a03c50", "#dc6860", "#f8a880", "#ffd8a0"))
            + svg.glow(*sun, 1100, 560, "#ffc088", 0.9)
            + _rays(rng, sun, (178, 196, 215, 238, 262, 290, 318, 345)) + _cirrus(rng, "#ffd0b8", 0.55)
            + svg.glow(*sun, 420, 380, "#fff0b0") + svg.blur(svg.circle(*sun, 150, "#fff8d8"), 4))


def dusk_sky(rng: random.Random) -> str:
    stars = "".join(svg.circle(rng.uniform(-SKY_WIDTH, SKY_WIDTH) / 2, rng.uniform(-SKY_HEIGHT / 2, -250),
                               rng.uniform(1.4, 2.6), "#ffffff", rng.uniform(0.3, 0.8)) for _ in range(110))
    fireworks = "".join(svg.transform(svg.glow(0, 0, 330, 330, colour, 0.3) + svg.fade(burst(colour), 0.55), x, y,
                                      scale=size)
                        for colour, (x, y, size) in zip(LIGHTS, ((640, -430, 0.8), (-620, -400, 0.6), (900, -280, 0.45),
                                                                 (-130, -520, 0.4))))
    return (_sky_gradient(("#202458", "#3c4080", "#7064a0", "#c08ca4", "#f4bca0")) + stars
            + _cirrus(rng, "#d8a0b8", 0.3) + fireworks)


def night_sky(rng: random.Random) -> str:
    galaxy = "".join(svg.glow(x, -400 - x * 0.2 + rng.uniform(-50, 50), 330, 170, rng.choice(("#8c84e0", "#68a0e0")),
                              0.24) for x in range(-1500, 700, 130))
    stars = ""
    for _ in range(620):
        x, y = rng.uniform(-SKY_WIDTH, SKY_WIDTH) / 2, rng.uniform(-SKY_HEIGHT / 2, 60)
        stars += svg.circle(x, y, rng.uniform(1.4, 3), rng.choice(("#ffffff", "#ffeccc", "#c8dcff")),
                            rng.uniform(0.3, 1) * min(1, (80 - y) / 400))
        if y < -200 and rng.random() < 0.05:
            stars += svg.transform(svg.path(glint_outline(rng.uniform(8, 14)), "#f4f8ff"), x, y)
    seas = "".join(svg.path(svg.blob(rng, SUN[0] + x, SUN[1] + y, radius, radius * 0.85), "#ccd8ec", 0.7)
                   for x, y, radius in ((-26, -24, 24), (18, -38, 13), (-36, 20, 15), (10, 12, 19), (42, 32, 9)))
    return (_sky_gradient(("#101640", "#1c2c68", "#345898", "#5c94bc", "#80b4c8")) + galaxy + stars
            + svg.glow(*SUN, 700, 620, "#88b4ec", 0.55) + svg.glow(*SUN, 220, 220, "#e0f0ff", 0.9)
            + svg.circle(*SUN, 78, "#fbfcf0") + svg.blur(seas, 2))


def _sky_gradient(colours: Sequence[str]) -> str:
    """Draws the sky's gradient from the top down to the horizon, which is a little below the middle of the screen."""
    return svg.gradient(svg.box(-SKY_WIDTH, -SKY_HEIGHT, 2 * SKY_WIDTH, 2 * SKY_HEIGHT), (0, -SKY_HEIGHT / 2), (0, 190),
                        svg.even_stops(*colours))


def _cirrus(rng: random.Random, colour: str, opacity: float) -> str:
    wisps = "".join(svg.transform(streaks(rng, half_width, colour, 9), x, y, -7) for x, y, half_width in (
        (-1250, -480, 380), (-520, -590, 420), (-150, -350, 340), (1150, -560, 360), (-900, -230, 400),
        (1250, -250, 300)))
    return svg.fade(svg.blur(wisps, 8), opacity)


def _rays(rng: random.Random, sun: svg.Point, angles: Sequence[float]) -> str:
    rays = ""
    for angle in angles:
        spread, length = rng.uniform(2, 4.5), rng.uniform(900, 1300)
        wedge = svg.polygon([sun, polar(*sun, length, angle - spread), polar(*sun, length, angle + spread)])
        rays += svg.gradient(wedge, sun, polar(*sun, length, angle), svg.even_stops(("#fffbe0", 0.36), ("#fff4cc", 0)))
    return svg.blur(rays, 12)


def sunbeams(rng: random.Random) -> str:
    """Draws sunbeams that slant down to the anchor, as if through a treetop or a hole in a roof."""
    shafts = "".join(svg.gradient(svg.polygon([(x - width, 20), (x + width, 20), (x * 0.5 + 300 + width * 0.4, -640),
                                               (x * 0.5 + 300 - width * 0.4, -640)]), (0, -640), (0, 20),
                                  svg.even_stops(("#ffec98", 0), ("#ffec98", 0.46), ("#ffdc80", 0.3), ("#ffd070", 0.1)))
                     for x, width in ((x, rng.uniform(18, 40)) for x in (-125, -30, 60, 135)))
    return svg.glow(40, -150, 300, 200, "#ffd070", 0.25) + svg.blur(shafts, 10)


def cloud_bank(rng: random.Random) -> str:
    """Draws tall cumulus clouds on the horizon, which fade into the haze behind the mountains."""
    towers = "".join(svg.transform(cumulus(rng, half_width, height, "#fffae8", "#94b4e8"), x)
                     for x, half_width, height in ((1500, 420, 250), (4050, 620, 470), (2350, 640, 440),
                                                   (3200, 380, 230), (700, 380, 220)))
    melting = svg.gradient(svg.box(-100, -500, BANK_WIDTH + 200, 500), (0, -170), (0, -5),
                           svg.even_stops("#ffffff", ("#ffffff", 0.7), ("#ffffff", 0)))
    return masked(repeat(towers, BANK_WIDTH), melting)


def clouds(rng: random.Random) -> str:
    """Draws fair-weather clouds overhead, which are flat underneath and wispy at their ends."""
    body = ""
    for x, y, half_width, height in ((130, -120, 230, 150), (1130, -170, 150, 95), (1520, -40, 110, 55),
                                     (2250, -60, 320, 215), (2950, -200, 110, 60), (3500, -80, 240, 150),
                                     (4150, -190, 150, 85), (4480, -35, 90, 45)):
        underside = svg.gradient(svg.box(-2 * half_width, -2 * height, 4 * half_width, 3 * height),
                                 (0, -height * 0.06), (0, height * 0.06), svg.even_stops("#ffffff", ("#ffffff", 0)))
        cloud = masked(cumulus(rng, half_width, height, "#fffdf0", "#a4bcf0"), underside)
        body += svg.transform(streaks(rng, half_width * 1.2, "#dce6f8", 4) + cloud
                              + svg.fade(streaks(rng, half_width, "#fceee4", 3), 0.8), x, y)
    return repeat(body, CLOUDS_WIDTH)
