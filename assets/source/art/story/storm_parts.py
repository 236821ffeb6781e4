"""Draws the parts of the storm picture: the clouds, the crag with the cave, and the stream of
leaves that shows the way.
"""

import random
from collections.abc import Sequence

from .. import svg
from ..meadow.background.cloud_shapes import cumulus
from ..scenery.shapes import Knot, matte_palette, offset_curve, shade_unlined, spline, tapered_outline
from .common import WHOLE_PAGE, defocused, props
from .tree import loose_leaf

CRAG = matte_palette("#7484b4", "#505c94", "#d8d4e0")
# The stream runs from the tree to the highest peak, and narrows with distance.
STREAM: Sequence[Knot] = ((-260, -90, 330), (0, -40, 260), (210, 90, 180), (430, 130, 130), (640, 10, 100),
                          (520, -110, 76), (400, -220, 56), (470, -340, 40), (640, -400, 24), (770, -375, 10))


def sky(rng: random.Random) -> str:
    """Draws a sky that is dark behind the owl and still fair where the leaves are going."""
    air = svg.gradient(WHOLE_PAGE, (-700, -600), (700, 100),
                       svg.even_stops("#242050", "#443c84", "#7074b4", "#b4b4d8", "#ffe4bc"))
    banks = "".join(svg.transform(cumulus(rng, half_width, height, light, dark), x, y, 180 + tilt)
                    for x, y, half_width, height, tilt, light, dark in (
                        (1500, -770, 520, 210, 3, "#f0dce0", "#a498c0"),
                        (620, -760, 700, 250, -3, "#c4bce0", "#7470b0"),
                        (-80, -750, 700, 360, -8, "#8c84c4", "#48408c"),
                        (-900, -720, 700, 520, -10, "#6058a4", "#2c2860"),
                        (-1560, -730, 520, 480, -4, "#504894", "#242050")))
    bolt = "M-1130 -600l50 90l-34 16l74 110l-40 18l50 120l-30 12l40 190M-1080 -366l-60 50l20 24l-40 70"
    return (air + svg.glow(820, -250, 700, 480, "#fff4c8", 0.9)
            + defocused(banks, 5) + svg.glow(-600, -380, 620, 500, "#e8dcff")
            + svg.blur(svg.stroke(bolt, "#c8a8ff", 26, 0.8), 16) + svg.stroke(bolt, "#fffce0", 6))


def crag(rng: random.Random) -> str:
    """Draws the entrance to the caves, with the origin at the middle of its threshold."""
    outline = ("M-400 60L-330 -40L-270 -66L-226 -170L-150 -206L-104 -280L-10 -306L60 -262L140 -276L214 -190L300 -160"
               "L370 -70L520 -20L640 60Z")
    facets = (svg.path("M-10 -306L20 -220L110 -170L140 -276L60 -262ZM214 -190L190 -90L300 -20L370 -70L300 -160Z"
                       "M-150 -206L-130 -150L-60 -210L-104 -280Z", CRAG.rim, 0.35)
              + svg.path("M-226 -170L-190 -70L-250 60H-400ZM140 -276L110 -170L190 -90L214 -190Z", CRAG.shadow, 0.6)
              + "".join(svg.path(svg.blob(rng, rng.uniform(-300, 400), rng.uniform(-240, 30), 20, 8), CRAG.shadow, 0.4)
                        for _ in range(36)))
    mouth = "M-140 40L-134 -70L-96 -146L-20 -186L66 -160L122 -86L140 40Z"
    inside = (svg.path(mouth, "#101c44") + svg.glow(0, -20, 170, 160, "#38d0e0", 0.9)
              + props(("caves/crystal_spire", -84, 10, 0.36), ("caves/parasols", 90, 10, 0.4))
              + svg.path("M-110 -140l18 50l14 -60l22 40l14 -60l24 56l20 -60l22 44l16 -36l22 60l14 -50V-200H-110Z",
                         CRAG.shadow))
    return (shade_unlined(outline, CRAG, 16, facets) + svg.stroke(mouth, CRAG.shadow, 18) + svg.clip(mouth, inside)
            + props(("caves/crystals", -200, 8, 0.7), ("caves/crystal_spire", 200, 12, 0.45)))


def leaf_stream(rng: random.Random) -> str:
    light = svg.blur(svg.path(tapered_outline(STREAM), "#ffd860", 0.34), 22)
    gusts = ""
    for _ in range(22):
        path, start = offset_curve(STREAM, rng.uniform(-1.15, 1.15)), rng.randrange(52)
        widths = (0.5, 3, 6 - start / 14, 3, 0.5)
        gusts += svg.path(tapered_outline([(x, y, width) for (x, y), width in zip(path[start::4], widths)]),
                          "#fffbe8", 0.6)
    leaves = "".join(loose_leaf(rng, x + rng.gauss(0, width * 0.28), y + rng.gauss(0, width * 0.28),
                                (0.1 + width / 640) * rng.uniform(0.55, 1.15))
                     for x, y, width in spline(STREAM, 20)[::-1] for _ in range(3))
    return light + gusts + leaves


def gale(rng: random.Random) -> str:
    """Draws the wind that blows from the owl's wings through the tree."""
    return "".join(svg.path(tapered_outline([(x, y, 0.5), (x + 150, y + 80, rng.uniform(4, 9)), (x + 320, y + 125, 5),
                                             (x + 500, y + 140, 0.5)]), "#f0ecff", rng.uniform(0.3, 0.7))
                   for x, y in ((rng.uniform(-620, -380) - step * 14, -400 + step * 36) for step in range(13)))
