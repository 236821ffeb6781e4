"""Makes the landmarks of the underground river and of the green grotto near the surface."""

import random

from .. import svg
from ..bake import Sprite
from ..meadow.plants.foliage import SHADED, SUNLIT, clumps, frond, vine
from ..meadow.plants.trees import bark_grooves
from ..motion import lerp_keys, uniform_scale, wave
from ..rig import Rig
from ..scenery.building import archway, beams, boarded, roundness, slab, spoked_wheel, trestle
from ..scenery.figure import Figure, FigurePart, Motion, spin, still
from ..scenery.shapes import BARK, matte_palette, shade_unlined, tapered_outline
from .common import DRIPSTONE, TIMBER
from .mine import lamp
from .stones import faceted_stone, stone_corners

WET_WOOD = matte_palette("#7c7c6c", "#4c5460", "#b8c8a8")
SHINGLES = matte_palette("#3c7c84", "#285068", "#80c4b4")
IDOL = matte_palette("#7c9c80", "#506c68", "#d0e0a8")
FALLS_HEIGHT = 2200


def sprites() -> list[Sprite]:
    return [still("caves/great_falls", great_falls, (-560, -FALLS_HEIGHT - 150, 560, 60), 36),
            still("caves/rowing_boat", rowing_boat, (-200, -150, 200, 30)),
            still("caves/stilt_house", stilt_house, (-380, -720, 380, 30), 80),
            still("caves/mist", mist_bank, (-600, -200, 600, 200), 16),
            still("caves/great_roots", great_roots, (-700, -80, 700, 1050), 70),
            still("caves/mole_statue", mole_statue, (-380, -760, 420, 30), 70),
            still("caves/giant_fern", lambda _: ferns(330), (-330, -360, 330, 20), 80),
            still("caves/green_fern", lambda _: ferns(105), (-110, -120, 110, 20)),
            still("caves/creepers", lambda rng: "".join(vine(rng, x, -10, rng.uniform(90, 240), SUNLIT)
                                                        for x in (-40, -12, 16, 44)), (-80, -20, 80, 270)),
            *falling_water().sprites(), *water_wheel().sprites()]


def rigs() -> list[Rig]:
    return [falling_water().rig(), water_wheel().rig()]


def great_falls(rng: random.Random) -> str:
    sheet = f"M-290 {-FALLS_HEIGHT}H290Q340 -1200 370 40H-370Q-340 -1200 -290 {-FALLS_HEIGHT}Z"
    ribbons = "".join(svg.ellipse(rng.uniform(-360, 360), -rng.uniform(0, FALLS_HEIGHT), rng.uniform(6, 24),
                                  rng.uniform(200, 520), rng.choice(("#c8f4f0", "#3c98b0")), 0.35) for _ in range(90))
    rocks = "".join(faceted_stone(rng, stone_corners(rng, side * (390 + y * 0.035), y, rng.uniform(70, 120), 130),
                                  DRIPSTONE,
                                  -0.4) for y in range(-FALLS_HEIGHT + 60, 0, 150) for side in (-1, 1))
    lintel = "".join(faceted_stone(rng, stone_corners(rng, x, -FALLS_HEIGHT, 110, 100), DRIPSTONE, -0.4)
                     for x in range(-280, 281, 140))
    water = svg.gradient(sheet, (0, -FALLS_HEIGHT), (0, 0), svg.even_stops("#286c90", "#58b8c4", "#68c4cc", "#a0e4e0"))
    return water + svg.clip(sheet, ribbons) + rocks + lintel + svg.glow(0, -60, 550, 420, "#e0fff8", 0.8)


def falling_water() -> Figure:
    def falling(lag: float) -> Motion:
        def motion(phase: float) -> dict[str, float]:
            fallen = (phase + lag) % 1
            return {"y": -17 * fallen, "opacity": lerp_keys(fallen, {0: 0, 0.15: 1, 0.85: 1, 0.95: 0})}
        return motion

    def swelling(lag: float) -> Motion:
        return lambda phase: uniform_scale(2.6 + 0.5 * wave(phase * 3, lag))

    streak = svg.path("M0 -190Q16 120 0 190Q-16 120 0 -190Z", "#e8fffc", 0.6)
    return Figure("caves/great_falls", [
        *(FigurePart(f"streak{index}", streak, (index * 48 - 264, -1900), idle=falling(index * 5 % 12 / 12))
          for index in range(12)),
        *(FigurePart(f"foam{index}", at=(index * 130 - 325, -20), idle=swelling(index * 0.37),
                     shared_sprite="caves/foam")
          for index in range(6))], 2, 200, 36)


def water_wheel() -> Figure:
    paddles = "".join(svg.transform(slab(250, -9, 100, 18, WET_WOOD), angle=angle) for angle in range(0, 360, 20))
    wheel = paddles + spoked_wheel(235, 6, 16, WET_WOOD) + spoked_wheel(305, 12, 26, WET_WOOD)
    return Figure("caves/water_wheel", [FigurePart("wheel", wheel, (0, -300), idle=spin(-1)), FigurePart(
        "frame", trestle(((-130, 40), (-14, -300)), ((130, 40), (14, -300)), 2, 28, TIMBER))], 14, 360, 70)


def rowing_boat(rng: random.Random) -> str:
    hull = "M-150 -62Q0 -36 165 -84Q140 10 70 18H-110Q-146 0 -150 -62Z"
    return (beams([((-20, -40), (-120, -130))], 8, WET_WOOD)
            + boarded(rng, hull, (-160, -90, 170, 20), SHINGLES, 20, False)
            + svg.stroke("M-150 -62Q0 -36 165 -84", WET_WOOD.rim, 9) + beams([((10, -58), (110, 14))], 8, WET_WOOD))


