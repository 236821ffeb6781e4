"""Provides what every goal shares, so that each reads as the goal: striped posts and a shining gold star.

The results appear 1.4 s after a goal is reached, so the best of each `won` motion comes before then.
"""

import math
from collections.abc import Mapping, Sequence

from .. import svg
from ..motion import lerp_keys, smooth_keys, uniform_scale, wave
from ..rig import Pose, Rig, one_shot_clip
from ..scenery.building import sagging
from ..scenery.figure import Figure, FigurePart, Motion, sway
from ..scenery.shapes import polyline
from ..shading import RED, WOOD, Palette, shade
from ..svg import Point
from .plain import PENNANTS, post

WON_SECONDS = 3
WON_SAMPLES = 46
PIXELS_PER_METRE = 140
SPARKLE_PLACES = ((-62, 40), (66, 18), (36, -52), (-48, -34))


def goal(name: str, *parts: FigurePart) -> Figure:
    return Figure(f"goal/{name}", parts, 3, 560, PIXELS_PER_METRE)


def goal_rig(figure: Figure) -> Rig:
    def pose(progress: float) -> Pose:
        seconds = progress * WON_SECONDS
        moved = {part.name: (part.idle(seconds / figure.seconds) if part.idle else {})
                 | (part.won(seconds) if part.won else {}) for part in figure.parts if part.idle or part.won}
        # The game reads every rig when it starts, so the samples are kept short.
        return {name: {channel: round(value, 0 if channel == "angle" else 2) for channel, value in channels.items()}
                for name, channels in moved.items()}

    return figure.rig({"won": one_shot_clip(WON_SECONDS, pose, WON_SAMPLES)})


def posts(half_width: float, height: int, stripe: Palette = RED) -> str:
    return "".join(svg.transform(post(height, stripe), x) for x in (-half_width, half_width))


def bunting(start: Point, end: Point, count: int) -> str:
    cord, colours = sagging(start, end, 24, count + 2), list(PENNANTS.values())
    return svg.stroke(polyline(cord), WOOD.outline, 2.6) + "".join(
        svg.transform(shade("M-11.5 0H11.5L0 27Z", colours[index % 3], 3, outline_width=1.7), *at)
        for index, at in enumerate(cord[1:-1]))


def rod(outline: str, palette: Palette, width: float) -> str:
    """Draws an outlined bar along an open path."""
    return (svg.stroke(outline, palette.outline, width + 4.8) + svg.stroke(outline, palette.base, width)
            + svg.transform(svg.stroke(outline, palette.rim, width * 0.25), width * 0.2, -width * 0.2))


def block(left: float, top: float, width: float, height: float, palette: Palette, rounding: float = 4) -> str:
    return shade(svg.box(left, top, width, height, rounding), palette, min(width, height, 40) * 0.2)


def keyed(**channels: Mapping[float, float]) -> Motion:
    """Returns a motion through values at given times. The channel `scale` stands for both scales."""
    def motion(time: float) -> dict[str, float]:
        values = {channel: smooth_keys(time, keys) for channel, keys in channels.items() if channel != "scale"}
        return values | (uniform_scale(smooth_keys(time, channels["scale"])) if "scale" in channels else {})
    return motion


def dying_wave(seconds: float, hertz: float, start: float = 0) -> float:
    """Returns a wave that begins at `start`, and has died away by the end of the clip."""
    return wave((seconds - start) * hertz) * (1 - seconds / WON_SECONDS) * (seconds > start)


def swinging(degrees: float, hertz: float, start: float = 0) -> Motion:
    return lambda seconds: {"angle": degrees * dying_wave(seconds, hertz, start)}


def whirl(turns: float) -> Motion:
    """Returns a fast turning that slows to a stop."""
    return lambda seconds: {"angle": 360 * turns * (1 - (1 - seconds / WON_SECONDS) ** 2)}


def star(at: Point, parent: str | None = None) -> list[FigurePart]:
    def twinkling(lag: float) -> Motion:
        def motion(phase: float) -> dict[str, float]:
            shine = lerp_keys((phase + lag) % 1, {0: 0, 0.15: 1, 0.4: 0})
            return {"opacity": min(1.0, 3 * shine), **uniform_scale(0.1 + 0.8 * shine)}
        return motion

    return [FigurePart("glow", at=at, parent=parent, shared_sprite="effects/glow", idle=lambda _: uniform_scale(1.7),
                       won=keyed(scale={0: 1.7, 0.3: 3.2, 2: 2.4})),
            FigurePart("star", at=at, parent=parent, shared_sprite="goal/star", idle=sway(6),
                       won=keyed(angle={0: 0, 1.1: -720}, scale={0: 1, 0.4: 1.7, 1.1: 1.25})),
            *(FigurePart(f"sparkle{index}", at=(at[0] + x, at[1] + y), parent=parent, shared_sprite="effects/sparkle",
                         idle=twinkling(index / 4)) for index, (x, y) in enumerate(SPARKLE_PLACES))]


def sound_rings(at: Point, starts: Sequence[float]) -> list[FigurePart]:
    """Returns rings that spread from a point, as its sound does."""
    ring = svg.stroke(svg.oval(0, 0, 90, 90), "#fff4c0", 4)
    return [FigurePart(f"ring{index}", ring, at, opacity=0, won=keyed(
        scale={start: 0.4, start + 0.9: 3}, opacity={start: 0, start + 0.1: 0.9, start + 0.8: 0}))
            for index, start in enumerate(starts)]


def fountain(name: str, drawing: str, at: Point, count: int, start: float = 0.1, speed: float = 7,
             gravity: float = 11) -> list[FigurePart]:
    """Returns things that are thrown up from a point one after another, and fade as they come down."""
    def thrown(index: int) -> Motion:
        def motion(seconds: float) -> dict[str, float]:
            age = min(1.4, max(0.0, seconds - start - 0.06 * index))
            across = math.sin(index * 2.4 + 1)
            return {"x": 2 * across * age, "y": speed * (1 - 0.2 * abs(across)) * age - gravity * age ** 2 / 2,
                    "angle": -300 * across * age * (gravity > 0),
                    "opacity": lerp_keys(age, {0: 0, 0.05: 1, 1.1: 1, 1.4: 0})}
        return motion

    return [FigurePart(f"{name}{index}", drawing, at, opacity=0, won=thrown(index)) for index in range(count)]
