"""Makes the props that show where to shoot: a large target, a booth, a row of ducks, a board and marks for rebounds."""

import random

from .. import svg
from ..bake import Sprite
from ..motifs import rivet, star
from ..motion import wave
from ..rig import Part, Pose, Rig, looping_clip, one_shot_clip
from ..scenery.building import beams, bulbs, sagging, slab, stripes, valance
from ..scenery.figure import Figure, FigurePart, still, sway
from ..scenery.shapes import matte_palette, polar, shade_unlined
from .common import TIMBER

GOLD = matte_palette("#f4c040", "#b87828", "#fff4b0")
FEATHERS = matte_palette("#e8c050", "#b88838", "#fff0a8")
WAVES = matte_palette("#3870b0", "#284880", "#90c8f0")
RED_AND_WHITE = ("#e03838", "#fff4e4")
AWNING = ("#a83850", "#d8c0b0")


def sprites() -> list[Sprite]:
    return [still("caves/bulls_eye", bulls_eye, (-200, -200, 200, 200)),
            still("caves/booth", booth, (-640, -920, 640, 40), 60),
            still("caves/limelight", limelight, (-320, -320, 320, 320), 60),
            still("caves/target_duck", target_duck, (-60, -100, 70, 10), 260),
            still("caves/pinball_board", pinball_board, (-1240, -1240, 1240, 1240), 40),
            still("caves/chevron", chevron, (-50, -50, 50, 50)),
            still("caves/bank_plate", bank_plate, (-110, -200, 110, 200)), *duck_row().sprites()]


def rigs() -> list[Rig]:
    return [duck_row().rig(), duck_switch()]


def bulls_eye(_: random.Random) -> str:
    """Draws rings round the anchor, where a switch goes as the bull."""
    rings = "".join(svg.circle(0, 0, radius, RED_AND_WHITE[index % 2])
                    for index, radius in enumerate((128, 104, 82, 60)))
    return (shade_unlined(svg.oval(0, 0, 148, 148), GOLD.mixed("#603020", 0.45), 8) + rings
            + bulbs([polar(0, 0, 139, angle) for angle in range(0, 360, 30)], 7))


def booth(_: random.Random) -> str:
    """Draws an awning over a plain dark curtain, against which a target stands out."""
    curtain = svg.box(-540, -720, 1080, 750)
    folds = stripes(curtain, ((-540, -720), (540, -720)), ((-540, 30), (540, 30)), 24, ("#341838", "#40203f"))
    roof = stripes("M-480 -890H480L600 -730H-600Z", ((-480, -890), (480, -890)), ((-600, -730), (600, -730)), 12,
                   AWNING)
    drapes = "".join(svg.path(f"M{540 * side} -720H{380 * side}Q{400 * side} -420 {510 * side} -300"
                              f"Q{470 * side} -120 {480 * side} 30H{540 * side}Z", "#702848") for side in (-1, 1))
    return (folds + svg.glow(0, -400, 480, 340, "#ff9868", 0.22) + drapes
            + beams([((x, 30), (x, -730)) for x in (-550, 550)], 26, TIMBER) + roof
            + valance(-600, 600, -730, 12, AWNING) + bulbs(sagging((-480, -890), (480, -890), 0, 13)))


def pinball_board(_: random.Random) -> str:
    """Draws a round board of dark rays in a ring of lamps, against which bumpers and barrels stand out."""
    def ray(angle: int) -> str:
        (x0, y0), (x1, y1) = polar(0, 0, 1110, angle), polar(0, 0, 1110, angle + 10)
        return svg.path(f"M0 0L{x0:.0f} {y0:.0f}L{x1:.0f} {y1:.0f}Z", "#4c2850")

    rim = GOLD.mixed("#402830", 0.6)
    return (shade_unlined(svg.oval(0, 0, 1190, 1190), rim, 16) + svg.circle(0, 0, 1116, "#341c40")
            + "".join(ray(angle) for angle in range(0, 360, 20)) + svg.glow(0, 0, 900, 900, "#ff9868", 0.3)
            + bulbs([polar(0, 0, 1153, angle) for angle in range(0, 360, 6)], 16))


