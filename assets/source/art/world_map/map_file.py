"""Defines what the game needs to know about each page of the map, and writes it to levels/map.json."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from ..bake import ASSETS, UNITS_PER_METRE
from ..scenery.tiling import Drawing
from ..story.common import Placement
from ..svg import Point


@dataclass(frozen=True)
class Page:
    """Describes one world's page.

    Positions are in the drawing's own units, so that a level's spot and the path to it can share their numbers.
    """

    world: str  # This is the `world` of its levels in levels/pack.json.
    name: str
    sprite: str
    draw: Drawing
    spots: Sequence[Point]  # These are in the order of the levels in levels/pack.json.
    figures: Sequence[Placement]  # These are rigs, which the game animates on top of the picture.


def write_map(pages: Sequence[Page]) -> None:
    (ASSETS.parent / "levels/map.json").write_text("{\n" + ",\n".join(map(_page_text, pages)) + "\n}\n")


def _in_metres(x: float, y: float) -> list[float]:
    return [round(x / UNITS_PER_METRE, 2), round(-y / UNITS_PER_METRE, 2)]


def _page_text(page: Page) -> str:
    figures = ",\n".join("      " + json.dumps({"rig": rig, "at": _in_metres(x, y), "scale": scale})
                         for rig, x, y, scale in page.figures)
    return (f'  "{page.world}": {{\n    "name": "{page.name}",\n    "sprite": "{page.sprite}",\n'
            f'    "spots": {json.dumps([_in_metres(*spot) for spot in page.spots])},\n'
            f'    "draw_links": false,\n    "figures": [\n{figures}\n    ]\n  }}')
