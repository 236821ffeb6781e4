"""Makes the landmarks of the ski slope and of the windy pass."""

import random

from .. import svg
from ..bake import Sprite
from ..rig import Rig
from ..scenery.building import beams, boarded, sagging, slab, stripes, trestle, valance
from ..scenery.figure import Figure, FigurePart, spin, still, streamer, sway
from ..scenery.shapes import matte_palette, polyline, shade_unlined
from .common import IRONWORK, SNOW, TIMBER
from .lights import window
from .snow import snow_cap, snowdrift

RED_PAINT = matte_palette("#c46464", "#944858", "#f0a898")
BLUE_PAINT = matte_palette("#4c88c0", "#385c98", "#a0d0ec")
STEELWORK = matte_palette("#8494b0", "#586488", "#d0dcec")
RIBBONS = (RED_PAINT.base, "#e8cc78", "#68c0b8")


def sprites() -> list[Sprite]:
    return [still("peaks/slalom_flag", lambda _: slalom_flag(RED_PAINT.base), (-70, -220, 70, 30)),
            still("peaks/blue_slalom_flag", lambda _: slalom_flag(BLUE_PAINT.base), (-70, -220, 70, 30)),
            still("peaks/ski_lift", ski_lift, (-820, -960, 820, 36), 64),
            still("peaks/grandstand", grandstand, (-460, -520, 460, 36), 80),
            still("peaks/jump_tower", jump_tower, (-360, -1500, 900, 36), 72),
            still("peaks/wind_pump", wind_pump, (-300, -820, 200, 36), 80),
            still("peaks/streamer_pole", lambda _: beams([((0, 30), (0, -400))], 12, TIMBER) + snowdrift(0, 40, 20),
                  (-80, -420, 80, 36)),
            *(sprite for figure in _figures() for sprite in figure.sprites())]


def rigs() -> list[Rig]:
    return [figure.rig() for figure in _figures()]


def _figures() -> list[Figure]:
    chair = (beams([((0, 0), (0, 90), (-46, 110), (-40, 215), (50, 215))], 8, STEELWORK)
             + slab(-44, 140, 16, 70, RED_PAINT)
             + slab(-42, 198, 96, 16, RED_PAINT))
    blades = "".join(svg.transform(shade_unlined("M45 -6L175 -24V24L45 6Z", STEELWORK, 4)
                                   + svg.path("M150 -21L175 -24V24L150 21Z", RED_PAINT.base), angle=angle)
                     for angle in range(0, 360, 30))
    fan = (svg.stroke(svg.oval(0, 0, 125, 125) + svg.oval(0, 0, 50, 50) + "M-50 0H50M0 -50V50", IRONWORK.base, 6)
           + blades
           + svg.circle(0, 0, 18, RED_PAINT.base))
    ribbons = [part for index, colour in enumerate(RIBBONS) for part in streamer(
        f"ribbon{index}_", svg.stroke("M0 0H46", colour, 13), 46, 6 - index, (0, index * 42 - 385), heading=-6,
        lag=index * 0.3)]
    return [Figure("peaks/lift_chair", [FigurePart(f"chair{index}", chair, (x, -838), idle=sway(4, lag=index * 0.4))
                                        for index, x in enumerate((-420, 420))], 4, 230, 80),
            Figure("peaks/wind_pump", [FigurePart("fan", fan, (20, -680), idle=spin(-1))], 1.8, 190, 80),
            Figure("peaks/streamers", ribbons, 1.6, 60)]


def slalom_flag(colour: str) -> str:
    panel = "M-42 -195Q0 -186 42 -195V-128Q0 -119 -42 -128Z"
    return (svg.stroke("M-38 25L-43 -205M38 25L43 -205", colour, 6) + svg.path(panel, colour)
            + svg.stroke("M-18 -174L0 -157L-18 -140M6 -174L24 -157L6 -140", SNOW.rim, 6))


