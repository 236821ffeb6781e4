"""Draws the ice terrain, which every world shares.

It is straight, glossy and splintered, whereas other ground is soft and matte.
"""

import random

from . import svg
from .bake import EDGE_PIXELS_PER_METRE, FILL_PIXELS_PER_METRE, Bounds, Sprite, seeded_rng
from .motifs import glint_outline
from .peaks.facets import draw_bevels, icicle_row, jagged, voronoi_cells
from .scenery.shapes import centre_of, lerp_point, polyline
from .scenery.tiling import Drawing, masked, random_positions, repeat

FILL_WIDTH, FILL_HEIGHT = 800, 500
LENGTH = 700
OUTLINE = "#14507c"
GLEAM = "#f4ffff"
GLAZE = svg.even_stops("#c4fcff", "#62e4f4", "#38c4e8")


def sprites() -> list[Sprite]:
    return [_sprite("fill", fill, (0, 0, FILL_WIDTH, FILL_HEIGHT), FILL_PIXELS_PER_METRE),
            _sprite("top", top, (0, -20, LENGTH, 80)), _sprite("top_end", top_end, (-40, -10, 10, 70)),
            _sprite("left", lambda rng: _face(rng, "#8ce4f8"), (-10, 0, 40, LENGTH)),
            _sprite("right", lambda rng: svg.transform(_face(rng, "#d8ffff"), scale=-1, scale_y=1),
                    (-40, 0, 10, LENGTH)),
            _sprite("under", under, (0, -40, LENGTH, 60)),
            _sprite("frost", frost, (-30, -30, 30, 30)), _sprite("shard", shard, (-10, -10, 10, 10))]


def _sprite(name: str, draw: Drawing, bounds: Bounds, pixels_per_metre: float = EDGE_PIXELS_PER_METRE) -> Sprite:
    return Sprite(f"ice/{name}", draw(seeded_rng(f"ice/{name}")), bounds, pixels_per_metre, crop=False)


def fill(rng: random.Random) -> str:
    body = ""
    for piece in voronoi_cells(rng, FILL_WIDTH, FILL_HEIGHT, 26, 0.75, 0.5):
        lowest, highest = max(piece, key=lambda at: at[1] - at[0]), min(piece, key=lambda at: at[1] - at[0])
        body += svg.gradient(svg.polygon(piece), highest, lowest,
                             svg.even_stops(("#a8f8ff", rng.uniform(0.2, 0.55)), ("#40b8e4", 0.1), ("#1c70c0", 0.45)))
        body += draw_bevels(rng, piece, "#d0ffff", "#1c70c0", 0.22, 0.72)
        body += svg.stroke(polyline(piece[:3]), "#d8ffff", 1.8, rng.uniform(0.25, 0.7))
        crack = jagged(rng, [piece[0], lerp_point(piece[0], centre_of(piece), 1.1)], 0.16, 2)
        body += svg.stroke(polyline(crack), "#e8ffff", 1.3, 0.4)
    for _ in range(12):
        x, y = rng.uniform(0, FILL_WIDTH), rng.uniform(0, FILL_HEIGHT)
        body += "".join(svg.circle(x + rng.uniform(-9, 9), y - step * 13, 1.6 + step * 0.7, "#d8ffff", 0.4)
                        for step in range(4))
    return svg.path(svg.box(0, 0, FILL_WIDTH, FILL_HEIGHT), "#38acdc") + repeat(body, FILL_WIDTH, FILL_HEIGHT)


