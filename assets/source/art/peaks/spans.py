"""Makes the spans of a viaduct that sink or topple, and their faint likeness, which is only scenery.

A span is drawn 4 m wide, with its origin at the middle of its road. The game scales it to the object's width.
"""

import math
import random

from .. import svg
from ..bake import Sprite
from ..meadow.background.countryside import hazed
from ..rig import Part, Pose, Rig, looping_clip, one_shot_clip
from ..scenery.building import slab
from ..scenery.figure import still
from ..scenery.shapes import matte_palette, polar, polyline, shade_unlined
from ..scenery.tiling import masked
from .masonry import block_rows
from .snow import snow_cap

SANDSTONE = matte_palette("#d8a070", "#a06850", "#f4cc98")
DRESSED = matte_palette("#ecc490", "#b88060", "#fff0c8")
OUTLINE = "#50303c"
HALF_PIER = 48
SPRINGING = 200  # The arches begin this far below the road.
DEPTH = 1100
FALL_SECONDS = 2.4
CHIPS = ((-1.5, -0.5), (1.2, -0.6), (-0.6, -1.3), (0.7, -1.6), (1.8, -0.3), (-0.2, -2.2))


def sprites() -> list[Sprite]:
    arm_bounds = (-20, -30, 215, SPRINGING + 20)
    return [still("peaks/span_arm", _arm, arm_bounds, 150),
            still("peaks/span_pier", _pier, (-70, SPRINGING - 20, 70, DEPTH), 110),
            still("peaks/span_chip", lambda _: slab(-13, -8, 26, 16, SANDSTONE), (-20, -15, 20, 15), 150),
            still("peaks/faint_pier", _faint_pier, (-70, -10, 70, DEPTH), 90),
            still("peaks/faint_span", _faint_span, (-215, -10, 215, DEPTH), 90)]


def rigs() -> list[Rig]:
    parts = [Part("foot", at=(0, -7)), Part("pier", "peaks/span_pier", "foot", (0, 7)),
             Part("left", "peaks/span_arm", "pier"), Part("right", "peaks/span_arm", "pier"),
             *(Part(f"chip{index}", "peaks/span_chip", at=at, opacity=0) for index, at in enumerate(CHIPS))]
    idle = looping_clip(1, lambda _: {"left": {"scale_x": -1}}, 2)
    shaking = looping_clip(0.9, _shaking, 24)
    return [Rig("lift_span", parts, {"idle": idle, "moving": shaking}),
            Rig("block_span", parts, {"idle": idle, "shaking": shaking,
                                      "fallen": one_shot_clip(FALL_SECONDS, _toppling, 25)})]


def _arm(rng: random.Random, snowy: bool = True) -> str:
    """Draws the right half of the road, and the half arch under it."""
    radius = 200 - HALF_PIER
    angles = range(180, 271, 10)
    outline = svg.polygon([(-1, 0), (200, 0), *(polar(200, SPRINGING, radius, angle) for angle in reversed(angles)),
                           (-1, SPRINGING)])
    ring = "".join(shade_unlined(svg.polygon([polar(200, SPRINGING, radius + out, angle + turn)
                                              for out, turn in ((0, 0.5), (24, 0.5), (24, 9.5), (0, 9.5))]), DRESSED, 3)
                   for angle in angles[:-1])
    crack = svg.stroke(polyline([(70, 20), (58, 48), (72, 66), (52, 100)]), OUTLINE, 2.5, 0.8)
    coping = "".join(slab(x, 0, 40, 18, DRESSED, 2) for x in range(0, 200, 40))
    wall = svg.transform(block_rows(rng, 240, SPRINGING, 20, SANDSTONE), -20, 0)
    return (svg.clip(outline, wall + ring + crack + coping + svg.stroke(outline, OUTLINE, 4, 0.8))
            + (snow_cap(rng, [(4, 0), (196, 0)], 7) if snowy else ""))


def _pier(rng: random.Random) -> str:
    outline = svg.box(-HALF_PIER, SPRINGING, 2 * HALF_PIER, DEPTH - SPRINGING)
    wall = svg.transform(block_rows(rng, 2 * HALF_PIER, DEPTH - SPRINGING, 20, SANDSTONE), -HALF_PIER, SPRINGING)
    shaft = (svg.clip(outline, wall + svg.stroke(outline, OUTLINE, 5, 0.8))
             + slab(-HALF_PIER - 8, SPRINGING - 4, 2 * HALF_PIER + 16, 16, DRESSED))
    return masked(shaft, svg.gradient(svg.box(-70, 0, 140, DEPTH), (0, DEPTH - 350), (0, DEPTH),
                                      svg.even_stops("#ffffff", ("#ffffff", 0))))


def _faint_span(rng: random.Random) -> str:
    arm = _arm(rng, snowy=False)
    return _faint(_pier(rng) + arm + svg.transform(arm, scale=-1, scale_y=1))


def _faint_pier(rng: random.Random) -> str:
    """Draws a pier whose top is pointed, so that it fits under a road of any slope."""
    top = svg.path(f"M-16 0H16L{HALF_PIER} 50H{-HALF_PIER}Z", SANDSTONE.base)
    return _faint(top + svg.transform(_pier(rng), 0, 50 - SPRINGING))


def _faint(drawing: str) -> str:
    stops = svg.even_stops(("#ffffff", 0.85), ("#ffffff", 0.5))
    return masked(hazed(drawing, "#9c84b8", 0.7), svg.gradient(svg.box(-215, 0, 430, DEPTH), (0, 0), (0, 600), stops))


def _shaking(phase: float) -> Pose:
    tremble = math.sin(phase * 12 * math.pi)
    pose: Pose = {"foot": {"angle": 0.12 * tremble}, "left": {"scale_x": -1, "angle": 1 + 0.5 * tremble},
                  "right": {"angle": -1 + 0.5 * tremble}}
    for index in range(len(CHIPS)):
        age = (phase + index / len(CHIPS)) % 1
        pose[f"chip{index}"] = {"y": -2.5 * age * age, "angle": 200 * age, "opacity": min(1, 4 * (1 - age))}
    return pose


def _toppling(progress: float) -> Pose:
    """The pier leans back the way that the fox came, while its two arms break off and tumble."""
    seconds = progress * FALL_SECONDS
    drop = 0.5 * seconds + 0.9 * seconds ** 2
    opacity = min(1, 5 * (1 - progress))
    pose: Pose = {"foot": {"angle": 7 * drop, "y": -0.7 * drop}, "pier": {"opacity": opacity},
                  "left": {"scale_x": -1, "angle": 38 * seconds, "x": -0.4 * seconds, "opacity": opacity},
                  "right": {"angle": -52 * seconds, "x": 0.9 * seconds, "y": -0.3 * drop, "opacity": opacity}}
    for index, (x, _) in enumerate(CHIPS):
        pose[f"chip{index}"] = {"x": x * seconds, "y": (3 + index % 3) * seconds - 3.5 * seconds ** 2,
                                "angle": 170 * x * seconds, "opacity": opacity}
    return pose
