"""Draws what a win can earn: the medals, and the badges for a record, a secret exit and a rescued cub.

They are as large as the other icons, but baked finer, because the results page enlarges them.
"""

from .. import characters, svg
from ..bake import Sprite
from ..hud import with_cream_edge
from ..motifs import disc, glint_outline, star
from ..scenery.shapes import polar
from ..shading import BRASS, CREAM, LEAF, RED, SCARF, STEEL, Palette, shade
from ..story.characters import boss

SILVER = Palette("#d4dcec", "#98a4c4", "#ffffff", STEEL.outline)
BRONZE = Palette("#d48450", "#a05438", "#ffc898", "#4c2020")
SECRET = Palette("#2cb8a8", "#187888", "#b8fce8", "#123848")


def sprites() -> list[Sprite]:
    # The medals differ in their ribbons and emblems too, for players who cannot tell the metals apart.
    drawings = {"medal_gold": medal(BRASS, RED, star(13.5)), "medal_silver": medal(SILVER, SCARF, star(13, 0.5, 4)),
                "medal_bronze": medal(BRONZE, LEAF, star(12, 0.5, 3)), "record": trophy(),
                "secret_exit": found_exit(), "hidden_exit": hidden_exit(), "cub": cub()}
    return [*(Sprite(f"menu/{name}", drawing, (-45, -45, 45, 45), 330) for name, drawing in drawings.items()),
            Sprite("menu/rays", rays(), (-170, -170, 170, 170), 70)]


def medal(metal: Palette, ribbon: Palette, emblem: str) -> str:
    tails = "M-16 4L-23 28L-13 25L-7 33L0 10ZM16 4L23 28L13 25L7 33L0 10Z"
    relief = svg.stroke(svg.oval(0, 0, 17, 17), metal.shadow, 1.4) + shade(
        emblem, Palette(metal.rim, metal.base, "#ffffff", metal.shadow), 1.5, outline_width=1.2)
    return with_cream_edge(tails + svg.oval(0, -8, 22, 22), shade(tails, ribbon, 3, outline_width=1.8)
                           + svg.transform(disc(22, metal, 4, relief, 1.8), 0, -8))


def trophy() -> str:
    cup = "M-18 -27H18C18 -4 10 5 4 7V17H-4V7C-10 5 -18 -4 -18 -27Z"
    foot, handles = svg.box(-15, 17, 30, 11, 3), "M-17 -21C-34 -24 -30 -2 -11 -1M17 -21C34 -24 30 -2 11 -1"
    return (svg.stroke(handles, "#fff8e8", 15) + svg.stroke(cup + foot, "#fff8e8", 10.5)
            + svg.stroke(handles, BRASS.outline, 8) + svg.stroke(handles, BRASS.base, 3.6)
            + shade(cup, BRASS, 4, svg.transform(svg.path(star(8), BRASS.rim), 0, -14)) + shade(foot, RED, 3))


def doorway(inside: str) -> str:
    arch = "M-23 28V-6A23 23 0 0 1 23 -6V28Z"
    return with_cream_edge(arch, shade(arch, SECRET, 4, inside))


def hidden_exit() -> str:
    mark = "M-8 -8C-8 -20 9 -20 9 -9C9 -2 0 -2 0 6M0 18v.1"
    return doorway(svg.stroke(mark, SECRET.outline, 11) + svg.stroke(mark, CREAM.base, 6.5))


def found_exit() -> str:
    opening = "M-14 30V-5A14 14 0 0 1 14 -5V30Z"
    return doorway(svg.stroke(opening, SECRET.outline, 4) + svg.path(opening, BRASS.base)
                   + svg.transform(svg.path(glint_outline(17), "#ffffff"), 0, 5))


def cub() -> str:
    badge = svg.oval(0, 0, 29, 29)
    portrait = svg.transform(boss(characters.cub(), characters.cheer(0)), -3, 54, scale=0.66)
    return with_cream_edge(badge, shade(badge, SCARF, 4, portrait))


def rays() -> str:
    beams = "".join(svg.polygon([(0, 0), polar(0, 0, 170, angle), polar(0, 0, 170, angle + 15)])
                    for angle in range(0, 360, 30))
    return svg.clip(beams, svg.radial(0, 0, 165, 165, svg.even_stops("#ffc83c", ("#ffc83c", 0.7), ("#ffc83c", 0))))
