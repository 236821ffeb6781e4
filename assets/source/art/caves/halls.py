"""Draws the inside of the miners' halls. All of it is behind the fox, so it is teal like the air."""

import math
import random

from .. import svg
from ..bake import LARGE_PIXELS_PER_METRE, Sprite
from ..motifs import rivet
from ..scenery.shapes import matte_palette, shade_unlined
from ..scenery.tiling import random_positions, repeat
from ..shading import Palette
from .common import AMBER, CYAN, DRIPSTONE, prop, tile
from .crystals import crystal_cluster
from .dripstone import flowstone_curtain
from .masonry import block
from .mine import chain
from .stones import stone_heap

WALL_WIDTH, WALL_HEIGHT = 900, 600
ROW_HEIGHT = 60
JOINT = "#173858"
WALL = Palette("#224a6c", "#1c4060", "#2c5a78", JOINT)
CUT_STONE = Palette("#3c7c9c", "#2a587c", "#84bcc4", JOINT)
COPPER = matte_palette("#3c8c8c", "#245c70", "#8cd0b8")
CAST_IRON = matte_palette("#34587c", "#223c60", "#6c98b4")


def sprites() -> list[Sprite]:
    return [tile("hall_wall", hall_wall, (0, 0, WALL_WIDTH, WALL_HEIGHT), 44),
            prop("pier", pier, LARGE_PIXELS_PER_METRE, 640), prop("window", window, LARGE_PIXELS_PER_METRE),
            prop("furnace", furnace, LARGE_PIXELS_PER_METRE),
            prop("cogs", cogs, LARGE_PIXELS_PER_METRE), prop("pipes", pipes, LARGE_PIXELS_PER_METRE, 500),
            prop("long_chain", long_chain, LARGE_PIXELS_PER_METRE)]


def hall_wall(rng: random.Random) -> str:
    """Draws the back wall. It is flat and faint, so that players do not mistake a row of stones for a ledge."""
    stones = ""
    for top in range(0, WALL_HEIGHT, ROW_HEIGHT):
        shift, joints = rng.uniform(0, 90), random_positions(rng, WALL_WIDTH, 80, 160)
        for left, right in zip(joints, joints[1:]):
            tint = WALL.mixed(rng.choice(("#2c6874", "#28406c", WALL.shadow)), rng.uniform(0, 0.4))
            stones += shade_unlined(svg.box(left + shift + 2, top + 2, right - left - 4, ROW_HEIGHT - 4, 7), tint, 6)
    return svg.path(svg.box(-9, -9, WALL_WIDTH + 18, WALL_HEIGHT + 18), JOINT) + repeat(stones, WALL_WIDTH)


def _background_block(rng: random.Random, left: float, top: float, width: float, height: float) -> str:
    """Draws a cut block and tints it with the colour of the air, so that it looks like background."""
    return (block(rng, left, top, width, height, CUT_STONE)
            + svg.path(svg.box(left + 2, top + 2, width - 4, height - 4, 6), WALL.base, 0.3))


def pier(rng: random.Random) -> str:
    """Draws a pillar 6 m tall, which holds up a roof or ends a back wall."""
    shaft = "".join(_background_block(rng, -36, top, 72, 54) for top in range(-540, -50, 54))
    return shaft + "".join(_background_block(rng, -half, top, half * 2, height) for half, top, height in (
        (48, -568, 30), (62, -612, 46), (48, -56, 28), (60, -30, 50)))


def _arch(rng: random.Random, radius: int, height: int, inside: str) -> str:
    """Draws an arched opening with its sill on the anchor. The curve of the arch begins at `height`."""
    opening = f"M{-radius} 0V{-height}A{radius} {radius} 0 0 1 {radius} {-height}V0Z"
    jambs = "".join(_background_block(rng, side * (radius + 16) - 20, top, 40, 50)
                    for side in (-1, 1) for top in range(-height, 0, 50))
    width = (radius + 26) * math.radians(20)
    ring = "".join(svg.transform(_background_block(rng, -width / 2, -radius - 40, width, 44), 0, -height, turn)
                   for turn in range(-80, 81, 20))
    return svg.clip(opening, svg.path(opening, "#12203e") + inside) + jambs + ring


