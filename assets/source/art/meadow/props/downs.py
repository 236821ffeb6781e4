"""Makes the landmarks of open country: standing stones, a chalk figure, sheep, a kite and a giant toadstool.

The sails of the great mill are here too.
"""

import random

from ... import svg
from ...bake import Sprite, seeded_rng
from ...motion import wave
from ...rig import Rig
from ...scenery.building import beams, bulbs
from ...scenery.figure import Figure, FigurePart, spin, still, streamer, sway
from ...scenery.shapes import (FIELDSTONE, WEATHERED_WOOD, matte_palette, polar, polyline, shade_unlined, spline,
                               tapered_outline)
from ...scenery.tiling import masked
from ..background.cloud_shapes import cumulus
from .festival import CLOTHS

CHALK = "#f0e8d4"
WOOL = matte_palette("#f4ecdc", "#c0b8c0", "#fffcf4")
SHEEP_SKIN = matte_palette("#645868", "#484058", "#988890")


def sprites() -> list[Sprite]:
    return [still("meadow/standing_stone", lambda rng: _stone(rng, 0, 62, 300) + _spiral(4, -170),
                  (-110, -330, 110, 30)),
            still("meadow/stone_arch", stone_arch, (-380, -680, 380, 30), 80),
            still("meadow/stone_ring", stone_ring, (-420, -520, 420, 520), 70),
            still("meadow/stone_ring_near", stone_ring_near, (-420, -520, 420, 520), 70),
            still("meadow/chalk_fox", chalk_fox, (-560, -300, 560, 300), 60),
            still("meadow/cloud", cloud, (-520, -330, 520, 40), 40),
            still("meadow/giant_toadstool", giant_toadstool, (-420, -720, 420, 30), 70),
            *(sprite for figure in _figures() for sprite in figure.sprites())]


def rigs() -> list[Rig]:
    return [figure.rig() for figure in _figures()]


def _figures() -> list[Figure]:
    return [sheep(), kite(), great_sails()]


def _stone(rng: random.Random, x: float, half_width: float, height: float) -> str:
    corners = [(-1.05, -0.1), (-1.1, 0.3), (-0.9, 0.75), (-0.7, 0.98), (0.3, 1.02), (0.85, 0.9), (1, 0.45), (1.1, -0.1)]
    outline = svg.polygon([(x + across * half_width + rng.uniform(-5, 5), -up * height) for across, up in corners])
    facet = svg.path(svg.polygon([(x - half_width * 0.3, -height), (x - half_width * 0.5, -height * 0.55),
                                  (x - half_width * 0.25, 30), (x - half_width * 2, 30),
                                  (x - half_width * 2, -height)]),
                     FIELDSTONE.shadow, 0.45)
    lichen = "".join(svg.path(svg.blob(rng, x + rng.uniform(-1, 1) * half_width, -height * rng.random() ** 2, size,
                                       size),
                              rng.choice(("#c4cc8c", "#8ca878")), 0.6) for size in (16, 12, 9, 7, 6, 5, 4, 4) * 2)
    return shade_unlined(outline, FIELDSTONE, 14, facet + lichen)


def _spiral(x: float, y: float) -> str:
    line = polyline([polar(x, y, angle / 28, angle) for angle in range(0, 960, 15)])
    return svg.transform(svg.stroke(line, FIELDSTONE.rim, 4), -1.5, 2) + svg.stroke(line, FIELDSTONE.shadow, 4.5)


def stone_arch(rng: random.Random) -> str:
    return (_stone(rng, -200, 88, 540) + _stone(rng, 200, 92, 540) + _spiral(210, -300) + _spiral(-190, -200)
            + svg.transform(_stone(rng, 0, 62, 600), -270, -575, 88))


