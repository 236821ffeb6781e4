"""The story, in three wordless pictures."""

from ..bake import Sprite, seeded
from . import scenes
from .stage import BOUNDS

PIXELS_PER_METRE = 67


def sprites() -> list[Sprite]:
    pictures = {"opening_1": scenes.morning, "opening_2": scenes.storm, "ending": scenes.homecoming}
    return [Sprite(f"story/{name}", draw(seeded(f"story/{name}")), BOUNDS, PIXELS_PER_METRE, crop=False)
            for name, draw in pictures.items()]
