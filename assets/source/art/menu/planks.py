"""Draws the planks that carry the title menu's choices, and the pointer and the arrow."""

from .. import svg
from ..bake import Sprite, seeded_rng
from ..hud import with_cream_edge
from ..motifs import PINK, flower, leaf, nail, rivet
from ..shading import BRASS, CREAM, HERO, LEAF, Palette, shade

# Both woods are dark enough for cream letters.
WALNUT = Palette("#8c563c", "#683c36", "#cc9460", "#3c1c28")
CHERRY = Palette("#cc5424", "#a0382a", "#ffa858", "#4c1828")
PLANK = ("M-248 -41Q-100 -45 40 -42T250 -42L256 -20L244 -14L257 -8L255 36Q254 42 246 42Q100 45 -40 42T-250 42L-256 22"
         "L-243 15L-257 9L-255 -34Q-254 -41 -248 -41Z")
LIT_PLANK = "M-236 -41H236L258 0L236 41H-236L-258 0Z"


def sprites() -> list[Sprite]:
    drawings = {"plank": plank(), "plank_lit": lit_plank(), "pointer": pointer(), "arrow": arrow()}
    return [Sprite(f"menu/{name}", drawing, (-300, -80, 300, 80)) for name, drawing in drawings.items()]


def grain(palette: Palette) -> str:
    rng = seeded_rng("menu/grain")
    lines = "".join(f"M{rng.uniform(-270, 170):.0f} {y}q40 {rng.uniform(-4, 4):.1f} 70 0t{rng.uniform(20, 70):.0f} 0"
                    for y in range(-32, 33, 9) for _ in range(2))
    return svg.stroke(lines + svg.oval(-196, 18, 11, 5) + svg.oval(188, -20, 9, 4), palette.shadow, 1.8, 0.6)


def plank() -> str:
    nails = "".join(nail(x, y, 4.2) for x in (-232, 232) for y in (-24, 25))
    # The pale edge separates the plank from the soil, which is much the same brown.
    return svg.stroke(PLANK, "#f4dcb0", 11.5) + shade(PLANK, WALNUT, 7, grain(WALNUT) + nails, 3.2)


def lit_plank() -> str:
    """Draws the selected plank.

    It has pointed ends, a gold edge and leaves, so that it stands out without relying on colour.
    """
    sprig = ("".join(svg.transform(leaf(length, LEAF, 2), angle=angle)
                     for length, angle in ((40, 178), (34, 205), (36, 72), (28, 30)))
             + svg.transform(flower(11, CREAM), -20, 0) + flower(15, PINK))
    return (svg.stroke(LIT_PLANK, CHERRY.outline, 19) + svg.stroke(LIT_PLANK, BRASS.base, 13)
            + svg.transform(svg.stroke(LIT_PLANK, BRASS.rim, 7), 1, -1.5)
            + shade(LIT_PLANK, CHERRY, 6, grain(CHERRY) + svg.glow(0, -10, 260, 60, CHERRY.rim, 0.35), 1.4)
            + rivet(-238, 0, 5, BRASS) + rivet(238, 0, 5, BRASS)
            + svg.transform(sprig, 232, -36) + svg.transform(sprig, -232, 36, 180))


def pointer() -> str:
    """Draws a dart in the fox's colours, with a tip like his tail's."""
    outline = "M-22 -21Q-23 -26 -17 -24Q8 -16 24 -2Q26 0 24 2Q8 16 -17 24Q-23 26 -22 21L-14 0Z"
    tip = svg.path("M4 -20L9 -7L3 -3L9 2L3 8L6 20H30V-20Z", CREAM.base)
    return with_cream_edge(outline, shade(outline, HERO, 5, tip, 2.8))


def arrow() -> str:
    outline = "M-34 -15H-2V-31Q-2 -38 4 -33L38 -4Q42 0 38 4L4 33Q-2 38 -2 31V15H-34Q-39 15 -39 10V-10Q-39 -15 -34 -15Z"
    return svg.stroke(outline, "#fff8e8", 13) + shade(outline, BRASS, 6, "", 3.2)
