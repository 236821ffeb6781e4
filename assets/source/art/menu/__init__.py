"""What the menus are made of: the logo, the boards that are written on, and small symbols."""

from ..bake import Sprite
from . import boards, icons, logo, planks


def sprites() -> list[Sprite]:
    return [*logo.sprites(), *boards.sprites(), *planks.sprites(), *icons.sprites()]
