"""Draws the caves' page of the map: mossy crags that stand in a glowing lake."""

import random

from .. import svg
from ..bake import seeded_rng
from ..caves import far_layers, near_layers
from ..caves.common import AMBER, CYAN, DECK_TIMBER, GREEN, MOSS, TIMBER, light_point
from ..caves.crystals import crystal_cluster
from ..caves.dripstone import spires
from ..caves.stones import faceted_stone, stone_corners
from ..motifs import board, bulls_eye, glint_outline
from ..peaks.snow import snow_outline
from ..scenery.shapes import matte_palette, polyline, shade_unlined
from ..shading import CREAM, IRON, RED, Palette
from ..story.common import WHOLE_PAGE, Placement, colour_graded, defocused, vignette
from . import land, routes
from .land import Crag, floating_prop
from .map_file import Page

SPOTS = BANK, RIVER, RUN, GALLERY, GEODE, WORKS = (
    (-690, -125), (-400, 190), (-30, -110), (110, 235), (450, -150), (690, 225))
TRAILS = (((-1480, -165), (-1300, -110), (-1100, -125), (-920, -85), (-800, -95), BANK, (-580, -75)),
          ((-505, 135), (-470, 170), RIVER, (-330, 185), (-285, 150)),
          ((-150, -50), (-120, -85), RUN, (70, -95), (165, -110)), ((335, -135), GEODE, (540, -135), (590, -90)),
          ((665, 150), WORKS, (860, 280), (1100, 275), (1330, 255), (1440, 235)))
BRIDGES = (((-585, -78), (-505, 135)), ((-288, 152), (-150, -50)), ((165, -110), (335, -135)), ((590, -92), (665, 150)))
FAR_CRAGS = (
    Crag(((-1750, -220), (-1300, -255), (-900, -250), (-600, -240), (-470, -170), (-540, -60), (-800, -30),
          (-1100, -55), (-1400, -20), (-1750, -60)), 150),
    Crag(((350, -225), (620, -280), (1200, -270), (1750, -250), (1750, -110), (1300, -120), (950, -85), (620, -65),
          (410, -65), (315, -135)), 150),
    Crag(((-200, -170), (-60, -225), (110, -215), (195, -140), (120, -40), (-40, -5), (-200, -60)), 140))
NEAR_CRAGS = (
    Crag(((-590, 160), (-440, 110), (-270, 125), (-220, 210), (-320, 295), (-520, 280)), 42),
    Crag(((-30, 215), (80, 160), (270, 160), (330, 240), (220, 330), (20, 320)), 42),
    Crag(((440, 200), (560, 125), (760, 115), (1000, 135), (1400, 110), (1750, 130), (1750, 380), (1300, 400),
          (900, 350), (520, 325)), 55),
    Crag(((-1750, 300), (-1400, 270), (-1050, 310), (-920, 410), (-1100, 500), (-1750, 520)), 50))
FALLS_AT = (-345, -20, 0.72)
ENEMIES = (("shielder", -1080, -110, 0.7),)
CRAB = ("crab", 860, 330, 0.48)
HEADFRAME_AT = (1150, 215, 0.46)

ROCK = Palette("#38588c", "#222e62", "#6ca8cc", "#161c44")
FLOOR = matte_palette("#2c8490", "#225480", "#58c8a8")
SAND = Palette("#c0c8b0", "#84a0a4", "#f0f0cc", "#1c4468")
SHADE = "#101c44"
FAR_PROPS: tuple[Placement, ...] = (
    ("crystals", -860, -185, 0.8), ("crystal_spire", -520, -190, 0.42), ("mushroom_tree", -1190, -170, 0.46),
    ("adit", -1490, -175, 0.5), ("honeycaps", -1020, -150, 0.5), ("crystals_green", -1370, -60, 0.5),
    ("coil_fern", -930, -50, 0.4), ("stalagmites", -150, -165, 0.55), ("greencaps", -185, -110, 0.4),
    ("parasols", 1090, -190, 0.6), ("crystal_spire", 1330, -170, 0.62),
    ("honeycaps", 970, -125, 0.5), ("stalagmites", 1530, -170, 0.9), ("bells", 1200, -135, 0.5))
NEAR_PROPS: tuple[Placement, ...] = (
    ("honeycaps", -555, 215, 0.45), ("barrel", -265, 235, 0.42), ("furnace", 960, 190, 0.42),
    ("pipes", 1040, 170, 0.36), ("headframe", *HEADFRAME_AT), ("mine_cart", 1070, 345, 0.42),
    ("gold_ore", 540, 200, 0.5), ("adit", 1440, 215, 0.5), ("gold_ore", 1290, 350, 0.7), ("lamp_post", 1540, 330, 0.55),
    ("barrel", 1190, 330, 0.5), ("parasols", -1400, 390, 0.8), ("crystals", -1120, 410, 0.8),
    ("greencaps", -1000, 430, 0.6), ("bells", -1240, 460, 0.6), ("coil_fern", -1560, 470, 0.7))


