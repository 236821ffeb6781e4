"""Makes the observatory with its moving telescope, and the orrery (a model of the planets) that turns beside it."""

import math
import random
from functools import partial

from .. import svg
from ..bake import Sprite
from ..motifs import star
from ..motion import wave
from ..rig import Part, Pose, Rig, looping_clip
from ..scenery.shapes import matte_palette, shade_unlined
from .common import IRONWORK, LAMPLIGHT, MASONRY, NEAR_BLACK, OLD_BRASS, TIMBER, VERDIGRIS, prop
from .facets import icicle_row
from .lights import lantern, window
from .masonry import block_rows
from .snow import snow_cap, snowdrift

DOME_BASE, DOME_RADIUS = -410, 215
PIVOT = (88, -505)
ORRERY_HUB = -170
# Each planet has the radius of its orbit, its own radius, its number of orbits per loop, and its colour.
PLANETS = {"small": (38, 8, 4, "#d4c4b0"), "blue": (62, 12, 2, "#68b4d8"), "ringed": (90, 13, 1, "#d8bc84")}


def sprites() -> list[Sprite]:
    planets = [prop(f"planet_{name}", partial(_planet, name)) for name in PLANETS]
    return [prop("observatory", observatory, large=True), prop("telescope", telescope, large=True),
            prop("telescope_gear", lambda _: _gear(40)), prop("orrery", orrery),
            prop("orrery_sun", sun), *planets]


def rigs() -> list[Rig]:
    at, hub = (PIVOT[0] / 100, -PIVOT[1] / 100), (0, -ORRERY_HUB / 100)
    mount = [Part("tube", "peaks/telescope", at=at, angle=33), Part("gear", "peaks/telescope_gear", at=at)]
    planets = [Part(name, f"peaks/planet_{name}", at=hub) for name in PLANETS]

    def sweep(phase: float) -> Pose:
        return {"tube": {"angle": 11 * wave(phase)}, "gear": {"angle": -70 * wave(phase)}}

    def orbit(phase: float) -> Pose:
        # Whole turns cannot be looped as angles, so each planet is moved round by its position.
        return {name: {"x": radius / 100 * math.cos(math.tau * (phase * turns + radius / 70)),
                       "y": radius / 100 * math.sin(math.tau * (phase * turns + radius / 70))}
                for name, (radius, _, turns, _) in PLANETS.items()}

    return [Rig("peaks_telescope", mount, {"idle": looping_clip(14, sweep, 24)}),
            Rig("peaks_orrery",
                [*planets, Part("sun", "peaks/orrery_sun", at=hub)], {"idle": looping_clip(16, orbit, 72)})]


def _wall(rng: random.Random, outline: str, left: float, right: float, top: float) -> str:
    """Draws masonry that is shaded to look round."""
    rounding = svg.gradient(outline,
                            (left, 0), (right, 0), [(0, NEAR_BLACK, 0.55), (0.5, NEAR_BLACK, 0.08), (0.6, "#ffe0c0", 0),
                                                    (0.9, "#ffe0c0", 0.26), (1, "#ffe0c0", 0.1)])
    eaves = svg.gradient(outline, (0, top), (0, top + 90), svg.even_stops((NEAR_BLACK, 0.55), (NEAR_BLACK, 0)))
    blocks = svg.transform(block_rows(rng, right - left, 50 - top, 32, MASONRY), left, top)
    return svg.clip(outline, blocks) + rounding + eaves


def observatory(rng: random.Random) -> str:
    tower = _wall(rng, "M-222 40L-192 -400H192L222 40Z", -222, 222, -400)
    windows = "".join(window(x, y, width, height, MASONRY, arched=True)
                      + snow_cap(rng, [(x - width * 0.6, y + 6), (x + width * 0.6, y + 6)], 12)
                      for x, y, width, height in ((-122, -232, 36, 84), (0, -232, 46, 90), (122, -232, 36, 84),
                                                  (-135, -75, 36, 66)))
    return (_annex(rng) + tower + windows + _door(rng) + lantern(128, -160) + _dome(rng) + _gallery(rng)
            + snowdrift(-200, 130, 40) + snowdrift(205, 90, 30) + snowdrift(-410, 80, 26))


def _annex(rng: random.Random) -> str:
    roof = shade_unlined("M-452 -188L-400 -268L-190 -300V-188Z", VERDIGRIS, 8,
                         "".join(svg.stroke(f"M{x} -188l30 -110", VERDIGRIS.shadow, 3) for x in range(-430, -190, 34)))
    return (_wall(rng, svg.box(-425, -195, 240, 235), -425, -100, -195) + window(-322, -62, 70, 74, TIMBER)
            + snow_cap(rng, [(-362, -55), (-282, -55)], 13) + icicle_row(rng, (-448, -190), (-215, -190), 58, 14) + roof
            + snow_cap(rng, [(-436, -226), (-392, -268), (-300, -282), (-196, -296)], 40))


def _door(rng: random.Random) -> str:
    arch = "M-12 30V-108a52 52 0 0 1 104 0V30Z"
    planks = svg.stroke("M14 -160V30M40 -160V30M66 -160V30", TIMBER.shadow, 2.5) + svg.stroke(
        "M-12 -88H92M-12 -32H92", IRONWORK.base, 7)
    return (svg.stroke(arch, MASONRY.mixed("#e4d8cc", 0.4).base, 26) + svg.stroke(arch, IRONWORK.shadow, 6)
            + shade_unlined(arch, TIMBER, 8, planks) + svg.transform(svg.path(star(19, 0.42, 4), "#ffe8a8"), 40, -122)
            + svg.circle(76, -60, 5, OLD_BRASS.base) + snow_cap(rng, [(-10, -152), (40, -174), (90, -152)], 15))