def stone_ring(_: random.Random) -> str:
    """Draws a holed stone 9 m tall, centred on its anchor. Both of its sprites must get the same lichen."""
    rng = seeded_rng("meadow/stone_ring")

    def oval(radius: float, angle: float) -> tuple[float, float]:
        x, y = polar(0, 0, radius, angle)
        return x * 0.78, y

    blocks = ""
    for start in range(0, 360, 30):
        outer = [oval(455 + rng.uniform(-14, 14), start + turn) for turn in (0, 10, 20, 30)]
        inner = [oval(305 + rng.uniform(-6, 6), start + turn) for turn in (30, 15, 0)]
        lichen = svg.path(svg.blob(rng, *oval(rng.uniform(340, 420), start + 6), 18, 14), "#a8bc7c", 0.7)
        carving = _spiral(*oval(380, start + 15)) if start % 60 == 0 else ""
        outline = svg.polygon(outer + inner)
        blocks += shade_unlined(outline, FIELDSTONE, 14, lichen + carving) + svg.stroke(outline, "#585870", 5)
    return blocks


def stone_ring_near(rng: random.Random) -> str:
    """Draws the ring's right half, which goes in front of the fox so that he seems to fly through the hole."""
    return masked(stone_ring(rng), svg.path(svg.box(0, -520, 420, 1040), "#ffffff"))


def chalk_fox(_: random.Random) -> str:
    """Draws a running fox in the long strokes of a hill figure, centred on its anchor."""
    strokes = (((250, -110, 60), (130, -40, 105), (-30, -45, 80), (-170, -50, 95), (-230, -60, 30)),
               ((-240, -70, 10), (-330, -130, 95), (-430, -140, 100), (-535, -205, 4)),
               ((150, 0, 50), (250, 70, 30), (400, 95, 10)), ((105, 25, 40), (160, 130, 26), (280, 195, 8)),
               ((-170, -10, 66), (-240, 85, 34), (-420, 130, 10)), ((-110, 15, 44), (-150, 135, 26), (-290, 205, 8)))
    head = "M215 -120L228 -255L290 -180L330 -262L356 -165Q400 -125 470 -108Q400 -50 290 -62Z"
    figure = "".join(svg.path(tapered_outline(knots), CHALK) for knots in strokes) + svg.path(head, CHALK)
    return svg.fade(figure + svg.circle(345, -128, 13, "#7c5040")
                    + svg.stroke("M-425 -195l22 30l-30 14l26 22l-20 28", "#7c5040", 9), 0.8)


def cloud(rng: random.Random, light: str = "#fffdf0", shadow: str = "#a4bcf0", half_width: float = 380) -> str:
    underside = svg.gradient(svg.box(-900, -500, 1800, 600), (0, -60), (0, 30),
                             svg.even_stops("#ffffff", ("#ffffff", 0)))
    return masked(cumulus(rng, half_width, 270, light, shadow), underside)


def giant_toadstool(rng: random.Random) -> str:
    cap = "M-300 -440C-280 -600 -120 -660 20 -655C170 -650 290 -570 310 -420Q0 -490 -300 -440Z"
    spots = "".join(svg.ellipse(x, y, size, size * 0.62, "#c8f8f0", 0.8) for x, y, size in (
        (-190, -520, 38), (-70, -595, 44), (90, -540, 50), (215, -500, 30), (-50, -500, 24), (120, -625, 26)))
    gills = svg.stroke("".join(f"M0 -420L{x} -445" for x in range(-280, 300, 35)), "#58b0b8", 4)
    stalk = tapered_outline(((0, 40, 170), (-14, -90, 110), (-20, -260, 84), (0, -440, 96)))
    return (svg.glow(0, -400, 410, 310, "#88f0e0", 0.5) + svg.ellipse(4, -432, 298, 52, "#a8f0dc") + gills
            + shade_unlined(stalk, matte_palette("#a8c8d4", "#6c88b0", "#e0fff4"), 18)
            + shade_unlined("M-62 -330H34L58 -270Q-14 -246 -92 -276Z", matte_palette("#c4e4e4", "#88a8c4", "#f0fff8"),
                            8)
            + shade_unlined(cap, matte_palette("#4888b8", "#385894", "#98e4e8"), 26, spots)
            + bulbs([(x, -370 + rng.uniform(0, 110)) for x in (-250, -170, 130, 200, 270)], 5, ("#b0ffe0",)))


