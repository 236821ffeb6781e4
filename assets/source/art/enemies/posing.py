"""Provides the functions that build an enemy's pose from layers. Each layer names only what it changes."""

import math

from ..cutout import AT_REST
from ..motion import ease, lerp_keys
from ..rig import Pose

WARNING_SECONDS = 0.75


def combine_poses(*poses: Pose) -> Pose:
    """Combines poses. Moves and rotations add up, scales multiply, and the last opacity wins."""
    result: Pose = {}
    for pose in poses:
        for part, channels in pose.items():
            sums = result.setdefault(part, {})
            for channel, value in channels.items():
                if channel.startswith("scale"):
                    sums[channel] = sums.get(channel, 1) * value
                else:
                    sums[channel] = value if channel == "opacity" else sums.get(channel, 0) + value
    return result


def scale_pose(pose: Pose, amount: float) -> Pose:
    """Returns the pose taken `amount` of the way from rest.

    An amount above 1 exaggerates it. Opacities do not change.
    """
    return {part: {channel: value if channel == "opacity" else AT_REST[channel] + (value - AT_REST[channel]) * amount
                   for channel, value in channels.items()} for part, channels in pose.items()}


def shown(*parts: str, opacity: float = 1) -> Pose:
    return {part: {"opacity": opacity} for part in parts}


def swapped(old: str, new: str, when: bool = True) -> Pose:
    return shown(old, opacity=0) | shown(new) if when else {}


def overshoot(progress: float) -> float:
    """Rises quickly from 0, overshoots 1 and settles there.

    It does so in the first third, so that players see a warning early.
    """
    return lerp_keys(progress, {0: 0, 0.1: 0.9, 0.16: 1.18, 0.26: 0.94, 0.35: 1})


def foot_step(phase: float, stride_metres: float, planted: float = 0.5, lift: float = 0.07) -> dict[str, float]:
    """Poses a foot that moves with the ground for the `planted` fraction of its stride, and is then lifted forward."""
    phase %= 1
    swing = max(0.0, (phase - planted) / (1 - planted))
    travel = stride_metres * planted
    ahead = travel * (0.5 - min(phase, planted) / planted + ease(swing))
    return {"x": ahead, "y": lift * math.sin(math.pi * swing)}


def stretch_limb(length: float, across: float, up: float) -> dict[str, float]:
    """Rotates and stretches a limb that hangs `length` metres straight down, so that its end
    moves by `across` and `up`.
    """
    return {"angle": math.degrees(math.atan2(across, length - up)), "scale_y": math.hypot(across, length - up) / length}
