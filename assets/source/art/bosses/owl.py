"""Draws the peaks' boss: a horned owl with a thundercloud for a ruff and lightning on her breast."""

from .. import svg
from ..cutout import Cutout, Piece
from ..shading import BRASS, ENEMY, Palette, shade
from . import particles
from .body_parts import INK, MOUTH_COLOUR, TONGUE, eye_pieces, shade_outlined, tufts

PLUMAGE = Palette("#8c5cdc", "#5c3cac", "#e4ccfc", ENEMY.outline)
QUILL = Palette("#6040b0", "#402888", "#c0a8f8", ENEMY.outline)
WING_FEATHERS = Palette("#c09cf8", "#9068dc", "#f8f0ff", ENEMY.outline)
DOWN_FEATHERS = Palette("#f0e8fc", "#bca8e0", "#ffffff", ENEMY.outline)
CLOUD = Palette("#a8b0dc", "#747cb8", "#f4f4ff", "#343068")
BOLT = "#ffe65c"
EYES = ((-8, -172, 25, 25), (54, -172, 20, 24))
GUSTS = 3
SHOULDER_X, SHOULDER_Y, WRIST_X = 66, -128, 122


def feather(length: float, width: float, palette: Palette, flash: bool = False) -> str:
    """Draws a feather that points right from the origin."""
    outline = (f"M0 {-width * 0.4}C{length * 0.4} {-width * 1.1} {length * 0.85} {-width * 1.1} {length} {-width * 0.3}"
               f"C{length * 0.9} {width} {length * 0.4} {width * 1.1} 0 {width * 0.4}Z")
    zigzag = f"M{length * 0.7} {-width * 1.2}l7 {width * 0.8}l-8 {width * 0.3}l7 {width * 1.2}"
    tip = svg.path(f"{zigzag}H{length + 9}V{-width * 1.2}Z", WING_FEATHERS.base) + svg.stroke(zigzag, BOLT, 4)
    shaft = svg.stroke(f"M0 0L{length * 0.62} -1", palette.rim, 1.6, 0.6)
    return shade(outline, palette, width * 0.35, shaft + (tip if flash else ""), 2.5)


def wing(side: int, darkness: float) -> tuple[str, str]:
    """Returns drawings of the inner and outer half of a wing, which spreads to the right if `side` is 1 and to the left
    if it is -1.
    """
    quill, covert, plumage = (palette.mixed(INK, darkness) for palette in (QUILL, WING_FEATHERS, PLUMAGE))
    hand = "".join(svg.transform(feather(length, 14, quill, True), WRIST_X, SHOULDER_Y - 6, angle)
                   for length, angle in [(84, 72), (92, 54), (100, 36), (108, 18), (112, 0)])
    hand += "".join(svg.transform(feather(52, 11, plumage), WRIST_X - 4, SHOULDER_Y - 8, angle)
                    for angle in (62, 40, 18, -4))
    arm = "".join(svg.transform(feather(78, 14, quill, True), x, SHOULDER_Y - 4, angle)
                  for x, angle in [(72, 100), (90, 92), (108, 84)])
    arm += "".join(svg.transform(feather(46, 11, plumage), x, SHOULDER_Y - 6, angle)
                   for x, angle in [(70, 98), (86, 90), (102, 82), (116, 72)])
    arm += shade_outlined(
        "M54 -128Q58 -150 88 -150Q120 -154 140 -142Q146 -126 130 -124q-4 14 -18 6q-8 14 -20 3q-10 12 -20 0"
        "Q56 -112 54 -128Z", covert, 6)
    return svg.transform(arm, scale=side, scale_y=1), svg.transform(hand, scale=side, scale_y=1)


def body() -> str:
    skirt = tufts([(74, -56), (56, -34), (32, -22), (4, -18), (-24, -21), (-50, -32), (-72, -52), (-86, -80)], 9)
    scallops = "".join(svg.stroke(f"M{x + 11 * (row % 2)} {-96 + 19 * row}q8 12 16 0", tone, 2.6, 0.8)
                       for row in range(4) for x, tone in [(-84, WING_FEATHERS.base), (-62, WING_FEATHERS.base)])
    flecks = "".join(svg.stroke(f"M{x} {y}l6 7l6 -7", WING_FEATHERS.base, 3.2)
                     for x, y in [(-22, -84), (-14, -62), (-2, -42), (48, -84), (42, -62), (28, -42)])
    bolt = shade("M18 -104L4 -70H17L10 -42L38 -80H24L34 -104Z", BRASS, 3, outline_width=2)
    breast = shade(svg.oval(22, -78, 56, 58), DOWN_FEATHERS, 10, flecks + bolt, 0)
    return shade_outlined(f"M-86 -80C-98 -180 94 -190 88 -96Q86 -74 74 -56{skirt}Z", PLUMAGE, 16, scallops + breast)


def cloud(lobes: list[tuple[float, float, float]]) -> str:
    outlines = [svg.oval(x, y, radius * 1.15, radius) for x, y, radius in lobes]
    return (svg.stroke("".join(outlines), CLOUD.outline, 5.5)
            + "".join(shade(outline, CLOUD, 6, outline_width=0) for outline in outlines))


