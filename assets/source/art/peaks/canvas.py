"""The kinds of sprite that the peaks are made of, and the colours that they share."""

from dataclasses import replace

from ..bake import Bounds, Sprite, seeded
from ..meadow import canvas as meadow
from ..meadow.canvas import Drawing
from ..meadow.shapes import matte

SNOW = matte("#dfeafa", "#9db6e2", "#fffaf0")
SLATE = matte("#56658c", "#3c466e", "#a4acc4")
MASONRY = matte("#8c90a8", "#636a8e", "#d4ccc8")
TIMBER = matte("#7a5a54", "#523c4c", "#bc9478")
IRONWORK = matte("#3e4868", "#2a3052", "#8c9cbc")
OLD_BRASS = matte("#d0ac64", "#94704c", "#fff0bc")
VERDIGRIS = matte("#4c9c9c", "#326c84", "#b0e4cc")
NIGHT = "#161c40"  # Stands in for black.
LAMPLIGHT = "#ffd48c"


def prop(name: str, draw: Drawing, large: bool = False) -> Sprite:
    """A free-standing or hanging thing, trimmed to what it covers."""
    bounds = (-620, -950, 620, 36) if large else (-300, -400, 300, 300)
    return Sprite(f"peaks/{name}", draw(seeded(f"peaks/{name}")), bounds, 62 if large else 84)


def tile(name: str, draw: Drawing, bounds: Bounds, pixels_per_metre: float = 90) -> Sprite:
    """A picture that keeps exactly its bounds."""
    return Sprite(f"peaks/{name}", draw(seeded(f"peaks/{name}")), bounds, pixels_per_metre, crop=False)


def layer(name: str, draw: Drawing, bounds: Bounds, pixels_per_metre: float, blur_pixels: float) -> Sprite:
    """A parallax strip that tiles in x, out of focus by its distance."""
    blurred = meadow.layer(name, lambda _: draw(seeded(f"peaks/{name}")), bounds, blur_pixels)
    return replace(blurred, name=f"peaks/{name}", pixels_per_metre=pixels_per_metre)
