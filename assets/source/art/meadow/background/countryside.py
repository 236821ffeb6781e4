"""Draws the small, distant hills, trees, buildings and animals that the green background layers use."""

import random

from ... import svg
from ...scenery.shapes import polyline, random_in_disc, tapered_outline
from ...scenery.tiling import Profile, area_below, sample_profile
from ..plants.foliage import LeafColours, clump

FAR_DARK, FAR_LIGHT = "#62a0a4", "#8cc0a4"
WALL_SHADE, WALL_LIGHT, ROOF = "#b4c4cc", "#fff4d8", "#c89490"


def hill(crest: Profile, width: float, top: str, base: str, depth: float, rim: str | None = None) -> str:
    points = sample_profile(crest, width)
    highest = min(y for _, y in points)
    body = svg.gradient(area_below(crest, width, 500), (0, highest), (0, depth), svg.even_stops(top, base))
    return body + (svg.stroke(polyline(points), rim, 5, 0.75) if rim else "")


def mist(width: float, colour: str, top: float, bottom: float) -> str:
    """Draws mist that ends a layer in one flat colour, which the game continues to the bottom of the screen."""
    return svg.gradient(svg.box(-50, top, width + 100, bottom - top + 100), (0, top), (0, bottom),
                        svg.even_stops((colour, 0), colour))


def cypress(x: float, y: float, height: float, dark: str, light: str) -> str:
    sunny_edge = "C12 -70 30 -10 0 4Z"
    shape = (svg.path("M0 4C-30 -10 -12 -70 0 -100" + sunny_edge, dark)
             + svg.path("M0 4Q6 -50 0 -100" + sunny_edge, light))
    return svg.transform(shape, x, y, scale=height / 100)


def far_tree(x: float, y: float, radius: float, dark: str = FAR_DARK, light: str = FAR_LIGHT) -> str:
    """Draws a tree that is too far away to show leaves."""
    return svg.circle(x, y, radius, dark) + svg.circle(x + radius * 0.25, y - radius * 0.3, radius * 0.62, light)


def tree(rng: random.Random, foot: svg.Point, height: float, greens: LeafColours, leaf_length: float,
         bark: str | None = None) -> str:
    x, y = foot
    lean = rng.uniform(-6, 6)
    wood = (tapered_outline([(0, 12, 15), (0, -12, 8), (lean / 2, -38, 6.5), (lean, -70, 4)])
            + tapered_outline([(0, -22, 4), (13, -35, 3.4), (lean + 21, -55, 2)])
            + tapered_outline([(0, -29, 4), (-12, -39, 3), (lean - 20, -56, 2)]))
    body = svg.transform(svg.path(wood, bark or greens.dark), x, y, scale=height / 100)
    for across, up, size in ((0, 0.83, 0.2), (-0.17, 0.72, 0.17), (0.18, 0.71, 0.17), (-0.28, 0.54, 0.16),
                             (0.29, 0.53, 0.15), (0, 0.6, 0.18)):
        radius = size * height * rng.uniform(0.95, 1.2)
        body += clump(rng, (x + (lean / 100 + across) * height, y - (up + rng.uniform(-0.03, 0.02)) * height,
                            radius, radius * 0.72), greens, leaf_length)
    return body


def dots(rng: random.Random, mass: tuple[float, float, float, float], count: int, radius: float, colour: str) -> str:
    """Draws fruit or flowers as dots scattered over an ellipse."""
    x, y, radius_x, radius_y = mass
    return svg.path("".join(svg.oval(x + across * radius_x, y + down * radius_y, radius, radius)
                            for across, down in (random_in_disc(rng) for _ in range(count))), colour)


def cottage() -> str:
    return (svg.path("M-24 12V-20H24V12Z", WALL_SHADE) + svg.path("M4 12V-20L14 -34L25 -20V12Z", WALL_LIGHT)
            + svg.path("M-28 -18L-16 -36H-10V-43H-4V-36H15L3 -18Z", ROOF)
            + svg.path(svg.box(11, -16, 7, 9) + svg.box(-16, -12, 7, 7), FAR_DARK))


def bell_tower() -> str:
    return (svg.path("M-13 12V-66H13V12Z", WALL_SHADE) + svg.path("M0 12V-66H13V12Z", WALL_LIGHT)
            + svg.path("M-17 -64L0 -112L17 -64Z", "#8c98b8") + svg.path("M1 -64L0 -112L17 -64Z", ROOF)
            + svg.path(svg.box(3, -56, 6, 13, 3), FAR_DARK))


def far_sheep() -> str:
    return (svg.stroke("M-6 0V-7M6 0V-7", "#4c807c", 2.4) + svg.ellipse(0, -11, 12, 8, "#d0e0d0")
            + svg.ellipse(1.5, -13, 10, 6, "#fffbe4") + svg.ellipse(13, -7, 4, 4.6, "#4c807c"))


def far_bale() -> str:
    return (svg.ellipse(-10, 0, 22, 3.5, "#84a878", 0.6) + svg.path(svg.box(-16, -20, 26, 20, 8), "#c8b868")
            + svg.ellipse(6, -10, 9, 10, "#f8e8a0") + svg.ellipse(6, -10, 3.5, 4, "#dcc878"))


def hazed(body: str, colour: str, amount: float) -> str:
    """Mixes every colour in the drawing with the colour of the air."""
    channels = "".join(f'<feFunc{name} type="linear" slope="{1 - amount:.3f}"'
                       f' intercept="{amount * int(colour[at:at + 2], 16) / 255:.3f}"/>'
                       for name, at in zip("RGB", (1, 3, 5)))
    return (f'<filter id="veil" color-interpolation-filters="sRGB"><feComponentTransfer>{channels}'
            f'</feComponentTransfer></filter><g filter="url(#veil)">{body}</g>')
