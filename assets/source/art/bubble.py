"""Draws the soap bubble in which a fox floats. It is anchored at its centre."""

from . import svg
from .bake import Sprite
from .fox.ball import streak
from .motifs import glint_outline

RADIUS_CM = 95


def bubble() -> str:
    """Draws the bubble. Its dark line shows against snow and sky, and its pale one in caves."""
    skin = RADIUS_CM - 3.4
    film = svg.radial(0, 0, skin, skin, [(0, "#c8f4ff", 0), (0.66, "#c8f4ff", 0.04), (0.86, "#90e0f8", 0.24),
                                         (1, "#58c4f0", 0.6)])
    sheen = "".join(streak(85, start, sweep, 8, colour) for start, sweep, colour in [
        (15, 65, "#ff9cd0"), (70, 60, "#ffe878"), (120, 60, "#78f0c0"), (195, 55, "#ff9cd0")])
    edge = (svg.stroke(svg.oval(0, 0, RADIUS_CM - 1.3, RADIUS_CM - 1.3), "#1c6498", 2.6, 0.9)
            + svg.stroke(svg.oval(0, 0, skin, skin), "#f0fcff", 2.4))
    gloss = (streak(82, -64, 38, 8, "#ffffff") + svg.circle(77.5, -26, 3.6, "#ffffff", 0.9)
             + svg.fade(streak(78, 108, 40, 4.5, "#ffffff"), 0.7)
             + svg.transform(svg.path(glint_outline(12), "#ffffff"), 66, -54))
    return film + svg.fade(svg.blur(sheen, 1.8), 0.8) + edge + gloss


def sprites() -> list[Sprite]:
    return [Sprite("effects/bubble", bubble(), (-100, -100, 100, 100), 140)]
