"""Makes the bells that the fox rides, the chimes that he stands on, and the clock's cogs.

A bell and a chime are drawn 4 m wide, with the origin at the middle of the top. The game scales them to the object.
"""

import math
import random

from .. import svg
from ..bake import Sprite
from ..rig import Part, Pose, Rig, looping_clip, one_shot_clip
from ..scenery.building import beams, cut_out, slab, spoked_wheel
from ..scenery.figure import Figure, FigurePart, spin, still
from ..scenery.shapes import matte_palette, polar, shade_unlined
from ..scenery.tiling import masked
from ..shading import shade
from .bell_towers import bell
from .common import IRONWORK, OLD_BRASS, TIMBER

GOLD = matte_palette("#f8c030", "#b87020", "#fff4b0")
SILVER = matte_palette("#70e0e8", "#2880a8", "#f0ffff")
CHAIN_LENGTH = 1200
PEAL_SECONDS = 1.9


def sprites() -> list[Sprite]:
    ring = svg.stroke(svg.oval(0, 0, 100, 100), "#fffce8", 4)
    return [still("peaks/ridden_bell", lambda _: svg.transform(bell(GOLD, 2), scale=1.5), (-200, -20, 200, 350)),
            still("peaks/bell_yoke", _yoke, (-215, -CHAIN_LENGTH, 215, 60), 70),
            still("peaks/chime", _chime, (-250, -60, 250, 220)),
            still("peaks/peal", lambda _: ring, (-110, -110, 110, 110)), *_cog().sprites()]


def rigs() -> list[Rig]:
    peal = Part("peal", "peaks/peal", at=(0, -1.8), opacity=0)
    at_rest = looping_clip(1, lambda _: {"peal": {"opacity": 0}}, 2)
    ridden = [peal, Part("bell", "peaks/ridden_bell", at=(0, -0.2)), Part("yoke", "peaks/bell_yoke")]
    silent = one_shot_clip(0.2, lambda progress: {"bar": {"opacity": 0.6 - 0.32 * progress}}, 2)
    return [Rig("lift_bell", ridden, {"idle": at_rest, "moving": looping_clip(1.2, _ringing, 24)}),
            Rig("block_chime", [peal, Part("bar", "peaks/chime")],
                {"idle": looping_clip(0.6, _peal, 12), "shaking": one_shot_clip(PEAL_SECONDS, _fading, 58),
                 "fallen": silent}),
            _cog().rig()]


def _yoke(_: random.Random) -> str:
    links = "".join(svg.stroke(svg.oval(0, y - 14, 8, 15), IRONWORK.rim, 5)
                    + svg.stroke(f"M0 {y - 24}v-24", IRONWORK.base, 8) for y in range(0, 50 - CHAIN_LENGTH, -44))
    fade = svg.gradient(svg.box(-20, -CHAIN_LENGTH, 40, CHAIN_LENGTH), (0, 300 - CHAIN_LENGTH), (0, -CHAIN_LENGTH),
                        svg.even_stops("#ffffff", ("#ffffff", 0)))
    return (masked(links, fade) + shade(svg.box(-200, 0, 400, 42, 8), TIMBER, 9, outline_width=4)
            + "".join(slab(x - 12, -2, 24, 46, GOLD) for x in (-170, 0, 170)))


def _chime(_: random.Random) -> str:
    tubes = "".join(shade(svg.box(x - 16, 50, 32, 140 - abs(x) * 0.5, 12), SILVER, 8, outline_width=4)
                    + beams([((x, 30), (x, 54))], 5, IRONWORK) for x in range(-160, 161, 64))
    return svg.glow(0, 60, 245, 115, "#ffffff", 0.6) + tubes + shade(svg.box(-200, 0, 400, 44, 16), SILVER, 10,
                                                                     outline_width=5)


def _peal(phase: float) -> Pose:
    size = 1.4 + 2 * phase
    return {"peal": {"scale_x": size, "scale_y": size, "opacity": 0.8 * (1 - phase)}}


def _ringing(phase: float) -> Pose:
    return _peal(2 * phase % 1) | {"bell": {"angle": 13 * math.cos(2 * math.pi * phase)}}


def _fading(progress: float) -> Pose:
    """The chime flickers for the last third of its peal, as a warning."""
    is_dim = progress > 0.66 and math.sin(progress * 60) > 0
    return _peal(3 * progress % 1) | {"bar": {"opacity": 0.55 if is_dim else 1}}


def _cog() -> Figure:
    teeth = svg.polygon([polar(0, 0, reach, tooth * 15 + turn) for tooth in range(24)
                         for turn, reach in ((0, 440), (2.5, 500), (7, 500), (9.5, 440))])
    cog = spoked_wheel(370, 4, 50, OLD_BRASS) + cut_out(shade_unlined(teeth, OLD_BRASS, 14), svg.oval(0, 0, 370, 370))
    return Figure("peaks/clock_cog", [FigurePart("wheel", cog, idle=spin(-1))], 7.2, 510, 60)