def stilt_house(rng: random.Random) -> str:
    walls, roof = "M-190 -260V-480L0 -620L190 -480V-260Z", "M-260 -450L0 -670L260 -450L225 -425L0 -605L-225 -425Z"
    net = svg.clip("M200 -250H320Q330 -110 270 -70Q210 -120 200 -250Z", svg.stroke(
        "".join(f"M{x} -260l200 200M{x + 200} -260l-200 200" for x in range(20, 330, 22)), WET_WOOD.rim, 2))
    window = (svg.glow(75, -410, 150, 150, "#ffd080", 0.6) + svg.circle(75, -410, 46, TIMBER.shadow)
              + svg.circle(75, -410, 37, "#ffe0a0") + svg.stroke("M38 -410H112M75 -447V-373", TIMBER.shadow, 5))
    return (trestle(((-200, 30), (-170, -250)), ((0, 30), (0, -250)), 1, 22, WET_WOOD)
            + trestle(((0, 30), (0, -250)), ((200, 30), (170, -250)), 1, 22, WET_WOOD)
            + slab(100, -660, 44, 130, DRIPSTONE)
            + boarded(rng, walls, (-190, -620, 190, -260), WET_WOOD) + shade_unlined(roof, SHINGLES, 10)
            + svg.path(archway(-80, -260, 48, 180), SHINGLES.shadow) + window + net
            + slab(-280, -268, 610, 24, WET_WOOD)
            + svg.transform(lamp(rng), -245, -435))


def mist_bank(rng: random.Random) -> str:
    return "".join(svg.glow(x, rng.uniform(-40, 40), 280, rng.uniform(100, 150), "#d0fff4", 0.4)
                   for x in range(-300, 301, 100))


def great_roots(rng: random.Random) -> str:
    """Draws the roots of a tree that hang from the roof, 10 m long."""
    body = ""
    for x, reach, length, dimness in ((-170, -330, 700, 0.45), (190, 340, 760, 0.45), (20, 60, 820, 0.3),
                                      (-90, -190, 980, 0), (100, 170, 900, 0)):
        knots = [(x + reach * step / 4 + rng.uniform(-45, 45) * (step > 0), length * step / 4 - 60, 170 - 41 * step)
                 for step in range(5)]
        fork_x, fork_y, _ = knots[2]
        fork = ((fork_x, fork_y - 40, 50), (fork_x - reach * 0.35, fork_y + 140, 32),
                (fork_x - reach * 0.2, fork_y + 340, 4))
        body += shade_unlined(tapered_outline(knots) + tapered_outline(fork), BARK.mixed("#284838", dimness), 18,
                              bark_grooves(rng, knots, 12))
    vines = "".join(vine(rng, x, 40, rng.uniform(250, 620), SUNLIT, 32) for x in range(-400, 401, 115))
    return body + vines + clumps(rng, [(x, 20, 130, 70) for x in range(-340, 341, 170)], SHADED, 36)


def mole_statue(rng: random.Random) -> str:
    """Draws an overgrown statue of a mole who holds up an acorn."""
    outline = "M-220 -90C-260 -330 -170 -640 0 -650C170 -640 260 -330 220 -90Z"
    body = shade_unlined(outline, IDOL.mixed(IDOL.shadow, 0.45), 34, roundness(outline, -230, 230) + svg.stroke(
        "M-125 -490q35 26 70 0M55 -490q35 26 70 0M-60 -430l-120 -14M-60 -412l-115 20M60 -430l120 -14M60 -412l115 20"
        "M-90 -640l24 60l-22 36M190 -200l-50 30l10 60", "#34504c", 8))
    snout = (slab(-22, -392, 44, 46, IDOL.mixed("#ffffff", 0.2)) + shade_unlined(svg.oval(0, -425, 66, 48), IDOL, 12)
             + shade_unlined(svg.oval(0, -446, 30, 21), IDOL.mixed(IDOL.shadow, 0.8), 6))
    acorn = (shade_unlined("M-58 -260Q-60 -150 0 -128Q60 -150 58 -260Z", IDOL.mixed("#d8c870", 0.5), 12)
             + shade_unlined("M-72 -250Q-66 -318 0 -318Q66 -318 72 -250Z", IDOL.mixed("#786848", 0.5), 10))
    paws = "".join(shade_unlined(svg.oval(side * 112, -220, 66, 50), IDOL, 12, svg.stroke(
        f"M{side * 48} -236h{side * 44}M{side * 48} -206h{side * 44}", IDOL.shadow, 6)) for side in (-1, 1))
    moss = clumps(rng, ((-60, -640, 130, 44), (-200, -110, 80, 40)), SUNLIT, 22)
    return (body + snout + acorn + paws + slab(-260, -100, 520, 60, IDOL, 10) + slab(-300, -46, 600, 80, IDOL, 10)
            + "".join(vine(rng, x, -610, length, SUNLIT, 24) for x, length in ((-150, 330), (-110, 130))) + moss
            + svg.transform(ferns(150), 240))


def ferns(length: float) -> str:
    return "".join(svg.transform(frond(length * size, SHADED.tone(light - 0.3), SUNLIT.tone(light)), 0, 12, side * lean,
                                 side, 1)
                   for size, lean, light in ((1, -14, 0.5), (0.9, 14, 0.65), (0.7, 38, 0.85)) for side in (-1, 1))
