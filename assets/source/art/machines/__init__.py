"""Draws the objects that move, swing, fall and break.

The stated size of each includes its outline, as a crate's does.
"""

from ..bake import Sprite
from . import (balloon, barrel, breakables, cannon, conveyor, crusher, lifts, rocks, timber, water_and_wind, weak_wall,
               wheel)


def sprites() -> list[Sprite]:
    modules = (balloon, barrel, breakables, cannon, conveyor, crusher, lifts, rocks, timber, water_and_wind, weak_wall,
               wheel)
    return [sprite for module in modules for sprite in module.sprites()]
