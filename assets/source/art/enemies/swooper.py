"""Draws and animates the swooper, a hornet.

Her sting hangs below, and her back is soft, yellow fur, to show that any hit defeats her.
"""

from .. import svg
from ..cutout import Animation, Cutout, Piece
from ..motion import squash_stretch, uniform_scale, wave
from ..rig import Pose
from ..shading import Palette, shade
from .body_parts import (ANY_HIT, DANGER_RED, INK, IVORY, ORCHID, PLUM, VIOLET, faces, fluff, gloss, lightened,
                         limb, open_mouth, shaded_oval)
from .posing import WARNING_SECONDS, combine_poses, overshoot, scale_pose, shown, swapped
from .signals import defeat, enemy_cutout, warning

RADIUS = 40
WING = Palette("#e4c4ff", "#b888f8", "#ffffff", "#38307c")
SHOULDER = (-8, -58)


def abdomen(sting: Palette) -> str:
    bands = "".join(svg.stroke(f"M-28 {y}Q0 {y + 12} 28 {y}", PLUM.base, 4) for y in (9, 23))
    bulb = shade("M0 -3C28 -3 29 28 0 40C-29 28 -28 -3 0 -3Z", ANY_HIT, 5, bands + gloss("M13 8q3 5 3 11"))
    return svg.transform(shade("M-6 34L0 53L6 34Z", sting, 2.2, outline_width=2) + bulb, -12, -46, 8)


def wing(angle: float, palette: Palette) -> str:
    veins = svg.stroke("M0 -2Q-2 -20 1 -34M-1 -14L-7 -26M-1 -12L7 -24", palette.shadow, 1.5)
    blade = shade("M0 0C-17 -16 -13 -42 1 -43C14 -42 15 -16 0 0Z", palette, 3, veins, 1.7)
    return svg.transform(svg.fade(blade, 0.92), *SHOULDER, angle, 1.2)


def thorax() -> str:
    tufts = [(-7 + 12 * wave(turn / 8), -49 + 12 * wave(turn / 8, 0.25), 7.0) for turn in range(8)]
    return fluff([*tufts, (-7, -49, 11)], ANY_HIT)


def feelers() -> str:
    return "".join(limb(f"M{x} -66q1 -14 11 -14", PLUM, 1.4) + shaded_oval(x + 12, -79, 3.6, 3.6, ANY_HIT)
                   for x in (22, 11))


def cutout() -> Cutout:
    mouths = (svg.stroke("M14 -36Q22 -41 30 -37", INK, 2.4)
              + svg.path("M15 -37l3 6l2 -8ZM25 -39l2 7l3 -5Z", "#ffffff"),
              open_mouth("M11 -40Q22 -43 33 -40Q32 -24 22 -24Q12 -25 11 -40Z",
                         svg.ellipse(22, -24, 7, 5, DANGER_RED.base)
                         + svg.path("M13 -43l3 9l4 -9ZM25 -43l4 9l3 -9Z", "#ffffff")),
              open_mouth(svg.oval(22, -36, 4, 3.4)))
    return enemy_cutout("swooper", RADIUS, [
        Piece("body", "root", (0, -44)),
        Piece("wing_far", "body", SHOULDER, wing(-18, lightened(WING, VIOLET.base, 0.2))),
        Piece("legs", "body", (2, -36), limb("M6 -36L14 -23L11 -15M14 -36L24 -24L22 -17", ORCHID, 2.4)),
        Piece("abdomen", "body", (-12, -46), abdomen(IVORY)),
        Piece("abdomen_hot", "abdomen", (-12, -46), abdomen(DANGER_RED), hidden=True),
        Piece("wing_near", "body", SHOULDER, wing(-48, WING)), Piece("thorax", "body", (-7, -49), thorax()),
        Piece("feelers", "head", (16, -66), feelers()),
        Piece("head", "body", (4, -48), shaded_oval(17, -50, 21.5, 20, ORCHID)),
        *faces("head", (20, -50), [(13, -51, 8.4, 9.6), (30.5, -51, 5.8, 8.6)], mouths)])


def wing_beat(phase: float, swing: float = 24) -> Pose:
    return {"wing_near": {"angle": swing * wave(phase), "scale_x": 0.9 + 0.2 * wave(phase, 0.25)},
            "wing_far": {"angle": swing * wave(phase, 0.15), "scale_x": 0.9 + 0.2 * wave(phase, 0.4)}}


def idle(phase: float) -> Pose:
    return wing_beat(phase * 8) | {
        "body": {"y": 0.035 * wave(phase), "angle": 3 * wave(phase, 0.2)}, "legs": {"angle": 12 * wave(phase, 0.35)},
        "abdomen": {"angle": 9 * wave(phase, 0.3)}, "feelers": {"angle": 10 * wave(phase, 0.4)}}


def warn(progress: float) -> Pose:
    """Returns the warning pose, in which she rears up, shrieks, and curls her red sting forward."""
    reared: Pose = {"body": {"angle": 22, "x": -0.05, "y": 0.06}, "abdomen": {"angle": 42} | uniform_scale(1.15),
                    "head": {"angle": -16} | uniform_scale(1.1), "feelers": {"angle": 30}, "legs": {"angle": 60},
                    "wing_near": uniform_scale(1.2), "wing_far": uniform_scale(1.2)}
    return combine_poses(scale_pose(reared, overshoot(progress)), wing_beat(progress * 7.25), shown("abdomen_hot"),
                         warning(progress, RADIUS, 0.3), {"body": {"x": 0.015 * wave(progress * 7)}})


def swoop(phase: float) -> Pose:
    return combine_poses(wing_beat(phase * 2, 9), swapped("glare", "fury"), shown("abdomen_hot"), {
        "body": {"angle": -14 + 2 * wave(phase), "y": -0.06} | squash_stretch(0.93), "head": {"angle": 4},
        "abdomen": {"angle": -58 + 4 * wave(phase, 0.2)}, "wing_near": {"angle": 8}, "wing_far": {"angle": 20},
        "feelers": {"angle": 55 + 8 * wave(phase * 2)}, "legs": {"angle": -55}})


def animations() -> dict[str, Animation[Pose]]:
    sprawl: Pose = {"wing_near": {"angle": 50}, "wing_far": {"angle": 25}, "abdomen": {"angle": 30},
                    "legs": {"angle": 50}, "feelers": {"angle": -35}}
    return {"idle": Animation(1.1, idle, loop=True),
            "warn": Animation(WARNING_SECONDS, warn), "swoop": Animation(0.25, swoop, loop=True),
            "defeated": defeat(cutout, RADIUS, sprawl)}
