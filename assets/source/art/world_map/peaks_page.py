"""Draws the peaks' page of the map: snowy crags that rise out of the clouds to the observatory."""

import random
from collections.abc import Sequence

from .. import svg
from ..bake import seeded_rng
from ..motifs import board
from ..peaks import facets, near_layers, sky, summits
from ..peaks.common import LAMPLIGHT, SNOW, TIMBER
from ..peaks.snow import snow_outline
from ..scenery.shapes import (Knot, centre_of, lerp_point, matte_palette, offset_curve, polyline, shade_unlined,
                              tapered_outline)
from ..scenery.tiling import masked
from ..shading import WOOD, Palette, mix
from ..story.common import Placement, defocused, props, vignette
from . import land, routes
from .land import Crag, floating_prop
from .map_file import Page

SPOTS = SLIDE, WINDS, BRIDGES, DOME, FLOES = (-670, 215), (-370, -40), (-20, 130), (410, -195), (660, 225)
TRAILS = (((-1190, 215), (-1080, 270), (-920, 280), (-790, 245), SLIDE, (-600, 195), (-570, 160)),
          ((-495, 0), (-450, -35), WINDS, (-300, -30), (-255, -5)),
          ((-135, 120), BRIDGES, (85, 115)), ((305, -150), (340, -185), DOME, (520, -185), (620, -190), (680, -215)))
SUMMIT = Crag(((190, -240), (380, -300), (700, -315), (900, -265), (830, -170), (560, -115), (280, -125)), 540)
CRAGS = (
    Crag(((1130, -90), (1350, -140), (1750, -130), (1750, 0), (1400, 20), (1180, -10)), 330),
    Crag(((-570, -80), (-420, -140), (-250, -120), (-205, -40), (-290, 55), (-510, 40)), 420),
    Crag(((175, 0), (235, -35), (330, -20), (330, 35), (220, 50)), 380),
    Crag(((-175, 115), (-40, 60), (100, 80), (135, 170), (30, 245), (-130, 220)), 420))
SLOPES = Crag(((-1750, 60), (-1300, 30), (-850, 60), (-570, 120), (-490, 220), (-620, 320), (-950, 365), (-1350, 400),
               (-1750, 370)), 330)
LAKE_CRAG = Crag(((470, 200), (640, 125), (1000, 110), (1400, 150), (1750, 170), (1750, 400), (1300, 420), (850, 370),
                  (530, 310)), 330)
ICE = ((570, 230), (690, 175), (830, 180), (960, 150), (1170, 200), (1130, 260), (1190, 315), (980, 345), (830, 318),
       (680, 310))
CHUTE: tuple[Knot, ...] = ((-905, -235, 16), (-850, -185, 30), (-890, -105, 40), (-870, -10, 48), (-790, 75, 52),
                           (-700, 85, 50), (-635, 35, 44))
OBSERVATORY_AT = (650, -235, 0.44)
LODGE_AT = (-1200, 200, 0.44)
FLAG_AT = (-275, -85, 0.45)

ROCK = Palette("#586498", "#363e74", "#c4acb8", "#262c5c")
TRODDEN_SNOW = Palette("#b0b8e0", "#8c98d0", "#dcd8f0", "#6474b4")
MOUNTAIN_COLOURS = summits.RangeColours(470, ("#fffaf0", "#f4f0f8", SNOW.base), ("#a8bce8", "#a8bce8", "#c8d8f4"),
                                        ("#9890b8", "#b0b0d4", "#ccd8f0"), ("#586498", "#6878b0", "#a8bce4"))
GLAZE = matte_palette("#7cd0f0", "#4094d4", "#e4fcff")
PROPS: tuple[Placement, ...] = (
    ("pine_tall", 1420, -70, 0.4), ("pine", 1560, -40, 0.42), ("shrine", 1270, -40, 0.4), ("spruce", 830, -250, 0.36),
    ("observatory", *OBSERVATORY_AT), ("stone_lantern", 500, -255, 0.4), ("juniper", 760, -180, 0.4),
    ("flagpole", *FLAG_AT), ("sapling", 55, 75, 0.42), ("cairn", -90, 80, 0.36), ("pine_tall", -1480, 130, 0.45),
    ("pine", -1380, 110, 0.4), ("lodge", *LODGE_AT), ("spruce", -1010, 160, 0.42), ("sapling", -960, 150, 0.45),
    ("pine", -1570, 280, 0.5), ("skis", -800, 190, 0.45), ("woodpile", -1400, 290, 0.42), ("snow_fox", -940, 225, 0.5),
    ("sledge", -850, 330, 0.4), ("lantern_post", -560, 275, 0.45), ("winterberry", -1150, 350, 0.5),
    ("crystals", 820, 160, 0.6), ("spruce", 1080, 150, 0.45), ("pine", 1480, 240, 0.52), ("tent", 1310, 250, 0.46),
    ("hearth", 1300, 350, 0.55), ("rowan", 1590, 370, 0.45), ("sapling", 555, 175, 0.42), ("rocks", 1130, 380, 0.5))


