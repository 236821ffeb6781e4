"""Draws the low props that are placed in clusters: bushes, ferns, stones and mushrooms."""

import random

from ... import svg
from ...bake import Sprite
from ...scenery.shapes import BARK, FIELDSTONE, matte_palette, random_in_disc, shade_unlined
from ...shading import Palette
from ..common import SINK_DEPTH, prop
from .foliage import DEEP, SHADED, SUNLIT, LeafColours, clump, clumps, frond, leaf

STALK = matte_palette("#f4e6cc", "#c8a898", "#fff8e8")
TOADSTOOL = matte_palette("#c8765c", "#9c5058", "#f4c09a")


def sprites() -> list[Sprite]:
    return [prop("bush", bush), prop("bush_small", small_bush), prop("berry_bush", berry_bush), prop("fern", fern),
            prop("rock", rock), prop("pebbles", pebbles), prop("stump", stump), prop("mushrooms", mushrooms)]


def bush(rng: random.Random) -> str:
    return (clump(rng, (0, -10, 98, 42), DEEP, 19) + clump(rng, (-54, -38, 56, 44), SHADED, 19)
            + clumps(rng, ((6, -68, 62, 50), (62, -26, 48, 38), (-8, -14, 48, 32)), SUNLIT, 18))


def small_bush(rng: random.Random) -> str:
    return (clump(rng, (0, -2, 52, 28), DEEP, 15) + clump(rng, (-24, -20, 34, 28), SHADED, 15)
            + clump(rng, (14, -28, 42, 34), SUNLIT, 15))


def berry_bush(rng: random.Random) -> str:
    greens = LeafColours("#1c5050", "#35865c", "#8ccc74")
    body = clump(rng, (0, -6, 72, 34), DEEP, 16)
    body += clumps(rng, ((0, -64, 50, 40), (-38, -30, 44, 36), (40, -26, 42, 35)), greens, 16)
    for x, y in ((-52, -30), (-24, -62), (10, -78), (26, -50), (-14, -24), (52, -22), (20, -14)):
        for across, down in ((-4, 0), (4, -1), (0, 6)):
            body += svg.circle(x + across, y + down, 4.3, "#44609c")
            body += svg.circle(x + across + 1.2, y + down - 1.3, 1.7, "#a8c4e8")
    return body


def fern(_: random.Random) -> str:
    body = svg.stroke(f"M0 0V{SINK_DEPTH}", "#2f8048", 7)
    for length, angle, side, dark, light in ((92, -4, -1, "#256c4a", "#46984a"), (100, -10, 1, "#2f8048", "#6dba44"),
                                             (72, -30, -1, "#2f8048", "#6dba44"), (76, 24, 1, "#3c9044", "#9cd450")):
        body += svg.transform(frond(length, dark, light), 0, 6, angle, side, 1)
    return body


def rock(rng: random.Random) -> str:
    """Draws a rock. It is low, pointed and mossy, so that players do not mistake it for a step."""
    facets = (svg.path("M-4 -66L8 -36L-6 -8L-2 30H-70V-66Z", FIELDSTONE.shadow, 0.4)
              + svg.path("M-4 -66L8 -36L44 -22L40 -60Z", FIELDSTONE.rim, 0.3)
              + svg.stroke("M20 -24L14 -12L20 0", FIELDSTONE.shadow, 1.8))
    boulder = shade_unlined(
        f"M-60 {SINK_DEPTH}L-55 -16Q-48 -34 -34 -47L-8 -63Q-3 -66 3 -62L28 -47Q40 -32 45 -16L50 {SINK_DEPTH}Z",
        FIELDSTONE, 9, facets)
    moss = clumps(rng, ((-24, -50, 20, 9), (-42, -32, 11, 9)), LeafColours("#3f8448", "#6cae48", "#b0d860"), 6)
    small = shade_unlined(f"M26 {SINK_DEPTH}L30 -12L48 -25Q52 -26 55 -23L68 -8L71 {SINK_DEPTH}Z",
                          FIELDSTONE.mixed("#d4c8b0", 0.2), 5)
    return boulder + moss + small


def pebbles(rng: random.Random) -> str:
    return "".join(shade_unlined(svg.blob(rng, x, -4, radius, height, 7, 0.08), FIELDSTONE.mixed("#d4c0a0", warmth), 8)
                   for x, radius, height, warmth in ((-6, 29, 36, 0), (-44, 19, 24, 0.5), (26, 21, 25, 0.35),
                                                     (58, 13, 19, 0.1)))


def stump(rng: random.Random) -> str:
    """Draws a stump. It is snapped off rather than sawn, because a flat top would look like a platform."""
    grain = svg.stroke("M-18 -56Q-16 -20 -28 14M-2 -44Q0 -20 -4 16M15 -50Q14 -18 26 12", "#4a2c3c", 2, 0.55)
    heartwood = shade_unlined("M-26 -40L-18 -78L-8 -64L2 -88L12 -66L22 -72L27 -36Z",
                              matte_palette("#cca470", "#a07858", "#f0d8a0"), 4)
    bark = shade_unlined(
        f"M-60 {SINK_DEPTH}Q-32 0 -32 -34L-30 -72L-19 -54L-10 -60L0 -44L12 -56L20 -46L30 -60L32 -30Q34 0 62"
        f" {SINK_DEPTH}Z", BARK, 7, grain)
    brackets = "".join(shade_unlined(f"M28 {y}q{size} -9 {size * 1.2} 3q-{size * 0.6} 5 -{size * 1.2} 3Z", STALK, 2)
                       for y, size in ((-38, 15), (-26, 11)))
    moss = "".join(svg.path(leaf(-30 + across * 16, -8 + down * 22, 11, rng.uniform(0, 180), 0.45),
                            SUNLIT.tone(0.45 - down * 0.3))
                   for across, down in (random_in_disc(rng) for _ in range(26)))
    return heartwood + bark + brackets + moss


def mushrooms(_: random.Random) -> str:
    return "".join(svg.transform(mushroom(TOADSTOOL, STALK, "#ffeed8"), x, 0, angle, size)
                   for x, angle, size in ((-26, -16, 0.55), (-4, -4, 1), (24, 14, 0.68)))


def mushroom(cap: Palette, stalk: Palette, spot: str) -> str:
    spots = "".join(svg.ellipse(x, y, radius, radius * 0.72, spot)
                    for x, y, radius in ((-10, -39, 4.4), (6, -45, 3.8), (15, -35, 3.2), (1, -34, 2.4)))
    return (svg.ellipse(0, -28, 22, 5.5, stalk.shadow)
            + shade_unlined(f"M-7 {SINK_DEPTH}V0Q-3 -14 -5 -30H6Q5 -14 8 0V{SINK_DEPTH}Z", stalk, 3)
            + shade_unlined("M-25 -29C-25 -58 25 -58 25 -29Q0 -25 -25 -29Z", cap, 5, spots))
