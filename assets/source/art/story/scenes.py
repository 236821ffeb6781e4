"""Composes the opening's two pictures. Each is drawn from far to near, with the origin at its centre."""

import random

from .. import characters as friends
from .. import svg
from ..bake import seeded_rng
from ..bosses import boar, boar_clips, crab, crab_clips, owl, owl_clips
from ..fox import locomotion, skeleton
from ..meadow.background import hills, mountains, sky
from ..meadow.plants.foliage import LeafColours
from ..peaks import summits as peaks
from ..scenery.tiling import repeat
from . import characters, storm_parts, tree
from .common import base_grass, colour_graded, defocused, grassy_hill, props, shadow, skyline_profile, vignette

FAR_GRASS = LeafColours("#3c7c74", "#6cac74", "#c4dc88")


def valley(horizon: float) -> str:
    """Draws the meadow's background layers, as they appear behind the fox's home."""
    return defocused(svg.transform(mountains.mountains(seeded_rng("meadow/mountains")), -2350, horizon, scale=0.95)
                     + svg.transform(hills.far_hills(seeded_rng("meadow/far_hills")), -1900, horizon + 50)
                     + svg.transform(hills.orchard(seeded_rng("meadow/orchard")), -2250, horizon + 240), 1.4)


def weeds() -> str:
    return defocused(svg.transform(hills.fronds(seeded_rng("meadow/fronds")), -2290, 700, scale=1.35), 3)


def drifting_leaves(rng: random.Random, places: list[tuple[float, float, float]]) -> str:
    return "".join(svg.glow(x, y, 110 * size, 110 * size, "#ffe888", 0.7) + tree.loose_leaf(rng, x, y, size)
                   for x, y, size in places)


def fallen_leaves(rng: random.Random, left: float, right: float, top: float) -> str:
    return "".join(svg.transform(svg.path(tree.small_leaf(0, 0, rng.uniform(13, 21), rng.uniform(0, 360)),
                                          tree.SUNLIT.tone(rng.uniform(0.2, 0.9))),
                                 rng.triangular(left, right), top + 230 * rng.random() ** 1.6, scale=1, scale_y=0.5)
                   for _ in range(170))


def motes(rng: random.Random, right: float, colour: str) -> str:
    return "".join(svg.glow(x, y, size * 5, size * 5, colour, 0.7) + svg.circle(x, y, size, "#fffce8", 0.9)
                   for x, y, size in ((rng.uniform(-1550, right), rng.uniform(-200, 520), rng.uniform(1.5, 3.6))
                                      for _ in range(50)))


def morning(rng: random.Random) -> str:
    air = (svg.transform(sky.sky(rng), 80, 130, scale=1.1)
           + svg.transform(sky.cloud_bank(seeded_rng("meadow/cloud_bank")), -1700, 130))
    home = (grassy_hill(rng, skyline_profile({-1700: 350, -350: 285, 1300: 470, 1700: 440}))
            + shadow(-260, 380, 760) + props(("meadow/bush", -990, 335, 1.3), ("meadow/fox_den", -640, 350, 1.05))
            + svg.transform(tree.leafy_tree(), -130, 345, scale=1.08)
            + props(("meadow/foxgloves", -360, 375, 1.2), ("meadow/fence", 720, 440, 1.2),
                    ("meadow/sunflowers", 880, 470, 1.25), ("meadow/bush", 1080, 480, 1),
                    ("meadow/birch", -1470, 385, 1.05), ("meadow/beehive", -1270, 385, 1.2),
                    ("meadow/blossom_tree", 1450, 490, 1.05), ("meadow/lavender", 1280, 510, 1.2))
            + base_grass(rng, [(-1100, -320, 352), (600, 1160, 468), (-1530, -1200, 380), (1220, 1530, 494)])
            + fallen_leaves(rng, -800, 750, 380))
    nestling = svg.transform(characters.curled(1.3, characters.CUB_SCARVES[1]), -28, -49, -7, 0.44)
    family = (svg.glow(130, 400, 560, 280, "#fff0a0", 0.75) + shadow(60, 535, 330) + shadow(420, 545, 150)
              + svg.transform(characters.curled(between=nestling), 60, 520, scale=3.5)
              + svg.transform(characters.curled(1.3, characters.CUB_SCARVES[0]), 445, 540, 0, -1.75, 1.75)
              + shadow(-300, 560, 130)
              + svg.transform(characters.curled(1.3, characters.CUB_SCARVES[2]), -300, 556, scale=1.55)
              + base_grass(rng, [(-410, 570, 552)]))
    flowers = props(("meadow/daisies", -520, 590, 1.5), ("meadow/mushrooms", -480, 520, 1.3),
                    ("meadow/bluebells", -700, 590, 1.6), ("meadow/poppies", 700, 620, 1.6))
    beams = svg.transform(sky.sunbeams(rng), 150, 520, 12, 1.6)
    leaves = drifting_leaves(rng,
                             [(420, 30, 0.7), (600, -80, 0.5), (230, 150, 0.55), (-480, -60, 0.55), (-820, -20, 0.6)])
    return (air + valley(130) + home + svg.fade(beams, 0.7) + family + flowers + leaves + motes(rng, 1500, "#ffe888")
            + weeds() + vignette("#3c2850", 0.25) + svg.glow(806, -315, 420, 420, "#fffce0", 0.9))


