"""Draws and animates the goals of the meadow's levels."""

import math

from .. import svg
from ..bake import seeded_rng
from ..motifs import PINK, disc, flower, leaf
from ..motion import squash_stretch
from ..scenery.figure import Figure, FigurePart, streamer, sway
from ..shading import BRASS, CREAM, DARK_WOOD, HERO, IRON, LEAF, PALE_WOOD, RED, SCARF, STEEL, WOOD, Palette, shade
from .common import (WON_SECONDS, block, bunting, dying_wave, fountain, goal, keyed, posts, rod, sound_rings, star,
                     swinging)
from .plain import post

MOON = Palette("#fff0a8", "#f0c468", "#fffff0", "#6a4030")


def figures() -> list[Figure]:
    return [garden_gate(), kite(), harvest_basket(), high_striker(), weathervane(), moon_lantern()]


def garden_gate() -> Figure:
    def picket(x: float, height: float) -> str:
        return shade(f"M{x - 9} -6V{14 - height}L{x} {-height}L{x + 9} {14 - height}V-6Z", PALE_WOOD, 3,
                     outline_width=2)

    gate = (block(0, -105, 104, 13, PALE_WOOD) + block(0, -45, 104, 13, PALE_WOOD)
            + "".join(picket(x, 125 + x * 0.4) for x in range(14, 100, 26)))
    fence = "".join(svg.transform(block(135, -85, 130, 12, PALE_WOOD) + block(135, -40, 130, 12, PALE_WOOD)
                                  + "".join(picket(x, 115) for x in range(160, 260, 30)), scale=side, scale_y=1)
                    for side in (-1, 1))
    sunflower = rod("M0 0Q-8 -70 0 -150", LEAF, 5) + svg.transform(leaf(40), -3, -70, -30) + svg.transform(
        flower(30, BRASS) + disc(10, DARK_WOOD, 2, outline_width=0), 0, -160)
    opening = {0: 1, 0.3: -0.55, 0.55: -0.2, 0.8: -0.4}
    return goal(
        "garden_gate",
        *(FigurePart(f"sunflower{index}", sunflower, (x, 0), idle=keyed(scale={0: 0.75}),
                     won=keyed(scale={0.1 * index: 0.75, 0.1 * index + 0.35: 1.6, 0.1 * index + 0.6: 1.35
                                      + index % 2 * 0.2}))
          for index, x in enumerate((-175, 175, -240, 240))),
        FigurePart("fence", fence + bunting((-120, -220), (120, -220), 7)),
        FigurePart("arch", shared_sprite="goal/arch"),
        FigurePart("left", gate, (-106, 0), won=keyed(scale_x=opening)),
        FigurePart("right", gate, (106, 0), idle=keyed(scale_x={0: -1}),
                   won=keyed(scale_x={time: -scale for time, scale in opening.items()})),
        *fountain("bloom", flower(14, PINK), (0, -300), 8, speed=4, gravity=7), *star((0, -372)))


def kite() -> Figure:
    """Returns a kite with a fox's face, which loops the loop and climbs."""
    face = (svg.path("M-95 -10Q-40 -4 0 62Q40 -4 95 -10L0 125Z", CREAM.base) + svg.circle(0, 66, 11, HERO.outline)
            + svg.stroke("M-46 -10q13 -18 26 0M20 -10q13 -18 26 0", HERO.outline, 6))
    ears = "".join(svg.transform(shade("M20 -62L78 -112L80 -24Z", SCARF, 5), scale=side, scale_y=1) for side in (-1, 1))
    sail = ears + shade("M0 -84L92 -14L0 112L-92 -14Z", SCARF, 8, face)
    bow = svg.stroke("M0 0H36", CREAM.outline, 2.4) + shade("M24 -13H48L24 13H48Z", RED, 2, outline_width=1.6)
    reel = svg.transform(disc(32, WOOD, 5, svg.circle(0, 0, 20, CREAM.base) + svg.circle(0, 0, 6, WOOD.outline)), 0,
                         -130)
    stretch = {0: 1, 0.2: 0.85, 1.1: 2.1}
    return goal(
        "kite",
        FigurePart("tether", at=(0, -215), idle=sway(6, about=-32), won=keyed(angle={0: -32, 0.6: 14, 1.3: -22})),
        FigurePart("line", svg.stroke("M0 0V-200", CREAM.base, 3), parent="tether", won=keyed(scale_y=stretch)),
        *streamer("tail", bow, 36, 5, (0, 108), "sail", -70),
        FigurePart("sail", sail, (0, -230), "tether", sway(9, 2, 0.2, 36),
                   keyed(y={time: 2 * scale - 2 for time, scale in stretch.items()}, angle={0.2: 36, 1.2: 385})),
        FigurePart("post", bunting((0, -210), (-190, 0), 6) + post() + reel), *star((0, -256)))


