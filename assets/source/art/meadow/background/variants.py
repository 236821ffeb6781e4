"""Draws the layers that replace the meadow's own at some times of day: open downs at noon, and a fairground at dusk."""

import random
from dataclasses import replace

from ... import svg
from ...bake import Sprite
from ...scenery.building import bulbs, sagging
from ...scenery.shapes import polyline
from ...scenery.tiling import area_below, masked, random_positions, random_wave, repeat
from ..common import layer, tile
from ..plants.foliage import blade
from ..props.fair import LIGHTS, tent_roof
from . import countryside as far
from .cloud_shapes import cumulus

WIDTH = 4000
PASTURE = "#4c9478"
DARK_FIELD = "#28345c"


def sprites() -> list[Sprite]:
    return [replace(sprite, indexed=True) for sprite in (
        layer("great_clouds", great_clouds, (0, -620, WIDTH + 900, 0), 0.45, 30),
        layer("far_downs", far_downs, (0, -250, WIDTH, 325), 0.8, 40),
        layer("downs", downs, (0, -220, WIDTH, 300), 0.8, 40),
        tile("pasture", lambda rng: field(rng, PASTURE, "#42886f"), (0, 0, 900, 400), 30),
        tile("trodden_field", lambda rng: field(rng, DARK_FIELD, "#222c54"), (0, 0, 900, 400), 30),
        layer("far_fair", far_fair, (0, -620, WIDTH, 325), 0.6, 40),
        layer("tents", tents, (0, -340, WIDTH, 300), 0.7, 44))]


def great_clouds(rng: random.Random) -> str:
    body = ""
    for x, y, half_width, height in ((500, -40, 620, 480), (1750, -230, 330, 220), (2900, -40, 720, 520),
                                     (4150, -260, 300, 190)):
        underside = svg.gradient(svg.box(-1000, -700, 2000, 800), (0, -70), (0, 30),
                                 svg.even_stops("#ffffff", ("#ffffff", 0)))
        body += svg.transform(masked(cumulus(rng, half_width, height, "#ffffff", "#a8c8f4"), underside), x, y)
    return repeat(body, WIDTH + 900)


def far_downs(rng: random.Random) -> str:
    body = ""
    for level, top, base in ((-70, "#b4dc98", "#84bc9c"), (40, "#a4d484", "#74b490")):
        crest = random_wave(rng, WIDTH, {2: 30, 3: 55, 7: 10}, level)
        copses = "".join(far.far_tree(x, crest(x) + 8, rng.uniform(15, 24))
                         for centre in random_positions(rng, WIDTH, 700, 1300)[1:]
                         for x in (centre + rng.gauss(0, 36) for _ in range(7)))
        tracks = "".join(svg.stroke(f"M{x:.0f} {crest(x) + 5:.0f}q-70 30 10 55t-50 80", "#e4ecc8", 7, 0.8)
                         for x in random_positions(rng, WIDTH, 900, 1500)[1:])
        body += repeat(copses, WIDTH) + far.hill(crest, WIDTH, top, base, 160) + repeat(tracks, WIDTH)
    return body + far.mist(WIDTH, "#84bc98", 150, 310)


def downs(rng: random.Random) -> str:
    crest = random_wave(rng, WIDTH, {2: 30, 4: 42, 9: 8}, -30)
    flock = "".join(svg.transform(far.far_sheep(), x, crest(x) + rng.uniform(15, 90), scale=rng.choice((-1.5, 1.5)),
                                  scale_y=1.5)
                    for centre in random_positions(rng, WIDTH, 600, 1200)[1:]
                    for x in (centre + rng.gauss(0, 110) for _ in range(4)))
    gorse = "".join(far.far_tree(x, crest(x) + 16, rng.uniform(16, 34), "#3c8078", "#5ca47c")
                    for centre in random_positions(rng, WIDTH, 400, 900)[1:]
                    for x in (centre + rng.gauss(0, 44) for _ in range(4)))
    return (repeat(gorse, WIDTH) + far.hill(crest, WIDTH, "#6cb47c", PASTURE, 130) + repeat(flock, WIDTH)
            + far.mist(WIDTH, PASTURE, 150, 280))


def field(rng: random.Random, ground: str, grass: str) -> str:
    tufts = "".join(blade(x + lean, y, rng.uniform(14, 26), lean, 6) for x, y in (
        (rng.uniform(0, 900), rng.uniform(30, 400)) for _ in range(34)) for lean in (-9, 0, 9))
    return svg.path(svg.box(-9, -9, 918, 418), ground) + repeat(svg.path(tufts, grass), 900)


def far_fair(rng: random.Random) -> str:
    colour = "#3c4878"
    track = random_wave(rng, WIDTH, {9: 70, 14: 36}, -130)
    coaster = (polyline([(x, track(x)) for x in range(1700, 2921, 10)])
               + "".join(f"M{x} {track(x):.0f}V60" for x in range(1700, 2921, 38)))
    roofs = "".join(f"M{x - half:.0f} 90V-10Q{x - half * 0.3:.0f} -30 {x:.0f} {-20 - half:.0f}Q{x + half * 0.3:.0f} -30"
                    f" {x + half:.0f} -10V90Z" for x in random_positions(rng, WIDTH, 130, 330)[1:]
                    for half in [rng.uniform(50, 110)])
    lights = bulbs([(rng.uniform(0, WIDTH), rng.uniform(-10, 70)) for _ in range(70)], 3, LIGHTS)
    return (svg.stroke(coaster, colour, 6)
            + bulbs([(x, track(x)) for x in range(1700, 2921, 50)], 3.4) + repeat(svg.path(roofs, colour), WIDTH)
            + svg.path(area_below(lambda _: 30, WIDTH, 400), colour) + repeat(lights, WIDTH))


def tents(rng: random.Random) -> str:
    body = lights = ""
    places = random_positions(rng, WIDTH, 380, 640)
    for x, following in zip(places, places[1:]):
        half, eaves = rng.uniform(110, 170), rng.uniform(-60, -20)
        colours = rng.choice((("#a85868", "#b8a0a0"), ("#407890", "#b8a0a0")))
        body += svg.transform(svg.path(svg.box(-half * 0.9, eaves, half * 1.8, 260), "#685878")
                              + tent_roof(half, eaves, half * 0.95, 7, colours)
                              + svg.stroke("M0 -170V-250", "#685878", 5), x)
        cord = sagging((x, -245), (following, -245), 70, 11)
        lights += (svg.stroke(polyline(cord), "#505480", 2) + bulbs(cord[1:-1], 3.6, LIGHTS)
                   + svg.glow(x, 70, 90, 100, "#ffb868", 0.55))
    return (far.hazed(repeat(body, WIDTH), "#304068", 0.6) + repeat(lights, WIDTH)
            + far.mist(WIDTH, DARK_FIELD, 30, 230))
