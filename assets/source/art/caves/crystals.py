"""Draws single crystals, clusters of crystals, and the props that are made of them."""

import random

from .. import svg
from ..bake import LARGE_PIXELS_PER_METRE, Sprite
from ..motifs import glint_outline
from ..scenery.shapes import polyline
from ..shading import Palette
from .common import AMBER, CYAN, DRIPSTONE, GREEN, prop, tone
from .stones import stone_heap

STUMP_OUTLINE = "#0e2048"


def sprites() -> list[Sprite]:
    return [prop("crystals", lambda rng: outcrop(rng, 150, CYAN)),
            prop("crystals_small", lambda rng: outcrop(rng, 75, CYAN)),
            prop("crystals_green", lambda rng: outcrop(rng, 110, GREEN)),
            prop("gold_ore", lambda rng: outcrop(rng, 62, AMBER)),
            prop("crystal_spire", lambda rng: outcrop(rng, 340, CYAN), LARGE_PIXELS_PER_METRE, 500),
            prop("hanging_crystals", hanging), prop("crystal_stump", stump), prop("shards", shards)]


def crystal(length: float, width: float, palette: Palette) -> str:
    """Draws a six-sided prism that points up from the origin and is lit from within."""
    half, neck = width / 2, -length + width * 0.8
    tip = (half * 0.12, -length)
    feet = [(across * half * 0.72, 0.0) for across in (-1, -0.4, 0.45, 1)]
    necks = [(-half, neck), (-half * 0.42, neck + half * 0.3), (half * 0.48, neck + half * 0.22), (half, neck - 2)]
    body = svg.path(svg.polygon([feet[0], necks[0], tip, necks[3], feet[3]]), palette.base)
    for face, (side_light, tip_light) in enumerate(((-0.8, -0.1), (0.05, 0.65), (0.55, 1))):
        side = svg.polygon([feet[face], necks[face], necks[face + 1], feet[face + 1]])
        body += svg.gradient(side, (0, 0), (0, round(neck)), svg.even_stops(
            tone(palette, side_light - 1.1), tone(palette, side_light - 0.25), tone(palette, side_light + 0.12)))
        body += svg.path(svg.polygon([necks[face], tip, necks[face + 1]]), tone(palette, tip_light))
    gleam = svg.polygon([(-half * 0.38, neck * 0.62), (half * 0.44, neck * 0.62 - half * 0.8),
                         (half * 0.43, neck * 0.5 - half * 0.8), (-half * 0.37, neck * 0.5)])
    return (body + svg.path(gleam, palette.rim, 0.28)
            + svg.stroke(polyline([necks[0], necks[1], necks[2], (half * 0.38, neck * 0.35)]), palette.rim,
                         width * 0.035, 0.75))


def crystal_cluster(rng: random.Random, x: float, y: float, height: float, palette: Palette, angle: float = 0) -> str:
    """Draws crystals that fan out from one point. The ones at the back are dimmer."""
    dim = palette.mixed(palette.shadow, 0.45)
    members = ((-20, 0.74, dim), (27, 0.7, dim), (-48, 0.48, dim), (4, 1, palette), (50, 0.45, palette),
               (-26, 0.46, palette), (18, 0.34, palette))
    body = ""
    for lean, size, colours in members:
        length = height * size * rng.uniform(0.88, 1.08)
        body += svg.transform(crystal(length, height * (0.07 + 0.17 * size), colours),
                              lean * height * 0.0045, height * 0.04, lean + rng.uniform(-6, 6))
    return svg.transform(body, x, y, angle)


def glint(x: float, y: float, radius: float) -> str:
    return (svg.glow(x, y, radius, radius, "#ffffff", 0.6)
            + svg.transform(svg.path(glint_outline(radius), "#ffffff"), x, y))


def outcrop(rng: random.Random, height: float, palette: Palette) -> str:
    socket = DRIPSTONE.mixed("#1c2c54", 0.4)
    return (svg.glow(0, -height * 0.45, height * 0.85, height * 0.85, palette.base, 0.6)
            + crystal_cluster(rng, 0, -height * 0.05, height, palette)
            + stone_heap(rng, height * 0.42, height * 0.09 + 7, socket)
            + glint(height * 0.16, -height * 0.8, 6 + height * 0.05))


def hanging(rng: random.Random) -> str:
    return svg.transform(outcrop(rng, 120, CYAN), scale_y=-1)


def shards(_: random.Random) -> str:
    return "".join(svg.transform(crystal(length, 12, CYAN), x, 12, x * 2.2)
                   for x, length in ((-9, 36), (10, 33), (1, 50)))


def stump(rng: random.Random) -> str:
    """Draws three giant prisms, broken off flat at heights of 1, 1.9 and 1.3 m."""
    body = svg.glow(0, -90, 230, 190, CYAN.base, 0.55)
    for left, right, top in ((-135, -40, -100), (45, 135, -130), (-55, 55, -190)):
        edges = [left + (right - left) * fraction for fraction in (0, 0.28, 0.72, 1)]
        outline = svg.box(left, top, right - left, 25 - top, 3)
        faces = "".join(svg.gradient(svg.box(start, top, end - start, 25 - top), (0, 10), (0, top),
                                     svg.even_stops(tone(CYAN, light - 1.2), tone(CYAN, light)))
                        for start, end, light in zip(edges, edges[1:], (-0.9, -0.2, 0.35)))
        gleam = svg.polygon([(edges[1], top + 74), (edges[2], top + 44), (edges[2], top + 62), (edges[1], top + 92)])
        lid = svg.polygon([(left, top), (right, top), (right, top + 9), (edges[2], top + 22), (edges[1], top + 20),
                           (left, top + 8)])
        body += (svg.stroke(outline, STUMP_OUTLINE, 7) + faces + svg.path(gleam, CYAN.rim, 0.3)
                 + svg.path(lid, CYAN.rim))
    return (body + crystal_cluster(rng, -58, 0, 70, CYAN, -10) + crystal_cluster(rng, 70, 0, 55, CYAN, 14)
            + stone_heap(rng, 125, 16, DRIPSTONE.mixed("#1c2c54", 0.4)) + glint(40, -178, 18))
