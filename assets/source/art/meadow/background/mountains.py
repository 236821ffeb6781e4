"""Draws two ranges of snowy mountains, divided into sunlit and shaded facets."""

import random

from ... import svg
from ...bake import Sprite
from ...scenery.tiling import repeat
from ...shading import mix
from ..common import layer

WIDTH = 4500
BOTTOM_Y = 50  # This is the bottom of the picture, where only haze is left.
HAZE = "#d2e4d4"
DISTANCE_TINT = "#c4d6e8"

Peak = tuple[float, float, float]  # A peak is given by its x, its height and half of its width.
FAR_PEAKS = ((60, 330, 520), (620, 350, 500), (1560, 340, 520), (2100, 270, 480), (2650, 325, 520),
             (3450, 360, 540), (4000, 280, 520))
NEAR_PEAKS = ((1000, 470, 680), (1450, 280, 470), (330, 270, 500), (2430, 250, 480), (3050, 420, 620),
              (3750, 320, 520))


def sprites() -> list[Sprite]:
    return [layer("mountains", mountains, (0, -500, WIDTH, BOTTOM_Y), 0.8, 36)]


def mountains(rng: random.Random) -> str:
    far = "".join(_peak(rng, peak, 0.58) for peak in FAR_PEAKS)
    near = "".join(_peak(rng, peak, 0.3 * (1 - peak[1] / 520)) for peak in NEAR_PEAKS)
    mist = svg.gradient(svg.box(-50, -130, WIDTH + 100, 200 + BOTTOM_Y), (0, -130), (0, 10),
                        svg.even_stops((HAZE, 0), (HAZE, 0.55), HAZE))
    return repeat(far, WIDTH) + repeat(near, WIDTH) + mist


def _peak(rng: random.Random, peak: Peak, distance: float) -> str:
    x, height, half_width = peak
    left, right = _skyline(rng, -half_width, height), _skyline(rng, half_width, height)
    outline = svg.polygon([*left[::-1], *right, (half_width, BOTTOM_Y), (-half_width, BOTTOM_Y)])
    spine = _ridge(rng, (0, -height), half_width * 0.3, height)
    sunny_side = svg.polygon([(0, -height - 20), *spine, (half_width + 20, BOTTOM_Y), (half_width + 20, -height - 20)])
    lit_spurs = "".join(_spur(rng, top, -0.3, 1) for top in left[2:-3:2])
    gullies = "".join(_spur(rng, top, 0.6, -1) for top in right[2:-3:2])

    def faces(shadow: str, light: str) -> str:
        shadow, light = mix(shadow, DISTANCE_TINT, distance), mix(light, DISTANCE_TINT, distance)
        return (svg.path(svg.box(-half_width, -height - 20, 2 * half_width, height + 100), shadow)
                + svg.path(lit_spurs, light, 0.2) + svg.path(sunny_side, light) + svg.path(gullies, shadow, 0.42))

    snow = svg.clip(_snow_cap(rng, height, half_width), faces("#bcd0f2", "#fffaea")) if height > 310 else ""
    haze = svg.gradient(svg.box(-half_width, -height, 2 * half_width, height + BOTTOM_Y), (0, -height * 0.7), (0, 20),
                        svg.even_stops(("#94bcd4", 0), ("#a0c6d4", 0.4), HAZE))
    return svg.transform(svg.clip(outline, faces("#7494d0", "#f2d4c0") + snow + haze), x)


def _skyline(rng: random.Random, reach: float, height: float) -> list[svg.Point]:
    """Returns one side of a mountain from summit to foot, as steep drops with flatter steps between them."""
    points = [(reach * 0.012, -height)]
    for step in range(1, 12):
        along = (step + rng.uniform(-0.25, 0.25)) / 12
        shoulder = height * rng.uniform(0.01, 0.06) * (1 if step % 2 == 0 else -0.45)
        points.append((reach * along, -height * (1 - along) ** 1.2 - shoulder))
    return [*points, (reach, 0)]


def _ridge(rng: random.Random, top: svg.Point, drift: float, fall: float, steps: int = 9) -> list[svg.Point]:
    """Returns a zigzag line that runs down towards the viewer."""
    return [top, *((top[0] + drift * (step / steps) ** 1.3 + (-1) ** step * fall * rng.uniform(0.01, 0.055),
                    top[1] + fall * (step + rng.uniform(-0.3, 0.3)) / steps) for step in range(1, steps + 1))]


def _spur(rng: random.Random, top: svg.Point, slant: float, side: int) -> str:
    """Returns the outline of a wedge of rock beside a small ridge.

    It faces the opposite way from the slope around it.
    """
    fall = -top[1] * rng.uniform(0.75, 1)
    crest = _ridge(rng, top, slant * fall, fall, 5)
    corner_x, corner_y = crest[2]
    return svg.polygon([*crest, (corner_x + side * fall * 0.13, corner_y + fall * 0.2),
                        (corner_x + side * fall * rng.uniform(0.2, 0.3), corner_y - fall * 0.03)])


def _snow_cap(rng: random.Random, height: float, half_width: float) -> str:
    """Returns the outline of the snow.

    It spreads from the summit in strips, and reaches further down the gullies than the ridges.
    """
    snow_line = -height * 0.72
    edge = []
    for step in range(-14, 15):
        tongue = height * (0.02 + 0.15 * rng.random() ** 2 if step % 2 else rng.uniform(-0.035, 0.015))
        x = half_width * (step + rng.uniform(-0.35, 0.35)) / 34
        edge.append((x * (1 + 3.5 * tongue / height), snow_line + tongue))
    return svg.polygon([(-half_width, -height - 20), *edge, (half_width, -height - 20)])
