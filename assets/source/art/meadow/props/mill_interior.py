"""Makes the inside of the mill: its back wall, its windows and its machinery."""

import random

from ... import svg
from ...bake import LARGE_PIXELS_PER_METRE, Sprite
from ...rig import Part, Rig, looping_clip
from ...scenery.shapes import matte_palette, polar, polyline, shade_unlined
from ...scenery.tiling import random_positions, repeat
from ...shading import mix
from ..common import prop, tile

WIDTH, HEIGHT = 1200, 900
BAY = 400
# This is whitewash in shadow. It is bluish, to differ from the purple of enemies and the gold of lifts.
LIMEWASH = matte_palette("#3e4c6c", "#374362", "#465676")
FRAMING = matte_palette("#343854", "#2e304c", "#40445e")
OAK = matte_palette("#7c6460", "#5c4c58", "#a88c74")
DIM_OAK = matte_palette("#605468", "#463e58", "#786878")
GRITSTONE = matte_palette("#8c94a8", "#68708c", "#c0c0c0")
SACKING = matte_palette("#c0b4a4", "#908898", "#e8dcc4")
STRAP = "#2e2e48"
TOOTH_PITCH = 9  # Every cog has this many centimetres of radius per tooth, so that any two cogs mesh.
GREAT_TEETH, SMALL_TEETH = 20, 10


def sprites() -> list[Sprite]:
    return [tile("mill_wall", wall, (0, 0, WIDTH, HEIGHT), 44),
            prop("mill_window", window, True), prop("door_frame", door_frame, True),
            prop("great_cog", lambda _: _cog(GREAT_TEETH, 6), pixels_per_metre=LARGE_PIXELS_PER_METRE),
            prop("small_cog", lambda _: _cog(SMALL_TEETH, 4), pixels_per_metre=LARGE_PIXELS_PER_METRE),
            prop("cog_frame", cog_frame, True), prop("millstones", millstones, True),
            prop("flour_sacks", flour_sacks), prop("sack_hoist", sack_hoist), prop("tool_rack", tool_rack),
            prop("cross_brace", cross_brace)]


def rigs() -> list[Rig]:
    reach = (GREAT_TEETH + SMALL_TEETH) * TOOTH_PITCH / 100
    parts = [Part("great", "meadow/great_cog", at=(0, 2.5)),
             Part("small", "meadow/small_cog", at=(reach, 2.5), angle=180 / SMALL_TEETH)]
    return [Rig("meadow_cogs", parts, {"idle": looping_clip(18, lambda phase: {
        "great": {"angle": -360 * phase}, "small": {"angle": 360 * phase * GREAT_TEETH / SMALL_TEETH}}, 8)})]


def wall(rng: random.Random) -> str:
    stones = ""
    courses = random_positions(rng, HEIGHT, 40, 62)
    for top, bottom in zip(courses, courses[1:]):
        joints, shift = random_positions(rng, WIDTH, 60, 130), rng.uniform(0, 90)
        for start, end in zip(joints, joints[1:]):
            stones += shade_unlined(svg.box(shift + start + 2, top + 2, end - start - 4, bottom - top - 4, 12),
                                    LIMEWASH.mixed(rng.choice(("#505c80", "#344464", "#46546c")),
                                                   rng.uniform(0, 0.4)), 5)
    daubs = "".join(svg.blob(rng, rng.uniform(0, WIDTH), rng.uniform(0, HEIGHT), rng.uniform(80, 170),
                             rng.uniform(50, 100), 11, 0.3) for _ in range(16))
    plaster = svg.transform(svg.path(daubs, LIMEWASH.shadow), -2, 4) + svg.path(daubs, "#435274")
    return (svg.path(svg.box(-10, -10, WIDTH + 20, HEIGHT + 20), LIMEWASH.shadow) + repeat(stones, WIDTH, HEIGHT)
            + repeat(plaster, WIDTH, HEIGHT) + repeat(_framing(rng), WIDTH, HEIGHT))


