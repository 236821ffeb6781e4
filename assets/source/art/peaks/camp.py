"""Draws the props that climbers have left behind. Those that the fox can stand on are outlined."""

import random

from .. import svg
from ..bake import Sprite
from ..motifs import board
from ..scenery.shapes import matte_palette, shade_unlined, tapered_outline
from .common import IRONWORK, LAMPLIGHT, NEAR_BLACK, SNOW, TIMBER, prop
from .facets import icicle_row
from .lights import PANE_STOPS
from .platforms import LARCH, log_end, rope
from .snow import snow_cap, snowdrift

CANVAS = matte_palette("#c8b898", "#8c8490", "#f8e8c4")
FADED_RED = matte_palette("#ac545c", "#7c3c54", "#dc9484")
FADED_TEAL = matte_palette("#3c949c", "#2c6484", "#94d4cc")


def sprites() -> list[Sprite]:
    return [prop("tent", tent), prop("woodpile", woodpile), prop("sledge", sledge), prop("fallen_log", fallen_log),
            prop("signpost", signpost), prop("fence", fence), prop("skis", skis), prop("snow_fox", snow_fox)]


def tent(rng: random.Random) -> str:
    guys = svg.stroke("M-45 -176L-190 8M95 -162L205 8", "#b4b0b4", 1.8)
    side = "M-45 -180Q25 -160 95 -166Q120 -70 172 20H20Z"
    stripes = svg.stroke("M0 -175Q36 -70 96 20M52 -170Q82 -70 138 20", FADED_TEAL.base, 17)
    sag = svg.gradient(side, (0, -90), (90, -130), svg.even_stops((NEAR_BLACK, 0.4), (NEAR_BLACK, 0)))
    front = "M-45 -180Q-10 -70 56 20H-146Q-80 -70 -45 -180Z"
    opening = svg.gradient("M-45 -140Q-34 -50 2 20H-92Q-56 -50 -45 -140Z", (0, -140), (0, 10), PANE_STOPS)
    flaps = svg.path("M-45 -140Q-56 -50 -92 8L-100 -36Q-62 -74 -45 -140Q-28 -74 10 -36L2 8Q-34 -50 -45 -140Z",
                     FADED_TEAL.base)
    return (guys + svg.stroke("M-45 -170v-32M95 -160v-24", TIMBER.base, 6)
            + shade_unlined(side, CANVAS.mixed("#6c78a8", 0.2), 8, stripes + sag)
            + shade_unlined(front, CANVAS.mixed("#484c7c", 0.6), 8) + opening + flaps
            + snow_cap(rng, [(-44, -172), (25, -159), (96, -158)], 24)
            + snowdrift(115, 85, 24) + snowdrift(-135, 50, 14)
            + svg.glow(-45, -40, 100, 95, LAMPLIGHT, 0.35))


def woodpile(rng: random.Random) -> str:
    logs = "".join(log_end(x + rng.uniform(-1.5, 1.5), y, rng.uniform(17.5, 20))
                   for y, reach in ((-4, 76), (-37, 57), (-70, 76), (-100, 57)) for x in range(-reach, reach + 1, 38))
    stakes = board(rng, -104, -118, 13, 143, LARCH) + board(rng, 91, -118, 13, 143, LARCH)
    return (svg.path(svg.box(-95, -112, 190, 135), LARCH.outline) + logs + stakes
            + icicle_row(rng, (20, -104), (88, -104), 38) + snow_cap(rng, [(-100, -112), (0, -112), (100, -112)], 24)
            + snowdrift(-80, 50, 12))


def sledge(rng: random.Random) -> str:
    runner = "M-118 -5H92Q140 -8 138 -52Q134 -78 114 -70Q104 -62 114 -54"
    struts = "".join(board(rng, x, -58, 12, 52, LARCH.mixed(TIMBER.shadow, 0.3)) for x in (-88, -12, 62))
    return (struts + svg.stroke(runner, LARCH.outline, 13) + svg.stroke(runner, FADED_RED.base, 8)
            + svg.transform(svg.stroke(runner, FADED_RED.rim, 2), 1, -2) + rope("M96 -58Q118 -26 136 -44", 2.5)
            + board(rng, -112, -70, 212, 19, LARCH, 2.4) + icicle_row(rng, (-66, -50), (-22, -50), 28, 10)
            + snow_cap(rng, [(-106, -68), (30, -68)], 12))


