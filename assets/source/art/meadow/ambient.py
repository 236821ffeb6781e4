"""Makes the meadow's drifting particles, the dust and chips that feet kick up, and the butterflies and birds."""

import random
from functools import partial

from .. import svg
from ..bake import Sprite
from ..motion import wave
from ..rig import Part, Pose, Rig, looping_clip
from ..scenery.shapes import matte_palette, polar, polyline, shade_unlined
from ..scenery.tiling import Drawing
from ..shading import Palette
from .common import prop
from .plants.foliage import leaf

WINGS = {"yellow": matte_palette("#ffe460", "#d8a030", "#fffbd0"),
         "blue": matte_palette("#70c0ff", "#3060c0", "#e4f8ff")}
FEATHERS = matte_palette("#4c84c0", "#345890", "#a8d8f0")


def sprites() -> list[Sprite]:
    drawings: dict[str, Drawing] = {
        "seed": seed, "pollen": pollen, "petal": petal, "falling_leaf": falling_leaf, "near_petal": near_petal,
        "dust": dust, "grass_chip": grass_chip, "stone_chip": stone_chip,
        "butterfly_body": butterfly_body, "bird_body": bird_body, "bird_wing": bird_wing,
        **{f"{colour}_wing": partial(butterfly_wing, palette) for colour, palette in WINGS.items()}}
    return [prop(name, draw) for name, draw in drawings.items()]


def rigs() -> list[Rig]:
    return [*(_butterfly(colour) for colour in WINGS), _bird()]


def seed(_: random.Random) -> str:
    """Draws a dandelion seed."""
    tips = [polar(0, 0, 10, angle) for angle in range(-170, -9, 20)]
    return (svg.glow(0, -3, 15, 13, "#fffbe4", 0.55)
            + svg.stroke("".join(polyline([(0, 0), tip]) for tip in tips) + "M0 0Q1 6 0 11", "#fffef4", 0.9, 0.95)
            + "".join(svg.circle(*tip, 1.1, "#ffffff") for tip in tips) + svg.ellipse(0, 12, 1.3, 2.8, "#c8a070"))


def pollen(_: random.Random) -> str:
    return svg.glow(0, 0, 9, 9, "#fff0a0") + svg.circle(0, 0, 1.8, "#fffef4", 0.9)


def petal(_: random.Random) -> str:
    return shade_unlined("M-7 0C-3 -6 5 -6 7 -2L5 0L7 2C4 6 -3 5 -7 0Z",
                         matte_palette("#ffe4e8", "#f0b8c8", "#ffffff"), 2)


def near_petal(rng: random.Random) -> str:
    return svg.fade(svg.blur(svg.transform(petal(rng), scale=1.7), 1.6), 0.85)


def falling_leaf(_: random.Random) -> str:
    return (shade_unlined(leaf(-9, 0, 19, 0, 0.36), matte_palette("#a8d048", "#5c9c40", "#e8f088"), 2.4)
            + svg.stroke("M-12 1L5 0", "#5c9c40", 0.9))


def dust(_: random.Random) -> str:
    lobes = ((-3, -8, 13), (12, -4, 11), (-14, 2, 10), (9, 8, 11), (-4, 8, 12))
    return shade_unlined("".join(svg.oval(x, y, radius, radius) for x, y, radius in lobes),
                         matte_palette("#f8f4d0", "#d8d8a4", "#fffff0"))


def grass_chip(_: random.Random) -> str:
    return shade_unlined(leaf(-7, 0, 15, 0, 0.24), matte_palette("#a8d848", "#5aab3e", "#e0f080"), 1.6)


def stone_chip(_: random.Random) -> str:
    return shade_unlined("M-5 -2L0 -5L5 -2L4 3L-3 4Z", matte_palette("#b8b4a4", "#80808c", "#f0e8cc"), 2)


def butterfly_body(_: random.Random) -> str:
    return (svg.ellipse(-1, 0, 7, 1.9, "#4c3848") + svg.circle(6.5, -0.6, 2.3, "#4c3848")
            + svg.stroke("M7 -2Q9 -7 12 -8M7 -2Q11 -4 14 -4", "#4c3848", 0.7))


def butterfly_wing(palette: Palette, _: random.Random) -> str:
    outline = "M2 0C12 -8 13 -22 6 -21C0 -20 -3 -14 -3 -10C-9 -17 -17 -12 -14 -6C-12 -1 -4 0 2 0Z"
    spots = svg.circle(5, -15, 2.3, palette.rim) + svg.circle(-9.5, -7.5, 1.8, palette.rim)
    return svg.stroke(outline, palette.shadow, 2) + shade_unlined(outline, palette, 1.6, spots)


def _butterfly(colour: str) -> Rig:
    def flutter(phase: float) -> Pose:
        return {"body": {"y": -0.025 * wave(phase, 0.1), "angle": 6 * wave(phase, 0.25)},
                "far_wing": {"scale_y": 0.45 + 0.5 * wave(phase, 0.06)},
                "wing": {"scale_y": 0.3 + 0.75 * wave(phase)}}

    wing = f"meadow/{colour}_wing"
    parts = [Part("body", angle=20), Part("far_wing", wing, "body", angle=-18, opacity=0.8),
             Part("trunk", "meadow/butterfly_body", "body"), Part("wing", wing, "body")]
    return Rig(f"meadow_butterfly_{colour}", parts, {"idle": looping_clip(0.3, flutter, 8)})


def bird_body(_: random.Random) -> str:
    breast = svg.ellipse(7, 7, 15, 8, "#fcecc0") + svg.ellipse(14, -1, 6, 4, "#fffbec")
    return (svg.path("M-10 -2L-31 -8L-25 -1L-31 5L-9 5Z", FEATHERS.shadow) + svg.path("M18 -7L26 -4L18 -2Z", "#e8b850")
            + shade_unlined("M-16 0C-8 -6 0 -6 4 -8C8 -15 20 -13 20 -4C20 12 -4 15 -16 0Z", FEATHERS, 3, breast)
            + svg.circle(14, -6, 1.6, "#283050"))


def bird_wing(_: random.Random) -> str:
    return shade_unlined("M6 1C10 -10 2 -22 -12 -28L-11 -21L-15 -20L-11 -14L-14 -12L-9 -7L-10 -4L-5 1Z", FEATHERS, 3)


def _bird() -> Rig:
    def fly(phase: float) -> Pose:
        return {"body": {"y": -0.03 * wave(phase, 0.1)}, "far_wing": {"scale_y": 0.15 + 0.8 * wave(phase, 0.05)},
                "wing": {"scale_y": 0.1 + 0.9 * wave(phase)}}

    parts = [Part("body", at=(0, 1.2)), Part("far_wing", "meadow/bird_wing", "body", (0.03, 0.03), -18),
             Part("trunk", "meadow/bird_body", "body"), Part("wing", "meadow/bird_wing", "body", (0, 0.01))]
    return Rig("meadow_bird", parts, {"idle": looping_clip(0.34, fly, 8)})
