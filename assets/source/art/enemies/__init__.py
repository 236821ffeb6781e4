"""The campaign's enemies, and what they throw. Each module here that has a `puppet()` and its `acts()` is one."""

import importlib
import pkgutil

from ..bake import Sprite
from ..rig import Rig
from . import missiles, signals

MODULES = [importlib.import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__)]
CAST = [module for module in MODULES if hasattr(module, "puppet")]


def sprites() -> list[Sprite]:
    return missiles.sprites() + signals.sprites() + [sprite for enemy in CAST for sprite in enemy.puppet().sprites()]


def rigs() -> list[Rig]:
    return [enemy.puppet().rig(enemy.acts()) for enemy in CAST]
