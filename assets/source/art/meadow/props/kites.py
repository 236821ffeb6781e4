"""Makes the great kites that the fox bounces on, their tethers, and the halo that marks a target at night."""

from ... import svg
from ...bake import Sprite
from ...rig import Rig
from ...scenery.figure import Figure, FigurePart, still, streamer, sway
from ...scenery.shapes import polar

OUTLINE = "#50304c"
CREAM = "#fff4dc"
# The sail is drawn in front of four springs that stand on its anchor, and must hide them.
SAIL = "M-275 -52Q0 -92 275 -52L238 22Q110 70 0 215Q-110 70 -238 22Z"


def sprites() -> list[Sprite]:
    return [still("meadow/tether", lambda _: svg.stroke("M0 0Q40 500 0 1000", CREAM, 3.5), (-20, -10, 50, 1010), 60),
            still("meadow/halo", lambda _: halo(), (-260, -260, 260, 260), 40),
            *(sprite for figure in _figures() for sprite in figure.sprites())]


def rigs() -> list[Rig]:
    return [figure.rig() for figure in _figures()]


def _figures() -> list[Figure]:
    return [great_kite("red_kite", "#f04838", "#ffc838"), great_kite("violet_kite", "#9848d0", "#ff88b0")]


def halo() -> str:
    """Draws a ring of lights round a glow, centred on its anchor."""
    lights = [polar(0, 0, 150, angle) for angle in range(0, 360, 30)]
    return (svg.glow(0, 0, 250, 250, "#ffe8a0", 0.6)
            + "".join(svg.glow(x, y, 36, 36, "#ffd860", 1) + svg.circle(x, y, 12, "#fffce0") for x, y in lights))


def great_kite(name: str, colour: str, trim: str) -> Figure:
    """Returns a kite 5.5 m wide. Its colours are stronger than the scenery's, because it is part of the way."""
    panels = (svg.path("M-170 -65Q0 -80 170 -65L0 215Z", trim) + svg.path("M-75 -71H75L0 215Z", CREAM)
              + svg.path("M0 -72Q140 -72 275 -52L238 22Q110 70 0 215Z", OUTLINE, 0.12))
    arrow = svg.path("M0 -48L42 6H17V58H-17V6H-42Z", colour)
    spars = svg.stroke("M-170 -65L0 215L170 -65", OUTLINE, 4)
    bow = svg.stroke("M-275 -52Q0 -92 275 -52", OUTLINE, 20) + svg.stroke("M-275 -52Q0 -92 275 -52", CREAM, 10)
    sail = svg.path(SAIL, colour) + panels + arrow + spars + svg.stroke(SAIL, OUTLINE, 7) + bow
    knot = svg.stroke("M0 0H60", CREAM, 4) + svg.path("M38 -22L78 -22L38 22H78Z", colour)
    ribbon = svg.stroke("M0 0H45", trim, 11)
    return Figure(f"meadow/{name}", [
        FigurePart("frame", idle=sway(1.2)),
        *streamer("tail", knot, 60, 5, (0, 210), "frame", -65),
        *streamer("left", ribbon, 45, 3, (-238, 20), "frame", -75, lag=0.3),
        *streamer("right", ribbon, 45, 3, (238, 20), "frame", -60, lag=0.6),
        FigurePart("sail", sail, parent="frame")], 4, 300, 90, 32)
