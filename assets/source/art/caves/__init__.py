"""The scenery of the caves. assets/themes/caves.json says how the game arranges it."""

from ..bake import Sprite
from ..rig import Rig
from . import animations, crystals, distance, fungi, ground, hangings, landmarks, life, masonry, middle, mine, works


def sprites() -> list[Sprite]:
    return [*distance.sprites(), *middle.sprites(), *ground.sprites(), *masonry.sprites(), *crystals.sprites(),
            *fungi.sprites(), *hangings.sprites(), *mine.sprites(), *landmarks.sprites(), *life.sprites(),
            *works.sprites()]


def rigs() -> list[Rig]:
    return animations.rigs()
