"""Draws the props that the miners left behind, such as carts, rails, lamps and tools."""

import random

from .. import svg
from ..bake import LARGE_PIXELS_PER_METRE, Sprite
from ..motifs import board, rivet
from ..scenery.shapes import polyline, shade_unlined
from ..shading import Palette, shade
from .common import AMBER, CYAN, DECK_TIMBER, DRIPSTONE, OLD_IRON, TIMBER, prop
from .crystals import crystal
from .masonry import CORNER_STONE, block, iron_plate
from .stones import stone_heap

CART = Palette("#8c7870", "#5c5068", "#f0d4a4", "#241c34")
WHEEL = Palette("#66749a", "#424a70", "#b8d0dc", "#1c1c38")


def sprites() -> list[Sprite]:
    return [prop("mine_cart", mine_cart), prop("rails", rails),
            prop("pit_frame", pit_frame, LARGE_PIXELS_PER_METRE, 500),
            prop("barrel", barrel),
            prop("tools", tools), prop("ladder", ladder), prop("adit", tunnel_entrance, LARGE_PIXELS_PER_METRE, 500),
            prop("lamp_post", lamp_post, LARGE_PIXELS_PER_METRE), prop("lamp", lamp),
            prop("chain", lambda _: chain(-25, 95)),
            prop("lamp_light", lambda _: lamp_light(0, 125), 30),
            prop("lamp_string", lamp_string, LARGE_PIXELS_PER_METRE)]


def beam(start: svg.Point, end: svg.Point, width: float, palette: Palette = TIMBER) -> str:
    """Draws a square wooden beam between two points."""
    run = polyline([start, end])
    return (svg.stroke(run, palette.shadow, width)
            + svg.transform(svg.stroke(run, palette.rim, width * 0.55), width * 0.17, -width * 0.17)
            + svg.transform(svg.stroke(run, palette.base, width * 0.6), width * 0.05, -width * 0.05)
            + svg.stroke(run, palette.shadow, 1.2, 0.5))


def chain(top: int, bottom: int) -> str:
    return "".join(svg.stroke(svg.oval(0, y, 0.8 if index % 2 else 3.4, 6), "#8494a8", 2.2)
                   for index, y in enumerate(range(top, bottom, 10)))


def lamp(_: random.Random) -> str:
    """Draws a caged safety lamp that hangs from its anchor."""
    glass = svg.box(-13, 17, 26, 32, 9)
    return (svg.glow(0, 33, 52, 52, "#ffe4a0", 0.85) + svg.stroke(svg.oval(0, 4, 6, 6), OLD_IRON.rim, 2.4)
            + svg.clip(glass, svg.radial(0, 35, 24, 28, svg.even_stops("#ffffff", "#ffe9a0", "#e8ac50")))
            + svg.stroke("M-7 17Q-10 33 -7 49M7 17Q10 33 7 49", "#7c5438", 1.6)
            + shade_unlined("M-17 21Q-13 9 0 8Q13 9 17 21Z", OLD_IRON, 3)
            + shade_unlined(svg.box(-15, 46, 30, 9, 3), OLD_IRON, 3))


def lamp_light(x: float, y: float) -> str:
    """Draws the wide glow of a lamp.

    It stays still while the lamp swings, because redrawing it every frame would be slow.
    """
    return svg.glow(x, y, 180, 180, "#ffc060", 0.7)


def lamp_post(rng: random.Random) -> str:
    return (lamp_light(68, -217) + beam((0, -205), (40, -250), 10) + board(rng, -10, -280, 20, 305, TIMBER, 0)
            + board(rng, -24, -264, 108, 16, TIMBER, 0)
            + iron_plate(-7, -268, 14, 25) + stone_heap(rng, 24, 14, DRIPSTONE))


def lamp_string(_: random.Random) -> str:
    """Draws bulbs on a 6 m cable, which hangs between two points level with the anchor."""
    bulbs = ""
    for x in range(-240, 241, 80):
        y = 80 * (1 - (x / 300) ** 2)
        bulbs += (svg.glow(x, y + 17, 62, 62, AMBER.base, 0.7) + svg.ellipse(x, y + 17, 7, 9, AMBER.rim)
                  + svg.path(svg.box(x - 4, y, 8, 10, 2), OLD_IRON.shadow))
    return svg.stroke("M-300 0Q0 160 300 0", "#1c2440", 3.4) + bulbs


