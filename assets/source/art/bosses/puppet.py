"""An enemy or a boss: drawn whole, about its bottom centre, and cut at its joints into a rig's sprites and parts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from .. import svg
from ..bake import UNITS_PER_METRE, Sprite
from ..fox.keyframes import curved
from ..rig import Clip, Part, Pose, Rig, looping, once
from ..svg import Point

AT_REST: dict[str, float] = {"x": 0, "y": 0, "angle": 0, "scale_x": 1, "scale_y": 1, "opacity": 1}
FEWEST_SAMPLES = 16

# Departures from rest, so that stances add up. "head" is the head's angle; "head.x" and "head.y" are metres;
# "head.wide", "head.tall" and "head.size" are shares; "head.shown" is added to its opacity.
# Of the pieces named "eyes_...", only the one whose "shown" is greatest is seen.
Stance = dict[str, float]
Attitude = TypeVar("Attitude", Pose, Stance)


@dataclass(frozen=True)
class Piece:
    name: str
    parent: str | None = None
    joint: Point = (0, 0)  # In the drawing's centimetres, y down.
    drawing: str = ""
    lag: float = 0  # Seconds by which it follows the rest of the figure through its stances.
    hidden: bool = False
    borrowed: str | None = None  # A sprite that is drawn elsewhere, used instead of a drawing.

    @property
    def rest(self) -> dict[str, float]:
        return AT_REST | {"opacity": float(not self.hidden)}


@dataclass(frozen=True)
class Act(Generic[Attitude]):
    """A clip, in poses or in stances, which need name only what they change."""

    seconds: float
    at: Callable[[float], Attitude]
    loop: bool = False


@dataclass(frozen=True)
class Puppet:
    name: str
    pieces: Sequence[Piece]  # Back to front.
    reach: float = 260  # No piece is drawn further than this from its joint, in x or in y.
    samples_per_second: int = 30
    most_samples: int = 90

    def sprites(self) -> list[Sprite]:
        bounds = (-self.reach, -self.reach, self.reach, self.reach)
        return [Sprite(f"{self.name}/{piece.name}", svg.transform(piece.drawing, -piece.joint[0], -piece.joint[1]),
                       bounds) for piece in self.pieces if piece.drawing]

    def parts(self) -> list[Part]:
        joints: dict[str | None, Point] = {None: (0, 0), **{piece.name: piece.joint for piece in self.pieces}}
        return [Part(piece.name, f"{self.name}/{piece.name}" if piece.drawing else piece.borrowed, piece.parent,
                     ((piece.joint[0] - joints[piece.parent][0]) / UNITS_PER_METRE,
                      (joints[piece.parent][1] - piece.joint[1]) / UNITS_PER_METRE), opacity=piece.rest["opacity"])
                for piece in self.pieces]

    def rig(self, acts: Mapping[str, Act[Pose]]) -> Rig:
        return Rig(self.name, self.parts(), {name: self._clip(act) for name, act in acts.items()})

    def rig_of_stances(self, acts: Mapping[str, Act[Stance]]) -> Rig:
        return self.rig({name: self._in_poses(act) for name, act in acts.items()})

    def pose(self, stance: Stance) -> Pose:
        unknown = {key.partition(".")[0] for key in stance} - {piece.name for piece in self.pieces}
        if unknown:
            raise ValueError(f"{self.name} has no piece named {', '.join(sorted(unknown))}")
        pose = {piece.name: _channels(piece, stance) for piece in self.pieces}
        eyes = [name for name in pose if name.startswith("eyes_")]
        seen = max(eyes, key=lambda name: stance.get(f"{name}.shown", 0) + 0.5 * (name == eyes[0]))
        for name in eyes:
            pose[name]["opacity"] = float(name == seen)
        if stance.get("root.size", 0) < -0.97:
            pose |= {name: channels | {"opacity": 0} for name, channels in pose.items() if not name.startswith("puff")}
        return pose

    def _in_poses(self, act: Act[Stance]) -> Act[Pose]:
        def pose_at(time: float) -> Pose:
            # A clip that is held lets its stragglers catch up by its end.
            times = {lag: (time - lag / act.seconds) % 1 if act.loop
                     else max(0.0, time - lag / act.seconds * min(1.0, 4 * (1 - time)))
                     for lag in {piece.lag for piece in self.pieces}}
            poses = {lag: self.pose(act.at(late)) for lag, late in times.items()}
            return {piece.name: poses[piece.lag][piece.name] for piece in self.pieces}

        return Act(act.seconds, pose_at, act.loop)

    def _clip(self, act: Act[Pose]) -> Clip:
        rest = {piece.name: piece.rest for piece in self.pieces}

        def whole_pose(time: float) -> Pose:
            return rest | {name: rest[name] | channels for name, channels in act.at(time).items()}

        samples = min(max(round(act.seconds * self.samples_per_second), FEWEST_SAMPLES), self.most_samples)
        clip = (looping if act.loop else once)(act.seconds, whole_pose, samples)
        moving = {name: {channel: values for channel, values in channels.items()
                         if any(value != rest[name][channel] for value in values)}
                  for name, channels in clip.tracks.items()}
        return Clip(clip.seconds, clip.loop, {name: channels for name, channels in moving.items() if channels})


def added(*stances: Stance) -> Stance:
    return {key: sum(stance.get(key, 0) for stance in stances) for stance in stances for key in stance}


def scaled(stance: Stance, share: float) -> Stance:
    return {key: value * share for key, value in stance.items()}


def through(time: float, keys: Mapping[float, Stance]) -> Stance:
    """The stance on a smooth curve through the keys."""
    return {key: curved(time, {at: stance.get(key, 0) for at, stance in keys.items()}) for key in added(*keys.values())}


def _channels(piece: Piece, stance: Stance) -> dict[str, float]:
    def of(channel: str) -> float:
        return stance.get(f"{piece.name}.{channel}", 0)

    return {"x": of("x"), "y": of("y"), "angle": stance.get(piece.name, 0),
            "scale_x": (1 + of("size")) * (1 + of("wide")), "scale_y": (1 + of("size")) * (1 + of("tall")),
            "opacity": min(1.0, max(0.0, (not piece.hidden) + of("shown")))}
