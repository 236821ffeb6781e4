"""Makes the sprites and the rig of the pressure plate.

On and off differ in shape as well as colour, for players who confuse red and green.
"""

from dataclasses import replace

from . import svg
from .bake import Sprite
from .motifs import nail
from .motion import lerp_keys, uniform_scale, wave
from .rig import Part, Pose, Rig, looping_clip, one_shot_clip
from .shading import BRASS, CREAM, RED, shade
from .switch import GREEN

TICKS = {"tick_left": -0.67, "tick_right": 0.67}


def frame() -> str:
    """Draws the plate's frame. Its ends are ramps, to show that a crate can slide onto it."""
    return "".join(shade(f"M{side * 78} -1V-2.5L{side * 69} -7.5H{side * 62}V-1Z", BRASS, 2,
                         nail(side * 67, -4, 1.5), 2) for side in (-1, 1))


def raised() -> str:
    arrows = "".join(svg.path(f"M{x - 7} -10.5h14l-7 7Z", CREAM.base) for x in (-28, 0, 28))
    return shade("M-61 -1L-58 -10Q-57 -13 -53 -13H53Q57 -13 58 -10L61 -1Z", RED, 3, arrows, 2)


def pressed() -> str:
    light = svg.clip(svg.box(-90, -40, 180, 40), svg.glow(0, -3, 88, 32, GREEN.rim))
    lit = replace(GREEN, base="#6ce88c", shadow=GREEN.base)
    return light + shade(svg.box(-62, -6, 124, 5), lit, 1.4, outline_width=2)


def sprites() -> list[Sprite]:
    drawings = {"frame": frame(), "raised": raised(), "pressed": pressed()}
    return [Sprite(f"plate/{name}", drawing, (-90, -40, 90, 5)) for name, drawing in drawings.items()]


def idle(phase: float) -> Pose:
    return {"glow": {"opacity": 0.45 + 0.2 * wave(phase), "scale_x": 1.9, "scale_y": 0.5}}


def turn_on(progress: float) -> Pose:
    down = float(progress >= 0.3)
    # A pressed plate is flat and green, and so is hard to see in grass. A tick therefore pops up at each end, clear of
    # whatever stands on the plate.
    pop = lerp_keys(progress, {0.3: 0.1, 0.7: 0.54, 1: 0.44})
    ticks = {name: {"opacity": down, "y": 0.4 * pop} | uniform_scale(pop) for name in TICKS}
    return (ticks | {"raised": {"scale_y": lerp_keys(progress, {0: 1, 0.3: 0.5}), "opacity": 1 - down},
                     "pressed": {"opacity": down}})


def rigs() -> list[Rig]:
    parts = [Part("glow", "effects/glow", at=(0, 0.1), opacity=0), Part("raised", "plate/raised"),
             Part("pressed", "plate/pressed", opacity=0),
             *(Part(name, "switch/tick", at=(x, 0), opacity=0) for name, x in TICKS.items()),
             Part("frame", "plate/frame")]
    return [Rig("plate", parts, {"idle": looping_clip(1.3, idle), "on": one_shot_clip(0.15, turn_on, 11)})]
