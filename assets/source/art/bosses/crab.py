"""Draws the caves' boss: a hermit crab who has outgrown his geode, so that his soft rear sticks out of it."""

import math

from .. import svg
from ..bake import seeded_rng
from ..cutout import Cutout, Piece
from ..motifs import crack, glint_outline, rivet
from ..shading import ENEMY, Palette, mix, shade
from . import particles
from .body_parts import INK, IVORY, MOUTH_COLOUR, TONGUE, eye_pieces, shade_outlined

CHITIN = Palette("#cc70e0", "#9044b8", "#fcd4fc", ENEMY.outline)
CLAW = Palette("#7c4cd0", "#543098", "#d8b8fc", ENEMY.outline)
LID = Palette("#d48cec", CHITIN.base, "#fce0ff", ENEMY.outline)
PLATE = Palette("#e4d8f8", "#a894d8", "#ffffff", ENEMY.outline)
GEODE_CRUST = Palette("#948cb0", "#5c5484", "#ece0f0", ENEMY.outline)
AMETHYST = Palette("#b478fc", "#7c44d4", "#f4e0ff", "#38186c")
ROSE = Palette("#f890f0", "#c854d8", "#fff0ff", "#58187c")
SOFT_REAR = Palette("#ffc860", "#f88c50", "#fff8d0", "#7a2c38")
EYES = ((36, -204, 18, 20), (82, -202, 15, 18))


def crystal(length: float, width: float, palette: Palette = AMETHYST, line: float = 5) -> str:
    """Draws a crystal that points up from the origin."""
    shoulder = width * 1.3 - length
    outline = svg.polygon([(-width * 0.7, 0), (-width, shoulder), (0, -length), (width, shoulder), (width * 0.7, 0)])
    return (svg.stroke(outline, palette.outline, line) + svg.path(outline, palette.base)
            + svg.path(svg.polygon([(-width * 0.7, 0), (-width, shoulder), (0, -length),
                                    (-width * 0.3, shoulder + 3), (-width * 0.2, 0)]), palette.shadow)
            + svg.path(svg.polygon([(width * 0.7, 0), (width, shoulder), (0, -length),
                                    (width * 0.4, shoulder + 3), (width * 0.35, 0)]), palette.rim))


def shell_crystals() -> str:
    return "".join(svg.transform(crystal(length, width), x, y, angle) for x, y, length, width, angle in [
        (-92, -176, 46, 11, -58), (-8, -214, 44, 11, 16), (-74, -196, 62, 15, -36), (-28, -212, 62, 14, -2),
        (-50, -204, 76, 18, -18)])


def geode_opening() -> str:
    """Draws the broken face of the geode: bands of agate round a hollow full of crystals."""
    rng = seeded_rng("crab/hollow")
    edge = [(-58, -8), (-40, -30), (-36, -48), (-8, -46), (14, -60), (28, -38), (52, -24), (42, 2), (46, 26), (18, 34),
            (0, 54), (-20, 36), (-48, 30)]
    bands = "".join(svg.path(svg.smooth([(x * size, y * size) for x, y in edge]), tone)
                    for size, tone in [(1.1, "#fff4f4"), (1, "#e890e8"), (0.92, "#e4d8f8"), (0.84, "#2a1058")])
    teeth = "".join(svg.transform(crystal(rng.uniform(13, 23), 7, line=2), x * 0.8, y * 0.8,
                                  math.degrees(math.atan2(-x, y)) + rng.uniform(-16, 16))
                    for corner, after in zip(edge, [*edge[1:], edge[0]])
                    for x, y in (corner, ((corner[0] + after[0]) / 2, (corner[1] + after[1]) / 2)))
    heart = "".join(svg.transform(crystal(length, 8, ROSE, 2.6), x, 34, x * 2.4)
                    for x, length in [(-13, 36), (11, 40), (-2, 56)])
    return (shade(svg.polygon([(x * 1.14, y * 1.14) for x, y in edge]), GEODE_CRUST.mixed("#ffffff", 0.3), 0, "", 1.6)
            + bands + svg.glow(0, 0, 46, 46, "#ff70e8") + teeth + heart
            + svg.transform(svg.path(glint_outline(12), "#ffffff"), 2, -18))


