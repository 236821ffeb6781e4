"""Draws the autumn orchard: the pieces from which a level builds giant apple trees, and what stands below them."""

import random
from collections.abc import Sequence

from ... import svg
from ...bake import Sprite
from ...scenery.building import beams, boarded, roundness, slab, spoked_wheel
from ...scenery.figure import still
from ...scenery.shapes import BARK, WEATHERED_WOOD, Knot, matte_palette, shade_unlined, tapered_outline
from ..plants.foliage import ClumpArea, LeafColours, clumps, leaf
from ..plants.trees import bark_grooves, crown_shadow
from .harvest import APPLE, apple_basket
from .standable import LOG

# The leaves run from olive to gold, because a true orange would hide the fox.
RUSSET = LeafColours("#4c3840", "#7c5040", "#a8783c")
OCHRE = LeafColours("#6c4c3c", "#a88438", "#dcbc50")
GOLD = LeafColours("#8c6c38", "#d0b040", "#f8ec88")
HOOP = matte_palette("#68708c", "#484c6c", "#b0b8c8")


def sprites() -> list[Sprite]:
    return [still("meadow/giant_trunk", giant_trunk, (-520, -2480, 520, 50), 72),
            still("meadow/giant_crown", giant_crown, (-780, -460, 780, 460), 72),
            still("meadow/bough", bough, (-60, -120, 920, 260), 90),
            still("meadow/golden_tree", golden_tree, (-300, -600, 300, 30), 80),
            still("meadow/golden_bush", lambda rng: clumps(rng, ((-38, -28, 52, 38), (40, -24, 48, 34)), OCHRE, 17)
                  + clumps(rng, ((4, -52, 54, 40),), GOLD, 17), (-120, -120, 120, 25)),
            still("meadow/leaf_pile", leaf_pile, (-120, -80, 120, 20)),
            still("meadow/ladder", ladder, (-70, -520, 70, 30)),
            still("meadow/cider_press", cider_press, (-260, -400, 300, 30)),
            still("meadow/golden_leaf_fall", lambda _: svg.path(leaf(-11, 0, 22, 0, 0.42), GOLD.middle)
                  + svg.stroke("M-14 0H6", OCHRE.dark, 1.2), (-20, -20, 20, 20))]


def apple(x: float, y: float, radius: float) -> str:
    body = "M0 -7C6 -13 13 -7 11 1C10 8 4 12 0 10C-4 12 -10 8 -11 1C-13 -7 -6 -13 0 -7Z"
    return svg.transform(svg.stroke("M0 -6Q0 -12 2 -15", BARK.shadow, 1.4) + shade_unlined(body, APPLE, 2.6)
                         + svg.ellipse(5, -4, 1.6, 2.4, APPLE.rim) + svg.path(leaf(1, -12, 10, -20), "#7c9444"),
                         x, y, scale=radius / 11)


def giant_trunk(rng: random.Random) -> str:
    trunk: Sequence[Knot] = ((0, 70, 440), (0, -160, 330), (16, -520, 300), (-14, -900, 296), (12, -1300, 284),
                             (-12, -1700, 270), (6, -2050, 250), (0, -2400, 110))
    limbs = (((60, -300, 150), (150, -80, 140), (290, 10, 90), (480, 60, 20)),
             ((-60, -300, 150), (-150, -80, 140), (-290, 10, 90), (-470, 60, 20)),
             ((20, -1900, 170), (190, -2150, 120), (420, -2380, 40)),
             ((-20, -1950, 170), (-180, -2180, 110), (-400, -2400, 40)))
    grooves = "".join(svg.transform(bark_grooves(rng, [(x / 2, y / 2, width / 2) for x, y, width in trunk], 22),
                                    scale=2)
                      for _ in range(3))
    knots = "".join(shade_unlined(svg.oval(x, y, size, size * 1.5), BARK.mixed(BARK.rim, 0.25), 8)
                    + svg.ellipse(x - 2, y + 3, size * 0.62, size * 1.1, "#38202f")
                    for x, y, size in ((30, -620, 46), (-50, -1240, 28), (36, -1760, 34)))
    return shade_unlined("".join(tapered_outline(line) for line in (trunk, *limbs)), BARK, 46, grooves + knots)


