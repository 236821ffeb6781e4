"""Provides angular shapes: the cells that rock and ice break into, jagged lines and icicles."""

import math
import random
from collections.abc import Sequence

from .. import svg
from ..scenery.shapes import centre_of, lerp_point
from ..svg import Point

ICICLE_TONES = ("#6cb4dc", "#b4e8f8", "#f4ffff")  # These are the colours of an icicle's shadow, body and highlight.


def jagged(rng: random.Random, points: Sequence[Point], roughness: float, rounds: int) -> list[Point]:
    """Makes a line jagged by splitting every segment in two, `rounds` times over."""
    broken = list(points)
    for _ in range(rounds):
        finer = broken[:1]
        for start, end in zip(broken, broken[1:]):
            x, y = lerp_point(start, end, rng.uniform(0.35, 0.65))
            push = rng.choice((-1, 1)) * rng.uniform(0.4, 1) * roughness
            finer += [(x - (end[1] - start[1]) * push, y + (end[0] - start[0]) * push), end]
        broken = finer
    return broken


def voronoi_cells(rng: random.Random, width: float, height: float, count: int, stretch: float = 1,
                  tilt: float = 0) -> list[list[Point]]:
    """Returns convex Voronoi cells that tile in x and y.

    They are `stretch` times as long as they are thick, and they slope upward by `tilt`.
    """
    seeds = [(rng.uniform(0, width), rng.uniform(0, height)) for _ in range(count)]
    unbent = [((x + across) / stretch, y + down + tilt * (x + across))
              for across in (0, -width, width) for down in (0, -height, height) for x, y in seeds]
    pieces = []
    for x, y in unbent[:count]:
        piece = [(x - height, y - height), (x + height, y - height), (x + height, y + height), (x - height, y + height)]
        for other in sorted(unbent, key=lambda seed: math.dist(seed, (x, y)))[1:24]:
            piece = _nearer_part(piece, (x, y), other)
        pieces.append([(along * stretch, down - tilt * along * stretch) for along, down in piece])
    return pieces


def _nearer_part(piece: Sequence[Point], seed: Point, other: Point) -> list[Point]:
    def excess(point: Point) -> float:
        return math.dist(point, seed) ** 2 - math.dist(point, other) ** 2

    kept = []
    for start, end in sides(piece):
        if excess(start) <= 0:
            kept.append(start)
        if excess(start) * excess(end) < 0:
            kept.append(lerp_point(start, end, excess(start) / (excess(start) - excess(end))))
    return kept


def sides(piece: Sequence[Point]) -> list[tuple[Point, Point]]:
    return list(zip(piece, [*piece[1:], piece[0]]))


def draw_bevels(rng: random.Random, piece: Sequence[Point], light: str, dark: str, strength: float,
                face: float = 0.6) -> str:
    """Draws bevels inside a clockwise outline, each lit according to the way it faces.

    `face` is the fraction that stays flat in the middle.
    """
    middle = centre_of(piece)
    inner = [lerp_point(middle, corner, face + rng.uniform(-0.16, 0.16)) for corner in piece]
    body = ""
    for (start, end), (inner_start, inner_end) in zip(sides(piece), sides(inner)):
        facing = (0.55 * (end[1] - start[1]) + 0.83 * (end[0] - start[0])) / max(math.dist(start, end), 0.01)
        body += svg.path(svg.polygon([start, end, inner_end, inner_start]), light if facing > 0 else dark,
                         abs(facing) * strength)
    return body


def icicle(x: float, y: float, length: float, width: float, tones: Sequence[str] = ICICLE_TONES) -> str:
    shadow, body, gleam = tones

    def sliver(left: float, right: float, reach: float) -> str:
        return (f"M{x + left * width:.1f} {y:.1f}Q{x + left * width * 0.5:.1f} {y + reach * 0.4:.1f} {x:.1f}"
                f" {y + reach:.1f}Q{x + right * width * 0.6:.1f} {y + reach * 0.45:.1f}"
                f" {x + right * width:.1f} {y:.1f}Z")

    return (svg.path(sliver(-0.5, 0.5, length), shadow) + svg.path(sliver(-0.12, 0.5, length), body)
            + svg.path(sliver(0.14, 0.36, length * 0.8), gleam))


def icicle_row(rng: random.Random, start: Point, end: Point, longest: float, gap: float = 12,
               tones: Sequence[str] = ICICLE_TONES) -> str:
    """Draws a row of icicles, in bunches of long and short ones."""
    count, phase = max(2, round(math.dist(start, end) / gap)), rng.uniform(0, math.tau)
    body = ""
    for index in rng.sample(range(count), count):
        length = longest * (0.22 + 0.78 * rng.uniform(0.4, 1) * (0.5 + 0.5 * math.sin(index * 0.9 + phase)) ** 2)
        body += icicle(*lerp_point(start, end, (index + rng.uniform(0.2, 0.8)) / count), length,
                       gap * 0.55 + length * 0.13, tones)
    return body