def storm(rng: random.Random) -> str:
    summits = svg.transform(repeat(peaks.summits(seeded_rng("peaks/summits")),
                                   peaks.NEAR_WIDTH), -1270, 130, scale=0.92)
    farmland = svg.transform(hills.far_hills(seeded_rng("meadow/far_hills")), -1900, 140)
    crab_hill = (svg.transform(storm_parts.crag(rng), 800, 215, scale=0.85)
                 + grassy_hill(rng, skyline_profile({-1700: 330, 200: 300, 760: 222, 1700: 270}), 0.4, 10, FAR_GRASS)
                 + shadow(740, 246, 100)
                 + svg.transform(characters.boss(crab.cutout(), crab_clips.roar(0.5)), 750, 246, 0, -0.5, 0.5))
    boar_hill = (props(("meadow/apple_tree", 1120, 475, 0.45), ("meadow/haystack", 720, 405, 0.36),
                       ("meadow/fence", 830, 425, 0.5), ("meadow/cottage", 1420, 470, 0.45))
                 + grassy_hill(rng, skyline_profile({-1700: 420, 0: 430, 440: 375, 1300: 470, 1700: 430}), 0.6, 14)
                 + shadow(450, 408, 130)
                 + svg.transform(characters.boss(boar.cutout(), boar_clips.roar(0.5)), 440, 406, 0, -0.66, 0.66))
    home = (grassy_hill(rng, skyline_profile({-1700: 400, -520: 385, 800: 720}), 1, 22)
            + props(("meadow/fox_den", -830, 440, 0.8))
            + svg.transform(props(("meadow/birch", 0, 0, 0.8)), -1440, 450, 11)
            + props(("meadow/bush", -1130, 440, 1), ("meadow/beehive", -1290, 455, 0.9))
            + svg.transform(tree.bare_tree(), -440, 440, 5, 0.8) + base_grass(rng, [(-1500, -560, 440)], 22))
    worried = skeleton.Stance(lean=4, head=14, ears=(34, 40), eyes="wide", mouth="gasp", near_arm=skeleton.Arm(20, 110))
    resolved = (locomotion.run(0.3) | skeleton.show_only("eyes", skeleton.EYES, "keen")
                | skeleton.show_only("mouth", skeleton.MOUTHS, "smile"))
    cubs = "".join(svg.transform(characters.cub(skeleton.pose(worried), which), x, -4, 0, side * 0.62, 0.62)
                   for which, (x, side) in enumerate([(-26, -1), (30, 1), (0, 1)]))
    cage = svg.transform(svg.transform(friends.cage() + cubs + svg.transform(friends.cage_door(), -60), 0, 176),
                         -625, -215, 12, 1.75)
    family = shadow(-70, 600, 150) + svg.transform(characters.fox(resolved), -50, 606, scale=2.3)
    raider = svg.transform(characters.boss(owl.cutout(), owl_clips.roar(0.5)
                                           | {"eyes_wide.shown": 0}), -610, -190, 14, 1.35)
    return (storm_parts.sky(rng) + colour_graded(summits + farmland, (0.8, 0.78, 0.9), (0.03, 0.02, 0.07))
            + colour_graded(crab_hill + boar_hill, (0.88, 0.86, 0.95), (0.02, 0.01, 0.06))
            + colour_graded(home, (0.72, 0.7, 0.85), (0.02, 0.01, 0.09))
            + storm_parts.gale(rng) + storm_parts.leaf_stream(rng) + cage + raider
            + family + drifting_leaves(rng, [(170, 400, 0.85), (-240, 230, 0.6)]) + weeds() + vignette("#1c1440", 0.45))