def mine_cart(rng: random.Random) -> str:
    """Draws a cart that is loaded level with its rim, which is 1.25 m high."""
    ore = "".join(svg.transform(crystal(rng.uniform(30, 42), 19, CYAN), x, -108, rng.uniform(-45, 45))
                  for x in range(-68, 70, 15))
    panels = "".join(svg.stroke(f"M{x} -112L{x * 0.82} -36", CART.shadow, 9)
                     + "".join(rivet(x * fraction, y, 2.6, CART)
                               for fraction, y in ((0.97, -98), (0.91, -74), (0.85, -50)))
                     for x in (-62, 0, 62))
    rust = "".join(svg.path(svg.blob(rng, x, y, 17, 9), "#a06c48", 0.55) for x, y in ((-32, -98), (36, -52), (24, -60)))
    wheel = (shade(svg.oval(0, 0, 21, 21), WHEEL, 4) + svg.circle(0, 0, 14, WHEEL.outline)
             + svg.stroke("M-14 0H14M-7 -12L7 12M7 -12L-7 12", WHEEL.base, 4) + svg.circle(0, 0, 5, WHEEL.rim))
    return (svg.glow(0, -125, 130, 75, CYAN.base, 0.6) + ore + shade(svg.box(-88, -42, 176, 12, 4), WHEEL, 3)
            + shade("M-88 -116H88L72 -38H-72Z", CART, 10, rust + panels)
            + shade(svg.box(-95, -125, 190, 15, 5), CART.mixed(CART.rim, 0.3), 5)
            + svg.transform(wheel, -45, -26, 10) + svg.transform(wheel, 45, -26, 40))


def rails(rng: random.Random) -> str:
    """Draws four metres of track. Copies of it join end to end."""
    sleepers = "".join(board(rng, x - 14, -9, 28, 20, TIMBER, 0) + svg.path(svg.box(x - 6, -13, 12, 6), OLD_IRON.shadow)
                       for x in range(-175, 200, 50))
    return (svg.path(svg.box(-200, -19, 400, 11), OLD_IRON.shadow) + svg.path(svg.box(-200, -20, 400, 4), OLD_IRON.rim)
            + sleepers)


def pit_frame(rng: random.Random) -> str:
    """Draws two posts and a crossbeam. The beam is 3.6 m wide, and its top is 2.8 m high."""
    legs = "".join(beam((side * 128, -180), (side * 62, -256), 15) + beam((side * 146, 20), (side * 128, -256), 27)
                   + svg.transform(stone_heap(rng, 24, 14, DRIPSTONE), side * 146) for side in (-1, 1))
    straps = "".join(iron_plate(left, -281, 20, 48) for left in (-138, 118))
    return legs + board(rng, -180, -280, 360, 30, DECK_TIMBER, 2.4) + straps


def barrel(_: random.Random) -> str:
    staves = svg.stroke("".join(f"M{x} -88Q{x * 1.5} -40 {x} 12" for x in (-16, -2, 13)), TIMBER.shadow, 1.8)
    hoops = "".join(shade_unlined(f"M-45 {y}Q0 {y + 8} 45 {y}v9Q0 {y + 17} -45 {y + 9}Z", OLD_IRON, 2.5)
                    for y in (-74, -24))
    return shade_unlined("M-28 -86Q0 -92 28 -86Q46 -40 28 14H-28Q-46 -40 -28 -86Z", TIMBER, 11, staves + hoops)


def tools(rng: random.Random) -> str:
    pick = (beam((0, 10), (0, -104), 7)
            + shade_unlined("M-48 -84Q0 -128 48 -84Q0 -108 -48 -84Z", OLD_IRON.mixed("#c0d8e0", 0.3)))
    shovel = (beam((0, -30), (0, -112), 6) + svg.stroke("M0 -112l-10 -16h20Z", TIMBER.rim, 4)
              + shade_unlined("M-16 -48H16V-14Q0 14 -16 -14Z", OLD_IRON))
    return svg.transform(pick, -12, 0, -20) + svg.transform(shovel, 22, 0, 14) + stone_heap(rng, 40, 13, DRIPSTONE)


def ladder(rng: random.Random) -> str:
    rungs = "".join(beam((-27, y + rng.uniform(-3, 3)), (27, y + rng.uniform(-3, 3)), 6)
                    for y in range(-290, 0, 36) if y != -146)
    return beam((-21, 20), (-21, -320), 8) + beam((21, 20), (21, -305), 8) + rungs


def tunnel_entrance(rng: random.Random) -> str:
    """Draws the arched entrance of an old tunnel, with a lamp still burning deep inside."""
    opening = "M-120 25V-190A120 120 0 0 1 120 -190V25Z"
    depths = svg.path(opening, "#12162e") + svg.glow(10, -110, 150, 170, "#f0b058", 0.95)
    for size in (0.3, 0.5, 0.76):
        frame = svg.stroke("M-112 100L-100 -170H100L112 100", "#2c2234", 24)
        depths += svg.transform(frame, 10 * (1 - size), -100, scale=size)
    depths += svg.stroke("M-60 20L0 -72M70 20L20 -72", "#c89858", 3.4) + svg.circle(10, -118, 7, AMBER.rim)
    stone = CORNER_STONE.mixed("#24506c", 0.45)
    jambs = "".join(block(rng, side * 140 - 28, top, 56, 54, stone) for side in (-1, 1) for top in range(-190, 20, 54))
    arch = "".join(svg.transform(block(rng, -25, -172, 50, 58, stone), 0, -190, turn) for turn in range(-80, 81, 20))
    return svg.clip(opening, depths) + jambs + arch