def window(rng: random.Random) -> str:
    """Draws a barred window that looks into a grotto."""
    grotto = (svg.glow(0, -70, 170, 240, "#58e0d0", 0.95)
              + crystal_cluster(rng, 14, 6, 110, CYAN.mixed("#2c8ca0", 0.55))
              + flowstone_curtain(rng, -20, -240, 70, 110, DRIPSTONE.mixed("#1c5c7c", 0.6)))
    bars = svg.stroke("M-40 0V-240M0 0V-240M40 0V-240M-80 -150H80", CAST_IRON.shadow, 6)
    sill = "".join(_background_block(rng, left, -2, 58, 26) for left in range(-116, 116, 58))
    return svg.glow(0, -110, 230, 260, "#40c0c8", 0.4) + _arch(rng, 76, 150, grotto + bars) + sill


def furnace(rng: random.Random) -> str:
    """Draws a furnace. It is shut behind a grate and is dimmer than a flame, so that it does not look like a hazard."""
    coals = svg.glow(0, -10, 170, 170, "#f09848", 1) + svg.glow(0, 0, 90, 80, AMBER.rim, 0.9)
    coals += stone_heap(rng, 84, 22, matte_palette("#7c4438", "#48283c", "#f4a850"))
    grate = svg.stroke("".join(f"M{x} 0V-200" for x in range(-72, 73, 24)) + "M-96 -96H96", "#241c34", 7)
    hood = (shade_unlined(svg.box(-34, -400, 68, 130, 4), CAST_IRON, 9)
            + shade_unlined("M-128 -176L-48 -300H48L128 -176Z", CAST_IRON, 12,
                            "".join(rivet(x, -286, 3, CAST_IRON) for x in range(-36, 37, 24))))
    return (_pipe_flange(0, -384)
            + hood + _arch(rng, 92, 100, coals + grate) + svg.glow(0, -60, 250, 210, "#ffb058", 0.4))


def _pipe_flange(x: float, y: float) -> str:
    """Draws the flange where a pipe turns into the wall."""
    bolts = "".join(svg.transform(rivet(0, -27, 2.6, CAST_IRON), x, y, turn) for turn in range(0, 360, 45))
    return shade_unlined(svg.oval(x, y, 35, 35), CAST_IRON.mixed(CAST_IRON.shadow, 0.4), 5) + bolts


def _cog(x: float, y: float, teeth: int, turn: float, palette: Palette) -> str:
    radius = teeth * 8
    rim = svg.polygon([(reach * math.cos(angle), reach * math.sin(angle)) for tooth in range(teeth)
                       for fraction, reach in ((0, radius - 10), (0.14, radius + 10), (0.44, radius + 10),
                                               (0.58, radius - 10))
                       for angle in [(tooth + fraction) * math.tau / teeth + math.radians(turn)]])
    spokes = "".join(svg.transform(shade_unlined(svg.box(-8, -radius * 0.7, 16, radius * 0.7), palette, 3), angle=turn
                                   + step)
                     for step in range(0, 360, 60))
    body = (svg.transform(svg.path(rim, "#102444", 0.45), -7, 9) + shade_unlined(rim, palette, 6)
            + svg.circle(0, 0, radius * 0.68, "#163254") + spokes
            + shade_unlined(svg.oval(0, 0, radius * 0.24, radius * 0.24), palette, 4) + rivet(0, 0, 7, CAST_IRON))
    return svg.transform(body, x, y)


def cogs(_: random.Random) -> str:
    """Draws motionless gears on a wall, with the origin at the hub of the largest."""
    return _cog(0, 0, 16, 4, CAST_IRON) + _cog(180, -88, 9, 14, COPPER.mixed(WALL.base, 0.35)) + _cog(
        -150, 108, 7, 20, COPPER.mixed(WALL.base, 0.5))


def pipes(_: random.Random) -> str:
    """Draws two pipes that rise from the floor and turn into the wall."""
    body = ""
    for x, run, end in ((-24, "V-250Q-24 -290 -64 -290H-130", (-130, -290)),
                        (26, "V-390Q26 -430 66 -430H150", (150, -430))):
        course = f"M{x} 20{run}"
        body += (_pipe_flange(*end) + svg.stroke(course, COPPER.shadow, 34)
                 + svg.transform(svg.stroke(course, COPPER.base, 20), 3, -3)
                 + svg.transform(svg.stroke(course, COPPER.rim, 4, 0.6), 8, -8)
                 + "".join(shade_unlined(svg.box(x - 22, y + x, 44, 14, 3), CAST_IRON, 3) for y in (-60, -200)))
    gauge = (shade_unlined(svg.oval(26, -280, 24, 24), CAST_IRON, 4) + svg.circle(26, -280, 16, "#a8ccc4")
             + svg.stroke("M26 -280l9 -9", CAST_IRON.shadow, 3))
    return body + gauge


def long_chain(_: random.Random) -> str:
    """Draws a chain that hangs 4 m from its anchor."""
    return chain(-5, 405)
