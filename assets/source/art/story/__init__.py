"""Makes the wordless pictures that tell the story, and the things that move in the ending."""

from ..bake import Sprite
from ..rig import Rig
from . import ending, growing_tree, scenes
from .common import full_page


def sprites() -> list[Sprite]:
    pictures = {"opening_1": scenes.morning, "opening_2": scenes.storm, "ending": ending.dusk,
                "festival": ending.festival}
    return [*(full_page(f"story/{name}", draw) for name, draw in pictures.items()), *ending.moving_sprites(),
            *growing_tree.sprites()]


def rigs() -> list[Rig]:
    return [growing_tree.rig()]
