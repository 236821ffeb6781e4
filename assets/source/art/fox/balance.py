"""Animates the fox as he tries to keep his balance, when braking and at the edge of a ledge."""

from dataclasses import replace

from ..motion import wave
from ..rig import Pose
from .keyframes import blend_stances
from .skeleton import Arm, Foot, Stance, planted_foot, pose

WHIRLS_PER_LOOP = 3


def skid(progress: float) -> Pose:
    """Returns the skidding pose.

    He digs in his heels, leans back too far, and settles into a pose that can be held for a long slide.
    """
    braced = Stance(hips=(-0.07, 0.275),
                    lean=22, head=2, near_foot=planted_foot(0.06, 24), far_foot=planted_foot(0.23, 40),
                    near_arm=Arm(-88, 30), far_arm=Arm(78, 30), ears=(-12, -16), tail=(0, -10, -14),
                    scarf=(-4, -18), eyes="wide", mouth="gritted")
    biting = replace(braced, hips=(-0.02, 0.31), lean=4, head=-8, near_arm=Arm(-40, 50), far_arm=Arm(50, 50),
                     ears=(14, 14), tail=(-8, -2, 4), scarf=(0, 6))
    deepest = replace(braced, hips=(-0.08, 0.25), lean=29, head=7, stretch=0.94, near_arm=Arm(-104, 14),
                      far_arm=Arm(96, 24), ears=(-22, -28), tail=(-6, -12, -12), scarf=(-12, -14))
    return pose(blend_stances(progress, {0: biting, 0.45: deepest, 1: braced}))


def circling_arm(phase: float, swing: float, outward: int) -> Arm:
    """Returns an arm that is held out sideways while its paw circles.

    The shoulder does not make a full turn, because it would spin back at the end of the loop.
    """
    turn = phase * WHIRLS_PER_LOOP
    return Arm(swing + outward * 48 * wave(turn), outward * (30 + 42 * wave(turn, 0.25)),
               outward * 25 * wave(turn, 0.4))


def paw_streaks(phase: float, near_swing: float, far_swing: float) -> Pose:
    """Poses the streaks that the paws leave in the air. Each is brightest as its paw sweeps by."""
    turn = phase * WHIRLS_PER_LOOP
    return {f"swish_{side}": {"angle": swing + outward * (26 + 16 * wave(turn, lag + 0.15)),
                              "opacity": 0.35 + 0.65 * abs(wave(turn, lag + 0.3))}
            for side, swing, outward, lag in [("near", near_swing, -1, 0), ("far", far_swing, 1, 0.5)]}


def teeter(phase: float) -> Pose:
    """Returns the pose in which he stands on his toes and stares over the edge, with his tail and one leg out behind
    for balance.
    """
    tip = wave(phase)
    return paw_streaks(phase, -70, 40) | pose(Stance(
        hips=(0.025 * tip, 0.37), lean=-27 - 10 * tip, head=-20 - 8 * wave(phase, 0.1),
        near_foot=Foot(-0.22 - 0.03 * tip, 0.22 + 0.07 * wave(phase, 0.08), -65 - 20 * wave(phase, 0.15)),
        far_foot=planted_foot(0.0, -24 - 12 * tip),
        near_arm=circling_arm(phase, -70, -1), far_arm=circling_arm(phase + 0.5 / WHIRLS_PER_LOOP, 40, 1),
        ears=(16 + 10 * wave(phase, 0.2), 20 + 10 * wave(phase, 0.25)),
        tail=(-20 - 10 * wave(phase, 0.1), -8 - 10 * wave(phase, 0.22), -8 - 14 * wave(phase, 0.34)),
        scarf=(-14 + 10 * wave(phase, 0.2), 16 * wave(phase * 2, 0.3)), eyes="wide", mouth="gasp"))


def teeter_back(phase: float) -> Pose:
    """Returns the pose in which he stands on one heel, arches back over the drop and kicks the other leg out in front.
    """
    tip = wave(phase)
    return paw_streaks(phase, -52, 72) | pose(Stance(
        hips=(0.03 - 0.025 * tip, 0.335), lean=22 + 9 * tip, head=17 + 8 * wave(phase, 0.1),
        near_foot=planted_foot(0.02, 24 + 12 * tip),
        far_foot=Foot(0.31 + 0.015 * tip, 0.24 + 0.08 * wave(phase, 0.08), 55 + 20 * wave(phase, 0.15)),
        near_arm=circling_arm(phase, -52, -1), far_arm=circling_arm(phase + 0.5 / WHIRLS_PER_LOOP, 72, 1),
        ears=(-8 - 10 * wave(phase, 0.2), -12 - 10 * wave(phase, 0.25)),
        tail=(14 + 7 * wave(phase, 0.1), -10 + 10 * wave(phase, 0.22), -14 + 14 * wave(phase, 0.34)),
        scarf=(30 + 10 * wave(phase, 0.2), 16 * wave(phase * 2, 0.3)), eyes="wide", mouth="gritted"))
