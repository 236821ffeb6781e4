"""The curves and the little geometry that clips are made of."""

import math

from .rig import Pose
from .svg import Point


def wave(phase: float, lag: float = 0) -> float:
    """A sine with one period as the phase goes from 0 to 1. What trails is given a lag."""
    return math.sin((phase - lag) * math.tau)


def ease(progress: float) -> float:
    clamped = min(1.0, max(0.0, progress))
    return clamped * clamped * (3 - 2 * clamped)


def keyed(progress: float, keys: dict[float, float]) -> float:
    """Interpolates linearly between values given at rising times, and holds the first and the last."""
    times = list(keys)
    if progress <= times[0]:
        return keys[times[0]]
    for before, after in zip(times, times[1:]):
        if progress <= after:
            return keys[before] + (keys[after] - keys[before]) * (progress - before) / (after - before)
    return keys[times[-1]]


def between(progress: float, keys: dict[float, Pose]) -> Pose:
    """Interpolates between poses. Opacities switch at once, since two faces at half strength look like neither."""
    latest = keys[max(time for time in keys if time <= progress)]
    return {part: {channel: value if channel == "opacity"
                   else keyed(progress, {time: pose[part][channel] for time, pose in keys.items()})
                   for channel, value in channels.items()}
            for part, channels in latest.items()}


def uniform(scale: float) -> dict[str, float]:
    return {"scale_x": scale, "scale_y": scale}


def stretched(height: float) -> dict[str, float]:
    """Scales that change the height while the bulk seems to stay."""
    return {"scale_x": height ** -0.7, "scale_y": height}


def turned(point: Point, degrees: float) -> Point:
    cosine, sine = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return point[0] * cosine - point[1] * sine, point[0] * sine + point[1] * cosine


def reach(start: Point, target: Point, bone_length: float, bend: int) -> tuple[float, float]:
    """The angles of two equal bones, hanging down at rest, that end as near the target as they can.

    The second angle is relative to the first. A bend of 1 puts the joint in front, as a knee; -1 behind.
    """
    across, up = target[0] - start[0], target[1] - start[1]
    direction = math.degrees(math.atan2(across, -up))
    spread = math.degrees(math.acos(min(1.0, math.hypot(across, up) / (2 * bone_length))))
    return direction + bend * spread, -2 * bend * spread
