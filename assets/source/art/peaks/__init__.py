"""Makes the scenery of the peaks. assets/themes/peaks.json says how the game arranges it."""

from ..bake import Sprite
from ..rig import Rig
from . import (ambient, bell_towers, camp, cloth, frozen_sea, ground, indoors, lights, lodge, masonry, near_layers,
               observatory, planets, platforms, race_course, ringing, ski_slope, sky, small_props, spans, summits,
               trees, variants, viaduct, waterfall, windy_pass)


def sprites() -> list[Sprite]:
    return [*sky.sprites(), *summits.sprites(), *near_layers.sprites(),
            *ground.sprites(), *masonry.sprites(), *indoors.sprites(), *platforms.sprites(),
            *observatory.sprites(), *lodge.sprites(), *viaduct.sprites(), *waterfall.sprites(),
            *trees.sprites(),
            *small_props.sprites(), *camp.sprites(), *lights.sprites(), *cloth.sprites(), *ambient.sprites(),
            *bell_towers.sprites(), *ski_slope.sprites(), *frozen_sea.sprites(), *planets.sprites(),
            *windy_pass.sprites(), *race_course.sprites(), *ringing.sprites(), *spans.sprites(), *variants.sprites()]


def rigs() -> list[Rig]:
    return [*observatory.rigs(), *lodge.rigs(), *lights.rigs(), *cloth.rigs(), *ambient.rigs(), *bell_towers.rigs(),
            *ski_slope.rigs(), *race_course.rigs(), *ringing.rigs(), *spans.rigs()]