def sheep() -> Figure:
    rng = seeded_rng("meadow/sheep")
    fleece = svg.oval(0, -58, 50, 30) + "".join(
        svg.oval(x * 1.5, y - 58, size, size) for angle in range(0, 360, 30)
        for (x, y), size in [(polar(0, 0, 27, angle), rng.uniform(14, 18))])
    body = svg.stroke("M-32 -30V10M-18 -30V10M22 -30V10M36 -30V10", SHEEP_SKIN.shadow, 8) + shade_unlined(fleece, WOOL,
                                                                                                          8)
    head = (shade_unlined("M-4 -16Q22 -24 38 4Q42 20 26 20Q2 16 -4 -16Z", SHEEP_SKIN, 4)
            + svg.ellipse(-4, -2, 12, 5, SHEEP_SKIN.shadow) + svg.circle(20, -3, 3.6, WOOL.rim)
            + svg.circle(21, -3, 1.8, SHEEP_SKIN.shadow) + shade_unlined(svg.oval(6, -18, 14, 9), WOOL, 3))
    return Figure("meadow/sheep", [FigurePart("body", body), FigurePart("head", head, (46, -62), idle=lambda phase: {
        "angle": -20 + 28 * wave(phase) + 4 * wave(phase * 8), "y": -0.12 + 0.14 * wave(phase)})], 6, 120, samples=32)


def kite() -> Figure:
    """Returns a kite that flies 7 m above its peg."""
    corners = ((0, -80), (62, -14), (0, 110), (-62, -14))
    sail = "".join(svg.path(svg.polygon([(0, -14), corners[index - 1], corner]), CLOTHS[index])
                   for index, corner in enumerate(corners)) + svg.stroke("M0 -80V110M-62 -14H62", WEATHERED_WOOD.shadow,
                                                                         3)
    line = polyline([(x, y) for x, y, _ in spline(((0, 0, 0), (190, -290, 0), (300, -700, 0)))])
    bow = svg.stroke("M0 0H42", CLOTHS[1], 2.4) + svg.path("M30 -12L54 -12L30 12H54Z", CLOTHS[0])
    return Figure("meadow/kite", [
        FigurePart("peg", beams([((-5, 20), (3, -26))], 10, WEATHERED_WOOD)),
        FigurePart("line", svg.stroke(line, CLOTHS[1], 2.4), (0, -16), idle=sway(4)),
        *streamer("tail", bow, 42, 5, (0, 108), "sail", -60),
        FigurePart("sail", sail, (300, -700), "line", sway(12, 2, 0.2, 20))], 6, 720, 80, 32)


def great_sails() -> Figure:
    """Returns four sails, 10 m long, that turn clockwise about the anchor once in five seconds."""
    cloth = "M210 8H985V170Q600 200 210 150Z"
    bars = [((x, -34), (x, 185)) for x in range(210, 1000, 86)]
    sail = (svg.gradient(cloth, (0, 0), (0, 190), svg.even_stops("#b8a098", "#f0e0c4", "#e0ccb4"))
            + beams([*bars, ((210, 185), (985, 185)), ((210, 95), (985, 95))], 9, WEATHERED_WOOD)
            + shade_unlined(tapered_outline(((0, 0, 50), (500, 0, 36), (1000, 0, 22))), WEATHERED_WOOD, 8))
    hub = (shade_unlined(svg.oval(0, 0, 75, 75), WEATHERED_WOOD, 12)
           + shade_unlined(svg.oval(0, 0, 32, 32), FIELDSTONE, 7))
    return Figure("meadow/great_sails", [
        FigurePart("axle", idle=spin(-1)),
        *(FigurePart(f"sail{index}", sail, parent="axle", idle=sway(0, about=90 * index)) for index in range(4)),
        FigurePart("hub", hub)], 5, 1010, 56)