def _dome(rng: random.Random) -> str:
    radius = DOME_RADIUS
    shell = f"M{-radius} 0C{-radius} -140 -120 -235 0 -235C120 -235 {radius} -140 {radius} 0Z"
    ribs = "".join(svg.stroke(f"M{x} 0C{x} -140 {x * 0.56} -235 0 -235", colour, width, 0.8)
                   for x in (-185, -130, -60, 15, 190)
                   for colour, width in ((VERDIGRIS.shadow, 7), (VERDIGRIS.rim, 1.6)))
    seams = svg.stroke("M-215 -62Q0 -92 215 -62M-190 -132Q0 -160 190 -132", VERDIGRIS.shadow, 2.5, 0.7)
    slit = "M44 0C46 -120 38 -190 22 -240H78C134 -180 156 -100 158 0Z"
    inside = (svg.gradient(slit, (0, -235), (0, 0), svg.even_stops("#242850", "#6c5460", "#ffcc84"))
              + svg.stroke(slit, OLD_BRASS.base, 7) + shade_unlined("M66 0L80 -95H96L124 0Z", IRONWORK, 4))
    sheen = svg.gradient(shell, (-radius, 0), (radius, -120),
                         svg.even_stops((NEAR_BLACK, 0.45), (NEAR_BLACK, 0), ("#f4ffe0", 0.2)))
    finial = (svg.stroke("M-8 -230V-280", OLD_BRASS.shadow, 5)
              + svg.transform(shade_unlined(star(21, 0.5), OLD_BRASS, 3), -8, -288))
    snow = snow_cap(rng, [(-180, -118), (-130, -182), (-62, -219), (10, -226)], 38)
    return svg.transform(finial
                         + shade_unlined(shell, VERDIGRIS, 16, ribs + seams + sheen + inside) + snow, 0, DOME_BASE)


def _gallery(rng: random.Random) -> str:
    corbels = "".join(shade_unlined(f"M{x - 11} -388h22v22q-2 16 -11 18q-9 -2 -11 -18Z", MASONRY, 4)
                      for x in range(-189, 190, 54))
    rail = svg.stroke("M-244 -452H244" + "".join(f"M{x} -452v48" for x in range(-240, 241, 30)), IRONWORK.base, 4)
    return (corbels
            + icicle_row(rng, (-250, -384), (-120, -384), 75, 14) + icicle_row(rng, (150, -384), (250, -384), 66, 14)
            + rail + shade_unlined(svg.box(-254, -408, 508, 27, 5), MASONRY, 6)
            + snow_cap(rng, [(-248, -408), (248, -408)], 17)
            + snow_cap(rng, [(-240, -455), (-90, -455)], 7) + snow_cap(rng, [(170, -455), (240, -455)], 7))


def telescope(_: random.Random) -> str:
    body = ""
    for left, length, half, palette in ((-82, 40, 9, OLD_BRASS), (-52, 130, 25, OLD_BRASS),
                                        (70, 140, 32, matte_palette("#e4dcd0", "#9c9cb4", "#fffcf0")),
                                        (200, 84, 39, OLD_BRASS)):
        body += shade_unlined(svg.box(left, -half, length, 2 * half, 4), palette, half * 0.42)
        body += shade_unlined(svg.box(left + length - 11, -half - 4, 13, 2 * half + 8, 4),
                              OLD_BRASS.mixed(NEAR_BLACK, 0.15), 5)
    finder = (svg.stroke("M104 -32v-16M156 -32v-16", IRONWORK.base, 5)
              + shade_unlined(svg.box(86, -58, 92, 14, 4), OLD_BRASS, 4))
    return finder + svg.ellipse(286, 0, 11, 36, "#a4e4f4") + body


def _gear(radius: float) -> str:
    spokes = "".join(svg.transform(svg.ellipse(radius * 0.48, 0, radius * 0.19, radius * 0.15, IRONWORK.shadow),
                                   angle=angle) for angle in range(0, 360, 60))
    return (svg.circle(0, 0, radius + 2, IRONWORK.shadow, 0.6)
            + shade_unlined(star(radius, 0.82, 16), OLD_BRASS, 4, spokes)
            + svg.circle(0, 0, 6, OLD_BRASS.rim))


def orrery(rng: random.Random) -> str:
    rings = "".join(svg.stroke(svg.oval(0, ORRERY_HUB, radius, radius), colour, width)
                    for radius, _, _, _ in PLANETS.values()
                    for colour, width in ((OLD_BRASS.shadow, 5), (OLD_BRASS.base, 2.4)))
    return (svg.stroke(f"M0 -60V{ORRERY_HUB}M0 -66A104 104 0 0 1 -60 -255", VERDIGRIS.base, 9) + rings
            + svg.transform(_gear(22), 0, -64)
            + shade_unlined("M-44 25V-12L-26 -22L-22 -46L-38 -54V-64H38V-54L22 -46L26 -22"
                            "L44 -12V25Z", MASONRY, 7)
            + snow_cap(rng, [(-34, -64), (34, -64)], 11) + snowdrift(0, 66, 9))


def sun(_: random.Random) -> str:
    return (svg.glow(0, 0, 55, 55, LAMPLIGHT, 0.7) + shade_unlined(star(25, 0.68, 10), OLD_BRASS, 3)
            + svg.circle(0, 0, 13, "#fff4c8"))


def _planet(name: str, _: random.Random) -> str:
    size, colour = PLANETS[name][1], PLANETS[name][3]
    ring = svg.transform(svg.stroke("M-20 0Q0 9 20 0", OLD_BRASS.rim, 3), angle=-20) if name == "ringed" else ""
    return shade_unlined(svg.oval(0, 0, size, size), matte_palette(colour, "#5c6490", "#fffaf0"), size * 0.35) + ring
