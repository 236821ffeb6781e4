"""Draws and animates the burrower, a mole.

His mound is low and round, so that players can see that shots pass over it and that a roll hits it. His nose
and paws are yellow, because any hit that reaches him defeats him.
"""

from .. import svg
from ..bake import seeded_rng
from ..cutout import Animation, Cutout, Piece
from ..motion import lerp_keys, squash_stretch, uniform_scale, wave
from ..rig import Pose
from ..shading import Palette, shade
from .body_parts import (ANY_HIT, FLESH, INK, IVORY, LILAC, PLUM, VIOLET, faces, far_side, gloss, limb,
                         open_mouth, scowl, shaded_oval)
from .posing import WARNING_SECONDS, combine_poses, overshoot, scale_pose, shown, swapped
from .signals import defeat, enemy_cutout, warning

RADIUS = 45
EARTH = Palette("#d0a478", "#9c6c58", "#ffe4b8", "#48222b")
EYES = [(3, -64, 8.4, 9.6), (21.5, -65, 6, 8.4)]
CLODS = ("clod_0", "clod_1", "clod_2")
MOLE = ("body", "glare", "nose", "paw_near", "paw_far", "foot_near", "foot_far", "tail")
CLAWS = {"claws_back": -29, "claws_front": 40}


def body() -> str:
    outline = ("M-38 -34C-39 -58 -26 -78 -8 -83Q-13 -86 -12 -90Q-5 -90 -1 -85Q0 -90 4 -91Q8 -88 8 -84"
               "C22 -82 29 -72 31 -61Q36 -57 43 -55Q44 -43 32 -37C35 -20 24 -6 0 -6C-24 -6 -37 -15 -38 -34Z")
    muzzle = shade("M4 -45Q8 -56 24 -55L46 -60V-37Q22 -30 10 -37Q4 -40 4 -45Z", LILAC, 3, outline_width=0)
    whiskers = svg.stroke("M14 -50L0 -52M13 -47L-1 -45", VIOLET.outline, 1.3)
    return shade(outline, VIOLET, 8, svg.ellipse(11, -15, 20, 16, ANY_HIT.base) + muzzle + whiskers
                 + gloss("M9 -79Q17 -77 22 -73"))


def paw(x: float, y: float, angle: float, tint: float = 0) -> str:
    """Draws a broad digging paw. At an angle of 0, it points right from the wrist."""
    nail = shade("M6 -4.4Q19 -5.4 27 2Q17 4.8 6 4.4Z", IVORY.mixed(PLUM.shadow, tint), 2, outline_width=1.8)
    nails = "".join(svg.transform(nail, 7, 0, spread) for spread in (-30, 30, 0))
    return svg.transform(nails + shaded_oval(8, 0, 11, 11.5, ANY_HIT.mixed(PLUM.shadow, tint)), x, y, angle, 1.05)


def mound() -> str:
    """Draws the mound, which is high behind him and low in front of his eyes."""
    rng = seeded_rng("burrower/mound")
    creases = svg.stroke("M-30 -19q5 2 5 7M-40 -9q5 0 7 4", EARTH.shadow, 2)
    heap = shade("M-50 0Q-47 -8 -40 -9Q-39 -19 -30 -19Q-24 -27 -16 -20Q-10 -18 -9 -10Q-2 -12 3 -8Q12 -11 19 -7"
                 "Q28 -11 34 -8Q44 -10 49 0Z", EARTH, 4.5, creases)
    return heap + "".join(shade(svg.blob(rng, x, y, size * 1.3, size, 5), EARTH, 2.2, outline_width=1.5)
                          for x, y, size in [(-17, -4, 5.5), (-8, -2, 3.5), (38, -3, 4.5)])


def peeking(furious: bool) -> str:
    """Draws the top of his head, which shows as he digs along."""
    crown = shade("M-30 -6C-31 -32 -14 -43 4 -43C22 -43 33 -32 34 -6Z", VIOLET, 5)
    return crown + scowl([(2, -26, 8.6, 9.4), (21, -26, 6.4, 8.6)], furious) + shaded_oval(39, -21, 11, 9.5, ANY_HIT)


def cutout() -> Cutout:
    teeth = shade("M20 -43H31V-34H20Z", IVORY, 1.4, svg.stroke("M25.5 -43V-34", INK, 1.2), 1.5)
    mouths = (teeth + svg.stroke("M12 -39Q20 -45 37 -44", INK, 2.4),
              open_mouth("M11 -44H34Q32 -25 22 -26Q12 -28 11 -44Z", svg.ellipse(22, -26, 8, 5, FLESH.shadow)) + teeth,
              open_mouth(svg.oval(24, -38, 8, 6)) + teeth)
    lids = svg.stroke("M-5 -65Q3 -58 11 -63M16 -63Q21 -59 27 -66", INK, 3.4)
    claws = [Piece(name, "mound", (x, -10), paw(x, -10, x * 0.4 - 90), hidden=True)
             for name, x in CLAWS.items()]
    clod = shade(svg.blob(seeded_rng("burrower/clod"), 0, -8, 6, 5), EARTH, 2, outline_width=1.5)
    return enemy_cutout("burrower", RADIUS, [
        Piece("tail", "body", (-32, -22), limb("M-32 -20Q-62 -14 -58 -48", VIOLET, 4.4)
              + shaded_oval(-58, -52, 6, 8, ANY_HIT)),
        Piece("paw_far", "body", (28, -24), paw(28, -24, -8, 0.15)),
        Piece("foot_far", "root", (12, -8), shaded_oval(18, -6.5, 11, 4.6, far_side(ANY_HIT))),
        Piece("body", "root", (0, -6), body()),
        Piece("foot_near", "root", (-16, -8), shaded_oval(-11, -7, 12, 5, ANY_HIT)),
        *faces("body", (14, -56), EYES, mouths),
        Piece("blink", "body", (14, -56), mouths[0] + lids, hidden=True),
        Piece("nose", "body", (36, -52), shaded_oval(45, -55, 12, 10, ANY_HIT, gloss("M46 -61L51 -58", 2.4))),
        Piece("paw_near", "body", (-21, -36), paw(-21, -36, 5)),
        *claws,
        Piece("peek", "mound", (0, -4), peeking(False), hidden=True),
        Piece("peek_furious", "peek", (0, -4), peeking(True), hidden=True),
        Piece(CLODS[0], "root", (0, -8), clod, hidden=True),
        *(Piece(name, "root", (0, -8), hidden=True, shared_sprite=f"burrower/{CLODS[0]}") for name in CLODS[1:]),
        Piece("mound", "root", (0, 0), mound(), hidden=True)])