def ski_lift(rng: random.Random) -> str:
    """Draws a pylon. Its cable ends 8 m to each side, where it meets that of the next pylon."""
    cable = polyline(sagging((-1600, -880), (0, -880), 55, 17) + sagging((0, -880), (1600, -880), 55, 17))
    wheels = "".join(shade_unlined(svg.oval(x, -862, 19, 19), RED_PAINT, 4) for x in (-78, -26, 26, 78))
    return (trestle(((-85, 30), (-26, -850)), ((85, 30), (26, -850)), 7, 15, STEELWORK)
            + slab(-105, -850, 210, 20, STEELWORK)
            + wheels + svg.clip(svg.box(-800, -960, 1600, 200), svg.stroke(cable, IRONWORK.base, 5))
            + snow_cap(rng, [(-60, -886), (60, -886)], 14) + snowdrift(0, 130, 40))


def _spectator(rng: random.Random, x: float, y: float) -> str:
    fur = matte_palette(*rng.choice((("#e8e4e8", "#b0acc4", "#ffffff"), ("#a08878", "#746068", "#d0b898"))))
    ear = rng.choice((7, 20))
    ears = svg.oval(-10, -62 - ear * 0.6, 6, ear) + svg.oval(10, -62 - ear * 0.6, 6, ear)
    return svg.transform(shade_unlined(ears + svg.oval(0, -14, 23, 26) + svg.oval(0, -48, 20, 18), fur, 4)
                         + svg.stroke("M-16 -31Q0 -25 16 -31l3 16", rng.choice(RIBBONS), 8)
                         + svg.stroke("M-9 -51v1M5 -51v1M-3 -44h1", IRONWORK.shadow, 4.5), x, y)


def grandstand(rng: random.Random) -> str:
    roof, colours = "M-380 -480H380L440 -390H-440Z", (BLUE_PAINT.base, SNOW.base)
    rows = "".join("".join(_spectator(rng, x + rng.uniform(-10, 10), y) for x in range(-340, 341, 68)
                           if rng.random() < 0.8)
                   + slab(-390, y - 4, 780, 26, TIMBER) for y in (-245, -170, -95))
    return (boarded(rng, svg.box(-390, -400, 780, 400), (-390, -400, 390, 0), TIMBER.mixed("#384068", 0.5), 52) + rows
            + boarded(rng, svg.box(-400, -80, 800, 116), (-400, -80, 400, 36), TIMBER, 40)
            + valance(-400, 400, -80, 16, RIBBONS) + beams([((x, 30), (x, -400)) for x in (-400, 400)], 20, TIMBER)
            + stripes(roof, ((-380, -480), (380, -480)), ((-440, -390), (440, -390)), 13, colours)
            + valance(-440, 440, -390, 13, colours) + snow_cap(rng, [(-380, -480), (380, -480)], 26))


def jump_tower(rng: random.Random) -> str:
    ramp = "M150 -1050C330 -620 560 -330 860 -350"
    hut = "M-190 -1050V-1290L0 -1400L190 -1290V-1050Z"
    return (trestle(((330, 30), (350, -640)), ((560, 30), (540, -440)), 3, 20, TIMBER)
            + trestle(((560, 30), (540, -440)), ((830, 30), (810, -340)), 2, 20, TIMBER)
            + trestle(((-260, 30), (-160, -1050)), ((230, 30), (160, -1050)), 4, 30, TIMBER)
            + svg.stroke(ramp, TIMBER.shadow, 44) + svg.transform(svg.stroke(ramp, BLUE_PAINT.base, 22), 8, -12)
            + boarded(rng, hut, (-190, -1400, 190, -1050), RED_PAINT, 38) + window(-70, -1140, 80, 100, TIMBER)
            + window(70, -1140, 80, 100, TIMBER) + slab(-240, -1062, 480, 34, TIMBER)
            + beams([((-240, -1270), (0, -1410), (240, -1270))], 30, TIMBER)
            + snow_cap(rng, [(-240, -1290), (0, -1425), (240, -1290)], 34) + snowdrift(-10, 300, 60))


def wind_pump(_: random.Random) -> str:
    return (trestle(((-130, 30), (-18, -660)), ((130, 30), (18, -660)), 5, 15, TIMBER)
            + beams([((20, -680), (-200, -680))], 10, IRONWORK)
            + shade_unlined("M-150 -680L-290 -745L-262 -680L-290 -615Z", RED_PAINT, 6) + snowdrift(0, 160, 36))
