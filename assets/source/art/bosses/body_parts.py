"""Provides what the bosses' drawings share: eyes, shaggy edges, and the colours of horns and open mouths."""

import math
from collections.abc import Sequence

from .. import svg
from ..cutout import Piece
from ..shading import ENEMY, Palette, shade
from ..svg import Point

INK = "#1c1034"
LINE_WIDTH = 3.2
MOUTH_COLOUR = "#5c1440"
TONGUE = "#f0688c"
IVORY = Palette("#fff2d4", "#dcb498", "#ffffff", "#4a2440")

Eye = tuple[float, float, float, float]  # An eye is given by the x and y of its centre and its two radii.


def shade_outlined(outline: str, palette: Palette, depth: float, markings: str = "") -> str:
    return shade(outline, palette, depth, markings, LINE_WIDTH)


def tufts(points: Sequence[Point], depth: float) -> str:
    """Returns path data that continues from the first point through the others, with tufts of fur
    that stick out to its left.
    """
    data = ""
    for (x, y), (next_x, next_y) in zip(points, points[1:]):
        along_x, along_y = next_x - x, next_y - y
        out_x, out_y = (depth * side / math.hypot(along_x, along_y) for side in (along_y, -along_x))
        data += (f"Q{x + along_x * 0.35 + out_x * 0.8:.1f} {y + along_y * 0.35 + out_y * 0.8:.1f} "
                 f"{next_x + out_x:.1f} {next_y + out_y:.1f}"
                 f"Q{next_x - along_x * 0.15 + out_x * 0.4:.1f} {next_y - along_y * 0.15 + out_y * 0.4:.1f} "
                 f"{next_x} {next_y}")
    return data


def open_eye(eye: Eye, pupil: float) -> str:
    x, y, width, height = eye
    ball = svg.oval(x, y, width, height)
    gaze_x, gaze_y = x + width * 0.22, y + height * 0.08
    inside = (svg.gradient(ball, (x, y - height), (x, y + height), svg.even_stops("#ff9c28", "#ffe65c", "#fffab8"))
              + svg.ellipse(gaze_x, gaze_y, width * pupil * 1.25, height * pupil * 1.3, "#f08c24", 0.6)
              + svg.ellipse(gaze_x, gaze_y, width * pupil * 0.9, height * pupil * 1.05, INK)
              + svg.circle(gaze_x + width * pupil * 0.4, gaze_y - height * pupil * 0.3, width * pupil * 0.36, "#fff"))
    return svg.stroke(ball, INK, 6) + svg.clip(ball, inside)


def expressions(near: Eye, far: Eye) -> dict[str, str]:
    """Returns a drawing of both eyes for each expression. The first expression is the default."""
    faces = dict.fromkeys(("glare", "wide", "shut", "squeezed", "dizzy", "happy"), "")
    for eye, inward in ((near, 1), (far, -1)):
        x, y, width, height = eye
        outer, inner = x - inward * width * 1.1, x + inward * width * 1.1
        lid = f"M{outer} {y - height * 0.85}L{inner} {y - height * 0.1}"
        below_lid = f"{lid}h{inward * 9}V{y + height * 2}H{outer - inward * 9}V{y - height * 0.85}Z"
        coil = "M" + "L".join(f"{x + width * step / 46 * math.cos(step * 0.33):.1f} "
                              f"{y + height * step / 46 * math.sin(step * 0.33):.1f}" for step in range(40))
        faces["glare"] += svg.clip(below_lid, open_eye(eye, 0.46)) + svg.stroke(lid, INK, 6)
        faces["wide"] += open_eye(eye, 0.26)
        faces["shut"] += svg.stroke(f"M{outer} {y}Q{x} {y + height} {inner} {y + 2}", INK, 5.5)
        faces["squeezed"] += svg.stroke(f"M{outer} {y - height * 0.6}L{x + inward * width * 0.8} {y + height * 0.1}"
                                        f"L{outer} {y + height * 0.55}", INK, 6.5)
        faces["dizzy"] += (svg.stroke(svg.oval(*eye), INK, 6) + svg.ellipse(*eye, "#fffab8")
                           + svg.stroke(coil, ENEMY.shadow, 3))
        faces["happy"] += svg.stroke(f"M{outer} {y + height * 0.3}Q{x} {y - height * 1.2} {inner} {y + height * 0.3}",
                                     INK, 6)
    return faces


def eye_pieces(parent: str, near: Eye, far: Eye, moods: Sequence[str]) -> list[Piece]:
    faces = expressions(near, far)
    return [Piece(f"eyes_{mood}", parent, near[:2], faces[mood], hidden=mood != moods[0]) for mood in moods]
