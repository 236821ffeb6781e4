"""Draws the meadow's boss: an old boar with a crown of brambles, who has slept so long that moss grows on him."""

from .. import svg
from ..bake import seeded_rng
from ..cutout import Cutout, Piece
from ..motifs import flower, leaf
from ..shading import CREAM, ENEMY, LEAF, RED, Palette, shade
from . import particles
from .body_parts import INK, IVORY, MOUTH_COLOUR, TONGUE, eye_pieces, shade_outlined, tufts

FUR = Palette("#7c50ac", "#543484", "#c49ce4", ENEMY.outline)
FACE = Palette("#9468c0", "#68449c", "#dcbcf4", ENEMY.outline)
MANE = Palette("#4c2f90", "#34206c", "#a47ce0", ENEMY.outline)
GREY_FUR = Palette("#e8dcf4", "#b49cd4", "#ffffff", ENEMY.outline)
SNOUT = Palette("#f490b0", "#cc5c94", "#ffd8e0", "#4a1844")
HOOF = Palette("#44305c", "#2e2044", "#9884b8", INK)
MOSS = Palette("#78bc44", "#3c8848", "#dcf078", "#1a4a40")
BRAMBLE = Palette("#a86a42", "#6c3c38", "#f0c080", "#3c1c28")
BERRY = Palette("#c050e8", "#7c2cb8", "#f8d8ff", ENEMY.outline)
EYES = ((48, -156, 17, 17), (96, -158, 12.5, 15.5))


def body() -> str:
    belly = tufts([(70, -56), (44, -44), (16, -38), (-12, -37), (-40, -40), (-66, -46), (-92, -56), (-112, -74),
                   (-123, -98)], 10)
    outline = f"M-123 -98C-134 -160 -84 -232 -14 -236C50 -240 96 -196 98 -130Q98 -80 70 -56{belly}Z"
    rng = seeded_rng("boar/body")
    locks = ""
    for row in range(4):
        for column in range(5):
            x, y = -104 + 27 * column + 12 * (row % 2) + rng.uniform(-5, 5), -150 + 25 * row + rng.uniform(-5, 5)
            lock = "M0 0q-2 11 -11 17M8 1q-1 8 -6 13"
            locks += svg.transform(svg.stroke(lock, MANE.shadow, 2.4, 0.55)
                                   + svg.stroke("M4 -2q-1 8 -6 13", FUR.rim, 2, 0.4 - 0.09 * row), x, y)
    scars = svg.stroke("M-78 -128l-17 34M-64 -125l-18 38M-51 -119l-13 28", "#e0b0dc", 3.6, 0.9)
    return shade_outlined(outline, FUR, 20, locks + scars + svg.ellipse(36, -104, 78, 76, MANE.shadow, 0.5))


def mane() -> str:
    spikes = tufts([(-116, -140), (-104, -176), (-82, -206), (-54, -227), (-20, -238), (14, -236), (46, -224)][::-1],
                   -27)
    return shade_outlined(f"M46 -224{spikes}L0 -150Z", MANE, 7)


def moss() -> str:
    outline = ("M-124 -138C-118 -188 -72 -238 -14 -241Q22 -242 44 -228Q30 -200 6 -196q-2 22 -15 20q-9 -1 -10 -10"
               "q-6 30 -20 26q-8 -3 -8 -16q-8 14 -19 8q-1 26 -15 24q-9 -2 -9 -14q-5 22 -15 16q-8 14 -17 8Z")
    rng = seeded_rng("boar/moss")
    cushions = ""
    for _ in range(120):
        x, y = rng.uniform(-125, 40), rng.uniform(-242, -150)
        tone = MOSS.rim if y + 0.45 * x + rng.uniform(-14, 14) < -226 else rng.choice([MOSS.shadow, "#98d050"])
        cushions += svg.transform(svg.stroke("M-5 1q2 -5 5 -1q3 -4 5 1", tone, 2.4, 0.8), x, y, -25)
    daisies = "".join(svg.transform(flower(radius, CREAM), x, y)
                      for x, y, radius in [(-36, -204, 8), (-54, -194, 6), (-100, -168, 6.5)])
    return svg.transform(svg.path(outline, MANE.shadow, 0.5), 1, 8) + shade(outline, MOSS, 7, cushions, 2.6) + daisies


