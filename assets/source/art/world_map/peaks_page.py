"""Draws the peaks' page of the map: snowy crags that rise out of the clouds to the observatory."""

import random
from collections.abc import Sequence

from .. import svg
from ..bake import seeded_rng
from ..motifs import board
from ..peaks import facets, near_layers, sky, summits
from ..peaks.common import LAMPLIGHT, SNOW, TIMBER
from ..peaks.snow import snow_outline, snowdrift
from ..scenery.shapes import (Knot, centre_of, lerp_point, matte_palette, offset_curve, polyline, shade_unlined,
                              tapered_outline)
from ..scenery.tiling import masked
from ..shading import Palette, mix
from ..story.common import Placement, defocused, drawings, props, vignette
from . import land, routes
from .land import Crag, floating_prop
from .map_file import Page

SPOTS = SLIDE, WINDS, BRIDGES, FLOES, TOWERS, DOME = (
    (-670, 215), (-370, -40), (-40, 165), (90, -175), (400, 235), (660, -190))
TRAILS = (((-1190, 215), (-1080, 270), (-920, 280), (-790, 245), SLIDE, (-600, 195), (-570, 160)),
          ((-495, 0), (-450, -35), WINDS, (-300, -30), (-255, -5)), ((-150, 150), BRIDGES, (70, 180)),
          ((285, 235), TOWERS, (520, 260), (680, 240), (770, 175)), ((770, -135), (730, -170), DOME),
          (DOME, (760, -195), (860, -215)))
SUMMIT = Crag(((420, -240), (600, -300), (900, -315), (1080, -265), (1010, -170), (760, -110), (490, -125)), 540)
TARN_CRAG = Crag(((-90, -195), (20, -255), (200, -255), (275, -185), (180, -105), (-10, -105)), 520)
CRAGS = (
    Crag(((1230, -90), (1400, -140), (1750, -130), (1750, 0), (1450, 20), (1280, -10)), 330),
    Crag(((-570, -80), (-420, -140), (-250, -120), (-205, -40), (-290, 55), (-510, 40)), 420),
    Crag(((-190, 150), (-60, 95), (70, 115), (105, 205), (10, 280), (-145, 255)), 420))
SLOPES = Crag(((-1750, 60), (-1300, 30), (-850, 60), (-570, 120), (-490, 220), (-620, 320), (-950, 365), (-1350, 400),
               (-1750, 370)), 330)
TOWER_CRAG = Crag(((250, 215), (420, 140), (700, 125), (1000, 120), (1400, 150), (1750, 170), (1750, 400), (1300, 420),
                   (850, 370), (320, 335)), 330)
ICE = ((-50, -190), (30, -235), (180, -235), (235, -185), (160, -128), (10, -128))
CHUTE: tuple[Knot, ...] = ((-905, -235, 16), (-850, -185, 30), (-890, -105, 40), (-870, -10, 48), (-790, 75, 52),
                           (-700, 85, 50), (-635, 35, 44))
OBSERVATORY_AT = (840, -235, 0.38)
LODGE_AT = (-1200, 200, 0.44)
FLAG_AT = (-275, -85, 0.45)

ROCK = Palette("#586498", "#363e74", "#c4acb8", "#262c5c")
TRODDEN_SNOW = Palette("#b0b8e0", "#8c98d0", "#dcd8f0", "#6474b4")
MOUNTAIN_COLOURS = summits.RangeColours(470, ("#fffaf0", "#f4f0f8", SNOW.base), ("#a8bce8", "#a8bce8", "#c8d8f4"),
                                        ("#9890b8", "#b0b0d4", "#ccd8f0"), ("#586498", "#6878b0", "#a8bce4"))
GLAZE = matte_palette("#7cd0f0", "#4094d4", "#e4fcff")
PROPS: tuple[Placement, ...] = (
    ("pine_tall", 1420, -70, 0.4), ("pine", 1560, -40, 0.42), ("shrine", 1340, -40, 0.4), ("spruce", 1020, -250, 0.36),
    ("observatory", *OBSERVATORY_AT), ("juniper", 940, -180, 0.4),
    ("flagpole", *FLAG_AT), ("cairn", 45, 125, 0.3), ("pine_tall", -1480, 130, 0.45),
    ("pine", -1380, 110, 0.4), ("lodge", *LODGE_AT), ("spruce", -1010, 160, 0.42), ("sapling", -960, 150, 0.45),
    ("pine", -1570, 280, 0.5), ("skis", -800, 190, 0.45), ("woodpile", -1400, 290, 0.42), ("snow_fox", -940, 225, 0.5),
    ("sledge", -850, 330, 0.4), ("lantern_post", -560, 275, 0.45), ("winterberry", -1150, 350, 0.5),
    ("crystals", 900, 300, 0.6), ("spruce", 1080, 150, 0.45), ("pine", 1480, 240, 0.52), ("tent", 1310, 250, 0.46),
    ("hearth", 1300, 350, 0.55), ("rowan", 1590, 370, 0.45), ("rocks", 1130, 380, 0.5))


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
    for piece in facets.voronoi_cells(rng, 320, 130, 14, 2):
        middle = centre_of(piece)
        floe = svg.polygon([lerp_point(middle, corner, rng.uniform(0.74, 0.92)) for corner in piece])
        floes += svg.transform(svg.path(floe, GLAZE.shadow), 0, 6)
        floes += shade_unlined(floe, GLAZE.mixed("#ffffff", rng.random() / 2), 3)
    return (svg.stroke(shore, SNOW.shadow, 14) + svg.path(shore, "#24589c")
            + svg.clip(shore, svg.transform(floes, -65, -245)) + svg.stroke(shore, SNOW.base, 5)
            + props(("peaks/iceberg", 185, -232, 0.12), ("peaks/iceberg", -5, -230, 0.07)))


