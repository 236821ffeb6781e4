"""What moves, swings, falls and breaks. The stated size of each includes its outline, as a crate's does."""

from ..bake import Sprite
from . import breakables, cannon, crusher, elements, lifts, rocks, timber


def sprites() -> list[Sprite]:
    return [sprite for module in (breakables, cannon, crusher, elements, lifts, rocks, timber)
            for sprite in module.sprites()]
