"""Draws the meadow's earth terrain: its fill, the back wall of tunnels, and the edges of cliffs and ceilings."""

import math
import random
from collections.abc import Callable, Sequence

from ... import svg
from ...bake import FILL_PIXELS_PER_METRE, Sprite
from ...scenery.shapes import Knot, matte_palette, polar, polyline, shade_unlined, tapered_outline
from ...scenery.tiling import random_positions, random_wave, repeat, sample_profile
from ...shading import Palette, mix
from ..common import tile
from . import buried

SOIL_WIDTH, SOIL_HEIGHT = 2500, 1100  # The tile is as wide as the view, so that no stone is visible twice at once.
WALL_WIDTH, WALL_HEIGHT = 1500, 800
EDGE_LENGTH = 600
EDGE_DEPTH = 50
OUTLINE = "#43242e"

STRATA = ("#905a3c", "#7c4a3a", "#9c6640", "#86523a", "#7c4a44", "#94583e", "#a8744c", "#7e4c3c")
STONES = (matte_palette("#9c664a", "#7f4d42", "#b98660"), matte_palette("#926052", "#764a46", "#ae7e64"),
          matte_palette("#94786c", "#72565a", "#bc9c80"))
BOULDERS = (matte_palette("#946c5c", "#704c4c", "#c49c78"), matte_palette("#8c7068", "#685058", "#b89c84"))
WALL_STRATA = ("#352a40", "#2e253c", "#392c42", "#2a2238")
WALL_ROOT = matte_palette("#443444", "#362a3e", "#58444c")
WALL_STONES = (matte_palette("#40344c", "#342a44", "#504458"), matte_palette("#383850", "#2e2c46", "#48485c"))

# This turns a distance along an edge and a depth behind it into a point.
EdgeMapping = Callable[[float, float], svg.Point]


def sprites() -> list[Sprite]:
    return [tile("soil", soil, (0, 0, SOIL_WIDTH, SOIL_HEIGHT), FILL_PIXELS_PER_METRE),
            tile("cave_wall", cave_wall, (0, 0, WALL_WIDTH, WALL_HEIGHT), 44),
            tile("cliff_left", cliff_left, (-10, 0, EDGE_DEPTH, EDGE_LENGTH)),
            tile("cliff_right", cliff_right, (-EDGE_DEPTH, 0, 10, EDGE_LENGTH)),
            tile("ceiling", ceiling, (0, -EDGE_DEPTH, EDGE_LENGTH, 50))]


def soil(rng: random.Random) -> str:
    roots = "".join(buried.root(rng, (x + rng.uniform(0, 400), y + rng.uniform(0, 360)), rng.uniform(30, 150),
                                rng.uniform(80, 170), rng.uniform(5, 8))
                    for x in range(0, SOIL_WIDTH, 420) for y in range(0, SOIL_HEIGHT, 370))
    stones = _stones(rng, SOIL_WIDTH, SOIL_HEIGHT, STONES, "#4e2a38")
    return (_strata(rng, SOIL_WIDTH, SOIL_HEIGHT, STRATA)
            + repeat(_gravel(rng) + svg.path(roots, "#c89864", 0.52) + stones + _boulders(rng) + _buried_objects(rng),
                     SOIL_WIDTH, SOIL_HEIGHT))


def _gravel(rng: random.Random) -> str:
    """Draws lens-shaped patches of pebbles along the layers of soil."""
    body = ""
    for index in range(9):
        x, y, reach = index * 1040 % SOIL_WIDTH, (index + rng.random()) * SOIL_HEIGHT / 9, rng.uniform(150, 300)
        tilt = rng.uniform(-0.07, 0.07)
        for _ in range(round(reach / 3.6)):
            along = rng.uniform(-1, 1)
            fullness = 1 - along ** 2
            body += _stone(rng, x + along * reach, y + along * reach * tilt + rng.uniform(-20, 20) * fullness,
                           3 + rng.uniform(0, 7) * fullness, rng.choice(STONES), "#4e2a38")
    return body


def _boulders(rng: random.Random) -> str:
    """Draws heaps of broken rock, large enough to be visible where the soil is dark."""
    body = ""
    for index in range(11):
        x, y = (index * 4 % 11 + rng.uniform(0, 0.5)) * SOIL_WIDTH / 11, (index * 100 + 330) % SOIL_HEIGHT
        size, side, palette = rng.uniform(36, 66), rng.choice((-1, 1)), rng.choice(BOULDERS)
        for across, down, fraction in ((0, 0, 1), (1.3, 0.36, 0.52), (-1.25, 0.45, 0.34))[:rng.randint(2, 3)]:
            body += svg.transform(_rock(rng, size * fraction, palette), x + side * across * size, y + down * size)
    return body


