"""Animates the fox while the player does nothing."""

from dataclasses import replace

from ..motion import lerp_keys, smooth_keys, wave
from ..rig import Pose
from .keyframes import blend_stances
from .skeleton import HIPS, Arm, Stance, planted_foot, pose


def breathing(phase: float) -> Stance:
    breath = wave(phase * 2)
    twitch = lerp_keys(phase, {0.62: 0, 0.66: 16, 0.72: -4, 0.78: 0})
    return Stance(
        hips=(0.012 * wave(phase), HIPS[1] - 0.012 + 0.012 * breath), lean=-2 + 1.5 * breath + 1.5 * wave(phase),
        head=2 * wave(phase * 2, 0.15) + smooth_keys(phase, {0.6: 0, 0.68: 5, 0.85: 4, 0.96: 0}),
        head_shift=(0, 0.005 * wave(phase * 2, 0.12)),
        near_arm=Arm(-38 - 3 * breath, 42 + 5 * breath), far_arm=Arm(20 + 3 * breath, 42),
        ears=(2 * wave(phase * 2, 0.25) + twitch, -2 * wave(phase * 2, 0.3)),
        tail=(9 + 7 * wave(phase), -12 + 6 * wave(phase, 0.12), -13 + 8 * wave(phase, 0.24)),
        scarf=(22 + 6 * wave(phase * 2, 0.2), 8 + 10 * wave(phase * 2, 0.4)))


def idle(phase: float) -> Pose:
    return pose(breathing(phase))


def long_idle(progress: float) -> Pose:
    """Returns the pose after a long wait.

    He stretches on tiptoe and yawns, nods off, wakes with a start and shakes himself.
    """
    rest = breathing(0)
    gathered = replace(rest, hips=(-0.01, 0.315), lean=-12, head=-10, stretch=0.96, near_arm=Arm(-15, 115),
                       far_arm=Arm(25, 110), ears=(-6, -8), tail=(14, -4, -4), eyes="shut", mouth="gasp")
    reaching = replace(rest, hips=(0.05, 0.395), lean=12, head=24, stretch=1.07, near_arm=Arm(-100, -35),
                       far_arm=Arm(95, 25), ears=(30, 36), tail=(14, -6, -10), scarf=(25, 14), eyes="shut",
                       mouth="yawn")
    straining = replace(reaching, lean=17, head=31, stretch=1.11, near_arm=Arm(-112, -12), far_arm=Arm(108, 8),
                        ears=(42, 48), tail=(12, -10, -18), eyes="squeezed")
    slumped = replace(rest, hips=(-0.01, 0.315), lean=-9, head=-6, stretch=0.95, near_arm=Arm(-8, 8),
                      far_arm=Arm(8, 8), ears=(24, -22), tail=(14, 2, -6), scarf=(40, 20), eyes="drowsy")
    asleep = replace(slumped, lean=-17, head=-24, ears=(30, -40), tail=(14, 0, -12), eyes="shut")
    startled = replace(rest, hips=(0, 0.36), lean=5, head=8, stretch=1.09, near_arm=Arm(-70, 40),
                       far_arm=Arm(60, 50), ears=(-10, 8), tail=(-14, -16, -12), eyes="wide", mouth="gasp")
    stance = blend_stances(progress, {
        0: rest, 0.04: replace(rest, eyes="drowsy"), 0.11: gathered, 0.15: replace(gathered, lean=-6, mouth="yawn"),
        0.25: reaching, 0.4: straining, 0.45: replace(reaching, mouth="gasp"), 0.51: slumped,
        0.61: replace(slumped, head=-11, eyes="shut"), 0.69: replace(asleep, eyes="wide", mouth="gasp"),
        0.725: startled, 0.78: replace(startled, stretch=1.01, eyes="squeezed", mouth="smile"),
        0.84: replace(rest, stretch=0.97, eyes="squeezed"), 0.93: rest, 1: rest})
    return pose(shaken(on_tiptoe(stance, smooth_keys(progress, {0.15: 0, 0.26: 38, 0.41: 44, 0.5: 0})), progress))


def on_tiptoe(stance: Stance, degrees: float) -> Stance:
    return replace(stance, near_foot=planted_foot(stance.near_foot.x, -degrees),
                   far_foot=planted_foot(stance.far_foot.x, -degrees))


def shaken(stance: Stance, progress: float) -> Stance:
    """Adds a shake that travels from his head to the tip of his tail."""
    def swing(lag: float) -> float:
        return smooth_keys(progress - lag, {0.77: 0, 0.81: 1, 0.87: 1, 0.95: 0}) * wave((progress - lag) * 17)

    root, middle, tip = stance.tail
    return replace(stance, head=stance.head + 12 * swing(0), lean=stance.lean - 4 * swing(0.005),
                   ears=(stance.ears[0] + 26 * swing(0.015), stance.ears[1] + 26 * swing(0.018)),
                   tail=(root + 7 * swing(0.02), middle + 10 * swing(0.032), tip + 14 * swing(0.044)))
