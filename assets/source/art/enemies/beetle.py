"""Draws and animates the beetle. His shell is smooth and yellow on top, to show that any hit defeats him."""

import math

from .. import svg
from ..bake import Sprite
from ..motion import ease, lerp_keys, squash_stretch, wave
from ..rig import Part, Pose, Rig, looping_clip, one_shot_clip
from ..shading import ENEMY, Palette, shade
from .body_parts import ANY_HIT, EYE_WHITE, VIOLET

HEAD = Palette("#9848f0", "#6830c0", "#d8b8fc", ENEMY.outline)
WALK_CYCLE_METRES = 0.7
STRIDES_PER_CYCLE = 2
LEG_LENGTH = 0.19
FOOT_RADIUS = 0.04
LEG_X = (-0.31, -0.1, 0.11)


def shell() -> str:
    dome = "M-42 -2C-46 -30 -28 -50 -6 -50C16 -50 31 -32 28 -2Q-6 4 -42 -2Z"
    # The yellow is one patch, because small spots of yellow and violet blend to grey from a distance.
    cap = shade("M-40 -60V-38Q-30 -29 -22 -35Q-12 -25 -2 -33Q8 -25 16 -34Q22 -31 30 -38V-60Z", ANY_HIT, 3, "", 1.2)
    spots = "".join(svg.ellipse(x, y, radius, radius * 0.8, VIOLET.shadow)
                    for x, y, radius in [(-27, -17, 5), (-10, -14, 6)])
    gloss = svg.stroke("M-4 -44Q7 -44 14 -36", "#ffffff", 3.6, 0.85) + svg.circle(-10, -44, 1.7, "#ffffff", 0.85)
    lip = "M-42 -6Q-6 0 28 -6Q31 -2 28 1Q-6 7 -42 1Q-45 -2 -42 -6Z"
    return shade(dome, VIOLET, 7.5, cap + spots + gloss) + shade(lip, VIOLET, 2.4, outline_width=2)


def angry_face() -> str:
    eyes = "".join(svg.ellipse(x, -2, width + 1.2, 8.7, ENEMY.outline) + svg.ellipse(x, -2, width, 7.5, EYE_WHITE)
                   + svg.ellipse(x + 1.8, -1, width * 0.46, 3.8, ENEMY.outline)
                   + svg.circle(x + 2.8, -2.4, 1, "#ffffff") for x, width in [(-3.5, 6.8), (11.5, 5.2)])
    frown = (svg.stroke("M-3 12.5Q5 7.5 13 11.5", "#1c1034", 2.6)
             + svg.path("M-2.5 12L-.5 6.5L2.5 10ZM8 9.5L11 6L12.5 11Z", "#ffffff"))
    return (svg.clip("M-14 -11L4.5 -3.5L20 -10.5V12H-14Z", eyes)
            + svg.stroke("M-11.5 -10.5L2.5 -4.5M6.5 -4.8L17 -10", "#1c1034", 4) + frown)


def dazed_face() -> str:
    return (svg.stroke("M-8 -7L1 2M1 -7L-8 2M8 -7L15 2M15 -7L8 2", EYE_WHITE, 3)
            + svg.ellipse(5, 10.5, 4.5, 3.4, "#1c1034"))


def antenna(palette: Palette) -> str:
    stalk = "M0 0Q-2 -15 7 -23"
    return (svg.stroke(stalk, palette.outline, 3.6)
            + shade(svg.oval(8, -24, 4.4, 4.4), palette, 1.6, outline_width=1.8))


def leg(palette: Palette) -> str:
    """Draws a leg. It ends in a ball, so that it touches the ground in the same way at any angle."""
    reach, radius = 100 * (LEG_LENGTH - FOOT_RADIUS), 100 * FOOT_RADIUS
    limb = f"M0 -3L-3.5 7L0 {reach:.1f}"
    return (svg.stroke(limb, palette.outline, 5.8) + svg.circle(0, reach, radius, palette.outline)
            + svg.stroke(limb, palette.base, 1.8) + svg.circle(0, reach, radius - 1.9, palette.base))


def sprites() -> list[Sprite]:
    drawings = {
        "shell": shell(), "head": shade(svg.oval(0, 0, 19.5, 18), HEAD, 4), "glare": angry_face(), "daze": dazed_face(),
        "antenna_near": antenna(ANY_HIT), "antenna_far": antenna(ANY_HIT.mixed(ENEMY.outline, 0.25)),
        "leg_near": leg(HEAD.mixed("#9468d4", 0.3)), "leg_far": leg(HEAD.mixed(ENEMY.outline, 0.6)),
    }
    return [Sprite(f"beetle/{name}", drawing, (-60, -60, 60, 60)) for name, drawing in drawings.items()]


