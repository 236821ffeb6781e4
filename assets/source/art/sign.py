"""Makes the sprite and the rig of the signpost. It shows only scribbles, because the game puts its text in a bubble."""

from . import svg
from .bake import Sprite, seeded_rng
from .motifs import board, leaf
from .rig import Clip, Part, Rig
from .shading import Palette, shade

# The fox stands in front of a sign to read it, so it is a dark, cool slate, against which his orange shows best.
SLATE = Palette("#245c64", "#1a4454", "#3c8084", "#142c3c")
GREY_WOOD = Palette("#90aca8", "#648488", "#d0e4d8", "#203c48")
CHALK = "#c4e4dc"


def signpost() -> str:
    rng = seeded_rng("sign/signpost")
    post = board(rng, -7, -128, 14, 132, GREY_WOOD, 2.2)
    scribbles = svg.stroke("M-29 -16q3 -7 6 -1t6 0t6 0t6 -1M3 -17q3 -5 6 0t6 0t6 0t7 -1"
                           "M-31 1q3 -6 6 -1t7 0M-10 0q3 -5 6 0t6 0t6 0t6 0t6 0t7 -1"
                           "M-25 18q3 -6 6 -1t6 0t6 0t6 0M6 17q3 -5 6 0t7 -1", CHALK, 2.6)
    slate = shade(svg.box(-41, -25, 82, 50, 3), SLATE, 3, scribbles, 1)
    panel = shade(svg.box(-47, -31, 94, 62, 5), GREY_WOOD, 2.5, outline_width=1.8) + slate
    leaves = [(-3, -26, -150, 16), (3, -15, -35, 17), (-3, 0, -155, 21), (3, 1, -25, 19)]
    ivy = "".join(svg.transform(leaf(length), x, y, angle) for x, y, angle, length in leaves)
    return post + svg.path(svg.box(-7, -60, 14, 11), GREY_WOOD.outline, 0.45) + svg.transform(panel, 0, -88, -3) + ivy


def sprites() -> list[Sprite]:
    return [Sprite("sign/signpost", signpost(), (-60, -140, 60, 15))]


def rigs() -> list[Rig]:
    return [Rig("sign", [Part("signpost", "sign/signpost")], {"idle": Clip(1, True, {})})]
