"""Draws the icons that stand beside a line of menu text. They are the same size as the HUD's symbols."""

from .. import svg
from ..bake import Sprite
from ..hud import with_cream_edge
from ..shading import BRASS, IRON, LEAF, SCARF, Palette, shade

PIXELS_PER_METRE = 220
GHOST = Palette("#dcf0ff", "#a0c0ec", "#ffffff", "#34447c")


def sprites() -> list[Sprite]:
    drawings = {"assist": feather(), "ghost": ghost(), "lock": padlock(), "rewind": rewind(), "tick": tick()}
    return [Sprite(f"menu/{name}", drawing, (-45, -45, 45, 45), PIXELS_PER_METRE) for name, drawing in drawings.items()]


def feather() -> str:
    vane = "M0 22Q-14 16 -16 2L-9 4L-16 -6Q-15 -26 3 -38Q15 -26 16 -12L9 -6L16 -5Q15 14 0 22Z"
    quill = "M2 -24Q-1 4 0 33"
    barbs = svg.stroke("M0 -6l-8 -9M1 -14l7 -8M0 12l-7 -5M0 8l8 -6", SCARF.shadow, 1.6)
    drawing = (shade(vane, SCARF, 4, svg.glow(3, -34, 26, 30, "#ffffff") + barbs)
               + svg.stroke("M0 22V33", SCARF.outline, 6.4) + svg.stroke(quill, "#fff8e8", 2.4))
    return svg.transform(svg.stroke(quill, "#fff8e8", 12) + with_cream_edge(vane, drawing), 0, 1, 38)


def ghost() -> str:
    """Draws a ghost as a sheet with a fox's ears."""
    sheet = ("M-22 -6Q-26 -20 -21 -32Q-11 -28 -6 -18Q0 -20 6 -18Q11 -28 21 -32Q26 -20 22 -6Q24 10 26 26"
             "Q19 30 15 22Q10 32 3 26L0 23Q-7 33 -14 22Q-19 30 -26 26Q-24 10 -23 -6Z")
    features = (svg.path("M-30 -20L-10 -32L-30 -40ZM30 -20L10 -32L30 -40Z", "#6078b8")
                + svg.path("M-26 0Q-10 -2 0 5Q10 -2 26 0Q14 16 0 15Q-14 16 -26 0Z", "#ffffff")
                + "".join(svg.ellipse(x, -3, 3.6, 5.4, GHOST.outline) + svg.circle(x + 1, -5, 1.4, "#ffffff")
                          + svg.ellipse(x * 1.6, 5, 4, 2.4, "#ffb0c8") for x in (-9, 9))
                + svg.stroke("M-5 8Q-2 11 0 7Q2 11 5 8", GHOST.outline, 1.8)
                + svg.ellipse(0, 5, 2.8, 2, GHOST.outline))
    return with_cream_edge(sheet, shade(sheet, GHOST, 4, features))


def padlock() -> str:
    shackle = "M-17 0V-12A17 17 0 0 1 17 -12V0H9V-12A9 9 0 0 0 -9 -12V0Z"
    case = svg.box(-23, -5, 46, 34, 7)
    keyhole = svg.circle(0, 8, 5, BRASS.outline) + svg.path("M-2 9L-4 21H4L2 9Z", BRASS.outline)
    return with_cream_edge(shackle
                           + case, shade(shackle, IRON.mixed("#ffffff", 0.15), 2.4) + shade(case, BRASS, 5, keyhole))


def tick() -> str:
    line = "M-20 2L-6 17L21 -17"
    return (svg.stroke(line, "#fff8e8", 22) + svg.stroke(line, LEAF.outline, 15) + svg.stroke(line, LEAF.base, 10)
            + svg.transform(svg.stroke(line, LEAF.rim, 3), 1, -2))


def rewind() -> str:
    heads = [f"M{x - 28} 2Q{x - 30} 0 {x - 28} -2L{x - 3} -21Q{x} -23 {x} -19V19Q{x} 23 {x - 3} 21Z" for x in (0, 26)]
    return with_cream_edge("".join(heads), "".join(shade(head, SCARF, 4) for head in heads))
