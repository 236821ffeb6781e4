"""Draws the landmarks of the frozen lake: an igloo, an iceberg, fangs of ice, black water and a wreck."""

import random

from .. import svg
from ..bake import Sprite, seeded_rng
from ..scenery.building import archway, beams, boarded
from ..scenery.figure import still
from ..scenery.shapes import matte_palette, shade_unlined
from .common import LAMPLIGHT, OLD_BRASS, SNOW, TIMBER
from .facets import icicle_row
from .lights import lantern, window
from .snow import snow_cap, snowdrift

BERG = matte_palette("#88b8d8", "#5884b8", "#d8f4f4")
FANG = svg.even_stops("#ff2848", "#ff6878", "#ffffff", BERG.base)
SAIL = matte_palette("#b4c4d8", "#8494bc", "#e4f0f4")


def sprites() -> list[Sprite]:
    return [still("peaks/igloo", igloo, (-280, -250, 300, 36)),
            still("peaks/iceberg", iceberg, (-620, -1020, 620, 36), 50),
            still("peaks/frozen_ship", frozen_ship, (-880, -1250, 900, 36), 72),
            still("peaks/wreck", lambda rng: svg.transform(frozen_ship(rng), scale=2.5), (-2200, -3125, 2250, 90), 44),
            still("peaks/ice_fangs", ice_fangs, (-190, -230, 190, 60)),
            Sprite("peaks/black_water", black_water(seeded_rng("peaks/black_water")), (-2000, 0, 2000, 1200), 24,
                   crop=False)]


def igloo(_: random.Random) -> str:
    joints = "".join(f"M-220 {y}Q0 {y + 26} 220 {y}" + "".join(f"M{x + y % 100 * 0.7} {y + 10}l{-x * 0.05} -46"
                                                               for x in range(-220, 200, 72))
                     for y in range(-10, -200, -50))
    return (shade_unlined("M-210 30C-220 -290 220 -290 210 30Z", SNOW, 30, svg.stroke(joints, SNOW.shadow, 3.5))
            + shade_unlined(archway(110, 30, 88, 165), SNOW, 12) + svg.path(archway(116, 30, 54, 128), "#d8a070")
            + svg.glow(116, -20, 150, 130, LAMPLIGHT, 0.9) + snowdrift(-120, 110, 30))


def iceberg(_: random.Random) -> str:
    outline = "M-580 36L-500 -260L-380 -330L-300 -640L-170 -560L-20 -990L130 -820L220 -480L350 -590L470 -300L590 36Z"
    shaded = ("M-20 -990L-50 -620L40 -380L-60 36H-250L-170 -560ZM-300 -640L-310 -300L-400 36H-600L-500 -260L-380 -330Z"
              "M350 -590L330 -260L250 36H150L220 -480Z")
    lit = "M-20 -990L130 -820L150 -600L50 -720ZM350 -590L470 -300L390 -350ZM-300 -640L-170 -560L-250 -470Z"
    return shade_unlined(outline, BERG, 22, svg.path(shaded, BERG.shadow, 0.7) + svg.path(lit, BERG.rim, 0.8)
                         + svg.gradient(
        outline, (0, -400), (0, 36), svg.even_stops(("#58d8d0", 0), ("#58d8d0", 0.5))))


def ice_fangs(_: random.Random) -> str:
    """Draws spikes 2 m tall, with red points. A level puts real spikes inside them."""
    body = ""
    for x, height, lean in ((-62, 190, -10), (66, 200, 12), (-122, 135, -22), (124, 145, 22), (0, 215, 0)):
        outline = svg.polygon([(x - 42, 40), (x + lean, -height), (x + 42, 40)])
        body += (svg.stroke(outline, "#200c28", 11)
                 + svg.gradient(outline, (0, -height), (0, 40), FANG)
                 + svg.path(svg.polygon([(x + 6, 40), (x + lean, -height), (x + 42, 40)]), "#401858", 0.3))
    return body


def black_water(rng: random.Random) -> str:
    """Draws 40 m of deep water, which hangs from its top and goes in front of the bed of a lake."""
    depths = [(0, "#2c9ca8", 0), (0.025, "#238898", 0.96), (0.07, "#17607c", 1), (0.3, "#0c3050", 1), (1, "#06142c", 1)]
    light = "".join(svg.gradient(svg.polygon([(x, 30), (x + 150, 30), (x - 40, 620), (x - 280, 620)]), (0, 30),
                                 (0, 620), svg.even_stops(("#70f0c0", 0.2), ("#70f0c0", 0)))
                    for x in range(-1650, 1850, 560))
    ripples = "".join(svg.stroke(f"M{rng.uniform(-1950, 1650):.0f} {depth}q40 -14 80 0t80 0t80 0", "#90f8d8", 6,
                                 0.55 - depth / 700) for depth in range(40, 340, 7))
    fish = "".join(svg.transform(svg.path("M-45 0Q0 -26 40 0L62 -16V16L40 0Q0 26 -45 0Z", "#68c8c8", 0.4),
                                 x + rng.uniform(-200, 200), rng.uniform(190, 400), scale=rng.uniform(0.7, 1.2))
                   for x in (-1300, -1250, -1150, 300, 380, 1400))
    return svg.gradient(svg.box(-2010, 0, 4020, 1210), (0, 0), (0, 1200), depths) + light + ripples + fish


def _mast(rng: random.Random, x: float, height: float) -> str:
    body = (svg.stroke("".join(f"M{x} {-height + 60}L{x + foot} -280" for foot in (-220, -170, 170, 220)), SAIL.shadow,
                       3)
            + beams([((x, -200), (x, -height))], 24, TIMBER))
    for y, half in ((130 - height, 130), (400 - height, 190)):
        rag = (f"M{x - half} {y}H{x + half}q30 110 0 200l-40 -50l-30 40l-50 -80l-40 70l-36 -40L{x - half} {y + 190}"
               "q26 -90 0 -190Z")
        body += (shade_unlined(rag, SAIL, 16) + beams([((x - half - 20, y), (x + half + 20, y))], 14, TIMBER)
                 + snow_cap(rng, [(x - half, y - 8), (x + half, y - 8)], 16))
    return body


def frozen_ship(rng: random.Random) -> str:
    hull = "M-640 -450H-360L-340 -310Q100 -250 620 -380Q580 -60 400 120H-520Q-630 -120 -640 -450Z"
    ports = "".join(svg.circle(x, -185, 27, OLD_BRASS.shadow) + svg.circle(x, -185, 19, "#283458")
                    for x in range(-230, 400, 140))
    ship = (_mast(rng, -130, 1180) + _mast(rng, 270, 980) + beams([((560, -350), (850, -500))], 20, TIMBER)
            + boarded(rng, hull, (-650, -460, 630, 130), TIMBER, 40, False) + ports
            + window(-500, -290, 80, 90, TIMBER, True)
            + icicle_row(rng, (-330, -296), (120, -290), 70) + icicle_row(rng, (640, -385), (840, -488), 80)
            + snow_cap(rng, [(-340, -312), (120, -298), (620, -382)], 30)
            + snow_cap(rng, [(-645, -452), (-360, -452)], 30)
            + lantern(-670, -430))
    return svg.transform(ship, angle=-7) + snowdrift(-380, 330, 110) + snowdrift(300, 380, 90)
