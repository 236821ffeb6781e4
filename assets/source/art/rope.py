"""Draws the pieces of the rope that the fox can grab.

The game lays the strands along the rope like tiles on a roof. One in three is red, which tells this rope from the thin,
pale ones that only hold up swings and bridges.
"""

from . import svg
from .bake import Sprite, seeded_rng
from .motifs import board, rivet
from .shading import BRASS, DARK_WOOD, IRON, RED, Palette, shade

HEMP = Palette("#f8dc94", "#d09c58", "#fffad8", "#55292b")


def strand(palette: Palette) -> str:
    """Draws one turn of a strand, centred on a rope that hangs straight down."""
    return shade("M-5.6 1Q-4 -3 3 -8.5Q6.6 -7 5.6 -1Q4 3 -3 8.5Q-6.6 7 -5.6 1Z", palette, 2.2, outline_width=1.3)


def strand_outline() -> str:
    """Draws the dark edge that lies behind all the strands, and keeps the rope visible against a bright sky."""
    return svg.stroke("M0 -4V4", HEMP.outline, 16)


def knot() -> str:
    """Draws the knot at the lower end, with a tassel that hangs below the origin."""
    threads = svg.stroke("M-3.5 4L-6.5 19M0 4V21M3.5 4L6.5 19", RED.shadow, 1.3)
    tassel = shade("M-5 0Q-11 10 -12 21L-7 19L-4 24L0 20L4 24L7 19L12 21Q11 10 5 0Z", RED, 2.6, threads, 2.2)
    turns = svg.stroke("M-12 -10Q0 -10 9 -21M-11 -2Q4 -3 13 -14M0 2Q9 -1 13 -6", HEMP.outline, 1.5, 0.8)
    return (tassel + shade(svg.box(-6.5, 0, 13, 5.5, 2), BRASS, 1.6, outline_width=1.8)
            + shade(svg.oval(0, -10, 12.5, 11.5), HEMP, 3.6, turns, 2.2))


def mount() -> str:
    """Draws the beam and the ring that the rope is tied to. The origin is at the bottom of the ring."""
    ring = svg.oval(0, -10, 10, 10)
    beam = board(seeded_rng("rope/mount"), -46, -42, 92, 20, DARK_WOOD, 2.2)
    caps = "".join(shade(svg.box(x - 5, -44, 10, 24, 2), IRON, 2.4, rivet(x, -32, 2.4, IRON), 2) for x in (-40, 40))
    strap = shade("M-7 -44H7V-21Q7 -15 0 -15Q-7 -15 -7 -21Z", IRON, 2.6, rivet(0, -34, 2.8, IRON), 2)
    return (beam + caps + svg.stroke(ring, BRASS.outline, 9) + svg.stroke(ring, BRASS.shadow, 5)
            + svg.transform(svg.stroke(ring, BRASS.base, 3), 0.6, -0.8) + strap)


def hitch() -> str:
    """Draws the turns that tie the rope to its ring."""
    return "".join(shade(svg.box(-8.5, y, 17, 6, 3), HEMP, 1.8, outline_width=1.7) for y in (11, 4.5)) + shade(
        svg.box(-5.5, -6, 11, 11, 4), HEMP, 2, svg.stroke("M0 -6V5", HEMP.outline, 1.2), 1.7)


def sprites() -> list[Sprite]:
    drawings = {"strand": strand(HEMP), "strand_red": strand(RED), "outline": strand_outline(), "knot": knot(),
                "mount": mount(), "hitch": hitch()}
    return [Sprite(f"rope/{name}", drawing, (-55, -55, 55, 35)) for name, drawing in drawings.items()]
