"""Makes the meadow's festival decorations: balloons and bunting for the day, and paper lanterns
and fireflies for the night.
"""

import math
import random

from ... import svg
from ...bake import Sprite
from ...motion import wave
from ...rig import Part, Pose, Rig, looping_clip
from ...scenery.shapes import WEATHERED_WOOD, matte_palette, shade_unlined
from ..common import SINK_DEPTH, prop

CLOTHS = ("#d88c80", "#f4e4c4", "#7cacbc", "#e8c878")


def sprites() -> list[Sprite]:
    return [prop("balloon", lambda _: _balloon(CLOTHS[0]), True),
            prop("blue_balloon", lambda _: _balloon(CLOTHS[2]), True), prop("bunting", bunting),
            prop("paper_lanterns", paper_lanterns, True), prop("firefly", firefly, pixels_per_metre=60)]


def rigs() -> list[Rig]:
    parts = [Part(f"firefly_{index}", "meadow/firefly", at=(0.55 * index - 1.65, 0.8 + index * 5 % 7 * 0.26))
             for index in range(7)]

    def drift(phase: float) -> Pose:
        return {part.name: {"x": 0.6 * wave(phase, index * 0.37), "y": 0.25 * wave(phase * 2, index * 0.21),
                            "opacity": 0.6 + 0.4 * wave(phase * 3, index * 0.43)} for index, part in enumerate(parts)}

    return [Rig("meadow_fireflies", parts, {"idle": looping_clip(9, drift, 24)})]


def _balloon(colour: str) -> str:
    def gore(half_width: float) -> str:
        return (f"M{-half_width * 0.2} -90C{-half_width * 0.5} -150 {-half_width} -190 {-half_width} -270"
                f"A{half_width} 130 0 0 1 {half_width} -270C{half_width} -190 {half_width * 0.5} -150"
                f" {half_width * 0.2} -90Z")

    stripes = "".join(svg.path(gore(half_width), (colour, CLOTHS[1])[index % 2])
                      for index, half_width in enumerate((135, 112, 72, 25)))
    light = svg.radial(55, -320, 270, 290, [(0, "#fff4d0", 0.35), (0.45, "#fff4d0", 0), (1, "#584888", 0.6)])
    swags = svg.stroke("M-135 -250q12 34 25 8q19 36 39 6q23 36 46 4q25 34 50 0q23 32 46 -4q20 30 39 -6q13 26 25 -8",
                       CLOTHS[3], 5)
    ropes = svg.stroke("M-26 -92L-19 -34M26 -92L19 -34M-8 -92L-6 -34M8 -92L6 -34", WEATHERED_WOOD.shadow, 2.4)
    basket = shade_unlined("M-24 -36H24L19 0H-19Z",
                           WEATHERED_WOOD, 4, svg.stroke("M-24 -24H24M-24 -12H24", "#7a6660", 2))
    return (ropes + svg.glow(0, -76, 30, 34, "#ffe090") + basket + stripes + svg.clip(gore(135), swags + light)
            + shade_unlined(svg.box(-30, -97, 60, 11, 4), WEATHERED_WOOD, 3))


def bunting(rng: random.Random) -> str:
    """Draws bunting that hangs between two points, 2.5 m to each side of the anchor."""
    flags = ""
    for index, x in enumerate(range(-220, 221, 40)):
        cloth = matte_palette(CLOTHS[index % 4], CLOTHS[index % 4], "#fff8e0").mixed("#786890", 0.15)
        slope = math.degrees(math.atan(-2 * 55 * x / 250 ** 2))
        flags += svg.transform(shade_unlined("M-14 0H14L0 38Z", cloth, 3), x, 55 * (1 - (x / 250) ** 2),
                               slope + rng.uniform(-5, 5))
    return flags + svg.stroke("M-250 0Q0 110 250 0", WEATHERED_WOOD.base, 2.6)


def paper_lanterns(_: random.Random) -> str:
    """Draws lanterns between two poles.

    The poles are coloured as if by moonlight, because the game does not darken a prop that glows.
    """
    poles = svg.stroke(f"M-190 {SINK_DEPTH * 2}L-204 -300M190 {SINK_DEPTH * 2}L204 -300", "#585068", 9)
    glows = lamps = ""
    for x, colour in zip(range(-140, 141, 70), ("#f8b868", "#f8dc98", "#f09c78", "#f8dc98", "#f8b868")):
        y = -262 + 55 * (1 - (x / 203) ** 2)
        glows += svg.glow(x, y, 130, 130, "#ffb860", 0.4)
        lamps += (svg.path(svg.box(x - 7, y - 28, 14, 50, 2), "#584048")
                  + svg.radial(x, y - 2, 18, 20, svg.even_stops("#fff8d8", colour))
                  + svg.stroke(svg.oval(x, y - 2, 9, 19), "#c07858", 1.4, 0.6))
    return glows + poles + svg.stroke("M-203 -290Q0 -180 203 -290", "#8c8090", 2.6) + lamps


def firefly(_: random.Random) -> str:
    return svg.glow(0, 0, 26, 26, "#d0f870", 0.8) + svg.circle(0, 0, 3.4, "#f8ffd0")