def geode() -> str:
    rng = seeded_rng("crab/geode")
    facets = (svg.path("M-124 -170L-92 -150L-96 -112L-60 -92L-50 -60H-130Z", GEODE_CRUST.outline, 0.22)
              + svg.path("M-48 -232L-30 -200L8 -196L30 -160L60 -156V-232Z", GEODE_CRUST.rim, 0.3))
    pits = "".join(svg.path(svg.blob(rng, rng.uniform(-115, 40), rng.uniform(-230, -70), 6, 4),
                            GEODE_CRUST.outline, 0.25)
                   for _ in range(40))
    markings = (facets + pits + crack("M-30 -70l4 -14l-8 -12M-116 -130l14 -4l6 -12M20 -206l-10 10", GEODE_CRUST, 2.4)
                + svg.transform(geode_opening(), -42, -158))
    outline = ("M-88 -100L-108 -112L-120 -140L-112 -160L-114 -182L-92 -200L-82 -220L-48 -226L-26 -236L-2 -222L26 -208"
               "L50 -156L44 -104L12 -70L-44 -72L-62 -92Z")
    return shade_outlined(outline, GEODE_CRUST, 12, markings)


def rear() -> str:
    folds = svg.stroke("M-104 -112Q-120 -80 -100 -42M-80 -108Q-94 -76 -76 -40M-56 -100q-10 26 2 54",
                       SOFT_REAR.shadow, 3)
    shine = svg.glow(-112, -80, 44, 38, "#ffffff", 0.9) + svg.stroke("M-131 -86q3 -12 13 -17", "#ffffff", 4)
    return shade_outlined("M-30 -116C-90 -130 -142 -118 -142 -76C-142 -36 -90 -30 -30 -50Z",
                          SOFT_REAR, 9, folds + shine)


def body() -> str:
    belly = shade("M-50 -62Q20 -74 104 -82V-30H-50Z", PLATE, 5,
                  svg.stroke("M-16 -68v30M12 -70v32M40 -74v32M68 -78v30", PLATE.shadow, 2.6), 2)
    freckles = "".join(svg.circle(x, y, radius, CHITIN.rim, 0.7)
                       for x, y, radius in [(12, -128, 4), (22, -140, 3), (8, -112, 2.6), (52, -158, 3)])
    return shade_outlined(
        "M-52 -66Q-14 -80 -4 -120C2 -160 34 -172 62 -170C96 -168 110 -136 106 -104C102 -56 60 -40 14 -40"
        "Q-40 -40 -52 -66Z", CHITIN, 11, belly + freckles)


def eye_stalks() -> str:
    stems = "M42 -160Q34 -176 36 -196M74 -160Q82 -176 82 -196"
    return (svg.stroke(stems, CHITIN.outline, 19) + svg.stroke(stems, CHITIN.base, 12.5)
            + "".join(shade_outlined(svg.oval(x, y - 1, width + 4, height + 4), LID, 5)
                      for x, y, width, height in EYES))


def frown() -> str:
    return (svg.stroke("M30 -128Q54 -148 84 -134", INK, 5.5)
            + shade("M37 -133l3 -15l9 9ZM67 -139l8 -11l4 14Z", IVORY, 1.5, outline_width=1.8))


def open_mouth() -> str:
    outline = "M28 -130Q54 -156 86 -138Q88 -102 58 -100Q32 -102 28 -130Z"
    fangs = svg.path("M34 -146l8 20l8 -22ZM64 -150l9 20l8 -16Z", IVORY.base)
    return (svg.stroke(outline, INK, 6)
            + svg.clip(outline, svg.path(outline, MOUTH_COLOUR) + svg.ellipse(56, -102, 20, 12, TONGUE) + fangs))


def leg(x: float, splay: float, darkness: float) -> str:
    """Draws a leg from a hip at x to a tip on the floor. It points forward, or backward if `splay` is negative."""
    palette = CHITIN.mixed(INK, darkness)
    thigh = shade_outlined("M-8 -52Q-10 -66 2 -68L28 -74Q40 -64 32 -52L2 -44Z", palette, 5)
    shin = shade_outlined("M20 -68Q30 -82 42 -72L52 -74L50 -62C60 -44 58 -22 48 -3C44 -24 30 -44 20 -68Z", palette, 6,
                          svg.path("M20 -20L66 -34V0H20Z", mix(PLATE.base, INK, darkness)))
    return svg.transform(thigh + shin, x, scale=splay, scale_y=1)


