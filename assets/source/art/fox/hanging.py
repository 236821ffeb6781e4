"""Animates the fox on a rope, which runs up the rig's y axis. He leans back from it, so that it clears his face."""

from dataclasses import replace

from ..motion import smooth_keys, wave
from ..rig import Pose
from .skeleton import Foot, Stance, pose, reach_to

HANGING = Stance(hips=(-0.2, 0.44), lean=14, head=14, head_shift=(-0.04, 0), shrug=0.08,
                 near_foot=Foot(-0.05, 0.22, 35), far_foot=Foot(-0.01, 0.33, 50), ears=(4, 8), tail=(34, -8, -18),
                 scarf=(40, 14))


def holding(stance: Stance, near_y: float = 0.66, far_y: float = 0.8) -> Pose:
    return pose(replace(stance, near_arm=reach_to((0, near_y), "near", stance),
                        far_arm=reach_to((0.01, far_y), "far", stance)))


def hang(phase: float) -> Pose:
    sway = wave(phase)
    return holding(replace(HANGING, hips=(-0.2 + 0.008 * sway, 0.44), head=14 + 2 * wave(phase, 0.15),
                           tail=(34 + 6 * sway, -8 + 7 * wave(phase, 0.15), -18 + 9 * wave(phase, 0.3)),
                           scarf=(40 + 5 * wave(phase, 0.1), 14 + 9 * wave(phase, 0.3))))


def pump_forward(phase: float) -> Pose:
    """Returns the pose in which he lies back and throws both legs out ahead."""
    flutter = wave(phase)
    return holding(replace(
        HANGING, hips=(-0.06, 0.46), lean=52, head=26, near_foot=Foot(0.2, 0.44 + 0.01 * flutter, 60),
        far_foot=Foot(0.28, 0.58 - 0.01 * flutter, 75), ears=(20 + 4 * flutter, 26 + 4 * wave(phase, 0.1)),
        tail=(42 + 3 * flutter, -10 + 6 * wave(phase, 0.2), -14 + 10 * wave(phase, 0.4)),
        scarf=(26 + 6 * flutter, 14 * wave(phase, 0.25)), eyes="keen", mouth="grin"))


def pump_back(phase: float) -> Pose:
    """Returns the pose in which he pulls his chest to the rope and sweeps both legs out behind."""
    flutter = wave(phase)
    return holding(replace(
        HANGING, hips=(-0.34, 0.48), lean=-24, head=4, head_shift=(-0.07, 0),
        near_foot=Foot(-0.6, 0.34 + 0.01 * flutter, -110), far_foot=Foot(-0.44, 0.25 - 0.01 * flutter, -80),
        ears=(-12 + 4 * flutter, -8 + 4 * wave(phase, 0.1)),
        tail=(-18 + 3 * flutter, -20 + 6 * wave(phase, 0.2), -22 + 10 * wave(phase, 0.4)),
        scarf=(50 + 6 * flutter, 24 + 10 * wave(phase, 0.25)), eyes="keen", mouth="gritted"), 0.6, 0.72)


def climbing_height(phase: float, low: float, high: float) -> float:
    """Returns the height of a paw or a foot that pulls steadily down the rope, and then reaches quickly up it."""
    phase %= 1
    return high + (low - high) * phase / 0.6 if phase < 0.6 else smooth_keys(phase, {0.6: low, 1: high})


def climb(phase: float) -> Pose:
    """Returns the pose that goes hand over hand. The game plays it backwards as he climbs down."""
    heave = wave(phase * 2)
    stance = replace(
        HANGING, hips=(-0.2 + 0.015 * heave, 0.44 + 0.025 * heave), lean=10 - 3 * heave, head=30 + 3 * heave,
        near_foot=Foot(-0.06, climbing_height(phase + 0.5, 0.18, 0.42), 55),
        far_foot=Foot(-0.04, climbing_height(phase, 0.18, 0.44), 60), ears=(10 + 6 * heave, 14 + 6 * heave),
        tail=(48 + 9 * wave(phase), 2 + 12 * wave(phase, 0.15), -6 + 16 * wave(phase, 0.3)),
        scarf=(52, 12 + 12 * wave(phase, 0.2)), eyes="keen")
    return holding(stance, climbing_height(phase, 0.5, 0.84), climbing_height(phase + 0.5, 0.54, 0.9))
