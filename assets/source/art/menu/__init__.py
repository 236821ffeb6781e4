"""Makes the sprites of the menus: the logo, the boards that carry text, and small icons."""

from ..bake import Sprite
from . import boards, icons, logo, planks, prizes


def sprites() -> list[Sprite]:
    return [*logo.sprites(), *boards.sprites(), *planks.sprites(), *icons.sprites(), *prizes.sprites()]
