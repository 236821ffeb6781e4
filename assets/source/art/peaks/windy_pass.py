"""Makes the pieces of the windy pass: horns, their kites, stacks of rock, flags and a break in the storm."""

import random

from .. import svg
from ..bake import Sprite
from ..meadow.props.downs import cloud
from ..scenery.building import beams, sagging, slab
from ..scenery.figure import still
from ..scenery.shapes import matte_palette, polar, polyline, shade_unlined
from .common import OLD_BRASS, TIMBER

LACQUER = matte_palette("#c84c40", "#883040", "#f89c70")
SANDSTONE = matte_palette("#585870", "#444860", "#787488")
CLOTHS = ("#e85848", "#f8c850", "#58b890", "#f8f0e0", "#5898e0")


def sprites() -> list[Sprite]:
    return [still("peaks/wind_horn", wind_horn, (-320, -130, 50, 130)),
            still("peaks/horn_kite", horn_kite, (-160, -420, 260, 20), 80),
            still("peaks/rock_stack", rock_stack, (-420, -20, 420, 3600), 36),
            still("peaks/flag_line", flag_line, (-440, -380, 440, 30), 80),
            still("peaks/sunburst", sunburst, (-1500, -1000, 1500, 1000), 36)]


def wind_horn(_: random.Random) -> str:
    """Draws a horn, 3 m long, that blows to the right. Its anchor is the middle of its mouth."""
    body = "M-280 -16C-150 -20 -60 -40 0 -108V108C-60 40 -150 20 -280 16Z"
    bands = "".join(svg.stroke(f"M{x} -90Q{x - 22} 0 {x} 90", OLD_BRASS.base, 15) for x in (-210, -130, -56))
    return (shade_unlined(body, LACQUER, 14, bands) + slab(-304, -28, 30, 56, OLD_BRASS, 12)
            + shade_unlined(svg.oval(0, 0, 34, 116), OLD_BRASS, 8) + svg.ellipse(5, 0, 21, 98, "#40243c"))


def horn_kite(_: random.Random) -> str:
    """Draws a kite whose string is tied to its anchor."""
    corners = [(40, -400), (130, -290), (20, -150), (-60, -310)]
    middle = (34, -298)
    panels = "".join(svg.path(svg.polygon([middle, corner, corners[index - 1]]), CLOTHS[index % 2])
                     for index, corner in enumerate(corners))
    return (svg.stroke("M0 0Q4 -90 20 -150", CLOTHS[3], 4)
            + svg.stroke("M20 -150Q80 -110 130 -150T240 -140", CLOTHS[2], 9) + panels
            + beams([(corners[0], corners[2]), (corners[1], corners[3])], 6, TIMBER))


def rock_stack(rng: random.Random) -> str:
    """Draws a stack of layered rock, 36 m tall. Its anchor is its top, so that it can stand under a crag."""
    layers = []
    y = 0.0
    while y < 3400:
        height = rng.uniform(110, 200)
        half = 130 + 170 * max(0.0, 1 - y / 450) + y * 0.05 + rng.uniform(-22, 22)
        x = rng.uniform(-25, 25)
        outline = svg.polygon([(x - half, y + 14), (x - half + 30, y - 10), (x + half - 24, y - 10), (x + half, y + 20),
                               (x + half - 16, y + height), (x - half + 22, y + height)])
        crack = polyline([(x + rng.uniform(-90, 90), y + step * height / 2) for step in range(3)])
        layers.append(shade_unlined(outline, SANDSTONE, 26, svg.stroke(crack, SANDSTONE.shadow, 6)))
        y += height
    return "".join(reversed(layers))


def flag_line(_: random.Random) -> str:
    points = sagging((-400, -350), (400, -290), 70, 12)
    flags = "".join(svg.path(svg.polygon([(x, y), (x + 46, y + 2), (x + 72, y + 52), (x + 24, y + 58)]),
                             CLOTHS[index % len(CLOTHS)]) for index, (x, y) in enumerate(points[1:-2]))
    return (beams([((-400, 20), (-400, -360)), ((400, 20), (400, -300))], 11, TIMBER)
            + svg.stroke(polyline(points), CLOTHS[3], 4) + flags)


def sunburst(rng: random.Random) -> str:
    """Draws the sun in a gap in the clouds, 30 m wide. Its anchor is the sun's centre."""
    light = svg.radial(0, 0, 1490, 990, [(0, "#fff4c0", 1), (0.3, "#ffd888", 0.95), (0.6, "#f8a878", 0.7),
                                         (1, "#d08898", 0)])
    rays = "".join(svg.gradient(svg.polygon([(0, 0), polar(0, 0, 950, angle - 4), polar(0, 0, 950, angle + 4)]), (0, 0),
                                polar(0, 0, 950, angle), svg.even_stops(("#fffce8", 0.7), ("#fffce8", 0)))
                   for angle in range(5, 360, 24))
    banks = "".join(svg.transform(cloud(rng, "#fff0d0", "#e09890", 300), x, y)
                    for x, y in ((-640, 260), (600, 200), (-180, 440), (380, 480)))
    return light + svg.blur(rays, 10) + svg.blur(svg.circle(0, 0, 130, "#fffef4"), 6) + banks
