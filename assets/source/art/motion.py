"""Provides the curves, interpolation and geometry that animation clips are built from."""

import math
from collections.abc import Mapping, Sequence

from .rig import Pose
from .svg import Point


def wave(phase: float, lag: float = 0) -> float:
    """Returns a sine wave that completes one period as `phase` goes from 0 to 1.

    A part that trails behind another is given a `lag`.
    """
    return math.sin((phase - lag) * math.tau)


def ease(progress: float) -> float:
    clamped = min(1.0, max(0.0, progress))
    return clamped * clamped * (3 - 2 * clamped)


def lerp_keys(progress: float, keys: dict[float, float]) -> float:
    """Interpolates linearly between values given at rising times, and holds the first and the last."""
    times = list(keys)
    if progress <= times[0]:
        return keys[times[0]]
    for before, after in zip(times, times[1:]):
        if progress <= after:
            return keys[before] + (keys[after] - keys[before]) * (progress - before) / (after - before)
    return keys[times[-1]]


def smooth_keys(time: float, keys: Mapping[float, float]) -> float:
    """Interpolates smoothly between values given at rising times.

    The curve slows down at each extreme and never overshoots it.
    """
    times, values = list(keys), list(keys.values())
    if not times[0] < time < times[-1]:
        return values[0] if time <= times[0] else values[-1]
    index = latest_key(time, times)
    span = times[index + 1] - times[index]
    fraction = (time - times[index]) / span
    leaving, arriving = (span * _slope(times, values, at) for at in (index, index + 1))
    return (values[index] + (values[index + 1] - values[index]) * fraction ** 2 * (3 - 2 * fraction)
            + fraction * (1 - fraction) * (leaving * (1 - fraction) - arriving * fraction))


def lerp_poses(progress: float, keys: dict[float, Pose]) -> Pose:
    """Interpolates between poses.

    Opacities switch at once, because two half-transparent faces look like neither face.
    """
    latest = keys[max(time for time in keys if time <= progress)]
    return {part: {channel: value if channel == "opacity"
                   else lerp_keys(progress, {time: pose[part][channel] for time, pose in keys.items()})
                   for channel, value in channels.items()}
            for part, channels in latest.items()}


def uniform_scale(scale: float) -> dict[str, float]:
    return {"scale_x": scale, "scale_y": scale}


def squash_stretch(height: float) -> dict[str, float]:
    """Returns x and y scales that change the height while the volume appears to stay the same."""
    return {"scale_x": height ** -0.7, "scale_y": height}


def rotated(point: Point, degrees: float) -> Point:
    cosine, sine = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return point[0] * cosine - point[1] * sine, point[0] * sine + point[1] * cosine


def two_bone_ik(start: Point, target: Point, bone_length: float, bend: int) -> tuple[float, float]:
    """Returns the angles that bring the end of two equal bones as near to the target as possible.

    The bones hang down at rest, and the second angle is relative to the first. A `bend` of 1 puts the joint in front,
    like a knee, and -1 puts it behind.
    """
    across, up = target[0] - start[0], target[1] - start[1]
    direction = math.degrees(math.atan2(across, -up))
    spread = math.degrees(math.acos(min(1.0, math.hypot(across, up) / (2 * bone_length))))
    return direction + bend * spread, -2 * bend * spread


def latest_key(time: float, times: Sequence[float]) -> int:
    return max(0, sum(key <= time for key in times) - 1)


def _slope(times: Sequence[float], values: Sequence[float], index: int) -> float:
    if index in (0, len(times) - 1):
        return 0
    before, after = ((values[at + 1] - values[at]) / (times[at + 1] - times[at]) for at in (index - 1, index))
    return 2 * before * after / (before + after) if before * after > 0 else 0