def buried() -> Pose:
    return shown(*MOLE, "fury", opacity=0) | shown("mound", "peek")


def flying_clods(phase: float, reaches: tuple[float, ...], height: float) -> Pose:
    """Poses clods that fly out one after another, each to its own distance from the mound."""
    ages = [(phase + index / len(CLODS)) % 1 for index in range(len(CLODS))]
    return {name: {"opacity": lerp_keys(age, {0.05: 0, 0.15: 1, 0.8: 1, 0.92: 0}), "x": reach * (0.3 + 0.7 * age),
                   "y": 4 * height * age * (1 - age), "angle": 150 * age}
            for name, age, reach in zip(CLODS, ages, reaches)}


def idle(phase: float) -> Pose:
    return combine_poses(buried(), {"peek": {"y": 0.012 * wave(phase) - 0.012, "angle": 3 * wave(phase, 0.2)},
                                    "mound": squash_stretch(1 + 0.02 * wave(phase))})


def walk(phase: float) -> Pose:
    return combine_poses(buried(), flying_clods(phase, (-0.85, -0.7, -0.95), 0.18),
                         {"peek": {"y": -0.01, "angle": 4 * wave(phase), "x": 0.015 * wave(phase, 0.1)},
                          "mound": squash_stretch(1 + 0.05 * wave(phase, 0.2))})


def warn(progress: float) -> Pose:
    """Returns the warning pose, in which the mound shakes and throws earth, and his claws come up through it."""
    claws = {name: {"opacity": 1, "angle": 12 * wave(progress * 4, x / 100)}
             | uniform_scale(0.3 + 0.95 * overshoot(progress))
             for name, x in CLAWS.items()}
    return combine_poses(warning(progress, RADIUS, -0.3), buried(), shown("peek_furious"), claws,
                         flying_clods(progress * 2, (-0.7, 0.7, -0.4), 0.5),
                         {"mound": {"x": 0.035 * wave(progress * 7), "scale_y": 1 + 0.15 * overshoot(progress)},
                          "peek": {"scale_y": 1 + 0.2 * overshoot(progress)}, "flare": {"y": -0.3}})


def leap(progress: float) -> Pose:
    lunge: Pose = {"paw_near": {"angle": 140, "y": 0.16, "x": -0.05} | uniform_scale(1.25),
                   "paw_far": {"angle": 70, "y": 0.3, "x": 0.06} | uniform_scale(1.25), "tail": {"angle": 80},
                   "foot_near": {"angle": -55}, "foot_far": {"angle": -60}, "body": {"angle": 8}}
    shed = {name: {"opacity": lerp_keys(progress, {0.6: 1, 0.9: 0}), "x": across * (0.4 + progress),
                   "y": 0.5 * progress - 0.9 * progress ** 2} for name, across in zip(CLODS, (-0.5, 0.45, -0.2))}
    return combine_poses(scale_pose(lunge, overshoot(progress)), swapped("glare", "fury"), shed,
                         {"root": squash_stretch(lerp_keys(progress, {0: 1.3, 0.3: 1.18, 1: 1.04}))})


def above_ground(phase: float) -> Pose:
    """Returns the pose in which he sits above ground, blinking and defenceless."""
    return combine_poses(swapped("glare", "blink", 0.21 < phase < 0.32 or 0.46 < phase < 0.57), {
        "body": {"angle": 3 * wave(phase)} | squash_stretch(1 + 0.03 * wave(2 * phase)),
        "nose": {"y": 0.012 * wave(5 * phase)}, "tail": {"angle": 15 * wave(2 * phase)},
        "paw_near": {"angle": 8 * wave(phase, 0.2)}, "paw_far": {"angle": 8 * wave(phase, 0.35) - 15}})


def animations() -> dict[str, Animation[Pose]]:
    sprawl: Pose = {"paw_near": {"angle": 170}, "paw_far": {"angle": 30}, "foot_near": {"angle": -40},
                    "foot_far": {"angle": 45}}
    return {"idle": Animation(1.4, idle, loop=True),
            "walk": Animation(0.6, walk, loop=True), "warn": Animation(WARNING_SECONDS, warn),
            "leap": Animation(0.5, leap),
            "out": Animation(1.2, above_ground, loop=True), "defeated": defeat(cutout, RADIUS, sprawl)}
