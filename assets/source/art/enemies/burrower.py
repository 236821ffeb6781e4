"""The mole. His mound is low and round, so that shots are seen to clear it and a roll to reach it."""

from .. import svg
from ..bake import seeded
from ..motion import keyed, stretched, uniform, wave
from ..rig import Pose
from ..shading import Palette, shade
from .features import FLESH, HOT, INK, IVORY, LILAC, VIOLET, ball, far, faces, gloss, limb, maw, scowl
from .figure import Act, Figure, Piece
from .posing import WARNING_SECONDS, layered, partly, shown, snap, swapped
from .signals import defeat, enemy, warning

RADIUS = 45
EARTH = Palette("#d09c68", "#9c6450", "#ffe4b0", "#48222b")
EYES = [(4, -62, 8, 9.2), (22, -63, 5.8, 8.2)]
CLODS = ("clod_0", "clod_1", "clod_2")
MOLE = ("body", "glare", "nose", "paw_near", "paw_far", "foot_near", "foot_far", "tail")
CLAWS = {"claws_back": -25, "claws_front": 30}


def body() -> str:
    outline = ("M-35 -32C-37 -56 -26 -78 -8 -83L-12 -90L-2 -86L1 -93L7 -85C24 -83 32 -70 33 -56"
               "C38 -42 36 -6 0 -6C-22 -6 -34 -14 -35 -32Z")
    muzzle = shade("M8 -48Q16 -57 42 -56L43 -47Q34 -37 18 -38Q8 -40 8 -48Z", LILAC, 3, outline_width=0)
    return shade(outline, VIOLET, 8, svg.ellipse(12, -20, 20, 17, LILAC.base) + gloss("M9 -80Q18 -78 23 -74")) + muzzle


def paw(x: float, y: float, angle: float, tint: float = 0, claw: Palette = IVORY) -> str:
    """A spade of a hand that points right from its wrist, before it is turned."""
    nails = "".join(svg.transform(shade("M6 -4.2Q19 -5 27 2Q17 4.6 6 4.2Z", claw.mixed(INK, tint), 2, outline_width=1.8),
                                  9, 0, spread) for spread in (-32, 32, 0))
    hand = limb("M-4 0H6", VIOLET.mixed(INK, tint), 10) + nails + ball(11, 0, 9.5, 11, FLESH.mixed(INK, tint))
    return svg.transform(hand, x, y, angle, 0.9)


def mound() -> str:
    rng = seeded("burrower/mound")
    heap = shade("M-47 1Q-42 -10 -32 -12Q-28 -22 -17 -20Q-8 -13 6 -15Q18 -13 27 -17Q36 -17 38 -9Q45 -7 48 1Z", EARTH, 4)
    return heap + "".join(shade(svg.blob(rng, x, y, size * 1.3, size), EARTH, 2.2, outline_width=1.3)
                          for x, y, size in [(-30, -5, 5), (-15, -9, 4), (-3, -3, 4.5), (14, -6, 5), (31, -4, 4)])


def peeking(furious: bool) -> str:
    """The top of his head, ploughing along."""
    crown = shade("M-22 -4C-24 -24 -10 -32 4 -32C18 -32 28 -24 28 -4Z", VIOLET, 5)
    return crown + scowl([(1, -21, 7, 7.4), (17, -21, 5.4, 7)], furious) + ball(31, -19, 6.5, 5.5, FLESH)


def figure() -> Figure:
    teeth = shade("M20 -43H31V-34H20Z", IVORY, 1.4, svg.stroke("M25.5 -43V-34", INK, 1.2), 1.5)
    mouths = (teeth + svg.stroke("M11 -43Q22 -45 36 -44", INK, 2.4),
              maw("M10 -45H36Q34 -25 22 -26Q11 -28 10 -45Z", svg.ellipse(22, -26, 8, 5, FLESH.shadow)) + teeth,
              maw(svg.oval(24, -38, 8, 6)) + teeth)
    clod = shade(svg.blob(seeded("burrower/clod"), 0, -8, 6, 5), EARTH, 2, outline_width=1.5)
    return enemy("burrower", RADIUS, [
        Piece("tail", "body", (-32, -22), limb("M-32 -22Q-43 -22 -45 -33", FLESH, 3.4)),
        Piece("paw_far", "body", (24, -34), paw(24, -34, 5, 0.2)),
        Piece("foot_far", "root", (12, -8), ball(18, -6.5, 11, 4.6, far(FLESH))),
        Piece("body", "root", (0, -6), body()),
        Piece("foot_near", "root", (-16, -8), ball(-11, -7, 12, 5, FLESH)),
        *faces("body", (14, -56), EYES, mouths),
        Piece("blink", "body", (14, -56), mouths[0] + svg.stroke("M-4 -63Q4 -56 12 -61M17 -61Q22 -57 28 -64", INK, 3.4),
              hidden=True),
        Piece("nose", "body", (36, -52), ball(41, -53, 8, 7, FLESH.mixed(HOT.base, 0.25), gloss("M42 -57L45 -55", 2))),
        Piece("paw_near", "body", (-17, -38), paw(-17, -38, 25)),
        *(Piece(name, "mound", (x, -6), paw(x, -6, x - 90, claw=HOT), hidden=True) for name, x in CLAWS.items()),
        Piece("peek", "mound", (0, -4), peeking(False), hidden=True),
        Piece("peek_furious", "peek", (0, -4), peeking(True), hidden=True),
        Piece(CLODS[0], "root", (0, -8), clod, hidden=True),
        *(Piece(name, "root", (0, -8), hidden=True, borrows=f"burrower/{CLODS[0]}") for name in CLODS[1:]),
        Piece("mound", "root", (0, 0), mound(), hidden=True)])


