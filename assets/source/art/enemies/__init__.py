"""Makes the sprites and rigs of the campaign's enemies, and what they throw.

Each module here that defines `cutout()` and `animations()` is one enemy. The beetle builds its own rig.
"""

import importlib
import pkgutil

from ..bake import Sprite
from ..rig import Rig
from . import beetle, projectiles, signals

MODULES = [importlib.import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__)]
ENEMY_MODULES = [module for module in MODULES if hasattr(module, "cutout")]


def sprites() -> list[Sprite]:
    return (beetle.sprites() + projectiles.sprites()
            + signals.sprites() + [sprite for enemy in ENEMY_MODULES for sprite in enemy.cutout().sprites()])


def rigs() -> list[Rig]:
    return beetle.rigs() + [enemy.cutout().rig(enemy.animations()) for enemy in ENEMY_MODULES]
