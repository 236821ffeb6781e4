"""Turns drawings into the picture files and indexes under assets/sprites."""

import io
import json
import math
import random
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

ASSETS = Path(__file__).resolve().parents[2]
UNITS_PER_METRE = 100
MARGIN_PIXELS = 2
JPEG_QUALITY = 86

# The closest view shows 137 pixels a metre on a screen of 1440 lines. The edges of the ground are baked to match, as
# the eye follows them. Scenery that covers more of the screen is baked coarser, to save memory and loading time.
EDGE_PIXELS_PER_METRE = 140
PROP_PIXELS_PER_METRE = 120
LARGE_PIXELS_PER_METRE = 100
FILL_PIXELS_PER_METRE = 80

# Bounds are the left, top, right and bottom edges, in centimetres with y down.
Bounds = tuple[float, float, float, float]
Anchor = tuple[int, int]


@dataclass(frozen=True)
class Sprite:
    """Holds one drawing to bake.

    The drawing's origin becomes the anchor, which is the point where the game places the sprite and about which it
    rotates it.
    """

    name: str  # The name has the form "GROUP/NAME".
    body: str
    bounds: Bounds
    pixels_per_metre: float = 160
    # A cropped sprite is trimmed to what it covers. A tile must keep exactly its bounds, so it is not cropped.
    crop: bool = True
    opaque: bool = False  # An opaque picture fills its bounds, so it is saved as JPEG, which is much smaller.
    indexed: bool = False  # An indexed PNG has only 256 colours, and is less than half the size.

    @property
    def group(self) -> str:
        return self.name.rpartition("/")[0]

    @property
    def short_name(self) -> str:
        return self.name.rpartition("/")[2]


def seeded_rng(name: str) -> random.Random:
    """Returns a random generator for one sprite alone, so that changing one drawing never changes another."""
    return random.Random(name)


def render(sprite: Sprite) -> tuple[Image.Image, Anchor]:
    """Rasterises the sprite with its origin on a pixel corner."""
    scale = sprite.pixels_per_metre / UNITS_PER_METRE
    # Rounding first stops a floating-point error from adding a pixel to a tile.
    edges = [round(edge * scale, 6) for edge in sprite.bounds]
    left, top, right, bottom = math.floor(edges[0]), math.floor(edges[1]), math.ceil(edges[2]), math.ceil(edges[3])
    document = (f'<svg xmlns="http://www.w3.org/2000/svg" width="{right - left}" height="{bottom - top}">'
                f'<g transform="translate({-left} {-top}) scale({scale})">{sprite.body}</g></svg>')
    # A page of the map is larger than the XML parser allows by default.
    png = subprocess.run(["rsvg-convert", "--unlimited"], input=document.encode(), stdout=subprocess.PIPE,
                         check=True).stdout
    image = Image.open(io.BytesIO(png)).convert("RGBA")
    if not sprite.crop:
        return image, (-left, -top)
    covered = image.getchannel("A").getbbox()
    if covered is None:
        raise ValueError(f"{sprite.name} draws nothing inside its bounds")
    kept = (covered[0] - MARGIN_PIXELS, covered[1] - MARGIN_PIXELS,
            covered[2] + MARGIN_PIXELS, covered[3] + MARGIN_PIXELS)
    return image.crop(kept), (-left - kept[0], -top - kept[1])


def bake(sprite: Sprite) -> Anchor:
    image, anchor = render(sprite)
    file = ASSETS / "sprites" / f"{sprite.name}.{'jpg' if sprite.opaque else 'png'}"
    file.parent.mkdir(parents=True, exist_ok=True)
    # Write to a temporary file first, because a running game may read the sprite at any moment.
    partial = file.with_suffix(".part")
    if sprite.opaque:
        # Subsampled colour would bleed over the outlines.
        image.convert("RGB").save(partial, "JPEG", quality=JPEG_QUALITY, subsampling=0, optimize=True)
    elif sprite.indexed:
        image.quantize(256, Image.Quantize.LIBIMAGEQUANT).save(partial, "PNG", optimize=True)
    else:
        image.save(partial, "PNG", optimize=True)
    partial.replace(file)
    return anchor


def write_index(group: str, members: Sequence[Sprite], baked: Mapping[str, Anchor]) -> None:
    """Writes the index of a group's sprites. Sprites that were not baked this time keep their old entries."""
    file = ASSETS / "sprites" / f"{group}.json"
    entries = json.loads(file.read_text()) if file.exists() else {}
    for sprite in members:
        if sprite.name in baked:
            entries[sprite.short_name] = {"pixels_per_metre": sprite.pixels_per_metre, "anchor": baked[sprite.name]}
    names = sorted(sprite.short_name for sprite in members if sprite.short_name in entries)
    lines = [f"  {json.dumps(name)}: {json.dumps(entries[name])}" for name in names]
    file.write_text("{\n" + ",\n".join(lines) + "\n}\n")
