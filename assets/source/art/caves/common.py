"""Provides the functions that build the caves' props, tiles and layers, and the colours that they share."""

import math

from .. import svg
from ..bake import EDGE_PIXELS_PER_METRE, PROP_PIXELS_PER_METRE, UNITS_PER_METRE, Bounds, Sprite, seeded_rng
from ..scenery.shapes import matte_palette
from ..scenery.tiling import Drawing
from ..shading import Palette, mix

# The air is teal and everything solid is indigo, so that players never confuse the two.
ROCK = Palette("#405484", "#2c3866", "#8fb4d0", "#141634")
DRIPSTONE = matte_palette("#3c7ca8", "#284c84", "#94dce4")
TIMBER = matte_palette("#7c5c4c", "#503c48", "#c0925e")
DECK_TIMBER = Palette("#ecbc74", "#b88048", "#fff0c0", "#33202e")
OLD_IRON = matte_palette("#4e5c7c", "#323a5a", "#9cb8c8")
CYAN = matte_palette("#40d0ec", "#2078c0", "#d8ffff")
GREEN = matte_palette("#6ce89c", "#22a088", "#eaffc8")
AMBER = matte_palette("#f4c860", "#b88440", "#fff6cc")
MOSS = matte_palette("#40d8a4", "#1c8c88", "#ccffd8")


def prop(name: str, draw: Drawing, pixels_per_metre: float = PROP_PIXELS_PER_METRE, reach: float = 420) -> Sprite:
    """Returns a standing or hanging sprite, trimmed to what it covers.

    The drawing must lie within `reach` of its anchor.
    """
    full_name = f"caves/{name}"
    return Sprite(full_name, draw(seeded_rng(full_name)), (-reach, -reach, reach, reach), pixels_per_metre)


def tile(name: str, draw: Drawing, bounds: Bounds, pixels_per_metre: float = EDGE_PIXELS_PER_METRE) -> Sprite:
    """Returns a sprite that keeps exactly its bounds."""
    full_name = f"caves/{name}"
    return Sprite(full_name, draw(seeded_rng(full_name)), bounds, pixels_per_metre, crop=False)


def layer(name: str, draw: Drawing, bounds: Bounds, pixels_per_metre: float, blur: float,
          tiles_vertically: bool = False) -> Sprite:
    """Returns a parallax strip, blurred by `blur` centimetres without a seam.

    With `tiles_vertically`, it repeats in y as well as in x.
    """
    pixel = UNITS_PER_METRE / pixels_per_metre
    reach = math.ceil(2.5 * blur / pixel)
    weights = " ".join(str(round(100 * math.exp(-(step * pixel / blur) ** 2 / 2))) for step in range(-reach, reach + 1))
    left, top, right, bottom = bounds
    margin, vertical_edge = (0.0, "wrap") if tiles_vertically else (pixel, "duplicate")
    soften = (f'<filter id="soften" filterUnits="userSpaceOnUse" x="{left}" y="{top - margin}" width="{right - left}"'
              f' height="{bottom - top + 2 * margin}" color-interpolation-filters="sRGB">'
              f'<feConvolveMatrix order="{2 * reach + 1} 1" kernelMatrix="{weights}" edgeMode="wrap"/>'
              f'<feConvolveMatrix order="1 {2 * reach + 1}" kernelMatrix="{weights}" edgeMode="{vertical_edge}"/>'
              '</filter>')
    return tile(name, lambda rng: f'{soften}<g filter="url(#soften)">{draw(rng)}</g>', bounds, pixels_per_metre)


def tone(palette: Palette, light: float) -> str:
    """Returns a colour from the palette: its shadow when `light` is -1, its base at 0 and its rim at 1."""
    return mix(palette.base, palette.rim if light > 0 else palette.shadow, min(1, abs(light)))


def mist(width: float, colour: str, clear_at: float, thick_at: float) -> str:
    """Draws mist that ends a layer, at its top or bottom, in one flat colour that the game can continue."""
    far_edge = thick_at + math.copysign(400, thick_at - clear_at)
    band = svg.box(-50, min(clear_at, far_edge), width + 100, abs(far_edge - clear_at))
    return svg.gradient(band, (0, clear_at), (0, thick_at),
                        svg.even_stops((colour, 0), (colour, 0.22), (colour, 0.68), colour))


def light_point(x: float, y: float, radius: float, palette: Palette) -> str:
    """Draws a point of light with a small glow round it."""
    return svg.glow(x, y, radius * 5, radius * 5, palette.base, 0.7) + svg.circle(x, y, radius, palette.rim)
