"""Interpolates smoothly between the fox's key stances.

It interpolates feet rather than knees, so a foot that is on the ground stays there.
"""

from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass, replace
from typing import Any

from ..motion import latest_key, smooth_keys
from .skeleton import Stance


def blend_stances(time: float, keys: Mapping[float, Stance]) -> Stance:
    """Returns the stance at `time` between the keyframes. The face is that of the latest keyframe."""
    stance: Stance = _blend(time, list(keys), list(keys.values()))
    return stance


def _blend(time: float, times: Sequence[float], values: Sequence[Any]) -> Any:
    first = values[0]
    if isinstance(first, str):
        return values[latest_key(time, times)]
    if isinstance(first, tuple):
        return tuple(_blend(time, times, column) for column in zip(*values))
    if is_dataclass(first):
        return replace(values[0], **{field.name: _blend(time, times, [getattr(value, field.name) for value in values])
                                     for field in fields(first)})
    return smooth_keys(time, dict(zip(times, values)))
