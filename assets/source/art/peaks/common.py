"""Provides the functions that build the peaks' props, tiles and layers, and the colours that they share."""

from dataclasses import replace

from ..bake import EDGE_PIXELS_PER_METRE, LARGE_PIXELS_PER_METRE, PROP_PIXELS_PER_METRE, Bounds, Sprite, seeded_rng
from ..meadow import common as meadow
from ..scenery.shapes import matte_palette
from ..scenery.tiling import Drawing

SNOW = matte_palette("#dfeafa", "#9db6e2", "#fffaf0")
SLATE = matte_palette("#56658c", "#3c466e", "#a4acc4")
MASONRY = matte_palette("#8c90a8", "#636a8e", "#d4ccc8")
TIMBER = matte_palette("#7a5a54", "#523c4c", "#bc9478")
IRONWORK = matte_palette("#3e4868", "#2a3052", "#8c9cbc")
OLD_BRASS = matte_palette("#d0ac64", "#94704c", "#fff0bc")
VERDIGRIS = matte_palette("#4c9c9c", "#326c84", "#b0e4cc")
NEAR_BLACK = "#161c40"  # This colour is used instead of black.
LAMPLIGHT = "#ffd48c"


def prop(name: str, draw: Drawing, large: bool = False) -> Sprite:
    """Returns a standing or hanging sprite, trimmed to what it covers."""
    bounds = (-620, -950, 620, 36) if large else (-300, -400, 300, 300)
    return Sprite(f"peaks/{name}", draw(seeded_rng(f"peaks/{name}")), bounds,
                  LARGE_PIXELS_PER_METRE if large else PROP_PIXELS_PER_METRE)


def tile(name: str, draw: Drawing, bounds: Bounds, pixels_per_metre: float = EDGE_PIXELS_PER_METRE) -> Sprite:
    """Returns a sprite that keeps exactly its bounds."""
    return Sprite(f"peaks/{name}", draw(seeded_rng(f"peaks/{name}")), bounds, pixels_per_metre, crop=False)


def layer(name: str, draw: Drawing, bounds: Bounds, pixels_per_metre: float, blur_pixels: float) -> Sprite:
    """Returns a parallax strip that tiles in x. It is blurred, so that it looks far away."""
    blurred = meadow.layer(name, lambda _: draw(seeded_rng(f"peaks/{name}")), bounds, blur_pixels)
    return replace(blurred, name=f"peaks/{name}", pixels_per_metre=pixels_per_metre)
