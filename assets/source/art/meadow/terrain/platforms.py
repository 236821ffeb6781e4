"""Draws the parts of a wooden platform. The fox can stand only on the deck, so only the deck is bright and outlined."""

import random

from ... import svg
from ...bake import Sprite
from ...scenery.shapes import matte_palette, polyline, shade_unlined
from ...scenery.tiling import random_positions, random_wave, repeat, sample_profile
from ...shading import WOOD, Palette, mix, shade
from ..common import prop, tile

DECK_LENGTH = 400
DECK_THICKNESS = 27  # The thickness does not include the outline.
POST_HEIGHT = 300
POLE = matte_palette("#86624f", "#624848", "#b48c64")
ROPE = "#f4e2b4"


def sprites() -> list[Sprite]:
    return [tile("deck", deck, (0, -4, DECK_LENGTH, 32)), prop("deck_end", deck_end),
            tile("post", post, (-14, 0, 14, POST_HEIGHT)), prop("bracket", bracket)]


def deck(rng: random.Random) -> str:
    # A dark backing fills the gaps at the planks' rounded corners, so that the surface looks unbroken.
    backing = svg.path(svg.box(-10, -2, DECK_LENGTH + 20, DECK_THICKNESS + 4), WOOD.outline)
    planks = "".join(_plank(rng, left, length, tint) for left, length, tint in (
        (60, 145, "#e0a358"), (205, 120, "#e8b064"), (325, 135, "#da9a52")))
    return backing + repeat(planks, DECK_LENGTH)


def _plank(rng: random.Random, left: float, length: float, base: str) -> str:
    grain = "".join(svg.stroke(f"M{left + rng.uniform(14, length * 0.55):.1f} {y}q18 {rng.uniform(-3, 3):.1f}"
                               f" {rng.uniform(28, 55):.1f} 0", WOOD.shadow, 1.3, 0.75) for y in (8, 13, 18))
    nails = _nail(left + 11, 13) + _nail(left + length - 11, 13)
    return shade(svg.box(left + 1.2, 0.4, length - 2.4, DECK_THICKNESS - 0.8, 3),
                 Palette(base, WOOD.shadow, WOOD.rim, WOOD.outline), 5, grain + nails)


def _nail(x: float, y: float) -> str:
    return svg.circle(x, y, 2.7, "#55303a") + svg.circle(x + 0.7, y - 0.8, 1.1, "#ffeccc")


def deck_end(_: random.Random) -> str:
    """Draws the end of a crossbeam, with its growth rings."""
    rings = svg.stroke(svg.oval(-9, 14.5, 6.5, 8), WOOD.shadow, 1.4) + svg.ellipse(-9, 14.5, 2, 2.6, WOOD.shadow)
    return shade(svg.box(-22, -0.5, 25, DECK_THICKNESS + 4, 6), WOOD.mixed("#f4c880", 0.12), 4, rings)


def post(rng: random.Random) -> str:
    body = ""
    for left_edge, colour in ((-12.5, mix(POLE.shadow, WOOD.outline, 0.5)), (-10.5, POLE.shadow), (-4, POLE.base),
                              (7.5, POLE.rim), (10.5, POLE.shadow)):
        edge = [(x, y)
                for y, x in sample_profile(random_wave(rng, POST_HEIGHT, {2: 0.4, 5: 0.3}, left_edge), POST_HEIGHT)]
        body += svg.path(svg.polygon([*edge, (12, POST_HEIGHT + 40), (12, -40)]), colour)
    grain = "".join(svg.stroke(f"M{rng.uniform(-3, 5):.1f} {y:.1f}q{rng.uniform(-3, 3):.1f} 20 0"
                               f" {rng.uniform(30, 55):.1f}", POLE.shadow, 1.3, 0.8)
                    for y in random_positions(rng, POST_HEIGHT, 30, 60)[1:])
    knot = svg.ellipse(1, 190, 4.2, 7, POLE.shadow) + svg.ellipse(1.4, 190, 2, 4, POLE.base)
    return body + repeat(grain, height=POST_HEIGHT) + knot


def bracket(_: random.Random) -> str:
    braces = ""
    for side in (-1, 1):
        # A brace ends flush with the deck's underside, so it looks right whichever of the two is drawn first.
        brace = svg.polygon([(side * 42, 28), (side * 59, 28), (side * 6, 86), (side * 6, 68)])
        braces += svg.stroke(brace, POLE.shadow, 2) + shade_unlined(brace, POLE, 3.5)
    lashing = "".join(_rope([(x - 1, -0.5), (x + 1, DECK_THICKNESS + 2)]) for x in (-7, 0, 7))
    collar = "".join(_rope([(-12, y + 1), (12, y - 1)], "#c9b48c", POLE.shadow) for y in (72, 78))
    return braces + svg.path(svg.box(-12, 29, 24, 10), "#40202c", 0.35) + collar + lashing


def _rope(ends: list[svg.Point], colour: str = ROPE, outline: str = WOOD.outline) -> str:
    return svg.stroke(polyline(ends), outline, 8) + svg.stroke(polyline(ends), colour, 4.6)
