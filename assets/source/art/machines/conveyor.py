"""Draws the parts of a conveyor, which is 40 cm thick."""

from .. import svg
from ..bake import Sprite
from ..motifs import disc, nail
from ..shading import BRASS, IRON, Palette, shade

CASING = IRON.mixed(IRON.outline, 0.5)
RUBBER = Palette("#8c94b8", "#646890", "#e4ecfc", "#1c1830")


def frame() -> str:
    return svg.path(svg.box(-60, -14, 120, 28), IRON.outline) + shade(svg.box(-70, -9, 140, 18), CASING, 3, "", 0)


def belt() -> str:
    """Draws a metre of belt. It has one bright stretch, because closer marks would seem to run backwards at speed."""
    stripe = svg.path("M-22 -6H18L24 0L18 6H-22L-16 0Z", BRASS.base) + svg.path(svg.box(-21, -4, 40, 2), BRASS.rim)
    treads = svg.stroke("".join(f"M{x} -1V4" for x in (-44, -32, 32, 44)), RUBBER.outline, 2)
    return shade(svg.box(-70, -3.6, 140, 7.2), RUBBER, 3, stripe + treads, 1.9)


def end() -> str:
    """Draws the belt where it turns round the right-hand roller, whose centre is the origin."""
    bend = "M0 -14.5A14.5 14.5 0 0 1 0 14.5"
    return svg.clip(svg.box(-1, -30, 40, 60), svg.circle(0, 0, 20, RUBBER.outline) + svg.stroke(bend, RUBBER.base, 7.2)
                    + svg.stroke("M0 -17.4A17.4 17.4 0 0 1 16 -7", RUBBER.rim, 1.3))


def roller() -> str:
    return disc(10.5, BRASS, 2.4, svg.stroke("M-9 0H9", BRASS.outline, 3) + nail(0, 0, 3.4), 1.8)


def arrow(colour: str) -> str:
    outline = "M-11 -6L-4 0L-11 6M3 -6L10 0L3 6"
    return svg.stroke(outline, IRON.outline, 6.6) + svg.stroke(outline, colour, 3.6)


def sprites() -> list[Sprite]:
    drawings = {"end": end(), "roller": roller(), "arrow": arrow(IRON.rim), "arrow_lit": arrow("#9bf564")}
    return [Sprite("conveyor/frame", frame(), (-50, -12.5, 50, 12.5), crop=False),
            Sprite("conveyor/belt", belt(), (-50, -7.5, 50, 7.5), crop=False),
            *(Sprite(f"conveyor/{name}", drawing, (-30, -30, 30, 30)) for name, drawing in drawings.items())]
