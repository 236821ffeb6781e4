"""Makes the rigs of the caves' scenery. Each has one looping clip."""

from collections.abc import Callable, Sequence

from ..motion import lerp_keys, squash_stretch, uniform_scale, wave
from ..rig import Part, Pose, Rig, looping_clip
from .ambient import FALL_HEIGHT
from .landmarks import WHEEL_HEIGHT

STREAK_LANES = (-0.34, 0.2, -0.08, 0.38, -0.24, 0.06)
FOAM_PLACES = (-0.7, 0.7, -0.25, 0.28)


def rigs() -> list[Rig]:
    return [bat(), glow_fly(), winding_wheel(), waterfall(), puffballs(),
            swinging_lamp("hanging_lamp", Part("pivot", "caves/chain"), 0.92),
            swinging_lamp("post_lamp", Part("pivot", at=(0.68, 2.5)), 0)]


def _rig(name: str, parts: Sequence[Part], seconds: float, pose_at: Callable[[float], Pose], samples: int = 16) -> Rig:
    return Rig(f"caves_{name}", parts, {"idle": looping_clip(seconds, pose_at, samples)})


def bat() -> Rig:
    def pose(phase: float) -> Pose:
        beat = 48 * wave(phase)
        return {"body": {"y": -0.04 * wave(phase, 0.1), **uniform_scale(0.7)}, "right": {"angle": beat},
                "left": {"angle": -beat, "scale_x": -1}}

    wings = [Part(name, "caves/bat_wing", "body", (x, 0)) for name, x in (("left", -0.05), ("right", 0.05))]
    return _rig("bat", [Part("body"), *wings, Part("fur", "caves/bat_body", "body")], 0.36, pose)


def glow_fly() -> Rig:
    parts = [Part("body", "caves/fly_body"), Part("wing", "caves/fly_wing", "body", (0.02, 0.02))]
    return _rig("glow_fly", parts, 1.6, lambda phase: {"body": {"opacity": 0.8 + 0.2 * wave(phase)},
                                                       "wing": {"angle": 20 + 35 * wave(phase * 12)}}, 48)


def winding_wheel() -> Rig:
    """Returns the rig of the mine's wheel, which turns one way, slows down and turns back."""
    return _rig("winding_wheel", [Part("wheel", "caves/winding_wheel", at=(0, WHEEL_HEIGHT / 100))], 18,
                lambda phase: {"wheel": {"angle": 300 * wave(phase)}}, 48)


def swinging_lamp(name: str, pivot: Part, drop: float) -> Rig:
    def pose(phase: float) -> Pose:
        return {"pivot": {"angle": 5 * wave(phase)}, "lamp": {"angle": 4 * wave(phase, 0.12)}}

    return _rig(name, [pivot, Part("lamp", "caves/lamp", "pivot", (0, -drop))], 3.2, pose)


def waterfall() -> Rig:
    def pose(phase: float) -> Pose:
        result: Pose = {}
        for index in range(len(STREAK_LANES)):
            fallen = (round(phase * 24) + index * 4) % 24 / 24
            # A streak is invisible while it returns to the top.
            result[f"streak{index}"] = {"y": (FALL_HEIGHT / 100 - 1) * (1 - fallen * (0.6 + 0.4 * fallen)),
                                        "opacity": lerp_keys(fallen, {0: 0, 0.15: 1, 0.87: 1, 0.95: 0})}
        for index in range(len(FOAM_PLACES)):
            result[f"foam{index}"] = uniform_scale(1 + 0.2 * wave(phase * 3, index * 0.37))
        return result

    streaks = [Part(f"streak{index}", "caves/streak", at=(x, 0)) for index, x in enumerate(STREAK_LANES)]
    foam = [Part(f"foam{index}", "caves/foam", at=(x, 0.1)) for index, x in enumerate(FOAM_PLACES)]
    return _rig("waterfall", [*streaks, *foam], 1.3, pose, 24)


def puffballs() -> Rig:
    """Returns the rig of three puffballs. They swell in turn, and the largest releases a spore."""
    def pose(phase: float) -> Pose:
        result = {name: {axis: size * scale for axis, scale in squash_stretch(1 + 0.08 * wave(phase, lag)).items()}
                  for name, size, lag in (("left", 0.7, 0.3), ("middle", 1.1, 0), ("right", 0.55, 0.6))}
        result["spore"] = {"y": 1.1 * phase,
                           "x": 0.1 * wave(phase), "opacity": lerp_keys(phase, {0: 0, 0.2: 1, 0.9: 0})}
        return result

    parts = [Part("spore", "caves/spore", at=(0, 0.55)), Part("left", "caves/puffball", at=(-0.28, 0), angle=18),
             Part("middle", "caves/puffball"), Part("right", "caves/puffball", at=(0.27, 0), angle=-22)]
    return _rig("puffballs", parts, 2.8, pose)