def shield() -> str:
    """Draws the fixed half of the big claw, which has grown into an armoured shield."""
    outline = ("M84 -14C58 -32 56 -84 74 -112Q86 -128 104 -124Q106 -140 118 -142L116 -152L126 -156L120 -196"
               "C150 -172 160 -130 156 -88C152 -44 126 -10 106 -6Q94 -6 84 -14Z")
    face = "M126 -200C132 -140 128 -60 98 0H180V-200Z"
    seams = svg.stroke("M126 -140l32 6M124 -104l34 10M118 -66l32 14M108 -32l24 14", PLATE.shadow, 3)
    studs = "".join(svg.transform(crystal(19, 7, line=3.5), x, y, angle)
                    for x, y, angle in [(148, -120, 76), (146, -78, 98), (134, -42, 118)])
    knobs = "".join(rivet(x, y, radius, CLAW) for x, y, radius in
                    [(92, -98, 6), (106, -80, 4.5), (84, -72, 4), (98, -54, 5.5), (84, -40, 3.5)])
    return shade_outlined(outline, CLAW, 13, knobs + shade(face, PLATE, 7, seams, 2.2)) + studs


def arm() -> str:
    """Draws the arm.

    It is attached to the claw and ends behind the body, so it joins the two however far the claw moves out.
    """
    return (shade_outlined(svg.box(-10, -86, 70, 30, 14), CHITIN.mixed(INK, 0.2), 6)
            + shade_outlined(svg.box(44, -90, 56, 38, 17), CHITIN.mixed(INK, 0.1), 6))


def pincer() -> str:
    return shade_outlined("M82 -112C74 -146 88 -174 110 -188L106 -160L112 -152L104 -146L110 -136L104 -112Z", CLAW, 7,
                          svg.path("M70 -156L120 -166V-200H70Z", PLATE.base))


def small_claw() -> str:
    arm = "M6 -84L-8 -104"
    return (svg.stroke(arm, CHITIN.outline, 20) + svg.stroke(arm, CHITIN.base, 14)
            + shade_outlined(
                "M-14 -102C-16 -122 10 -130 28 -122Q44 -116 50 -102L26 -106L22 -98L44 -90C28 -76 -10 -78 -14 -102Z",
                CLAW, 6, svg.path("M30 -130L26 -70H60V-130Z", PLATE.base)))


def cutout() -> Cutout:
    far_legs = [Piece(f"leg_{index}", "root", (x, -60), leg(x, splay, 0.4))
                for index, (x, splay) in enumerate([(24, -0.7), (52, 0.9)])]
    near_legs = [Piece(f"leg_{index + 2}", "root", (x, -60), leg(x, splay, 0))
                 for index, (x, splay) in enumerate([(-24, -0.95), (6, -0.8), (26, 0.8)])]
    return Cutout("crab", [
        Piece("root", None, (0, 0)),
        Piece("glow", "rear", (-108, -80), svg.glow(-108, -80, 92, 88, "#ffc860", 0.9)), *far_legs,
        Piece("arm", "shield", (84, -70), arm()),
        Piece("rear", "body", (-60, -84), rear(), 0.09), Piece("spires", "geode", (-44, -190), shell_crystals(), 0.06),
        Piece("geode", "body", (-20, -90), geode(), 0.05), Piece("stalks", "body", (58, -160), eye_stalks(), 0.08),
        *eye_pieces("stalks", *EYES, ("glare", "wide", "shut", "squeezed", "dizzy")),
        Piece("body", "root", (10, -70), body()), Piece("frown", "body", (56, -136), frown()),
        Piece("gape", "body", (56, -140), open_mouth(), hidden=True), *near_legs,
        Piece("small_claw", "body", (-12, -74), svg.transform(small_claw(), -4, 20), 0.03),
        Piece("pincer", "shield", (106, -104), svg.transform(pincer(), 4, 10), 0.06),
        Piece("shield", "body", (60, -70), svg.transform(shield(), -2, 2), 0.03),
        *particles.pieces((50, -268), (70, -140)),
    ])