def _rock(rng: random.Random, radius: float, palette: Palette) -> str:
    corners = [(x * 1.25, y * 0.82) for x, y in (
        polar(0, 0, radius * rng.uniform(0.85, 1.1), angle + rng.uniform(-16, 16)) for angle in range(0, 360, 52))]
    outline = svg.smooth([(x + (next_x - x) * along, y + (next_y - y) * along) for (x, y), (next_x, next_y)
                          in zip(corners, [*corners[1:], corners[0]]) for along in (0, 0.3, 0.7)])
    ridge = (radius * rng.uniform(-0.2, 0.3), radius * rng.uniform(-0.2, 0.1))
    facets = (svg.path(svg.polygon([ridge, *corners[5:], corners[0]]), palette.rim, 0.3)
              + svg.path(svg.polygon([ridge, *corners[1:4]]), palette.shadow, 0.5))
    socket = svg.transform(svg.stroke(outline, "#4e2a38", 9, 0.45), -1, 4)
    return socket + shade_unlined(outline, palette, radius * 0.16, facets)


def _buried_objects(rng: random.Random) -> str:
    """Draws fossils and other buried objects.

    No two are alike and each is at its own depth, so that a slope uncovers them one by one.
    """
    finds = (buried.ammonite(36), buried.worm(), buried.bone(26), buried.shell(26), buried.bone(52), buried.acorn(),
             buried.ammonite(22), buried.worm(), buried.shell(18), buried.bone(34), buried.ammonite(29), buried.acorn())
    return svg.fade("".join(svg.transform(find, (index * 5 % 12 + 0.5) * SOIL_WIDTH / 12,
                                          (index + 0.5) * SOIL_HEIGHT / 12, rng.uniform(-25, 25), 1.2)
                            for index, find in enumerate(finds)), 0.85)


def cave_wall(rng: random.Random) -> str:
    roots = "".join(buried.root(rng, (index * 570 % WALL_WIDTH, index * 100), rng.uniform(50, 130),
                                rng.uniform(240, 400), rng.uniform(16, 28)) for index in range(8))
    growth = svg.transform(svg.path(roots, "#201830", 0.4), -5, 7) + shade_unlined(roots, WALL_ROOT, 5)
    return (_strata(rng, WALL_WIDTH, WALL_HEIGHT, WALL_STRATA)
            + repeat(_stones(rng, WALL_WIDTH, WALL_HEIGHT, WALL_STONES, "#201830") + growth, WALL_WIDTH, WALL_HEIGHT))


