"""Makes the scenery of the peaks. assets/themes/peaks.json says how the game arranges it."""

from ..bake import Sprite
from ..rig import Rig
from . import (ambient, camp, cloth, ground, indoors, lights, lodge, masonry, near_layers, observatory, platforms, sky,
               small_props, summits, trees, viaduct, waterfall)


def sprites() -> list[Sprite]:
    return [*sky.sprites(), *summits.sprites(), *near_layers.sprites(),
            *ground.sprites(), *masonry.sprites(), *indoors.sprites(), *platforms.sprites(),
            *observatory.sprites(), *lodge.sprites(), *viaduct.sprites(), *waterfall.sprites(),
            *trees.sprites(),
            *small_props.sprites(), *camp.sprites(), *lights.sprites(), *cloth.sprites(), *ambient.sprites()]


def rigs() -> list[Rig]:
    return [*observatory.rigs(), *lodge.rigs(), *lights.rigs(), *cloth.rigs(), *ambient.rigs()]
