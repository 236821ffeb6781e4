"""Draws the farm's buildings: a thatched cottage, a barn and a well."""

import random

from ... import svg
from ...bake import Sprite
from ...scenery.shapes import FIELDSTONE, WEATHERED_WOOD, matte_palette, shade_unlined
from ..background.countryside import dots
from ..common import SINK_DEPTH, prop
from ..plants.foliage import SHADED, SUNLIT, blossom, clump, clumps, leaf
from .farm import STRAW, STRAW_TONES, SUNFADED_RED
from .landmarks import PAINT, PLASTER, SHINGLES, TIMBER, stonework

EAVES_SHADOW = "#4c3c60"
SLATE = matte_palette("#64809c", "#485878", "#b0ccd0")


def sprites() -> list[Sprite]:
    return [prop("cottage", cottage, large=True), prop("barn", barn, large=True), prop("well", well)]


def _footing(rng: random.Random, half_width: float, top: float) -> str:
    return (svg.path(svg.box(-half_width, top, 2 * half_width, 50 - top), FIELDSTONE.shadow)
            + stonework(rng, -half_width, top, 2 * half_width, round((50 - top) / 25), 25))


def _shuttered_window(rng: random.Random, x: float, y: float) -> str:
    pane = svg.gradient(svg.box(x - 24, y - 28, 48, 56, 3), (0, y - 28), (0, y + 28),
                        svg.even_stops("#dcaa68", "#fff0b4"))
    shutters = "".join(shade_unlined(svg.box(x + side * 41 - 11, y - 31, 22, 62, 3), PAINT, 3) for side in (-1, 1))
    return (shade_unlined(svg.box(x - 30, y - 34, 60, 68, 5), TIMBER, 3) + pane + shutters
            + svg.stroke(f"M{x} {y - 28}v56M{x - 24} {y - 4}h48", TIMBER.base, 4)
            + clump(rng, (x, y + 28, 38, 12), SUNLIT, 10) + dots(rng, (x, y + 24, 32, 8), 11, 3.6, "#f0b4ac")
            + shade_unlined(svg.box(x - 36, y + 34, 72, 14, 3), TIMBER, 3))


def cottage(rng: random.Random) -> str:
    beams = svg.stroke("M-222 -260V-50M222 -260V-50M-62 -260V-50M66 -260V-50M-230 -54H230M-230 -186H230"
                       "M-222 -186L-170 -250M222 -186L170 -250", TIMBER.base, 13)
    eaves = svg.gradient(svg.box(-240, -260, 480, 110), (0, -225), (0, -165),
                         svg.even_stops((EAVES_SHADOW, 0.6), (EAVES_SHADOW, 0)))
    walls = shade_unlined(svg.box(-230, -270, 460, 315), PLASTER, 14, beams + _footing(rng, 232, -48) + eaves)
    door = (shade_unlined(f"M-46 {SINK_DEPTH}V-120C-46 -182 50 -182 50 -120V{SINK_DEPTH}Z", TIMBER, 5)
            + shade_unlined(f"M-37 {SINK_DEPTH}V-118C-37 -168 41 -168 41 -118V{SINK_DEPTH}Z", PAINT, 6,
                            svg.stroke("M-18 -170V30M2 -170V30M22 -170V30", PAINT.shadow, 2.2))
            + svg.circle(28, -66, 4.5, "#e8d08c"))
    chimney = (svg.path(svg.box(100, -500, 60, 120), FIELDSTONE.shadow) + stonework(rng, 100, -500, 60, 6, 20)
               + shade_unlined(svg.box(93, -510, 74, 14, 4), FIELDSTONE, 3)
               + shade_unlined("M117 -510l3 -26h20l3 26Z", SHINGLES, 4))
    roses = "".join(clump(rng, (x, y, size, size * 0.85), SHADED, 14) + blossom(x + 8, y - 6, 7, "#fff0e8", "#f0b4ac")
                    + blossom(x - 12, y + 10, 6, "#f4ccd0", "#fff0e8") for x, y, size in (
                        (-196, -206, 30), (-228, -160, 30), (-224, -104, 32), (-232, -48, 40), (-196, -8, 44),
                        (226, -14, 42)))
    return (walls + door
            + _shuttered_window(rng, -140, -128) + _shuttered_window(rng, 144, -128) + chimney + _thatch(rng) + roses)