def giant_crown(rng: random.Random) -> str:
    """Draws a crown of leaves that is centred on its anchor."""
    shaded: Sequence[ClumpArea] = ((-540, 130, 190, 120), (-250, 220, 210, 120), (90, 230, 200, 115),
                                   (480, 170, 220, 125), (-430, -70, 220, 135))
    sunlit: Sequence[ClumpArea] = ((-190, -240, 230, 135), (150, -260, 230, 135), (430, -90, 230, 140),
                                   (-130, -10, 220, 130), (200, 20, 210, 125))
    apples = "".join(apple(x + rng.uniform(-110, 110), y + rng.uniform(40, 110), rng.uniform(30, 38))
                     for x, y, _, _ in (*shaded, *sunlit))
    return (clumps(rng, ((0, 40, 620, 320),), RUSSET, 70) + clumps(rng, shaded, OCHRE, 52)
            + clumps(rng, sunlit, GOLD, 50) + apples)


def bough(rng: random.Random) -> str:
    """Draws a branch whose top is level with its anchor for 8 m to the right."""
    spine: Sequence[Knot] = ((-20, 75, 150), (130, 48, 96), (350, 36, 72), (580, 28, 72), (800, 17, 34))
    twigs = tapered_outline(((330, 50, 34), (430, 120, 22), (540, 150, 8)))
    outline = tapered_outline(spine)
    return (shade_unlined(twigs, BARK, 6) + apple(520, 205, 26) + apple(740, 95, 24)
            + clumps(rng, ((550, 145, 80, 42), (820, 40, 75, 44)), GOLD, 28)
            + svg.clip(svg.box(30, -100, 900, 400), svg.stroke(outline, LOG.outline, 6))
            + shade_unlined(outline, LOG, 16, bark_grooves(rng, spine, 18)))


def golden_tree(rng: random.Random) -> str:
    trunk: Sequence[Knot] = ((0, 30, 80), (-4, -30, 50), (10, -130, 40), (-4, -230, 36), (0, -370, 18))
    wood = (tapered_outline(trunk) + tapered_outline(((6, -150, 26), (70, -230, 20), (140, -290, 10)))
            + tapered_outline(((0, -180, 24), (-70, -250, 20), (-140, -300, 10))))
    return (clumps(rng, ((0, -380, 180, 100),), RUSSET, 26)
            + shade_unlined(wood, BARK, 9, bark_grooves(rng, trunk, 6) + crown_shadow(-320, -170))
            + clumps(rng, ((-165, -325, 80, 52), (165, -320, 80, 52), (-120, -415, 100, 66)), OCHRE, 24)
            + clumps(rng, ((0, -485, 115, 70), (115, -415, 100, 66), (-5, -370, 100, 60)), GOLD, 24)
            + "".join(apple(x, y, 11) for x, y in ((-150, -300), (-70, -380), (50, -335), (140, -385), (20, -450))))


def leaf_pile(rng: random.Random) -> str:
    leaves = ""
    for _ in range(150):
        across = rng.uniform(-1, 1)
        height = rng.random() * (1 - across ** 2)
        leaves += svg.path(leaf(across * 85, 8 - height * 50, 20, rng.uniform(0, 360), 0.42),
                           rng.choice((GOLD, OCHRE)).tone(0.25 + 0.7 * height))
    return svg.ellipse(0, 6, 80, 38, OCHRE.dark) + leaves


def ladder(_: random.Random) -> str:
    return (beams([((-38 - y * 0.035, y), (38 + y * 0.035, y)) for y in range(-30, -490, -45)], 7, WEATHERED_WOOD)
            + beams([((side * 40, 25), (side * 20, -500)) for side in (-1, 1)], 10, WEATHERED_WOOD))


def cider_press(rng: random.Random) -> str:
    tub = svg.box(-85, -150, 170, 110, 6)
    thread = svg.stroke("".join(f"M-13 {y}l26 -8" for y in range(-170, -330, -14)), HOOP.rim, 4)
    jug = shade_unlined("M160 10Q130 -40 162 -62V-80H182V-62Q214 -40 184 10Z",
                        matte_palette("#d8c098", "#a88c78", "#fff0d0"))
    return (beams([((x, 25), (x, -290)) for x in (-125, 125)], 32, WEATHERED_WOOD) + slab(-11, -345, 22, 190, HOOP)
            + thread
            + slab(-160, -300, 320, 44, WEATHERED_WOOD)
            + svg.transform(spoked_wheel(80, 6, 12, HOOP), 0, -348, scale_y=0.3)
            + "".join(apple(x, -156, 14) for x in range(-66, 67, 22)) + slab(-75, -186, 150, 18, WEATHERED_WOOD)
            + boarded(rng, tub, (-85, -150, 85, -40), WEATHERED_WOOD, 19) + slab(-88, -130, 176, 10, HOOP)
            + slab(-88, -74, 176, 10, HOOP) + roundness(tub, -85, 85) + slab(-150, -42, 300, 30, WEATHERED_WOOD) + jug
            + svg.transform(apple_basket(rng), -190))
