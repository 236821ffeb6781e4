"""Makes the sprites and the rig of the switch, a bull's-eye that opens a door when it is hit.

It has no stand, so it suits a wall, a floor or a ceiling.
"""

from . import svg
from .bake import Sprite
from .motifs import brass_ring, bulls_eye, disc
from .motion import lerp_keys, uniform_scale, wave
from .rig import Part, Pose, Rig, looping_clip, one_shot_clip
from .shading import BRASS, CREAM, SCARF, Palette

RADIUS_CM = 40
FACE_RADIUS_CM = 28
GREEN = Palette("#3cc060", "#1f8c54", "#c4f490", "#14483c")


def tick_face() -> str:
    """Draws the face of a switch that is on.

    It differs from the bull's-eye in pattern as well as colour, for players who confuse red and green.
    """
    tick = "M-13 1L-4 11L14 -11"
    return disc(FACE_RADIUS_CM, GREEN, 4, svg.transform(svg.stroke(tick, GREEN.shadow, 9), -1.2, 2)
                + svg.stroke(tick, CREAM.base, 8.5), 1.6)


def repeat_face() -> str:
    """Draws the face of a switch that can be hit again and again: a blue bull's-eye whose ring is an arrow."""
    arrow = svg.stroke("M15 -9A17.5 17.5 0 1 0 16 7", CREAM.base, 7) + svg.path("M6 -6L24 -17L23 2Z", CREAM.base)
    return disc(FACE_RADIUS_CM, SCARF.mixed(SCARF.shadow, 0.6), 3, arrow + svg.circle(0, 0, 6, CREAM.base), 1.6)


def sprites() -> list[Sprite]:
    drawings = {"mount": brass_ring(RADIUS_CM) + svg.circle(0, 0, FACE_RADIUS_CM + 1.6, BRASS.outline),
                "target": bulls_eye(FACE_RADIUS_CM), "tick": tick_face(), "repeat": repeat_face()}
    return [Sprite(f"switch/{name}", drawing, (-45, -45, 45, 45)) for name, drawing in drawings.items()]


def idle(phase: float) -> Pose:
    return {"target": uniform_scale(1.02 + 0.04 * wave(phase)), "glow": {"opacity": 0.75 + 0.25 * wave(phase)}
            | uniform_scale(1.6),
            "ripple": {"opacity": lerp_keys(phase, {0: 0, 0.2: 0.8, 0.8: 0})} | uniform_scale(0.75 + 0.55 * phase)}


def turn_on(progress: float) -> Pose:
    flipped = float(progress >= 0.3)
    return {"mount": uniform_scale(lerp_keys(progress, {0: 0.9, 0.5: 1.14, 0.8: 0.98, 1: 1})),
            "target": {"scale_x": lerp_keys(progress, {0: 1, 0.3: 0.05}), "opacity": 1 - flipped},
            "tick": {"scale_x": lerp_keys(progress, {0.3: 0.05, 0.6: 1.1, 0.8: 1}), "opacity": flipped},
            "glow": {"opacity": lerp_keys(progress, {0.5: 1, 1: 0})} | uniform_scale(1.6 + progress),
            "ripple": {"opacity": 1 - progress} | uniform_scale(0.8 + 1.1 * progress)}


def rig(name: str, face: str, turning_s: float) -> Rig:
    centre = (0, RADIUS_CM / 100)
    parts = [Part("glow", "effects/glow", at=centre), Part("ripple", "effects/ring", at=centre, opacity=0),
             Part("mount", "switch/mount", at=centre), Part("target", face, "mount"),
             Part("tick", "switch/tick", "mount", opacity=0)]
    return Rig(name, parts, {"idle": looping_clip(1.3, idle, 20), "on": one_shot_clip(turning_s, turn_on, 21)})


def rigs() -> list[Rig]:
    return [rig("switch", "switch/target", 0.4), rig("switch_repeating", "switch/repeat", 0.2)]
