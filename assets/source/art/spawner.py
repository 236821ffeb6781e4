"""Draws the spawner, and a small picture of each thing that it can make."""

from . import objects, svg
from .bake import Sprite
from .enemies import beetle, bristler, charger, hopper, shielder, swooper
from .machines import breakables, rocks
from .motifs import disc, rivet
from .shading import BRASS, CREAM, IRON, Palette, shade
from .story.characters import draw_rig

COPPER = Palette("#cc7c54", "#944c44", "#ffd4a0", "#48202c")
BADGE_Y = -158


def booth() -> str:
    """Draws an open booth, in front of which things appear. The game puts a picture and a gauge on its blank badge."""
    inside = svg.gradient(svg.box(-62, -128, 124, 128), (0, -128), (0, 0), svg.even_stops("#161c34", "#34486c"))
    slats = svg.stroke("".join(f"M-60 {y}H60" for y in range(-100, 0, 20)), "#10162c", 2, 0.5)
    beam = svg.gradient("M-20 -112H20L52 0H-52Z", (0, -112), (0, 0),
                        svg.even_stops(("#c8fff0", 0.55), ("#c8fff0", 0.08)))
    nozzle = shade("M-32 -126H32L20 -108H-20Z", BRASS, 3)
    posts = "".join(shade(svg.box(x - 7, -126, 14, 124), COPPER, 3.4,
                          "".join(rivet(x, y, 2.4, COPPER) for y in (-100, -68, -36)))
                    + shade(svg.box(x - 10, -14, 20, 12, 2), IRON, 2.4) for x in (-63, 63))
    roof = shade("M-74 -120V-132Q-70 -150 -40 -152H40Q70 -150 74 -132V-120Z", COPPER, 5,
                 "".join(rivet(x, -130, 2.6, COPPER) for x in (-62, -47, 47, 62)))
    badge = disc(38, IRON.mixed(IRON.outline, 0.4), 3) + disc(30, CREAM, 3, outline_width=1.6)
    return inside + slats + beam + nozzle + posts + roof + svg.transform(badge, y=BADGE_Y)


def pictures() -> dict[str, str]:
    drawings = {"crate": objects.crate(), "frail_crate": breakables.frail_crate(), "keg": breakables.keg(),
                "boulder": svg.transform(rocks.boulder(), scale=0.5),
                "beetle": draw_rig(beetle.rigs()[0].parts, {each.name: each.body for each in beetle.sprites()}, {})}
    for cutout in (enemy.cutout() for enemy in (bristler, hopper, charger, shielder, swooper)):
        drawings[cutout.name] = draw_rig(cutout.parts(), {each.name: each.body for each in cutout.sprites()}, {})
    return drawings


def sprites() -> list[Sprite]:
    # The pictures are shown at half their size or less.
    return [Sprite("spawner/booth", booth(), (-85, -205, 85, 5)),
            *(Sprite(f"spawner/{name}", drawing, (-200, -200, 200, 200), 90) for name, drawing in pictures().items())]
