"""Draws large underground props, for tall cliffs and wide burrows where the small ones would not be noticed."""

import math
import random

from ... import svg
from ...bake import LARGE_PIXELS_PER_METRE, Sprite
from ...scenery.shapes import matte_palette, polar, polyline, shade_unlined, spline, tapered_outline
from ..common import SINK_DEPTH, prop
from .buried import BONE, HOLLOW, ROOT, acorn, ammonite, shell

CRYSTAL = matte_palette("#b08c74", "#886060", "#e4c8a0")
CRUST = matte_palette("#80605c", "#604450", "#a88470")


def sprites() -> list[Sprite]:
    return [prop("old_bones", old_bones, pixels_per_metre=LARGE_PIXELS_PER_METRE), prop("quartz", quartz),
            prop("mouse_house", mouse_house), prop("shell_bed", shell_bed, pixels_per_metre=LARGE_PIXELS_PER_METRE),
            prop("toadstools", toadstools, True)]


def old_bones(rng: random.Random) -> str:
    """Draws the skeleton of a long-necked sea reptile, 5 m from nose to tail."""
    spine = spline(((-250, -30, 4), (-170, 10, 10), (-70, -22, 17), (30, -18, 17), (110, -10, 13), (150, -62, 11),
                    (190, -84, 10)), 5)
    vertebrae = "".join(shade_unlined(svg.oval(x, y, width * 0.55, width * 0.7), BONE, 2.5) for x, y, width in spine)
    ribs = "".join(f"M{x:.0f} {y:.0f}q-24 {reach / 2} -4 {reach}"
                   for (x, y, _), reach in zip(spine[9:18], (40, 56, 68, 76, 78, 76, 68, 56, 42)))
    fingers = "".join(polyline([polar(0, 0, start, angle), polar(0, 0, start + 11, angle)])
                      for angle in (-14, 0, 14) for start in (44, 61, 78))
    flippers = "".join(svg.transform(svg.stroke("M0 0H34", BONE.base, 11) + svg.stroke(fingers, BONE.base, 6), x, y,
                                     angle) for x, y, angle in ((-112, 6, 128), (88, 2, 72)))
    teeth = svg.stroke("".join(f"M{x} 6l1 7" for x in range(34, 68, 8)), BONE.rim, 3)
    skull = (shade_unlined("M-4 -4Q8 -28 36 -18L72 -4Q76 6 66 7H22L62 22Q60 29 50 27L6 16Z", BONE, 4) + teeth
             + svg.ellipse(22, -8, 7, 6, HOLLOW))
    return (svg.path(svg.blob(rng, 0, 0, 290, 135, 11, 0.06), HOLLOW, 0.22)
            + svg.fade(svg.stroke(ribs, BONE.base, 5.5) + flippers + vertebrae + svg.transform(skull, 192, -86, 14),
                       0.66))


def quartz(rng: random.Random) -> str:
    """Draws quartz crystals. They are smoky and blunt, so that players do not mistake them for gems or spikes."""
    def crystal(length: float, angle: float) -> str:
        facets = (svg.path(f"M5 0V{16 - length:.0f}L2 {-length:.0f}H20V0Z", CRYSTAL.rim, 0.4)
                  + svg.stroke(f"M-15 {13 - length:.0f}L5 {17 - length:.0f}L15 {12 - length:.0f}", CRYSTAL.rim, 2, 0.6))
        outline = f"M-11 0L-15 {13 - length:.0f}L2 {-length:.0f}L15 {12 - length:.0f}L11 0Z"
        return svg.transform(shade_unlined(outline, CRYSTAL.mixed(HOLLOW, abs(angle) / 170), 4, facets),
                             angle / 3, 0, angle)

    def cluster() -> str:
        prisms = "".join(crystal(rng.uniform(88, 104) - abs(angle) * 0.55, angle) for angle in (-62, 58, -28, 30, 2))
        return prisms + "".join(shade_unlined(svg.blob(rng, x, 6, 28, 17), CRUST, 5) for x in (-34, 34, 0))

    return svg.path(svg.blob(rng, 0, 0, 170, 88, 10, 0.08), HOLLOW, 0.22) + "".join(
        svg.transform(cluster(), x, y, angle, size)
        for x, y, angle, size in ((-104, 26, -26, 0.48), (96, 40, 22, 0.62), (-8, 40, -6, 1)))


def _large_ammonite(radius: float) -> str:
    """Draws an ammonite with a spiral groove, which it needs at this size."""
    groove = polyline([polar(0, 0, radius * 0.46 * math.exp(-turn / 560), turn) for turn in range(0, 900, 12)])
    ribs = "".join(polyline([polar(0, 0, radius * fraction * math.exp(-turn / 520), turn) for fraction in (0.5, 0.96)])
                   for turn in range(8, 720, 16))
    return ammonite(radius) + svg.stroke(ribs, BONE.shadow, radius / 26) + svg.stroke(groove, HOLLOW, radius / 18, 0.7)