def buried() -> Pose:
    return shown(*MOLE, "fury", opacity=0) | shown("mound", "peek")


def flung(phase: float, reaches: tuple[float, ...], height: float) -> Pose:
    """Clods in flight, one after another, each to its own distance from the mound."""
    ages = [(phase + index / len(CLODS)) % 1 for index in range(len(CLODS))]
    return {name: {"opacity": keyed(age, {0.05: 0, 0.15: 1, 0.8: 1, 0.92: 0}), "x": reach * (0.3 + 0.7 * age),
                   "y": 4 * height * age * (1 - age), "angle": 150 * age}
            for name, age, reach in zip(CLODS, ages, reaches)}


def idle(phase: float) -> Pose:
    return layered(buried(), {"peek": {"y": 0.012 * wave(phase) - 0.012, "angle": 3 * wave(phase, 0.2)},
                              "mound": stretched(1 + 0.02 * wave(phase))})


def walk(phase: float) -> Pose:
    return layered(buried(), flung(phase, (-0.7, -0.55, -0.8), 0.2),
                   {"peek": {"y": 0.012 * wave(2 * phase) - 0.025, "angle": 5 * wave(phase), "x": 0.02 * wave(phase)},
                    "mound": stretched(1 + 0.06 * wave(2 * phase, 0.2))})


def warn(progress: float) -> Pose:
    """The mound heaves and spits earth, and red claws come up through it."""
    claws = {name: {"opacity": 1, "angle": 12 * wave(progress * 4, x / 100)} | uniform(0.3 + 0.95 * snap(progress))
             for name, x in CLAWS.items()}
    return layered(warning(progress, RADIUS, -0.35), buried(), shown("peek_furious"), claws,
                   flung(progress * 2, (-0.7, 0.7, -0.4), 0.5),
                   {"mound": {"x": 0.035 * wave(progress * 7), "scale_y": 1 + 0.15 * snap(progress)},
                    "peek": {"y": 0.04 * snap(progress)}, "flare": {"y": -0.2, "scale_y": 0.55}})


def leap(progress: float) -> Pose:
    lunge: Pose = {"paw_near": {"angle": 140, "y": 0.12, "x": -0.05} | uniform(1.25),
                   "paw_far": {"angle": 65, "y": 0.2, "x": 0.05} | uniform(1.25), "tail": {"angle": 80},
                   "foot_near": {"angle": -55}, "foot_far": {"angle": -60}, "body": {"angle": 8}}
    shed = {name: {"opacity": keyed(progress, {0.6: 1, 0.9: 0}), "x": across * (0.4 + progress),
                   "y": 0.5 * progress - 0.9 * progress ** 2} for name, across in zip(CLODS, (-0.5, 0.45, -0.2))}
    return layered(partly(lunge, snap(progress)), swapped("glare", "fury"), shed,
                   {"root": stretched(keyed(progress, {0: 1.3, 0.3: 1.18, 1: 1.04}))})


def out(phase: float) -> Pose:
    """He sits blinking in the light, with his guard down."""
    return layered(swapped("glare", "blink", 0.2 < phase < 0.32 or 0.45 < phase < 0.57), {
        "body": {"angle": 3 * wave(phase)} | stretched(1 + 0.03 * wave(2 * phase)),
        "nose": {"y": 0.012 * wave(5 * phase)}, "tail": {"angle": 15 * wave(2 * phase)},
        "paw_near": {"angle": 8 * wave(phase, 0.2)}, "paw_far": {"angle": 8 * wave(phase, 0.35) - 15}})


def acts() -> dict[str, Act]:
    sprawl: Pose = {"paw_near": {"angle": 170}, "paw_far": {"angle": 30}, "foot_near": {"angle": -40},
                    "foot_far": {"angle": 45}}
    return {"idle": Act(1.4, idle, loop=True), "walk": Act(0.6, walk, loop=True), "warn": Act(WARNING_SECONDS, warn),
            "leap": Act(0.5, leap), "out": Act(1.2, out, loop=True), "defeated": defeat(figure, RADIUS, sprawl)}
