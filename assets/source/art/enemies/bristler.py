"""Draws and animates the bristler, a hedgehog.

Red spines stick out all over him, even at rest, to show that he must be shot and not touched.
"""

import math

from .. import svg
from ..cutout import Animation, Cutout, Piece
from ..motion import squash_stretch, uniform_scale, wave
from ..rig import Pose
from ..shading import Palette, shade
from .beetle import WALK_CYCLE_METRES
from .body_parts import (INK, IVORY, LILAC, ORCHID, SHOOT_ONLY, VIOLET, faces, far_side, lightened, limb,
                         open_mouth, shaded_oval)
from .posing import WARNING_SECONDS, combine_poses, foot_step, overshoot, scale_pose, swapped
from .signals import defeat, enemy_cutout, warning

RADIUS = 45
CENTRE = (0, -40)
STRIDES_PER_CYCLE = 2
# Each foot has an x position and a lag in the stride.
FEET = {"hind_far": (-12, 0.5), "fore_far": (18, 0), "hind_near": (-19, 0), "fore_near": (10, 0.5)}
SNOUT = lightened(VIOLET, LILAC.base, 0.55)


def spines(bearings: range, root: float, length: float, sweep: float, palette: Palette, tip: Palette) -> str:
    """Draws a fan of spines.

    The bearings run counter-clockwise from straight ahead, and each spine leans back by `sweep` degrees.
    """
    outline = f"M-3 -8Q{length * 0.4} -7.5 {length} 0Q{length * 0.4} 7.5 -3 8"
    point = (svg.path(f"M{length * 0.25} -9l-3 9l3 9H{length}V-9Z", SHOOT_ONLY.base)
             + svg.path(f"M{length * 0.25 - 2} -9V-2H{length}V-9Z", SHOOT_ONLY.shadow, 0.55)
             + svg.path(f"M{length * 0.66} -9H{length}V9H{length * 0.66}Z", tip.base))
    spine = shade(outline, palette, 2.4, point, 1.7)
    return "".join(svg.transform(spine, CENTRE[0] + root * math.cos(math.radians(bearing)),
                                 CENTRE[1] - root * math.sin(math.radians(bearing)), -bearing - sweep)
                   for bearing in reversed(bearings))


def coat(length: float, sweep: float, tip: Palette) -> str:
    return (spines(range(44, 205, 26), 27, length, sweep, VIOLET, tip) + shaded_oval(*CENTRE, 32, 31, VIOLET)
            + spines(range(57, 240, 39), 18, length * 0.7, sweep, ORCHID, tip)
            + spines(range(125, 250, 55), 6, length * 0.5, sweep, ORCHID, tip))


def head() -> str:
    outline = "M-2 -36C-3 -52 8 -60 20 -59C31 -58 36 -50 38 -41Q41 -36 47 -35C47 -22 32 -13 18 -13C6 -13 -1 -22 -2 -36Z"
    fringe = svg.path("M-6 -30L3 -37L0 -44L8 -48L7 -54L17 -53L23 -49L27 -55L40 -52V-64H-6Z", ORCHID.base)
    blush = svg.ellipse(9, -25, 5, 3.2, ORCHID.base, 0.7)
    nose = svg.ellipse(46, -33, 6.2, 5.4, INK) + svg.ellipse(47.5, -35, 2.3, 1.5, "#ffffff")
    return shade(outline, SNOUT, 4.5, fringe + blush) + shaded_oval(1, -51, 6, 6.5, ORCHID) + nose


def foot(x: float, palette: Palette) -> str:
    return (limb(f"M{x} -22V-6", palette, 5)
            + shade(f"M{x - 6} -2Q{x - 7} -10 {x + 1} -10Q{x + 10} -9 {x + 10} -2Z", palette, 2.2, outline_width=2))


def cutout() -> Cutout:
    pout = svg.stroke("M19 -21Q26 -26 35 -23", INK, 2.4)
    fangs = svg.path("M15 -29H38V-23L33 -20L29 -24L24 -19L20 -24Z", "#ffffff")
    snarl = open_mouth("M16 -25Q26 -28 37 -25Q32 -16 17 -18Z", fangs)
    feet = [Piece(name, "root", (x, 0), foot(x, far_side(ORCHID) if "far" in name else ORCHID))
            for name, (x, _) in FEET.items()]
    return enemy_cutout("bristler", RADIUS, [
        *feet, Piece("body", "root", (0, -12)),
        Piece("coat", "body", CENTRE, coat(33, 16, SHOOT_ONLY)),
        Piece("coat_raised", "body", CENTRE, coat(43, -4, IVORY), hidden=True),
        Piece("head", "body", (12, -30), head()),
        *faces("head", (22, -38), [(16, -38, 7.4, 8.6), (31.5, -40, 5, 7.6)],
               (pout, snarl, open_mouth(svg.oval(27, -21, 3.5, 3))))])


def idle(phase: float) -> Pose:
    """Returns the idle pose, in which he breathes and sniffs the air."""
    sniff = max(0.0, wave(phase)) * (0.7 + 0.3 * wave(phase * 6))
    return {"body": squash_stretch(1 + 0.03 * wave(phase)), "head": {"angle": 12 * sniff},
            "coat": {"angle": 3 * wave(phase, 0.2)}}


def walk(phase: float) -> Pose:
    stride = phase * STRIDES_PER_CYCLE
    feet = {name: foot_step(stride + lag, WALK_CYCLE_METRES / STRIDES_PER_CYCLE) for name, (_, lag) in FEET.items()}
    return (feet
            | {"body": {"y": 0.014 * wave(stride), "angle": 3 * wave(phase)} | squash_stretch(1 + 0.03 * wave(stride)),
               "coat": {"angle": 5 * wave(stride, 0.2)}, "head": {"angle": 5 * wave(stride, 0.3) - 2}})


def warn(progress: float) -> Pose:
    """Returns the warning pose, in which he ducks behind his spines and they spring up with white points."""
    braced = {"body": {"y": -0.04}, "head": {"angle": -13, "x": -0.03, "y": -0.01}}
    rattle = {"coat_raised": {"angle": 5 * wave(progress * 6) * (1 - progress)}
              | uniform_scale(0.82 + 0.18 * overshoot(progress))}
    return combine_poses(scale_pose(braced, overshoot(progress)), rattle, swapped("coat", "coat_raised"),
                         warning(progress, RADIUS, 0.22, lasting=True))


def animations() -> dict[str, Animation[Pose]]:
    sprawl = combine_poses({name: {"angle": x * 1.6, "x": x / 130} for name, (x, _) in FEET.items()},
                           {"head": {"angle": 18}})
    return {"idle": Animation(1.8, idle, loop=True),
            "walk": Animation(1.2, walk, loop=True), "warn": Animation(WARNING_SECONDS, warn),
            "defeated": defeat(cutout, RADIUS, sprawl)}
