"""Draws the meadow's page of the map, which passes from morning at the den to moonrise beyond the mill."""

import random

from .. import svg
from ..bake import seeded_rng
from ..caves.common import AMBER, CYAN, light_point
from ..caves.fungi import CAP, mushroom_cluster
from ..meadow.background import countryside, hills, mountains, sky
from ..meadow.plants.foliage import SHADED, SUNLIT
from ..motifs import board, glint_outline
from ..scenery.shapes import Knot, offset_curve, spline, tapered_outline
from ..scenery.tiling import masked
from ..shading import Palette
from ..story.common import WHOLE_PAGE, Placement, colour_graded, defocused, skyline_profile, vignette
from . import routes
from .farmland import SHADE, TURF, bale, cornfield, grass_and_flowers, ground_fold, hedgerow, sheep, tufts
from .land import closed_curve, floating_prop, hillock, ripples, shadows, standing_props
from .map_file import Page

SPOTS = DEN, HILLS, ORCHARD, GLADE, FAIR, MILL = (
    (-670, 205), (-400, -70), (-10, 200), (130, -165), (370, 215), (660, -70))
ROAD = ((-810, 108), (-780, 175), DEN, (-540, 185), (-500, 100), (-540, 10), (-500, -52), HILLS, (-300, -40),
        (-280, 50), (-270, 130), (-200, 180), (-110, 190), ORCHARD, (130, 235), (260, 240), FAIR, (465, 170), (470, 85),
        (480, 5), (560, -50), MILL, (760, -70), (835, -102))
BROOK: tuple[Knot, ...] = ((-90, -268, 4), (-170, -215, 16), (-110, -150, 28), (-170, -60, 40), (-140, 50, 50),
                           (-180, 180, 66), (-300, 290, 84), (-330, 420, 110), (-130, 560, 140), (-160, 760, 170))
POND = ((990, 315), (1050, 260), (1160, 248), (1260, 218), (1390, 245), (1380, 300), (1440, 350), (1310, 405),
        (1190, 388), (1070, 385))
MILL_AT = (830, -115, 0.4)
CAROUSEL_AT = (865, 300, 0.22)
ENEMIES = (("beetle", -590, -85, 0.6), ("hopper", 230, 345, 0.6))
BOAR = ("boar", 520, -165, 0.5)
TREE = ("golden_tree", -935, 35, 0.4)
CUBS = (("cub", -855, 185, 0.72), ("cub", -835, 305, 0.72), ("cub", -725, 118, 0.66), ("cub", -950, 235, 0.72),
        ("cub", -1020, 140, 0.72))
MOON = (660, -575)

DIRT_ROAD = Palette("#f4dc9c", "#dcb078", "#fff4cc", "#8c7c44")
LANDMARKS: tuple[Placement, ...] = (
    ("fox_den", -810, 95, 0.5), ("sunflowers", -655, 85, 0.42), ("fence", -590, 120, 0.36), ("bush", -1090, 150, 0.5),
    ("beehive", -1110, 270, 0.5), ("foxgloves", -1155, 275, 0.5), ("haystack", -265, -160, 0.3),
    ("hay_cart", -400, 105, 0.28), ("sunflowers", -440, 300, 0.42), ("apple_tree", 255, 100, 0.26),
    ("blossom_tree", 40, 75, 0.24), ("apple_tree", -65, 60, 0.26), ("apple_tree", 150, 150, 0.28),
    ("apple_basket", 225, 175, 0.5), ("pumpkins", 500, 330, 0.42), ("windmill", *MILL_AT),
    ("flour_sacks", 930, -90, 0.36), ("fence", 1010, -90, 0.3), ("scarecrow", 345, 60, 0.36),
    ("bush", -85, -250, 0.26), ("rock", -130, -240, 0.26), ("rock", 1080, 405, 0.5),
    ("pebbles", 1380, 392, 0.55), ("bush_small", -1090, 490, 0.7), ("poppies", -900, 520, 0.7), ("bush", -690, 20, 0.3),
    ("berry_bush", -640, 380, 0.4), ("bush", -480, 330, 0.36), ("reeds", -105, 110, 0.36), ("reeds", -215, 330, 0.5),
    ("rock", -200, -20, 0.36), ("cottage", -1440, 30, 0.36), ("well", -1300, 90, 0.36), ("barn", 1280, -110, 0.34),
    ("haystack", 1130, -90, 0.3), ("oak", 1500, 170, 0.4), ("birch", 1110, 150, 0.42), ("birch", 1210, 170, 0.36),
    ("reeds", 1430, 290, 0.55), ("reeds", 1010, 370, 0.5), ("berry_bush", 1500, 450, 0.7), ("stump", -1120, 400, 0.55),
    ("rock", -1390, 350, 0.9), ("berry_bush", -1290, 370, 0.6), ("birch", -1560, 300, 0.52),
    ("lavender", -800, 345, 0.55), ("poppies", -560, 345, 0.55), ("daisies", -110, 350, 0.55),
    ("mushrooms", -1010, 380, 0.5), ("bluebells", 950, 480, 0.7), ("fence", -1020, 500, 0.6))


