"""Draws the mine's built terrain: walls of cut blocks, and wooden platforms."""

import random

from .. import svg
from ..bake import EDGE_PIXELS_PER_METRE, LARGE_PIXELS_PER_METRE, Sprite
from ..motifs import board, crack, rivet
from ..scenery.shapes import shade_unlined
from ..scenery.tiling import random_positions, repeat
from ..shading import Palette, shade
from .common import DECK_TIMBER, MOSS, OLD_IRON, TIMBER, prop, tile, tone

WALL_WIDTH, WALL_HEIGHT = 700, 400
ROW_HEIGHT = 50
DECK_LENGTH = 400
POST_HEIGHT = 300
MORTAR = "#24223e"
# The stone is warm and its edges are pale, so that it never merges with the cool walls behind it.
BRICK = Palette("#74645c", "#584a50", "#988878", MORTAR)
TOP_STONE = Palette("#e4d4b0", "#b09c88", "#fff8dc", MORTAR)
CORNER_STONE = Palette("#ac9c88", "#807068", "#e0d0b0", MORTAR)


def sprites() -> list[Sprite]:
    return [tile("blocks", blocks, (0, 0, WALL_WIDTH, WALL_HEIGHT), LARGE_PIXELS_PER_METRE),
            tile("coping", wall_top, (0, -10, WALL_WIDTH, 50)), prop("coping_end", wall_top_end, EDGE_PIXELS_PER_METRE),
            tile("quoins_left", lambda rng: corner_stones(rng, 1), (-10, 0, 70, WALL_HEIGHT)),
            tile("quoins_right", lambda rng: corner_stones(rng, -1), (-70, 0, 10, WALL_HEIGHT)),
            tile("lintel", lintel, (0, -50, DECK_LENGTH, 10)),
            tile("deck", deck, (0, -10, DECK_LENGTH, 40)), prop("deck_end", deck_end, EDGE_PIXELS_PER_METRE),
            tile("post", post, (-20, 0, 20, POST_HEIGHT)), prop("bracket", bracket, EDGE_PIXELS_PER_METRE)]


def block(rng: random.Random, left: float, top: float, width: float, height: float, palette: Palette) -> str:
    """Draws a cut stone with tool marks and, sometimes, a crack."""
    marks = "".join(f"M{left + rng.uniform(8, width - 12):.1f} {top + rng.uniform(10, height - 12):.1f}l5 4"
                    for _ in range(round(width / 22)))
    markings = svg.stroke(marks, palette.shadow, 1.6, 0.7)
    if rng.random() < 0.2:
        markings += crack(f"M{left + width * rng.uniform(0.3, 0.7):.1f} {top}l-6 12l8 8l-4 10", palette, 1.6)
    tinted = palette.mixed(rng.choice(("#3c6480", "#94745c", palette.shadow)), rng.uniform(0, 0.3))
    return shade(svg.box(left + 2, top + 2, width - 4, height - 4, rng.randrange(4, 9)), tinted, 6, markings, 2.2)


def blocks(rng: random.Random) -> str:
    body = ""
    for top in range(0, WALL_HEIGHT, ROW_HEIGHT):
        shift, joints = rng.uniform(0, 80), random_positions(rng, WALL_WIDTH, 60, 125)
        body += "".join(block(rng, left + shift, top, right - left, ROW_HEIGHT, BRICK)
                        for left, right in zip(joints, joints[1:]))
    lichen = "".join(svg.ellipse(rng.gauss(x, 16), top + rng.uniform(-3, 5), rng.uniform(3, 7), 3.4,
                                 tone(MOSS, rng.uniform(-1, -0.5)))
                     for top in range(0, WALL_HEIGHT, ROW_HEIGHT) for x in [rng.uniform(0, WALL_WIDTH)] * 10)
    return (svg.path(svg.box(-9, -9, WALL_WIDTH + 18, WALL_HEIGHT + 18), MORTAR)
            + repeat(body, WALL_WIDTH) + repeat(lichen, WALL_WIDTH, WALL_HEIGHT))


