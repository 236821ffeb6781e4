"""Makes the scenery of the meadow. assets/themes/meadow.json says how the game arranges it."""

from ..bake import Sprite
from ..rig import Rig
from . import ambient
from .background import deep_forest, hills, mountains, sky, variants
from .plants import flowers, trees, undergrowth
from .props import (animated, downs, fair, farm, farm_buildings, festival, giant_trees, harvest, kites, landmarks,
                    limbs, mill_interior, standable, tunnel)
from .terrain import buried, buried_large, grass, masonry, platforms, soil


def sprites() -> list[Sprite]:
    return [*sky.sprites(), *mountains.sprites(), *hills.sprites(), *deep_forest.sprites(),
            *soil.sprites(), *buried.sprites(), *grass.sprites(), *masonry.sprites(), *platforms.sprites(),
            *trees.sprites(), *landmarks.sprites(), *farm_buildings.sprites(), *farm.sprites(), *harvest.sprites(),
            *standable.sprites(), *undergrowth.sprites(), *flowers.sprites(), *tunnel.sprites(),
            *animated.sprites(), *ambient.sprites(), *mill_interior.sprites(), *festival.sprites(),
            *buried_large.sprites(), *fair.sprites(), *giant_trees.sprites(), *downs.sprites(), *kites.sprites(),
            *limbs.sprites(), *variants.sprites()]


def rigs() -> list[Rig]:
    return [*animated.rigs(), *ambient.rigs(), *mill_interior.rigs(), *festival.rigs(), *fair.rigs(), *downs.rigs(),
            *kites.rigs()]
