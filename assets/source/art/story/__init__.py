"""Makes the three wordless pictures that tell the story."""

from ..bake import Sprite
from . import scenes
from .common import full_page


def sprites() -> list[Sprite]:
    pictures = {"opening_1": scenes.morning, "opening_2": scenes.storm, "ending": scenes.homecoming}
    return [full_page(f"story/{name}", draw) for name, draw in pictures.items()]
