"""Draws and animates the hopper, a rubber toad.

His green cushion of a back and his green, coiled legs show that he works as a spring.
"""

import math

from .. import svg
from ..cutout import Animation, Cutout, Piece
from ..motion import lerp_keys, squash_stretch, uniform_scale, wave
from ..rig import Pose
from ..shading import Palette, shade
from .body_parts import (BOUNCE_ON, FLESH, INK, LILAC, ORCHID, VIOLET, faces, gloss, lightened, limb, open_mouth,
                         shaded_oval)
from .posing import WARNING_SECONDS, combine_poses, overshoot, scale_pose, shown, stretch_limb, swapped
from .signals import circling_stars, defeat, enemy_cutout, warning

RADIUS = 45
COIL_METRES = 0.34
COIL_TURNS_Y = (-9, -20, -31, -42)
LEG_X = {"far": 19, "near": -23}


def raised(drawing: str) -> str:
    """Flattens a part of the body upward. A wide body on tall springs is a shape that no other enemy has."""
    return svg.transform(drawing, 0, -22, 0, 1.06, 0.78)


def body() -> str:
    outline = "M-43 -50C-44 -72 -24 -84 -2 -84C22 -84 45 -72 46 -52C46 -33 26 -24 0 -24C-24 -24 -42 -31 -43 -50Z"
    belly = shade("M-1 -47Q16 -58 48 -52V-20H12Q-3 -30 -1 -47Z", VIOLET, 5, outline_width=0)
    cushion = "".join(svg.ellipse(-21, -80, size * 1.35, size, colour)
                      for size, colour in [(24, BOUNCE_ON.base), (13, BOUNCE_ON.rim), (9, BOUNCE_ON.base)])
    nostrils = svg.circle(37, -60, 1.3, INK) + svg.circle(41.5, -60, 1.1, INK)
    trunk = shade(outline, ORCHID, 7, belly + cushion + nostrils) + gloss("M-31 -70Q-25 -77 -15 -79")
    return (shaded_oval(31, -85, 11, 13, ORCHID) + raised(trunk)
            + svg.clip("M-20 -110H40V-82H-20Z", shaded_oval(8, -85, 13.5, 14.5, ORCHID)))


def coil(x: float, palette: Palette) -> str:
    behind = "".join(limb(f"M{x + 9} {y - 3}L{x - 9} {y - 10}", palette.mixed(INK, 0.1), 4.4) for y in COIL_TURNS_Y)
    return behind + "".join(limb(f"M{x - 9} {y + 1}Q{x} {y + 2} {x + 9} {y - 3}", palette, 6.4) for y in COIL_TURNS_Y)


def foot(x: float, palette: Palette) -> str:
    sole = shade(f"M{x - 11} -2Q{x - 13} -10 {x - 3} -10Q{x + 8} -10 {x + 20} -5V-2Z", palette, 2.4, outline_width=2)
    return sole + shaded_oval(x + 21, -5.5, 4, 3.7, palette) + shaded_oval(x + 13, -5, 4, 3.3, palette)


def throat() -> str:
    return shade("M-2 -49Q22 -56 45 -52C58 -38 48 -17 24 -17C4 -17 -8 -34 -2 -49Z", BOUNCE_ON, 5,
                 gloss("M40 -45Q46 -41 46 -35"))


def arm() -> str:
    return limb("M-20 -46Q-21 -38 -14 -37l6 -4m-6 4l8 1m-8 -1l4 6", lightened(ORCHID, LILAC.base, 0.4), 4.6)


