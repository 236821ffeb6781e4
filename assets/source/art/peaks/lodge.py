"""Makes the mountain lodge with its smoking chimney, and the shrine with its swinging bell."""

import random

from .. import svg
from ..bake import Sprite
from ..motifs import board, star
from ..motion import uniform_scale, wave
from ..rig import Part, Pose, Rig, looping_clip
from ..scenery.shapes import lerp_point, matte_palette, polyline, shade_unlined
from .camp import FADED_RED, FADED_TEAL
from .common import IRONWORK, MASONRY, NEAR_BLACK, OLD_BRASS, TIMBER, VERDIGRIS, prop
from .facets import icicle_row
from .lights import lantern, window
from .masonry import block_rows
from .platforms import LARCH, rope
from .snow import snow_cap, snowdrift

LOGS = matte_palette("#8c6454", "#5c4048", "#bc9070")
TRIM = matte_palette("#b8906c", "#805c54", "#e8c898")
ROOF = [(-375, -232), (-215, -375), (0, -610), (215, -375), (375, -232)]
CHIMNEY_TOP = (-185, -590)
PUFFS = 5


def sprites() -> list[Sprite]:
    return [prop("lodge", lodge, large=True), prop("shrine", shrine, large=True), prop("bell", bell),
            prop("smoke", lambda rng: svg.blur(svg.path(svg.blob(rng, 0, 0, 40, 44), "#ccd4ec"), 9))]


def rigs() -> list[Rig]:
    at = (CHIMNEY_TOP[0] / 100, -CHIMNEY_TOP[1] / 100 + 0.25)
    puffs = [Part(f"puff_{index}", "peaks/smoke", at=at) for index in range(PUFFS)]
    swing = looping_clip(2.8, lambda phase: {"bell": {"angle": 11 * wave(phase)}})
    return [Rig("peaks_smoke", puffs, {"idle": looping_clip(6, _smoking, 30)}),
            Rig("peaks_bell", [Part("bell", "peaks/bell", at=(0, 2.42))], {"idle": swing})]


def _smoking(phase: float) -> Pose:
    ages = [(phase + index / PUFFS + 0.001) % 1 for index in range(PUFFS)]
    return {f"puff_{index}": {"x": 1.1 * age ** 2 + 0.08 * wave(age * 1.5), "y": 1.7 * age, **uniform_scale(0.5 + age),
                              "opacity": max(0, min(age * 7, 0.62 - age * 0.65))} for index, age in enumerate(ages)}


def lodge(rng: random.Random) -> str:
    x, y = CHIMNEY_TOP
    stack = svg.box(x - 34, y, 68, 260)
    chimney = (svg.clip(stack, svg.transform(block_rows(rng, 140, 260, 24, MASONRY), x - 50, y))
               + svg.gradient(stack, (x - 34, 0), (x + 20, 0), svg.even_stops((NEAR_BLACK, 0.45), (NEAR_BLACK, 0)))
               + shade_unlined(svg.box(x - 42, y - 10, 84, 18, 3), MASONRY, 4)
               + snow_cap(rng, [(x - 38, y - 11), (x + 38, y - 11)], 15))
    windows = "".join(_shuttered(rng, across, -92, 74, 82) for across in (-165, 165))
    attic = window(-48, -305, 48, 92, TRIM, arched=True) + window(48, -305, 48, 92, TRIM, arched=True)
    return (chimney + _walls(rng) + windows + attic + svg.transform(svg.path(star(22, 0.42, 4), "#ffe4a0"), 0, -462)
            + _door()
            + _balcony(rng) + _roof(rng) + lantern(74, -205, 100) + snowdrift(-255, 130, 44) + snowdrift(250, 120, 34))


def _walls(rng: random.Random) -> str:
    gable = svg.polygon([(-275, 40), (-275, -310), *ROOF[1:4], (275, -310), (275, 40)])
    logs, corners = "", ""
    for y in range(-610, -50, 28):
        logs += board(rng, -280, y, 560, 28, LOGS.mixed(rng.choice((TRIM.base, LOGS.shadow)), rng.uniform(0, 0.3)), 0)
        if y > -290:
            corners += "".join(shade_unlined(svg.oval(x, y + 14, 15, 14),
                                             TRIM.mixed(NEAR_BLACK, 0.1 if x > 0 else 0.3), 4)
                               for x in (-272, 272))
    footing = svg.transform(block_rows(rng, 560, 96, 32, MASONRY), -280, -52)
    gloom = (svg.blur(svg.stroke(polyline(ROOF), NEAR_BLACK, 170, 0.55), 18)
             + svg.gradient(gable, (-275, 0), (120, 0), svg.even_stops((NEAR_BLACK, 0.35), (NEAR_BLACK, 0))))
    return svg.clip(gable, svg.path(gable, LOGS.shadow) + logs + footing + gloom) + corners


