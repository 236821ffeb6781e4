"""Builds a pose in layers, each of which names only what it changes."""

import math

from ..bosses.puppet import AT_REST
from ..motion import ease, keyed
from ..rig import Pose

WARNING_SECONDS = 0.75


def layered(*poses: Pose) -> Pose:
    """Moves and turns add up, scales multiply, and the last opacity wins."""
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


def partly(pose: Pose, amount: float) -> Pose:
    """The pose taken only some of the way from rest, or past itself. Opacities are left as they are."""
    return {part: {channel: value if channel == "opacity" else AT_REST[channel] + (value - AT_REST[channel]) * amount
                   for channel, value in channels.items()} for part, channels in pose.items()}


def shown(*parts: str, opacity: float = 1) -> Pose:
    return {part: {"opacity": opacity} for part in parts}


def swapped(old: str, new: str, when: bool = True) -> Pose:
    return shown(old, opacity=0) | shown(new) if when else {}


def snap(progress: float) -> float:
    """Shoots from 0 past 1 and settles there, all in the first third, so that a warning is read early."""
    return keyed(progress, {0: 0, 0.1: 0.9, 0.16: 1.18, 0.26: 0.94, 0.35: 1})


def stepping(phase: float, stride_metres: float, planted: float = 0.5, lift: float = 0.07) -> dict[str, float]:
    """A foot that keeps pace with the ground for the `planted` share of its stride, and is then lifted forward."""
    phase %= 1
    swing = max(0.0, (phase - planted) / (1 - planted))
    travel = stride_metres * planted
    ahead = travel * (0.5 - min(phase, planted) / planted + ease(swing))
    return {"x": ahead, "y": lift * math.sin(math.pi * swing)}


def reaching(length: float, across: float, up: float) -> dict[str, float]:
    """Turns and stretches a limb that hangs `length` metres straight down, so as to move its end by so much."""
    return {"angle": math.degrees(math.atan2(across, length - up)), "scale_y": math.hypot(across, length - up) / length}