def top(rng: random.Random) -> str:
    edges = random_positions(rng, LENGTH, 22, 70)
    teeth = [point for left, right in zip(edges, edges[1:])
             for point in ((left, 27), (left + (right - left) * 0.25, rng.uniform(36, 72)))]
    splinters = svg.gradient(svg.polygon([(0, 10), *teeth, (LENGTH, 27), (LENGTH, 10)]), (0, 24), (0, 72),
                             svg.even_stops(("#1468b4", 0.7), ("#1c80c8", 0.2)))
    streaks = "".join(_streak(x, rng.uniform(12, 30), 0.85) + _streak(x + 38, 6, 0.7)
                      for x in random_positions(rng, LENGTH, 95, 190)[1:])
    glints = "".join(svg.glow(x, 1, 19, 17, GLEAM, 0.8) + svg.transform(svg.path(glint_outline(size), "#ffffff"), x, 1)
                     for x, size in ((120, 18), (148, 9), (385, 14), (580, 17)))
    return splinters + _glaze(-10, LENGTH + 10) + repeat(streaks, LENGTH) + glints


def _glaze(left: float, right: float) -> str:
    return (svg.path(svg.box(left, -3, right - left, 6), OUTLINE)
            + svg.gradient(svg.box(left, 0, right - left, 27), (0, 2), (0, 27), GLAZE)
            + svg.path(svg.box(left, 0, right - left, 4.5), GLEAM)
            + svg.path(svg.box(left, 25, right - left, 2), "#c4fcff", 0.8))


def _streak(x: float, width: float, opacity: float) -> str:
    return svg.gradient(svg.polygon([(x, 3), (x + width, 3), (x + width - 52, 68), (x - 52, 68)]), (0, 3), (0, 68),
                        [(0, "#ffffff", opacity), (0.35, "#ffffff", opacity * 0.75), (0.37, "#ffffff", 0.3),
                         (1, "#ffffff", 0)])


def top_end(_: random.Random) -> str:
    """Draws the end of the top edge, as a corner that is cut like a gem's."""
    corner = svg.polygon([(-14, 0), (-2, 0), (4, 7), (4, 34), (-2, 62), (-12, 27)])
    blend = svg.gradient(svg.box(-40, -10, 50, 80), (-38, 0), (-24, 0), svg.even_stops(("#ffffff", 0), "#ffffff"))
    return masked(_glaze(-40, -2) + svg.stroke("M-8 -1H-1L5 6V34L0 56", OUTLINE, 4) + svg.path(corner, "#a4f0fc")
                  + svg.path("M-14 0H-2L4 7V30L-4 12Z", GLEAM), blend)


def _face(rng: random.Random, light: str) -> str:
    """Draws a left-hand cliff face: long, flat prisms behind a hard outline."""
    edges = random_positions(rng, LENGTH, 50, 130)
    prisms = "".join(svg.path(svg.polygon([(0, start - 25), (rng.uniform(18, 38), start + 20), (0, end + 25)]),
                              light, rng.uniform(0.3, 0.6)) for start, end in zip(edges, edges[1:]))
    return (svg.path(svg.box(-4, -10, 5, LENGTH + 20), OUTLINE) + repeat(prisms, height=LENGTH)
            + svg.path(svg.box(-1, -10, 4, LENGTH + 20), light))


def under(rng: random.Random) -> str:
    depth = svg.gradient(svg.box(-10, -38, LENGTH + 20, 40), (0, -38), (0, 0),
                         svg.even_stops(("#1c70c0", 0), ("#1c70c0", 0.6)))
    return (repeat(icicle_row(rng, (0, 0), (LENGTH, 0), 56, 17, ("#2c94d0", "#74dcf4", GLEAM)), LENGTH) + depth
            + svg.path(svg.box(-10, -2, LENGTH + 20, 4), "#8ce4f8"))


def frost(rng: random.Random) -> str:
    glints = "".join(svg.transform(svg.path(glint_outline(size), GLEAM), x, y, rng.uniform(-20, 20))
                     for x, y, size in ((-10, 5, 11), (9, -8, 14), (13, 12, 7)))
    return svg.glow(0, 0, 29, 26, "#b4f4ff", 0.9) + glints


def shard(_: random.Random) -> str:
    return svg.path("M-8 3L2 -6L8 -2L0 6Z", "#62d4f0") + svg.path("M-8 3L2 -6L8 -2Z", GLEAM)
