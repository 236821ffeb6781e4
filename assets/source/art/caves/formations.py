"""Draws the props that hang from the caves' roof, and the bare rocks that stand under it."""

import math
import random

from .. import svg
from ..bake import LARGE_PIXELS_PER_METRE, Sprite
from ..scenery.shapes import matte_palette, polar, polyline, shade_unlined
from ..scenery.tiling import random_wave
from ..shading import Palette
from .common import CYAN, DRIPSTONE, GREEN, MOSS, ROCK, light_point, prop, tone
from .dripstone import flowstone_curtain, flowstone_stack, shade_column, spires
from .far_layers import DAYLIGHT, beam_of_light
from .ground import CAPSTONE, moss_strip
from .stones import faceted_stone, rounded_outline, stone_corners, stone_heap

BLOCK = [(-125.0, 25.0), (-120.0, -85.0), (-85.0, -130.0), (80.0, -130.0), (120.0, -75.0), (128.0, 25.0)]


def sprites() -> list[Sprite]:
    return [prop("stalactites", lambda rng: spires(rng, 0, -8, 140, -190, DRIPSTONE)),
            prop("stalagmites", lambda rng: spires(rng, 0, 8, 130, 185, DRIPSTONE)),
            prop("flowstone", flowstone), prop("rubble", lambda rng: stone_heap(rng, 42, 19, DRIPSTONE)),
            prop("glow_threads", glow_threads), prop("hanging_moss", hanging_moss), prop("rock_block", rock_block),
            prop("fossil", fossil), prop("column", column, LARGE_PIXELS_PER_METRE, 700),
            prop("light_shaft", light_shaft, 24, 1300)]


def thread(rng: random.Random, x: float, length: float, light: Palette) -> str:
    """Draws a glow-worm's thread, with beads of light along it."""
    beads = "".join(svg.circle(x, y + rng.uniform(-6, 6), rng.uniform(1.2, 2.3), light.rim, 0.85)
                    for y in range(round(length * 0.3), round(length) - 8, 19))
    return (svg.stroke(polyline([(x, -20), (x, length)]), light.base, 1.4, 0.6)
            + beads + light_point(x, length, 3.6, light))


def glow_threads(rng: random.Random) -> str:
    return "".join(thread(rng, x, length, CYAN)
                   for x, length in ((-52, 80), (-33, 150), (-12, 108), (6, 205), (27, 132), (48, 66)))


def hanging_moss(rng: random.Random) -> str:
    body = ""
    for light in (-1, -0.6, -0.1):
        for _ in range(7):
            x = rng.uniform(-48, 48)
            length = rng.uniform(0.5, 1) * (150 - abs(x) * 1.7) * (0.6 - light * 0.45)
            edge = [(x + 3 * math.sin(y / 11 + x), y, 6.5 * (1 - y / length) + 1) for y in range(-20, round(length), 4)]
            body += svg.path(svg.polygon([(at - half, y) for at, y, half in edge]
                                         + [(at + half, y) for at, y, half in edge[::-1]]), tone(MOSS, light))
            body += light_point(edge[-1][0], length, 2.2, GREEN) if rng.random() < 0.45 else ""
    return body


def flowstone(rng: random.Random) -> str:
    return (spires(rng, 0, -130, 70, 130, DRIPSTONE) + svg.path("M-100 30L-85 -40H85L100 30Z", DRIPSTONE.shadow)
            + flowstone_stack(rng, 0, -72, 105, 3, DRIPSTONE))


def column(rng: random.Random) -> str:
    """Draws a stalactite and a stalagmite that have met. The column is 6 m from floor to roof."""
    knobs = random_wave(rng, 600, {5: 3, 11: 2})
    spine = [(8 * math.sin(y / 90), float(y), 24 + 62 * ((y + 300) / 330) ** 2 + knobs(y)) for y in range(-630, 31, 10)]
    return (shade_column(rng, spine, DRIPSTONE, 600) + flowstone_curtain(rng, 0, -520, 74, 140, DRIPSTONE)
            + flowstone_curtain(rng, -2, -600, 98, 130, DRIPSTONE) + flowstone_stack(rng, -4, -130, 66, 2, DRIPSTONE)
            + spires(rng, 66, 8, 80, 95, DRIPSTONE))


def rock_block(rng: random.Random) -> str:
    """Draws a fallen block. It has moss on top, like the ground, because the fox can stand on it."""
    return (svg.stroke(rounded_outline(BLOCK), ROCK.outline, 6) + faceted_stone(rng, BLOCK, CAPSTONE, -0.1)
            + faceted_stone(rng, stone_corners(rng, -72, -14, 46, 42), CAPSTONE, 0.15)
            + faceted_stone(rng, stone_corners(rng, 84, -4, 38, 32), CAPSTONE, 0.25)
            + svg.stroke("M30 -100l-14 30l16 22l-8 30M-70 -40l26 10l8 26", ROCK.outline, 2.4, 0.6)
            + svg.transform(moss_strip(rng, -88, 84), 0, -130))


def fossil(_: random.Random) -> str:
    """Draws an ammonite to place on a rock face."""
    shell, body = matte_palette("#3e5888", "#2e3c6c", "#6490b0"), ""
    for step in range(46):
        radius = 4 * 1.058 ** step
        x, y = polar(0, 0, radius, step * 19)
        chamber = svg.oval(0, 0, radius * 0.5, radius * 0.27)
        body += svg.transform(svg.stroke(chamber, ROCK.outline, 3, 0.6) + shade_unlined(chamber, shell, radius * 0.1),
                              x, y, step * 19)
    return svg.transform(body, 0, -55)


def light_shaft(rng: random.Random) -> str:
    """Draws daylight that falls about 10 m from a crack at the anchor."""
    motes = "".join(svg.circle(rng.gauss(-y * 0.3, 30 + y * 0.09), y, rng.uniform(2, 4), DAYLIGHT, 0.7)
                    for y in range(150, 850, 22))
    rays = svg.glow(0, 10, 190, 130, DAYLIGHT, 0.8) + beam_of_light(rng, 130, 1150, "#d0ffe0", 0.24)
    return svg.blur(rays, 6) + motes