def shell_bed(rng: random.Random) -> str:
    finds = "".join(svg.transform(_large_ammonite(radius), x, y, rng.uniform(0, 360))
                    for x, y, radius in ((-30, 0, 74), (78, 26, 38), (-128, 22, 30)))
    finds += "".join(svg.transform(shell(radius), x, y, rng.uniform(-60, 60))
                     for x, y, radius in ((140, 22, 26), (66, -26, 22), (-178, 30, 20)))
    return svg.path(svg.blob(rng, -10, 8, 215, 88, 10, 0.08), HOLLOW, 0.22) + svg.fade(finds, 0.72)


def mouse_house(_: random.Random) -> str:
    """Draws two lamplit rooms, each too low for the fox."""
    rooms = "M-130 0Q-140 -78 -60 -80Q22 -80 14 0Z" + "M20 88Q10 14 82 12Q156 14 146 88Z"
    runs = (tapered_outline(((0, -14, 22), (40, -12, 20), (58, 24, 22)))
            + tapered_outline(((-120, -12, 22), (-170, -20, 18), (-196, -66, 14), (-236, -96, 3))))
    quilt = shade_unlined("M74 78V62Q100 48 132 64V78Z", matte_palette("#6c8ca4", "#506888", "#a4bcc0"), 3,
                          svg.stroke("M90 50v30M106 50v30M120 50v30M70 67h70", "#c8bca4", 1.6))
    bedroom = (svg.stroke("M52 86V56M52 79H134M134 86V66", ROOT.base, 5) + svg.ellipse(66, 72, 12, 6, "#d8c8ac")
               + _mouse_head(68, 63) + quilt)
    table = svg.stroke("M-80 -24H-36M-58 -24V-2M-68 -2H-48", ROOT.base, 5)
    candle = svg.stroke("M-50 -28v-10", "#e8dcc0", 4) + svg.ellipse(-50, -46, 2.6, 5, "#fff0b0")
    diner = (svg.stroke("M-106 -4q-16 0 -14 -18", "#c8847c", 2) + svg.ellipse(-97, -15, 12, 15, "#a8887c")
             + _mouse_head(-94, -35))
    stores = "".join(svg.transform(acorn(), x, y, angle, 0.8)
                     for x, y, angle in ((-18, -14, 20), (-3, -13, -30), (-68, -38, 70)))
    light = svg.glow(-50, -40, 110, 80, "#ffb860", 0.7) + svg.glow(70, 40, 90, 70, "#ffb860", 0.35)
    return (svg.stroke(rooms, "#b88058", 9, 0.45) + svg.path(runs, HOLLOW, 0.62) + svg.path(rooms, HOLLOW)
            + svg.clip(rooms, light) + bedroom + table + candle + diner + stores)


def _mouse_head(x: float, y: float) -> str:
    return svg.transform(svg.circle(-5, -9, 6.5, "#a8887c") + svg.circle(-5, -9, 3.6, "#d0988c")
                         + svg.path("M-9 0C-9 -11 6 -10 16 2C8 9 -9 10 -9 0Z", "#b89888")
                         + svg.circle(5, -1, 1.4, HOLLOW) + svg.circle(15, 2, 1.8, "#a85860"), x, y)


def toadstools(rng: random.Random) -> str:
    """Draws giant toadstools. They are dim and have steep caps, so that players do not mistake them for platforms."""
    body = svg.glow(0, -170, 280, 240, "#58c8c8", 0.3)
    for x, lean, height, size, gloom in ((-50, -70, 170, 0.7, 0.5), (10, 22, 250, 1, 0.25), (60, 66, 105, 0.55, 0.1)):
        cap = matte_palette("#3c7488", "#34506c", "#68acac").mixed("#30283c", gloom)
        stalk = matte_palette("#587088", "#44506c", "#7c9ca4").mixed("#30283c", gloom)
        spots = "".join(svg.ellipse(rng.uniform(-50, 50), rng.uniform(-85, -5), radius, radius * 1.3, "#8cd8cc", 0.5)
                        for radius in (3, 4, 5, 6, 7, 4, 5, 3, 6))
        bell = (svg.glow(0, 14, 95, 50, "#78e8d4", 0.5) + svg.ellipse(0, 4, 66, 13, cap.rim)
                + shade_unlined("M-74 6C-52 -22 -48 -96 0 -112C48 -96 52 -22 74 6Q0 -10 -74 6Z", cap, 9, spots))
        body += (shade_unlined(tapered_outline(((x, SINK_DEPTH * 2, 36 * size),
                                                (x + lean * 0.3, -height / 2, 22 * size),
                                                (x + lean, -height, 18 * size))), stalk, 5)
                 + svg.transform(bell, x + lean, -height, lean / 5, size))
    return body
