"""Draws the barrel that fires the fox. It points to the right, and is blue so that it is not taken for a keg."""

from .. import svg
from ..bake import Sprite
from ..fox import face
from ..motifs import rivet, star
from ..shading import BRASS, CREAM, SCARF, WOOD, Palette, shade
from ..vixen.look import VIXEN

BODY = "M-62 -44C-28 -63 26 -63 60 -48V48C26 63 -28 63 -62 44Q-72 0 -62 -44Z"


def barrel(hoops: Palette, emblem: str) -> str:
    staves = "".join(svg.stroke(f"M-68 {y * 0.76}C-28 {y * 1.08} 26 {y * 1.08} 62 {y * 0.82}", WOOD.outline, 1.5, 0.6)
                     for y in (-42, -22, 0, 22, 42))
    bands = "".join(shade(f"M{x} {-half}q-5 {half} 0 {2 * half}h12q-5 {-half} 0 {-2 * half}Z", hoops, 3,
                          "".join(rivet(x + 4, y, 2.3, hoops) for y in (-34, 0, 34)), 2.2)
                    for x, half in [(-52, 53), (32, 56)])
    mouth = (shade(svg.oval(60, 0, 11, 51), hoops, 3) + svg.ellipse(62, 0, 6.5, 43, "#34182c"))
    return shade(BODY, WOOD, 9, staves) + bands + mouth + emblem


def sprites() -> list[Sprite]:
    arrow = shade("M-32 -11H-4V-27L26 0L-4 27V11H-32Z", CREAM, 3)
    # A star in place of the arrow's tail marks a barrel that fires by itself.
    burst = (shade("M0 -25L28 0L0 25L6 0Z", CREAM, 3)
             + svg.transform(shade(star(22, 0.55, 7), CREAM, 3), -15, angle=90))
    drawings = {"plain": barrel(SCARF, arrow), "automatic": barrel(BRASS, burst),
                "fox": svg.transform(face.portrait("keen", "grin"), scale=0.85),
                "vixen": svg.transform(face.portrait("keen", "grin", look=VIXEN), scale=0.85)}
    return [Sprite(f"barrel/{name}", drawing, (-80, -70, 80, 70)) for name, drawing in drawings.items()]
