"""Makes the second player's fox. Her rig holds only the parts of the fox that she replaces, so she shares his clips."""

from ..bake import Sprite
from ..fox import BOUNDS, ball, body, face
from ..fox.look import FOX, Look
from ..rig import Clip, Part, Rig
from . import kerchief
from .look import VIXEN


def parts_of(fox: Look) -> dict[str, str]:
    return body.furry_parts(fox) | face.drawings(fox) | ball.drawings(fox)


def drawings() -> dict[str, str]:
    his = parts_of(FOX)
    return {name: drawing for name, drawing in parts_of(VIXEN).items() if drawing != his[name]} | kerchief.drawings()


def sprites() -> list[Sprite]:
    return [Sprite(f"vixen/{name}", drawing, BOUNDS) for name, drawing in drawings().items()]


def rigs() -> list[Rig]:
    return [Rig("vixen", [Part(name, f"vixen/{name}") for name in drawings()], {"idle": Clip(1, True, {})})]