def _framing(rng: random.Random) -> str:
    """Draws the wall's posts and braces.

    The one horizontal beam has no lit edge, so that players do not mistake it for a floor.
    """
    posts = range(BAY // 2, WIDTH, BAY)
    braces = "".join(f"M{x} 290Q{x + side * 30} 170 {x + side * 140} 110" for x in posts for side in (-1, 1))
    rail = f"M0 100H{WIDTH}"
    uprights = "".join(f"M{x} 0V{HEIGHT}" for x in posts)
    grain = "".join(f"M{x + rng.uniform(-11, 11):.0f} {rng.uniform(0, HEIGHT):.0f}q3 40 0 {rng.uniform(60, 140):.0f}"
                    for x in posts for _ in range(12))
    pegs = "".join(svg.circle(x, y, 4, FRAMING.rim) for x in posts for y in (100, 270))
    return (svg.stroke(braces, FRAMING.shadow, 22) + svg.stroke(braces, FRAMING.base, 14)
            + svg.stroke(rail + uprights, FRAMING.shadow, 38) + svg.stroke(rail + uprights, FRAMING.base, 28)
            + svg.stroke(grain, FRAMING.shadow, 3) + pegs)


def window(_: random.Random) -> str:
    """Draws the frame for an arched hole in a backdrop.

    The hole is 2.6 m by 3.4 m, and its bottom centre is the anchor.
    """
    arch = "M-130 0V-210A130 130 0 0 1 130 -210V0"
    voussoirs = "".join(svg.transform(shade_unlined("M128 -16L164 -21V21L128 16Z", LIMEWASH.mixed("#b0acb0", 0.4), 4),
                                      0, -210, -7.5 - 15 * index) for index in range(12))
    jambs = "".join(shade_unlined(svg.box(128 if side > 0 else -128 - length, -208 + row * 42, length, 40, 6),
                                  LIMEWASH.mixed("#b0acb0", 0.4), 4)
                    for side in (-1, 1) for row, length in enumerate((46, 32, 46, 32, 46)))
    fan = "".join(polyline([polar(0, -210, 46, angle), polar(0, -210, 128, angle)]) for angle in (-45, -90, -135))
    bars = f"M-44 0V-210A44 44 0 0 1 44 -210V0M-128 -210H128M-128 -105H128{fan}"
    return (svg.glow(0, -170, 330, 330, "#ffc890", 0.3) + svg.stroke(bars, OAK.shadow, 6) + voussoirs + jambs
            + svg.stroke(arch + "Z", OAK.shadow, 18) + svg.stroke(arch + "Z", OAK.base, 9))


def door_frame(_: random.Random) -> str:
    """Draws a post, 3.2 m tall, that covers the edge of a backdrop in a doorway."""
    grain = svg.stroke("M-5 -290q4 50 0 110M6 -200q-3 60 1 130M-6 -110q3 40 0 80", OAK.shadow, 2)
    straps = "".join(svg.path(svg.box(-19, y, 38, 11, 3), STRAP) + svg.circle(0, y + 5.5, 2.6, GRITSTONE.base)
                     for y in (-255, -75))
    brace = "M0 -235Q14 -300 75 -330"
    return (svg.stroke(brace, OAK.shadow, 20) + svg.stroke(brace, OAK.base, 11)
            + shade_unlined(svg.box(-17, -345, 34, 370), OAK, 6, grain) + straps)


def cross_brace(_: random.Random) -> str:
    """Draws a cross that joins two posts standing 1.6 m apart."""
    return "".join(svg.stroke(spar, OAK.shadow, 12) + svg.stroke(spar, "#94684c", 7)
                   for spar in ("M-80 -100L80 100", "M80 -100L-80 100"))


def _cog(teeth: int, spokes: int) -> str:
    """Draws a cog. It is lit evenly, because a highlight would rotate with it."""
    radius = teeth * TOOTH_PITCH
    pegs = "".join(svg.transform(svg.path(svg.box(radius - 22, -11, 35, 22, 7), DIM_OAK.rim), angle=360 * tooth / teeth)
                   for tooth in range(teeth))
    arms = "".join(polyline([(0, 0), polar(0, 0, radius - 30, 360 * arm / spokes)]) for arm in range(spokes))
    rim = svg.oval(0, 0, radius - 30, radius - 30)
    bolts = "".join(svg.circle(*polar(0, 0, radius - 30, 360 * tooth / teeth), 3.5, STRAP) for tooth in range(teeth))
    return (pegs + svg.stroke(arms, DIM_OAK.shadow, 24) + svg.stroke(arms, DIM_OAK.base, 14)
            + svg.stroke(rim, DIM_OAK.shadow, 34) + svg.stroke(rim, DIM_OAK.base, 24) + bolts
            + svg.circle(0, 0, 28, STRAP) + svg.circle(0, 0, 17, GRITSTONE.shadow) + svg.circle(0, 0, 7, STRAP))


def cog_frame(_: random.Random) -> str:
    reach = (GREAT_TEETH + SMALL_TEETH) * TOOTH_PITCH
    legs = "".join(f"M{x - spread} 15L{x} -250L{x + spread} 15M{x - spread * 0.8} -40H{x + spread * 0.8}"
                   for x, spread in ((0, 95), (reach, 60)))
    return svg.stroke(legs, STRAP, 24) + svg.stroke(legs, DIM_OAK.shadow, 14)


def millstones(_: random.Random) -> str:
    """Draws a pair of millstones under a hopper, with flour running from the spout."""
    legs = svg.stroke("M-112 15L-62 -250M112 15L62 -250M-82 -150H82", OAK.shadow, 14)
    furrows = svg.stroke("".join(f"M{x} -110l-12 125" for x in range(-84, 110, 24)), GRITSTONE.shadow, 2.5, 0.7)
    stones = "".join(shade_unlined(svg.box(-half_width, top, 2 * half_width, height, 16), GRITSTONE, 8, furrows)
                     for half_width, top, height in ((104, -52, 70), (94, -100, 46)))
    boards = svg.stroke("M-90 -232H90M-90 -200H90", OAK.shadow, 2.5) + svg.stroke("M-90 -256H90", STRAP, 7)
    grain = shade_unlined("M-74 -262Q0 -330 74 -262Z", matte_palette("#c8ac74", "#a08464", "#e8d49c"), 7)
    hopper = shade_unlined("M-86 -268H86L20 -160V-142H-20V-160Z", OAK, 8, boards)
    flour = (svg.stroke("M100 -50Q138 -52 142 -10", SACKING.rim, 6, 0.7)
             + shade_unlined("M96 15Q120 -14 142 -30Q166 -12 192 15Z", SACKING.mixed("#ffffff", 0.3), 5))
    return legs + svg.stroke("M0 -145V-98", "#c8ac74", 7) + stones + grain + hopper + flour


def _sack(darkness: float) -> str:
    palette = SACKING.mixed(LIMEWASH.shadow, darkness)
    ink = mix(palette.base, "#486090", 0.7)
    ear = "".join(f"M0 {y}l-8 -8M0 {y}l8 -8" for y in (-28, -37, -46)) + "M0 -18V-56"
    stamp = svg.stroke(svg.oval(0, -38, 21, 25) + ear, ink, 2.6)
    return (shade_unlined("M-9 -84L-20 -106Q-8 -100 0 -108Q8 -100 20 -105L9 -84Z", palette, 3)
            + shade_unlined("M-10 -86C-44 -70 -46 -20 -38 8Q0 16 38 8C46 -20 44 -70 10 -86Z", palette, 8, stamp)
            + svg.stroke("M-11 -86H11", OAK.shadow, 5))


def flour_sacks(_: random.Random) -> str:
    return "".join(svg.transform(_sack(darkness), x, 0, angle, size) for x, angle, size, darkness in (
        (0, 2, 1.15, 0.4), (-54, -9, 0.9, 0.2), (52, 11, 0.8, 0.1)))


def sack_hoist(_: random.Random) -> str:
    rope = svg.stroke("M-14 40V225M14 40V150q0 22 14 30", "#a89484", 4)
    pulley = (svg.stroke("M0 -20V40", STRAP, 9) + shade_unlined(svg.oval(0, 40, 20, 20), OAK, 4)
              + svg.circle(0, 40, 5, STRAP))
    return rope + pulley + svg.transform(_sack(0.25), -14, 305, 0, 0.95)


def tool_rack(_: random.Random) -> str:
    """Draws a sieve, a shovel and a coil of rope, which hang from pegs at the anchor's height."""
    ring = svg.oval(-85, 52, 42, 42)
    mesh = "".join(f"M{-130 + step} 0v100M-135 {step}h100" for step in range(0, 100, 10))
    sieve = svg.clip(ring, svg.stroke(mesh, SACKING.shadow, 2)) + svg.stroke(ring, OAK.rim, 9)
    shovel = svg.stroke("M0 0V95", OAK.rim, 7) + shade_unlined("M-8 88H8Q26 96 24 150H-24Q-26 96 -8 88Z", OAK, 5)
    coil = "".join(svg.stroke(svg.oval(78 + shift, 46 + shift, 24, 42 + shift), colour, 6)
                   for shift, colour in ((-4, OAK.base), (4, SACKING.shadow), (0, OAK.rim)))
    return sieve + shovel + coil + "".join(svg.circle(x, 5, 6, STRAP) for x in (-85, 0, 78))