def toadstools() -> str:
    spots = svg.ellipse(-7, -24, 3.4, 2.4, CREAM.base) + svg.ellipse(6, -28, 4, 2.6, CREAM.base)
    toadstool = (shade("M-5 3Q-3 -8 -4 -19H4Q3 -8 6 3Z", CREAM, 3)
                 + shade("M-17 -17C-16 -38 16 -38 17 -17Q0 -12 -17 -17Z", RED, 4, spots))
    return svg.transform(toadstool, -90, -192, -52, 0.72) + svg.transform(toadstool, -72, -206, -24, 1.05)


def leg(x: float, darkness: float) -> str:
    hoof = shade_outlined("M-17 -26H17Q24 -14 24 -3H-18Q-21 -14 -17 -26Z", HOOF.mixed(INK, darkness), 5,
                          svg.stroke("M7 -16L9 0", INK, 3))
    ham = f"M-28 -72C-26 -98 26 -98 28 -72Q27 -48 19 -30{tufts([(19, -30), (6, -27), (-7, -27), (-19, -31)], 9)}Z"
    fur = FUR.mixed(INK, darkness)
    # The leg has no outline at the top, where it merges with the body.
    return svg.transform(hoof + svg.clip(svg.box(-50, -68, 100, 70), shade_outlined(ham, fur, 8))
                         + svg.clip(svg.box(-50, -100, 100, 33), svg.path(ham, fur.base)), x)


def head() -> str:
    cheek = tufts([(40, -70), (18, -72), (0, -84), (-12, -104), (-15, -128), (-9, -152)], 13)
    outline = f"M-9 -152C0 -196 42 -208 72 -202C100 -196 114 -172 114 -140L122 -96Q104 -72 70 -82Q56 -80 40 -70{cheek}Z"
    whiskers = f"M34 -66{tufts([(34, -66), (32, -88), (22, -106), (12, -122), (-2, -140)], 10)}L-50 -150V-50Z"
    markings = (shade(whiskers, GREY_FUR, 0, svg.path("M-40 -120Q0 -80 40 -84V-50H-40Z", GREY_FUR.shadow), 0)
                + svg.ellipse(48, -154, 23, 21, FACE.rim, 0.6) + svg.ellipse(96, -156, 17, 19, FACE.rim, 0.6)
                + svg.stroke("M70 -136q14 -10 28 -6M64 -125q12 -11 26 -10M32 -130q12 6 24 1", FUR.shadow, 2.8)
                + svg.stroke("M60 -194l9 16M59 -184l9 -4", "#f0c8ec", 2.8))
    return shade_outlined(outline, FACE, 11, markings)


def brows() -> str:
    return (shade_outlined("M72 -163Q56 -188 20 -192L28 -184L14 -182L26 -175L18 -170Q46 -172 68 -157Z", GREY_FUR, 4)
            + shade_outlined("M81 -163Q92 -186 120 -190L115 -182L124 -179L114 -172Q98 -169 84 -158Z", GREY_FUR, 4))


def snout() -> str:
    nostrils = "".join(svg.transform(svg.ellipse(0, 0, width, 10.5, MOUTH_COLOUR), x, -108, angle)
                       for x, width, angle in [(103, 6, -12), (123, 5, 10)])
    disc = "M82 -106C82 -130 98 -138 113 -137C130 -136 139 -122 138 -104C137 -86 124 -82 109 -82S82 -88 82 -106Z"
    return shade_outlined(disc, SNOUT, 7, nostrils + svg.stroke("M104 -129q12 -3 21 5", "#ffffff", 3.4, 0.85))


def jaw() -> str:
    beard = tufts([(108, -62), (92, -52), (74, -48), (56, -50), (38, -60)], 13)
    return (shade_outlined(f"M36 -70L108 -62{beard}Z", GREY_FUR, 6)
            + "".join(shade_outlined(f"M{x} -76l5 -13l6 13Z", IVORY, 2) for x in (88, 103))
            + shade_outlined("M28 -92Q60 -76 120 -80Q126 -62 100 -57Q50 -50 30 -72Z", FACE, 6))


def tusk() -> str:
    rings = svg.stroke("M40 -80q10 -1 19 -11M34 -94q9 1 20 -6", IVORY.shadow, 2.4)
    return shade_outlined("M58 -68C30 -72 18 -108 38 -142C40 -116 52 -98 74 -88Q76 -72 58 -68Z", IVORY, 6, rings)


def far_tusk() -> str:
    return shade_outlined("M104 -62C148 -56 168 -102 144 -144C146 -112 134 -88 106 -80Z",
                          IVORY.mixed(FUR.base, 0.12), 6)


