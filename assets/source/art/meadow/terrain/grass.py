"""Draws the strip of grass that marks where the fox walks, its rounded end, and the tufts along it."""

import random
from collections.abc import Sequence

from ... import svg
from ...bake import Sprite
from ...scenery.shapes import polar, polyline
from ...scenery.tiling import masked, random_positions, random_wave, repeat
from ..common import SINK_DEPTH, prop, tile
from ..plants.foliage import blade, blossom, leaf

LENGTH = 1200
SHADOW = "#3a1f35"
DARK = "#2f7a48"
BLADES = ("#8cc840", "#a8d848", "#c4e65a")
MIDDLE_STOPS = svg.even_stops("#6dba3c", "#4c9e3e")
TOP_STOPS = svg.even_stops("#d9ef6a", "#9ad444", "#8ccb40")


def sprites() -> list[Sprite]:
    return [tile("grass", top_edge, (0, -20, LENGTH, 70)), prop("grass_end", top_edge_end),
            prop("tuft", tuft), prop("tuft_tall", tall_tuft), prop("tuft_daisy", daisy_tuft),
            prop("tuft_buttercup", buttercup_tuft), prop("tuft_cornflower", cornflower_tuft),
            prop("tuft_dandelion", dandelion_tuft)]


def top_edge(rng: random.Random) -> str:
    lowest = _scallops(rng, 35, (10, 24), (19, 44))
    shadow = "".join(svg.transform(svg.path(lowest, SHADOW, opacity), 0, drop)
                     for drop, opacity in ((12, 0.1), (10, 0.14), (8, 0.24)))
    lushness = random_wave(rng, LENGTH, {5: 0.5, 13: 0.5})
    blades = "".join(_blade(rng, x, rng.uniform(9, 16) + 8 * max(0, lushness(x)) * rng.random())
                     for x in random_positions(rng, LENGTH, 1.5, 7)[1:])
    flecks = "".join(leaf(x, rng.uniform(17, 24), rng.uniform(6, 10), rng.uniform(75, 105), 0.25)
                     for x in random_positions(rng, LENGTH, 8, 45)[1:])
    return (shadow + svg.path(lowest, DARK) + _middle_band(_scallops(rng, 24, (9, 21), (16, 36)))
            + repeat(svg.path(flecks, "#8ccb40", 0.55) + blades, LENGTH)
            + _top_band(_scallops(rng, 10, (5, 14), (11, 27))))


def _middle_band(outline: str) -> str:
    return svg.gradient(outline, (0, 8), (0, 44), MIDDLE_STOPS)


def _top_band(outline: str) -> str:
    return svg.gradient(outline, (0, -2), (0, 22), TOP_STOPS)


def _blade(rng: random.Random, x: float, height: float) -> str:
    return svg.path(blade(x, 3, height, rng.uniform(-5, 8), 7), rng.choice(BLADES))


def _scallops(rng: random.Random, level: float, drops: tuple[float, float], widths: tuple[float, float]) -> str:
    """Returns the outline of a band that runs from just above the ground's surface down to a row of hanging lobes."""
    edges = random_positions(rng, LENGTH, *widths)
    outline = f"M0 -2V{level}"
    for left, right in zip(edges, edges[1:]):
        drop = rng.uniform(*drops)
        outline += (f"C{left + 1:.1f} {level + drop:.1f} {right - (right - left) * 0.35:.1f} {level + drop * 1.25:.1f}"
                    f" {right:.1f} {level}")
    return outline + "V-2Z"