def day_to_night_sky(rng: random.Random) -> str:
    day = svg.gradient(WHOLE_PAGE, (0, -700), (0, -280), svg.even_stops("#3c98dc", "#8cd0ec", "#f8eccc"))
    night = svg.gradient(WHOLE_PAGE, (0, -700), (0, -280), svg.even_stops("#20245c", "#5c509c", "#f0a094"))
    stars = "".join(svg.transform(svg.path(glint_outline(rng.uniform(2.5, 8)), "#fff8e8"), rng.uniform(500, 1620),
                                  rng.uniform(-675, -430)) for _ in range(90))
    clouds = svg.transform(sky.clouds(seeded_rng("meadow/clouds")), -2040, -470, scale=0.62)
    return (day + clouds + masked(night + stars, night_mask(260, 960)) + svg.glow(560, -400, 640, 400, "#ffb890")
            + svg.glow(*MOON, 230, 230, "#e0ecff", 0.7) + svg.circle(*MOON, 50, "#fffcec")
            + svg.blur("".join(svg.path(svg.blob(rng, MOON[0] + x, MOON[1] + y, size, size), "#dce0ec", 0.8)
                               for x, y, size in ((-16, -18, 17), (-27, 4, 11), (4, -26, 10), (14, 18, 9))), 2))


def night_mask(start: float, end: float) -> str:
    return svg.gradient(WHOLE_PAGE, (start, 0), (end, 0),
                        svg.even_stops(*(("#ffffff", fraction) for fraction in (0, 0.15, 0.5, 0.85, 1))))


def background() -> str:
    return defocused(svg.transform(mountains.mountains(seeded_rng("meadow/mountains")), -1750, -330,
                                   scale=0.76, scale_y=0.5)
                     + svg.transform(hills.far_hills(seeded_rng("meadow/far_hills")), -1660, -310,
                                     scale=0.82, scale_y=0.62), 0.7)


def pasture(rng: random.Random) -> str:
    top = skyline_profile({-1700: -230, -1150: -262, -650: -235, -90: -268, 300: -240, 1000: -255, 1700: -225})
    outline = svg.polygon([*((x, top(x)) for x in range(-1700, 1701, 20)), (1700, 750), (-1700, 750)])
    copses = "".join(countryside.tree(rng, (x, top(x) + 6), rng.uniform(48, 84),
                                      rng.choice((hills.ORCHARD, hills.ORCHARD, hills.IN_BLOSSOM)), 7,
                                      hills.ORCHARD_BARK)
                     for centre in (-1520, -1300, -900, 30, 170, 930, 1400, 1560)
                     for x in (centre + rng.uniform(-80, 80) for _ in range(4)))
    domes = ((-1380, -60, 380, 150), (-770, -130, 270, 220), (-560, -110, 210, 165), (-320, -120, 200, 150),
             (1200, -20, 340, 170), (-680, 20, 230, 130), (-1080, 190, 420, 220))
    swells = "".join(map(ground_fold, (
        skyline_profile({-1700: 40, -1200: 110, -500: 0, 0: 60, 500: 130, 1100: 20, 1700: 90}),
        skyline_profile({-1700: 260, -1250: 215, -650: 300, 100: 270, 700: 400, 1400: 350, 1700: 380}),
        skyline_profile({-1700: 470, -1050: 420, -200: 560, 800: 450, 1700: 520}))))
    greens = svg.even_stops("#b4d880", "#7cbc54", "#54a448", "#2c7850")
    return (copses + svg.gradient(outline, (0, -260), (0, 680), greens) + swells
            + "".join(hillock(*dome, TURF.mixed("#348450", max(0, dome[1] / 1100))) for dome in domes))


