"""Animates the fox being hurt, and losing his last heart."""

from dataclasses import replace

from ..motion import ease, uniform_scale, wave
from ..rig import Pose
from .idling import breathing
from .keyframes import blend_stances
from .skeleton import STARS, Arm, Foot, Stance, pose

RECOIL = Stance(hips=(-0.05, 0.38), lean=24, head=20, near_foot=Foot(0.1, 0.16, 40), far_foot=Foot(0.25, 0.27, 60),
                near_arm=Arm(-75, -25), far_arm=Arm(105, 25), ears=(-16, -22), tail=(8, -8, -10), scarf=(-20, -25),
                eyes="squeezed", mouth="gasp")


def hurt(progress: float) -> Pose:
    struck = replace(RECOIL, lean=14, head=2, stretch=0.88)
    wincing = replace(RECOIL, hips=(-0.03, 0.35), lean=12, head=8, near_foot=Foot(0, 0.09, 15),
                      far_foot=Foot(0.18, 0.14, 30), near_arm=Arm(-55, 10), ears=(30, 26), mouth="gritted")
    flung = replace(RECOIL, lean=30, head=28, stretch=1.1, ears=(-26, -30), tail=(14, -2, -4))
    recovered = replace(breathing(0), lean=-6, head=-5, eyes="wide", mouth="gasp")
    return pose(blend_stances(progress, {0: struck, 0.25: flung, 0.65: wincing, 0.88: recovered,
                                         1: replace(recovered, lean=-2, head=0)}))


def die(progress: float) -> Pose:
    """Returns the dying pose. He is thrown into the air and lands sitting, with stars round his head."""
    aloft = replace(RECOIL, hips=(-0.05, 0.72), near_foot=Foot(0.08, 0.52, 40), far_foot=Foot(0.26, 0.7, 70),
                    stretch=1.08, tail=(25, 10, 0), scarf=(35, 20), eyes="dizzy")
    tipping = replace(aloft, hips=(-0.05, 0.62), lean=34, head=30, near_foot=Foot(0.17, 0.66, 85),
                      far_foot=Foot(0.24, 0.72, 95), stretch=1, tail=(0, -15, -15), scarf=(-20, -20))
    seated = Stance(hips=(-0.05, 0.1), lean=12, head=12, near_foot=Foot(0.17, 0.075, 72), far_foot=Foot(0.28, 0.08, 60),
                    near_arm=Arm(-58, 8), far_arm=Arm(38, 15), ears=(52, -42), tail=(-12, 4, 8), scarf=(25, 20),
                    eyes="dizzy", mouth="tongue")
    flattened = replace(seated, lean=2, head=-6, stretch=0.76, ears=(5, 0))
    fox = pose(blend_stances(progress, {0: replace(RECOIL, stretch=0.9), 0.25: aloft, 0.45: tipping, 0.68: flattened,
                                        0.84: replace(seated, head=18, stretch=1.06, ears=(62, -54)), 1: seated}))
    for index, name in enumerate(STARS):
        orbit = progress * 0.9 + index / len(STARS) + 0.1
        fox[name] = ({"x": 0.32 * wave(orbit), "y": 0.06 + 0.08 * wave(orbit, -0.25), "angle": 200 * progress,
                      "opacity": ease((progress - 0.3) * 4)} | uniform_scale(0.75))
    return fox
