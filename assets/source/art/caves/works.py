"""Makes the landmarks of the mine and of the foundry."""

import random

from .. import svg
from ..bake import Sprite
from ..motifs import rivet
from ..motion import lerp_keys, uniform_scale
from ..rig import Rig
from ..scenery.building import archway, beams, cut_out, roundness, slab, spoked_wheel, trestle
from ..scenery.figure import Figure, FigurePart, Motion, spin, still
from ..scenery.shapes import matte_palette, polar, shade_unlined
from .common import AMBER, TIMBER
from .crystals import glint
from .mine import chain, lamp
from .stones import faceted_stone, stone_corners

SPOIL = matte_palette("#7c6450", "#54403c", "#b89868")
BOILER = matte_palette("#5c4850", "#382c3c", "#b08070")
COPPER = matte_palette("#94604c", "#603c40", "#dca078")
SIGN = matte_palette("#d8bc68", "#a88850", "#f8e8a8")
HEAT = svg.even_stops("#c84830", "#f09040", "#ffe098")


def sprites() -> list[Sprite]:
    return [still("caves/timber_trestle", timber_trestle, (-340, -1040, 340, 40), 60),
            still("caves/ore_heap", ore_heap, (-320, -280, 320, 30), 80),
            still("caves/danger_board", danger_board, (-100, -240, 100, 30)),
            still("caves/blast_furnace", blast_furnace, (-620, -1400, 620, 30), 72),
            still("caves/hanging_crucible", hanging_crucible, (-220, -20, 260, 620), 70),
            still("caves/crucible", crucible, (-400, -860, 700, 30), 72),
            still("caves/target_board", target_board, (-140, -320, 140, 30), 80), *great_cog().sprites(),
            still("caves/steam_pipe", steam_pipe, (-110, -260, 110, 30)), *steam().sprites()]


def rigs() -> list[Rig]:
    return [steam().rig(), great_cog().rig()]


def timber_trestle(rng: random.Random) -> str:
    return (trestle(((-300, 30), (-220, -1000)), ((0, 30), (0, -1000)), 4, 30, TIMBER)
            + trestle(((0, 30), (0, -1000)), ((300, 30), (220, -1000)), 4, 30, TIMBER)
            + svg.transform(lamp(rng), 120, -470, scale=1.3))


def ore_heap(rng: random.Random) -> str:
    stones = ""
    for row in range(6):
        for x in range(-row * 46, row * 46 + 1, 52):
            palette = AMBER.mixed(SPOIL.base, 0.25) if rng.random() < 0.22 else SPOIL
            stones += faceted_stone(rng, stone_corners(rng, x + rng.uniform(-10, 10), row * 40 - 195
                                                       + rng.uniform(-9, 9),
                                                       42, 34), palette, x / 600)
    shovel = beams([((90, -130), (150, -260)), ((132, -266), (168, -252))], 9, TIMBER)
    return shovel + svg.path("M-250 30L0 -200L250 30Z", SPOIL.shadow) + stones + glint(30, -140, 14) + glint(-110, -40,
                                                                                                             11)


def danger_board(rng: random.Random) -> str:
    board = "M0 -228L88 -84H-88Z"
    picture = (svg.path("M-52 -98V-124L56 -98Z", BOILER.shadow)
               + svg.path(svg.blob(rng, 6, -139, 25, 25), BOILER.shadow)
               + svg.stroke("M-26 -150l-8 -2M-26 -138l-14 -3", BOILER.shadow, 3.5))
    return (beams([((0, 25), (0, -120))], 14, TIMBER) + svg.stroke(board, TIMBER.shadow, 12)
            + shade_unlined(board, SIGN, 5, picture))


def _hoop(half_width: float, y: float) -> str:
    return (slab(-half_width, y, 2 * half_width, 34, COPPER)
            + "".join(rivet(x, y + 17, 6, COPPER) for x in range(round(-half_width) + 25, round(half_width), 48)))


def blast_furnace(_: random.Random) -> str:
    shell = "M-300 30V-300L-350 -480L-200 -1000H-120V-1350H120V-1000H200L350 -480L300 -300V30Z"
    pipes = beams([((-150, -900), (-400, -1000), (-510, -880), (-510, 30)), ((200, -720), (480, -720), (480, 30))], 90,
                  COPPER)
    flanges = "".join(slab(x - 60, y, 120, 28, BOILER) for x in (-510, 480) for y in (-620, -330, -60))
    seams = svg.stroke("".join(f"M{x} 30V-480L{x * 0.57} -1000" for x in range(-240, 241, 120)), BOILER.shadow, 5)
    mouth = archway(0, 30, 140, 300)
    gauge = (shade_unlined(svg.oval(0, -760, 62, 62), COPPER, 8) + svg.circle(0, -760, 46, "#dcc8a8")
             + svg.stroke("M0 -760l30 -22", "#a83838", 6))
    ports = "".join(svg.glow(x, -560, 90, 90, "#ff8040", 0.6) + svg.circle(x, -560, 36, COPPER.shadow)
                    + svg.radial(x, -560, 27, 27, svg.even_stops("#ffe098", "#e07038")) for x in (-180, 0, 180))
    return (pipes + flanges + shade_unlined(shell, BOILER, 20, seams) + roundness(shell, -350, 350)
            + _hoop(360, -490) + _hoop(215, -1010) + _hoop(140, -1370) + gauge + ports
            + svg.transform(spoked_wheel(60, 5, 13, BOILER), 480, -460) + svg.stroke(mouth, COPPER.base, 40)
            + svg.gradient(mouth, (0, -270), (0, 30), HEAT) + svg.glow(0, -90, 420, 340, "#ff8040", 0.45)
            + svg.clip(mouth, svg.stroke("".join(f"M{x} 30V-300" for x in range(-100, 101, 50)), BOILER.shadow, 16)))


