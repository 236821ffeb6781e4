"""The earth: its cut face, the back wall of tunnels, and the edges of cliffs and ceilings."""

import math
import random
from collections.abc import Callable, Sequence

from .. import svg
from ..bake import Sprite
from ..shading import Palette, mix
from .canvas import LARGE_PIXELS_PER_METRE, repeat, spaced, tile, trace, wave
from .shapes import Knot, limb, line, matte, solid

SOIL_WIDTH, SOIL_HEIGHT = 1600, 1200
WALL_SIDE = 800
EDGE_LENGTH = 600
EDGE_DEPTH = 50
OUTLINE = "#43242e"

STRATA = ("#84523b", "#7b4a38", "#87553c", "#764737", "#80503a", "#7a4938")
STONES = (matte("#9c664a", "#7f4d42", "#b98660"), matte("#926052", "#764a46", "#ae7e64"),
          matte("#8c6858", "#704e4c", "#ac8a6c"))
WALL_STRATA = ("#3a2c3c", "#362a3b", "#3d2e3d", "#342839")
WALL_STONES = (matte("#403446", "#382c40", "#493c4e"), matte("#3c3244", "#342a3c", "#45394a"))

Placement = Callable[[float, float], svg.Point]  # From a distance along an edge and a depth behind it.


def sprites() -> list[Sprite]:
    return [tile("soil", soil, (0, 0, SOIL_WIDTH, SOIL_HEIGHT), LARGE_PIXELS_PER_METRE),
            tile("cave_wall", cave_wall, (0, 0, WALL_SIDE, WALL_SIDE), LARGE_PIXELS_PER_METRE),
            tile("cliff_left", cliff_left, (-10, 0, EDGE_DEPTH, EDGE_LENGTH)),
            tile("cliff_right", cliff_right, (-EDGE_DEPTH, 0, 10, EDGE_LENGTH)),
            tile("ceiling", ceiling, (0, -EDGE_DEPTH, EDGE_LENGTH, 50))]


def soil(rng: random.Random) -> str:
    roots = "".join(_root(rng, x + rng.uniform(0, 200), y + rng.uniform(0, 240), rng.uniform(50, 100), "#5c363a")
                    for x in range(0, SOIL_WIDTH, 270) for y in range(0, SOIL_HEIGHT, 300))
    stones = _stones(rng, SOIL_WIDTH, SOIL_HEIGHT, STONES, "#4e2a38")
    return (_strata(rng, SOIL_WIDTH, SOIL_HEIGHT, STRATA)
            + repeat(svg.fade(roots, 0.5) + stones, SOIL_WIDTH, SOIL_HEIGHT))


def cave_wall(rng: random.Random) -> str:
    return (_strata(rng, WALL_SIDE, WALL_SIDE, WALL_STRATA)
            + repeat(_stones(rng, WALL_SIDE, WALL_SIDE, WALL_STONES, "#282034"), WALL_SIDE, WALL_SIDE))