def cavern(rng: random.Random) -> str:
    air = svg.transform(far_layers.sky(rng, ("#181f58", "#1f5488", "#2c90a4", "#205c88"), "#a4f8d8"),
                        -250, -330, scale=1.2)
    far = (svg.fade(svg.transform(far_layers.far_pillars(seeded_rng("caves/far_pillars")), -1700, -1500,
                                  scale=0.92), 0.6)
           + svg.transform(far_layers.lake(seeded_rng("caves/lake")), -1660, -270, scale=0.74, scale_y=0.6))
    lake = svg.gradient(svg.box(-1700, -230, 3400, 1000), (0, -230), (0, 680), [
        (0, "#38a8b8", 0), (0.1, "#38b4c4", 1), (0.45, "#2494b8", 1), (1, "#18447c", 1)])
    return (svg.path(WHOLE_PAGE, "#205c88") + air + defocused(far, 1.6) + lake
            + svg.glow(-300, 120, 900, 420, "#90fce8", 0.7)
            + land.ripples(rng, (-1620, -200, 1620, 675), 420, "#c8fff4"))


def island(rng: random.Random, crag: Crag) -> str:
    edge = land.crag_edge(rng, crag)
    waterline = svg.polygon(edge)
    wash = (svg.transform(svg.path(waterline, "#163870", 0.4), 0, crag.height * 1.35 + 20)
            + svg.transform(svg.stroke(waterline, "#b0fcf0", 26, 0.35), 0, crag.height + 12))
    moss = "".join(shade_unlined(snow_outline(rng, side, rng.uniform(11, 19)), MOSS.mixed(FLOOR.base, 0.3), 4)
                   for side in land.front_sides(edge))
    return (wash + land.cliff(rng, edge, crag.height, ROCK, "#2484ac") + land.scree(rng, edge, crag.height, ROCK)
            + land.plateau(rng, edge, FLOOR) + moss
            + "".join(floating_prop(rng.choice(("caves/sprouts", "caves/moss_tuft", "caves/shards", "caves/moss_tuft")),
                                    x, y - 4, rng.uniform(0.4, 0.65)) for x, y in edge if rng.random() < 0.4))


def acorn_path() -> str:
    """Draws the path of an acorn that bounces off crystal and stone into a bumper."""
    corners = ((-610, -262), (-525, -345), (-640, -450), (-690, -385))
    return (svg.stroke(polyline(corners), "#ffe890", 10, 0.25)
            + "".join(routes.dotted_line(pair, "#fff4b0") for pair in zip(corners, corners[1:]))
            + "".join(svg.transform(svg.path(glint_outline(24), "#ffffff"), *corner) for corner in corners[1:3])
            + colour_graded(floating_prop("caves/stalactites", -640, -690, 1.25), (0.55, 0.62, 0.7))
            + floating_prop("things/acorn", *corners[0], 0.9, 40))


def rafts() -> str:
    return "".join(svg.ellipse(x, y + 4, 58, 13, "#c8fff4", 0.5) + svg.ellipse(x, y + 3, 44, 8, "#1c6ca0", 0.8)
                   + svg.clip(svg.box(x - 60, y - 90, 120, 94), floating_prop("things/crate", x, y - 14, 0.6, angle))
                   for x, y, angle in ((-700, 250, -9), (-810, 205, 12), (-690, 360, 8)))


def great_geode() -> str:
    """Draws a split geode with a crystal at its heart, with the origin at its base."""
    hollow = (svg.circle(0, -150, 152, "#38306c") + svg.glow(0, -130, 170, 170, "#d8c8ff")
              + floating_prop("caves/giant_crystal", 0, -50, 0.11))
    return (svg.glow(0, -140, 340, 300, "#e0d8ff", 0.55) + svg.ellipse(-10, 4, 130, 22, SHADE, 0.5) + hollow
            + floating_prop("caves/geode_ring", 0, -150, 0.105)
            + "".join(floating_prop("caves/quartz", x, 8, size) for x, size in ((-95, 0.7), (105, 0.9))))


def boulder_ramp(rng: random.Random) -> str:
    slope = ((10, -178), (70, -200), (135, -245), (200, -310), (238, -325))
    stones = sorted(((x + rng.uniform(8, 20), y + drop) for x, y in routes.spaced_points(slope, 34)
                     for drop in range(22, round(-150 - y), 32)), key=lambda at: at[1])
    ramp = ("".join(faceted_stone(rng, stone_corners(rng, x, y, 32, 27), ROCK, rng.uniform(-0.2, 0.3))
                    for x, y in stones)
            + shade_unlined(snow_outline(rng, slope, 17), MOSS.mixed(FLOOR.base, 0.3), 4))
    rush = svg.stroke("M165 -372l44 -36M196 -366l40 -32M130 -388l30 -26", "#d8fcff", 5, 0.7)
    dust = "".join(floating_prop("caves/dust", x, y, size) for x, y, size in ((172, -305, 0.8), (200, -335, 0.55)))
    return ramp + rush + floating_prop("machines/boulder", 100, -310, 0.68, -20) + dust


