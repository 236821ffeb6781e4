"""Defines cut-out rigs and their clips, and writes them to assets/rigs.

Unlike drawings, rigs are in metres with y up, and their angles are in degrees counter-clockwise.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from .bake import ASSETS
from .svg import Point

# A pose maps a part's name, and then a channel such as "x" or "angle", to a value.
Pose = dict[str, dict[str, float]]
# Tracks map a part's name, and then a channel, to evenly spaced samples.
Tracks = Mapping[str, Mapping[str, Sequence[float]]]


@dataclass(frozen=True)
class Part:
    name: str
    sprite: str | None = None
    parent: str | None = None
    at: Point = (0, 0)
    angle: float = 0
    opacity: float = 1
    # The game keeps a springy lag as the character accelerates forward and upward. These are the degrees that the part
    # rotates for each unit of that lag, in those two directions.
    trail: Point | None = None


@dataclass(frozen=True)
class Clip:
    seconds: float
    loop: bool
    tracks: Tracks


@dataclass(frozen=True)
class Rig:
    name: str
    parts: Sequence[Part]  # The parts are listed from back to front.
    clips: Mapping[str, Clip]


def looping_clip(seconds: float, pose_at: Callable[[float], Pose], samples: int = 16) -> Clip:
    """Returns a looping clip. It samples the pose at phases from 0 up to, but not including, 1."""
    return Clip(seconds, True, _tracks([pose_at(index / samples) for index in range(samples)]))


def one_shot_clip(seconds: float, pose_at: Callable[[float], Pose], samples: int = 13) -> Clip:
    """Returns a clip that plays once and holds its last pose. It samples the pose as the progress goes from 0 to 1."""
    return Clip(seconds, False, _tracks([pose_at(index / (samples - 1)) for index in range(samples)]))


def write_rig(rig: Rig) -> None:
    _check_part_names(rig)
    parts = ",\n".join(f"    {json.dumps(_part_fields(part))}" for part in rig.parts)
    clips = ",\n".join(_clip_text(name, clip) for name, clip in rig.clips.items())
    file = ASSETS / "rigs" / f"{rig.name}.json"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(f'{{\n  "parts": [\n{parts}\n  ],\n  "clips": {{\n{clips}\n  }}\n}}\n')


def _tracks(poses: Sequence[Pose]) -> Tracks:
    return {part: {channel: [pose[part][channel] for pose in poses] for channel in channels}
            for part, channels in poses[0].items()}


def _check_part_names(rig: Rig) -> None:
    used = {part.parent for part in rig.parts if part.parent}
    used.update(name for clip in rig.clips.values() for name in clip.tracks)
    unknown = used - {part.name for part in rig.parts}
    if unknown:
        raise ValueError(f"rig {rig.name} has no part named {', '.join(sorted(unknown))}")


def _rounded(value: float) -> float:
    rounded = round(value, 3)
    return int(rounded) if rounded == int(rounded) else rounded


def _part_fields(part: Part) -> dict[str, object]:
    fields: dict[str, object] = {"name": part.name, "sprite": part.sprite, "parent": part.parent,
                                 "at": [_rounded(axis) for axis in part.at],
                                 "angle": _rounded(part.angle), "opacity": _rounded(part.opacity),
                                 "trail": part.trail and [_rounded(axis) for axis in part.trail]}
    defaults: dict[str, object] = {"at": [0, 0], "angle": 0, "opacity": 1}
    return {key: value for key, value in fields.items() if value != defaults.get(key)}


def _samples(values: Sequence[float]) -> list[float]:
    rounded = [_rounded(value) for value in values]
    return rounded[:1] if len(set(rounded)) == 1 else rounded


def _clip_text(name: str, clip: Clip) -> str:
    lines = (f'\n      "{part}": ' + json.dumps({channel: _samples(values) for channel, values in channels.items()})
             for part, channels in clip.tracks.items())
    return (f'    "{name}": {{"seconds": {clip.seconds}, "loop": {json.dumps(clip.loop)}, "tracks": {{'
            + ",".join(lines) + "\n    }}")
