"""The scenery of the meadow. assets/themes/meadow.json says how the game arranges it."""

from ..bake import Sprite
from . import buildings, decking, farm, flowers, grass, hills, mountains, sky, soil, trees, tunnel, undergrowth


def sprites() -> list[Sprite]:
    return [*sky.sprites(), *mountains.sprites(), *hills.sprites(),
            *soil.sprites(), *grass.sprites(), *decking.sprites(),
            *trees.sprites(), *buildings.sprites(), *farm.sprites(),
            *undergrowth.sprites(), *flowers.sprites(), *tunnel.sprites()]