def _strata(rng: random.Random, width: int, height: int, colours: Sequence[str]) -> str:
    """Beds that share one gentle fold, and swell and pinch on their own."""
    fold = wave(rng, width, {1: width / 90, 2: width / 140})
    levels = spaced(rng, height, 40, 105)[:-1]
    tops = []
    for level in levels:
        ripple = wave(rng, width, {width // 500: 9, width // 260: 6, width // 110: 2.4}, level)
        tops.append(trace(lambda x: fold(x) + ripple(x), width))
    body = ""
    for shift in (-height, 0, height):
        for index, top in enumerate(tops):
            colour = colours[index % len(colours)]
            bed = svg.polygon([*top, (width + 40, levels[index] + 200), (-40, levels[index] + 200)])
            body += svg.transform(svg.path(bed, colour) + svg.stroke(line(top), mix(colour, "#c89468", 0.07), 3),
                                  0, shift)
    return body


def _stones(rng: random.Random, width: int, height: int, palettes: Sequence[Palette], shadow: str) -> str:
    """Stones of every size, the small ones gathered round the large. None is big enough to mark the repeat."""
    square_metres = width * height / 100 ** 2
    radii = [rng.uniform(least, most) for least, most, density in ((17, 27, 0.3), (8, 15, 0.9), (2, 5, 8))
             for _ in range(round(density * square_metres))]
    placed: list[tuple[float, float, float]] = []
    large: list[tuple[float, float, float]] = []
    for radius in radii:
        x, y = rng.uniform(0, width), rng.uniform(0, height)
        if radius < 16 and rng.random() < 0.6:
            host = rng.choice(large)
            x, y = (host[0] + rng.gauss(0, 50)) % width, (host[1] + rng.gauss(0, 22)) % height
        gap = 70 if radius > 16 else 3
        if all(math.hypot(math.remainder(x - other_x, width), math.remainder(y - other_y, height))
               > (radius + other_radius) * 1.1 + gap for other_x, other_y, other_radius in large):
            placed.append((x, y, radius))
            if radius > 6:
                large.append((x, y, radius))
    return "".join(_stone(rng, x, y, radius, rng.choice(palettes), shadow) for x, y, radius in placed)


def _stone(rng: random.Random, x: float, y: float, radius: float, palette: Palette, shadow: str) -> str:
    outline = svg.blob(rng, x, y, radius * rng.uniform(1, 1.3), radius * rng.uniform(0.7, 0.9), 6, 0.2)
    socket = svg.transform(svg.path(outline, shadow, 0.4), -1.2, 1.5 + radius * 0.1)
    return socket + (solid(outline, palette, radius * 0.25) if radius > 6 else svg.path(outline, palette.base, 0.8))


def _root(rng: random.Random, x: float, y: float, length: float, colour: str) -> str:
    drift = rng.uniform(-0.1, 0.1) * length
    knots: list[Knot] = [(x + drift * step + rng.uniform(-0.08, 0.08) * length, y + length * step / 4, width)
                         for step, width in enumerate((3, 4.6, 3.6, 2.4, 0.6))]
    fork_x, fork_y, _ = knots[rng.choice((1, 2))]
    reach = rng.choice((-1, 1)) * length * 0.25
    branch = limb([(fork_x, fork_y, 2.8), (fork_x + reach * 0.7, fork_y + length * 0.13, 2),
                   (fork_x + reach, fork_y + length * 0.36, 0.5)])
    return svg.path(limb(knots) + branch, colour)


def cliff_left(rng: random.Random) -> str:
    return _edge(rng, lambda along, depth: (depth, along), "#55323c", matte("#7c5450", "#5e3c46", "#98705c"))


def cliff_right(rng: random.Random) -> str:
    return _edge(rng, lambda along, depth: (-depth, along), "#b47a4c", matte("#b07c58", "#86544a", "#ecbc80"))


def ceiling(rng: random.Random) -> str:
    roots = "".join(_root(rng, x, -6, rng.uniform(24, 52), "#7c5648") for x in spaced(rng, EDGE_LENGTH, 35, 150)[1:])
    return repeat(roots, EDGE_LENGTH) + _edge(rng, lambda along, depth: (along, -depth), "#4e2e3a",
                                              matte("#76504c", "#583844", "#926a58"))


def _edge(rng: random.Random, place: Placement, tint: str, stone: Palette) -> str:
    """A lumpy outlined border with stones set in it, which fades into the soil behind."""
    lumps = trace(wave(rng, EDGE_LENGTH, {5: 0.9, 13: 1.1, 23: 0.6}, -3), EDGE_LENGTH, 4)
    face = [place(along, depth) for along, depth in lumps]
    band = svg.polygon([*face, place(EDGE_LENGTH + 16, EDGE_DEPTH), place(-16, EDGE_DEPTH)])
    tinted = svg.gradient(band, place(0, 2), place(0, EDGE_DEPTH - 2),
                          svg.even_stops(tint, (tint, 0.5), (tint, 0.18), (tint, 0)))
    stones = ""
    positions = spaced(rng, EDGE_LENGTH, 20, 62)
    for start, end in zip(positions, positions[1:]):
        middle, length, depth = (start + end) / 2, (end - start) * 0.5, rng.uniform(14, 34)
        if rng.random() < 0.72:
            outline = svg.smooth([place(middle + along * length * rng.uniform(0.85, 1.1), inward) for along, inward in (
                (-0.8, -5.5), (0.8, -5.5), (1.05, depth * 0.45), (0.4, depth), (-0.6, depth * 0.9), (-1, depth * 0.3))])
            stones += svg.stroke(outline, OUTLINE, 4.4, 0.75) + solid(outline, stone, 4.5)
        stones += _stone(rng, *place(end, rng.uniform(20, 36)), rng.uniform(2.5, 5.5), stone, OUTLINE)
    period_x, period_y = place(EDGE_LENGTH, 0)
    return svg.stroke(line(face), OUTLINE, 5) + tinted + repeat(stones, period_x, period_y)
