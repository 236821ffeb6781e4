"""Makes the sprites and the rig of the pinball bumper.

It has the same blue as the spring's cap, since both throw the fox and neither hurts him.
"""

from . import svg
from .bake import Sprite
from .motifs import disc, star
from .motion import lerp_keys, rotated, uniform_scale, wave
from .rig import Part, Pose, Rig, looping_clip, one_shot_clip
from .shading import BRASS, CREAM, OUTLINE_WIDTH, SCARF, shade

RADIUS_CM = 50
LAMPS = 10


def drum() -> str:
    lamps = "".join(svg.transform(disc(4.4, CREAM, 1.6, outline_width=0), *rotated((0, -38.5), 360 * index / LAMPS))
                    for index in range(LAMPS))
    return disc(RADIUS_CM - OUTLINE_WIDTH, SCARF, 6, lamps + svg.circle(0, 0, 30.5, SCARF.outline))


def sprites() -> list[Sprite]:
    drawings = {"drum": drum(), "skin": disc(28.5, CREAM, 4.5, outline_width=0),
                "star": shade(star(21, 0.54), BRASS, 3, outline_width=2)}
    return [Sprite(f"bumper/{name}", drawing, (-55, -55, 55, 55)) for name, drawing in drawings.items()]


def idle(phase: float) -> Pose:
    # Only the star moves, so that the rim stays where the fox will meet it.
    return {"star": {"angle": 10 * wave(phase)} | uniform_scale(1 + 0.05 * wave(phase * 2))}


def bumped(progress: float) -> Pose:
    return {"drum": uniform_scale(lerp_keys(progress, {0: 0.88, 0.25: 1.18, 0.58: 0.95, 0.83: 1.03, 1: 1})),
            "star": uniform_scale(lerp_keys(progress, {0: 1, 0.25: 1.45, 1: 1})),
            "flash": {"opacity": 1 - progress} | uniform_scale(1.5),
            "ripple": {"opacity": 1 - progress} | uniform_scale(1.1 + 0.7 * progress)}


def rigs() -> list[Rig]:
    centre = (0, RADIUS_CM / 100)
    parts = [Part("ripple", "effects/ring", at=centre, opacity=0), Part("drum", "bumper/drum", at=centre),
             Part("skin", "bumper/skin", "drum"), Part("star", "bumper/star", "drum"),
             Part("flash", "effects/glow", "drum", opacity=0)]
    return [Rig("bumper", parts, {"idle": looping_clip(1.6, idle), "bumped": one_shot_clip(0.25, bumped)})]
