"""Smooth motion through key stances. Feet are interpolated, not knees, so a foot that is put down stays down."""

from collections.abc import Mapping, Sequence
from dataclasses import fields, is_dataclass, replace
from typing import Any

from .skeleton import Stance


def curved(time: float, keys: Mapping[float, float]) -> float:
    """A curve through values at rising times. It slows into each extreme and never passes it."""
    times, values = list(keys), list(keys.values())
    if not times[0] < time < times[-1]:
        return values[0] if time <= times[0] else values[-1]
    index = _latest(time, times)
    span = times[index + 1] - times[index]
    share = (time - times[index]) / span
    leaving, arriving = (span * _slope(times, values, at) for at in (index, index + 1))
    return (values[index] + (values[index + 1] - values[index]) * share ** 2 * (3 - 2 * share)
            + share * (1 - share) * (leaving * (1 - share) - arriving * share))


def through(time: float, keys: Mapping[float, Stance]) -> Stance:
    """The stance between the keys. The face is that of the latest key."""
    stance: Stance = _blend(time, list(keys), list(keys.values()))
    return stance


def _blend(time: float, times: Sequence[float], values: Sequence[Any]) -> Any:
    first = values[0]
    if isinstance(first, str):
        return values[_latest(time, times)]
    if isinstance(first, tuple):
        return tuple(_blend(time, times, column) for column in zip(*values))
    if is_dataclass(first):
        return replace(values[0], **{field.name: _blend(time, times, [getattr(value, field.name) for value in values])
                                     for field in fields(first)})
    return curved(time, dict(zip(times, values)))


def _latest(time: float, times: Sequence[float]) -> int:
    return max(0, sum(key <= time for key in times) - 1)


def _slope(times: Sequence[float], values: Sequence[float], index: int) -> float:
    if index in (0, len(times) - 1):
        return 0
    before, after = ((values[at + 1] - values[at]) / (times[at + 1] - times[at]) for at in (index - 1, index))
    return 2 * before * after / (before + after) if before * after > 0 else 0