def _strata(rng: random.Random, width: int, height: int, colours: Sequence[str]) -> str:
    """Draws layers of soil. They all share one gentle fold, and each also thickens and thins by itself."""
    fold = random_wave(rng, width, {1: width / 90, 2: width / 140})
    levels = random_positions(rng, height, 40, 105)[:-1]
    tops = []
    for level in levels:
        ripple = random_wave(rng, width, {width // 500: 9, width // 260: 6, width // 110: 2.4}, level)
        tops.append(sample_profile(lambda x: fold(x) + ripple(x), width))
    body = ""
    for shift in (-height, 0, height):
        for index, top in enumerate(tops):
            colour = colours[index % len(colours)]
            bed = svg.polygon([*top, (width + 40, levels[index] + 200), (-40, levels[index] + 200)])
            body += svg.transform(svg.path(bed, colour) + svg.stroke(polyline(top), mix(colour, "#c8a488", 0.06), 3),
                                  0, shift)
    return body


def _stones(rng: random.Random, width: int, height: int, palettes: Sequence[Palette], shadow: str) -> str:
    """Draws stones of every size, with the small ones gathered round the large ones."""
    square_metres = width * height / 100 ** 2
    radii = [rng.uniform(least, most) for least, most, density in ((19, 36, 0.42), (8, 17, 1.5), (2.4, 5.5, 10))
             for _ in range(round(density * square_metres))]
    placed: list[tuple[float, float, float]] = []
    large: list[tuple[float, float, float]] = []
    for radius in radii:
        x, y = rng.uniform(0, width), rng.uniform(0, height)
        if radius < 18 and rng.random() < 0.6:
            host = rng.choice(large)
            x, y = (host[0] + rng.gauss(0, 50)) % width, (host[1] + rng.gauss(0, 22)) % height
        gap = 60 if radius > 18 else 3
        if all(math.hypot(math.remainder(x - other_x, width), math.remainder(y - other_y, height))
               > (radius + other_radius) * 1.1 + gap for other_x, other_y, other_radius in large):
            placed.append((x, y, radius))
            if radius > 6:
                large.append((x, y, radius))
    return "".join(_stone(rng, x, y, radius, rng.choice(palettes), shadow) for x, y, radius in placed)


def _stone(rng: random.Random, x: float, y: float, radius: float, palette: Palette, shadow: str) -> str:
    outline = svg.blob(rng, x, y, radius * rng.uniform(1, 1.3), radius * rng.uniform(0.7, 0.9), 6, 0.2)
    socket = svg.transform(svg.path(outline, shadow, 0.4), -1.2, 1.5 + radius * 0.1)
    return (socket
            + (shade_unlined(outline, palette, radius * 0.25) if radius > 6 else svg.path(outline, palette.base, 0.8)))


def _root(rng: random.Random, x: float, y: float, length: float, colour: str) -> str:
    drift = rng.uniform(-0.1, 0.1) * length
    knots: list[Knot] = [(x + drift * step + rng.uniform(-0.08, 0.08) * length, y + length * step / 4, width)
                         for step, width in enumerate((3, 6, 4.6, 3, 0.6))]
    fork_x, fork_y, _ = knots[rng.choice((1, 2))]
    reach = rng.choice((-1, 1)) * length * 0.25
    branch = tapered_outline([(fork_x, fork_y, 2.8), (fork_x + reach * 0.7, fork_y + length * 0.13, 2),
                              (fork_x + reach, fork_y + length * 0.36, 0.5)])
    return svg.path(tapered_outline(knots) + branch, colour)


def cliff_left(rng: random.Random) -> str:
    return _edge(rng, lambda along, depth: (depth, along), "#55323c", matte_palette("#7c5450", "#5e3c46", "#98705c"))


def cliff_right(rng: random.Random) -> str:
    return _edge(rng, lambda along, depth: (-depth, along), "#b47a4c", matte_palette("#ac7856", "#8a584a", "#e4b47c"))


def ceiling(rng: random.Random) -> str:
    roots = "".join(_root(rng, x, -6, rng.uniform(24, 52), "#7c5648")
                    for x in random_positions(rng, EDGE_LENGTH, 35, 150)[1:])
    return (repeat(roots, EDGE_LENGTH) + _edge(rng, lambda along, depth: (along, -depth), "#4e2e3a",
                                               matte_palette("#76504c", "#583844", "#926a58")))


def _edge(rng: random.Random, place: EdgeMapping, tint: str, stone: Palette) -> str:
    """Draws a lumpy, outlined border with stones set in it, which fades into the soil behind."""
    lumps = sample_profile(random_wave(rng, EDGE_LENGTH, {5: 1.1, 13: 1.2, 23: 0.5}, -2.6), EDGE_LENGTH, 4)
    face = [place(along, depth) for along, depth in lumps]
    band = svg.polygon([*face, place(EDGE_LENGTH + 16, EDGE_DEPTH), place(-16, EDGE_DEPTH)])
    tinted = svg.gradient(band, place(0, 2), place(0, EDGE_DEPTH - 2),
                          svg.even_stops(tint, (tint, 0.5), (tint, 0.18), (tint, 0)))
    positions = random_positions(rng, EDGE_LENGTH, 65, 135)
    stones = "".join(_outcrop(rng, place, start, end, stone) for start, end in zip(positions, positions[1:]))
    period_x, period_y = place(EDGE_LENGTH, 0)
    return svg.stroke(polyline(face), OUTLINE, 5) + tinted + repeat(stones, period_x, period_y)


def _outcrop(rng: random.Random, place: EdgeMapping, start: float, end: float, palette: Palette) -> str:
    """Draws one block that sticks out of the edge, and the chips beside it."""
    length, depth = (end - start) * rng.uniform(0.4, 0.7), rng.uniform(22, 42)
    corners = ((0.05, -5.5), (0.3, -5.5), (0.9, -5.5), (1, 2), (rng.uniform(0.8, 1), depth * 0.7),
               (rng.uniform(0.4, 0.7), depth * 1.1), (rng.uniform(0, 0.2), depth * 0.7), (-0.04, 4))
    block = svg.smooth([place(start + along * length, inward) for along, inward in corners])
    # The outline is opaque only where the block meets the air.
    outer = svg.polygon([place(start - 10, -10), place(end, -10), place(end, 1), place(start - 10, 1)])
    body = svg.stroke(block, OUTLINE, 4.6, 0.35) + svg.clip(outer, svg.stroke(block, OUTLINE, 4.6))
    chips = (_stone(rng, *place(start + length + gap, inward), radius, palette, OUTLINE) for gap, inward, radius in (
        (12, rng.uniform(10, 20), rng.uniform(5, 9)), (rng.uniform(0, 25), 36, rng.uniform(2.5, 4.5))))
    return body + shade_unlined(block, palette, 6) + "".join(chips)