def hanging_crucible(_: random.Random) -> str:
    """Draws a pot of molten metal that hangs from its anchor."""
    pot = "M-130 370H130Q140 560 60 590H-60Q-140 560 -130 370Z"
    return (svg.transform(chain(-5, 90), scale=2.4) + svg.glow(0, 360, 210, 170, "#ff9048", 0.7)
            + svg.ellipse(0, 366, 122, 22, "#ffd080") + shade_unlined(pot, BOILER, 18) + _hoop(142, 366)
            + _hoop(128, 490)
            + beams([((-150, 450), (-150, 300), (0, 215), (150, 300), (150, 450))], 18, BOILER))


def crucible(_: random.Random) -> str:
    """Draws a great pot that is tipped in its frame, and pours molten metal into a mould."""
    pot = "M-200 -170H200Q220 170 90 220H-90Q-220 170 -200 -170Z"
    stream = "M190 -660Q390 -640 440 -440Q470 -300 465 -80H415Q410 -420 300 -520Z"
    tipped = (svg.ellipse(0, -176, 190, 36, "#ffd080") + shade_unlined(pot, BOILER, 24) + roundness(pot, -200, 200)
              + _hoop(216, -174) + _hoop(196, 70))
    return (svg.glow(400, -380, 290, 420, "#ff8040", 0.5) + svg.gradient(stream, (0, -80), (0, -660), HEAT)
            + svg.transform(tipped, 40, -560, 48)
            + trestle(((-220, 30), (20, -560)), ((260, 30), (60, -560)), 3, 34, COPPER)
            + svg.transform(spoked_wheel(80, 6, 18, COPPER), 40, -560) + svg.ellipse(440, -90, 105, 16, "#ffd080")
            + shade_unlined("M320 -90H560L530 30H350Z", BOILER, 14))


def great_cog() -> Figure:
    teeth = svg.polygon([polar(0, 0, reach, tooth * 15 + turn) for tooth in range(24)
                         for turn, reach in ((0, 440), (2.5, 500), (7, 500), (9.5, 440))])
    bolts = "".join(rivet(*polar(0, 0, 400, angle + 5), 11, BOILER) for angle in range(0, 360, 15))
    cog = spoked_wheel(350, 6, 64, BOILER) + cut_out(shade_unlined(teeth, BOILER, 14), svg.oval(0, 0, 360, 360)) + bolts
    return Figure("caves/great_cog", [FigurePart("wheel", cog + shade_unlined(svg.oval(0, 0, 40, 40), COPPER, 8),
                                                 idle=spin(-1))], 24, 510, 44)


def target_board(_: random.Random) -> str:
    """Draws an old archery target. It is faded and has no red, so that it does not look like a switch."""
    rings = "".join(svg.circle(0, -190, radius, ("#4c7c8c", "#88a4a8")[index % 2])
                    for index, radius in enumerate((88, 66, 44, 20)))
    return (beams([((-90, 25), (0, -300), (90, 25))], 14, TIMBER)
            + shade_unlined(svg.oval(0, -190, 108, 108), SIGN.mixed("#587080", 0.6), 10, rings)
            + beams([((30, -215), (100, -262))], 5, TIMBER)
            + svg.path("M84 -251l8 -26l22 -12l-4 21l20 6l-22 14Z", "#88a4a8"))


def steam_pipe(_: random.Random) -> str:
    return (beams([((0, 30), (0, -190))], 50, COPPER) + slab(-40, -222, 80, 30, BOILER) + slab(-38, -40, 76, 20, BOILER)
            + svg.transform(spoked_wheel(32, 5, 8, BOILER.mixed("#c85048", 0.5)), 0, -115))


def rising_puff(lag: float, height_m: float, size: float = 1) -> Motion:
    def motion(phase: float) -> dict[str, float]:
        age = (phase + lag) % 1
        return {"y": height_m * age, "x": 0.4 * age ** 2, "opacity": lerp_keys(age, {0: 0, 0.1: 0.8, 0.92: 0}),
                **uniform_scale(size * (0.4 + 1.2 * age))}
    return motion


def steam() -> Figure:
    puff = svg.blur("".join(svg.circle(x, y, size, "#e8d0c8")
                            for x, y, size in ((-18, 6, 24), (16, 8, 22), (0, -12, 27))), 4)
    return Figure("caves/steam", [FigurePart(f"puff{index}", puff, (0, -230), idle=rising_puff(index / 4, 2))
                                  for index in range(4)], 2.4, 70, 40)
