"""The rubber toad. His shine, his cushion of a back and his coiled legs show that he is a spring."""

import math

from .. import svg
from ..motion import keyed, stretched, uniform, wave
from ..rig import Pose
from ..shading import Palette, shade
from .features import FLESH, HOT, INK, ORCHID, ball, far, faces, gloss, limb, maw
from .figure import Act, Figure, Piece
from .posing import WARNING_SECONDS, layered, partly, reaching, shown, snap, swapped
from .signals import defeat, enemy, seeing_stars, warning

RADIUS = 45
LIME = Palette("#d8f45c", "#94c83c", "#ffffd8", ORCHID.outline)
BELLY = Palette("#f8f8b8", "#ccdc78", "#ffffff", ORCHID.outline)
COIL_METRES = 0.22
LEG_X = {"far": 15, "near": -17}


def body() -> str:
    outline = "M-42 -48C-43 -70 -24 -82 -2 -82C22 -82 45 -70 46 -50C46 -30 26 -19 0 -19C-24 -19 -41 -28 -42 -48Z"
    belly = svg.path("M-12 -16C-16 -36 -4 -48 12 -49L50 -54V-16Z", BELLY.shadow) + svg.ellipse(24, -42, 30, 16, BELLY.base)
    cushion = (svg.ellipse(-19, -79, 27, 19, LIME.base) + svg.ellipse(-19, -79, 20, 13, ORCHID.base)
               + svg.ellipse(-19, -79, 13, 8, LIME.base))
    lip = svg.path("M-8 -50Q18 -43 50 -53V-66H4Z", ORCHID.base)
    spots = svg.circle(-33, -51, 3.6, LIME.base) + svg.circle(-23, -52, 2.4, LIME.base)
    nostrils = svg.circle(36, -60, 1.3, INK) + svg.circle(41, -61, 1.1, INK)
    return (ball(29, -75, 11, 13, ORCHID) + shade(outline, ORCHID, 7, belly + lip + cushion + spots + nostrils)
            + svg.clip("M-20 -100H40V-74H-20Z", ball(8, -75, 13.5, 14.5, ORCHID)) + gloss("M-30 -69Q-24 -76 -14 -77"))


def coil(x: float, palette: Palette) -> str:
    turns = "".join(limb(f"M{x - 8} {y + 1}Q{x} {y + 3.5} {x + 8} {y - 2}", palette, 3.8) for y in (-10, -17, -24))
    return limb(f"M{x} -28V-7", far(palette), 5) + turns


def foot(x: float, palette: Palette) -> str:
    sole = shade(f"M{x - 11} -2Q{x - 13} -10 {x - 3} -10Q{x + 8} -10 {x + 20} -5V-2Z", palette, 2.4, outline_width=2)
    return sole + ball(x + 21, -5.5, 4, 3.7, palette) + ball(x + 13, -5, 4, 3.3, palette)


def arm() -> str:
    return limb("M-9 -41Q-7 -30 3 -31", ORCHID, 6) + ball(6, -32, 4.6, 4.4, ORCHID)


def figure() -> Figure:
    smirk = svg.stroke("M-4 -49Q0 -52 6 -50Q24 -46 45 -52", INK, 2.8) + svg.stroke("M-4 -53Q-7 -49 -5 -45", INK, 2)
    clenched = svg.stroke("M-3 -47Q18 -57 45 -52", INK, 3)
    lolling = (maw("M0 -50Q22 -54 44 -52Q26 -38 0 -50Z")
               + shade("M20 -48H33Q38 -32 29 -31Q20 -32 20 -48Z", FLESH, 2.4, outline_width=1.8))
    legs = [piece for side, tint in [("far", 0.25), ("near", 0)] for piece in (
        Piece(f"coil_{side}", "root", (LEG_X[side], -28), coil(LEG_X[side], LIME.mixed(INK, tint))),
        Piece(f"foot_{side}", "root", (LEG_X[side], -6), foot(LEG_X[side], ORCHID.mixed(INK, tint))))]
    return enemy("hopper", RADIUS, [
        *legs, Piece("body", "root", (0, -28), body()),
        Piece("throat", "body", (28, -48), ball(30, -37, 19, 15, HOT, gloss("M36 -46Q43 -43 44 -38")), hidden=True),
        Piece("arm", "body", (-9, -41), arm()),
        *faces("body", (18, -70), [(9, -74, 9.4, 10.4), (30.5, -74, 7, 9.4)], (smirk, clenched, lolling))])


def sprung(rise: float, feet_back: float = 0, feet_down: float = 0) -> Pose:
    """Raises the body or drops the feet, in metres, and stretches the coils between them."""
    legs = {f"coil_{side}": {"y": rise} | reaching(COIL_METRES, -feet_back, -rise - feet_down) for side in LEG_X}
    feet = {f"foot_{side}": {"x": -feet_back, "y": -feet_down, "angle": -170 * feet_down} for side in LEG_X}
    return legs | feet | {"body": {"y": rise}}


def idle(phase: float) -> Pose:
    """He is never still on his springs."""
    return layered(sprung(0.03 * wave(phase) + 0.01),
                   {"body": {"angle": 2 * wave(phase, 0.3)} | stretched(1 + 0.05 * wave(phase, 0.12)),
                    "arm": {"angle": 14 * wave(phase, 0.25)}})


def warn(progress: float) -> Pose:
    """He winds himself down, and blows up his throat."""
    crouch = snap(progress) * (0.8 + 0.2 * progress)
    squat = {"body": {"angle": 7, "scale_x": 1.16, "scale_y": 0.78}, "arm": {"angle": -70}}
    return layered(sprung(-0.14 * crouch), partly(squat, crouch), warning(progress, RADIUS, -0.1), shown("throat"),
                   {"throat": uniform(0.2 + crouch), "body": {"x": 0.016 * progress * wave(progress * 7)}})


def hop(progress: float) -> Pose:
    trail = keyed(progress, {0: 0, 0.2: 1.2, 0.5: 1, 1: 0.6})
    return layered(sprung(0.03, 0.13 * trail, 0.24 * trail),
                   {"body": {"angle": 14 * trail} | stretched(1 + 0.16 * trail), "arm": {"angle": 70 * trail}})


def flat(progress: float) -> Pose:
    """He quivers as a pancake, and pops back just as he turns dangerous again."""
    pressed = keyed(progress, {0: 0.7, 0.04: 1.1, 0.1: 1, 0.8: 1, 0.91: -0.25, 1: 0})
    quiver = 0.3 * wave(progress * 5) * math.exp(-4 * progress)
    pancake = {"body": {"scale_x": 1.4, "scale_y": 0.45, "y": -0.09}, "arm": {"angle": -80}}
    splayed = {f"foot_{side}": {"x": x / 55} for side, x in LEG_X.items()}
    dazed = layered(swapped("glare", "daze"), seeing_stars(progress * 1.5, 0.05, 0.05)) if progress < 0.84 else {}
    return layered(sprung(-0.14 * pressed), partly(pancake | splayed, pressed), {"body": stretched(1 + quiver)}, dazed)


def acts() -> dict[str, Act]:
    return {"idle": Act(0.9, idle, loop=True), "warn": Act(WARNING_SECONDS, warn), "hop": Act(0.5, hop),
            "flat": Act(1.2, flat),
            "defeated": defeat(figure, RADIUS, layered(sprung(0, -0.12, 0.16), {"arm": {"angle": 110}}))}
