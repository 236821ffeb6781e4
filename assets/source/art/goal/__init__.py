"""Makes the goals: the plain one, a look for each level of the campaign, and the secret exit."""

from ..bake import Sprite
from ..rig import Rig
from ..scenery.figure import Figure
from . import caves, common, meadow, peaks, plain, secret


def _figures() -> list[Figure]:
    return [*meadow.figures(), *caves.figures(), *peaks.figures(), secret.figure()]


def sprites() -> list[Sprite]:
    return [*plain.sprites(), *(sprite for figure in _figures() for sprite in figure.sprites())]


def rigs() -> list[Rig]:
    return [*plain.rigs(), *(common.goal_rig(figure) for figure in _figures())]
