"""The picture's frame, the props borrowed from the worlds, and the light and grass that every scene shares."""

import hashlib
import random
from collections.abc import Sequence
from functools import cache

from .. import caves, machines, meadow, peaks, svg, things
from ..bake import Sprite, seeded
from ..meadow.canvas import Drawing, Profile, masked
from ..meadow.foliage import Greens, blade
from ..meadow.shapes import line
from ..motion import ease

BOUNDS = (-1620, -675, 1620, 675)
PIXELS_PER_METRE = 1440 / 13.5
EVERYWHERE = svg.box(-1700, -750, 3400, 1500)
GRASS = Greens("#22604c", "#5cac40", "#d4ec68")

Placing = tuple[str, float, float, float]  # A sprite's name, x, y and scale.


def full_page(name: str, draw: Drawing) -> Sprite:
    """A picture that fills the widest screen."""
    return Sprite(name, draw(seeded(name)), BOUNDS, PIXELS_PER_METRE, crop=False, opaque=True)


@cache
def drawings() -> dict[str, str]:
    modules = (meadow, caves, peaks, machines, things)
    return {sprite.name: sprite.body for module in modules for sprite in module.sprites()}


def props(*placings: Placing) -> str:
    """Each fades out just below its anchor, as there is no ground in front to bury its foot."""
    sinking = svg.gradient(svg.box(-900, -1300, 1800, 1320), (0, -4), (0, 14), svg.even_stops("#ffffff", "#000000"))
    return "".join(svg.transform(masked(drawings()[name], sinking), x, y, scale=size) for name, x, y, size in placings)


def graded(body: str, gains: tuple[float, float, float], lifts: tuple[float, float, float] = (0, 0, 0)) -> str:
    """Relights a drawing: its red, green and blue are each multiplied by a gain and raised by a lift."""
    matrix = f"{gains[0]} 0 0 0 {lifts[0]} 0 {gains[1]} 0 0 {lifts[1]} 0 0 {gains[2]} 0 {lifts[2]} 0 0 0 1 0"
    name = "grade" + hashlib.sha1(matrix.encode()).hexdigest()[:12]
    return (f'<filter id="{name}" color-interpolation-filters="sRGB"><feColorMatrix values="{matrix}"/></filter>'
            f'<g filter="url(#{name})">{body}</g>')


def soft(body: str, deviation: float) -> str:
    """Out of focus. A blur thins out at the picture's edge, so the sharp drawing backs it there."""
    return svg.clip(f"{EVERYWHERE}M-1614 -669V669H1614V-669Z", body) + svg.blur(body, deviation)


def vignette(colour: str, opacity: float) -> str:
    return svg.radial(0, 0, 2150, 1150, [(0.45, colour, 0), (0.7, colour, opacity * 0.4), (1, colour, opacity)])


def shadow(x: float, y: float, half_width: float) -> str:
    return svg.radial(x, y, half_width, half_width * 0.17, [(0.5, "#1c3848", 0.5), (1, "#1c3848", 0)])


def crest(heights: dict[float, float]) -> Profile:
    """A skyline that is level at each of the given points."""
    def height_at(x: float) -> float:
        left = max((at for at in heights if at <= x), default=min(heights))
        right = min((at for at in heights if at > x), default=left + 1)
        return heights[left] + (heights.get(right, heights[left]) - heights[left]) * ease((x - left) / (right - left))

    return height_at


def knoll(rng: random.Random, top: Profile, size: float = 1, lean: float = 4, greens: Greens = GRASS) -> str:
    """A grassy rise that is brightest along its crest. `size` is that of its blades."""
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
    return (bands + svg.stroke(line(edge), greens.light, 5 * size)
            + "".join(svg.path(blades, greens.tone(tone / 9)) for tone, blades in enumerate(by_tone) if blades))


def fringe(rng: random.Random, spans: Sequence[tuple[float, float, float]], lean: float = 4,
           greens: Greens = GRASS) -> str:
    """Grass in front of something's foot, which seats it. A span is its left, its right and its y."""
    return "".join(svg.path(blade(rng.uniform(left, right), y + rng.uniform(2, 24), rng.uniform(14, 38),
                                  lean + rng.uniform(-10, 10), 8), greens.tone(rng.uniform(0.25, 0.7)))
                   for left, right, y in spans for _ in range(round((right - left) / 4)))
