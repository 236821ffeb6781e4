"""Makes the sprites and the rig of the gem that the fox collects."""

from . import svg
from .bake import Sprite
from .motion import ease, lerp_keys, uniform_scale, wave
from .rig import Part, Pose, Rig, looping_clip, one_shot_clip
from .shading import GEM

SILHOUETTE = "M-15 -23H15L26 -8L0 24.5L-26 -8Z"
CENTRE_HEIGHT = 0.275


def jewel() -> str:
    """Draws the gem with the origin at its centre. The facets get lighter towards the upper right."""
    facets = [("M-26 -8H-11L0 24.5Z", GEM.shadow), ("M26 -8H11L0 24.5Z", "#ff7ab4"),
              ("M-15 -23L-11 -8H-26Z", "#ec4898"),
              ("M-15 -23H0L-11 -8Z", "#ff8cc0"), ("M0 -23L11 -8H-11Z", "#ffb4d8"), ("M0 -23H15L11 -8Z", "#ffd0e6"),
              ("M15 -23L26 -8H11Z", GEM.rim), ("M4 -8H11L0 24.5Z", "#ff68a8")]
    return (svg.stroke(SILHOUETTE, GEM.outline, 5.6) + svg.path(SILHOUETTE, GEM.base)
            + "".join(svg.path(outline, colour) for outline, colour in facets)
            + svg.stroke("M-9 -8H24", "#ffffff", 1.2, 0.7) + svg.path("M4 -22H9L2 -10H-3Z", "#ffffff", 0.85))


def sprites() -> list[Sprite]:
    bounds = (-60, -60, 60, 60)
    return [Sprite("gem/jewel", jewel(), bounds), Sprite("gem/halo", svg.glow(0, 0, 55, 55, "#ffd0e8"), bounds)]


def idle(phase: float) -> Pose:
    glint = lerp_keys(phase, {0.1: 0, 0.22: 0.9, 0.4: 0})
    return {"centre": {"y": 0.04 + 0.04 * wave(phase)}, "jewel": {"angle": 7 * wave(phase, 0.25)},
            "halo": {"opacity": 0.85 + 0.15 * wave(phase)},
            "glint": {"opacity": min(1.0, glint * 4), "angle": -90 * wave(phase) * glint}
            | uniform_scale(max(0.1, glint))}


def taken(progress: float) -> Pose:
    opacity = 1 - ease((progress - 0.3) / 0.7)
    return {"centre": {"y": 0.04 + 0.4 * (1 - (1 - progress) ** 2)},
            "jewel": {"opacity": opacity, "scale_x": lerp_keys(progress, {0: 1, 0.25: 1.45, 1: 0.3}),
                      "scale_y": lerp_keys(progress, {0: 1, 0.25: 1.35, 1: 1.1})},
            "halo": {"opacity": opacity} | uniform_scale(1 + progress),
            "glint": {"x": -0.15, "y": -0.17, "angle": 60 * progress, "opacity": opacity}
            | uniform_scale(0.5 + 2 * progress)}


def rigs() -> list[Rig]:
    parts = [Part("centre", at=(0, CENTRE_HEIGHT)), Part("halo", "gem/halo", "centre"),
             Part("jewel", "gem/jewel", "centre"), Part("glint", "effects/sparkle", "centre", (0.15, 0.17), opacity=0)]
    return [Rig("gem", parts, {"idle": looping_clip(2, idle, 24), "taken": one_shot_clip(0.3, taken)})]
