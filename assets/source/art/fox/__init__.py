"""Makes the sprites and the rig of the hero from his drawings, his skeleton and his clips."""

from ..bake import Sprite
from ..rig import Rig
from . import ball, body, clips, face, skeleton

BOUNDS = (-80, -80, 80, 80)


def sprites() -> list[Sprite]:
    drawings = body.drawings() | face.drawings() | ball.drawings()
    return [Sprite(f"fox/{name}", drawing, BOUNDS) for name, drawing in drawings.items()]


def rigs() -> list[Rig]:
    return [Rig("fox", skeleton.parts(), clips.all_clips())]
