"""Makes the tents, rides and lights of the harvest fair."""

import math
import random

from ... import svg
from ...bake import Sprite, seeded_rng
from ...motifs import star
from ...motion import lerp_keys, uniform_scale, wave
from ...rig import Rig
from ...scenery.building import (SHADOW, archway, beams, boarded, bulbs, roundness, sagging, slab, stripes, trestle,
                                 valance)
from ...scenery.figure import Figure, FigurePart, Motion, still
from ...scenery.shapes import WEATHERED_WOOD, lerp_point, matte_palette, polar, polyline, shade_unlined
from .harvest import APPLE, pumpkins

CANVAS = "#ecd8b4"
RED_STRIPES, TEAL_STRIPES = ("#c4645c", CANVAS), ("#4c9ca4", CANVAS)
GILT = matte_palette("#dcb464", "#a87c50", "#fff0b8")
PAINT = matte_palette("#4c8c9c", "#386080", "#98d0c8")
HORSE = matte_palette("#f0e4d4", "#bcacb8", "#fffcf0")
LIGHTS = ("#ffd070", "#88e8e0", "#ff9c88", "#c8f088")


def sprites() -> list[Sprite]:
    return [still("meadow/big_top", big_top, (-800, -1100, 800, 40), 80),
            still("meadow/stall", lambda rng: stall(rng, RED_STRIPES, pumpkins(rng)), (-240, -420, 240, 30)),
            still("meadow/toffee_stall", lambda rng: stall(rng, TEAL_STRIPES, toffee_apples()), (-240, -420, 240, 30)),
            still("meadow/carousel", carousel, (-460, -780, 460, 30), 80),
            still("meadow/helter_skelter", helter_skelter, (-420, -2100, 420, 40), 72),
            still("meadow/great_striker", great_striker, (-260, -1760, 260, 40), 72),
            still("meadow/wheel_stand", wheel_stand, (-680, -1400, 680, 40), 72),
            still("meadow/striped_pole", striped_pole, (-60, -1280, 60, 40), 80),
            still("meadow/light_string", light_string, (-540, -40, 540, 180), 80),
            *horses().sprites(), *fireworks().sprites()]


def rigs() -> list[Rig]:
    return [horses().rig(), fireworks().rig()]


def great_striker(_: random.Random) -> str:
    """Draws the scale of a high striker, whose bands run from cool to hot."""
    colours = ("#3c6c9c", "#3c9494", "#64a458", "#ccb048", "#dc8440", "#cc4c48")
    bands = "".join(svg.path(svg.box(-150, -300 - 275 * index, 300, 275), colour)
                    + svg.transform(svg.path(star(40 + 10 * index), CANVAS), -30, -162 - 275 * index)
                    for index, colour in enumerate(colours))
    lamps = [(x, -60.0 - 80 * index) for x in (-180.0, 180.0) for index in range(21)]
    return slab(-210, -1710, 420, 1740, GILT, 20) + bands + bulbs(lamps, 13)


def _pennant(x: float, y: float, colour: str) -> str:
    return svg.transform(svg.path("M0 -110Q40 -118 60 -100T125 -92Q80 -70 55 -72T0 -62Z", colour)
                         + beams([((0, 0), (0, -115))], 8, GILT) + svg.circle(0, -120, 9, GILT.rim), x, y)


def tent_roof(half_width: float, y: float, height: float, count: int, colours: tuple[str, str]) -> str:
    """Draws a striped, pointed roof whose seams sag."""
    def panel(start: float) -> str:
        return (f"M0 {y - height}Q{start * 0.3:.1f} {y - height * 0.35} {start:.1f} {y}H{half_width}"
                f"Q{half_width * 0.3} {y - height * 0.35} 0 {y - height}Z")

    panels = "".join(svg.path(panel(half_width * (2 * index / count - 1)), colours[index % 2])
                     for index in range(count))
    return (panels + roundness(panel(-half_width), -half_width * 0.8, half_width * 0.8)
            + valance(-half_width, half_width, y, count, colours[::-1])
            + beams([((-half_width, y), (half_width, y))], 12, GILT))