def wall_top(rng: random.Random) -> str:
    joints = random_positions(rng, WALL_WIDTH, 70, 120)
    return (svg.path(svg.box(-9, 0, WALL_WIDTH + 18, 44), MORTAR, 0.5)
            + svg.path(svg.box(-9, -2, WALL_WIDTH + 18, 35), MORTAR)
            + "".join(block(rng, left, -3, right - left, 36, TOP_STONE) for left, right in zip(joints, joints[1:]))
            + svg.path(svg.box(-9, -1, WALL_WIDTH + 18, 4), TOP_STONE.rim, 0.85))


def wall_top_end(rng: random.Random) -> str:
    return block(rng, -44, -4, 54, 44, TOP_STONE) + svg.stroke("M-38 1H2", TOP_STONE.rim, 4)


def corner_stones(rng: random.Random, inward: int) -> str:
    stones = "".join(block(rng, -6 if inward > 0 else 6 - width, top, width, ROW_HEIGHT, CORNER_STONE)
                     for top, width in zip(range(0, WALL_HEIGHT, ROW_HEIGHT), (70, 44) * 4))
    return svg.stroke(f"M{inward * 3} -9V{WALL_HEIGHT + 9}", MORTAR, 12) + stones


def lintel(rng: random.Random) -> str:
    return (svg.path(svg.box(-9, -40, DECK_LENGTH + 18, 43), MORTAR)
            + "".join(block(rng, left, -44, 40, 50, CORNER_STONE) for left in range(0, DECK_LENGTH, 40)))


def iron_plate(left: float, top: float, width: float, height: float) -> str:
    """Draws a bolted iron plate."""
    bolts = "".join(rivet(left + width / 2, top + height * fraction, 2.4, OLD_IRON) for fraction in (0.25, 0.75))
    return shade(svg.box(left, top, width, height, 2), Palette("#66749a", "#424a70", "#b8d0dc", MORTAR), 3, bolts, 1.6)


def deck(rng: random.Random) -> str:
    """Draws the ends of planks that lie across a beam."""
    joints = random_positions(rng, DECK_LENGTH, 30, 48)
    planks = "".join(board(rng, left + 1.4, -1, right - left - 2.8, rng.uniform(13, 16),
                           DECK_TIMBER.mixed("#ffe2a0", rng.uniform(0.05, 0.3)))
                     for left, right in zip(joints, joints[1:]))
    bearer = "".join(board(rng, left, 13, 200, 19, DECK_TIMBER.mixed(TIMBER.shadow, 0.2)) for left in (100, 300))
    return (svg.path(svg.box(-9, -2.6, DECK_LENGTH + 18, 30), DECK_TIMBER.outline)
            + repeat(bearer + planks + iron_plate(92, 15, 16, 18) + iron_plate(292, 15, 16, 18), DECK_LENGTH))


def deck_end(_: random.Random) -> str:
    return iron_plate(-15, -2, 19, 37)


def post(rng: random.Random) -> str:
    grain = "".join(f"M{rng.uniform(-5, 6):.1f} {y:.1f}q{rng.uniform(-3, 3):.1f} 20 0 44"
                    for y in random_positions(rng, POST_HEIGHT, 20, 45)[1:])
    faces = "".join(svg.path(svg.box(left, -9, width, POST_HEIGHT + 18), colour) for left, width, colour in (
        (-14, 28, TIMBER.shadow), (-6, 18, TIMBER.base), (8, 4, TIMBER.rim)))
    return (faces + repeat(svg.stroke(grain, TIMBER.shadow, 1.4), height=POST_HEIGHT)
            + shade_unlined(svg.box(-16, 170, 32, 16, 2), OLD_IRON, 3, rivet(0, 178, 2.6, OLD_IRON)))


def bracket(_: random.Random) -> str:
    corbels = shade_unlined("M-52 33H52L42 52H-42Z", TIMBER, 5) + shade_unlined("M-32 52H32L22 70H-22Z", TIMBER, 5)
    return (corbels + shade_unlined(svg.box(-9, 34, 18, 54, 3), OLD_IRON, 3,
                                    "".join(rivet(0, y, 2.6, OLD_IRON) for y in (43, 61, 79))))