def ear(palette: Palette) -> str:
    """Draws a torn ear, with its base at the origin."""
    lining = svg.path("M2 2C-16 2 -30 -12 -35 -32C-16 -30 -2 -18 2 2Z", SNOUT.shadow)
    return shade_outlined("M6 12C-14 16 -28 6 -35 -6L-27 -12L-39 -15Q-44 -28 -45 -42C-16 -42 12 -26 14 -2Z",
                          palette, 5, lining)


def crown() -> str:
    thorns = "".join(svg.transform(shade(f"M-8 0Q-2 -12 1 {-height}Q4 -12 9 0Z", BRAMBLE, 3), x, y, angle)
                     for x, y, height, angle in [(20, -198, 34, -30), (38, -206, 42, -14), (58, -209, 50, 0),
                                                 (78, -207, 42, 14), (94, -201, 32, 30)])
    vines = "".join(svg.stroke(vine, BRAMBLE.outline, 12) + svg.stroke(vine, BRAMBLE.base, 7)
                    + svg.transform(svg.stroke(vine, BRAMBLE.rim, 2), 0.6, -2)
                    for vine in ("M12 -198Q26 -192 38 -204T66 -206T100 -202", "M12 -192Q22 -212 42 -202T72 -206"
                                 "T102 -196"))
    leaves = "".join(svg.transform(leaf(24, LEAF, 2), x, y, angle)
                     for x, y, angle in [(14, -198, -140), (98, -202, -28), (56, -204, -150), (60, -204, -30)])
    berry = "".join(shade(svg.oval(x, y, 4.4, 4.4), BERRY, 2.4, outline_width=1.5)
                    for x, y in [(-4, -4), (4, -4), (-5, 3), (5, 3), (0, 7), (0, 0)])
    return thorns + vines + leaves + "".join(svg.transform(berry, x, y, scale=size) for x, y, size in
                                             [(58, -204, 1.1), (22, -198, 0.8), (93, -200, 0.7)])


def tail() -> str:
    curl = "M-118 -118C-146 -114 -152 -140 -138 -140C-126 -138 -136 -118 -152 -130"
    return (svg.stroke(curl, FUR.outline, 12) + svg.stroke(curl, FACE.base, 6)
            + shade_outlined("M-148 -126Q-170 -128 -168 -154L-160 -146L-156 -158Q-144 -144 -148 -126Z", MANE, 4))


def cutout() -> Cutout:
    maw = shade_outlined("M34 -96H114Q110 -72 94 -62Q50 -64 34 -86Z",
                         Palette(MOUTH_COLOUR, MOUTH_COLOUR, MOUTH_COLOUR, INK), 0,
                         svg.ellipse(80, -65, 24, 9, TONGUE))
    return Cutout("boar", [
        Piece("root", None, (0, 0)),
        Piece("hind_far", "root", (-48, -72), leg(-48, 0.4)), Piece("fore_far", "root", (58, -72), leg(58, 0.4)),
        Piece("hind_near", "root", (-82, -72), leg(-82, 0.08)), Piece("fore_near", "root", (14, -72), leg(14, 0.08)),
        Piece("tail", "body", (-120, -118), tail(), 0.1), Piece("mane", "body", (-20, -160), mane(), 0.05),
        Piece("body", "root", (-20, -90), body()), Piece("moss", "body", (-40, -200), moss()),
        Piece("toadstools", "body", (-78, -200), toadstools(), 0.1),
        Piece("ear_far", "head", (98, -182),
              svg.transform(ear(FACE.mixed(INK, 0.25)), 98, -182, 8, -0.85, 0.85), 0.09),
        Piece("tusk_far", "jaw", (112, -76), far_tusk()), Piece("maw", "head", (70, -90), maw),
        Piece("head", "body", (24, -130), head(), 0.03), Piece("jaw", "head", (32, -86), jaw(), 0.04),
        *eye_pieces("head", *EYES, ("glare", "wide", "shut", "squeezed", "dizzy")),
        Piece("brows", "head", (76, -164), brows()), Piece("snout", "head", (104, -108), snout(), 0.05),
        Piece("tusk_near", "jaw", (60, -76), svg.transform(tusk(), 6, 4)),
        Piece("ear_near", "head", (4, -170), svg.transform(ear(FACE), 4, -170, -12), 0.08),
        Piece("crown", "head", (56, -200), crown(), 0.07), *particles.pieces((46, -286), (138, -90)),
    ])
