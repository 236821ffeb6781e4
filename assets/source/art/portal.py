"""Draws a portal in each of its colours. Each colour has its own emblem, for players who cannot tell them apart."""

import math

from . import svg
from .bake import Sprite
from .motifs import disc, star
from .shading import STONE, Palette, mix, shade

# Violet and red are left out, because they mean danger.
LOOKS = {
    "cyan": (Palette("#28d8f0", "#1684c8", "#e0ffff", "#12305c"), svg.oval(0, 0, 7, 7)),
    "yellow": (Palette("#ffd830", "#e08c1c", "#fffcd0", "#5c3010"), star(10, 0.48)),
    "green": (Palette("#58e058", "#1c9858", "#eaffd0", "#0e4034"), "M0 -9L9 6H-9Z"),
    "pink": (Palette("#ff7cbc", "#d03888", "#ffecf6", "#601448"), "M0 9C-16 -2 -5 -13 0 -4C5 -13 16 -2 0 9Z"),
    "blue": (Palette("#4878ff", "#2c3cc0", "#d0e4ff", "#141858"), svg.box(-6.5, -6.5, 13, 13)),
    "white": (Palette("#e8eef4", "#8c9cb4", "#ffffff", "#2c3448"), "M-9 -3H-3V-9H3V-3H9V3H3V9H-3V3H-9Z"),
}
RADIUS_X, RADIUS_Y = 47, 93


def frame(palette: Palette, emblem: str) -> str:
    rim = svg.oval(0, 0, RADIUS_X, RADIUS_Y)
    hoop = (svg.stroke(rim, palette.outline, 16) + svg.stroke(rim, palette.shadow, 11.4)
            + svg.transform(svg.stroke(rim, palette.base, 8), 1, -1.2)
            + svg.transform(svg.stroke(rim, palette.rim, 2.6), 2.2, -2.4))
    clamps = ""
    for degrees in (0, 48, 132, 180, 228, 312):
        cosine, sine = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        outward = math.degrees(math.atan2(RADIUS_X * sine, RADIUS_Y * cosine))
        clamps += svg.transform(shade(svg.box(-8, -6, 16, 12, 3), STONE, 2.4, outline_width=2),
                                RADIUS_X * cosine, RADIUS_Y * sine, outward)
    seal = disc(14, Palette(palette.outline, palette.outline, palette.shadow, palette.outline), 2,
                svg.path(emblem, palette.rim), 0)
    seals = "".join(svg.transform(disc(17, palette, 3) + seal, y=y, scale=scale) for y, scale in [(-91, 1), (88, 0.7)])
    return svg.blur(svg.stroke(rim, palette.base, 26, 0.55), 8) + hoop + clamps + seals


def swirl(palette: Palette) -> str:
    """Draws a round whirlpool one metre across. The game turns it, and then stretches it to fill the frame."""
    def arm(width: float) -> str:
        steps = [index / 20 for index in range(21)]
        edges = [[(50 * step * math.cos(4.2 * step + turn), 50 * step * math.sin(4.2 * step + turn))
                  for step in steps] for turn in (0, width)]
        return svg.polygon(edges[0] + edges[1][::-1])

    edge = mix(palette.shadow, palette.outline, 0.8)
    well = svg.radial(0, 0, 50, 50, svg.even_stops(palette.base, palette.shadow, edge))
    arms = "".join(svg.transform(svg.path(arm(0.8), palette.base, 0.75) + svg.path(arm(0.22), palette.rim, 0.9),
                                 angle=120 * turn) for turn in range(3))
    return svg.clip(svg.oval(0, 0, 50, 50), well + arms) + svg.glow(0, 0, 30, 30, "#ffffff")


def sprites() -> list[Sprite]:
    return [sprite for name, (palette, emblem) in LOOKS.items() for sprite in (
        Sprite(f"portal/frame_{name}", frame(palette, emblem), (-85, -130, 85, 130)),
        Sprite(f"portal/swirl_{name}", swirl(palette), (-52, -52, 52, 52), 240))]
