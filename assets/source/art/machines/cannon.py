"""Draws the cannon and its shot. Their violet colour marks them as enemies."""

from .. import svg
from ..bake import Sprite
from ..motifs import disc, nail, rivet, star
from ..shading import BRASS, DARK_WOOD, ENEMY, IRON, RED, Palette, shade

GUNMETAL = Palette("#5c5090", "#3c3068", "#c0a8f0", ENEMY.outline)
SHOT = Palette("#f0d8ff", "#b878f8", "#ffffff", ENEMY.outline)
THORN = RED.mixed("#ff7840", 0.45)


def barrel() -> str:
    tube = "M0 -20L44 -15.5V15.5L0 20C-29 22 -29 -22 0 -20Z"
    gloss = svg.stroke("M-8 -13.5Q-3 -15 2 -14.5L36 -11", "#ffffff", 3, 0.6)
    return (svg.transform(disc(4.6, BRASS, 2, outline_width=2), -23.4) + shade(tube, GUNMETAL, 6, gloss)
            + shade(svg.box(19, -19, 6, 38, 2), BRASS, 2.4, outline_width=1.8)
            + shade("M39 -17L48 -20.2Q52.7 -21 52.7 -16V16Q52.7 21 48 20.2L39 17Z", BRASS, 3.4, outline_width=2.3)
            + svg.ellipse(49.2, 0, 2.4, 14, ENEMY.outline) + disc(6.5, BRASS, 2.4, nail(0, 0), 1.8))


def base() -> str:
    """Draws the cannon's stand.

    It is narrow at the pivot, so that the barrel is visible whichever of the two is drawn first.
    """
    cheek = "M-37 -9Q-17 -24 -11 -50A11 11 0 0 1 11 -50Q17 -24 37 -9Z"
    grain = svg.stroke("M-5 -36Q-8 -24 -15 -14M6 -34Q8 -24 13 -17", DARK_WOOD.shadow, 1.4)
    rivets = "".join(rivet(x, -8, 2.6, IRON) for x in (-36, -12, 12, 36))
    return (shade(cheek, DARK_WOOD, 4, grain) + shade("M-47.6 -2.4V-9L-42 -14H42L47.6 -9V-2.4Z", IRON, 3, rivets)
            + svg.transform(disc(6.5, BRASS, 2.4, nail(0, 0), 1.8), y=-50))


def shot() -> str:
    """Draws the cannonball.

    It is so small that it needs thorns to be noticed in time. They are red, because pink would suggest a gem. Its white
    core shows against a dark wall, and its outline shows against snow.
    """
    thorns = shade(star(25, 0.56, 8), THORN, 1, outline_width=1.6)
    return (svg.glow(0, 0, 46, 46, "#ffb890") + thorns
            + disc(12.5, SHOT, 3.4, svg.circle(2, -2, 6.5, "#ffffff"), 1.4))


def sprites() -> list[Sprite]:
    drawings = {"cannon_barrel": barrel(), "cannon_base": base(), "cannon_shot": shot()}
    return [Sprite(f"machines/{name}", drawing, (-70, -70, 70, 70)) for name, drawing in drawings.items()]
