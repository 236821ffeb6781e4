"""Provides the functions that build the meadow's three kinds of scenery sprite: props, tiles and parallax layers."""

import math
from collections.abc import Sequence

from ..bake import (EDGE_PIXELS_PER_METRE, LARGE_PIXELS_PER_METRE, PROP_PIXELS_PER_METRE, UNITS_PER_METRE, Bounds,
                    Sprite, seeded_rng)
from ..scenery.tiling import Drawing

LAYER_PIXELS_PER_METRE = 54
SINK_DEPTH = 25  # A prop continues this far below its anchor, so that no gap shows under it on a slope.


def prop(name: str, draw: Drawing, large: bool = False, pixels_per_metre: float | None = None) -> Sprite:
    """Returns a standing or hanging sprite, trimmed to what it covers."""
    full_name = f"meadow/{name}"
    if large:
        return Sprite(full_name, draw(seeded_rng(full_name)), (-700, -1250, 700, 60),
                      pixels_per_metre or LARGE_PIXELS_PER_METRE)
    return Sprite(full_name,
                  draw(seeded_rng(full_name)), (-300, -350, 300, 350), pixels_per_metre or PROP_PIXELS_PER_METRE)


def tile(name: str, draw: Drawing, bounds: Bounds, pixels_per_metre: float = EDGE_PIXELS_PER_METRE) -> Sprite:
    """Returns a sprite that keeps exactly its bounds."""
    full_name = f"meadow/{name}"
    return Sprite(full_name, draw(seeded_rng(full_name)), bounds, pixels_per_metre, crop=False)


def layer(name: str, draw: Drawing, bounds: Bounds, blur_pixels: float,
          pixels_per_metre: float = LAYER_PIXELS_PER_METRE) -> Sprite:
    """Returns a parallax strip that tiles in x. It is blurred, so that it looks far away."""
    return tile(name, lambda rng: _wrapping_blur(draw(rng), bounds, blur_pixels, pixels_per_metre), bounds,
                pixels_per_metre)


def _wrapping_blur(body: str, bounds: Bounds, deviation_pixels: float,
                   pixels_per_metre: float = LAYER_PIXELS_PER_METRE) -> str:
    # feGaussianBlur treats everything outside the picture as transparent, which leaves a pale seam. A convolution can
    # wrap round in x instead, and keep the bottom row opaque in y.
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
