"""Draws the objects that move, swing, fall and break.

The stated size of each includes its outline, as a crate's does.
"""

from ..bake import Sprite
from . import breakables, cannon, crusher, lifts, rocks, timber, water_and_wind


def sprites() -> list[Sprite]:
    return [sprite for module in (breakables, cannon, crusher, water_and_wind, lifts, rocks, timber)
            for sprite in module.sprites()]