def harvest_basket() -> Figure:
    rng = seeded_rng("goal/harvest_basket")
    apple = (shade("M0 -13C11 -24 24 -13 21 2C19 15 8 23 0 19C-8 23 -19 15 -21 2C-24 -13 -11 -24 0 -13Z", RED, 5,
                   outline_width=2) + svg.transform(leaf(17), 0, -15, -50))
    pumpkin = "".join(shade(svg.oval(x, 0, 22, 36), BRASS, 5, outline_width=1.8) for x in (-30, 30, -15, 15, 0))
    wheat = "".join(svg.transform(rod("M0 0V-90", BRASS, 2)
                                  + shade(svg.oval(0, -105, 8, 26), BRASS, 3, outline_width=1.6),
                                  55, -130, angle) for angle in (-2, 12, 26, 40))
    weave = svg.stroke("".join(f"M{x + row % 2 * 16} {row * 18 - 104}q11 7 22 0" for row in range(6)
                               for x in range(-120, 120, 32)), WOOD.shadow, 4)
    basket = (rod("M-98 -120C-104 -300 104 -300 98 -120", WOOD, 11) + wheat + svg.transform(pumpkin, -36, -172)
              + "".join(svg.transform(apple, x, y, rng.uniform(-25, 25)) for x, y in (
                  (30, -166), (-76, -134), (-38, -130), (0, -136), (38, -130), (76, -136)))
              + shade("M-108 -118H108Q100 -20 76 0H-76Q-100 -20 -108 -118Z", WOOD, 12, weave)
              + block(-116, -128, 232, 22, WOOD, 10))
    leaves = "".join(svg.transform(leaf(32, (BRASS, LEAF)[index % 2]), x, -338 - 30 * math.cos(x / 115),
                                   rng.uniform(0, 360))
                     for index, x in enumerate(range(-176, 177, 11)))
    return goal(
        "harvest_basket",
        FigurePart("frame", bunting((-170, -322), (170, -322), 9) + posts(170, 330)
                   + rod("M-176 -338Q0 -400 176 -338", WOOD, 16) + leaves),
        *fountain("apple", apple, (0, -160), 10, 0.25, 8.5, 13),
        FigurePart("basket", basket, won=lambda seconds: squash_stretch(1 - 0.2 * dying_wave(seconds, 2))),
        *star((0, -410)))


def high_striker() -> Figure:
    marks = "".join(svg.path(svg.box(-36, y, 72, 52), colour) + svg.stroke(f"M-36 {y}H36", CREAM.outline, 2)
                    for y, colour in zip(
        range(-92, -420, -52), ("#58c8e0", "#68d0a0", "#a8dc60", "#f8e058", "#ffb848", "#f88050", RED.base)))
    tower = (posts(52, 400) + shade(svg.box(-36, -404, 72, 380), CREAM, 3, marks) + rod("M0 -30V-410", STEEL, 4)
             + block(-90, -30, 270, 34, SCARF) + block(100, -48, 60, 20, RED, 8))
    bell = disc(52, BRASS, 10, svg.stroke(svg.oval(0, 0, 36, 36), BRASS.shadow, 3)) + disc(9, STEEL, 2)
    mallet = rod("M0 0V-130", WOOD, 10) + block(-42, -165, 84, 48, RED, 10) + block(-12, -167, 24, 52, CREAM)
    return goal(
        "high_striker", FigurePart("tower", tower), *sound_rings((0, -450), (0.55, 0.8, 1.05)),
        FigurePart("bell", bell, (0, -450), won=lambda seconds: {"x": 0.07 * dying_wave(seconds, 5, 0.55)}),
        FigurePart("puck", block(-22, -16, 44, 32, RED, 9), (0, -50),
                   won=keyed(y={0.2: 0, 0.3: 1.3, 0.55: 3.35, 1: 3.2, 1.7: 0, 1.85: 0.3, 2: 0})),
        FigurePart("mallet", mallet, (265, -30), idle=sway(4, about=-12),
                   won=keyed(angle={0: -12, 0.2: 70, 0.5: 45, 0.8: 62})),
        FigurePart("hinge", block(245, -42, 40, 46, IRON, 10)), *star((0, -535)))


