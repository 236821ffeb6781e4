"""Draws a fox curled up to roll, with the origin at his centre, and the streaks that show his speed.

The ball is one drawing, because the rig's limbs cannot bend this far.
"""

from .. import svg
from ..motion import lerp_keys, rotated
from ..shading import OUTLINE_WIDTH, shade
from ..svg import Point
from . import face
from .look import FOX, Look

RADIUS_CM = 45
FUR_RADIUS = RADIUS_CM - OUTLINE_WIDTH
TAIL_ROOT_DEGREES = 185
TAIL_TIP_DEGREES = -35


def on_tail(along: float, depth: float) -> Point:
    """Returns the point that lies the fraction `along` down the tail, and `depth` in from the ball's edge."""
    return rotated((FUR_RADIUS - depth, 0), TAIL_ROOT_DEGREES + (TAIL_TIP_DEGREES - TAIL_ROOT_DEGREES) * along)


def tail(look: Look = FOX) -> str:
    fractions = [index / 40 for index in range(41)]
    breadths: dict[float, float] = {0: 0, 0.08: 9, 0.2: 16, 0.35: 21, 0.55: 23, 0.7: 20, 0.82: 14, 0.92: 7, 1: 0}
    outline = svg.polygon([*(on_tail(fraction, 0) for fraction in fractions),
                           *(on_tail(fraction, lerp_keys(fraction, breadths)) for fraction in reversed(fractions))])
    zigzag = [on_tail(0.56 + 0.05 * (index % 2), 6 * index - 2) for index in range(6)]
    tip = svg.polygon([*zigzag, on_tail(1, 30), *(on_tail(fraction, -8) for fraction in (1, 0.9, 0.8, 0.7))])
    edge = svg.oval(0, 0, FUR_RADIUS, FUR_RADIUS)
    markings = (svg.stroke(edge, look.fur.shadow, 9) + svg.path(tip, look.tail.tip_fur.base)
                + svg.clip(tip, svg.stroke(edge, look.tail.tip_fur.shadow, 9)))
    return shade(outline, look.fur, 0, markings, 2)


def ball(look: Look = FOX) -> str:
    """Draws the ball.

    The tail's tip, the scarf and the ears are far apart, so that the spin is visible at speed.
    """
    size = look.ear.scale_in_ball
    ears = (svg.transform(face.far_ear(look), 4, -17, -48 - look.ear.spread, size)
            + svg.transform(face.near_ear(look), -11, -11, -76 + look.ear.spread, size))
    scarf = shade("M-22 0L-58 6L-50 15L-54 26L-22 30Q0 40 20 22Z", look.scarf, 3, outline_width=2.4)
    head = scarf + ears + face.head(look) + face.eyes(look)["keen"] + face.mouths()["smile"]
    # His back is in shadow, so that the face and the ears stand out against it.
    back = svg.circle(0, 0, FUR_RADIUS, look.fur.shadow)
    return shade(svg.oval(0, 0, FUR_RADIUS, FUR_RADIUS), look.fur, 0,
                 back + svg.transform(head, 4, -6, 14, 0.8) + tail(look))


def streak(radius: float, start: float, sweep: float, width: float, colour: str = "#fffcee") -> str:
    """Draws an arc that is blunt at its clockwise end and thins out behind."""
    fractions = [index / 20 for index in range(21)]
    sides = [[rotated((radius + side * width / 2 * lerp_keys(fraction, {0: 0, 0.9: 1, 1: 0.3}), 0),
                      start + sweep * fraction)
              for fraction in fractions] for side in (1, -1)]
    return svg.path(svg.polygon([*sides[0], *reversed(sides[1])]), colour, 0.85)


def blurred_ball(look: Look = FOX) -> str:
    """Draws the ball with its markings smeared round it.

    It has no pattern that repeats round the circle, so it never seems to turn backwards.
    """
    smears = [(35, 150, 200, 15, look.fur.rim), (35, 215, 130, 12, look.tail.tip_fur.base),
              (22, 20, 190, 9, look.scarf.base), (23, 230, 110, 7, look.ball_smear),
              (11, 120, 250, 9, look.pale_fur.base), (37, 20, 110, 6, look.ball_smear)]
    bands = "".join(streak(radius, start, sweep, width, colour) for radius, start, sweep, width, colour in smears)
    return shade(svg.oval(0, 0, FUR_RADIUS, FUR_RADIUS), look.fur, 0, svg.blur(bands, 0.9))


def shine(look: Look) -> str:
    """Draws the light and the shadow on the blurred ball, which stay where they are as it spins."""
    shadow = svg.blur(svg.stroke(svg.oval(7, -9, 53, 53), look.ball_shadow, 18, 0.45), 2)
    return svg.clip(svg.oval(0, 0, FUR_RADIUS, FUR_RADIUS), shadow + streak(36, -95, 70, 5, "#ffffff"))


def glow() -> str:
    return svg.radial(0, 0, 78, 78, [(0.5, "#fffad0", 1), (0.66, "#ffdc50", 0.85), (0.82, "#ffb838", 0.3),
                                     (1, "#ffb838", 0)])


def air_wave() -> str:
    """Draws the air that a dive parts, as a cup below the ball that thins out up both sides."""
    cup = "M-60 -62C-68 10 -42 56 0 66C42 56 68 10 60 -62C56 -5 44 46 0 50C-44 46 -56 -5 -60 -62Z"
    stops = svg.even_stops(("#b0f4f4", 0), ("#d8fcfc", 0.8), "#ffffff")
    return svg.gradient(cup, (0, -62), (0, 50), stops)


def leg_blur(look: Look) -> str:
    """Draws the loop that his feet trace in a sprint."""
    arcs = streak(36, 20, 170, 9, look.socks.rim) + streak(37, 200, 150, 6) + streak(27, 60, 130, 5)
    return svg.transform(arcs, scale=1.08, scale_y=0.56)


def drawings(look: Look = FOX) -> dict[str, str]:
    streaks = "".join(streak(49, start, 85, 4.4) + streak(55, start + 5, 50, 2.6) for start in (0, 120, 240))
    return {"ball": ball(look), "ball_blur": blurred_ball(look), "ball_shine": shine(look), "ball_glow": glow(),
            "air_wave": air_wave(), "streaks": streaks, "leg_blur": leg_blur(look),
            "swish": streak(39, 45, 90, 4.4) + streak(46, 62, 56, 2.8)}
