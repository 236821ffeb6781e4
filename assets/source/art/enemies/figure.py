"""A figure is drawn whole, about its bottom centre, and is cut into sprites and parts at its joints."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from .. import svg
from ..bake import UNITS_PER_METRE, Sprite
from ..rig import Clip, Part, Pose, Rig, looping, once
from ..svg import Point
from .posing import AT_REST

BOUNDS = (-110, -110, 110, 110)
SAMPLES_PER_SECOND = 40
SAMPLE_COUNTS = (16, 48)  # The fewest and the most in a clip.


@dataclass(frozen=True)
class Piece:
    name: str
    parent: str | None = None
    joint: Point = (0, 0)  # In the figure's drawing: centimetres, y down.
    drawing: str = ""
    hidden: bool = False
    borrows: str | None = None  # A sprite that is drawn elsewhere, for a piece with no drawing of its own.


@dataclass(frozen=True)
class Act:
    """A clip whose poses need name only what they change."""

    seconds: float
    pose_at: Callable[[float], Pose]
    loop: bool = False


@dataclass(frozen=True)
class Figure:
    name: str
    pieces: Sequence[Piece]  # Back to front.

    def sprites(self) -> list[Sprite]:
        return [Sprite(f"{self.name}/{piece.name}", svg.transform(piece.drawing, -piece.joint[0], -piece.joint[1]),
                       BOUNDS) for piece in self.pieces if piece.drawing]

    def rig(self, acts: Mapping[str, Act]) -> Rig:
        return Rig(self.name, [self._part(piece) for piece in self.pieces],
                   {name: self._clip(act) for name, act in acts.items()})

    def _part(self, piece: Piece) -> Part:
        base_x, base_y = next((other.joint for other in self.pieces if other.name == piece.parent), (0, 0))
        at = ((piece.joint[0] - base_x) / UNITS_PER_METRE, (base_y - piece.joint[1]) / UNITS_PER_METRE)
        sprite = f"{self.name}/{piece.name}" if piece.drawing else piece.borrows
        return Part(piece.name, sprite, piece.parent, at, opacity=0 if piece.hidden else 1)

    def _clip(self, act: Act) -> Clip:
        rest = {piece.name: AT_REST | {"opacity": 0 if piece.hidden else 1} for piece in self.pieces}

        def whole_pose(time: float) -> Pose:
            return rest | {part: rest[part] | channels for part, channels in act.pose_at(time).items()}

        count = min(max(round(act.seconds * SAMPLES_PER_SECOND), SAMPLE_COUNTS[0]), SAMPLE_COUNTS[1])
        sampled = (looping if act.loop else once)(act.seconds, whole_pose, count)
        moving = {part: {channel: values for channel, values in channels.items()
                         if any(value != rest[part][channel] for value in values)}
                  for part, channels in sampled.tracks.items()}
        return Clip(act.seconds, act.loop, {part: channels for part, channels in moving.items() if channels})