def top_edge_end(rng: random.Random) -> str:
    """Draws the same three bands as the grass strip, curving over a corner."""
    lowest = ("M-46 0H0Q15 2 15 24Q16 44 11 58Q6 54 5 50Q4 66 -4 72Q-12 64 -13 50Q-17 60 -24 60Q-30 54 -31 38"
              "Q-38 52 -46 36Z")
    middle = "M-46 -1H0Q15 0 15 22Q15 34 12 42Q7 39 5 33Q4 48 -3 53Q-11 46 -12 32Q-17 44 -23 43Q-28 37 -29 26" \
             "Q-38 42 -46 24Z"
    top = "M-46 -2H-2Q15 -2 15 22Q9 21 6 15Q6 27 0 31Q-6 26 -8 14Q-14 27 -21 12Q-27 24 -33 10Q-40 20 -46 10Z"
    # The shadow is clipped to the soil, because beyond the corner there is only air.
    shadow = svg.clip(svg.box(-31, 40, 33, 40), svg.transform(svg.path(lowest, SHADOW, 0.35), -1, 7))
    blades = "".join(_blade(rng, x, rng.uniform(9, 18)) for x in range(-40, 2, 4))
    blades += svg.path(leaf(-2, 4, 18, -38, 0.2) + leaf(0, 6, 16, -10, 0.2), BLADES[1])
    blend = svg.gradient(svg.box(-45, -30, 70, 120), (-45, 0), (-33, 0), svg.even_stops(("#ffffff", 0), "#ffffff"))
    return masked(shadow + svg.path(lowest, DARK) + _middle_band(middle) + blades + _top_band(top), blend)


def tuft(_: random.Random) -> str:
    return _blade_fan(((-9, 24, "#5aab3e"), (8, 28, "#5aab3e"), (-4, 34, "#7cc340"), (3, 40, "#a8d848"),
                       (11, 20, "#c4e65a"), (-2, 23, "#c4e65a")))


def tall_tuft(_: random.Random) -> str:
    heads = ""
    for x, y, angle in ((-13, -56, -108), (7, -66, -80), (23, -50, -62)):
        heads += svg.stroke(f"M{x * 0.2} 0Q{x * 0.3} {y * 0.6} {x} {y}", "#8cbc50", 1.6)
        heads += svg.path(leaf(x, y + 1, 15, angle, 0.22), "#dfe498")
    return (heads + _blade_fan(((-12, 34, "#4c9e3e"), (11, 38, "#4c9e3e"), (-7, 48, "#5aab3e"), (5, 54, "#7cc340"),
                                (-2, 42, "#a8d848"), (14, 24, "#a8d848"), (3, 29, "#c4e65a"), (-9, 22, "#a8d848"))))


def daisy_tuft(rng: random.Random) -> str:
    return _flowering(rng, ((-12, -38), (9, -50)), blossom(0, 0, 9, "#fffcf0", "#f8c848", 7))


def buttercup_tuft(rng: random.Random) -> str:
    return _flowering(rng, ((-16, -34), (0, -52), (17, -40)), blossom(0, 0, 6.5, "#fce45c", "#e0a838", 5))


def cornflower_tuft(rng: random.Random) -> str:
    return _flowering(rng, ((-8, -56), (14, -42)), blossom(0, 0, 8, "#88b8fc", "#e8f0ff", 6))


def dandelion_tuft(rng: random.Random) -> str:
    tips = [polar(0, 0, 10, angle) for angle in range(0, 360, 26)]
    clock = (svg.circle(0, 0, 11, "#ffffff", 0.4) + "".join(svg.circle(*tip, 1.7, "#ffffff") for tip in tips)
             + svg.stroke("".join(polyline([(0, 0), tip]) for tip in tips), "#fffef4", 0.8)
             + svg.circle(0, 0, 2.4, "#c8b880"))
    return _flowering(rng, ((6, -58),), clock)


def _flowering(rng: random.Random, heads: Sequence[svg.Point], head: str) -> str:
    return ("".join(svg.stroke(f"M{x * 0.2} 0Q{x * 0.3} {y * 0.6} {x} {y}", "#6cb044", 2) for x, y in heads)
            + svg.transform(tuft(rng), scale=0.8) + "".join(svg.transform(head, x, y, x * 9) for x, y in heads))


def _blade_fan(blades: Sequence[tuple[float, float, str]]) -> str:
    """Draws blades that spread from one buried root. Each is given by its x, its height and its colour."""
    return "".join(svg.path(blade(x * 0.7, SINK_DEPTH, height + SINK_DEPTH, x * 1.7 + 3, 8.5), colour)
                   for x, height, colour in blades)
