"""Makes the scenery of the caves. assets/themes/caves.json says how the game arranges it."""

from ..bake import Sprite
from ..rig import Rig
from . import (ambient, animations, crystals, far_layers, formations, fungi, gallery, giant_crystals, ground, halls,
               landmarks, masonry, mine, near_layers, rapids, river, variants, walls, works)


def sprites() -> list[Sprite]:
    return [*far_layers.sprites(), *near_layers.sprites(), *ground.sprites(), *masonry.sprites(), *crystals.sprites(),
            *fungi.sprites(), *formations.sprites(), *mine.sprites(), *landmarks.sprites(), *ambient.sprites(),
            *halls.sprites(), *river.sprites(), *works.sprites(), *giant_crystals.sprites(), *walls.sprites(),
            *rapids.sprites(), *variants.sprites(), *gallery.sprites()]


def rigs() -> list[Rig]:
    return [*animations.rigs(), *rapids.rigs(), *river.rigs(), *works.rigs(), *gallery.rigs()]
