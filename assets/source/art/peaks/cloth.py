"""Makes the sprites and rigs of flags and bunting.

The cloth is cut into slices and each is sheared to meet the next, so that a wave can run along it.
"""

import math
import random
from dataclasses import dataclass
from functools import partial

from .. import svg
from ..bake import Sprite
from ..motifs import star
from ..motion import wave
from ..rig import Part, Pose, Rig, looping_clip
from ..scenery.shapes import polyline, shade_unlined, tapered_outline
from .common import NEAR_BLACK, OLD_BRASS, TIMBER, prop
from .small_props import rocks
from .snow import snow_cap, snowdrift

OVERLAP = 2  # Each slice runs this many centimetres under the next, to hide the seam.
BUNTING_HALF_SPAN, BUNTING_HEIGHT, BUNTING_SAG = 250, 285, 55
PENNANTS = 9


@dataclass(frozen=True)
class Cloth:
    """Describes a piece of cloth. Its drawing extends to the right from the edge where it is attached."""

    name: str
    outline: str
    drawing: str
    slices: int
    slice_width: float
    swing: float  # The free end swings this far, in metres.
    waves: float  # This many waves fit along the cloth's length.


def _banner() -> Cloth:
    outline = "M0 -40L168 -30L128 0L168 30L0 40Z"
    moon = svg.transform(svg.path("M6 -20A20 20 0 1 0 17 13A18 18 0 0 1 6 -20Z", "#28488c"), 46)
    border = svg.stroke("M0 -32L168 -22M0 32L168 22", "#2c8c98", 7)
    emblem = moon + svg.transform(svg.path(star(11, 0.42, 4), "#28488c"), 72, -3)
    drawing = svg.path(outline, "#f4dc98") + svg.clip(outline, border) + emblem
    return Cloth("banner", outline, drawing, slices=12, slice_width=14, swing=0.15, waves=1.4)


def _pennant(name: str, colour: str) -> Cloth:
    outline = "M0 -19L57 0L0 19Z"
    drawing = svg.path(outline, colour) + svg.clip(outline, svg.stroke("M9 -20V20", "#fffaf0", 3, 0.7))
    return Cloth(name, outline, drawing, slices=3, slice_width=19, swing=0.1, waves=0.6)


BANNER = _banner()
PENNANT_CLOTHS = [_pennant(f"pennant_{name}", colour) for name, colour in (
    ("gold", "#ecd080"), ("teal", "#48bcb0"), ("red", "#bc5860"), ("blue", "#78acec"))]


def sprites() -> list[Sprite]:
    slices = [prop(f"{cloth.name}_{index}", partial(_slice, cloth, cloth.drawing, index))
              for cloth in (BANNER, *PENNANT_CLOTHS) for index in range(cloth.slices)]
    folds = [prop(f"banner_fold_{index}", partial(_slice, BANNER, svg.path(BANNER.outline, NEAR_BLACK), index))
             for index in range(BANNER.slices)]
    return [*slices, *folds, prop("flagpole", flagpole, large=True), prop("bunting_line", bunting_line, large=True)]


def rigs() -> list[Rig]:
    return [_flag_rig(), _bunting_rig()]


def _slice(cloth: Cloth, drawing: str, index: int, _: random.Random) -> str:
    return svg.clip(svg.box(0, -100, cloth.slice_width + OVERLAP, 200),
                    svg.transform(drawing, -index * cloth.slice_width))


def _parts(cloth: Cloth, hoist: str, folds: bool = False) -> list[Part]:
    parts = []
    for index in range(cloth.slices):
        name = f"{hoist}_{index}"
        parts += [Part(f"{name}_shear", parent=hoist, at=(index * cloth.slice_width / 100, 0), angle=45),
                  Part(name, f"peaks/{cloth.name}_{index}", f"{name}_shear", angle=-45)]
        if folds:
            parts.append(Part(f"{name}_fold", f"peaks/{cloth.name}_fold_{index}", name))
    return parts


def _ripple(cloth: Cloth, hoist: str, phase: float, folds: bool = False) -> Pose:
    """Poses a wave in the cloth.

    A rig cannot shear a part, but a diagonal stretch between two rotations has the same effect.
    """
    heights = [cloth.swing * (index / cloth.slices) ** 0.8 * wave(phase, cloth.waves * index / cloth.slices)
               for index in range(cloth.slices + 1)]
    pose: Pose = {}
    for index in range(cloth.slices):
        half_slope = (heights[index + 1] - heights[index]) / (cloth.slice_width / 100) / 2
        turn, stretch = math.degrees(math.atan(half_slope)) / 2, half_slope + math.hypot(1, half_slope)
        pose[f"{hoist}_{index}_shear"] = {"y": heights[index], "angle": turn, "scale_x": stretch,
                                          "scale_y": 1 / stretch}
        pose[f"{hoist}_{index}"] = {"angle": turn}
        if folds:
            pose[f"{hoist}_{index}_fold"] = {"opacity": max(0, 0.08 + half_slope * 0.6)}
    return pose


def _flag_rig() -> Rig:
    parts = [Part("hoist", at=(0.05, 3.5)), *_parts(BANNER, "hoist", folds=True)]
    return Rig("peaks_flag",
               parts, {"idle": looping_clip(1.1, lambda phase: _ripple(BANNER, "hoist", phase, folds=True))})


def _cord_point(across: float) -> svg.Point:
    return across * BUNTING_HALF_SPAN, BUNTING_SAG * (1 - across ** 2) - BUNTING_HEIGHT


def _bunting_rig() -> Rig:
    hoists = {f"pennant{index}": PENNANT_CLOTHS[index % len(PENNANT_CLOTHS)] for index in range(PENNANTS)}
    parts = []
    for index, (hoist, cloth) in enumerate(hoists.items()):
        across = 0.8 * (2 * index / (PENNANTS - 1) - 1)
        x, y = _cord_point(across)
        slope = math.degrees(math.atan(2 * across * BUNTING_SAG / BUNTING_HALF_SPAN))
        parts += [Part(hoist, at=(x / 100, -y / 100), angle=slope - 90), *_parts(cloth, hoist)]

    def flutter(phase: float) -> Pose:
        pose: Pose = {}
        for index, (hoist, cloth) in enumerate(hoists.items()):
            pose |= {hoist: {"scale_x": 0.92 + 0.08 * wave(phase, index * 0.17 + 0.3)},
                     **_ripple(cloth, hoist, phase - index * 0.17)}
        return pose

    return Rig("peaks_bunting", parts, {"idle": looping_clip(1.0, flutter, 10)})


def _pole(x: float, height: float) -> str:
    return (shade_unlined(tapered_outline([(x, 25, 14), (x, -height / 2, 12), (x, -height, 9)]), TIMBER, 4)
            + shade_unlined(svg.oval(x, -height - 5, 9, 9), OLD_BRASS, 3))


def flagpole(rng: random.Random) -> str:
    ties = "".join(svg.stroke(f"M-5 {y}H7", "#e4d4ac", 4) for y in (-386, -314))
    return _pole(0, 400) + ties + svg.transform(rocks(rng), -6, 0, scale=0.8)


def bunting_line(rng: random.Random) -> str:
    body = svg.stroke(polyline([_cord_point(step / 10) for step in range(-10, 11)]), "#d4c8b0", 2.6)
    for x in (-BUNTING_HALF_SPAN, BUNTING_HALF_SPAN):
        body += _pole(x, BUNTING_HEIGHT + 10) + snow_cap(rng, [(x - 6, -308), (x + 6, -308)], 8) + snowdrift(x, 36, 13)
    return body
