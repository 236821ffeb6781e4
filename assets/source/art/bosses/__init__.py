"""The three bosses, and the health bar that they share."""

from ..bake import Sprite
from ..rig import Rig
from . import bar, boar, boar_clips, crab, crab_clips, owl, owl_clips


def sprites() -> list[Sprite]:
    return [*bar.sprites(), *boar.puppet().sprites(), *crab.puppet().sprites(), *owl.puppet().sprites()]


def rigs() -> list[Rig]:
    return [boar.puppet().rig_of_stances(boar_clips.acts()), crab.puppet().rig_of_stances(crab_clips.acts()),
            owl.puppet().rig_of_stances(owl_clips.acts())]
