"""Draws the parts of the turning wheel, and of the wrecking ball."""

import math

from .. import svg
from ..bake import Sprite
from ..motifs import crack, disc, rivet
from ..shading import BRASS, DARK_WOOD, IRON, RED, STEEL, Palette, shade

# The fox passes in front of the wheel's frame, so it is duller than the platforms.
FRAME = Palette("#94705c", "#74524c", "#c8a484", "#5c4044")
CAST_IRON = Palette("#8890b4", "#585c88", "#f0f4fc", "#1c1c38")


def spar() -> str:
    """Draws a metre of timber, which the game stretches into spokes and into the rim."""
    grain = svg.stroke("M-44 -1H-8M6 2H40", FRAME.shadow, 1.2)
    return shade(svg.box(-70, -7, 140, 14), FRAME, 3.4, grain, 1.4)


def hub() -> str:
    bolts = "".join(rivet(41 * math.cos(turn * math.tau / 8), 41 * math.sin(turn * math.tau / 8), 4, IRON)
                    for turn in range(8))
    return (disc(52, IRON, 5, bolts, 2) + disc(30, DARK_WOOD, 4, outline_width=2)
            + disc(16, BRASS, 3, svg.stroke("M-8 0H8", BRASS.outline, 4), 2))


def keel() -> str:
    """Draws the weight that hangs under a platform and keeps it level."""
    stays = "M-44 8L0 44L44 8M0 0V44"
    return (svg.stroke(stays, IRON.shadow, 6.5) + svg.stroke(stays, IRON.mixed(IRON.rim, 0.5).base, 3)
            + svg.transform(disc(11, BRASS, 3, outline_width=1.8), y=47))


def wrecking_ball() -> str:
    """Draws a ball with a radius of one metre. Its band is a warning, and its top is plain to stand on."""
    band = "M-105 -20Q0 8 105 -20V30Q0 62 -105 30Z"
    stripes = "".join(svg.path(f"M{x} 60l42 -86h22l-42 86Z", "#fff3da") for x in range(-140, 100, 46))
    dusk = svg.path("M-110 -20H-84Q-74 40 -30 70H-110Z", CAST_IRON.outline, 0.35)
    markings = (svg.stroke(band, CAST_IRON.outline, 6) + svg.clip(band, svg.path(band, RED.base) + stripes + dusk)
                + "".join(rivet(x, y - x * x / 750, 4, CAST_IRON) for x in (-72, -38, 0, 38, 72) for y in (-18, 60))
                + svg.stroke("M26 -76Q54 -66 68 -42", "#ffffff", 8, 0.75) + svg.circle(10, -80, 4, "#ffffff", 0.75)
                + crack("M-52 -52l12 9l-3 10M-26 -64l9 6", CAST_IRON, 2))
    return disc(97, CAST_IRON, 17, markings, 3) + shade("M-24 -88L-18 -101H18L24 -88Q0 -80 -24 -88Z", IRON, 4)


def chain_link() -> str:
    """Draws 40 cm of chain that runs to the right: a link seen flat, and the next one seen on edge."""
    flat, edge = svg.box(-13, -8, 26, 16, 8), "M9 0H31"
    return "".join(svg.stroke(outline, IRON.outline, 9) + svg.stroke(outline, STEEL.base, 5)
                   + svg.transform(svg.stroke(outline, IRON.rim, 1.6), 0.6, -0.9) for outline in (flat, edge))


def sprites() -> list[Sprite]:
    loose = (-105, -108, 105, 105)
    return [Sprite("wheel/spar", spar(), (-50, -10, 50, 10), crop=False), Sprite("wheel/hub", hub(), loose),
            Sprite("wheel/keel", keel(), loose), Sprite("wrecking_ball/ball", wrecking_ball(), loose, 240),
            Sprite("wrecking_ball/link", chain_link(), loose)]