def waters(rng: random.Random) -> str:
    brook, pond = tapered_outline(BROOK), svg.polygon(closed_curve(POND))
    body = svg.stroke(brook + pond, "#3c8450", 16, 0.6) + svg.stroke(brook + pond, "#d8d098", 7)
    for outline in (brook, pond):
        body += (svg.gradient(outline, (0, -260), (0, 600), svg.even_stops("#b0e8ec", "#50bce0", "#2c90cc"))
                 + svg.clip(outline, svg.transform(svg.stroke(outline, "#20709c", 12, 0.45), 0, 4)))
    glints = "".join(svg.ellipse(x + rng.uniform(-0.3, 0.3) * width, y, width * rng.uniform(0.08, 0.22), 1.7,
                                 "#ffffff", 0.75)
                     for x, y, width in spline(BROOK, 7))
    lily = svg.path("M0 0L18 -7A20 20 0 1 0 19 5Z", "#6cbc5c") + svg.circle(-4, -9, 6, "#ffd8e8")
    lilies = "".join(svg.transform(lily, x, y, scale_y=0.5)
                     for x, y in ((1290, 280), (1340, 320), (1275, 355), (1060, 340)))
    return body + glints + lilies


def waterside_grass(rng: random.Random) -> str:
    """Draws grass that softens the edges of the brook and the pond."""
    banks = [*offset_curve(BROOK, -1.3)[42:], *offset_curve(BROOK, 1.3)[42:], *closed_curve(POND, 4)]
    return "".join(tufts(rng, x, y - 4, 0.09) for x, y in banks if rng.random() < 0.6)


def sheep_bale_and_seesaw(rng: random.Random) -> str:
    """Draws a bale that bounces from hill to hill, the sheep that watch it, and the orchard's seesaw."""
    flock = "".join(svg.transform(sheep(), x, y, scale=side * 0.85, scale_y=0.85) for x, y, side in (
        (-640, -150, 1), (-500, -160, -1), (-560, -215, 1), (-1350, -140, 1), (-1440, -120, -1)))
    bounds = (routes.dotted_line(((-760, -362), (-700, -392), (-630, -370), (-570, -290)), "#fffce8")
              + routes.dotted_line(((-552, -292), (-505, -352), (-440, -368), (-385, -340)), "#fffce8"))
    beam = (board(rng, -75, -5, 150, 11)
            + floating_prop("things/crate", -54, -24, 0.38) + floating_prop("things/acorn", 58, -18, 0.7))
    seesaw = floating_prop("machines/trestle", 0, 0, 0.34) + svg.transform(beam, 0, -4, -13)
    return flock + bounds + svg.transform(bale(), -340, -305) + svg.transform(seesaw, 95, 345)


def fair() -> str:
    stands = (("meadow/big_top", 655, 235, 0.17), ("meadow/carousel", *CAROUSEL_AT),
              ("meadow/toffee_stall", 610, 340, 0.2))
    return (svg.glow(720, 220, 380, 200, "#ffd080", 0.6) + floating_prop("meadow/helter_skelter", 815, 175, 0.095)
            + standing_props(stands, SHADE) + floating_prop("meadow/light_string", 720, 262, 0.17))


