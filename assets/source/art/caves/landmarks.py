"""Draws the caves' three large landmarks: a split geode, the headframe of a mine, and a mushroom as tall as a tree."""

import math
import random

from .. import svg
from ..bake import LARGE_PIXELS_PER_METRE, Sprite
from ..motifs import board, rivet
from ..scenery.shapes import Knot, matte_palette, offset_curve, polar, polyline, shade_unlined, tapered_outline
from ..scenery.tiling import random_wave
from .common import AMBER, CYAN, DRIPSTONE, GREEN, OLD_IRON, TIMBER, light_point, prop
from .crystals import crystal, crystal_cluster, glint
from .dripstone import flowstone_curtain
from .formations import hanging_moss, thread
from .fungi import CAP, GREEN_CAP, STALK, gills, mushroom_cap, mushroom_cluster, stalk_top
from .masonry import BRICK, block, iron_plate
from .mine import beam, chain, lamp
from .stones import faceted_stone, stone_corners, stone_heap

WHEEL_HEIGHT = 690
CORE_CRYSTAL = matte_palette("#9cf0f8", "#44a8e0", "#ffffff")
SHELL = matte_palette("#2c4474", "#1a2650", "#6cb4cc")


def sprites() -> list[Sprite]:
    return [prop("geode", geode, LARGE_PIXELS_PER_METRE, 850),
            prop("headframe", headframe, LARGE_PIXELS_PER_METRE, 900),
            prop("winding_wheel", winding_wheel, LARGE_PIXELS_PER_METRE),
            prop("mushroom_tree", mushroom_tree, LARGE_PIXELS_PER_METRE, 1050)]


def geode(rng: random.Random) -> str:
    def ring(radius: float, angle: float) -> svg.Point:
        x, y = polar(0, 0, radius * (1 + 0.045 * math.sin(math.radians(angle * 3 + 40))
                                     + 0.02 * math.sin(math.radians(angle * 7))), angle)
        return x, y * 1.04 - 270

    def band(radius: float) -> str:
        scallops = random_wave(rng, 360, {4: 3, 9: 3.5, 21: 2.5}, radius)
        return svg.polygon([ring(scallops(angle), angle) for angle in range(0, 360, 3)])

    body = "".join(crystal_cluster(rng, *ring(340, angle), size, light, angle + 90)
                   for angle, size, light in ((212, 130, CYAN), (240, 80, GREEN), (322, 150, CYAN)))
    body += "".join(faceted_stone(rng, stone_corners(rng, *ring(305, angle), rng.uniform(58, 80), rng.uniform(55, 72)),
                                  SHELL)
                    for angle in range(130, 420, 14))
    for radius, colour in ((300, "#1c2c58"), (292, "#24848c"), (281, "#88e8c4"), (273, "#20549c"), (260, "#58b4d4"),
                           (250, "#e0fcf8")):
        body += svg.path(band(radius), colour)
    hollow = svg.path(band(254), "#14306c") + svg.glow(0, -250, 260, 260, "#58e0f4", 0.95)
    for radius, length, step, dimness in ((165, 58, 13, 0.6), (210, 74, 10, 0.35), (250, 72, 9, 0)):
        for angle in range(0, 360, step):
            tooth = crystal(length * rng.uniform(0.65, 1.3), rng.uniform(30, 42), CYAN.mixed("#1c50a0", dimness))
            hollow += svg.transform(tooth, *ring(radius, angle), angle - 90 + rng.uniform(-14, 14))
    heart = svg.glow(0, -230, 190, 210, "#e8ffff", 0.9) + crystal_cluster(rng, 0, -50, 285, CORE_CRYSTAL)
    glints = "".join(glint(x, y, size) for x, y, size in ((34, -300, 34), (-150, -400, 18), (176, -210, 20)))
    whole = (body + svg.clip(band(244), hollow) + heart + glints + crystal_cluster(rng, -345, 0, 170, CYAN, -24)
             + crystal_cluster(rng, 350, 0, 125, GREEN, 22) + stone_heap(rng, 370, 42, SHELL))
    return svg.clip(svg.box(-850, -850, 1700, 900), whole)