def background() -> str:
    air = svg.transform(sky.dusk(seeded_rng("peaks/sky")), -1632, -840, scale=1.36)
    lights = svg.blur(svg.transform(sky.aurora(seeded_rng("peaks/aurora")), -1750, -330, scale=0.8, scale_y=0.7), 3)
    ranges = (svg.transform(summits.far_summits(seeded_rng("peaks/far_summits")), -1700, -60, scale=0.92)
              + svg.transform(summits.summits(seeded_rng("peaks/summits")), -1660, 20, scale=0.74, scale_y=0.68))
    sea = svg.transform(near_layers.cloud_sea(seeded_rng("peaks/cloud_sea")), -1750, -10, scale=0.92, scale_y=1.1)
    return air + lights + defocused(ranges + sea, 1.2)


def cloud_row(rng: random.Random, level: float, size: float, light: str, shadow: str) -> str:
    """Draws one row of the sea of cloud, which hides the bases of the crags behind it."""
    return svg.transform(near_layers.cloud_puffs(rng, 3400, level, size, light, mix(light, shadow, 0.5), shadow), -1700)


def drifts(rng: random.Random, edge: Sequence[svg.Point]) -> str:
    """Draws ridges of windblown snow, each with a bright top over a blue hollow."""
    middle = centre_of(edge)
    places = (lerp_point(middle, corner, rng.uniform(0.3, 1)) for corner in edge)
    return "".join(svg.transform(svg.glow(-10, 8, 80, 20, SNOW.shadow, 0.9)
                                 + svg.path("M-60 4Q-20 0 0 -10Q24 -14 66 6Q24 -4 2 -2Q-20 6 -60 4Z", "#ffffff", 0.85),
                                 x, y, scale=rng.uniform(0.6, 1.3)) for x, y in places)


def snowy_crag(rng: random.Random, crag: Crag) -> str:
    edge = land.crag_edge(rng, crag)
    brow = land.front_sides(edge)
    ledges = "".join(shade_unlined(snow_outline(rng, ((left, y + drop), (right, other_y + drop)), 9),
                                   SNOW.mixed(SNOW.shadow, 0.5), 3)
                     for (left, y), (right, other_y) in brow for drop in [rng.uniform(70, 420)]
                     if drop < crag.height - 30)
    icicles = "".join(facets.icicle_row(rng, *side, rng.uniform(30, 80)) for side in brow)
    cornice = "".join(shade_unlined(snow_outline(rng, side, rng.uniform(20, 28)), SNOW, 6) for side in brow)
    return (land.cliff(rng, edge, crag.height, ROCK, "#8490c8") + ledges + icicles + cornice
            + land.plateau(rng, edge, SNOW) + svg.clip(svg.polygon(edge), drifts(rng, edge)))


def snowy_mountain(rng: random.Random) -> str:
    """Draws a snowy mountain with the origin at its base, where it fades into the slope."""
    rock = summits.mountain(rng, (0, -470), 410, MOUNTAIN_COLOURS, 2)
    melting = svg.gradient(svg.box(-560, -500, 930, 500), (0, -70), (0, -10),
                           svg.even_stops("#ffffff", ("#ffffff", 0)))
    return masked(rock, melting)


def long_slide(rng: random.Random) -> str:
    """Draws an ice slide that runs down a snowy mountain and ends in a jump."""
    struts = svg.stroke("M-640 50V120M-680 90V125M-640 70L-680 122", TIMBER.base, 8)
    streaks = "".join(svg.stroke(polyline(offset_curve(CHUTE, side)[start:start + 12]), "#ffffff", 3, 0.8)
                      for side, start in ((-0.3, 4), (0.35, 14), (-0.25, 24), (0.2, 35)))
    pennants = "".join(svg.stroke(f"M{x} {y}v-44", TIMBER.shadow, 3.5)
                       + svg.path(f"M{x} {y - 46}l26 9l-26 10Z", "#e8505c")
                       for x, y in ((-905, -270), (-838, -105), (-915, 0), (-790, 35)))
    return (svg.transform(snowy_mountain(rng), -905, 190) + struts
            + svg.transform(svg.stroke(tapered_outline(CHUTE), SNOW.shadow, 15), -2, 6)
            + svg.stroke(tapered_outline(CHUTE), "#ffffff", 11)
            + shade_unlined(tapered_outline(CHUTE), GLAZE, 9) + streaks + pennants)


