"""A figure that is drawn whole, in one frame of reference, and then cut into the sprites and parts of a rig."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from .. import svg
from ..bake import UNITS_PER_METRE, Sprite
from ..fox.keyframes import curved
from ..rig import Clip, Part, Pose, Rig, looping, once
from ..svg import Point

BOUNDS = (-260, -260, 260, 260)
SAMPLES_PER_SECOND = 30
FEWEST_SAMPLES = 16

# Departures from rest, so that stances add up. "head" is the head's angle; "head.x" and "head.y" are metres;
# "head.wide", "head.tall" and "head.size" are shares; "head.shown" is added to its opacity.
# Of the pieces named "eyes_...", only the one whose "shown" is greatest is seen.
Stance = dict[str, float]


@dataclass(frozen=True)
class Piece:
    name: str
    parent: str | None
    joint: Point  # In the drawing's centimetres, from the figure's bottom centre.
    drawing: str = ""
    lag: float = 0  # Seconds by which it follows the rest of the figure.
    hidden: bool = False
    borrowed: str | None = None  # Another group's sprite, used instead of a drawing.


@dataclass(frozen=True)
class Act:
    seconds: float
    stance_at: Callable[[float], Stance]
    loop: bool = False


@dataclass(frozen=True)
class Puppet:
    name: str
    pieces: Sequence[Piece]  # Back to front.

    def sprites(self) -> list[Sprite]:
        return [Sprite(f"{self.name}/{piece.name}", svg.transform(piece.drawing, -piece.joint[0], -piece.joint[1]),
                       BOUNDS) for piece in self.pieces if piece.drawing]

    def parts(self) -> list[Part]:
        joints: dict[str | None, Point] = {None: (0, 0), **{piece.name: piece.joint for piece in self.pieces}}
        return [Part(piece.name, f"{self.name}/{piece.name}" if piece.drawing else piece.borrowed, piece.parent,
                     ((piece.joint[0] - joints[piece.parent][0]) / UNITS_PER_METRE,
                      (joints[piece.parent][1] - piece.joint[1]) / UNITS_PER_METRE), opacity=float(not piece.hidden))
                for piece in self.pieces]

    def rig(self, acts: Mapping[str, Act]) -> Rig:
        return Rig(self.name, self.parts(), {name: self._clip(act) for name, act in acts.items()})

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

    def _clip(self, act: Act) -> Clip:
        def pose_at(time: float) -> Pose:
            # A clip that is held lets its stragglers catch up by its end.
            times = {lag: (time - lag / act.seconds) % 1 if act.loop
                     else max(0.0, time - lag / act.seconds * min(1.0, 4 * (1 - time)))
                     for lag in {piece.lag for piece in self.pieces}}
            poses = {lag: self.pose(act.stance_at(late)) for lag, late in times.items()}
            return {piece.name: poses[piece.lag][piece.name] for piece in self.pieces}

        samples = max(FEWEST_SAMPLES, round(act.seconds * SAMPLES_PER_SECOND))
        clip = (looping if act.loop else once)(act.seconds, pose_at, samples)
        rest = self.pose({})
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
