"""Makes the sprites and the rig of the spring.

Each wire of its coil is a separate part, so that the coil can stretch without the wire getting thicker.
"""

import math

from . import svg
from .bake import Sprite
from .motifs import rivet
from .motion import lerp_keys, wave
from .rig import Part, Pose, Rig, looping_clip, one_shot_clip
from .shading import BRASS, CREAM, IRON, SCARF, Palette, shade

WIRES = 4
COIL_WIDTH = 0.6
COIL_FOOT = 0.08
COIL_HEIGHT = 0.25


def cap() -> str:
    """Draws the spring's cap, with the origin at the top of the coil."""
    arrows = "".join(svg.stroke(f"M{x - 7} -4.5l7 -6l7 6", CREAM.base, 3.6) for x in (-30, 0, 30))
    return shade(svg.box(-57.6, -14.6, 115.2, 15, 5), SCARF, 3.6, arrows)


def wire(palette: Palette) -> str:
    half = COIL_WIDTH * 50 + 3
    return shade(svg.box(-half, -2.8, 2 * half, 5.6, 2.8), palette, 2, outline_width=1.8)


def sprites() -> list[Sprite]:
    rivets = "".join(rivet(x, -5.4, 1.9, IRON) for x in (-40, 0, 40))
    drawings = {"cap": cap(), "wire_near": wire(BRASS), "wire_far": wire(BRASS.mixed(BRASS.outline, 0.4)),
                "foot": shade("M-52 -2.2L-47 -8.5H47L52 -2.2Z", IRON, 2.4, rivets, 2.2)}
    return [Sprite(f"spring/{name}", drawing, (-65, -30, 65, 30)) for name, drawing in drawings.items()]


def extended(lift: float, tilt: float) -> Pose:
    rise = (COIL_HEIGHT + lift) / WIRES
    slope = math.degrees(math.atan2(rise, COIL_WIDTH))
    wires = {f"wire_{index}": {"y": rise * (index + 0.5), "angle": slope if index % 2 else -slope,
                               "scale_x": math.hypot(rise, COIL_WIDTH) / COIL_WIDTH} for index in range(WIRES)}
    return wires | {"cap": {"y": lift, "angle": tilt}}


def idle(phase: float) -> Pose:
    return extended(0.008 * wave(phase), 0)


def sprung(progress: float) -> Pose:
    lift = lerp_keys(progress, {0: -0.08, 0.1: 0.4, 0.2: 0.48, 0.4: -0.08, 0.6: 0.17, 0.8: -0.04, 0.9: 0.03, 1: 0})
    return extended(lift, lerp_keys(progress, {0.1: 0, 0.3: 6, 0.5: -5, 0.7: 3, 1: 0}))


def rigs() -> list[Rig]:
    wires = [Part(f"wire_{index}", f"spring/wire_{side}", at=(0, COIL_FOOT))
             for first, side in enumerate(("far", "near")) for index in range(first, WIRES, 2)]
    parts = [*wires, Part("foot", "spring/foot"), Part("cap", "spring/cap", at=(0, COIL_FOOT + COIL_HEIGHT))]
    return [Rig("spring", parts, {"idle": looping_clip(1.2, idle, 12), "sprung": one_shot_clip(0.4, sprung, 21)})]