def _tower(rng: random.Random) -> str:
    def leg_at(y: float) -> float:
        return 165 + y * 0.145

    far = TIMBER.mixed("#1c3454", 0.5)
    body = beam((70, -600), (470, 10), 24, far) + beam((120, -300), (270, -300), 15, far)
    levels = (-30, -230, -420, -590)
    for low, high in zip(levels, levels[1:]):
        body += "".join(beam((side * leg_at(low), low), (-side * leg_at(high), high), 14, far) for side in (-1, 1))
    body += svg.stroke(f"M-112 {-WHEEL_HEIGHT}V-385M84 -768L400 -170", "#9cacb8", 3.4)
    body += svg.transform(chain(0, 30) + svg.stroke("M-30 60L0 26L30 60", OLD_IRON.rim, 3)
                          + "".join(svg.transform(crystal(46, 20, CYAN), x, 78, x * 1.4) for x in (-16, 17, 0))
                          + shade_unlined("M-38 58H38L29 116H-29Z", OLD_IRON, 8), -112, -385)
    body += "".join(beam((side * leg_at(0), 0), (side * leg_at(-590), -590), 30)
                    + beam((side * 70, -600), (0, -WHEEL_HEIGHT), 20) for side in (-1, 1))
    for y in levels[1:3]:
        body += board(rng, -leg_at(y) - 34, y - 12, 2 * leg_at(y) + 68, 24, TIMBER, 0)
        body += iron_plate(-leg_at(y) - 10, y - 20, 20, 40) + iron_plate(leg_at(y) - 10, y - 20, 20, 40)
    footings = "".join(block(rng, side * 165 - 42, -42, 84, 66, BRICK) for side in (-1, 1))
    return body + board(rng, -150, -604, 300, 26, TIMBER, 0) + footings


def _engine_house(rng: random.Random) -> str:
    walls = "".join(board(rng, x, -190, 27, 215, TIMBER.mixed("#2c3450", rng.uniform(0.15, 0.4)), 0)
                    for x in range(-112, 112, 28))
    window = (svg.glow(10, -105, 150, 140, AMBER.base, 0.7)
              + svg.gradient(svg.box(-28, -142, 76, 66, 5), (0, -142), (0, -76), svg.even_stops(AMBER.rim, AMBER.base))
              + svg.stroke(svg.box(-28, -142, 76, 66, 5) + "M10 -142v66M-28 -109h76", TIMBER.shadow, 6))
    ridges = svg.stroke("".join(f"M{x} -262L{x * 1.3} -172" for x in range(-100, 101, 20)), OLD_IRON.shadow, 3)
    rust = "".join(svg.path(svg.blob(rng, x, y, 34, 17), "#7c6054", 0.5) for x, y in ((70, -192), (-84, -184)))
    return (shade_unlined(svg.box(52, -330, 24, 100), OLD_IRON)
            + shade_unlined("M42 -326L64 -350L86 -326Z", OLD_IRON) + walls + window
            + svg.path(svg.box(-112, -180, 223, 26), "#1c1c38", 0.45) + beam((-104, -20), (-44, -160), 11)
            + "".join(block(rng, left, -42, 58, 48, BRICK) for left in range(-116, 100, 58))
            + shade_unlined("M-100 -262Q0 -248 104 -256L146 -180Q0 -166 -142 -172Z", OLD_IRON, 9, ridges + rust)
            + svg.transform(mushroom_cluster(rng, 52, GREEN_CAP, GREEN), -60, -250)
            + crystal_cluster(rng, 122, 0, 80, CYAN, 16))


def headframe(rng: random.Random) -> str:
    lamps = "".join(svg.glow(x, y + 33, 160, 160, "#ffc868", 0.55) + svg.transform(lamp(rng), x, y)
                    for x, y in ((140, -580), (158, -218)))
    moss = "".join(svg.transform(hanging_moss(rng), x, y, scale=0.62) for x, y in ((40, -404), (-40, -214)))
    return _tower(rng) + svg.transform(_engine_house(rng), 400) + moss + lamps


def winding_wheel(_: random.Random) -> str:
    spokes = "".join(polyline([(0, 0), polar(0, 0, 104, angle)]) for angle in range(0, 360, 45))
    bolts = "".join(rivet(*polar(0, 0, 106, angle), 3.2, OLD_IRON) for angle in range(0, 360, 15))
    return (svg.stroke(spokes + svg.oval(0, 0, 58, 58), OLD_IRON.shadow, 10) + svg.stroke(spokes, "#8c9cb4", 3.4)
            + svg.stroke(svg.oval(0, 0, 107, 107), OLD_IRON.shadow, 22)
            + svg.stroke(svg.oval(0, 0, 106, 106), "#a88458", 12) + bolts
            + svg.circle(0, 0, 22, OLD_IRON.shadow) + svg.circle(0, 0, 15, AMBER.shadow)
            + svg.circle(0, 0, 6, AMBER.rim))


