"""Draws the layers and specks that replace the peaks' own in a storm, at sunset and on the frozen sea."""

import random
from dataclasses import replace

from .. import svg
from ..bake import Sprite
from ..meadow.background.cloud_shapes import cumulus
from ..meadow.background.countryside import hazed, mist
from ..scenery.building import archway
from ..scenery.tiling import random_positions, repeat
from .common import layer, prop
from .frozen_sea import iceberg

WIDTH = 4000
SEA = "#28587c"


def sprites() -> list[Sprite]:
    layers = [layer("storm_clouds", storm_clouds, (0, -560, WIDTH, 60), 24, 0.8),
              layer("cloud_tops", cloud_tops, (0, -280, WIDTH, 300), 32, 0.6),
              layer("far_towers", far_towers, (0, -620, WIDTH, 300), 36, 0.6),
              layer("far_viaduct", far_viaduct, (0, -420, WIDTH, 300), 36, 0.6),
              layer("icebergs", icebergs, (0, -340, WIDTH, 400), 36, 0.6)]
    return [*(replace(sprite, indexed=True) for sprite in layers),
            prop("sleet", lambda _: svg.gradient("M-26 -9L22 5Q28 10 20 10Z", (-26, -9), (24, 8),
                                                 svg.even_stops(("#ffffff", 0), ("#ffffff", 0.7))))]


def storm_clouds(rng: random.Random) -> str:
    """Draws a ceiling of heavy cloud, whose billows hang down."""
    rows = "".join(svg.transform(cumulus(rng, 420, rng.uniform(200, 300), light, shadow), x, y, scale_y=-1)
                   for y, light, shadow in ((-340, "#607898", "#40506c"), (-500, "#4c6080", "#303c58"))
                   for x in random_positions(rng, WIDTH, 380, 560)[1:])
    return svg.path(svg.box(-50, -600, WIDTH + 100, 260), "#40506c") + repeat(rows, WIDTH) + svg.gradient(
        svg.box(-50, -600, WIDTH + 100, 260), (0, -540), (0, -400), svg.even_stops("#3c465c", ("#3c465c", 0)))


def _cloud_row(rng: random.Random, y: float, height: float) -> str:
    return repeat("".join(svg.transform(cumulus(rng, 380, height * rng.uniform(0.7, 1.2), "#c8d4ec", "#8898c8"), x, y)
                          for x in random_positions(rng, WIDTH, 380, 620)[1:]), WIDTH)


def cloud_tops(rng: random.Random) -> str:
    return (svg.path(svg.box(-50, 30, WIDTH + 100, 400), "#8898c8") + _cloud_row(rng, 50, 240)
            + _cloud_row(rng, 210, 240)
            + mist(WIDTH, "#94a4d0", 90, 280))


def far_towers(rng: random.Random) -> str:
    towers = ""
    for x in random_positions(rng, WIDTH, 380, 800)[1:]:
        shape = "M-44 600V0H-58Q-18 -30 0 -130Q18 -30 58 0H44V600Z"
        tower = (svg.path(shape, "#7484b4") + svg.clip(shape, svg.path(svg.box(14, -140, 60, 800), "#98a8d0"))
                 + svg.path(archway(0, 100, 25, 80) + archway(0, 230, 9, 50), "#b8c4e4")
                 + svg.path("M-15 76Q-13 42 0 42Q13 42 15 76Z", "#7484b4"))
        towers += svg.transform(tower, x, rng.uniform(-430, -220), scale=rng.uniform(0.9, 1.3))
    return repeat(towers, WIDTH) + svg.path(svg.box(-50, 60, WIDTH + 100, 400), "#94a4d0") + _cloud_row(rng, 90,
                                                                                                        150) + mist(
        WIDTH, "#94a4d0", 70, 220)


def far_viaduct(rng: random.Random) -> str:
    spans = ""
    for index, x in enumerate(range(0, WIDTH, 250)):
        if index in (4, 11, 12):
            spans += (f"M{x} -300l{rng.uniform(30, 70):.0f} 12l-20 40l-10 50V300H{x}Z"
                      f"M{x + 250} -300l-46 8l16 44l-4 56V300h34Z")
        else:
            spans += f"M{x} -300h251V300h-35V-170a91 91 0 0 0 -182 0V300H{x}Z" + svg.box(x + 30, -20, 190, 22)
        spans += f"M{x - 12} -298v-30l12 -18l12 18v30Z"
    return (repeat(svg.transform(svg.path(spans, "#a4b0d8"), 5, -4) + svg.path(spans, "#6878ac"), WIDTH)
            + mist(WIDTH, "#8494c0", -130, 200))


def icebergs(rng: random.Random) -> str:
    bergs = "".join(svg.transform(iceberg(rng), x, 10, scale=size * rng.choice((-1.4, 1.2)), scale_y=size)
                    + svg.fade(svg.transform(iceberg(rng), x, 20, scale=size * 1.2, scale_y=-size * 0.6), 0.25)
                    for x in random_positions(rng, WIDTH, 350, 900)[1:] for size in [rng.uniform(0.12, 0.32)])
    floes = "".join(svg.path(svg.blob(rng, rng.uniform(0, WIDTH), y, 30 + y * 0.4, 3 + y * 0.04), "#78b0cc", 0.7)
                    for y in (rng.uniform(20, 300) for _ in range(110)))
    water = svg.gradient(svg.box(-50, 0, WIDTH + 100, 500), (0, 0), (0, 300), svg.even_stops("#489c9c", SEA))
    return water + hazed(repeat(bergs + floes, WIDTH), "#2c6888", 0.5) + mist(WIDTH, SEA, 250, 390)