def gantry(rng: random.Random) -> str:
    """Draws a crusher on its chain, with the origin at the middle of the ground beneath it."""
    legs = "".join(board(rng, x, -225, 18, 230, DECK_TIMBER) for x in (-86, 68))
    return (svg.ellipse(0, 0, 80, 16, SHADE, 0.5) + svg.stroke("M0 -220V-150", IRON.outline, 9)
            + svg.stroke("M0 -220V-150", IRON.rim, 4) + legs + board(rng, -104, -238, 208, 22, DECK_TIMBER)
            + floating_prop("machines/crusher", 0, -120, 0.58))


def booth(rng: random.Random) -> str:
    """Draws a fairground stall of targets, with the origin at the middle of its base."""
    awning = "".join(shade_unlined(f"M{x * 0.8} -205h{26 * 0.8}L{x + 26} -160a13 13 0 0 1 -26 0Z",
                                   (RED, CREAM)[index % 2], 3)
                     for index, x in enumerate(range(-104, 104, 26)))
    targets = "".join(svg.stroke(f"M{x} {y}V-45", TIMBER.rim, 4) + svg.transform(bulls_eye(19), x, y)
                      for x, y in ((-50, -84), (0, -112), (50, -84)))
    return (svg.glow(0, -90, 260, 220, AMBER.base, 0.6) + svg.path(svg.box(-88, -170, 176, 170), "#3c2848")
            + svg.glow(0, -110, 100, 80, AMBER.base, 0.8) + targets
            + "".join(board(rng, x, -170, 12, 172, DECK_TIMBER) for x in (-94, 82))
            + "".join(board(rng, -98, y, 196, 24, DECK_TIMBER) for y in (-48, -23)) + awning)


def rock_mound(rng: random.Random, x: float, y: float) -> str:
    """Draws a mound of rocks for a tunnel to lead into."""
    return "".join(faceted_stone(rng, stone_corners(rng, x + across * 62 + rng.uniform(-12, 12),
                                                    y - 30 - row * 58, 54, 48), ROCK,
                                 rng.uniform(-0.3, 0.2))
                   for row in range(4, -1, -1) for across in (place - (5 - row) / 2 for place in range(6 - row)))


def roof(rng: random.Random) -> str:
    vault = svg.transform(near_layers.roof(seeded_rng("caves/roof")), -1700, -655, scale=0.98, scale_y=0.62)
    threads = "".join(floating_prop("caves/glow_threads", x, -640, rng.uniform(0.7, 1.1))
                      for x in (-1450, -960, -130, 330, 620, 1010, 1420))
    return vault + threads


def foreground(rng: random.Random) -> str:
    dark = matte_palette("#16285c", "#101844", "#285890")
    return "".join(crystal_cluster(rng, x + 110, 700, height * 0.7, CYAN.mixed(dark.base, 0.45))
                   + spires(rng, x, 700, height, height, dark)
                   for x, height in ((-1560, 260), (-900, 170), (-300, 110), (420, 120), (1000, 220), (1500, 300)))


def draw(rng: random.Random) -> str:
    def dressed(placements: tuple[Placement, ...]) -> str:
        return land.standing_props([(f"caves/{name}", x, y, size) for name, x, y, size in placements], SHADE)

    crags = "".join(island(rng, crag) for crag in (*FAR_CRAGS, *NEAR_CRAGS))
    lamplight = "".join(svg.glow(x, y, 260, 130, "#ffe0a0", 0.4) for x, y in SPOTS)
    paths = ("".join(routes.trail(rng, points, SAND, 54) for points in TRAILS)
             + "".join(routes.bridge(rng, *ends, 12, DECK_TIMBER) for ends in BRIDGES))
    motes = "".join(light_point(rng.uniform(-1620, 1620), rng.uniform(-560, 560), rng.uniform(1.4, 3),
                                rng.choice((CYAN, GREEN)))
                    for _ in range(130))
    return (cavern(rng) + floating_prop("caves/waterfall", *FALLS_AT) + crags + lamplight
            + svg.transform(boulder_ramp(rng), -60)
            + rock_mound(rng, -1490, -175) + rock_mound(rng, 1450, 215) + paths + rafts()
            + land.shadows(ENEMIES, SHADE) + svg.glow(900, 130, 380, 240, "#ffb860", 0.55)
            + dressed(FAR_PROPS) + svg.transform(great_geode(), 680, -185) + dressed(NEAR_PROPS)
            + svg.transform(booth(rng), 240, 200, scale=0.62)
            + svg.transform(gantry(rng), 815, 180, scale=0.8) + roof(rng) + acorn_path() + motes
            + foreground(rng) + vignette("#0c1238", 0.5))


PAGE = Page("2-caves", "The Caves", "map/caves", draw, SPOTS,
            (("caves_waterfall", *FALLS_AT), ("caves_winding_wheel", *HEADFRAME_AT), ("bumper", -705, -325, 0.7),
             ("caves_bat", 330, -400, 0.9), *ENEMIES),
            CRAB, to_bonus=((-290, 235), (-160, 265), (-40, 255)), from_bonus=((250, 275), (400, 290), (560, 265)))
