"""The campaign's enemies, and what they throw."""

from .. import beetle, svg
from ..bake import Sprite
from ..motifs import disc
from ..rig import Clip, Part, Rig
from ..shading import ENEMY
from . import missiles

CAST = {"bristler": (45, "walk warn"), "hopper": (45, "warn hop flat"), "charger": (60, "warn charge dazed"),
        "shielder": (50, "warn bash block"), "spitter": (50, "warn spit"), "burrower": (45, "walk warn leap out"),
        "swooper": (40, "warn swoop")}


def sprites() -> list[Sprite]:
    return missiles.sprites() + [
        Sprite(f"{name}/body", svg.transform(disc(radius, ENEMY, 8) + beetle.glare(), 0, -radius), (-70, -130, 70, 9))
        for name, (radius, _) in CAST.items()]


def rigs() -> list[Rig]:
    return [Rig(name, [Part("body", f"{name}/body")],
                {clip: Clip(0.6, False, {}) for clip in ["idle", *clips.split(), "defeated"]})
            for name, (_, clips) in CAST.items()]
