"""Makes the sprite and the rig of the signpost. It shows only scribbles, because the game puts its text in a bubble."""

from . import svg
from .bake import Sprite, seeded_rng
from .motifs import board, leaf, nail
from .rig import Clip, Part, Rig
from .shading import DARK_WOOD, WOOD, shade

PALE_WOOD = WOOD.mixed("#ffe8b8", 0.3)


def signpost() -> str:
    rng = seeded_rng("sign/signpost")
    post = board(rng, -7, -128, 14, 132, DARK_WOOD, 2.2)
    outline = "M-46 -30H43Q47 -30 47 -26V-13L41 -10L47 -8V26Q47 30 43 30H-43Q-47 30 -47 26V14L-40 11L-47 8V-28Z"
    seams = svg.stroke("M-47 11H47M-47 -10H47", WOOD.shadow, 1.3, 0.6)
    scribbles = svg.stroke("M-29 -16q3 -7 6 -1t6 0t6 0t6 -1M3 -17q3 -5 6 0t6 0t6 0t7 -1"
                           "M-31 1q3 -6 6 -1t7 0M-10 0q3 -5 6 0t6 0t6 0t6 0t6 0t7 -1"
                           "M-25 18q3 -6 6 -1t6 0t6 0t6 0M6 17q3 -5 6 0t7 -1", "#7a4034", 2.8)
    nails = "".join(nail(x, y, 2.1) for x in (-39, 39) for y in (-23, 23))
    face = shade(outline, PALE_WOOD, 4.5, seams + scribbles + nails, 0)
    panel = svg.stroke(outline, WOOD.outline, 4.8) + face
    leaves = [(-3, -26, -150, 16), (3, -15, -35, 17), (-3, 0, -155, 21), (3, 1, -25, 19)]
    ivy = "".join(svg.transform(leaf(length), x, y, angle) for x, y, angle, length in leaves)
    return post + svg.path(svg.box(-7, -60, 14, 11), DARK_WOOD.outline, 0.45) + svg.transform(panel, 0, -88, -3) + ivy


def sprites() -> list[Sprite]:
    return [Sprite("sign/signpost", signpost(), (-60, -140, 60, 15))]


def rigs() -> list[Rig]:
    return [Rig("sign", [Part("signpost", "sign/signpost")], {"idle": Clip(1, True, {})})]
