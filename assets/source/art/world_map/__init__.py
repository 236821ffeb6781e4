"""Makes the world map: a page for each world, and the stones that mark its levels."""

from ..bake import Sprite
from ..story.common import full_page
from . import caves_page, markers, meadow_page, peaks_page

PAGES = (meadow_page.PAGE, caves_page.PAGE, peaks_page.PAGE)


def sprites() -> list[Sprite]:
    return [*markers.sprites(), *(full_page(page.sprite, page.draw) for page in PAGES)]
