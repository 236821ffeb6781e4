"""Defines what the game needs to know about each page of the map, and writes it to levels/map.json."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from ..bake import ASSETS, UNITS_PER_METRE
from ..scenery.tiling import Drawing
from ..story.common import Placement
from ..svg import Point

# Spots count from 1.
SECRET_EXIT_SPOT = 2
BONUS_SPOT = 4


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
    boss: Placement
    # The secret path leads from the second spot to the bonus level, and on to the boss. These are its bends.
    to_bonus: Sequence[Point]
    from_bonus: Sequence[Point]
    tree: Placement | None = None
    cubs: Sequence[Placement] = ()  # These appear in turn as cubs are rescued.


def write_map(pages: Sequence[Page]) -> None:
    (ASSETS.parent / "levels/map.json").write_text("{\n" + ",\n".join(map(_page_text, pages)) + "\n}\n")


def _in_metres(x: float, y: float) -> list[float]:
    return [round(x / UNITS_PER_METRE, 2), round(-y / UNITS_PER_METRE, 2)]


def _figure(placement: Placement, **more: object) -> dict[str, object]:
    rig, x, y, scale = placement
    return {"rig": rig, "at": _in_metres(x, y), "scale": scale} | more


def _list_text(items: Sequence[object]) -> str:
    return "[\n" + ",\n".join("      " + json.dumps(item) for item in items) + "\n    ]"


def _page_text(page: Page) -> str:
    figures = [*([_figure(page.tree, grows=True)] if page.tree else []), *map(_figure, page.figures),
               _figure(page.boss, boss=True), *(_figure(cub, cubs=count) for count, cub in enumerate(page.cubs, 1))]
    paths = [{"from": start, "to": end, "by": [_in_metres(*bend) for bend in bends]}
             for start, end, bends in ((SECRET_EXIT_SPOT, BONUS_SPOT, page.to_bonus),
                                       (BONUS_SPOT, len(page.spots), page.from_bonus))]
    return (f'  "{page.world}": {{\n    "name": "{page.name}",\n    "sprite": "{page.sprite}",\n'
            f'    "spots": {json.dumps([_in_metres(*spot) for spot in page.spots])},\n'
            f'    "draw_links": false,\n    "paths": {_list_text(paths)},\n'
            f'    "figures": {_list_text(figures)}\n  }}')
