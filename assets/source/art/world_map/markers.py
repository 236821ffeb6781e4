"""Draws the stones that mark levels on the map, the flag of an unfinished level, a secret path and a button.

Each stone has its origin at the middle of its top.
"""

from .. import svg
from ..bake import Sprite
from ..menu.icons import padlock
from ..menu.planks import WALNUT, grain
from ..motifs import crack, glint_outline, leaf, star
from ..shading import BRASS, CREAM, DARK_WOOD, GEM, LEAF, RED, SCARF, STONE, Palette, shade

THICKNESS_CM = 17


def sprites() -> list[Sprite]:
    drawings = {"spot_open": open_stone(), "spot_won": won_stone(), "spot_locked": locked_stone(),
                "spot_bonus": bonus_stone(), "flag": flag(), "step": step()}
    return [*(Sprite(f"map/{name}", drawing, (-90, -100, 90, 70)) for name, drawing in drawings.items()),
            Sprite("map/button", button(), (-190, -60, 190, 60))]


def slab(top: str, palette: Palette, markings: str) -> str:
    """Gives the outline a thickness, and a cream edge that shows on grass, rock and snow alike."""
    def extruded(drawing: str) -> str:
        return "".join(svg.transform(drawing, y=depth) for depth in range(THICKNESS_CM + 1))

    return (svg.radial(-3, 20, 78, 36, [(0.6, "#1c2040", 0.5), (1, "#1c2040", 0)])
            + extruded(svg.stroke(top, "#fff8e8", 11.5)) + extruded(svg.stroke(top, palette.outline, 6))
            + extruded(svg.path(top, palette.mixed(palette.outline, 0.12).shadow))
            + svg.stroke(top, palette.rim, 1.6) + shade(top, palette, 3, markings, 0))


def foreshortened(drawing: str) -> str:
    return svg.transform(drawing, scale=1, scale_y=0.5)


def open_stone() -> str:
    toes = "".join(svg.ellipse(x, y, 7.5, 9.5, CREAM.base) for x, y in ((-25, -4), (-10, -20), (10, -20), (25, -4)))
    pad = svg.path("M0 -4C12 -4 24 16 18 24C12 30 6 24 0 24S-12 30 -18 24C-24 16 -12 -4 0 -4Z", CREAM.base)
    ring = svg.stroke(svg.oval(0, 0, 48, 44), SCARF.rim, 3, 0.8)
    return slab(svg.oval(0, 0, 59, 28), SCARF, foreshortened(ring + toes + pad))


def won_stone() -> str:
    """Draws the stone of a level that has been won. It has eight sides, a tick and laurel leaves."""
    top = "M-56 -11L-25 -28H25L56 -11V11L25 28H-25L-56 11Z"
    tick = "M-23 -1L-7 12L25 -14"
    laurel = "".join(svg.transform(leaf(26, LEAF, 1.8), x, y, angle)
                     for x, y, angle in ((57, 18, -66), (52, 28, -26), (40, 36, -52), (32, 40, -4)))
    return (slab(top, BRASS, svg.stroke(tick, BRASS.outline, 13) + svg.stroke(tick, "#ffffff", 7.5))
            + laurel + svg.transform(laurel, scale=-1, scale_y=1))


def locked_stone() -> str:
    top = "M-56 -4L-40 -23L-4 -27L38 -24L57 -6L48 18L10 26L-42 21Z"
    cracks = crack("M-42 21l8 -13l-7 -8M38 -24l-5 12l10 7", STONE, 1.8)
    return slab(top, STONE, cracks) + svg.transform(padlock(), 0, -3, scale=0.85)


def bonus_stone() -> str:
    top = "M0 -34L21 -15L62 -12L35 7L41 29L0 19L-41 29L-35 7L-62 -12L-21 -15Z"
    glints = "".join(svg.transform(svg.path(glint_outline(size), "#ffffff"), x, y)
                     for x, y, size in ((42, -28, 11), (-50, 12, 7)))
    return slab(top, GEM, foreshortened(svg.path(star(28, 0.48), GEM.rim))) + glints


def step() -> str:
    """Draws one step of a secret path. It glows, so that it can cross water and air."""
    top = "M-21 -3L-10 -11H10L21 -3V3L10 11H-10L-21 3Z"
    return (svg.glow(0, 3, 52, 36, "#fff0a0", 0.9) + svg.transform(shade(top, BRASS.mixed(BRASS.outline, 0.35)), 0, 6)
            + shade(top, BRASS, 3, svg.path(glint_outline(9), "#ffffff"), 2))


def button() -> str:
    plank = svg.box(-162, -31, 324, 62, 22)
    return svg.stroke(plank, "#f4dcb0", 11.5) + shade(plank, WALNUT, 6, grain(WALNUT), 3.2)


def flag() -> str:
    cloth = "M2 -78Q16 -85 28 -77T52 -75L42 -61L52 -46Q40 -42 28 -49T2 -49Z"
    pole = svg.box(-3, -80, 6, 80, 2)
    emblem = svg.transform(svg.path(star(9.5), CREAM.base), 21, -64)
    return (svg.stroke(cloth + pole + svg.oval(0, -82, 5, 5), "#fff8e8", 9) + shade(cloth, RED, 4, emblem, 2.2)
            + shade(pole, DARK_WOOD, 2, "", 2) + shade(svg.oval(0, -82, 5, 5), BRASS, 2, "", 2))
