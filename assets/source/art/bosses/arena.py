"""Draws what all boss fights share: the weak spot, the stones, the feathers, the timber and the editor's trigger."""

from .. import svg
from ..bake import Sprite, seeded_rng
from ..motifs import board, brass_ring, nail, rivet, star
from ..shading import CREAM, DARK_WOOD, ENEMY, IRON, WOOD, shade


def weak_spot(colour: str) -> str:
    return (svg.glow(0, 0, 78, 78, colour, 0.85) + svg.stroke(svg.oval(0, 0, 34, 34), "#ffffff", 9, 0.9)
            + svg.stroke(svg.oval(0, 0, 34, 34), colour, 5) + svg.path(star(24, 0.4, 4), "#ffffff"))


def stone() -> str:
    """Draws a violet burr, which is the colour of everything that hurts."""
    core = svg.path(svg.oval(0, 0, 11, 11), "#ff5a5a") + svg.path(svg.oval(-3, -3, 4, 4), "#ffe0c8")
    return svg.stroke(star(36, 0.68, 9), "#ffffff", 7, 0.8) + shade(star(36, 0.68, 9), ENEMY, 6, core, 2.6)


def feather() -> str:
    return shade("M-30 0Q-6 -17 30 0Q-6 15 -30 0Z", ENEMY, 4, svg.stroke("M-30 0H22", CREAM.base, 1.6), 1.8)


def timber() -> str:
    """Draws a tile 2 m long and 0.5 m thick: two boards under an iron strap."""
    rng = seeded_rng("boss/timber")
    boards = "".join(board(rng, x, y, 200, 25, WOOD.mixed(DARK_WOOD.base, 0.35), 2)
                     for x, y in ((0, 0), (-100, 25), (100, 25)))
    strap = shade(svg.box(42, -4, 16, 58), IRON, 3, "".join(rivet(50, y, 2.6, IRON) for y in (12, 38)), 2)
    nails = "".join(nail(x, y, 2) for x, y in ((8, 12), (192, 12), (92, 38), (108, 38)))
    return svg.path(svg.box(0, 0, 200, 50), DARK_WOOD.outline) + boards + strap + nails


def trigger() -> str:
    eyes = svg.path("M-14 -6L-7 -2Q-13 6 -14 -6ZM-4 -2L6 -7Q4 8 -4 -2Z", "#ffe65c")
    figure = shade("M-15 12Q-19 -2 -12 -9L-13 -17L-5 -13H5L13 -17L12 -9Q19 -2 15 12Z", ENEMY, 4, eyes, 2)
    return brass_ring(45) + svg.path(svg.oval(0, 0, 35.5, 35.5), CREAM.base) + svg.transform(figure, scale=1.5)


def sprites() -> list[Sprite]:
    return [Sprite("boss/weak_spot", weak_spot("#ffd838"), (-80, -80, 80, 80)),
            Sprite("boss/weak_back", weak_spot("#3ca8ff"), (-80, -80, 80, 80)),
            Sprite("boss/stone", stone(), (-44, -44, 44, 44)), Sprite("boss/feather", feather(), (-34, -16, 34, 16)),
            Sprite("boss/timber", timber(), (0, 0, 200, 50), crop=False),
            Sprite("boss/trigger", trigger(), (-48, -48, 48, 48))]
