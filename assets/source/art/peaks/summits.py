"""Draws the two distant mountain ranges, whose tops still catch the light."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from .. import svg
from ..bake import Sprite
from ..scenery.shapes import lerp_point
from ..scenery.tiling import masked, repeat
from ..shading import mix
from ..svg import Point
from .common import layer
from .facets import jagged

FAR_WIDTH, NEAR_WIDTH = 3700, 4500


@dataclass(frozen=True)
class RangeColours:
    """Holds the colours of a mountain range. Each list is a gradient from the height `top` down to the range's foot."""

    top: float
    lit: Sequence[str]
    shaded: Sequence[str]
    lit_rock: Sequence[str]
    shaded_rock: Sequence[str]

    def paint(self, outline: str, colours: Sequence[str]) -> str:
        return svg.gradient(outline, (0, -self.top), (0, 0), svg.even_stops(*colours))


FAR = RangeColours(300, ("#ffe4cc", "#ecd0c4", "#dcc8c8"), ("#8c9cc4", "#a4a8c8", "#d0c0c8"),
                   ("#dcc0bc", "#d4c0c4", "#d8c4c8"), ("#8090bc", "#9ca2c4", "#ccbec8"))
NEAR = RangeColours(620, ("#fff0d4", "#ffd2b4", "#dcb8b8", "#a0a4c8"), ("#7c94cc", "#6a84be", "#6880b8", "#8494c4"),
                    ("#c4989c", "#b08c9c", "#9488ac", "#8c94c0"), ("#4c609c", "#485e9a", "#546aa4", "#7c8ec0"))


def sprites() -> list[Sprite]:
    return [layer("far_summits", far_summits, (0, -300, FAR_WIDTH, 50), 30, 0.8),
            layer("summits", summits, (0, -640, NEAR_WIDTH, 0), 45, 1.1)]


def far_summits(rng: random.Random) -> str:
    peaks = [(x + rng.uniform(-90, 90), rng.uniform(130, 290)) for x in range(0, FAR_WIDTH, 310)]
    body = "".join(mountain(rng, (x, -height), height * 1.3, FAR, 2) for x, height in rng.sample(peaks, len(peaks)))
    return repeat(body, FAR_WIDTH) + svg.gradient(svg.box(-50, -70, FAR_WIDTH + 100, 150), (0, -70), (0, 10),
                                                  svg.even_stops(("#d4c4c8", 0), "#d4c4c8"))


def summits(rng: random.Random) -> str:
    peaks = ((4080, 430, 420), (330, 380, 380), (4450, 615, 520), (3760, 250, 330), (1230, 290, 340), (600, 210, 290),
             (1950, 470, 430), (2480, 400, 380), (2220, 570, 470), (1680, 240, 300), (3130, 330, 370))
    body = "".join(mountain(rng, (x, -height), spread, NEAR, 5) for x, height, spread in peaks)
    # The bases of the mountains fade into the haze of the range behind.
    melting = svg.gradient(svg.box(-50, -700, NEAR_WIDTH + 100, 700), (0, -230), (0, -10),
                           svg.even_stops("#ffffff", ("#ffffff", 0.92), ("#ffffff", 0.6), ("#ffffff", 0)))
    return masked(repeat(body, NEAR_WIDTH), melting)


def mountain(rng: random.Random, summit: Point, spread: float, palette: RangeColours, side_peaks: int) -> str:
    """Draws a pointed peak with smaller ones leaning against it."""
    body = _peak(rng, summit, spread, palette)
    for index in range(side_peaks):
        down = 0.3 + 0.5 * (index + rng.random()) / side_peaks
        x = summit[0] + (-1) ** index * spread * down * rng.uniform(0.25, 0.8)
        body += _peak(rng, (x, summit[1] * (1 - down)), spread * (1 - down) * 1.15, palette)
    return body


def _peak(rng: random.Random, summit: Point, spread: float, palette: RangeColours) -> str:
    x, height = summit[0], -summit[1]

    def flank(side: int) -> list[Point]:
        shoulder = rng.uniform(0.25, 0.42)
        return jagged(rng, [summit, (x + side * spread * shoulder * 0.62, -height * (1 - shoulder)),
                            (x + side * spread * (shoulder * 0.62 + 0.12), -height * (0.97 - shoulder)),
                            (x + side * spread * 1.1, 20)], 0.085, 3)

    left, right = flank(-1), flank(1)
    spine = jagged(rng, [summit, (x - spread * 0.05, -height * 0.8), (x + spread * rng.uniform(0.04, 0.14),
                         -height * 0.58), (x - spread * 0.03, -height * 0.36), (x + spread * 0.25, 20)], 0.15, 2)
    whole, sunny = svg.polygon(left[::-1] + right), svg.polygon(spine + right[::-1])
    half_lit = [mix(colour, "#d4dcf8", 0.2) for colour in palette.shaded]
    shaded = (palette.paint(_gullies(rng, left[2:-2:4], 0.25, height * 0.42, 0.16), half_lit)
              + palette.paint(_gullies(rng, spine[1:-1], -0.62, height * 0.3, 0.13)
                              + _gullies(rng, left[1:-1:3], -0.2, height * 0.22, 0.12), palette.shaded_rock))
    lit = (palette.paint(_gullies(rng, right[2:-2:3], -0.3, height * 0.24, 0.12)
                         + _gullies(rng, spine[2:-1:3], 0.6, height * 0.2, 0.09), palette.lit_rock)
           + palette.paint(_gullies(rng, right[7:-2:6], -0.12, height * 0.4, 0.1), palette.shaded))
    return (palette.paint(whole, palette.shaded) + svg.clip(whole, shaded + palette.paint(sunny, palette.lit)
                                                            + svg.clip(sunny, lit)))


def _gullies(rng: random.Random, heads: Sequence[Point], lean: float, length: float, breadth: float) -> str:
    """Returns the outline of ragged gullies that run down a mountain's face from points on a ridge."""
    outline = ""
    for head in heads:
        drop = length * rng.uniform(0.4, 1)
        foot = (head[0] + drop * (lean + rng.uniform(-0.12, 0.12)), head[1] + drop)
        (x, y), (other_x, other_y) = lerp_point(head, foot, 0.3), lerp_point(head, foot, 0.5)
        outline += svg.polygon(jagged(rng, [head, (x + drop * breadth, y), foot,
                                            (other_x - drop * breadth, other_y), head], 0.13, 2))
    return outline
