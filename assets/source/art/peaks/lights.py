"""Makes the lanterns, lit windows and the campfire.

Apart from the fox, they are the only warm-coloured things on the mountain.
"""

import random

from .. import svg
from ..bake import Sprite
from ..motion import uniform_scale, wave
from ..rig import Part, Pose, Rig, looping_clip
from ..scenery.shapes import shade_unlined, tapered_outline
from ..shading import Palette
from .common import IRONWORK, LAMPLIGHT, SLATE, TIMBER, prop
from .facets import icicle_row
from .small_props import PEBBLE
from .snow import snow_cap, snowdrift

PANE_STOPS = svg.even_stops("#f4b868", "#ffdc90", "#fff4c8")
SPARKS = 4


def sprites() -> list[Sprite]:
    return [prop("lantern_post", lantern_post), prop("stone_lantern", stone_lantern),
            prop("hanging_lantern", hanging_lantern), prop("hearth", hearth), prop("flame", flame),
            prop("spark", lambda _: svg.glow(0, 0, 8, 8, LAMPLIGHT) + svg.circle(0, 0, 2, "#fff8d8"))]


def rigs() -> list[Rig]:
    parts = [Part("left", "peaks/flame", at=(-0.14, 0.2), angle=14), Part("right", "peaks/flame", at=(0.15, 0.2),
             angle=-16), Part("middle", "peaks/flame", at=(0, 0.18)),
             *(Part(f"spark_{index}", "peaks/spark", at=(0, 0.6)) for index in range(SPARKS))]
    return [Rig("peaks_campfire", parts, {"idle": looping_clip(1.8, _burning, 36)})]


def _burning(phase: float) -> Pose:
    pose = {name: {"angle": 6 * wave(phase * 3, lag), "scale_x": size * (1 - 0.1 * wave(phase * 5, lag)),
                   "scale_y": size * (1 + 0.14 * wave(phase * 5, lag) + 0.08 * wave(phase * 2, lag))}
            for name, size, lag in (("left", 0.62, 0.3), ("right", 0.7, 0.65), ("middle", 1, 0))}
    for index in range(SPARKS):
        age = (phase + index / SPARKS) % 1
        pose[f"spark_{index}"] = {"x": age * (0.25 + 0.22 * wave(age, index * 0.37)), "y": 1.4 * age,
                                  "opacity": max(0, min(age * 8 - 0.3, 1.9 - age * 2, 1)),
                                  **uniform_scale(1.1 - age * 0.5)}
    return pose


def window(x: float, y: float, width: float, height: float, frame: Palette, arched: bool = False) -> str:
    """Draws a lit window whose sill is centred on (x, y)."""
    half = width / 2
    outline = (f"M{-half} 0V{half - height}a{half} {half} 0 0 1 {width} 0V0Z" if arched
               else svg.box(-half, -height, width, height, 3))
    bars = svg.stroke(f"M0 0V{-height}M{-half} {-height * 0.52}H{half}", frame.shadow, 3.5)
    return svg.transform(svg.stroke(outline, frame.base, 15) + svg.stroke(outline, frame.shadow, 6)
                         + svg.gradient(outline, (0, -height), (0, 0), PANE_STOPS) + bars
                         + svg.glow(0, -height / 2, width * 1.9, height * 1.4, LAMPLIGHT, 0.5), x, y)


def lantern(x: float, y: float, reach: float = 120) -> str:
    """Draws a lantern that hangs from (x, y). Its glow has the radius `reach`."""
    glass = "M-11 18H11L15 48H-15Z"
    return svg.transform(svg.glow(0, 34, reach, reach, LAMPLIGHT, 0.55) + svg.stroke("M0 0V10", IRONWORK.rim, 2.5)
                         + svg.gradient(glass, (0, 18), (0, 48), PANE_STOPS) + svg.ellipse(0, 37, 4, 8, "#fffef4")
                         + svg.stroke(glass, IRONWORK.base, 2.6) + shade_unlined("M-19 20L0 5L19 20Z", IRONWORK, 3)
                         + shade_unlined(svg.box(-17, 47, 34, 6, 2), IRONWORK, 2)
                         + svg.glow(0, 35, 38, 38, "#fff4c8", 0.5), x, y)


def lantern_post(rng: random.Random) -> str:
    pole = tapered_outline([(0, 25, 19), (2, -110, 15), (-1, -250, 13)])
    return (svg.stroke("M2 -185L44 -228", TIMBER.shadow, 7) + shade_unlined(svg.box(-16, -236, 92, 12, 3), TIMBER, 3)
            + shade_unlined(pole, TIMBER, 5) + icicle_row(rng, (12, -225), (40, -225), 26, 9)
            + snow_cap(rng, [(-14, -238), (2, -247), (36, -238), (74, -237)], 13)
            + snowdrift(0, 42, 14) + lantern(60, -226))


def hanging_lantern(_: random.Random) -> str:
    return "".join(svg.stroke(svg.oval(0, y, 1 if index % 2 else 3, 5.5), IRONWORK.rim, 2)
                   for index, y in enumerate(range(-25, 76, 9))) + lantern(0, 76, 135)


def stone_lantern(rng: random.Random) -> str:
    return (shade_unlined("M-28 25V-12L-13 -22L-10 -56L-30 -66V-74H30V-66L10 -56L13 -22L28 -12V25Z", SLATE, 6)
            + shade_unlined(svg.box(-23, -114, 46, 41), SLATE, 5)
            + svg.gradient(svg.box(-13, -106, 26, 27, 6), (0, -106), (0, -79), PANE_STOPS)
            + shade_unlined("M-48 -118Q-20 -120 0 -142Q20 -120 48 -118L40 -109H-40Z", SLATE, 4)
            + snow_cap(rng, [(-40, -122), (-16, -131), (0, -139), (16, -131), (40, -122)], 17) + snowdrift(0, 48, 9)
            + svg.glow(0, -92, 85, 85, LAMPLIGHT, 0.4))


def hearth(rng: random.Random) -> str:
    log = shade_unlined(svg.box(-46, -8, 92, 16, 7), TIMBER.mixed("#c47c48", 0.25), 4)
    stones = "".join(shade_unlined(svg.blob(rng, x, -4, 16, 14), PEBBLE.mixed("#c49c7c", 0.3), 5)
                     for x in (-52, 52, -27, 27, 0))
    return (svg.glow(0, -45, 170, 150, "#ffc478", 0.6) + svg.transform(log, -6, -22, 24)
            + svg.transform(log, 6, -22, -24) + snowdrift(0, 80, 3) + stones)


def flame(_: random.Random) -> str:
    tongue = "M0 0C-30 0 -28 -30 -15 -50Q-13 -40 -8 -38Q-12 -64 6 -86Q4 -62 17 -46C30 -26 26 0 0 0Z"
    return (svg.gradient(tongue, (0, -86), (0, 0), svg.even_stops("#f0a058", "#ffc864"))
            + svg.transform(svg.path(tongue, "#ffe898"), scale=0.68)
            + svg.transform(svg.path(tongue, "#fffcec"), scale=0.38))
