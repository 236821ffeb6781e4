"""The campaign's enemies, and what they throw."""

from ..bake import Sprite
from ..rig import Rig
from . import bristler, burrower, charger, hopper, missiles, shielder, signals, spitter, swooper

CAST = (bristler, burrower, charger, hopper, shielder, spitter, swooper)


def sprites() -> list[Sprite]:
    return missiles.sprites() + signals.sprites() + [sprite for enemy in CAST for sprite in enemy.puppet().sprites()]


def rigs() -> list[Rig]:
    return [enemy.puppet().rig(enemy.acts()) for enemy in CAST]