def head() -> str:
    disc = ("M24 -190C4 -218 -50 -214 -50 -170C-50 -136 -10 -122 26 -128C56 -124 86 -140 86 -172"
            "C86 -212 42 -214 24 -190Z")
    rays = "".join(svg.transform(svg.stroke("M31 0H39", DOWN_FEATHERS.shadow, 2.2), x, y, angle, width / 25, 1)
                   for x, y, width, _ in EYES for angle in range(0, 360, 24))
    sockets = "".join(svg.ellipse(x, y, width + 6, height + 6, DOWN_FEATHERS.shadow) for x, y, width, height in EYES)
    specks = "".join(svg.stroke(f"M{x} {y}l4 5l4 -5", WING_FEATHERS.rim, 2.4, 0.8)
                     for x, y in [(18, -216), (6, -226), (28, -228), (-70, -182), (-72, -162), (-64, -146)])
    cheek = tufts([(-50, -126), (-70, -142), (-79, -164), (-77, -188)], 9)
    return shade_outlined(f"M-77 -188C-66 -250 78 -254 90 -186C98 -140 64 -116 16 -116Q-26 -114 -50 -126{cheek}Z",
                          PLUMAGE, 11,
                          specks + shade(disc, DOWN_FEATHERS, 6, sockets + rays, 2.6))


def ear_tuft(side: int, length: float) -> str:
    """Draws an eyebrow that sweeps up into a tuft."""
    plume = shade_outlined(
        "M0 0C14 -22 44 -26 62 -44Q74 -56 78 -76Q88 -56 80 -38L96 -48Q92 -28 74 -20L86 -18Q60 -6 40 -10"
        "Q20 -6 4 9Z", QUILL, 6, svg.stroke("M12 -5L40 -20L44 -15L68 -34L70 -28L79 -54", BOLT, 3.4))
    return svg.transform(plume, 25 + 2 * side, -182, scale=side * length, scale_y=1)


def talons(x: float) -> str:
    toes = "".join(svg.transform(shade("M-4 14Q-3 26 5 29Q3 22 4 14Z", QUILL, 2, outline_width=2)
                                 + shade(svg.box(-6, -4, 12, 22, 6), BRASS, 3), 0, 0, angle) for angle in (38, -38, 0))
    cuff = "M-17 -16Q-18 -6 -13 3L-6 -2L0 7L6 -2L13 3Q18 -6 17 -16"
    return svg.transform(toes + svg.stroke(cuff, DOWN_FEATHERS.outline, 5)
                         + svg.path(f"{cuff}Q0 -26 -17 -16Z", DOWN_FEATHERS.shadow), x, -24)


def gust() -> str:
    curl = "M40 -110H130C160 -110 160 -142 140 -142C126 -142 124 -126 136 -124M66 -96H150"
    return svg.stroke(curl, CLOUD.outline, 8.5, 0.45) + svg.stroke(curl, "#ffffff", 5)


def lightning() -> str:
    """Draws the lightning that crackles round her before she throws her darts."""
    fork = shade("M-6 -112L15 -146H2L14 -182L-20 -136H-5Z", BRASS, 2, outline_width=2)
    return "".join(svg.transform(fork, 0, -120, angle) for angle in (-128, -88, -48, 0, 52, 90, 128))


def cutout() -> Cutout:
    far_arm, far_hand = wing(1, 0.2)
    near_arm, near_hand = wing(-1, 0)
    tail = "".join(svg.transform(feather(80, 14, QUILL, True), -36, -58, angle) for angle in (176, 116, 156, 136))
    ruff = cloud([(-66, -126, 16), (76, -126, 14), (-46, -116, 18), (58, -116, 16), (-20, -110, 17), (34, -110, 15),
                  (8, -110, 14)])
    bed = cloud([(-40, -26, 28), (40, -26, 27), (-84, -12, 22), (86, -12, 21), (0, -14, 28), (-44, -2, 20),
                 (46, -2, 20)])
    jaw = shade_outlined("M12 -156H40Q38 -134 27 -130Q14 -134 12 -156Z", BRASS, 3,
                         svg.ellipse(26, -150, 10, 13, MOUTH_COLOUR) + svg.ellipse(26, -141, 6, 4, TONGUE))
    beak = shade_outlined("M26 -178Q42 -172 42 -158Q40 -142 29 -132Q24 -146 11 -156Q12 -172 26 -178Z", BRASS, 5)
    return Cutout("owl", [
        Piece("root", None, (0, -120)), Piece("charge", "body", (0, -120), lightning(), hidden=True),
        Piece("tail", "body", (-36, -58), tail, 0.1),
        Piece("hand_far", "wing_far", (WRIST_X, SHOULDER_Y - 6), far_hand, 0.06),
        Piece("wing_far", "body", (SHOULDER_X, SHOULDER_Y), far_arm),
        Piece("foot_far", "body", (42, -40), talons(42), 0.08), Piece("body", "root", (0, -120), body()),
        Piece("foot_near", "body", (0, -40), talons(0), 0.1),
        Piece("hand_near", "wing_near", (-WRIST_X, SHOULDER_Y - 6), near_hand, 0.06),
        Piece("wing_near", "body", (-SHOULDER_X, SHOULDER_Y), near_arm),
        Piece("ruff", "body", (6, -120), ruff, 0.06), Piece("head", "body", (8, -136), head(), 0.04),
        *eye_pieces("head", *EYES, ("glare", "wide", "shut", "squeezed", "dizzy")),
        Piece("horn_far", "head", (27, -182), ear_tuft(1, 0.8), 0.07),
        Piece("horn_near", "head", (23, -182), ear_tuft(-1, 1.05), 0.07),
        Piece("jaw", "head", (26, -156), jaw), Piece("beak", "head", (26, -170), beak),
        *(Piece(f"gust_{index}", "root", (90, -110), hidden=True, shared_sprite="owl/gust_0") if index
          else Piece("gust_0", "root", (90, -110), gust(), hidden=True) for index in range(GUSTS)),
        Piece("bed", "root", (0, -10), bed, hidden=True), *particles.pieces((10, -262), (60, -140)),
    ])