def parts() -> list[Part]:
    legs = [Part(f"leg_{side}_{index}", f"beetle/leg_{side}", "root", (x + shift, LEG_LENGTH))
            for side, shift in [("far", 0.05), ("near", 0)] for index, x in enumerate(LEG_X)]
    return [
        Part("root"), *legs, Part("shell", "beetle/shell", "root", (0, 0.2)),
        Part("antenna_far", "beetle/antenna_far", "head", (0.07, 0.14), -10),
        Part("antenna_near", "beetle/antenna_near", "head", (-0.04, 0.16), 10),
        Part("head", "beetle/head", "shell", (0.235, 0.11)),
        Part("glare", "beetle/glare", "head"), Part("daze", "beetle/daze", "head", opacity=0),
    ]


def idle(phase: float) -> Pose:
    """Returns the idle pose, in which he breathes heavily and taps a front foot."""
    tap = max(0.0, wave(phase * 4)) * (phase >= 0.5)
    return {"shell": {"y": 0.01 * wave(phase) - 0.005} | squash_stretch(1 + 0.035 * wave(phase)),
            "head": {"angle": 5 * wave(phase, 0.2)}, "leg_near_2": {"angle": 22 * tap, "y": 0.02 * tap},
            "antenna_near": {"angle": 12 * wave(phase, 0.35)}, "antenna_far": {"angle": 12 * wave(phase, 0.5)}}


def leg_pose(phase: float) -> dict[str, float]:
    """Poses one leg.

    For half a stride it rolls on its foot at the speed of the ground, and then it is lifted forward.
    """
    phase %= 1
    half_step = WALK_CYCLE_METRES / STRIDES_PER_CYCLE / 4
    swing = max(0.0, 2 * phase - 1)
    # The eased swing is added to the ground's speed, so the foot still has that speed as it lifts and lands.
    ahead = half_step * (1 - 4 * phase + 4 * ease(swing))
    angle, shank = ahead / LEG_LENGTH, LEG_LENGTH - FOOT_RADIUS
    lift = 0.06 * math.sin(math.pi * swing) ** 0.6
    return {"angle": math.degrees(angle), "x": shank * (angle - math.sin(angle)),
            "y": lift - shank * (1 - math.cos(angle))}


def walk(phase: float) -> Pose:
    """Returns the walking pose. The shell drops with each stride, and the head and antennae follow it down."""
    stride = phase * STRIDES_PER_CYCLE
    # Insects walk on two sets of three legs, which take turns.
    legs = {f"leg_{side}_{index}": leg_pose(stride + (index + offset) / 2)
            for side, offset in [("near", 0), ("far", 1)] for index in range(len(LEG_X))}
    shell = ({"y": 0.014 * wave(stride) - 0.008, "angle": 3.5 * wave(phase)}
             | squash_stretch(1 + 0.035 * wave(stride, 0.1)))
    return legs | {"shell": shell, "head": {"angle": 5 * wave(stride, 0.2), "x": 0.014 * wave(stride, 0.3)},
                   "antenna_near": {"angle": 6 + 16 * wave(stride, 0.35)},
                   "antenna_far": {"angle": 6 + 16 * wave(stride, 0.5)}}


def defeated(progress: float) -> Pose:
    # Opacity is not inherited, so each part fades by itself. The parts underneath fade first.
    opacity = 1 - ease((progress - 0.6) / 0.4)
    flattened: Pose = {part.name: {"opacity": opacity ** 3} for part in parts() if part.sprite}
    for side in ("near", "far"):
        for index, splay in enumerate((-80, -60, 75)):
            flattened[f"leg_{side}_{index}"] |= {"angle": splay, "y": -0.11, "x": splay / 900}
    flop = lerp_keys(progress, {0: 0, 0.15: 1.2, 0.32: 0.3, 0.5: 1})
    flattened["antenna_near"] |= {"angle": 55 * flop}
    flattened["antenna_far"] |= {"angle": -55 * flop}
    return (flattened | {
        "root": {"scale_y": lerp_keys(progress, {0: 0.8, 0.12: 0.36, 0.3: 0.68, 0.46: 0.46, 0.6: 0.54}),
                 "scale_x": lerp_keys(progress, {0: 1.05, 0.12: 1.34, 0.3: 1.1, 0.46: 1.26, 0.6: 1.2})},
        "shell": {"y": -0.11, "opacity": opacity}, "head": {"opacity": opacity, "x": 0.05 * flop, "y": 0.04},
        "glare": {"opacity": 0}, "daze": {"opacity": opacity},
    })


def rigs() -> list[Rig]:
    return [Rig("beetle", parts(), {"idle": looping_clip(1.6, idle, 32), "walk": looping_clip(0.5, walk, 64),
                                    "defeated": one_shot_clip(0.5, defeated, 26)})]
