"""Bakes the sprites and rigs that this package's modules return from `sprites()` and `rigs()`, and writes
levels/map.json.
"""

import argparse
import importlib
import pkgutil
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType

from .bake import Sprite, bake, write_index
from .rig import Rig, write_rig
from .world_map import PAGES
from .world_map.map_file import write_map


def find_modules() -> list[ModuleType]:
    names = sorted(module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)]))
    return [importlib.import_module(f"{__package__}.{name}") for name in names if not name.startswith("_")]


def bake_sprites(sprites: Sequence[Sprite], prefixes: tuple[str, ...]) -> int:
    chosen = [sprite for sprite in sprites if sprite.name.startswith(prefixes)]
    anchors = {sprite.name: bake(sprite) for sprite in chosen}
    for group in sorted({sprite.group for sprite in chosen}):
        write_index(group, [sprite for sprite in sprites if sprite.group == group], anchors)
    return len(chosen)


def write_rigs(rigs: Sequence[Rig], prefixes: tuple[str, ...]) -> int:
    chosen = [rig for rig in rigs if rig.name.startswith(prefixes)]
    for rig in chosen:
        write_rig(rig)
    return len(chosen)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m art", description="Bake the game's sprites and rigs.")
    parser.add_argument("prefix", nargs="*", default=[""], help="bake only the names that start with this")
    prefixes = tuple(parser.parse_args().prefix)
    modules = find_modules()
    # A sub-package may hold a module named "sprites" or "rigs", so check that the attribute is a function.
    sprites = [sprite for module in modules if callable(getattr(module, "sprites", None))
               for sprite in module.sprites()]
    rigs = [rig for module in modules if callable(getattr(module, "rigs", None)) for rig in module.rigs()]
    sprite_count, rig_count = bake_sprites(sprites, prefixes), write_rigs(rigs, prefixes)
    if sprite_count + rig_count == 0:
        parser.error(f"no sprite or rig starts with {' or '.join(prefixes)}")
    if any(page.sprite.startswith(prefixes) for page in PAGES):
        write_map(PAGES)
    print(f"Baked {sprite_count} sprites and {rig_count} rigs.")


if __name__ == "__main__":
    main()
