"""Builds SVG markup from small pieces that are joined with `+`.

As in SVG, y points down and angles are in degrees clockwise, and the unit is the centimetre. An `outline` is path data,
such as "M0 0H10V10Z". Every other string that these functions return is markup.
"""

import hashlib
import math
import random
from collections.abc import Sequence

Point = tuple[float, float]
Stop = tuple[float, str, float]  # A gradient stop is an offset from 0 to 1, a colour and an opacity.


def path(outline: str, fill: str, opacity: float = 1) -> str:
    return f'<path d="{outline}" fill="{fill}" opacity="{opacity:.3f}"/>'


def stroke(outline: str, colour: str, width: float, opacity: float = 1) -> str:
    return (f'<path d="{outline}" fill="none" stroke="{colour}" stroke-width="{width:.2f}" opacity="{opacity:.3f}"'
            ' stroke-linecap="round" stroke-linejoin="round"/>')


def ellipse(x: float, y: float, radius_x: float, radius_y: float, fill: str, opacity: float = 1) -> str:
    return (f'<ellipse cx="{x:.2f}" cy="{y:.2f}" rx="{radius_x:.2f}" ry="{radius_y:.2f}"'
            f' fill="{fill}" opacity="{opacity:.3f}"/>')


def circle(x: float, y: float, radius: float, fill: str, opacity: float = 1) -> str:
    return ellipse(x, y, radius, radius, fill, opacity)


def transform(body: str, x: float = 0, y: float = 0, angle: float = 0,
              scale: float = 1, scale_y: float | None = None) -> str:
    """Scales, then rotates, then moves. `scale` applies to both axes unless `scale_y` is given."""
    vertical = scale if scale_y is None else scale_y
    return (f'<g transform="translate({x:.2f} {y:.2f}) rotate({angle:.2f}) scale({scale:.4f} {vertical:.4f})">'
            f'{body}</g>')


def fade(body: str, opacity: float) -> str:
    return f'<g opacity="{opacity:.3f}">{body}</g>'


def clip(outline: str, body: str) -> str:
    name = _identifier("clip", outline)
    return f'<clipPath id="{name}"><path d="{outline}"/></clipPath><g clip-path="url(#{name})">{body}</g>'


def blur(body: str, deviation: float) -> str:
    name = _identifier("blur", deviation)
    return (f'<filter id="{name}" x="-50%" y="-50%" width="200%" height="200%" color-interpolation-filters="sRGB">'
            f'<feGaussianBlur stdDeviation="{deviation}"/></filter><g filter="url(#{name})">{body}</g>')


def even_stops(*colours: str | tuple[str, float]) -> list[Stop]:
    """Spreads colours evenly along a gradient. Each colour is either opaque or paired with its opacity."""
    pairs = [(colour, 1.0) if isinstance(colour, str) else colour for colour in colours]
    return [(index / (len(pairs) - 1), colour, opacity) for index, (colour, opacity) in enumerate(pairs)]


def gradient(outline: str, start: Point, end: Point, stops: Sequence[Stop]) -> str:
    """Fills the outline with a linear gradient."""
    name = _identifier("linear", start, end, stops)
    return (f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="{start[0]}" y1="{start[1]}"'
            f' x2="{end[0]}" y2="{end[1]}">{_stop_markup(stops)}</linearGradient>' + path(outline, f"url(#{name})"))


def radial(x: float, y: float, radius_x: float, radius_y: float, stops: Sequence[Stop]) -> str:
    """Draws an ellipse that is filled with a gradient from its centre to its edge."""
    name = _identifier("radial", stops)
    return (f'<radialGradient id="{name}">{_stop_markup(stops)}</radialGradient>'
            + ellipse(x, y, radius_x, radius_y, f"url(#{name})"))


def glow(x: float, y: float, radius_x: float, radius_y: float, colour: str, opacity: float = 1) -> str:
    """Draws a soft light. It falls off quadratically, because a linear falloff has a visible edge."""
    return radial(x, y, radius_x, radius_y, [(step / 10, colour, opacity * (1 - step / 10) ** 2) for step in range(11)])


def polygon(points: Sequence[Point]) -> str:
    """Returns the closed outline through the points."""
    return "M" + "L".join(_pair(point) for point in points) + "Z"


def smooth(points: Sequence[Point]) -> str:
    """Returns a closed outline that rounds off every corner of the polygon."""
    following = [*points[1:], points[0]]
    curves = (f"Q{_pair(corner)} {_pair(_midpoint(corner, after))}" for corner, after in zip(points, following))
    return f"M{_pair(_midpoint(points[-1], points[0]))}{''.join(curves)}Z"


def blob(rng: random.Random, x: float, y: float, radius_x: float, radius_y: float,
         corners: int = 7, jitter: float = 0.15) -> str:
    """Returns the outline of an irregular ellipse, such as a pebble."""
    start = rng.uniform(0, math.tau)
    angles = [start + corner * math.tau / corners for corner in range(corners)]
    return smooth([(x + radius_x * math.cos(angle) * rng.uniform(1 - jitter, 1 + jitter),
                    y + radius_y * math.sin(angle) * rng.uniform(1 - jitter, 1 + jitter)) for angle in angles])


def oval(x: float, y: float, radius_x: float, radius_y: float) -> str:
    """Returns the outline of an ellipse, for clipping and shading."""
    arc = f"A{radius_x:.2f} {radius_y:.2f} 0 1 1 "
    left, right = _pair((x - radius_x, y)), _pair((x + radius_x, y))
    return f"M{left}{arc}{right}{arc}{left}Z"


def box(left: float, top: float, width: float, height: float, rounding: float = 0) -> str:
    """Returns the outline of a rectangle."""
    right, bottom = left + width, top + height
    return (f"M{left + rounding:.2f} {top:.2f}H{right - rounding:.2f}q{rounding} 0 {rounding} {rounding}"
            f"V{bottom - rounding:.2f}q0 {rounding} {-rounding} {rounding}"
            f"H{left + rounding:.2f}q{-rounding} 0 {-rounding} {-rounding}"
            f"V{top + rounding:.2f}q0 {-rounding} {rounding} {-rounding}Z")


def _pair(point: Point) -> str:
    return f"{point[0]:.2f} {point[1]:.2f}"


def _midpoint(first: Point, second: Point) -> Point:
    return (first[0] + second[0]) / 2, (first[1] + second[1]) / 2


def _stop_markup(stops: Sequence[Stop]) -> str:
    return "".join(f'<stop offset="{offset:.3f}" stop-color="{colour}" stop-opacity="{opacity:.3f}"/>'
                   for offset, colour, opacity in stops)


def _identifier(kind: str, *content: object) -> str:
    # Naming a definition after its content needs no counter, and a repeated definition is harmless.
    return kind + hashlib.sha1(repr(content).encode()).hexdigest()[:12]
