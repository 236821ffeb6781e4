"""Provides what the full-screen pictures share: their bounds, props taken from the worlds, lighting effects and grass.
"""

import hashlib
import random
from collections.abc import Sequence
from functools import cache

from .. import caves, machines, meadow, objects, peaks, svg
from ..bake import Sprite, seeded_rng
from ..meadow.plants.foliage import LeafColours, blade
from ..motion import ease
from ..scenery.shapes import polyline
from ..scenery.tiling import Drawing, Profile, masked

BOUNDS = (-1620, -675, 1620, 675)
PIXELS_PER_METRE = 1440 / 13.5
WHOLE_PAGE = svg.box(-1700, -750, 3400, 1500)
GRASS = LeafColours("#22604c", "#5cac40", "#d4ec68")

Placement = tuple[str, float, float, float]  # A placement is a sprite's name, an x, a y and a scale.


def full_page(name: str, draw: Drawing) -> Sprite:
    """Returns a sprite that fills the widest screen."""
    return Sprite(name, draw(seeded_rng(name)), BOUNDS, PIXELS_PER_METRE, crop=False, opaque=True)


@cache
def drawings() -> dict[str, str]:
    modules = (meadow, caves, peaks, machines, objects)
    return {sprite.name: sprite.body for module in modules for sprite in module.sprites()}


def props(*placements: Placement) -> str:
    """Draws props from the worlds.

    Each fades out just below its anchor, because there is no ground in front to hide its base.
    """
    sinking = svg.gradient(svg.box(-900, -1300, 1800, 1320), (0, -4), (0, 14), svg.even_stops("#ffffff", "#000000"))
    return "".join(svg.transform(masked(drawings()[name], sinking), x, y, scale=size)
                   for name, x, y, size in placements)


def colour_graded(body: str, gains: tuple[float, float, float], lifts: tuple[float, float, float] = (0, 0, 0)) -> str:
    """Changes a drawing's lighting. Its red, green and blue are each multiplied by a gain and then raised by a lift."""
    matrix = f"{gains[0]} 0 0 0 {lifts[0]} 0 {gains[1]} 0 0 {lifts[1]} 0 0 {gains[2]} 0 {lifts[2]} 0 0 0 1 0"
    name = "grade" + hashlib.sha1(matrix.encode()).hexdigest()[:12]
    return (f'<filter id="{name}" color-interpolation-filters="sRGB"><feColorMatrix values="{matrix}"/></filter>'
            f'<g filter="url(#{name})">{body}</g>')


def defocused(body: str, deviation: float) -> str:
    """Blurs a drawing. A blur turns transparent at the picture's edge, so the sharp drawing is put behind it there."""
    return svg.clip(f"{WHOLE_PAGE}M-1614 -669V669H1614V-669Z", body) + svg.blur(body, deviation)


def vignette(colour: str, opacity: float) -> str:
    return svg.radial(0, 0, 2150, 1150, [(0.45, colour, 0), (0.7, colour, opacity * 0.4), (1, colour, opacity)])


def shadow(x: float, y: float, half_width: float) -> str:
    return svg.radial(x, y, half_width, half_width * 0.17, [(0.5, "#1c3848", 0.5), (1, "#1c3848", 0)])


def skyline_profile(heights: dict[float, float]) -> Profile:
    """Returns a smooth skyline that passes through the given heights and is level at each of them."""
    def height_at(x: float) -> float:
        left = max((at for at in heights if at <= x), default=min(heights))
        right = min((at for at in heights if at > x), default=left + 1)
        return heights[left] + (heights.get(right, heights[left]) - heights[left]) * ease((x - left) / (right - left))

    return height_at


def grassy_hill(rng: random.Random, top: Profile, size: float = 1, lean: float = 4, greens: LeafColours = GRASS) -> str:
    """Draws a grassy hill that is brightest along its top. `size` scales the blades of grass."""
    edge = [(float(x), top(x)) for x in range(-1680, 1681, 20)]
    outline = svg.polygon([*edge, (1680, 1100), (-1680, 1100)])
    bands = "".join(svg.transform(svg.path(outline, greens.tone(0.9 - step * 0.04)), y=step * 16 * size)
                    for step in range(20))
    by_tone = [""] * 10
    for _ in range(round(2000 / size)):
        x, depth = rng.uniform(-1650, 1650), 330 * rng.random() ** 1.7
        if top(x) + depth * size < 720:
            height = rng.uniform(12, 24) * size * (1 + depth / 260)
            tone = round(min(9, max(0, 8.2 - depth / 44 + rng.uniform(-1.2, 1.2))))
            by_tone[tone] += "".join(blade(x + side * 5 * size, top(x) + depth * size + 4, height * (1 - abs(side) / 4),
                                           (lean + side * 8) * size, 6 * size) for side in (-1, 0, 1))
    return (bands + svg.stroke(polyline(edge), greens.light, 5 * size)
            + "".join(svg.path(blades, greens.tone(tone / 9)) for tone, blades in enumerate(by_tone) if blades))


def base_grass(rng: random.Random, spans: Sequence[tuple[float, float, float]], lean: float = 4,
               greens: LeafColours = GRASS) -> str:
    """Draws grass that hides the base of something. Each span is a left x, a right x and a y."""
    return "".join(svg.path(blade(rng.uniform(left, right), y + rng.uniform(2, 24), rng.uniform(14, 38),
                                  lean + rng.uniform(-10, 10), 8), greens.tone(rng.uniform(0.25, 0.7)))
                   for left, right, y in spans for _ in range(round((right - left) / 4)))
