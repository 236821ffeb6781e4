"""Draws and animates the secret exit: a door with a keyhole, which opens on a starry sky."""

from .. import motifs, svg
from ..bake import seeded_rng
from ..motifs import rivet
from ..scenery.building import archway
from ..scenery.figure import Figure, FigurePart
from ..shading import BRASS, SCARF, shade
from .caves import JADE
from .common import fountain, goal, keyed, posts, rod, star
from .plain import garland


def figure() -> Figure:
    rng = seeded_rng("goal/secret")
    opening = archway(0, 0, 108, 330)
    stars = "".join(svg.transform(svg.path(motifs.star(rng.uniform(4, 11), 0.4, 4), "#fff8d0"), rng.uniform(-100, 100),
                                  rng.uniform(-320, -60)) for _ in range(26))
    beyond = (svg.gradient(opening, (0, -330), (0, 0), svg.even_stops("#18205c", "#2c68b8", "#88f0e0"))
              + svg.clip(opening, stars + svg.path("M-70 0Q60 -50 10 -110Q100 -60 70 0Z", "#fff8d0", 0.8)))
    boards = svg.stroke("".join(f"M{x} 0V-330" for x in range(36, 216, 36)), JADE.shadow, 3)
    straps = "".join(svg.path(svg.box(0, y, 216, 16), BRASS.base)
                     + "".join(rivet(x, y + 8, 3.5, BRASS) for x in range(18, 216, 36))
                     for y in (-250, -62))
    keyhole = "M98 -158A21 21 0 1 1 118 -158L128 -112H88Z"
    door = (shade(archway(108, 0, 108, 330), JADE, 10, boards + straps) + shade(svg.oval(108, -156, 46, 62), BRASS, 6)
            + svg.path(keyhole, "#18205c") + svg.glow(108, -172, 26, 26, "#c0fff0"))
    frame = rod("M-120 -222A120 120 0 0 1 120 -222", BRASS, 20) + posts(120, 222, SCARF) + garland(rng)
    return goal("secret", FigurePart("beyond", beyond),
                FigurePart("door", door, (-108, 0), won=keyed(scale_x={0: 1, 0.45: 0.08, 0.7: 0.16})),
                FigurePart("frame", frame),
                *fountain("twinkle", svg.path(motifs.glint_outline(18), "#e0fff8"), (0, -130), 10, 0.3, 2, 0),
                *star((0, -380)))
