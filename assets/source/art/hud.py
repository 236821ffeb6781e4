"""Draws the HUD's symbols, the card behind the pause and end texts, and the window's icon."""

import random

from . import gem, golden_leaf, svg
from .bake import Sprite, seeded_rng
from .fox import face
from .fox.look import FOX, Look
from .motifs import PINK, board, disc, flower, leaf, rivet, star
from .shading import BRASS, CREAM, LEAF, WOOD, Palette, shade
from .vixen.look import VIXEN

PIXELS_PER_METRE = 200
HEART = "M0 27C-14 17 -30 5 -30 -10C-30 -28 -7 -32 0 -15C7 -32 30 -28 30 -10C30 5 14 17 0 27Z"


def with_cream_edge(outline: str, drawing: str) -> str:
    """Adds a cream edge, which keeps a symbol clear against dark foliage."""
    return svg.stroke(outline, "#fff8e8", 10.5) + drawing


def heart() -> str:
    gloss = svg.transform(svg.ellipse(0, 0, 6.5, 4, "#ffffff", 0.85), 17, -15, 40)
    return with_cream_edge(HEART, shade(HEART, Palette("#ff5a5f", "#cc2f55", "#ffc0b0", "#7a1838"), 6, gloss))


def empty_slot(outline: str) -> str:
    """Draws the empty slot of a symbol that has been lost or has not been found yet."""
    return (svg.path(outline, "#3c2848", 0.55) + svg.stroke(outline, "#3c2848", 9, 0.6)
            + svg.stroke(outline, "#f0e4dc", 4))


def golden_leaves() -> dict[str, str]:
    outline = golden_leaf.SILHOUETTE
    drawings = {"leaf": svg.stroke(outline, "#fff8e8", 13) + golden_leaf.maple(), "leaf_empty": empty_slot(outline)}
    return {name: svg.transform(drawing, scale=0.72) for name, drawing in drawings.items()}


def clock() -> str:
    ticks = "".join(svg.transform(svg.stroke("M0 -17V-14.5", "#b48870", 2.2), angle=90 * turn) for turn in range(4))
    dial = disc(20, CREAM, 3, ticks, 1.5) + svg.stroke("M0 -12V0L8.5 5", CREAM.outline, 3.8)
    crown = svg.box(-7, -35, 14, 9, 2.5)
    watch = with_cream_edge(svg.oval(0, 0, 26, 26) + crown, shade(crown, BRASS, 2) + disc(26, BRASS) + dial)
    return svg.transform(watch, 0, 4.5, scale=0.98)


def dizzy_fox() -> str:
    stars = "".join(svg.transform(shade(star(8), BRASS, 1.5, outline_width=1.6), x, y, x)
                    for x, y in [(-3, -45), (37, -17)])
    edge = face.portrait_edge("#fff8e8", 11, 14)
    return svg.transform(edge + face.portrait("dizzy", "tongue", 14) + stars, -2, 10, scale=0.79)


def player_head(look: Look, y: float, scale: float) -> str:
    head = face.portrait_edge("#fff8e8", 12, look=look) + face.portrait("open", "smile", look=look)
    return svg.transform(head, 0, y, scale=scale)


def sprig(rng: random.Random) -> str:
    """Draws leaves and flowers for the card's top left corner, which spread along its two sides."""
    drawing = ""
    for palette, distances in [(LEAF.mixed("#1a5048", 0.4), (92, 62, 30)), (LEAF, (70, 42, 12))]:
        for distance in distances:
            for x, y, heading in [(distance, 0, 0), (0, distance, 90)]:
                for spread in (-28, 28):
                    drawing += svg.transform(leaf(rng.uniform(40, 50), palette, 2), x, y,
                                             heading + spread + rng.uniform(-12, 12))
    return (drawing + svg.transform(flower(16, CREAM), 38, 3, 20) + svg.transform(flower(14, CREAM), 2, 37, 50)
            + svg.transform(flower(24, PINK), 3, 3))


def parchment(rng: random.Random) -> str:
    sheet = svg.box(-410, -310, 820, 620)
    stains = "".join(svg.path(svg.blob(rng, rng.uniform(-400, 400), rng.uniform(-300, 300), rng.uniform(30, 90),
                                       rng.uniform(20, 50)), "#e8c890", 0.07) for _ in range(16))
    ageing = svg.blur(stains + svg.stroke(sheet, "#dcac70", 60, 0.6), 16)
    frame_shadow = svg.path("M-410 -310H410V310H384V-282H-410Z", "#8a5440", 0.22)
    border = svg.stroke(svg.box(-366, -266, 732, 532, 22), "#d0a068", 2.6, 0.8)
    return svg.path(sheet, "#fff3d6") + svg.clip(sheet, ageing + frame_shadow) + border


def card() -> str:
    rng = seeded_rng("hud/card")
    frame = ("".join(board(rng, x, -334, 40, 668, WOOD.mixed("#b4703f", 0.3), 3.4) for x in (-434, 394))
             + "".join(board(rng, -444, y, 888, 42, WOOD, 3.4) for y in (-334, 292))
             + "".join(rivet(x, y, 5.5, BRASS) for x in (-200, 0, 200) for y in (-313, 313))
             + "".join(rivet(x, 0, 5.5, BRASS) for x in (-414, 414)))
    corners = "".join(svg.transform(sprig(rng), -416 * x, -316 * y, 0, x, y) for x in (1, -1) for y in (1, -1))
    return parchment(rng) + frame + corners


def sprites() -> list[Sprite]:
    symbols = ({"heart": heart(), "heart_empty": empty_slot(HEART), "clock": clock(), "fox_dizzy": dizzy_fox(),
                "fox": player_head(FOX, 11, 0.76), "vixen": player_head(VIXEN, 15.5, 0.68),
                "gem": svg.transform(with_cream_edge(gem.SILHOUETTE, gem.jewel()), scale=1.12)} | golden_leaves())
    icon = svg.transform(face.portrait("open", "grin"), -1.4, 10.6, scale=0.73)
    return [
        *(Sprite(f"hud/{name}", drawing, (-45, -45, 45, 45), PIXELS_PER_METRE) for name, drawing in symbols.items()),
        Sprite("hud/card", card(), (-470, -370, 470, 370), 110),
        Sprite("hud/icon", icon, (-32, -32, 32, 32), PIXELS_PER_METRE, crop=False),
    ]