def weathervane() -> Figure:
    tail = "".join(svg.transform(shade("M0 0C-10 -70 -70 -90 -92 -40C-60 -56 -36 -36 -22 14Z", palette, 5), -24, -62,
                                 angle)
                   for angle, palette in ((14, SCARF), (-14, LEAF), (-42, RED)))
    cockerel = (rod("M-110 0H100M-4 0V-34M14 0V-34", IRON, 5) + shade("M92 -18L132 0L92 18Z", BRASS, 3)
                + shade("M-84 0L-104 -20H-134L-118 0L-134 20H-104Z", BRASS, 3) + tail
                + shade("M28 -146q-8 -26 10 -20q6 -20 18 -4q18 -6 8 20Z" + svg.oval(64, -114, 7, 12), RED, 3)
                + shade("M62 -140L90 -130L62 -120Z", CREAM, 2)
                + shade("M-46 -80Q0 -70 18 -104Q20 -154 48 -152Q72 -148 66 -112Q80 -34 6 -28Q-40 -30 -46 -80Z", BRASS,
                        9,
                        svg.stroke("M-18 -62Q10 -36 36 -70", BRASS.shadow, 4)) + svg.circle(51, -134, 4, BRASS.outline))
    letters = rod("M-142 -262l8 32l9 -22l9 22l8 -32M134 -262h-20v32h20M114 -246h15", BRASS, 5)
    stand = (bunting((0, -190), (-190, 0), 6) + bunting((0, -190), (190, 0), 6)
             + rod("M-98 -246H100M0 -200V-340", IRON, 7)
             + letters + post(200))

    def turning(seconds: float) -> dict[str, float]:
        return {"scale_x": math.cos(4 * math.tau * (1 - (1 - seconds / WON_SECONDS) ** 2)),
                "y": 0.5 * abs(dying_wave(seconds, 0.9))}

    return goal("weathervane", FigurePart("stand", stand),
                FigurePart("cockerel", cockerel, (0, -330), idle=keyed(scale_x={0: 1, 0.5: 0.72, 1: 1}), won=turning),
                *fountain("feather", leaf(36, BRASS), (0, -400), 7, speed=3.5, gravity=6), *star((0, -250)))


def moon_lantern() -> Figure:
    """Returns a paper moon, who wakes up and shines."""
    def moon(palette: Palette, face: str) -> str:
        ribs = svg.stroke(svg.oval(0, 112, 62, 88) + svg.oval(0, 112, 24, 88), palette.shadow, 2, 0.6)
        return (rod("M0 0V24M0 200V232", RED, 5) + shade(svg.oval(0, 112, 92, 88), palette, 12, ribs) + face
                + block(-26, 18, 52, 13, RED) + block(-26, 194, 52, 13, RED))

    asleep = svg.stroke("M-50 104q15 15 30 0M20 104q15 15 30 0" + svg.oval(0, 144, 6, 7), MOON.outline, 4.5)
    awake = (svg.stroke("M-50 106q15 -22 30 0M20 106q15 -22 30 0", MOON.outline, 5)
             + svg.path("M-26 130H26Q0 182 -26 130Z", RED.outline)
             + svg.ellipse(-58, 128, 14, 9, PINK.base, 0.6) + svg.ellipse(58, 128, 14, 9, PINK.base, 0.6))
    small = svg.glow(0, 0, 50, 50, "#ffd070") + shade("M-11 18L-17 -12Q0 -28 17 -12L11 18Z", MOON, 3, outline_width=1.4)
    return goal(
        "moon_lantern", FigurePart("frame", posts(150, 290) + rod("M-150 -296C-150 -470 150 -470 150 -296", BRASS, 11)),
        *fountain("lantern", small, (0, -200), 8, speed=1.8, gravity=-2),
        FigurePart("light", at=(0, -305), shared_sprite="effects/glow", won=keyed(scale={0: 1, 0.4: 6, 1: 5})),
        FigurePart("asleep", moon(MOON.mixed("#8898d0", 0.35), asleep), (0, -420), idle=sway(3), won=swinging(14, 0.9)),
        FigurePart("awake", moon(MOON, awake), parent="asleep", opacity=0, won=keyed(opacity={0: 0, 0.2: 1})),
        *star((0, -456)))