def bank_plate(_: random.Random) -> str:
    """Draws an upright plate of gold, which marks the part of a wall that an acorn should strike."""
    stars = "".join(svg.transform(svg.path(star(22), "#fffce8"), 0, y) for y in (-70, 0, 70))
    return (svg.glow(0, 0, 105, 195, "#ffe070", 0.7) + slab(-30, -130, 60, 260, GOLD, 14) + stars
            + rivet(0, -112, 6, GOLD) + rivet(0, 112, 6, GOLD))


def chevron(_: random.Random) -> str:
    """Draws a light that points right. A row of them shows the line of a shot."""
    point = "M-10 -16L10 0L-10 16"
    return svg.glow(0, 0, 46, 46, "#ffe070", 0.45) + svg.stroke(point, "#604018", 13) + svg.stroke(point, "#fff0a0", 7)


def limelight(_: random.Random) -> str:
    """Draws a ring of bulbs round a pool of light, in which a barrel stands out."""
    return (svg.glow(0, 0, 310, 310, "#ffe8b0", 0.85) + svg.stroke(svg.oval(0, 0, 165, 165), GOLD.base, 12)
            + bulbs([polar(0, 0, 165, angle) for angle in range(0, 360, 30)], 11))


def target_duck(_: random.Random) -> str:
    """Draws a duck that fills the circle of a switch, with a bull's-eye on its side."""
    rings = "".join(svg.circle(-2, -29, radius, RED_AND_WHITE[index % 2]) for index, radius in enumerate((20, 14, 7)))
    return (shade_unlined("M-48 -62Q-28 -48 4 -54Q46 -54 42 -26Q36 0 -4 0Q-46 -2 -48 -62Z", GOLD, 5)
            + svg.path("M36 -76L60 -66L36 -59Z", "#f06820") + shade_unlined(svg.oval(21, -69, 20, 20), GOLD, 4)
            + svg.circle(27, -73, 3.6, "#302030") + rings)


def duck_switch() -> Rig:
    def knocked_over(progress: float) -> Pose:
        size = 0.6 + 1.6 * progress
        return {"duck": {"y": 2.4 * progress - 3.4 * progress ** 2, "angle": 400 * progress,
                         "opacity": min(1, 4 * (1 - progress))},
                "ripple": {"scale_x": size, "scale_y": size, "opacity": 1 - progress}}

    parts = [Part("ripple", "effects/ring", at=(0, 0.4), opacity=0), Part("duck", "caves/target_duck")]
    return Rig("switch_duck", parts, {"idle": looping_clip(1.2, lambda phase: {"duck": {"angle": 8 * wave(phase)}}),
                                      "on": one_shot_clip(0.9, knocked_over)})


def duck_row() -> Figure:
    duck = (beams([((0, 0), (0, -60))], 8, TIMBER)
            + shade_unlined("M-52 -104Q-30 -88 4 -92Q48 -92 42 -66Q36 -42 -4 -42Q-48 -44 -52 -104Z", FEATHERS, 7)
            + svg.path("M40 -120L66 -110L40 -102Z", "#e07830")
            + shade_unlined(svg.oval(24, -113, 22, 22), FEATHERS, 5) + svg.circle(30, -118, 4, "#302030")
            + svg.stroke("M-24 -74Q-4 -54 16 -72", FEATHERS.shadow, 5))
    waves = shade_unlined("M-400 30V-44" + "q40 36 80 0" * 10 + "V30Z", WAVES, 7)
    ducks = [FigurePart(f"duck{index}", duck, (160 * index - 320, 0), idle=sway(12, lag=index / 5))
             for index in range(5)]
    return Figure("caves/duck_row", [*ducks, FigurePart("waves", waves)], 1.6, 410, 80)