def bell_tower(shaft: float) -> str:
    """Draws a tower with a bell in its belfry, with the origin at its base."""
    sprites = drawings()
    return (svg.ellipse(-40, 10, 380, 70, SNOW.shadow, 0.8)
            + svg.clip(svg.box(-400, -shaft, 800, shaft), sprites["peaks/tower_shaft"])
            + svg.glow(0, -shaft - 230, 420, 420, LAMPLIGHT) + svg.transform(sprites["peaks/belfry"], 0, -shaft)
            + svg.transform(sprites["peaks/tower_bell_body"], 0, -shaft - 370, 12, 1.2)
            + snowdrift(0, 330, 70))


def bell_towers() -> str:
    rope = svg.stroke("M545 60Q595 130 655 35", TIMBER.shadow, 3.5)
    return rope + "".join(svg.transform(bell_tower(shaft), x, y, scale=size)
                          for shaft, x, y, size in ((800, 655, 180, 0.14), (520, 535, 195, 0.15)))


def high_winds() -> str:
    gusts = "".join(floating_prop("machines/gust", x, y, size, angle) for x, y, size, angle in (
        (-600, -300, 0.8, -6), (-380, -390, 0.7, 4), (-170, -330, 0.7, -10), (-660, -170, 0.5, 0)))
    return svg.transform(props(("peaks/pine_bent", 0, 0, 0.36)), -490, -80, 8) + gusts


def crossings(rng: random.Random) -> str:
    slats = "".join(svg.transform(board(rng, -22, -5, 44, 10), x, y, angle)
                    for x, y, angle in ((178, 300, 35), (-235, 160, -50), (-252, 225, 20)))
    return (routes.bridge(rng, (-572, 160), (-497, 5), 10)
            + routes.bridge(rng, (-255, -5), (-155, 148), 22, missing=(5,))
            + routes.bridge(rng, (75, 180), (285, 235), 26, missing=(3, 8)) + routes.ladder((775, 165), (775, -140))
            + slats)


def draw(rng: random.Random) -> str:
    crags = ("".join(snowy_crag(rng, crag) for crag in (TARN_CRAG, SUMMIT, *CRAGS[:-1]))
             + cloud_row(rng, 275, 40, "#f8dcd0", "#98a0cc") + cloud_row(rng, 335, 46, "#ecd4d4", "#8c98c8")
             + cloud_row(rng, 405, 52, "#e0ccd8", "#808cc4") + snowy_crag(rng, CRAGS[-1]) + snowy_crag(rng, SLOPES)
             + snowy_crag(rng, TOWER_CRAG) + cloud_row(rng, 480, 62, "#d8c8dc", "#7480bc")
             + cloud_row(rng, 590, 80, "#a8a8d4", "#5464a4"))
    lamplight = "".join(svg.glow(x, y, 240, 110, LAMPLIGHT, 0.55) for x, y in ((-1200, 240), (820, -200), (1300, 340)))
    dressing = props(*((f"peaks/{name}", x, y, size) for name, x, y, size in sorted(PROPS, key=lambda at: at[2])))
    snowfall = "".join(svg.circle(rng.uniform(-1620, 1620), rng.uniform(-675, 675), rng.uniform(1.4, 3.6), "#ffffff",
                                  rng.uniform(0.4, 0.9)) for _ in range(300))
    return (background() + crags + long_slide(rng) + thin_ice(rng)
            + "".join(routes.trail(rng, way, TRODDEN_SNOW, 52) for way in TRAILS)
            + lamplight + high_winds() + crossings(rng) + bell_towers() + dressing + snowfall
            + vignette("#181c50", 0.45))


PAGE = Page("3-peaks", "The Peaks", "map/peaks", draw, SPOTS,
            (("peaks_telescope", *OBSERVATORY_AT), ("peaks_flag", *FLAG_AT), ("peaks_campfire", 1300, 350, 0.55),
             ("swooper", 1000, 60, 0.8)),
            ("owl", 510, -285, 0.5), to_bonus=((-260, -75), (-150, -130), (-40, -165)),
            from_bonus=((230, -160), (370, -150), (520, -170)))
