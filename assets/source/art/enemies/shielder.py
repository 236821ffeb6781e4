"""Draws and animates the shielder, a pill bug dressed as a knight.

He has a shield in front and a spike on top, but his bare rump is marked with a blue target.
"""

from .. import svg
from ..cutout import Animation, Cutout, Piece
from ..motifs import glint_outline, rivet
from ..motion import lerp_keys, squash_stretch, uniform_scale, wave
from ..rig import Pose
from ..shading import Palette, shade
from .body_parts import (HIT_FROM_BEHIND, INK, IVORY, LILAC, ORCHID, PLUM, VIOLET, faces, far_side, gloss,
                         limb, open_mouth, shaded_oval)
from .posing import WARNING_SECONDS, combine_poses, overshoot, scale_pose, swapped
from .signals import defeat, enemy_cutout, warning

RADIUS = 50
WOUND_UP: Pose = {"body": {"angle": 21, "x": -0.05, "y": 0.02}, "head": {"angle": -10},
                  "shield": {"x": -0.06, "y": 0.14, "angle": 16}, "feeler": {"angle": -35}}
LUNGING: Pose = {"body": {"angle": -20, "x": -0.04}, "head": {"angle": 8}, "shield": {"x": 0.16, "angle": -9},
                 "foot_far": {"x": -0.14, "angle": -50}, "foot_near": {"x": -0.12, "y": 0.03, "angle": -70},
                 "feeler": {"angle": 35}, "rump": {"scale_x": 1.1}}


def rump() -> str:
    target = "".join(svg.ellipse(-40, -38, size * 0.85, size, colour)
                     for size, colour in [(15, IVORY.base), (11.5, HIT_FROM_BEHIND.base), (4.5, IVORY.base)])
    return shaded_oval(-30, -38, 29, 30, HIT_FROM_BEHIND, target)


def body() -> str:
    """Draws the body. His armour plates are too small for him, and do not cover his back."""
    belly = shaded_oval(6, -34, 21, 24, ORCHID, svg.stroke("M0 -40H30M0 -30H30M0 -21H30", ORCHID.shadow, 2))
    plates = "".join(shade(f"M{x} {y}Q{x + 12} {y - 9} {x + 27} {y - 3}Q{x + 32} {y + 8} {x + 26} {y + 15}"
                           f"Q{x + 12} {y + 11} {x + 2} {y + 16}Q{x - 3} {y + 8} {x} {y}Z", VIOLET, 4, outline_width=2)
                     for x, y in [(-19, -26), (-17, -38), (-20, -50), (-26, -62)])
    return belly + plates


def helmet() -> str:
    spike = shade("M-6 -88L4 -120L14 -88Z", IVORY, 3, outline_width=2)
    barbs = shade("M-17 -79L-23 -99L-5 -89Z", IVORY, 2.4, outline_width=2)
    dome = shade("M-21 -62C-24 -82 -12 -93 4 -93C18 -93 28 -85 28 -75L-8 -74L-11 -60Z", VIOLET, 5,
                 gloss("M8 -88Q17 -87 21 -81"))
    band = shade(svg.box(-12, -80, 42, 6, 3), HIT_FROM_BEHIND, 1.8, outline_width=1.8)
    return spike + barbs + dome + band + rivet(-15, -69, 2.2, VIOLET)


def shield(field: Palette) -> str:
    outline = "M28 -86Q40 -97 53 -86C57 -56 56 -22 41 -3C26 -22 24 -56 28 -86Z"
    face = "M33 -83Q40 -89 48.5 -83C51 -56 50 -30 41 -14C32 -30 30 -56 33 -83Z"
    chevrons = svg.stroke("M28 -78L41 -69L54 -78M28 -38L41 -29L54 -38", HIT_FROM_BEHIND.base, 7)
    return (shade(outline, ORCHID, 3.5) + shade(face, field, 3, chevrons, 1)
            + shaded_oval(44, -52, 7.5, 9, HIT_FROM_BEHIND) + gloss("M45 -57L47 -55", 2.4))


def foot(x: float, palette: Palette) -> str:
    return (limb(f"M{x} -22V-7", palette, 6)
            + shade(f"M{x - 7} -2Q{x - 8} -11 {x + 1} -11Q{x + 12} -10 {x + 13} -2Z", palette, 2.4, outline_width=2))