def _shuttered(rng: random.Random, x: float, y: float, width: float, height: float) -> str:
    shutters = "".join(shade_unlined(svg.box(middle - 14, y - height - 4, 28, height + 8, 3), FADED_TEAL, 4,
                                     svg.transform(svg.path(star(8, 0.5, 4), NEAR_BLACK, 0.7),
                                                   middle, y - height * 0.62))
                       for middle in (x - width / 2 - 21, x + width / 2 + 21))
    return (shutters + window(x, y, width, height, TRIM)
            + snow_cap(rng, [(x - width * 0.6, y + 6), (x + width * 0.6, y + 6)], 14))


def _door() -> str:
    arch = "M-44 30V-130a44 44 0 0 1 88 0V30Z"
    planks = svg.stroke("M-22 -175V30M0 -175V30M22 -175V30", FADED_RED.shadow, 2.4)
    wreath = (svg.stroke(svg.oval(0, -116, 19, 19), "#1f6468", 11)
              + "".join(svg.transform(svg.circle(19, 0, 3, "#f0d488"), 0, -116, angle) for angle in range(0, 360, 60)))
    return (svg.stroke(arch, TRIM.base, 16) + shade_unlined(arch, FADED_RED, 8, planks) + wreath
            + svg.circle(30, -62, 5, OLD_BRASS.base))


def _balcony(rng: random.Random) -> str:
    balusters = "".join(shade_unlined(f"M{x - 7} -296h14q-7 14 2 28l-3 22h-12l-3 -22q9 -14 2 -28Z", TRIM, 3)
                        for x in range(-154, 155, 22))
    return (svg.path(svg.box(-168, -240, 336, 30), NEAR_BLACK, 0.35)
            + icicle_row(rng, (-165, -234), (-50, -234), 44) + balusters
            + shade_unlined(svg.box(-176, -250, 352, 18, 3), TRIM, 4)
            + shade_unlined(svg.box(-172, -304, 344, 11, 3), TRIM, 3)
            + snow_cap(rng, [(-168, -305), (168, -305)], 12))


def _roof(rng: random.Random) -> str:
    eaves = [(x, y + 22) for x, y in ROOF]
    scallops, icicles = "", ""
    for start, end in zip(eaves, eaves[1:]):
        scallops += "".join(svg.circle(*lerp_point(start, end, step / 11), 15, TRIM.shadow) for step in range(12))
        icicles += icicle_row(rng, start, end, 92 if abs(start[0] + end[0]) > 400 else 52, 19)
    ridge = [(x * 1.03, y - 30) for x, y in ROOF]
    return (icicles + scallops + svg.stroke(polyline(ROOF), TRIM.shadow, 50) + svg.stroke(polyline(ROOF), TRIM.base, 36)
            + snow_cap(rng, [*ridge[:2], (-70, -566), (0, -620), (70, -566), *ridge[3:]], 74))


def shrine(rng: random.Random) -> str:
    frame = ""
    for side in (-1, 1):
        x = side * 112
        frame += (svg.stroke(f"M{x} -190L{side * 62} -246", FADED_RED.shadow, 13)
                  + shade_unlined(svg.box(x - 12, -275, 24, 260), FADED_RED, 7)
                  + shade_unlined(f"M{x - 27} 28L{x - 21} -42h42l6 70Z", MASONRY, 6)
                  + snow_cap(rng, [(x - 19, -42), (x + 19, -42)], 11)
                  + svg.path(svg.box(x - 13, -180, 26, 8), OLD_BRASS.base) + snowdrift(x, 56, 12))
    tiles = "".join(svg.stroke(f"M{x * 0.6} -345Q{x * 0.7} -300 {x} -272", VERDIGRIS.shadow, 4)
                    for x in range(-180, 181, 24))
    roof = "M-125 -338H125Q146 -298 204 -300Q192 -270 160 -270H-160Q-192 -270 -204 -300Q-146 -298 -125 -338Z"
    return (frame + shade_unlined(svg.box(-150, -260, 300, 20, 4), FADED_RED, 5)
            + icicle_row(rng, (-178, -274), (178, -274), 50, 17)
            + svg.stroke(roof, LARCH.outline, 4.8) + shade_unlined(roof, VERDIGRIS, 7, tiles)
            + snow_cap(rng, [(-132, -328), (0, -328), (132, -328)], 25)
            + lantern(-180, -276, 85) + lantern(180, -276, 85))


def bell(_: random.Random) -> str:
    body = "M0 16C-30 16 -32 44 -34 68Q-36 92 -50 102V110H50V102Q36 92 34 68C32 44 30 16 0 16Z"
    bands = svg.stroke("M-34 46Q0 52 34 46M-44 92Q0 99 44 92", OLD_BRASS.shadow, 3.5) + svg.transform(
        svg.path(star(13, 0.42, 4), OLD_BRASS.rim), 4, 72)
    return (rope("M0 110V172", 3)
            + shade_unlined("M-4 168h8l5 26h-18Z", FADED_RED, 3) + svg.circle(0, 113, 10, IRONWORK.base)
            + svg.stroke(svg.oval(0, 8, 8, 11), TIMBER.rim, 5) + shade_unlined(body, OLD_BRASS, 11, bands))