def _stalk(rng: random.Random, knots: list[Knot]) -> str:
    """Draws a stalk of twisted fibres, lit by the gills above it and by beads of light in its grooves."""
    outline, girth = tapered_outline(knots), knots[1][2]
    lanes = [offset_curve(knots, side / 10) for side in range(-9, 10)]
    fibres, beads = "", ""
    for lane in range(1, len(lanes), 3):
        twist = random_wave(rng, len(lanes[0]), {2: 1.4}, lane)
        furrow = [lanes[min(18, max(0, round(twist(step))))][step] for step in range(0, len(lanes[0]), 2)]
        fibres += svg.stroke(polyline(furrow), STALK.shadow, girth * 0.05, 0.6)
        fibres += svg.transform(svg.stroke(polyline(furrow), STALK.rim, girth * 0.016, 0.6), -girth * 0.04)
        beads += "".join(light_point(x, y, rng.uniform(1.2, 3.2), CYAN)
                         for x, y in furrow if rng.random() < girth / 500)
    dusk = svg.gradient(outline, (0, 0), (0, -560), svg.even_stops(("#143c7c", 0.85), ("#1868a8", 0.5), ("#1868a8", 0)))
    return shade_unlined(outline, STALK, girth * 0.24, fibres) + dusk + beads


def _stalk_and_cap(rng: random.Random, knots: list[Knot], radius: float, tilt: float, green: bool) -> str:
    x, y, girth = knots[-1]
    cap, light = (GREEN_CAP, GREEN) if green else (CAP, CYAN)
    threads = ""
    for across in range(round(-radius * 0.92), round(radius * 0.95), 34):
        rim_x, rim_y = polar(x, y + 22, across, tilt)
        threads += svg.transform(thread(rng, 0, rng.uniform(0.15, 0.55) * radius + 20, light), rim_x, rim_y)
    return (svg.glow(x, y + radius * 0.2, radius * 1.25, radius * 0.8, light.base, 0.6) + threads
            + svg.transform(gills(radius * 0.985, radius * 0.19, light), x, y, tilt) + _stalk(rng, knots)
            + stalk_top(x, y, girth * 1.12, tilt, light)
            + svg.transform(mushroom_cap(rng, radius, radius * 0.58, cap, light), x, y, tilt))


def mushroom_tree(rng: random.Random) -> str:
    roots = "".join(_stalk(rng, [(x * 0.05, -190, 60), (x * 0.4, -62, 60), (x * 0.75, -14, 40), (x, 45, 22)])
                    for x in (-250, 240, -150, 140))
    frill = flowstone_curtain(rng, -8, -452, 76, 95, STALK.mixed(CYAN.rim, 0.15))
    shelves = "".join(svg.transform(svg.glow(0, 0, size * 2, size, GREEN.base, 0.6) + gills(size, size * 0.22, GREEN)
                                    + mushroom_cap(rng, size, size * 0.5, GREEN_CAP, GREEN), x, y)
                      for x, y, size in ((30, -285, 30), (42, -250, 21), (-66, -215, 25)))
    spores = "".join(light_point(rng.gauss(0, 190), rng.uniform(-540, -120), rng.uniform(1.5, 3), CYAN)
                     for _ in range(22))
    return (_stalk_and_cap(rng, [(-10, -90, 70), (-130, -170, 52), (-255, -240, 38), (-295, -365, 42)], 150, -12, True)
            + _stalk_and_cap(rng, [(10, -50, 60), (150, -110, 44), (262, -165, 30), (292, -262, 34)], 115, 13, True)
            + roots
            + _stalk_and_cap(rng,
                             [(0, 40, 210), (-14, -130, 124), (-22, -330, 92), (2, -500, 88), (8, -620, 104)], 390, 4,
                             False)
            + frill + shelves + spores
            + svg.transform(mushroom_cluster(rng, 100, GREEN_CAP, GREEN), -130)
            + svg.transform(mushroom_cluster(rng, 70, CAP, CYAN), 120)
            + svg.transform(stone_heap(rng, 50, 18, DRIPSTONE), 30))