def cutout() -> Cutout:
    mouths = (svg.stroke("M5 -48Q12 -52 19 -49", INK, 2.4),
              open_mouth("M3 -51H21Q18 -43 5 -45Z", svg.path("M0 -53H22V-48H0Z", "#ffffff")),
              open_mouth(svg.oval(12, -48, 3.5, 3)))
    return enemy_cutout("shielder", RADIUS, [
        Piece("foot_far", "root", (10, 0), foot(10, far_side(VIOLET))),
        Piece("foot_near", "root", (-12, 0), foot(-12, VIOLET)),
        Piece("rump", "body", (-12, -32), rump()),
        Piece("arms", "shield", (34, -42), limb("M6 -44Q18 -36 34 -42M6 -32Q18 -24 36 -30", PLUM, 5)),
        Piece("body", "root", (-2, -14), body()),
        Piece("feeler", "head", (-16, -76), limb("M-16 -76q-13 -9 -21 0", VIOLET, 1.8)
              + shaded_oval(-38, -74, 4, 4, LILAC)),
        Piece("head", "body", (0, -50), shaded_oval(5, -63, 23, 21, ORCHID)),
        *faces("head", (10, -62), [(2, -62, 7.6, 8.8), (18.5, -62, 5.4, 8)], mouths),
        Piece("helm", "head", (0, -76), helmet()),
        Piece("shield", "root", (40, -46), shield(VIOLET)),
        Piece("shield_hot", "shield", (40, -46), shield(IVORY), hidden=True),
        Piece("glint",
              "shield", (53, -52), svg.transform(svg.glow(0, 0, 30, 30, "#fff4b8")
                                                 + svg.path(glint_outline(30), "#ffffff"), 53, -52), hidden=True)])


def idle(phase: float) -> Pose:
    return {"body": squash_stretch(1 + 0.025 * wave(phase)), "head": {"angle": 3 * wave(phase, 0.15)},
            "rump": {"angle": 6 * wave(2 * phase)} | uniform_scale(1 + 0.04 * wave(phase, 0.3)),
            "shield": {"y": 0.012 + 0.012 * wave(phase, 0.2)}, "feeler": {"angle": 12 * wave(phase, 0.35)}}


def warn(progress: float) -> Pose:
    """Returns the warning pose, in which he leans far back and raises his shield, which flashes white."""
    return combine_poses(scale_pose(WOUND_UP, overshoot(progress)), warning(progress, RADIUS, 0.26),
                         {"shield_hot": {"opacity": min(1.0, progress * 8)}, "alert": {"x": 0.05},
                          "shield": {"angle": 3 * progress * wave(progress * 7)}})


def bash(progress: float) -> Pose:
    """Returns the attacking pose. The game moves him forward, so his feet stay off the ground throughout."""
    thrust = lerp_keys(progress, {0: 0, 0.14: 1.08, 0.26: 1, 0.7: 0.95, 1: 0})
    return combine_poses(scale_pose(WOUND_UP, lerp_keys(progress, {0: 1, 0.14: 0})), scale_pose(LUNGING, thrust),
                         swapped("glare", "fury"),
                         {"shield_hot": {"opacity": lerp_keys(progress, {0.7: 1, 1: 0})},
                          "root": {"y": lerp_keys(progress, {0: 0, 0.12: 0.1, 0.5: 0.14, 1: 0})}})


def block(progress: float) -> Pose:
    """Returns the blocking pose, in which he ducks behind the shield and it flashes."""
    jolt = lerp_keys(progress, {0: 0.7, 0.2: 1, 1: 0})
    ducked = {"shield": {"x": -0.09, "angle": 7}, "body": {"angle": 5} | squash_stretch(0.88), "helm": {"y": -0.06}}
    return combine_poses(scale_pose(ducked, jolt), {"glint": {"opacity": min(1.0, 2 * jolt), "angle": 50 * progress}
                                                    | uniform_scale(0.4 + 0.8 * jolt)})


def animations() -> dict[str, Animation[Pose]]:
    sprawl: Pose = {"shield": {"x": 0.14, "angle": -35}, "helm": {"y": 0.22, "angle": 25}, "rump": uniform_scale(1.15),
                    "foot_far": {"angle": 40, "x": 0.1}, "foot_near": {"angle": -30, "x": -0.08}}
    return {"idle": Animation(1.6, idle, loop=True),
            "warn": Animation(WARNING_SECONDS, warn), "bash": Animation(0.35, bash),
            "block": Animation(0.2, block), "defeated": defeat(cutout, RADIUS, sprawl)}
