"""Draws the crate that splinters and the keg that explodes."""

from .. import svg
from ..bake import Sprite, seeded_rng
from ..motifs import board, crack, nail, rivet
from ..objects import CRATE_LINE
from ..shading import BRASS, CREAM, DARK_WOOD, PALE_WOOD, RED, mix, shade


def frail_crate() -> str:
    """Draws pale, horizontal slats with gaps and no brace, so that this crate looks nothing like the sturdy one."""
    rng, half = seeded_rng("machines/crate_frail"), 50 - CRATE_LINE
    inside = svg.path(svg.box(-40, -40, 80, 80), PALE_WOOD.outline, 0.55)
    posts = "".join(board(rng, x, -half, 12, 2 * half, PALE_WOOD.mixed("#8a6058", 0.4), CRATE_LINE)
                    for x in (-half + 2, half - 14))
    rails = "".join(board(rng, -half, y, 2 * half, 16, PALE_WOOD, CRATE_LINE) for y in (-half, half - 16))
    snapped = "".join(shade(outline, PALE_WOOD, 3.4, outline_width=2) for outline in (
        f"M{-half} -22L2 -17L-5 -13L1 -9L-8 -7L-6 -2L{-half} -7Z", f"M{half} -22L14 -19L9 -14L15 -11L7 -4L{half} -7Z"))
    sagging = svg.transform(board(rng, -half + 0.6, -7.5, 2 * half - 1.2, 15, PALE_WOOD, 2), y=13.5, angle=-3.5)
    cracks = crack("M-14 -48l4 6l-5 4l4 6M22 5l-5 6l6 3l-4 5M-4 48l-4 -7l-12 -1l-7 -3M12 -41l10 2l8 -2", PALE_WOOD, 2)
    nails = "".join(nail(side * 40, y, 2) for side in (-1, 1) for y in (-40, -14, 13.5 - side * 2.4, 40))
    return inside + posts + rails + snapped + sagging + cracks + nails


def flame() -> str:
    outline = "M1 -17C3 -9 12 -6 12 4C12 17 -12 17 -12 4Q-12 -3 -7 -8L-5 -3Q-5 -11 1 -17Z"
    return (shade(outline, RED, 2, outline_width=1.3)
            + svg.path("M0 -3C2 1 6.5 3 6.5 7C6.5 14 -6.5 14 -6.5 7Q-6 2 0 -3Z", BRASS.base))


def keg() -> str:
    """Draws the keg, which is one metre tall. The fuse sticks out above that, since nothing collides with it."""
    body = "M-29 -47.6H29C40.5 -22 40.5 22 29 47.6H-29C-40.5 22 -40.5 -22 -29 -47.6Z"
    staves = "".join(svg.stroke(f"M{x} -48C{x * 1.4} -22 {x * 1.4} 22 {x} 48", DARK_WOOD.outline, 1.4, 0.7)
                     for x in (-18, -6, 6, 18))
    lips = "".join(shade(svg.box(-40, y, 80, 8), DARK_WOOD.mixed(DARK_WOOD.outline, 0.3), 2, outline_width=1.2)
                   for y in (-49, 42))
    bands = "".join(shade(f"M-34 {side * 36}H34L37 {side * 23}H-37Z", RED, 3.4,
                          "".join(rivet(x, side * 29.5, 2.2, RED) for x in (-24, 0, 24)), 2) for side in (-1, 1))
    badge = shade(svg.oval(0, 0, 20, 20), CREAM, 3, svg.transform(flame(), y=1), 1.8)
    cord = "M6 -47Q5 -57 14 -58"
    fuse = svg.stroke(cord, DARK_WOOD.outline, 7.4) + svg.stroke(cord, mix(CREAM.base, CREAM.shadow, 0.3), 3.6)
    return fuse + shade(body, DARK_WOOD, 7, staves + lips) + bands + badge


def sprites() -> list[Sprite]:
    return [Sprite("machines/crate_frail", frail_crate(), (-52, -52, 52, 52)),
            Sprite("machines/keg", keg(), (-42, -66, 42, 52))]