def thin_ice(rng: random.Random) -> str:
    shore = svg.polygon(land.closed_curve(ICE))
    floes = ""
    for piece in facets.voronoi_cells(rng, 700, 240, 34, 2):
        middle = centre_of(piece)
        floe = svg.polygon([lerp_point(middle, corner, rng.uniform(0.74, 0.92)) for corner in piece])
        floes += svg.transform(svg.path(floe, GLAZE.shadow), 0, 6)
        floes += shade_unlined(floe, GLAZE.mixed("#ffffff", rng.random() / 2), 3)
    return (svg.stroke(shore, SNOW.shadow, 14) + svg.path(shore, "#24589c")
            + svg.clip(shore, svg.transform(floes, 540, 130)) + svg.stroke(shore, SNOW.base, 5))


def high_winds() -> str:
    gusts = "".join(floating_prop("machines/gust", x, y, size, angle) for x, y, size, angle in (
        (-600, -300, 1.3, -6), (-330, -350, 1.1, 4), (-130, -230, 1.3, -10), (-660, -170, 0.8, 0)))
    return svg.transform(props(("peaks/pine_bent", 0, 0, 0.36)), -490, -80, 8) + gusts


def crossings(rng: random.Random) -> str:
    slats = "".join(svg.transform(board(rng, -22, -5, 44, 10), x, y, angle)
                    for x, y, angle in ((178, 135, 35), (-215, 160, -50), (-232, 225, 20)))
    return (routes.bridge(rng, (-572, 160), (-497, 5), 10)
            + routes.bridge(rng, (-255, -5), (-140, 118), 22, missing=(5,))
            + routes.bridge(rng, (95, 112), (215, 15), 16, missing=(3, 6)) + routes.ladder((288, 15), (305, -165))
            + slats
            + routes.bridge(rng, (115, 190), (500, 225), 46, WOOD.mixed(ROCK.base, 0.35), (7, 15))
            + routes.stepping_stones(rng, ((525, 228), FLOES), TRODDEN_SNOW))


def draw(rng: random.Random) -> str:
    crags = (snowy_crag(rng, SUMMIT) + "".join(snowy_crag(rng, crag) for crag in CRAGS[:-1])
             + cloud_row(rng, 275, 40, "#f8dcd0", "#98a0cc") + cloud_row(rng, 335, 46, "#ecd4d4", "#8c98c8")
             + cloud_row(rng, 405, 52, "#e0ccd8", "#808cc4") + snowy_crag(rng, CRAGS[-1]) + snowy_crag(rng, SLOPES)
             + snowy_crag(rng, LAKE_CRAG) + cloud_row(rng, 480, 62, "#d8c8dc", "#7480bc")
             + cloud_row(rng, 590, 80, "#a8a8d4", "#5464a4"))
    lamplight = "".join(svg.glow(x, y, 240, 110, LAMPLIGHT, 0.55) for x, y in ((-1200, 240), (620, -200), (1300, 340)))
    dressing = props(*((f"peaks/{name}", x, y, size) for name, x, y, size in sorted(PROPS, key=lambda at: at[2])))
    snowfall = "".join(svg.circle(rng.uniform(-1620, 1620), rng.uniform(-675, 675), rng.uniform(1.4, 3.6), "#ffffff",
                                  rng.uniform(0.4, 0.9)) for _ in range(300))
    return (background() + crags + long_slide(rng) + thin_ice(rng)
            + "".join(routes.trail(rng, way, TRODDEN_SNOW, 52) for way in TRAILS)
            + lamplight + high_winds() + crossings(rng) + dressing + snowfall + vignette("#181c50", 0.45))


PAGE = Page("3-peaks", "The Peaks", "map/peaks", draw, SPOTS, (
    ("peaks_telescope", *OBSERVATORY_AT), ("peaks_flag", *FLAG_AT), ("peaks_campfire", 1300, 350, 0.55),
    ("owl", 200, -285, 0.54), ("swooper", 900, 70, 0.8)))
