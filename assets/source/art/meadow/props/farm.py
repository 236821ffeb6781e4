"""Draws the farm's props: a fence, a haystack, a beehive and a scarecrow."""

import random

from ... import svg
from ...bake import Sprite
from ...scenery.shapes import WEATHERED_WOOD, matte_palette, shade_unlined, tapered_outline
from ..common import SINK_DEPTH, prop
from ..plants.foliage import SUNLIT, blade, blossom, leaf, vine

STRAW = matte_palette("#dcc070", "#b0905c", "#f8eca8")
STRAW_TONES = ("#a08054", "#c0a060", "#dcc070", "#ecd688", "#f8eca8")
SUNFADED_RED = matte_palette("#b4685c", "#8c4c54", "#e0a484")


def sprites() -> list[Sprite]:
    return [prop("fence", fence), prop("haystack", haystack), prop("beehive", beehive), prop("scarecrow", scarecrow)]


def fence(rng: random.Random) -> str:
    """Draws a fence. It is pointed, crooked and grey, so that players do not mistake it for a platform."""
    rails = "".join(shade_unlined(tapered_outline(((-122, y + 4, 9), (0, y + sag, 10), (122, y - 3, 9))),
                                  WEATHERED_WOOD.mixed(
                                      "#5c5060", 0.2), 2.5) for y, sag in ((-60, 4), (-26, -2)))
    pickets = ""
    for x in range(-100, 101, 40):
        top = -rng.uniform(78, 94)
        marks = (svg.stroke(f"M{rng.uniform(-2, 3):.1f} -50q2 14 0 30", WEATHERED_WOOD.shadow, 1.2)
                 + svg.circle(0, -58, 1.7, "#5c5060"))
        picket = shade_unlined(
            f"M-9 {SINK_DEPTH}V{top + 12}Q-5 {top + 2} 0 {top}Q5 {top + 2} 9 {top + 12}V{SINK_DEPTH}Z",
            WEATHERED_WOOD.mixed("#e8dcc0", rng.uniform(0.15, 0.4)), 4, marks)
        pickets += svg.transform(picket, x, 0, rng.uniform(-5, 5))
    creeper = svg.transform(vine(rng, 0, 0, 72, SUNLIT, 15), 60, 8, 180)
    return rails + pickets + creeper + blossom(54, -44, 6, "#fff8e8", "#f4cc58")


def haystack(rng: random.Random) -> str:
    heap = f"M-112 {SINK_DEPTH}C-122 -70 -60 -150 0 -188C60 -150 122 -70 112 {SINK_DEPTH}Z"
    wisps = ""
    # Draw from the bottom up, so that each row of straw overhangs the one beneath it.
    for y in range(-8, -190, -9):
        half_width = 108 * (1 - (-y / 190) ** 2.1)
        for _ in range(round(half_width / 3.6) + 2):
            across = rng.uniform(-1, 1)
            brightness = 2.1 + across * 1.4 - y / 260 + rng.uniform(-0.8, 0.8)
            wisps += svg.path(leaf(across * half_width, y, rng.uniform(24, 38),
                                   90 - across * (18 - y / 6) + rng.uniform(-10, 10), 0.09),
                              STRAW_TONES[min(max(round(brightness), 0), 4)])
    pole = shade_unlined("M-4 -170L0 -226H7L5 -170Z", WEATHERED_WOOD, 2)
    fork = svg.stroke("M0 20V-112M-11 -146V-124Q-11 -112 0 -112Q11 -112 11 -124V-146M0 -112V-150", "#7a6058", 4)
    return pole + shade_unlined(heap, STRAW, 16) + wisps + svg.transform(fork, 112, 0, -17)


def beehive(_: random.Random) -> str:
    """Draws a straw beehive on a stool."""
    stool = "".join(shade_unlined(tapered_outline(((side * 30, SINK_DEPTH, 8), (side * 20, -36, 8))),
                                  WEATHERED_WOOD, 2.5) for side in (-1, 1))
    stool += shade_unlined(svg.box(-36, -41, 72, 8, 3), WEATHERED_WOOD, 2.5)
    coils = "".join(shade_unlined(svg.box(-half_width, -53 - index * 10.5, 2 * half_width, 13, 6.5), STRAW, 3.2)
                    for index, half_width in reversed(list(enumerate((32, 33, 31, 27, 21, 12)))))
    return stool + coils + svg.path("M-6 -41C-6 -58 12 -58 12 -41Z", "#553838")


def scarecrow(rng: random.Random) -> str:
    poles = (shade_unlined(svg.box(-5, -170, 10, 170 + SINK_DEPTH), WEATHERED_WOOD, 3)
             + shade_unlined(svg.box(-80, -143, 160, 7, 2), WEATHERED_WOOD, 2))
    stuffing = "".join(_straw(rng, x, y, angle) for x, y, angle in (
        (-60, -135, -100), (60, -135, 100), (-16, -76, 190), (0, -74, 180), (16, -76, 170)))
    patches = (svg.transform(svg.path(svg.box(0, 0, 17, 17, 2), "#c8b484"), 6, -102, 10)
               + svg.stroke("M-2 -148V-72M-44 -150v28M44 -150v28", "#4c6484", 1.6)
               + svg.circle(3, -130, 2.2, "#ece0c0") + svg.circle(3, -116, 2.2, "#ece0c0"))
    coat = shade_unlined(
        "M-66 -149Q0 -156 66 -149L63 -136L68 -123L26 -122L34 -68L20 -76L11 -64L0 -75L-13 -65L-20 -76L-34 -68"
        "L-26 -122L-68 -123L-63 -136Z", matte_palette("#6c8ca4", "#506888", "#b4ccc8"), 6, patches)
    neckerchief = shade_unlined("M-17 -156H17L12 -145L2 -132L-12 -145Z", SUNFADED_RED, 3)
    head = svg.transform(_scarecrow_head(rng), 0, -174, 7)
    return svg.transform(poles + stuffing + coat + neckerchief + head, angle=-3)


def _scarecrow_head(rng: random.Random) -> str:
    face = (svg.circle(-8, -1, 2.8, "#5c4448") + svg.circle(9, -1, 2.8, "#5c4448")
            + svg.stroke("M-7 9Q1 15 8 9", "#7c5c50", 1.8))
    band = svg.path("M-20 -24Q0 -19 20 -24V-18Q0 -13 -20 -18Z", SUNFADED_RED.base)
    return (_straw(rng, -14, -12, -130) + _straw(rng, 14, -12, 130)
            + shade_unlined(svg.oval(0, 0, 22, 22), matte_palette("#e0cca4", "#b8a088", "#fcf0cc"), 4, face)
            + shade_unlined("M-42 -8Q-32 -18 -19 -20Q-16 -46 2 -46Q17 -44 19 -20Q32 -19 42 -11Q0 -6 -42 -8Z",
                            STRAW, 4, band))


def _straw(rng: random.Random, x: float, y: float, angle: float) -> str:
    bunch = "".join(svg.path(blade(spread, 0, rng.uniform(20, 30), spread * 1.6, 4), rng.choice(STRAW_TONES[1:]))
                    for spread in range(-6, 7, 2))
    return svg.transform(bunch, x, y, angle)