def big_top(_: random.Random) -> str:
    wall = "M-620 -400H620L660 40H-660Z"
    door = "M0 -370Q-30 -170 -170 -110V40H170V-110Q30 -170 0 -370Z"
    ropes = svg.stroke("M-680 -400L-780 30M680 -400L780 30M-680 -400L-730 30M680 -400L730 30", WEATHERED_WOOD.base, 4)
    inside = svg.path(door, "#503858") + svg.clip(door, svg.glow(0, 0, 260, 380, "#ffd080"))
    wings = "".join(svg.transform(_pennant(0, -790, PAINT.base) + tent_roof(280, -420, 380, 8, TEAL_STRIPES), x)
                    for x in (-390, 390))
    emblem = shade_unlined(svg.oval(0, 0, 70, 70), PAINT, 8) + shade_unlined(star(56), GILT, 6)
    return (ropes + stripes(wall, ((-620, -400), (620, -400)), ((-660, 40), (660, 40)), 17, RED_STRIPES)
            + svg.path(wall, SHADOW, 0.25) + roundness(wall, -660, 660) + inside + svg.stroke(door, GILT.base, 12)
            + wings + _pennant(0, -950, RED_STRIPES[0]) + tent_roof(690, -400, 560, 17, RED_STRIPES)
            + svg.transform(emblem, 0, -470) + bulbs([(x, -400) for x in range(-680, 681, 80)], 9))


def toffee_apples() -> str:
    return "".join(svg.stroke(f"M{x} -20V-58", CANVAS, 3) + shade_unlined(svg.oval(x, -13, 13, 13), APPLE, 4)
                   for x in range(-90, 91, 30))


def stall(rng: random.Random, colours: tuple[str, str], wares: str) -> str:
    roof = "M-130 -370H130L195 -280H-195Z"
    back = svg.box(-155, -280, 310, 200)
    return (svg.path(back, "#584060") + svg.clip(back, svg.glow(0, -190, 240, 170, "#ffc878"))
            + beams([((x, 25), (x, -280)) for x in (-160, 160)], 14, WEATHERED_WOOD) + svg.transform(wares, 0, -108)
            + boarded(rng, svg.box(-165, -100, 330, 130), (-165, -100, 165, 30), PAINT, 33)
            + valance(-165, 165, -96, 9, (GILT.base, colours[0])) + slab(-180, -112, 360, 17, WEATHERED_WOOD)
            + stripes(roof, ((-130, -370), (130, -370)), ((-195, -280), (195, -280)), 9, colours)
            + roundness(roof, -195, 195, 0.6) + valance(-195, 195, -280, 9, colours)
            + svg.transform(shade_unlined(star(26), GILT, 4), 0, -385) + bulbs([(x, -228) for x in (-100, 0, 100)], 8))


def carousel(_: random.Random) -> str:
    drum = svg.box(-95, -400, 190, 370)
    mirrors = "".join(svg.path(archway(x, -110, 20, 200), "#ffe8b0")
                      + svg.stroke(archway(x, -110, 20, 200), GILT.base, 6)
                      for x in (-58, 0, 58))
    crests = "".join(svg.transform(shade_unlined(svg.oval(0, 0, 40, 34), PAINT, 5) + svg.path(star(20), GILT.rim), x,
                                   -440)
                     for x in range(-360, 361, 90))
    return (svg.glow(0, -220, 450, 260, "#ffd080", 0.7) + svg.path(drum, RED_STRIPES[0]) + mirrors
            + roundness(drum, -95, 95) + slab(-390, -50, 780, 36, GILT) + slab(-420, -20, 840, 50, PAINT)
            + _pennant(0, -650, RED_STRIPES[0]) + tent_roof(420, -400, 260, 13, TEAL_STRIPES) + crests
            + bulbs([(x, -400) for x in range(-405, 406, 90)], 8))


def horses() -> Figure:
    body = ("M-52 -8Q-56 -30 -28 -30H14Q22 -62 42 -66L46 -78L54 -64L78 -42Q78 -30 66 -32L52 -40Q52 -10 40 6L62 14L58 42"
            "H49L50 22L26 18H-24L-44 28L-62 52L-70 46L-54 20Z")
    horse = (beams([((0, -140), (0, 140))], 7, GILT) + svg.path("M-50 -22Q-86 -32 -84 18Q-66 6 -52 -8Z", GILT.base)
             + svg.stroke("M12 -32Q18 -62 40 -68", GILT.base, 11) + shade_unlined(body, HORSE, 6)
             + svg.path("M-24 -32H12V-12Q-6 6 -24 -12Z", RED_STRIPES[0]) + svg.circle(56, -52, 2.6, SHADOW))

    def ride(lag: float) -> Motion:
        # A horse narrows at each side as it turns, and fades out while it is behind the drum.
        return lambda phase: {"x": 3 * wave(phase, lag), "y": 0.18 * wave(phase * 4, lag * 2),
                              "scale_x": max(-1, min(1, 2.2 * wave(phase, lag - 0.25))),
                              "opacity": max(0, min(1, 1.3 + 2.2 * wave(phase, lag - 0.25)))}

    return Figure("meadow/carousel", [FigurePart(f"horse{index}", horse, (0, -190), idle=ride(index / 7))
                                      for index in range(7)], 12, 160, samples=48)


