"""Draws the parchment backgrounds for menu text: framed boards, a scroll and a ribbon."""

import random

from .. import svg
from ..bake import Sprite, seeded_rng
from ..golden_leaf import maple
from ..hud import sprig
from ..motifs import PINK, board, flower, leaf, rivet
from ..scenery.shapes import polyline
from ..shading import BRASS, CREAM, LEAF, WOOD, Palette, shade

PIXELS_PER_METRE = 110
PAPER = Palette("#fff3d6", "#f0d4a4", "#fffdf4", WOOD.outline)
RIBBON_BACK = Palette("#f4cc80", "#dca058", "#fff0c0", WOOD.outline)
BORDER_COLOUR = "#d0a068"
BEAM_CM = 44


def sprites() -> list[Sprite]:
    drawings = {"board_wide": framed_board(seeded_rng("menu/board_wide"), 836, 616),
                "board_tall": framed_board(seeded_rng("menu/board_tall"), 486, 576),
                "strip": scroll(seeded_rng("menu/strip")), "ribbon": ribbon()}
    return [Sprite(f"menu/{name}", drawing, (-880, -660, 880, 660), PIXELS_PER_METRE)
            for name, drawing in drawings.items()]


def aged_paper(sheet: str, depth: float) -> str:
    """Draws old paper. It is browned only at its edge, so that text has the same contrast everywhere."""
    return svg.path(sheet, PAPER.base) + svg.clip(sheet, svg.blur(svg.stroke(sheet, "#dcac70", depth, 0.6), depth / 4))


def creeper(rng: random.Random, length: float) -> str:
    """Draws ivy that winds along a beam, from the origin to the right."""
    stem = [(float(x), 9.0 * (-1) ** index) for index, x in enumerate(range(0, round(length), 34))]
    leaves = "".join(svg.transform(leaf(rng.uniform(38, 46) - 14 * x / length,
                                        LEAF.mixed("#1a5048", rng.choice((0, 0, 0.3))), 2),
                                   x, y * 0.6, y * rng.uniform(2.4, 4)) for x, y in stem[::-1])
    blooms = "".join(svg.transform(flower(rng.uniform(10, 13), rng.choice((CREAM, PINK))), x, 0, x)
                     for x, _ in stem[4::5])
    return svg.stroke(polyline([(x, y * 0.6) for x, y in stem]), LEAF.outline, 4) + leaves + blooms


def framed_board(rng: random.Random, right: float, bottom: float) -> str:
    """Draws parchment in a wooden frame. `right` and `bottom` are the outer edges of the beams."""
    x, y = right - BEAM_CM / 2, bottom - BEAM_CM / 2
    sheet = svg.box(-x, -y, 2 * x, 2 * y)
    shadow = svg.path(f"M{-x} {-y}H{x}V{y}h-32V{32 - y}H{-x}Z", "#8a5440", 0.22)
    border = svg.stroke(svg.box(40 - x, 40 - y, 2 * x - 80, 2 * y - 80, 22), BORDER_COLOUR, 2.6, 0.8)
    beams = ("".join(board(rng, left, -bottom, BEAM_CM, 2 * bottom, WOOD.mixed(WOOD.shadow, 0.3), 3.4)
                     for left in (-right, right - BEAM_CM))
             + "".join(board(rng, -right - 10, top, 2 * right + 20, BEAM_CM, WOOD, 3.4)
                       for top in (-bottom, bottom - BEAM_CM))
             + "".join(rivet(x * fraction, y * side, 5.5, BRASS)
                       for fraction in (-0.6, -0.3, 0, 0.3, 0.6) for side in (-1, 1))
             + "".join(rivet(x * side, y * fraction, 5.5, BRASS) for fraction in (-0.4, 0, 0.4) for side in (-1, 1)))
    corners = "".join(svg.transform(creeper(rng, x * along) + svg.transform(creeper(rng, y * down), angle=90)
                                    + sprig(rng), -x * across, -y * up, 0, across, up)
                      for across, up, along, down in ((1, 1, 0.6, 0.8), (-1, 1, 0.42, 0.45), (1, -1, 0.36, 0.35),
                                                      (-1, -1, 0.62, 0.7)))
    crest = ("".join(svg.transform(leaf(58, LEAF, 2), 0, 8 - y, angle) for angle in (-14, 194, 10, 170))
             + svg.transform(maple(), 0, -y - 2, scale=0.82))
    return aged_paper(sheet, 64) + shadow + border + beams + corners + crest


def scroll(rng: random.Random) -> str:
    sheet = "M-780 -108Q-400 -116 0 -110T780 -108V108Q400 116 0 110T-780 108Z"
    rules = svg.stroke("M-744 -96H744M-744 96H744", BORDER_COLOUR, 2.4, 0.8)
    knobs = "".join(shade(svg.oval(0, y, 15, 12), BRASS, 4, outline_width=3) for y in (-120, 120))
    ivy = svg.transform(creeper(rng, 170), 3, 100, -90, 0.9)
    roller = (svg.path(svg.box(-34, -108, 20, 216), "#8a5440", 0.2) + knobs + board(rng, -22, -112, 44, 224, WOOD, 3.4)
              + ivy + svg.transform(flower(19, PINK), 2, 92) + svg.transform(flower(12, CREAM), 6, 60))
    return (svg.stroke(sheet, PAPER.outline, 6.8) + aged_paper(sheet, 26) + rules
            + "".join(svg.transform(roller, 788 * side, scale=side, scale_y=1) for side in (-1, 1)))


def ribbon() -> str:
    band = "M-304 -48Q0 -68 304 -48V42Q0 40 -304 42Z"
    end = (shade("M270 -22Q330 -26 372 -14L346 22L370 62Q320 54 270 60Z", RIBBON_BACK, 6, "", 3.2)
           + shade("M304 42L270 60V38Z", RIBBON_BACK.mixed(PAPER.outline, 0.45), 1, "", 3.2))
    stitches = svg.stroke("M-292 -39Q0 -59 292 -39M-292 34Q0 32 292 34", BORDER_COLOUR, 2.2, 0.9)
    return (end + svg.transform(end, scale=-1, scale_y=1) + svg.stroke(band, PAPER.outline, 6.6) + aged_paper(band, 16)
            + stitches)
