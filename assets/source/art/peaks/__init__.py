"""The scenery of the peaks. assets/themes/peaks.json says how the game arranges it."""

from ..bake import Sprite
from ..rig import Rig
from . import (alpine, camp, cloth, decking, ground, indoors, life, lights, lodge, masonry, observatory, sky, summits,
               trees, valleys, viaduct, waterfall)


def sprites() -> list[Sprite]:
    return [*sky.sprites(), *summits.sprites(), *valleys.sprites(),
            *ground.sprites(), *masonry.sprites(), *indoors.sprites(), *decking.sprites(),
            *observatory.sprites(), *lodge.sprites(), *viaduct.sprites(), *waterfall.sprites(),
            *trees.sprites(), *alpine.sprites(), *camp.sprites(), *lights.sprites(), *cloth.sprites(), *life.sprites()]


def rigs() -> list[Rig]:
    return [*observatory.rigs(), *lodge.rigs(), *lights.rigs(), *cloth.rigs(), *life.rigs()]
