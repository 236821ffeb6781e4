"""Draws the game's name in brush letters. A tail forms the bar of the T, and the rolling fox forms the O."""

from collections.abc import Sequence
from typing import NamedTuple

from .. import svg
from ..bake import Sprite
from ..fox import ball, face
from ..fox.look import FOX
from ..golden_leaf import maple
from ..motifs import PINK, flower, leaf
from ..scenery.shapes import Knot, offset_curve, polyline, spline, tapered_outline
from ..shading import CREAM, HERO, LEAF, SCARF, Palette, shade

HONEY = Palette("#ffd45c", "#f09c30", "#fffce0", HERO.outline)
EDGE_CM = 13
BALL_AT, BALL_RADIUS = (312, 16), 80

# These are the strokes of each letter, with the origin at the left end of its baseline.
STROKES: dict[str, Sequence[Sequence[Knot]]] = {
    "T": [((30, -205, 46), (27, -110, 47), (28, -26, 56))],
    "u": [((20, -118, 41), (19, -62, 39), (30, -27, 38), (56, -21, 33), (84, -48, 26)),
          ((90, -118, 41), (88, -65, 38), (93, -20, 41))],
    "m": [((20, -119, 40), (21, -70, 38), (20, -20, 42)),
          ((24, -88, 24), (48, -118, 31), (73, -113, 36), (81, -78, 37), (81, -22, 39)),
          ((84, -88, 24), (108, -119, 31), (134, -113, 37), (142, -76, 38), (143, -20, 42))],
    "b": [((21, -196, 45), (21, -110, 38), (21, -23, 41)),
          ((26, -92, 24), (58, -120, 32), (89, -106, 38), (98, -68, 40), (85, -31, 37), (55, -19, 33), (25, -36, 26))],
    "l": [((22, -200, 45), (20, -120, 39), (21, -50, 39), (29, -25, 38), (45, -21, 32))],
    "e": [((26, -66, 22), (62, -66, 24), (92, -80, 28), (88, -111, 31), (57, -124, 31), (27, -106, 37), (18, -68, 39),
           (31, -30, 37), (62, -18, 33), (92, -29, 29))],
    "f": [((96, -200, 37), (68, -209, 38), (44, -188, 41), (39, -130, 42), (39, -70, 43), (38, -20, 48)),
          ((6, -118, 32), (44, -121, 32), (80, -124, 33))],
    "x": [((22, -126, 45), (60, -75, 40), (104, -21, 48)), ((102, -128, 42), (62, -75, 35), (19, -21, 45))],
}


class Letter(NamedTuple):
    name: str
    x: float
    y: float
    angle: float
    palette: Palette

    def placed(self, drawing: str) -> str:
        return svg.transform(drawing, self.x, self.y, self.angle, 0.92, 1.05)


WORD = (Letter("T", -440, 122, -3, HERO), Letter("u", -378, 112, -4, HONEY), Letter("m", -267, 97, -2, HONEY),
        Letter("b", -108, 94, -3, HONEY), Letter("l", 5, 86, 2, HONEY), Letter("e", 62, 98, -5, HONEY),
        Letter("f", 158, 104, -1, HERO), Letter("x", 384, 104, 6, HERO))
TAIL = ("M-516 -76C-522 -104 -484 -114 -450 -120C-400 -132 -376 -160 -326 -162L-338 -148C-300 -154 -276 -142 -246 -130"
        "C-210 -116 -176 -118 -146 -146C-146 -112 -160 -88 -182 -76L-168 -72C-196 -54 -232 -52 -262 -56L-252 -46"
        "C-300 -46 -330 -70 -376 -72C-420 -74 -456 -66 -490 -58Q-513 -56 -516 -76Z")
# This shape fills the gaps between the letters, where the backing would otherwise have holes.
GAPS = "M-420 -100H-200L-100 -104L-84 -20H160L200 -76H290V-20H440V60H-420Z"
HEAD = (BALL_AT[0] + 2, BALL_AT[1] - 16, 10, 1.62)


def sprites() -> list[Sprite]:
    return [Sprite("menu/logo", logo(), (-580, -220, 580, 220), 120)]


def brush_outline(strokes: Sequence[Sequence[Knot]]) -> str:
    """Returns the outline of brush strokes with round ends."""
    return "".join(tapered_outline(knots)
                   + "".join(svg.oval(x, y, width / 2, width / 2) for x, y, width in spline(knots, 4))
                   for knots in strokes)


