"""The three bosses, and the health bar that they share."""

from ..bake import Sprite
from ..rig import Rig
from . import bar, boar, boar_clips, crab, crab_clips, owl, owl_clips


def sprites() -> list[Sprite]:
    return [*bar.sprites(), *boar.puppet().sprites(), *crab.puppet().sprites(), *owl.puppet().sprites()]


def rigs() -> list[Rig]:
    return [boar.puppet().rig(boar_clips.acts()), crab.puppet().rig(crab_clips.acts()),
            owl.puppet().rig(owl_clips.acts())]