def glade(rng: random.Random) -> str:
    """Draws a clearing in a wood so dark that it is always night there."""
    x, y = GLADE
    trees = "".join(countryside.tree(rng, (x + across, y + down), height, hills.ORCHARD, 8, hills.ORCHARD_BARK)
                    for across, down, height in ((-50, -75, 170), (45, -80, 185), (-125, -50, 150), (130, -50, 160)))
    return (svg.radial(x, y - 10, 230, 95, [(0.5, "#1c3468", 0.85), (1, "#1c3468", 0)])
            + colour_graded(trees, (0.26, 0.42, 0.7), (0.03, 0.04, 0.17))
            + svg.glow(x, y - 50, 170, 110, "#a0f0ff", 0.6)
            + floating_prop("meadow/giant_toadstool", x - 105, y - 32, 0.17)
            + svg.transform(mushroom_cluster(rng, 90, CAP, CYAN), x + 105, y - 35)
            + "".join(light_point(x + rng.uniform(-170, 170), y - rng.uniform(20, 200), 2.2, AMBER) for _ in range(22)))


def night_lights(rng: random.Random) -> str:
    """Draws everything that shines. It is drawn after the land is darkened for dusk, so that it stays bright."""
    fireflies = "".join(light_point(rng.uniform(860, 1600), rng.uniform(-40, 560), rng.uniform(1.6, 3.4), AMBER)
                        for _ in range(60))
    moonlight = svg.clip(svg.polygon(closed_curve(POND)), svg.glow(1150, 310, 170, 100, "#e8f4ff", 0.8)
                         + ripples(rng, (1105, 255, 1195, 380), 22, "#ffffff"))
    return moonlight + fair() + glade(rng) + fireflies


def draw(rng: random.Random) -> str:
    hedges = (hedgerow(rng, ((-1620, -90), (-1400, -75), (-1200, -110)), 24, SUNLIT)
              + hedgerow(rng, ((930, 70), (1200, 30), (1620, 80)), 42, SHADED))
    props = standing_props([(f"meadow/{name}", x, y, size) for name, x, y, size in LANDMARKS], SHADE,
                           lambda placement: tufts(rng, *placement[1:]))
    near = (hedgerow(rng, ((-1660, 520), (-1400, 620), (-1050, 670), (-500, 720)), 85, SHADED)
            + hedgerow(rng, ((200, 720), (900, 680), (1300, 630), (1660, 520)), 85, SHADED))
    land = (background() + pasture(rng)
            + grass_and_flowers(rng) + routes.trail(rng, ROAD, DIRT_ROAD) + waters(rng) + waterside_grass(rng)
            + routes.bridge(rng, (-250, 158), (-110, 190), -16) + hedges
            + shadows([TREE], SHADE) + sheep_bale_and_seesaw(rng)
            + svg.transform(cornfield(rng), -185, -55) + shadows(ENEMIES, SHADE) + props + near)
    dusk = masked(colour_graded(land, (0.36, 0.56, 0.76), (0.03, 0.04, 0.17)), night_mask(520, 1160))
    return (day_to_night_sky(rng) + land + dusk + floating_prop("meadow/balloon", -1380, -400, 0.42)
            + svg.glow(560, -260, 460, 260, "#ffd080", 0.3) + night_lights(rng) + vignette("#203050", 0.3))


PAGE = Page("1-meadow", "The Meadow", "map/meadow", draw, SPOTS,
            (("meadow_den_smoke", -810, 95, 0.5), ("meadow_sails", *MILL_AT), ("meadow_carousel", *CAROUSEL_AT),
             ("meadow_kite", -330, -250, 0.2), *ENEMIES, ("meadow_butterfly_yellow", -400, 190, 0.8)),
            BOAR, to_bonus=((-290, -115), (-170, -110), (-50, -135)), from_bonus=((270, -135), (390, -90), (520, -95)),
            tree=TREE, cubs=CUBS)