def helter_skelter(_: random.Random) -> str:
    def half_width(y: float) -> float:
        return 250 + y * 0.075

    tower = "M-252 40L-130 -1600H130L252 40Z"
    behind = front = ""
    for y in range(-1480, -100, 340):
        start, end = half_width(y) + 75, half_width(y + 200) + 75
        behind += svg.stroke(f"M{end} {y + 200}L{-half_width(y + 340) - 75} {y + 340}", PAINT.shadow, 56) * (y < -200)
        curve = f"M{-start} {y}C{-start} {y + 110} {end * 0.6} {y + 250} {end} {y + 200}"
        front += (svg.clip(tower, svg.transform(svg.stroke(curve, SHADOW, 70, 0.3), 0, 36))
                  + svg.stroke(curve, PAINT.base, 66) + svg.transform(svg.stroke(curve, GILT.base, 11), 0, -28)
                  + svg.stroke(curve, "#fff0c0", 13).replace("/>", ' stroke-dasharray="0 64"/>'))
    cabin = slab(-135, -1740, 270, 150, PAINT) + "".join(svg.path(archway(x, -1625, 26, 85), "#ffdc98")
                                                         for x in (-80, 0, 80))
    return (behind + stripes(tower, ((-130, -1600), (130, -1600)), ((-252, 40), (252, 40)), 7, RED_STRIPES)
            + roundness(tower, -230, 230) + svg.path(archway(0, 40, 62, 230), "#503858")
            + svg.glow(0, 0, 70, 170, "#ffd080") + front + cabin + slab(-175, -1610, 350, 30, GILT)
            + _pennant(0, -1950, PAINT.base) + tent_roof(190, -1750, 210, 9, RED_STRIPES))


def wheel_stand(_: random.Random) -> str:
    """Draws the frame of a big wheel whose hub is 13 m up."""
    legs = "".join(trestle(((side * 620, 30), (side * 30, -1300)), ((side * 440, 30), (0, -1240)), 9, 26, PAINT)
                   + bulbs([lerp_point((side * 620, 30), (side * 30, -1300), step / 12) for step in range(1, 12)], 9)
                   + slab(side * 530 - 130, -30, 260, 70, WEATHERED_WOOD) for side in (-1, 1))
    return legs + svg.transform(shade_unlined(star(95, 0.7, 12), GILT, 9), 0, -1300)


def striped_pole(_: random.Random) -> str:
    shaft = svg.box(-17, -1200, 34, 1240)
    bands = "".join(svg.path(f"M-18 {y}l36 -28v-40l-36 28Z", TEAL_STRIPES[0]) for y in range(60, -1200, -80))
    return (svg.path(shaft, CANVAS) + svg.clip(shaft, bands) + roundness(shaft, -17, 17) + slab(-28, -50, 56, 90, PAINT)
            + slab(-24, -1208, 48, 16, GILT) + shade_unlined(svg.oval(0, -1232, 26, 26), GILT, 7))


def light_string(_: random.Random) -> str:
    """Draws lights that hang between two points, 5 m to each side of the anchor."""
    cord = sagging((-500, 0), (500, 0), 110, 19)
    return svg.stroke(polyline(cord), "#8c88a8", 3) + bulbs([(x, y + 10) for x, y in cord[1:-1]], 8, LIGHTS)


def burst(colour: str) -> str:
    rng = seeded_rng(colour)
    sparks = ""
    for reach, count in ((190, 22), (120, 14), (60, 8)):
        for index in range(count):
            angle, length = 360 * (index + rng.uniform(-0.2, 0.2)) / count + reach, reach * rng.uniform(0.88, 1.05)
            tip = polar(0, 0, length, angle)
            sparks += (svg.path(svg.polygon([polar(0, 0, length * 0.55, angle), polar(*tip, 4, angle - 90),
                                             polar(*tip, 4, angle + 90)]), colour, 0.8)
                       + svg.circle(*tip, 4.5, "#fffcf0"))
    return sparks


def fireworks() -> Figure:
    def bursting(lag: float) -> Motion:
        def motion(phase: float) -> dict[str, float]:
            age = (phase - lag) % 1 * 2.2
            return {"y": -0.5 * min(age, 1) ** 2, "opacity": lerp_keys(age, {0.03: 0, 0.1: 1, 0.55: 0.9, 0.95: 0}),
                    **uniform_scale(0.1 + math.tanh(3.5 * age))}
        return motion

    places = ((-260, 40), (180, -120), (-40, -220), (330, 110))
    return Figure("meadow/fireworks", [FigurePart(f"burst{index}", burst(LIGHTS[index]), at, idle=bursting(index / 4))
                                       for index, at in enumerate(places)], 5, 220, 50, 48)
