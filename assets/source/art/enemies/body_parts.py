"""Provides the colours, eyes and body parts that all the enemies share, so that they look related."""

from collections.abc import Sequence
from dataclasses import replace

from .. import svg
from ..cutout import Piece
from ..shading import ENEMY, Palette, shade
from ..svg import Point

INK = "#1c1034"
# This violet is light and strong enough to stand out in the caves and at night.
VIOLET = Palette("#ac5cfc", "#7838d4", "#ecd0ff", ENEMY.outline)
ORCHID = Palette("#bc58f4", "#8434c8", "#f8d4ff", ENEMY.outline)
PLUM = Palette("#6c3cb8", "#482888", "#c098f4", ENEMY.outline)
LILAC = Palette("#dcbcfc", "#ac84e0", "#ffffff", ENEMY.outline)
FLESH = Palette("#ffb4bc", "#e87ca0", "#fff0e8", "#4c1848")
IVORY = Palette("#fff6e0", "#e0bcc0", "#ffffff", ENEMY.outline)
DANGER_RED = Palette("#ff4c48", "#cc2448", "#ffd0a0", "#4c1030")
EYE_WHITE = "#fffcf4"

# Beside its violet, an enemy shows one of these accents, which tells the player how to beat it. docs/playing.md gives
# the code, so an enemy must not wear another's accent as a decoration.
ANY_HIT = Palette("#ffe030", "#f4b418", "#fffcc0", ENEMY.outline)
BOUNCE_ON = Palette("#54f04c", "#20b444", "#e0ffc0", ENEMY.outline)
SHOOT_ONLY = Palette("#ff3830", "#d01c30", "#ffb8a0", "#4c1030")
HIT_FROM_BEHIND = Palette("#28e8fc", "#14b0e0", "#e0ffff", ENEMY.outline)
WAIT_FOR_OPENING = Palette("#e8eefc", "#a0a8cc", "#ffffff", "#262048")

Eye = tuple[float, float, float, float]  # An eye is given by the x and y of its centre and its two radii.


def lightened(palette: Palette, colour: str, amount: float) -> Palette:
    """Returns a lighter palette whose outline is as dark as before."""
    return replace(palette.mixed(colour, amount), outline=palette.outline)


def far_side(palette: Palette) -> Palette:
    return palette.mixed(ENEMY.outline, 0.3)


def shaded_oval(x: float, y: float, radius_x: float, radius_y: float, palette: Palette, markings: str = "") -> str:
    return shade(svg.oval(x, y, radius_x, radius_y), palette, min(radius_x, radius_y) * 0.24, markings,
                 2.4 if radius_x > 9 else 1.9)


def gloss(outline: str, width: float = 3.2) -> str:
    return svg.stroke(outline, "#ffffff", width, 0.85)


def limb(outline: str, palette: Palette, width: float) -> str:
    return (svg.stroke(outline, palette.outline, width + 4.4) + svg.stroke(outline, palette.shadow, width)
            + svg.transform(svg.stroke(outline, palette.base, width * 0.6), width * 0.16, -width * 0.12))


def fluff(lumps: Sequence[tuple[float, float, float]], palette: Palette) -> str:
    """Draws round lumps with one outline round them all. Each lump is an x, a y and a radius."""
    shapes = [svg.oval(x, y, radius, radius) for x, y, radius in lumps]
    return (svg.stroke("".join(shapes), palette.outline, 4.4)
            + "".join(shade(shape, palette, 2.6, outline_width=0) for shape in shapes))


def open_mouth(outline: str, inside: str = "") -> str:
    return svg.stroke(outline, INK, 3.6) + svg.path(outline, "#8c1440") + svg.clip(outline, inside)


def scowling_eye(eye: Eye, nose_side: int, furious: bool) -> str:
    x, y, width, height = eye
    outer = (x - nose_side * (width + 1.5), y - height * (1.15 if furious else 0.95))
    inner = (x + nose_side * (width + 1.5), y - height * (0.15 if furious else 0.35))
    below_brow = svg.polygon([outer, inner, (inner[0], y + 2 * height), (outer[0], y + 2 * height)])
    pupil_x, pupil_y = x + width * 0.26, y + height * 0.14
    if furious:
        inside = (svg.ellipse(x, y, width, height, "#ff3840")
                  + svg.ellipse(pupil_x, pupil_y, width * 0.42, height * 0.44, "#fff8d0"))
    else:
        inside = (svg.ellipse(x, y, width, height, LILAC.base)
                  + svg.ellipse(x, y - 1.2, width, height - 1.2, EYE_WHITE)
                  + svg.ellipse(pupil_x, pupil_y, width * 0.46, height * 0.52, INK)
                  + svg.circle(pupil_x + width * 0.16, pupil_y - height * 0.2, width * 0.17, "#ffffff"))
    return (svg.clip(below_brow, svg.ellipse(x, y, width + 1.5, height + 1.5, INK) + inside)
            + svg.stroke(svg.polygon([outer, inner]), INK, 3.6))


def scowl(eyes: Sequence[Eye], furious: bool = False) -> str:
    """Draws scowling eyes. The near eye is given first, and then the far one."""
    return "".join(scowling_eye(eye, side, furious) for eye, side in zip(eyes, (1, -1)))


def dazed_eyes(eyes: Sequence[Eye]) -> str:
    crosses = "".join(f"M{x - width * 0.7} {y - height * 0.55}l{width * 1.4} {height * 1.1}"
                      f"m0 {-height * 1.1}l{-width * 1.4} {height * 1.1}" for x, y, width, height in eyes)
    return svg.stroke(crosses, INK, 6.4) + svg.stroke(crosses, EYE_WHITE, 3)


def faces(parent: str, joint: Point, eyes: Sequence[Eye], mouths: tuple[str, str, str]) -> list[Piece]:
    """Returns the three faces that every enemy has: glare, fury and daze. The enemy supplies its own mouth for each."""
    return [Piece("glare", parent, joint, mouths[0] + scowl(eyes)),
            Piece("fury", parent, joint, mouths[1] + scowl(eyes, furious=True), hidden=True),
            Piece("daze", parent, joint, mouths[2] + dazed_eyes(eyes), hidden=True)]
