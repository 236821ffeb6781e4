"""Draws the fox curled up to roll, with the origin at his centre.

It is one drawing, because the rig's limbs cannot bend this far.
"""

from .. import svg
from ..motion import lerp_keys, rotated
from ..shading import CREAM, HERO, OUTLINE_WIDTH, SCARF, shade
from ..svg import Point
from . import face

RADIUS_CM = 45
FUR_RADIUS = RADIUS_CM - OUTLINE_WIDTH
TAIL_ROOT_DEGREES = 185
TAIL_TIP_DEGREES = -35


def on_tail(along: float, depth: float) -> Point:
    """Returns the point that lies the fraction `along` down the tail, and `depth` in from the ball's edge."""
    return rotated((FUR_RADIUS - depth, 0), TAIL_ROOT_DEGREES + (TAIL_TIP_DEGREES - TAIL_ROOT_DEGREES) * along)


def tail() -> str:
    fractions = [index / 40 for index in range(41)]
    breadths: dict[float, float] = {0: 0, 0.08: 9, 0.2: 16, 0.35: 21, 0.55: 23, 0.7: 20, 0.82: 14, 0.92: 7, 1: 0}
    outline = svg.polygon([*(on_tail(fraction, 0) for fraction in fractions),
                           *(on_tail(fraction, lerp_keys(fraction, breadths)) for fraction in reversed(fractions))])
    zigzag = [on_tail(0.56 + 0.05 * (index % 2), 6 * index - 2) for index in range(6)]
    tip = svg.polygon([*zigzag, on_tail(1, 30), *(on_tail(fraction, -8) for fraction in (1, 0.9, 0.8, 0.7))])
    edge = svg.oval(0, 0, FUR_RADIUS, FUR_RADIUS)
    markings = (svg.stroke(edge, HERO.shadow, 9) + svg.path(tip, CREAM.base)
                + svg.clip(tip, svg.stroke(edge, CREAM.shadow, 9)))
    return shade(outline, HERO, 0, markings, 2)


def ball() -> str:
    """Draws the ball.

    The cream tail tip, the blue scarf and the dark ears are far apart, so that the spin is visible at speed.
    """
    ears = svg.transform(face.far_ear(), 4, -17, -48) + svg.transform(face.near_ear(), -11, -11, -76)
    scarf = shade("M-22 0L-58 6L-50 15L-54 26L-22 30Q0 40 20 22Z", SCARF, 3, outline_width=2.4)
    head = scarf + ears + face.head() + face.eyes()["keen"] + face.mouths()["smile"]
    # His back is in shadow, so that the face and the ears stand out against it.
    back = svg.circle(0, 0, FUR_RADIUS, HERO.shadow)
    return shade(svg.oval(0, 0, FUR_RADIUS, FUR_RADIUS), HERO, 0, back + svg.transform(head, 4, -6, 14, 0.8) + tail())


def streak(radius: float, start: float, sweep: float, width: float) -> str:
    """Draws an arc that is blunt at its clockwise end and thins out behind."""
    fractions = [index / 20 for index in range(21)]
    sides = [[rotated((radius + side * width / 2 * lerp_keys(fraction, {0: 0, 0.9: 1, 1: 0.3}), 0),
                      start + sweep * fraction)
              for fraction in fractions] for side in (1, -1)]
    return svg.path(svg.polygon([*sides[0], *reversed(sides[1])]), "#fffcee", 0.85)


def drawings() -> dict[str, str]:
    streaks = "".join(streak(49, start, 85, 4.4) + streak(55, start + 5, 50, 2.6) for start in (0, 120, 240))
    return {"ball": ball(), "streaks": streaks, "swish": streak(39, 45, 90, 4.4) + streak(46, 62, 56, 2.8)}
