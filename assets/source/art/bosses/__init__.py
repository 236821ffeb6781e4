"""Makes the sprites and rigs of the three bosses, and the pictures that their fights share."""

from ..bake import Sprite
from ..rig import Rig
from . import arena, boar, boar_clips, crab, crab_clips, defeats, health_bar, owl, owl_clips


def sprites() -> list[Sprite]:
    return [*arena.sprites(), *defeats.sprites(), *health_bar.sprites(),
            *boar.cutout().sprites(), *crab.cutout().sprites(), *owl.cutout().sprites()]


def rigs() -> list[Rig]:
    return [boar.cutout().rig_from_offsets(boar_clips.animations()),
            crab.cutout().rig_from_offsets(crab_clips.animations()),
            owl.cutout().rig_from_offsets(owl_clips.animations()), *defeats.rigs()]
