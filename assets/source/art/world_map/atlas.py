"""What the game must know of each page, and assets/map.json, which tells it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from ..bake import ASSETS, UNITS_PER_METRE
from ..meadow.canvas import Drawing
from ..story.stage import Placing
from ..svg import Point


@dataclass(frozen=True)
class Page:
    """Its places are in the drawing's own units, so that a spot and the path to it share their numbers."""

    world: str  # Its folder under levels/campaign.
    name: str
    sprite: str
    draw: Drawing
    spots: Sequence[Point]  # The last is the bonus level.
    figures: Sequence[Placing]  # Rigs, which the game animates over the picture.


def write_atlas(pages: Sequence[Page]) -> None:
    (ASSETS / "map.json").write_text("{\n" + ",\n".join(map(_page_text, pages)) + "\n}\n")


def _in_metres(x: float, y: float) -> list[float]:
    return [round(x / UNITS_PER_METRE, 2), round(-y / UNITS_PER_METRE, 2)]


def _page_text(page: Page) -> str:
    figures = ",\n".join("      " + json.dumps({"rig": rig, "at": _in_metres(x, y), "scale": scale})
                         for rig, x, y, scale in page.figures)
    return (f'  "{page.world}": {{\n    "name": "{page.name}",\n    "sprite": "{page.sprite}",\n'
            f'    "spots": {json.dumps([_in_metres(*spot) for spot in page.spots])},\n'
            f'    "figures": [\n{figures}\n    ]\n  }}')
