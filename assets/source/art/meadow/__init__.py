"""The scenery of the meadow. assets/themes/meadow.json says how the game arranges it."""

from ..bake import Sprite
from ..rig import Rig
from . import (buildings, buried, decking, depths, fair, farm, flowers, footholds, grass, harvest, hills, homestead,
               life, masonry, mill, mountains, moving, sky, soil, trees, tunnel, undergrowth, wood)


def sprites() -> list[Sprite]:
    return [*sky.sprites(), *mountains.sprites(), *hills.sprites(), *wood.sprites(),
            *soil.sprites(), *buried.sprites(), *grass.sprites(), *masonry.sprites(), *decking.sprites(),
            *trees.sprites(), *buildings.sprites(), *homestead.sprites(), *farm.sprites(), *harvest.sprites(),
            *footholds.sprites(), *undergrowth.sprites(), *flowers.sprites(), *tunnel.sprites(),
            *moving.sprites(), *life.sprites(), *mill.sprites(), *fair.sprites(), *depths.sprites()]


def rigs() -> list[Rig]:
    return [*moving.rigs(), *life.rigs(), *mill.rigs(), *fair.rigs()]
