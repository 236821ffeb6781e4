"""Provides small shapes that several drawings share, such as stars, leaves, boards and rivets."""

import math
import random

from . import svg
from .shading import BRASS, CREAM, LEAF, RED, WOOD, Palette, shade

PINK = Palette("#ff7ab4", "#dc4890", "#ffe4f0", "#7a1858")


def star(radius: float, waist: float = 0.5, points: int = 5) -> str:
    """Returns the outline of a star that points up."""
    radii = [radius, radius * waist] * points
    return svg.polygon([(length * math.sin(index * math.pi / points), -length * math.cos(index * math.pi / points))
                        for index, length in enumerate(radii)])


def glint_outline(radius: float) -> str:
    """Returns the outline of a glint, which has four points and concave sides."""
    waist = radius * 0.13
    return (f"M0 {-radius}Q{waist} {-waist} {radius} 0Q{waist} {waist} 0 {radius}"
            f"Q{-waist} {waist} {-radius} 0Q{-waist} {-waist} 0 {-radius}Z")


def leaf(length: float, palette: Palette = LEAF, outline_width: float = 1.2) -> str:
    """Draws a leaf that points right from the origin."""
    width = length * 0.36
    outline = (f"M0 0C{length * 0.15} {-width} {length * 0.7} {-width} {length} 0"
               f"C{length * 0.7} {width * 0.8} {length * 0.2} {width} 0 0Z")
    vein = svg.stroke(f"M0 0Q{length * 0.4} {-width * 0.15} {length * 0.75} 0", palette.shadow, length * 0.045)
    return shade(outline, palette, length * 0.12, vein, outline_width)


def flower(radius: float, palette: Palette) -> str:
    petal = svg.oval(0, -radius * 0.58, radius * 0.38, radius * 0.44)
    outline = "".join(svg.transform(svg.stroke(petal, palette.outline, radius * 0.22), angle=72 * turn)
                      for turn in range(5))
    petals = "".join(svg.transform(shade(petal, palette, radius * 0.12, outline_width=0), angle=72 * turn)
                     for turn in range(5))
    return outline + petals + shade(svg.oval(0, 0, radius * 0.3, radius * 0.3), BRASS, radius * 0.12, outline_width=0)


def board(rng: random.Random, left: float, top: float, width: float, height: float,
          palette: Palette = WOOD, outline_width: float = 1.8) -> str:
    """Draws a plank with its grain along the longer side."""
    length, breadth = max(width, height), min(width, height)
    grain = ""
    for _ in range(max(1, round(length * breadth / 420))):
        run = rng.uniform(14, 34)
        along, across, bow = rng.uniform(0, length - run), rng.uniform(0.25, 0.75) * breadth, rng.uniform(-2, 2)
        line = (f"M{left + along:.1f} {top + across:.1f}q{run / 2:.1f} {bow:.1f} {run:.1f} 0" if width > height
                else f"M{left + across:.1f} {top + along:.1f}q{bow:.1f} {run / 2:.1f} 0 {run:.1f}")
        grain += svg.stroke(line, palette.shadow, 1.2, 0.75)
    return shade(svg.box(left, top, width, height, 2), palette, 3.4, grain, outline_width)


def crack(outline: str, palette: Palette, width: float) -> str:
    """Draws a dark crack whose lower left edge catches the light."""
    return (svg.transform(svg.stroke(outline, palette.rim, width, 0.7), -width * 0.5, width * 0.5)
            + svg.stroke(outline, palette.outline, width))


def nail(x: float, y: float, radius: float = 2.4) -> str:
    return svg.circle(x, y, radius, "#55303a") + svg.circle(x + radius * 0.25, y - radius * 0.3, radius * 0.4,
                                                            "#ffeccc")


def rivet(x: float, y: float, radius: float, palette: Palette) -> str:
    return (svg.circle(x - radius * 0.2, y + radius * 0.3, radius * 1.15, palette.outline, 0.75)
            + svg.circle(x, y, radius * 0.85, palette.rim))


def disc(radius: float, palette: Palette, depth: float = 4, markings: str = "", outline_width: float = 2.4) -> str:
    return shade(svg.oval(0, 0, radius, radius), palette, depth, markings, outline_width)


def brass_ring(radius: float) -> str:
    """Draws the studded ring that holds a bull's-eye. The radius includes the outline."""
    studs = "".join(svg.circle(radius * 0.835 * math.cos(turn * math.tau / 8 + 0.39),
                               radius * 0.835 * math.sin(turn * math.tau / 8 + 0.39), radius * 0.042, BRASS.outline)
                    for turn in range(8))
    return disc(radius - 2.4, BRASS, radius * 0.1, studs)


def bulls_eye(radius: float) -> str:
    rings = disc(radius * 0.68, CREAM, 2, outline_width=0) + disc(radius * 0.36, RED, 2, outline_width=0)
    return disc(radius, RED, radius * 0.12, rings, 1.6)


def bendable_segment(whole: str, piece: str, palette: Palette, joint_x: float | None, outline_width: float) -> str:
    """Cuts one piece from the drawing of something that bends and extends to the right, such as a tail.

    The piece has no outline to the left of its joint, so it covers the end of the piece before it without a seam.
    """
    line = svg.stroke(piece, palette.outline, 2 * outline_width)
    if joint_x is not None:
        line = svg.clip(svg.box(joint_x, -500, 1000, 1000), line)
    return svg.transform(line + svg.clip(piece, svg.path(piece, palette.base) + whole), -(joint_x or 0))
