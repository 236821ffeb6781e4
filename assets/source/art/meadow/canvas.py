"""The three kinds of sprite that scenery is made of (props, tiles and layers), and what hides a tile's seams."""

import hashlib
import math
import random
from collections.abc import Callable, Sequence

from .. import svg
from ..bake import UNITS_PER_METRE, Bounds, Sprite, seeded

Drawing = Callable[[random.Random], str]
Profile = Callable[[float], float]

NEAR_PIXELS_PER_METRE = 110
PROP_PIXELS_PER_METRE = 84
LARGE_PIXELS_PER_METRE = 80
LANDMARK_PIXELS_PER_METRE = 60
LAYER_PIXELS_PER_METRE = 54
BURIED = 25  # How far a prop goes on below its anchor, so that it shows no gap on a slope.


def prop(name: str, draw: Drawing, large: bool = False, pixels_per_metre: float | None = None) -> Sprite:
    """A free-standing or hanging thing, trimmed to what it covers."""
    full_name = f"meadow/{name}"
    if large:
        return Sprite(full_name, draw(seeded(full_name)), (-700, -1250, 700, 60),
                      pixels_per_metre or LANDMARK_PIXELS_PER_METRE)
    return Sprite(full_name, draw(seeded(full_name)), (-300, -350, 300, 350), pixels_per_metre or PROP_PIXELS_PER_METRE)


def tile(name: str, draw: Drawing, bounds: Bounds, pixels_per_metre: float = NEAR_PIXELS_PER_METRE) -> Sprite:
    """A picture that keeps exactly its bounds."""
    full_name = f"meadow/{name}"
    return Sprite(full_name, draw(seeded(full_name)), bounds, pixels_per_metre, crop=False)


def layer(name: str, draw: Drawing, bounds: Bounds, blur_pixels: float,
          pixels_per_metre: float = LAYER_PIXELS_PER_METRE) -> Sprite:
    """A parallax strip that tiles in x, out of focus by its distance."""
    return tile(name, lambda rng: _wrapping_blur(draw(rng), bounds, blur_pixels, pixels_per_metre), bounds,
                pixels_per_metre)


def repeat(body: str, width: float = 0, height: float = 0) -> str:
    """Adds copies one period away, so that what leaves a tile by one edge comes back by the other."""
    name = "repeat" + hashlib.sha1(body.encode()).hexdigest()[:12]
    copies = (f'<use href="#{name}" x="{x}" y="{y}"/>'
              for y in sorted({-height, 0, height}) for x in sorted({-width, 0, width}))
    return f'<defs><g id="{name}">{body}</g></defs>' + "".join(copies)


def wave(rng: random.Random, period: float, amplitudes: dict[int, float], level: float = 0) -> Profile:
    """A rolling line that repeats. `amplitudes` is keyed by the number of crests in a period."""
    terms = [(crests, amplitude, rng.uniform(0, math.tau)) for crests, amplitude in amplitudes.items()]
    return lambda along: level + sum(amplitude * math.sin(math.tau * crests * along / period + phase)
                                     for crests, amplitude, phase in terms)


def trace(profile: Profile, period: float, step: float = 10) -> list[svg.Point]:
    """Samples one period and a little more at each end, which keeps a stroke's caps out of the tile."""
    return [(index * step, profile(index * step)) for index in range(-4, round(period / step) + 5)]


def below(profile: Profile, period: float, bottom: float) -> str:
    """The outline of everything between the profile and `bottom`."""
    points = trace(profile, period)
    return svg.polygon([*points, (points[-1][0], bottom), (points[0][0], bottom)])


def spaced(rng: random.Random, length: float, least: float, most: float) -> list[float]:
    """Positions from 0 to exactly `length`, with uneven gaps of about `least` to `most`."""
    positions = [0.0]
    while positions[-1] < length:
        positions.append(positions[-1] + rng.uniform(least, most))
    return [position * length / positions[-1] for position in positions]


def masked(body: str, mask: str) -> str:
    """Shows the body where the mask is white."""
    name = "mask" + hashlib.sha1(mask.encode()).hexdigest()[:12]
    return f'<mask id="{name}">{mask}</mask><g mask="url(#{name})">{body}</g>'


def _wrapping_blur(body: str, bounds: Bounds, deviation_pixels: float,
                   pixels_per_metre: float = LAYER_PIXELS_PER_METRE) -> str:
    # feGaussianBlur takes whatever lies off the picture as transparent, which leaves a pale seam.
    # A convolution can wrap round in x instead, and keep the bottom row opaque in y.
    reach = math.ceil(deviation_pixels * 2.5)
    weights = [round(100 * math.exp(-(offset / deviation_pixels) ** 2 / 2)) for offset in range(-reach, reach + 1)]
    left, top, right, bottom = bounds
    margin = UNITS_PER_METRE / pixels_per_metre
    return (f'<filter id="wrap" filterUnits="userSpaceOnUse" x="{left}" y="{top - margin}" width="{right - left}"'
            f' height="{bottom - top + 2 * margin}" color-interpolation-filters="sRGB">'
            + _convolution(weights, f"{len(weights)} 1", "wrap")
            + _convolution(weights, f"1 {len(weights)}", "duplicate")
            + f'</filter><g filter="url(#wrap)">{body}</g>')


def _convolution(weights: Sequence[int], order: str, edge_mode: str) -> str:
    return f'<feConvolveMatrix order="{order}" kernelMatrix="{" ".join(map(str, weights))}" edgeMode="{edge_mode}"/>'
