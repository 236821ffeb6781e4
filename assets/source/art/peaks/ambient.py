"""Makes the peaks' snowflakes, at three distances, and the finches that fly among them."""

import random

from .. import svg
from ..bake import Sprite
from ..motion import wave
from ..rig import Part, Pose, Rig, looping_clip
from ..scenery.shapes import matte_palette, shade_unlined
from .common import IRONWORK, prop

PLUMAGE = matte_palette("#f0f0f4", "#a8b4d4", "#ffffff")
BACK_FEATHERS = matte_palette("#a48c80", "#74647c", "#dcc8ac")


def sprites() -> list[Sprite]:
    return [prop("flake_far", lambda _: svg.circle(0, 0, 2.2, "#e4ecff", 0.7)), prop("flake", flake),
            prop("flake_near", lambda _: svg.blur(svg.circle(0, 0, 7, "#ffffff", 0.6), 2.6)),
            prop("finch", finch), prop("finch_wing", wing)]


def rigs() -> list[Rig]:
    parts = [Part("body", "peaks/finch"), Part("wing", "peaks/finch_wing", "body", (0.01, 0.03))]
    return [Rig("peaks_finch", parts, {"idle": looping_clip(0.3, _flapping, 8)})]


def _flapping(phase: float) -> Pose:
    return {"body": {"y": -0.02 * wave(phase), "angle": 4 * wave(phase, 0.2)},
            "wing": {"scale_y": 0.15 + 0.9 * wave(phase), "angle": 10 * wave(phase, 0.25)}}


def flake(_: random.Random) -> str:
    arm = svg.stroke("M0 0V-6.5M-2 -5.5L0 -3.6L2 -5.5", "#ffffff", 1.2, 0.9)
    return svg.glow(0, 0, 9, 9, "#ffffff", 0.5) + "".join(svg.transform(arm, angle=turn) for turn in range(0, 360, 60))


def finch(_: random.Random) -> str:
    hood = svg.path("M-18 -4Q-4 2 4 -4Q12 -1 22 -5V-20H-18Z", BACK_FEATHERS.base)
    return (svg.path("M-10 -3L-29 -8L-25 -2L-29 3L-10 5Z", IRONWORK.base) + svg.path("M17 -7L24 -4L17 -1Z", "#ecc864")
            + shade_unlined("M-15 0Q-8 -9 2 -9Q8 -16 15 -11Q20 -6 17 2Q12 13 -1 12Q-11 10 -15 0Z", PLUMAGE, 3, hood)
            + svg.circle(12, -6.5, 1.7, IRONWORK.shadow))


def wing(_: random.Random) -> str:
    return shade_unlined("M6 0Q8 -16 -10 -27Q-11 -21 -15 -19Q-12 -14 -15 -11Q-11 -4 -8 1Z", PLUMAGE, 2,
                         svg.path("M6 -20L-18 -13V-30H6Z", IRONWORK.base))
