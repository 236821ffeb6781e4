"""Makes the pieces of the race course: its trestles, the inside of a hall, and a ship that breaks in two."""

import random

from .. import svg
from ..bake import Sprite, seeded_rng
from ..motion import uniform_scale
from ..rig import Part, Pose, Rig, looping_clip, one_shot_clip
from ..scenery.building import archway, beams, boarded, bulbs, sagging, slab, trestle, valance
from ..scenery.figure import still
from ..scenery.shapes import matte_palette, polyline
from .common import IRONWORK, LAMPLIGHT, MASONRY, TIMBER
from .frozen_sea import frozen_ship
from .lights import lantern, window
from .masonry import block_rows
from .ski_slope import BLUE_PAINT, RED_PAINT, RIBBONS

PINE = matte_palette("#b07c50", "#845440", "#dcac74")
WEATHERED = matte_palette("#8890b0", "#68749c", "#b8c4dc")
# A block's rig is 4 m wide, so the ship is drawn small, with many pixels to a metre.
SHIP_SCALE = 0.3
KEEL_DEPTH_M = 0.73
BREAK = "L90 -1400L40 -700L130 -330L40 -250L120 -160L30 -80L90 200"
PLANKS = 14


def sprites() -> list[Sprite]:
    ship = frozen_ship(seeded_rng("peaks/frozen_ship"))
    halves = {"stern": f"M-1000 -1400{BREAK}H-1000Z", "bow": f"M1000 -1400{BREAK}H1000Z"}
    return [still("peaks/race_trestle", race_trestle, (-340, -20, 340, 3600), 36),
            still("peaks/alpine_hall", alpine_hall, (-1480, -720, 1480, 120), 56),
            *(Sprite(f"peaks/ship_{name}", svg.transform(svg.clip(side, ship), scale=SHIP_SCALE),
                     (-280, -390, 280, 12), 240, indexed=True) for name, side in halves.items()),
            Sprite("peaks/ship_plank", slab(-20, -3, 40, 6, PINE, 1), (-24, -6, 24, 6), 240)]


def rigs() -> list[Rig]:
    parts = [Part("stern", "peaks/ship_stern", at=(0, -KEEL_DEPTH_M)),
             Part("bow", "peaks/ship_bow", at=(0, -KEEL_DEPTH_M)),
             *(Part(f"plank_{index}", "peaks/ship_plank", at=(index * 0.22 - 1.6, -0.2)) for index in range(PLANKS))]
    whole = looping_clip(1, lambda _: _breaking(0), 1)
    return [Rig("block_ship", parts, {"idle": whole, "shaking": whole, "fallen": one_shot_clip(1.6, _breaking, 25)})]


def _breaking(progress: float) -> Pose:
    thrown = 1 - (1 - progress) ** 3
    hop = max(0.0, 4 * progress * (1 - progress / 0.75))
    pose = {"stern": {"angle": 42 * thrown, "x": -0.5 * thrown, "y": 1.1 * hop + 0.2 * thrown},
            "bow": {"angle": -34 * thrown, "x": 0.35 * thrown, "y": 0.7 * hop + 0.1 * thrown}}
    rng = seeded_rng("peaks/ship_plank")
    for index in range(PLANKS):
        pose[f"plank_{index}"] = {"x": rng.uniform(-0.8, 2.6) * thrown, "angle": rng.uniform(-600, 600) * progress,
                                  "y": rng.uniform(1.2, 3) * 4 * progress * (1 - progress),
                                  "opacity": min(1, 20 * progress, 8 * (1 - progress)),
                                  **uniform_scale(rng.uniform(0.7, 1.4))}
    return pose


def race_trestle(_: random.Random) -> str:
    """Draws a pale tower of timber, 36 m tall. Its anchor is its top, so that it can stand under a track."""
    return trestle(((-310, 3600), (-90, 0)), ((310, 3600), (90, 0)), 11, 22, WEATHERED)


def alpine_hall(rng: random.Random) -> str:
    """Draws the back wall of a hall that is 28 m long. A level gives it a floor and a roof."""
    body = boarded(rng, svg.box(-1400, -680, 2800, 800), (-1400, -680, 1400, 120), PINE, 44, False)
    body += svg.gradient(svg.box(-1400, -680, 2800, 400), (0, -680), (0, -280),
                         svg.even_stops(("#301828", 0.6), ("#301828", 0)))
    for x in (-1120, -560, 560, 1120):
        body += (slab(x - 125, -400, 250, 230, BLUE_PAINT) + window(x, -175, 150, 220, TIMBER, True)
                 + valance(x - 135, x + 135, -425, 5, (RED_PAINT.base, "#f8f0e0")))
    chimney = "M-190 120V-290L-110 -400V-680H110V-400L190 -290V120Z"
    body += (svg.clip(chimney, svg.transform(block_rows(rng, 400, 820, 46, MASONRY), -200, -690))
             + svg.path(archway(0, 120, 115, 330), "#401c20") + svg.glow(0, -50, 130, 150, "#ff9030", 1)
             + svg.glow(0, -40, 70, 90, "#fff0a0", 1) + svg.glow(0, -80, 520, 380, LAMPLIGHT, 0.4)
             + slab(-220, -290, 440, 34, TIMBER))
    for x in (-1400, -840, -280, 280, 840, 1400):
        braces = [((x, -480), (x + side * 170, -670)) for side in (-1, 1) if abs(x + side) < 1400]
        body += beams([((x, 120), (x, -690)), *braces], 40, TIMBER) + lantern(x, -400, 170)
    for x in (-1400, -840, 280, 840):
        lights = sagging((x, -560), (x + 560, -560), 70, 9)
        body += svg.stroke(polyline(lights), IRONWORK.base, 4) + bulbs(lights[1:-1], 11, RIBBONS)
    return body