def _thatch(rng: random.Random) -> str:
    roof = "M-272 -232Q-250 -380 -170 -446Q0 -432 170 -446Q250 -380 272 -232Q0 -206 -272 -232Z"
    wisps = ""
    for y in range(-246, -440, -13):
        half_width = 262 - 92 * ((-y - 232) / 214) ** 1.8
        for _ in range(64):
            across = rng.uniform(-1, 1)
            brightness = 1.1 + across * 0.9 + (-y - 232) / 110 + rng.uniform(-0.7, 0.7)
            wisps += svg.path(leaf(across * half_width, y, rng.uniform(28, 42), 90 - across * 18, 0.09),
                              STRAW_TONES[min(max(round(brightness), 0), 4)])
    ridge = shade_unlined("M-186 -412L-172 -450Q0 -436 172 -450L186 -412" + "q-23 34 -46.5 0" * 8 + "Z",
                          STRAW.mixed("#a08054", 0.45), 6,
                          svg.stroke("M-176 -420" + "l11 -12l11 12" * 16, STRAW.rim, 2, 0.7))
    dormer = (svg.path("M-84 -268Q-30 -390 24 -268Z", "#7c6048") + svg.path("M-58 -272Q-30 -350 -2 -272Z", "#fbe09c")
              + svg.stroke("M-30 -312V-272M-50 -290H-10M-70 -270H10", TIMBER.base, 4)
              + svg.stroke("M-96 -270Q-76 -282 -62 -314Q-30 -356 2 -314Q16 -282 36 -270", STRAW_TONES[3], 13))
    return shade_unlined(roof, STRAW.mixed("#a08054", 0.3), 14) + wisps + ridge + dormer


def barn(rng: random.Random) -> str:
    gable = "M-230 45V-250L-160 -400L0 -490L160 -400L230 -250V45Z"
    roof = "M-252 -228L-168 -408L0 -502L168 -408L252 -228"
    boards = "".join(svg.path(svg.box(x, -500, 23, 560), rng.choice((SUNFADED_RED.shadow, SUNFADED_RED.rim)),
                              rng.uniform(0, 0.3)) + svg.stroke(f"M{x} -500V50", SUNFADED_RED.shadow, 2)
                     for x in range(-230, 230, 23))
    eaves = svg.transform(svg.stroke(roof, EAVES_SHADOW, 60, 0.3), -4, 14)
    trim = svg.stroke("M-224 -252H224M-224 -250V0M224 -250V0", PLASTER.base, 11)
    doors = (svg.path(svg.box(-108, -200, 216, 230), "#4c3040")
             + shade_unlined("M0 30Q10 -70 56 -84Q90 -80 108 -50V30Z", STRAW.mixed("#4c3040", 0.35), 8)
             + svg.path(svg.box(-108, -200, 108, 230), SUNFADED_RED.shadow)
             + svg.stroke("M-108 30V-200H108V30M0 -200V30M-108 -200L0 0M0 -200L-108 0", PLASTER.base, 10))
    hay = "".join(svg.path(leaf(rng.uniform(-30, 30), rng.uniform(-322, -304), 30, rng.uniform(55, 125), 0.1),
                           rng.choice(STRAW_TONES[1:])) for _ in range(50))
    loft = (svg.path(svg.box(-38, -384, 76, 86), "#4c3040") + svg.stroke(svg.box(-38, -384, 76, 86), PLASTER.base, 8)
            + hay)
    vane = (svg.stroke("M0 -500V-560M-22 -536H22", SLATE.shadow, 4)
            + svg.path("M-4 -556Q-20 -560 -24 -584Q-10 -584 -4 -572Q6 -570 8 -588L22 -582L15 -578Q16 -558 -4 -556Z",
                       SLATE.shadow))
    return (shade_unlined(gable, SUNFADED_RED, 14, boards + trim + eaves + _footing(rng, 232, -28))
            + doors + loft + vane
            + svg.stroke(roof, SLATE.shadow, 26) + svg.transform(svg.stroke(roof, SLATE.base, 15), 1, -6)
            + svg.transform(svg.stroke("M0 -502L168 -408L252 -228", SLATE.rim, 4), 5, -11)
            + clumps(rng, ((-222, -18, 56, 46), (-170, 0, 42, 28), (216, -6, 46, 34)), SUNLIT, 17))


def well(rng: random.Random) -> str:
    frame = "".join(shade_unlined(svg.box(x - 5, -170, 10, 120), TIMBER, 3) for x in (-50, 50))
    windlass = (shade_unlined(svg.box(-50, -134, 100, 11, 5), WEATHERED_WOOD, 3)
                + svg.stroke("M55 -128H68V-110H80", SLATE.shadow, 4)
                + svg.stroke("M-8 -135v13M-2 -135v13M4 -135V-106M-7 -94Q4 -118 15 -94", STRAW.base, 3)
                + shade_unlined("M-9 -96H17L14 -72H-6Z", WEATHERED_WOOD, 3))
    tiles = "".join(svg.stroke(f"M{x + row % 2 * 9} {-162 - row * 13}q9 11 18 0", SHINGLES.shadow, 2)
                    for row in range(5) for x in range(-90, 90, 18))
    return (frame + windlass + shade_unlined("M-80 -150Q-40 -176 0 -222Q40 -176 80 -150Z", SHINGLES, 7, tiles)
            + svg.path(svg.box(-58, -58, 116, 84, 6), FIELDSTONE.shadow) + stonework(rng, -60, -60, 120, 4, 21)
            + clumps(rng, ((-52, -48, 20, 16), (-58, -14, 26, 22)), SUNLIT, 11))
