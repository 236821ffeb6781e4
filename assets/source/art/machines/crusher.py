"""Draws the crusher, a stone block that drops on whoever passes below.

Its top is plain, to show that it can be ridden.
"""

from .. import svg
from ..bake import Sprite, seeded_rng
from ..motifs import crack, rivet
from ..objects import STEEL
from ..shading import IRON, OUTLINE_WIDTH, RED, STONE, Palette, mix, shade

HALF = 100 - OUTLINE_WIDTH
GRANITE = Palette("#bca8d8", "#8870b0", "#fff0e0", "#302850")
SIDES = (-1, 1)


def block() -> str:
    rng = seeded_rng("machines/crusher")
    pits = "".join(svg.path(svg.blob(rng, x, y, radius, radius * 0.7), GRANITE.shadow, 0.5)
                   for x, y, radius in [(-20, -68, 6), (-6, -62, 3), (34, -70, 4), (70, 24, 5), (-70, 22, 6),
                                        (-62, 36, 3), (66, 40, 3)])
    # Each bevel is lit according to the way it faces.
    chamfers = (svg.path("M-100 -100H100L84 -84H-84Z", STONE.rim, 0.75)
                + svg.path("M100 -100V70H84V-84Z", STONE.rim, 0.35)
                + svg.path("M-100 -100V70H-84V-84Z", GRANITE.shadow, 0.8))
    cracks = crack("M58 -98l-5 15l8 9l-4 11M-98 -2l14 4l6 9", GRANITE, 2.2)
    return shade(svg.box(-HALF, -HALF, 2 * HALF, 170, 6), GRANITE, 5, chamfers + pits + cracks)


def studded_base() -> str:
    """Draws the studded base.

    The studs are blunt and close together, so that the underside looks as flat as its collision shape.
    """
    studs = ""
    for index in range(7):
        x = (index - 3) * 27.8
        outline = f"M{x - 14} 76H{x + 14}L{x + 6} {HALF}H{x - 6}Z"
        tip = svg.gradient(outline, (0, HALF), (0, 80), svg.even_stops(RED.base, (RED.base, 0.8), (RED.base, 0)))
        studs += shade(outline, STEEL, 3, tip)
    rivets = "".join(rivet((index - 3) * 27.8, 68, 3.4, IRON) for index in range(7))
    return studs + shade(svg.box(-HALF, 59, 2 * HALF, 18, 2), IRON.mixed(STEEL.outline, 0.2), 4, rivets)


def brows(inner_y: float, outer_y: float) -> str:
    outlines = [svg.polygon([(side * 7, inner_y), (side * 72, outer_y), (side * 69, outer_y - 17),
                             (side * 10, inner_y - 16)]) for side in SIDES]
    return "".join(svg.transform(svg.path(outline, GRANITE.outline, 0.3), -2, 7)
                   + shade(outline, GRANITE.mixed(GRANITE.outline, 0.35), 4) for outline in outlines)


def dozing_face() -> str:
    lids = "".join(svg.ellipse(side * 39, -13, 25, 17, GRANITE.shadow, 0.7)
                   + svg.stroke(f"M{side * 17} -9Q{side * 40} 6 {side * 62} -15", GRANITE.outline, 6) for side in SIDES)
    tusks = "".join(shade(f"M{side * 17} 30L{side * 27} 13L{side * 34} 34Z", STEEL, 2, outline_width=2)
                    for side in SIDES)
    pout = svg.stroke("M-20 44Q0 40 20 44", GRANITE.shadow, 4) + svg.stroke("M-46 40Q0 20 46 40", GRANITE.outline, 6)
    return lids + brows(-21, -33) + tusks + pout


def glaring_eye(side: int) -> str:
    outline = f"M{side * 13} -24L{side * 65} -50C{side * 76} 4 {side * 18} 16 {side * 13} -24Z"
    pupil = (svg.circle(side * 37, -15, 11.5, RED.base) + svg.circle(side * 37, -15, 6.5, GRANITE.outline)
             + svg.circle(side * 37 + 4, -19, 2.6, "#ffffff"))
    return shade(outline, Palette("#ffe65c", "#ffb02c", "#ffffff", GRANITE.outline), 4, pupil, 3)


def angry_face() -> str:
    flush = svg.glow(0, -8, 96, 84, RED.base, 0.9)
    mouth = "M-44 14Q0 6 44 14Q58 26 56 48Q0 42 -56 48Q-58 26 -44 14Z"
    bite = svg.polygon([(-60, 30), *((-48 + 12 * index, 37 if index % 2 else 20) for index in range(9)), (60, 30),
                        (60, 60), (-60, 60)])
    teeth = svg.path(bite, mix(STEEL.base, STEEL.shadow, 0.2)) + svg.stroke(bite, RED.outline, 4.5)
    return (flush + "".join(glaring_eye(side) for side in SIDES) + brows(-21, -52)
            + shade(mouth, Palette("#ffffff", STEEL.base, STEEL.shadow, GRANITE.outline), 3, teeth, 3.5))


def sprites() -> list[Sprite]:
    faces = {"crusher": dozing_face(), "crusher_angry": angry_face()}
    return [Sprite(f"machines/{name}", block() + face + studded_base(), (-102, -102, 102, 102))
            for name, face in faces.items()]
