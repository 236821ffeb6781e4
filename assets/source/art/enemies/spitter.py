"""Draws and animates the spitter, a bulb plant.

When shut, it shows only a husk of white steel. When open, it shows red petals, and can be shot.
"""

from .. import svg
from ..cutout import Animation, Cutout, Piece
from ..motifs import leaf, rivet
from ..motion import ease, lerp_keys, squash_stretch, uniform_scale, wave
from ..rig import Pose
from ..shading import shade
from .body_parts import (DANGER_RED, INK, LILAC, ORCHID, SHOOT_ONLY, VIOLET, WAIT_FOR_OPENING, faces, far_side, gloss,
                         limb, open_mouth, scowl, shaded_oval)
from .posing import WARNING_SECONDS, combine_poses, overshoot, scale_pose, shown, swapped
from .signals import defeat, enemy_cutout, warning

RADIUS = 50
STEEL = WAIT_FOR_OPENING
OPEN: Pose = {"husk_back": {"angle": 54, "x": -0.05, "scale_y": 0.8, "scale_x": 0.8},
              "husk_front": {"angle": -54, "x": 0.05, "scale_y": 0.8, "scale_x": 0.8},
              "head": {"y": 0.15, "angle": 10} | uniform_scale(1.1),
              "leaf_back": {"x": -0.14}, "leaf_front": {"x": 0.14}}
SWOLLEN: Pose = {"head": {"scale_x": 1.24, "scale_y": 1.16, "angle": 8}}


def husk(side: int) -> str:
    """Draws half of the bulb. A notch in each half leaves a slit for the eyes."""
    def across(x: float) -> float:
        return side * x

    edge = f"M0 -116V-71L{across(23)} -66Q{across(27)} -56 {across(21)} -47L0 -44V-12"
    outline = (f"{edge}C{across(28)} -10 {across(46)} -24 {across(46)} -49"
               f"C{across(46)} -80 {across(14)} -84 {across(7)} -102Q{across(12)} -115 0 -116Z")
    scales = "".join(shade(f"M{across(x) - 13} {y + 26}Q{across(x) - 15} {y + 8} {across(x + 2)} {y}"
                           f"Q{across(x) + 15} {y + 8} {across(x) + 13} {y + 26}Z", VIOLET, 4, outline_width=1.2)
                     for x, y in [(46, -58), (20, -36), (36, -38)])
    cap = shade(f"M0 -125H{across(50)}V-66Q{across(30)} -58 0 -66Z", STEEL, 5, outline_width=1.6)
    trim = (svg.stroke(edge, STEEL.outline, 16) + svg.stroke(edge, STEEL.base if side > 0 else "#c8d0e8", 12.5)
            + "".join(rivet(across(3.4), y, 1.6, STEEL) for y in (-88, -79, -35, -25)))
    return shade(outline, VIOLET, 7, scales + cap + trim)


def head() -> str:
    petals = "".join(svg.transform(shaded_oval(26, 0, 12, 10, SHOOT_ONLY), 0, -51, -bearing)
                     for bearing in range(26, 220, 32))
    return limb("M0 -30V-8", ORCHID, 10) + petals + shaded_oval(0, -51, 24, 23, LILAC, gloss("M6 -72Q14 -71 18 -66"))


def spout(opening: float) -> str:
    return (shaded_oval(24, -43, 6 + opening, 7.5 + opening, DANGER_RED)
            + svg.ellipse(25.5, -43, 1.6 + opening, 2.4 + opening, INK))


def cutout() -> Cutout:
    cheek = svg.glow(-2, -39, 26, 18, DANGER_RED.base) + gloss("M0 -44Q5 -44 7 -40", 2.2)
    slit = svg.ellipse(0, -57, 31, 19, INK)
    sepals = "".join(svg.transform(leaf(22, ORCHID, 2), 0, -6, angle) for angle in (-160, -20, -125, -55, -90))
    return enemy_cutout("spitter", RADIUS, [
        Piece("leaf_back", "root", (-4, -6), svg.transform(leaf(60, far_side(ORCHID), 2), -4, -11, 10, -1, 1)),
        Piece("leaf_front", "root", (4, -6), svg.transform(leaf(60, ORCHID, 2), 4, -11, -10)),
        Piece("bulb", "root", (0, -6)), Piece("head", "bulb", (0, -26), head()),
        *faces("head", (6, -54), [(-1, -57, 7.8, 9), (16, -58, 5.6, 8)],
               (spout(4.5), cheek + spout(0), open_mouth(svg.oval(11, -38, 6, 4.5)))),
        Piece("slit", "bulb", (0, -57), slit),
        Piece("peek", "bulb", (0, -57), scowl([(-9, -56, 8.4, 8.6), (11, -56, 8.4, 8.6)])),
        Piece("husk_back", "bulb", (-5, -22), husk(-1)), Piece("husk_front", "bulb", (5, -22), husk(1)),
        Piece("sepals", "root", (0, -6), sepals + shade("M-15 -2Q-13 -13 0 -13Q13 -13 15 -2Z", ORCHID, 3))])


def opened(amount: float) -> Pose:
    return combine_poses(scale_pose(OPEN, amount), shown("slit", "peek", opacity=float(amount < 0.1)))


def idle(phase: float) -> Pose:
    """Returns the idle pose, in which it sways and its eyes dart about inside the husk."""
    glance = lerp_keys(phase, {0.3: 0.02, 0.36: -0.025, 0.6: -0.025, 0.66: 0.02})
    return {"bulb": {"angle": 3 * wave(phase)} | squash_stretch(1 + 0.025 * wave(2 * phase)),
            "peek": {"x": glance, "scale_y": lerp_keys(phase, {0.82: 1, 0.86: 0.1, 0.9: 1})},
            "leaf_back": {"angle": 4 * wave(phase, 0.2) - 4}, "leaf_front": {"angle": 4 * wave(phase, 0.3) + 4}}


def warn(progress: float) -> Pose:
    return combine_poses(opened(overshoot(progress)),
                         scale_pose(SWOLLEN, ease(progress * 1.3)), warning(progress, RADIUS, 0.22),
                         {"head": {"angle": 4 * progress * wave(progress * 7)}})


def spit(progress: float) -> Pose:
    """Returns the attacking pose.

    It shoots at once, stays open as if out of breath, and snaps shut only at the very end.
    """
    recoil = lerp_keys(progress, {0: 0, 0.08: 1, 0.25: -0.3, 0.42: 0.1, 0.55: 0})
    return combine_poses(
        opened(1 - ease((progress - 0.74) / 0.2)), scale_pose(SWOLLEN, lerp_keys(progress, {0: 1, 0.08: 0})),
        scale_pose({"head": {"y": 0.1, "x": 0.08, "angle": 24, "scale_x": 1.2, "scale_y": 0.92}}, recoil),
        swapped("glare", "fury", progress < 0.03),
        {"bulb": squash_stretch(lerp_keys(progress, {0.88: 1, 0.94: 0.9, 1: 1}))})


def animations() -> dict[str, Animation[Pose]]:
    return {"idle": Animation(2.4, idle, loop=True),
            "warn": Animation(WARNING_SECONDS, warn), "spit": Animation(0.6, spit),
            "defeated": defeat(cutout, RADIUS, combine_poses(opened(1.25), {"head": uniform_scale(1.1)}))}
