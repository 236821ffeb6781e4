"""Builds the sprites and the rig of a prop or a goal from one list of its parts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from ..bake import LARGE_PIXELS_PER_METRE, UNITS_PER_METRE, Bounds, Sprite, seeded_rng
from ..motion import wave
from ..rig import Clip, Part, Pose, Rig, looping_clip
from ..svg import Point
from .tiling import Drawing

# A motion gives a part's channels, such as "angle" or "y", at each phase of a clip from 0 to 1.
Motion = Callable[[float], dict[str, float]]


@dataclass(frozen=True)
class FigurePart:
    name: str
    drawing: str = ""  # The drawing's origin is the part's joint. Parts with the same drawing share one sprite.
    at: Point = (0, 0)  # The joint is in centimetres from the parent's joint, with y down, as in a drawing.
    parent: str | None = None
    idle: Motion | None = None
    # A goal's part moves by this once it is reached, given the seconds since. Without it, the idle motion carries on.
    won: Motion | None = None
    shared_sprite: str | None = None
    opacity: float = 1


@dataclass(frozen=True)
class Figure:
    name: str  # The name has the form "GROUP/NAME". The rig is named "GROUP_NAME".
    parts: Sequence[FigurePart]
    seconds: float = 3
    reach: float = 420  # No part is drawn further than this from its joint.
    pixels_per_metre: float = LARGE_PIXELS_PER_METRE
    samples: int = 24

    def sprites(self) -> list[Sprite]:
        bounds = (-self.reach, -self.reach, self.reach, self.reach)
        return [Sprite(name, drawing, bounds, self.pixels_per_metre, indexed=True)
                for drawing, name in self._sprite_names().items()]

    def rig(self, more_clips: Mapping[str, Clip] | None = None) -> Rig:
        names = self._sprite_names()
        parts = [Part(part.name, names.get(part.drawing, part.shared_sprite), part.parent,
                      (part.at[0] / UNITS_PER_METRE, -part.at[1] / UNITS_PER_METRE), opacity=part.opacity)
                 for part in self.parts]
        idle = looping_clip(self.seconds, self._idle_pose, self.samples)
        return Rig(self.name.replace("/", "_"), parts, {"idle": idle, **(more_clips or {})})

    def _idle_pose(self, phase: float) -> Pose:
        return {part.name: part.idle(phase) for part in self.parts if part.idle}

    def _sprite_names(self) -> dict[str, str]:
        return {part.drawing: f"{self.name}_{part.name}" for part in reversed(self.parts) if part.drawing}


def still(name: str, draw: Drawing, bounds: Bounds, pixels_per_metre: float = LARGE_PIXELS_PER_METRE) -> Sprite:
    """Returns a sprite of any size, trimmed to what it covers."""
    return Sprite(name, draw(seeded_rng(name)), bounds, pixels_per_metre, indexed=True)


def sway(degrees: float, times: int = 1, lag: float = 0, about: float = 0) -> Motion:
    return lambda phase: {"angle": about + degrees * wave(phase * times, lag)}


def spin(turns: float) -> Motion:
    """Returns a steady turning, which is counter-clockwise if `turns` is positive."""
    return lambda phase: {"angle": 360 * turns * phase}


def bob(metres: float, times: int = 1, lag: float = 0) -> Motion:
    return lambda phase: {"y": metres * wave(phase * times, lag)}


def streamer(name: str, link: str, length: float, count: int, at: Point, parent: str | None = None,
             heading: float = 0, times: int = 2, lag: float = 0) -> list[FigurePart]:
    """Returns a chain of `count` links that ripples. Each link is drawn `length` long, to the right of its joint."""
    return [FigurePart(f"{name}{index}", link, (length, 0) if index else at, f"{name}{index - 1}" if index else parent,
                       sway(7 + 3 * index, times, lag + 0.2 * index, 0 if index else heading))
            for index in range(count)]