def fallen_log(rng: random.Random) -> str:
    stub = svg.transform(board(rng, 0, -9, 46, 18, LARCH.mixed(TIMBER.shadow, 0.5)), -70, -34, 140)
    return (board(rng, -170, -76, 310, 86, LARCH.mixed(TIMBER.shadow, 0.45), 2.4) + stub
            + svg.transform(log_end(0, 0, 43), 140, -33, scale=0.7, scale_y=1)
            + icicle_row(rng, (0, -62), (80, -62), 44)
            + snow_cap(rng, [(-164, -70), (0, -70), (146, -70)], 22) + snowdrift(-130, 75, 18) + snowdrift(60, 90, 8))


def signpost(rng: random.Random) -> str:
    body = shade_unlined(tapered_outline([(0, 25, 16), (1, -90, 14), (-2, -186, 13)]), TIMBER, 4)
    for y, side, angle, mark in ((-152, 1, -7, "M-14 6l9 -13l6 8l5 -5l8 10M24 0h22"),
                                 (-108, -1, 5, "M-10 0h16m8 0h26")):
        arrow = shade_unlined("M-30 -14H52L72 0L52 14H-30Z", TIMBER.mixed("#c8a484", 0.45), 4,
                              svg.stroke(mark, TIMBER.shadow, 3))
        body += svg.transform(arrow + snow_cap(rng, [(-26, -15), (48, -15)], 10), 0, y, angle, side, 1)
    return body + snow_cap(rng, [(-8, -187), (5, -187)], 12) + snowdrift(0, 38, 13)


def fence(rng: random.Random) -> str:
    body = "".join(svg.stroke(f"M-100 {y}q50 30 100 0q50 30 100 0", "#b4a894", 3.2) for y in (-72, -40))
    body += icicle_row(rng, (-70, -58), (-30, -58), 24, 9) + icicle_row(rng, (32, -58), (66, -58), 20, 9)
    for x in (-100, 0, 100):
        top = rng.uniform(-96, -86)
        body += (shade_unlined(tapered_outline([(x, 28, 16), (x + 1, -40, 15), (x + rng.uniform(-4, 4), top, 14)]),
                               TIMBER, 4)
                 + snow_cap(rng, [(x - 8, top), (x + 8, top)], 14) + snowdrift(x, 28, 9))
    return body


def skis(_: random.Random) -> str:
    ski = (shade_unlined("M-6 25V-138Q-5 -158 4 -166Q8 -152 6 -136V25Z", FADED_RED, 3,
                         svg.stroke("M-8 -122H8M-8 -112H8", CANVAS.rim, 4))
           + shade_unlined(svg.box(-8, -66, 16, 18, 3), IRONWORK, 2))
    stick = svg.stroke("M0 20V-112M-8 -12H8", CANVAS.base, 3) + svg.stroke("M0 -98V-114", FADED_TEAL.base, 6)
    return (svg.transform(ski, -16, 0, 12) + svg.transform(ski, 14, 0, -10) + svg.transform(stick, 36, 0, 9)
            + snowdrift(6, 52, 13))


def snow_fox(_: random.Random) -> str:
    """Draws a snowman shaped like the fox."""
    tail = shade_unlined("M-20 0Q-84 6 -86 -50Q-84 -76 -70 -92Q-62 -60 -24 -46Z", SNOW, 9)
    head = shade_unlined("M-28 -112L-30 -164L-4 -134H8L30 -164L32 -114L52 -102Q34 -76 0 -78Q-26 -80 -40 -98Z", SNOW, 7,
                         svg.path("M-24 -150L-22 -126L-11 -133ZM25 -150L15 -133L26 -126Z", SNOW.shadow))
    face = "".join(svg.circle(x, y, radius, IRONWORK.shadow) for x, y, radius in (
        (2, -112, 3.4), (22, -113, 3.2), (51, -103, 4.6), (12, -52, 3), (14, -34, 3)))
    scarf = shade_unlined("M-28 -86Q0 -72 28 -84L30 -72Q4 -60 -12 -67L-14 -38L-29 -42Z", FADED_RED, 3)
    return (tail + svg.stroke("M30 -54L64 -72l4 -13m-4 13l13 1", TIMBER.base, 3.6)
            + shade_unlined(svg.oval(0, -34, 42, 50), SNOW, 11) + scarf + head + face + snowdrift(0, 62, 9))