def cutout() -> Cutout:
    sulk = svg.stroke("M-3 -46Q16 -58 45 -52", INK, 2.8) + svg.stroke("M-6 -49Q-5 -44 0 -43", INK, 2)
    clenched = svg.stroke("M-3 -46Q16 -58 45 -52", INK, 3)
    lolling = (open_mouth("M0 -50Q22 -54 44 -52Q26 -38 0 -50Z")
               + shade("M20 -48H33Q38 -32 29 -31Q20 -32 20 -48Z", FLESH, 2.4, outline_width=1.8))
    legs = [piece for side, tint in [("far", 0.15), ("near", 0)] for piece in (
        Piece(f"coil_{side}", "root", (LEG_X[side], -40), coil(LEG_X[side], BOUNCE_ON.mixed(INK, tint))),
        Piece(f"foot_{side}", "root", (LEG_X[side], -6), foot(LEG_X[side], ORCHID.mixed(INK, tint))))]
    return enemy_cutout("hopper", RADIUS, [
        *legs, Piece("body", "root", (0, -40), body()),
        Piece("throat", "body", (22, -59), raised(throat()), hidden=True),
        Piece("arm", "body", (-21, -58), raised(arm())),
        *faces("body", (18, -80), [(9, -84, 9.4, 10.4), (32, -84, 7, 9.4)],
               (raised(sulk), raised(clenched), raised(lolling)))])


def spring_legs(rise: float, feet_back: float = 0, feet_down: float = 0) -> Pose:
    """Raises the body or drops the feet, in metres, and stretches the coils between them."""
    legs = {f"coil_{side}": {"y": rise} | stretch_limb(COIL_METRES, -feet_back, -rise - feet_down) for side in LEG_X}
    feet = {f"foot_{side}": {"x": -feet_back, "y": -feet_down, "angle": -170 * feet_down} for side in LEG_X}
    return legs | feet | {"body": {"y": rise}}


def idle(phase: float) -> Pose:
    """Returns the idle pose, in which he keeps bobbing on his springs."""
    return combine_poses(spring_legs(0.03 * wave(phase) + 0.01),
                         {"body": {"angle": 2 * wave(phase, 0.3)} | squash_stretch(1 + 0.05 * wave(phase, 0.12)),
                          "arm": {"angle": 14 * wave(phase, 0.25)}})


def warn(progress: float) -> Pose:
    """Returns the warning pose, in which he squats on his springs and inflates his throat."""
    crouch = overshoot(progress) * (0.8 + 0.2 * progress)
    squat: Pose = {"body": {"angle": 7, "scale_x": 1.16, "scale_y": 0.78}, "arm": {"angle": -70}}
    return combine_poses(
        spring_legs(-0.22 * crouch), scale_pose(squat, crouch), warning(progress, RADIUS, -0.1), shown("throat"),
        {"throat": uniform_scale(0.4 + 0.68 * crouch), "body": {"x": 0.016 * progress * wave(progress * 7)}})


def hop(progress: float) -> Pose:
    trail = lerp_keys(progress, {0: 0, 0.2: 1.1, 0.5: 0.9, 1: 0.3})
    return combine_poses(spring_legs(0.03, 0.13 * trail, 0.24 * trail),
                         {"body": {"angle": 14 * trail}
                          | squash_stretch(1 + 0.16 * trail), "arm": {"angle": 70 * trail}})


def flattened(progress: float) -> Pose:
    """Returns the squashed pose. He quivers while flat, and pops back up just as he becomes dangerous again."""
    pressed = lerp_keys(progress, {0: 0.7, 0.04: 1.1, 0.1: 1, 0.8: 1, 0.91: -0.25, 1: 0})
    quiver = 0.3 * wave(progress * 5) * math.exp(-4 * progress)
    pancake: Pose = {"body": {"scale_x": 1.4, "scale_y": 0.52, "y": -0.09}, "arm": {"angle": -80}}
    splayed = {f"foot_{side}": {"x": x / 55} for side, x in LEG_X.items()}
    dazed = (combine_poses(swapped("glare", "daze"), circling_stars(progress * 1.5, 0.05, 0.12))
             if progress < 0.84 else {})
    return combine_poses(spring_legs(-0.24 * pressed),
                         scale_pose(pancake | splayed, pressed), {"body": squash_stretch(1 + quiver)}, dazed)


def animations() -> dict[str, Animation[Pose]]:
    return {"idle": Animation(0.9, idle, loop=True),
            "warn": Animation(WARNING_SECONDS, warn), "hop": Animation(0.5, hop),
            "flat": Animation(1.2, flattened),
            "defeated": defeat(cutout, RADIUS, combine_poses(spring_legs(0, -0.12, 0.16), {"arm": {"angle": 110}}))}
