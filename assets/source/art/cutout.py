"""Builds the sprites and the rig of an enemy or a boss.

The character is drawn whole, with the origin at its bottom centre, and is cut into pieces at its joints.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from . import svg
from .bake import UNITS_PER_METRE, Sprite
from .motion import smooth_keys
from .rig import Clip, Part, Pose, Rig, looping_clip, one_shot_clip
from .svg import Point

AT_REST: dict[str, float] = {"x": 0, "y": 0, "angle": 0, "scale_x": 1, "scale_y": 1, "opacity": 1}
MIN_SAMPLES = 16

# Pose offsets are differences from the rest pose, so they can be added together. For a piece named "head", the key
# "head" is its angle, and "head.x" and "head.y" are in metres. "head.wide", "head.tall" and "head.size" are fractions
# added to its scale, and "head.shown" is added to its opacity. Of the pieces named "eyes_...", only the one with the
# greatest "shown" is visible.
PoseOffsets = dict[str, float]
PoseType = TypeVar("PoseType", Pose, PoseOffsets)


@dataclass(frozen=True)
class Piece:
    name: str
    parent: str | None = None
    joint: Point = (0, 0)  # The joint is in the drawing's centimetres, with y down.
    drawing: str = ""
    lag: float = 0  # The piece follows the pose offsets this many seconds after the rest of the character.
    hidden: bool = False
    # This names a sprite that is drawn elsewhere, which the piece uses instead of a drawing of its own.
    shared_sprite: str | None = None

    @property
    def rest(self) -> dict[str, float]:
        return AT_REST | {"opacity": float(not self.hidden)}


@dataclass(frozen=True)
class Animation(Generic[PoseType]):
    """Describes a clip as a function from time to a pose, or to pose offsets.

    Either needs to name only what it changes.
    """

    seconds: float
    at: Callable[[float], PoseType]
    loop: bool = False


@dataclass(frozen=True)
class Cutout:
    name: str
    pieces: Sequence[Piece]  # The pieces are listed from back to front.
    reach: float = 260  # No piece is drawn further than this from its joint, in x or in y.
    samples_per_second: int = 30
    max_samples: int = 90

    def sprites(self) -> list[Sprite]:
        bounds = (-self.reach, -self.reach, self.reach, self.reach)
        return [Sprite(f"{self.name}/{piece.name}", svg.transform(piece.drawing, -piece.joint[0], -piece.joint[1]),
                       bounds) for piece in self.pieces if piece.drawing]

    def parts(self) -> list[Part]:
        joints: dict[str | None, Point] = {None: (0, 0), **{piece.name: piece.joint for piece in self.pieces}}
        return [Part(piece.name, f"{self.name}/{piece.name}" if piece.drawing else piece.shared_sprite, piece.parent,
                     ((piece.joint[0] - joints[piece.parent][0]) / UNITS_PER_METRE,
                      (joints[piece.parent][1] - piece.joint[1]) / UNITS_PER_METRE), opacity=piece.rest["opacity"])
                for piece in self.pieces]

    def rig(self, animations: Mapping[str, Animation[Pose]]) -> Rig:
        return Rig(self.name, self.parts(), {name: self._clip(animation) for name, animation in animations.items()})

    def rig_from_offsets(self, animations: Mapping[str, Animation[PoseOffsets]]) -> Rig:
        return self.rig({name: self._as_poses(animation) for name, animation in animations.items()})

    def pose(self, offsets: PoseOffsets) -> Pose:
        unknown = {key.partition(".")[0] for key in offsets} - {piece.name for piece in self.pieces}
        if unknown:
            raise ValueError(f"{self.name} has no piece named {', '.join(sorted(unknown))}")
        pose = {piece.name: _channels(piece, offsets) for piece in self.pieces}
        eyes = [name for name in pose if name.startswith("eyes_")]
        seen = max(eyes, key=lambda name: offsets.get(f"{name}.shown", 0) + 0.5 * (name == eyes[0]))
        for name in eyes:
            pose[name]["opacity"] = float(name == seen)
        if offsets.get("root.size", 0) < -0.97:
            pose |= {name: channels | {"opacity": 0} for name, channels in pose.items() if not name.startswith("puff")}
        return pose

    def _as_poses(self, animation: Animation[PoseOffsets]) -> Animation[Pose]:
        def pose_at(time: float) -> Pose:
            # In a clip that does not loop, the lag shrinks so that every piece has caught up by the end.
            times = {lag: (time - lag / animation.seconds) % 1 if animation.loop
                     else max(0.0, time - lag / animation.seconds * min(1.0, 4 * (1 - time)))
                     for lag in {piece.lag for piece in self.pieces}}
            poses = {lag: self.pose(animation.at(late)) for lag, late in times.items()}
            return {piece.name: poses[piece.lag][piece.name] for piece in self.pieces}

        return Animation(animation.seconds, pose_at, animation.loop)

    def _clip(self, animation: Animation[Pose]) -> Clip:
        rest = {piece.name: piece.rest for piece in self.pieces}

        def whole_pose(time: float) -> Pose:
            return rest | {name: rest[name] | channels for name, channels in animation.at(time).items()}

        samples = min(max(round(animation.seconds * self.samples_per_second), MIN_SAMPLES), self.max_samples)
        clip = (looping_clip if animation.loop else one_shot_clip)(animation.seconds, whole_pose, samples)
        moving = {name: {channel: values for channel, values in channels.items()
                         if any(value != rest[name][channel] for value in values)}
                  for name, channels in clip.tracks.items()}
        return Clip(clip.seconds, clip.loop, {name: channels for name, channels in moving.items() if channels})


def add_offsets(*layers: PoseOffsets) -> PoseOffsets:
    return {key: sum(offsets.get(key, 0) for offsets in layers) for offsets in layers for key in offsets}


def scale_offsets(offsets: PoseOffsets, fraction: float) -> PoseOffsets:
    return {key: value * fraction for key, value in offsets.items()}


def blend_offsets(time: float, keys: Mapping[float, PoseOffsets]) -> PoseOffsets:
    """Returns the offsets at `time` on a smooth curve through the keyframes."""
    return {key: smooth_keys(time, {at: offsets.get(key, 0) for at, offsets in keys.items()})
            for key in add_offsets(*keys.values())}


def _channels(piece: Piece, offsets: PoseOffsets) -> dict[str, float]:
    def of(channel: str) -> float:
        return offsets.get(f"{piece.name}.{channel}", 0)

    return {"x": of("x"), "y": of("y"), "angle": offsets.get(piece.name, 0),
            "scale_x": (1 + of("size")) * (1 + of("wide")), "scale_y": (1 + of("size")) * (1 + of("tall")),
            "opacity": min(1.0, max(0.0, (not piece.hidden) + of("shown")))}
