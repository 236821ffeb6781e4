"""Draws the mark on a crate that takes both foxes to push. It is anchored at its centre."""

from . import svg
from .bake import Sprite
from .fox.look import FOX
from .shading import Palette, shade
from .vixen.look import VIXEN

PAINT = "#24485c"
PAD = "M0 -2C7 -2 9 4 13 8C18 14 13 21 7 20Q0 18 -7 20C-13 21 -18 14 -13 8C-9 4 -7 -2 0 -2Z"
TOES = ((-17, -4, -28), (-6.6, -14, -9), (6.6, -14, 9), (17, -4, 28))  # Each toe has an x, a y and an angle.


def paw_print(fur: Palette) -> str:
    toe = shade(svg.oval(0, 0, 5.2, 7.2), fur, 1.6, outline_width=0)
    return shade(PAD, fur, 2.4, outline_width=0) + "".join(svg.transform(toe, *place) for place in TOES)


def two_paws() -> str:
    """Draws the prints on a patch of dark paint, because both foxes' colours are close to that of wood."""
    patch = svg.box(-59, -33, 118, 66, 20)
    return (svg.stroke(patch, "#fff3da", 3) + svg.path(patch, PAINT)
            + svg.transform(paw_print(FOX.fur), -27, 0, -10, 1.06)
            + svg.transform(paw_print(VIXEN.fur), 27, 0, 10, 1.06))


def sprites() -> list[Sprite]:
    return [Sprite("effects/two_paws", two_paws(), (-65, -40, 65, 40))]
