"""Draws what buildings in every world are made of: beams, trestles, boards, striped cloth and strings of lights."""

import random
from collections.abc import Sequence

from .. import svg
from ..bake import Bounds
from ..shading import Palette
from ..svg import Point
from .shapes import lerp_point, polar, polyline, shade_unlined

SHADOW = "#2c2450"


def beams(lines: Sequence[Sequence[Point]], width: float, palette: Palette) -> str:
    """Draws a beam or a pipe along each line."""
    run = "".join(polyline(line) for line in lines)
    return (svg.stroke(run, palette.shadow, width)
            + svg.transform(svg.stroke(run, palette.rim, width * 0.55), width * 0.17, -width * 0.17)
            + svg.transform(svg.stroke(run, palette.base, width * 0.62), width * 0.06, -width * 0.06))


def slab(left: float, top: float, width: float, height: float, palette: Palette, rounding: float = 4) -> str:
    return shade_unlined(svg.box(left, top, width, height, rounding), palette, min(width, height, 50) * 0.2)


def trestle(left: tuple[Point, Point], right: tuple[Point, Point], bays: int, width: float, palette: Palette) -> str:
    """Draws two legs with crossed braces between them."""
    rungs = [(lerp_point(*left, bay / bays), lerp_point(*right, bay / bays)) for bay in range(bays + 1)]
    braces = [line for low, high in zip(rungs, rungs[1:]) for line in ((low[0], high[1]), (low[1], high[0]))]
    bolts = "".join(svg.circle(*end, width * 0.16, palette.rim) for rung in rungs[1:] for end in rung)
    return (beams(braces, width * 0.45, palette.mixed(SHADOW, 0.2)) + beams(rungs[1:], width * 0.55, palette)
            + beams([left, right], width, palette) + bolts)


def roundness(outline: str, left: float, right: float, strength: float = 1) -> str:
    """Shades a flat shape so that it looks like an upright cylinder or cone."""
    return svg.gradient(outline, (left, 0), (right, 0), [
        (0, SHADOW, 0.5 * strength), (0.5, SHADOW, 0), (0.55, "#fff4d0", 0), (0.85, "#fff4d0", 0.22 * strength),
        (1, "#fff4d0", 0.06)])


def boarded(rng: random.Random, outline: str, bounds: Bounds, palette: Palette, width: int = 34,
            upright: bool = True) -> str:
    """Fills the outline with boards of slightly different tones."""
    left, top, right, bottom = (round(edge) for edge in bounds)
    boxes = ([(x, top, width - 2, bottom - top) for x in range(left, right, width)] if upright
             else [(left, y, right - left, width - 2) for y in range(top, bottom, width)])
    boards = "".join(shade_unlined(svg.box(*box, 2), palette.mixed(palette.shadow, rng.uniform(0, 0.5)), 3)
                     for box in boxes)
    return svg.path(outline, palette.mixed(SHADOW, 0.3).shadow) + svg.clip(outline, boards)


def stripes(outline: str, top: tuple[Point, Point], bottom: tuple[Point, Point], count: int,
            colours: Sequence[str]) -> str:
    """Fills the outline with stripes that fan out from the `top` line to the `bottom` line."""
    bands = "".join(svg.path(svg.polygon([lerp_point(*top, index / count), top[1], bottom[1],
                                          lerp_point(*bottom, index / count)]), colours[index % len(colours)])
                    for index in range(count))
    return svg.path(outline, colours[0]) + svg.clip(outline, bands)


def valance(left: float, right: float, y: float, count: int, colours: Sequence[str]) -> str:
    """Draws the scalloped edge of an awning, and the shadow below it."""
    width = (right - left) / count
    flaps = [f"M{left + index * width:.1f} {y}v{width * 0.25:.1f}a{width / 2:.1f} {width * 0.4:.1f} 0 0 0"
             f" {width:.1f} 0V{y}Z" for index in range(count)]
    return (svg.transform(svg.path("".join(flaps), SHADOW, 0.3), 0, width * 0.2)
            + "".join(svg.path(flap, colours[index % len(colours)]) for index, flap in enumerate(flaps)))


def sagging(start: Point, end: Point, sag: float, count: int) -> list[Point]:
    """Returns `count` points along a cord that hangs between its ends."""
    shares = [index / (count - 1) for index in range(count)]
    return [(lerp_point(start, end, share)[0], lerp_point(start, end, share)[1] + 4 * sag * share * (1 - share))
            for share in shares]


def bulbs(points: Sequence[Point], radius: float = 7, colours: Sequence[str] = ("#ffd890",)) -> str:
    return "".join(svg.glow(x, y, radius * 5, radius * 5, colours[index % len(colours)], 0.7)
                   + svg.radial(x, y, radius, radius, svg.even_stops("#fffdf0", colours[index % len(colours)]))
                   for index, (x, y) in enumerate(points))


def archway(x: float, y: float, half_width: float, height: float) -> str:
    """Returns the outline of a round-topped opening that stands on (x, y). It runs clockwise."""
    return (f"M{x - half_width} {y}V{y - height + half_width}a{half_width} {half_width} 0 0 1 {2 * half_width} 0"
            f"V{y}Z")


def spoked_wheel(radius: float, spokes: int, width: float, palette: Palette) -> str:
    rim = [polar(0, 0, radius, angle) for angle in range(0, 361, 6)]
    return (beams([((0, 0), polar(0, 0, radius, 360 * spoke / spokes)) for spoke in range(spokes)], width * 0.7,
                  palette)
            + beams([rim], width, palette) + shade_unlined(svg.oval(0, 0, width * 1.3, width * 1.3), palette, 4))


def cut_out(body: str, outline: str) -> str:
    """Removes the outline's area from the drawing. The outline must run clockwise."""
    return svg.clip("M-4000 -4000V4000H4000V-4000Z" + outline, body)
