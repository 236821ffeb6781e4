"""Draws the landmarks of the great geode, and the glowing skeleton that lies in the deepest caves."""

import math
import random

from .. import svg
from ..bake import Sprite
from ..scenery.figure import still
from ..scenery.shapes import matte_palette, polar, polyline, shade_unlined, tapered_outline
from ..scenery.tiling import random_wave
from ..shading import Palette
from .crystals import crystal, crystal_cluster, glint

QUARTZ = matte_palette("#b49cec", "#7058c0", "#f4e8ff")
BERYL = matte_palette("#80d0c8", "#4c80b0", "#e8fff0")
RUBY = matte_palette("#f078a8", "#a83880", "#ffe4f0")
CITRINE = matte_palette("#ffc848", "#e07828", "#fffce0")
BONE = matte_palette("#4c94a4", "#2c587c", "#a0f0e0")
RING_RADIUS = 1500
SHELL_RADIUS = 800


def sprites() -> list[Sprite]:
    reach = RING_RADIUS + 60
    return [still("caves/giant_crystal", lambda rng: giant(rng, QUARTZ), (-920, -1550, 920, 50), 56),
            still("caves/giant_beryl", lambda rng: giant(rng, BERYL), (-920, -1550, 920, 50), 56),
            still("caves/giant_ruby", lambda rng: giant(rng, RUBY), (-920, -1550, 920, 50), 56),
            still("caves/giant_citrine", lambda rng: giant(rng, CITRINE), (-920, -1550, 920, 50), 56),
            still("caves/geode_heart", geode_heart, (-1060, -1060, 1060, 1060), 44),
            still("caves/quartz", lambda rng: crystal_cluster(rng, 0, 0, 130, QUARTZ) + glint(18, -100, 13),
                  (-110, -160, 110, 25)),
            still("caves/hanging_quartz", lambda rng: crystal_cluster(rng, 0, -10, 150, QUARTZ, 180),
                  (-120, -30, 120, 170)),
            still("caves/geode_ring", geode_ring, (-reach, -reach, reach, reach), 40),
            still("caves/geode_shell", geode_shell, (-1180, -1180, 1180, 860), 56),
            still("caves/leviathan", leviathan, (-900, -560, 900, 30), 64)]


def giant(rng: random.Random, palette: Palette) -> str:
    return (crystal_cluster(rng, 0, 0, 1400, palette) + crystal_cluster(rng, -330, 30, 330, palette, -20)
            + crystal_cluster(rng, 350, 30, 280, palette, 24)
            + "".join(glint(x, y, size) for x, y, size in ((150, -1090, 60), (-300, -620, 36), (420, -560, 40))))


def geode_ring(rng: random.Random) -> str:
    """Draws bands of agate round the anchor, lined with crystals that point at it."""
    teeth = "".join(svg.transform(crystal(length * rng.uniform(0.6, 1.25), rng.uniform(90, 130), palette),
                                  *polar(0, 0, RING_RADIUS - 170, angle + rng.uniform(-2, 2)),
                                  angle - 90 + rng.uniform(-12, 12))
                    for length, step, palette in ((360, 8, BERYL.mixed(QUARTZ.shadow, 0.55)), (230, 5, QUARTZ))
                    for angle in range(0, 360, step))
    ripple = random_wave(rng, 360, {5: 12, 13: 9, 31: 5})
    bands = "".join(svg.stroke(svg.polygon([polar(0, 0, RING_RADIUS - inset + ripple(angle), angle)
                                            for angle in range(360)]),
                               colour, width)
                    for inset, width, colour in ((30, 90, "#403080"), (90, 50, "#5c48a8"), (125, 26, "#a890e0"),
                                                 (155, 40, "#6850b8"), (182, 20, "#c8b4f4")))
    return teeth + bands


def geode_heart(rng: random.Random) -> str:
    """Draws the golden inside of a geode 20 m across. It is darkest at the rim, where the fox rolls."""
    def teeth(radius: float, length: float, step: int, palette: Palette) -> str:
        return "".join(svg.transform(crystal(length * rng.uniform(0.7, 1.25), length * 0.4, palette),
                                     *polar(0, 0, radius, angle + rng.uniform(-2, 2)),
                                     angle - 90 + rng.uniform(-10, 10))
                       for angle in range(0, 360, step))

    rings = (teeth(520, 260, 15, CITRINE.mixed("#fff4c0", 0.55)) + teeth(720, 300, 10, CITRINE)
             + teeth(900, 280, 8, CITRINE.mixed(RUBY.shadow, 0.45)) + teeth(1030, 220, 6, RUBY.mixed("#401860", 0.7)))
    glints = "".join(glint(*polar(0, 0, rng.uniform(300, 820), angle), rng.uniform(24, 56))
                     for angle in range(0, 360, 30))
    return (svg.circle(0, 0, 1030, "#883068") + svg.glow(0, 0, 1030, 1030, "#ffb040")
            + svg.glow(0, 0, 620, 620, "#fffce0") + rings + glints)


def geode_shell(rng: random.Random) -> str:
    """Draws a rind of agate round a hollow that is centred on the anchor. It is open at the bottom."""
    ripple = random_wave(rng, 360, {7: 9, 17: 6, 37: 3})

    def band(outset: float, width: float, colour: str) -> str:
        # The innermost band is the track, so it stays round.
        return svg.stroke(polyline([polar(0, 0, SHELL_RADIUS + outset + ripple(angle) * outset / 200, angle)
                                    for angle in range(138, 403)]), colour, width)

    return "".join(band(*each) for each in ((250, 130, "#241848"), (195, 60, "#48308c"), (160, 22, "#68c8c8"),
                                            (125, 56, "#6c44c0"), (90, 18, "#f0e4ff"), (55, 56, "#a070ec"),
                                            (18, 28, "#e4ccff")))


def leviathan(_: random.Random) -> str:
    def back(x: float) -> float:
        return -60 - 380 * math.exp(-((x - 60) / 480) ** 2)

    ribs = "".join(shade_unlined(tapered_outline(((x, back(x), 34), (x - 62, back(x) * 0.55, 30), (x - 14, 30, 10))),
                                 BONE, 7)
                   for x in range(-330, 400, 88))
    spine = "".join(shade_unlined(svg.oval(x, back(x), 30, size) + f"M{x - 14} {back(x):.0f}l-8 {-size * 2.6:.0f}l34"
                                  f" {size * 2.4:.0f}Z", BONE, 6)
                    for x in range(-830, 500, 55) for size in [16 + 16 * (x + 830) / 1330])
    teeth = "".join(f"M{x} {-128 + (x - 600) * 0.12:.0f}l14 52l16 -50Z" for x in range(620, 850, 40))
    skull = (shade_unlined(teeth + "M500 -30L850 -6Q860 30 820 30H480Z", BONE, 6)
             + shade_unlined("M450 -190Q480 -330 620 -290Q720 -220 860 -170Q900 -130 870 -90"
                             "L600 -120L520 -20Q440 -60 450 -190Z",
                             BONE, 14) + svg.ellipse(590, -215, 44, 38, "#102040")
             + svg.glow(590, -215, 60, 60, "#80ffe0"))
    return ribs + spine + skull