def draw_letter(letter: Letter) -> str:
    strokes, palette = STROKES[letter.name], letter.palette
    wash = svg.gradient(svg.box(-20, -240, 200, 250), (0, -170), (0, 10),
                        svg.even_stops((palette.rim, 0.55), (palette.base, 0), (palette.shadow, 0.55)))
    x, y, width = strokes[0][0]
    gloss = "" if letter.name in "Te" else svg.transform(svg.ellipse(0, 0, 8, 4.6, "#ffffff", 0.9),
                                                         x + width * 0.13, y - width * 0.2, 35)
    return letter.placed(shade(brush_outline(strokes), palette, 7, wash + gloss, 4.5))


def tilt_tail(drawing: str) -> str:
    """Lifts the tail's tip clear of the letters beneath it."""
    return svg.transform(svg.transform(drawing, 420, 72), -426, -76, -4, 0.94, 0.92)


def tail() -> str:
    tip = "M-252 -150L-226 -118L-256 -114L-228 -96L-262 -84L-236 -72L-268 -40H-120V-170Z"
    underside = svg.clip(tip, svg.stroke("M-280 -52Q-170 -40 -140 -124", CREAM.shadow, 26))
    fur = svg.stroke("M-400 -102q40 -22 78 -18M-352 -94q30 -4 58 8M-310 -134q20 2 34 10", HERO.shadow, 3.6)
    return tilt_tail(shade(TAIL, HERO, 9, fur + svg.path(tip, CREAM.base) + underside, 4.8))


def garland() -> str:
    """Draws a stem with leaves and flowers, which underlines the word."""
    stem: Sequence[Knot] = ((0, 128, 7), (110, 128, 6), (220, 140, 5), (330, 146, 3))
    leaves = "".join(svg.transform(leaf(58 - index * 2.4, LEAF.mixed("#1a5048", 0.25 * (index % 2)), 3), x, y,
                                   4 + 24 * (-1) ** index)
                     for index, (x, y) in enumerate(offset_curve(stem, 0)[::3]))
    half = (svg.stroke(polyline(offset_curve(stem, 0)), LEAF.outline, 8) + leaves
            + svg.transform(flower(17, CREAM), 132, 131, 20) + svg.transform(flower(14, PINK), 250, 143))
    return half + svg.transform(half, scale=-1, scale_y=1)


def ears(colour: str, reach: float) -> str:
    return svg.transform("".join(svg.transform(svg.stroke(FOX.ear.outline, colour, 2 * reach / HEAD[3]), *place)
                                 for place in [(12, -17, 26), (-14, -16, -30)]), *HEAD)


def curled_fox() -> str:
    """Draws the fox looking out from the ring of his own tail."""
    size = BALL_RADIUS / ball.FUR_RADIUS
    back = shade(svg.oval(0, 0, ball.FUR_RADIUS, ball.FUR_RADIUS), HERO, 5, svg.circle(0, 0, 30, HERO.shadow))
    scarf = shade(svg.oval(-2, 10, 27, 16), SCARF, 3, outline_width=2)
    return (svg.transform(back + scarf + svg.transform(ball.tail(), angle=14), *BALL_AT, scale=size)
            + svg.transform(face.portrait("open", "grin"), *HEAD))


def logo() -> str:
    shapes = [(letter, brush_outline(STROKES[letter.name])) for letter in WORD]
    disc = svg.oval(*BALL_AT, BALL_RADIUS, BALL_RADIUS)

    def silhouette(colour: str, reach: float) -> str:
        return (tilt_tail(svg.stroke(TAIL, colour, 2.1 * reach)) + svg.stroke(disc, colour, 2 * reach)
                + svg.path(GAPS, colour) + svg.stroke(GAPS, colour, 2 * reach) + ears(colour, reach)
                + "".join(letter.placed(svg.stroke(outline, colour, 2 * reach)) for letter, outline in shapes))

    def raised(colour: str, reach: float) -> str:
        return silhouette(colour, reach) + svg.transform(silhouette(colour, reach), -2, 9)

    backing = (svg.fade(svg.blur(svg.transform(silhouette("#241838", 24), -6, 18), 9), 0.5)
               + raised("#fff8e8", EDGE_CM + 7) + raised(HERO.outline, EDGE_CM))
    leaves = "".join(svg.transform(maple(), x, y, angle, size)
                     for x, y, angle, size in ((-30, 132, -8, 0.85), (418, -116, 24, 0.75), (488, -128, 62, 0.48)))
    return backing + svg.transform(garland(), -30) + "".join(map(draw_letter, WORD)) + tail() + curled_fox() + leaves
