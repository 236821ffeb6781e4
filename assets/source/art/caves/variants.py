"""Draws the skies, layers and specks that replace the caves' own in the mine, the geode, the foundry and the deep."""

import random
from dataclasses import replace

from .. import svg
from ..bake import Sprite
from ..motifs import glint_outline
from ..scenery.building import beams, spoked_wheel, trestle
from ..scenery.shapes import matte_palette, polyline
from ..scenery.tiling import area_below, random_positions, random_wave, repeat
from .common import AMBER, CYAN, GREEN, layer, light_point, mist, prop, tile
from .crystals import crystal, crystal_cluster
from .far_layers import SKY_HEIGHT, SKY_WIDTH, beam_of_light, sky
from .near_layers import PILLARS_HEIGHT, PILLARS_WIDTH

WIDTH = 4200
# The layers are drawn in the caves' usual blues, because each look recolours all of its layers alike.
STRUCTURE = matte_palette("#1c4870", "#163860", "#2c6c90")
PALE = matte_palette("#286c94", "#1c4c7c", "#4c9cb4")


def sprites() -> list[Sprite]:
    bounds = (-SKY_WIDTH / 2, -SKY_HEIGHT / 2, SKY_WIDTH / 2, SKY_HEIGHT / 2)
    skies = [tile("sky_grotto", sunlit_sky, bounds, 20), tile("sky_deep", starry_sky, bounds, 32),
             tile("sky_mine", lambda rng: sky(rng, ("#281c1c", "#4c3824", "#74582c", "#4c3824"), "#b08c44"), bounds,
                  20),
             tile("sky_crystal", lambda rng: sky(rng, ("#5c4cac", "#8470cc", "#a898e4", "#8470cc"), "#d8c8fc"), bounds,
                  20),
             tile("sky_ember", lambda rng: sky(rng, ("#240c1c", "#58182c", "#98282c", "#702028"), "#e86038"), bounds,
                  20)]
    upright = (0, 0, PILLARS_WIDTH, PILLARS_HEIGHT)
    layers = [layer("scaffolds", scaffolds, upright, 36, 3, True), layer("stacks", stacks, upright, 36, 3, True),
              layer("crystal_beams", crystal_beams, upright, 30, 3, True),
              layer("railway", railway, (0, -600, WIDTH, 300), 36, 3),
              layer("foundry", foundry, (0, -700, WIDTH, 300), 36, 3),
              layer("crystal_field", crystal_field, (0, -640, WIDTH, 300), 32, 3)]
    return [*(replace(sprite, opaque=True) for sprite in skies), *(replace(sprite, indexed=True) for sprite in layers),
            prop("ember", lambda _: svg.glow(0, 0, 12, 12, "#ff7030") + svg.circle(0, 0, 2.2, "#ffd890"), 80),
            prop("glitter", lambda _: svg.path(glint_outline(10), "#ffffff"), 100),
            prop("gold_dust", lambda _: svg.glow(0, 0, 7, 7, "#ffe0a0"), 80)]


def sunlit_sky(rng: random.Random) -> str:
    beams_of_light = "".join(svg.transform(beam_of_light(rng, 200, 1300, "#fffcc8", 0.3), x, -700)
                             for x in (-500, 350, 1000))
    return sky(rng, ("#386c48", "#68984c", "#a8c870", "#68984c"), "#e0e898") + beams_of_light


def starry_sky(rng: random.Random) -> str:
    worms = "".join(light_point(x + rng.gauss(0, 150), y + rng.gauss(0, 60), rng.uniform(1.2, 3),
                                rng.choice((CYAN, GREEN)))
                    for x, y in ((rng.uniform(-1500, 1500), rng.uniform(-560, 60)) for _ in range(22))
                    for _ in range(22))
    return sky(rng, ("#060a20", "#0a1430", "#102450", "#0a1430"), "#184078") + worms


def scaffolds(_: random.Random) -> str:
    body = ""
    for x, half, level in ((500, 130, 300), (1900, 90, 1100), (2950, 150, 760)):
        body += (trestle(((x - half, PILLARS_HEIGHT), (x - half, 0)), ((x + half, PILLARS_HEIGHT), (x + half, 0)), 6,
                         26, STRUCTURE)
                 + beams([((x + half, level), (x + half + 220, level - 110)),
                          ((x + half, level - 150), (x + half + 220, level - 110))],
                         16, STRUCTURE)
                 + svg.stroke(f"M{x + half + 215} {level - 110}v170", STRUCTURE.shadow, 5)
                 + svg.path(f"M{x + half + 175} {level + 60}h80l-12 70h-56Z", STRUCTURE.base)
                 + light_point(x - half, level + 300, 11, AMBER))
    return repeat(body, height=PILLARS_HEIGHT)


def stacks(rng: random.Random) -> str:
    """Draws the pipes and chains of a foundry."""
    body = ""
    for x, width in ((400, 120), (560, 50), (1850, 80), (2900, 140), (3070, 44)):
        bend = rng.uniform(300, 1100)
        body += beams([((x, 0), (x, PILLARS_HEIGHT))], width, STRUCTURE)
        if width > 60:
            body += (beams([((x, bend), (x - 200, bend + 90), (x - 200, bend + 380), (x, bend + 470))], 40, STRUCTURE)
                     + svg.transform(spoked_wheel(52, 5, 12, STRUCTURE), x - 200, bend + 230))
        body += "".join(svg.path(svg.box(x - width * 0.62, y + x % 300, width * 1.24, 30, 5), STRUCTURE.rim, 0.7)
                        for y in range(0, PILLARS_HEIGHT, 425))
    chains = "".join(svg.stroke(svg.oval(x, y, 3 + y % 100 // 5, 30), STRUCTURE.shadow, 8)
                     for x in (1150, 2400) for y in range(0, PILLARS_HEIGHT, 50))
    return repeat(body + chains, height=PILLARS_HEIGHT)


def crystal_beams(rng: random.Random) -> str:
    body = "".join(svg.transform(crystal(length, width, PALE)
                                 + svg.transform(crystal(length * 0.8, width, PALE), angle=180)
                                 + crystal_cluster(rng, 0, 0, 240, PALE, 90)
                                 + crystal_cluster(rng, 0, 0, 200, PALE, -90),
                                 x, y, angle)
                   for x, y, angle, length, width in ((500, 400, 22, 1100, 190), (1900, 1200, -26, 1150, 150),
                                                      (3100, 700, 12, 1050, 210)))
    return repeat(body, PILLARS_WIDTH, PILLARS_HEIGHT)


def railway(rng: random.Random) -> str:
    """Draws a mine's railway, which climbs and dips on trestles between heaps of spoil."""
    track = random_wave(rng, WIDTH, {2: 110, 3: 60}, -260)
    legs = "".join(trestle(((x, 200), (x + 20, track(x + 20))), ((x + 150, 200), (x + 130, track(x + 130))), 3, 13,
                           STRUCTURE)
                   for x in range(0, WIDTH, 300))
    carts = "".join(svg.transform(svg.path("M-42 -62Q0 -100 42 -62L32 -16H-32Z" + svg.oval(-20, -14, 11, 11)
                                           + svg.oval(20, -14, 11, 11),
                                           STRUCTURE.base), x, track(x), (track(x + 30) - track(x - 30)) * 0.93)
                    for start in (600, 2700) for x in range(start, start + 300, 100))
    lamps = "".join(light_point(x, track(x) + 40, 7, AMBER) for x in range(225, WIDTH, 600))
    heaps = "".join(svg.path(f"M{x - size * 2:.0f} 200L{x:.0f} {120 - size:.0f}L{x + size * 2:.0f} 200Z",
                             STRUCTURE.base)
                    for x in random_positions(rng, WIDTH, 300, 700)[1:] for size in [rng.uniform(110, 230)])
    return (repeat(legs + heaps, WIDTH) + beams([[(x, track(x)) for x in range(-40, WIDTH + 41, 20)]], 18, STRUCTURE)
            + carts + lamps + mist(WIDTH, "#206c90", -70, 285))


def foundry(rng: random.Random) -> str:
    body = ""
    for x in random_positions(rng, WIDTH, 420, 700)[1:]:
        height, eaves = rng.uniform(330, 560), rng.uniform(-150, -50)
        roof = "".join(f"L{x + step:.0f} {eaves - 60:.0f}L{x + step:.0f} {eaves:.0f}" for step in (90, 180, 270, 360))
        smoke = "".join(svg.glow(x - 30 + puff * 34, -height - puff * 26, 40 + puff * 16, 34 + puff * 5,
                                 STRUCTURE.shadow, 0.8)
                        for puff in range(4))
        windows = "".join(svg.path(svg.box(x + step, eaves + 36, 22, 50, 10), "#70c8d8", rng.uniform(0.2, 0.8))
                          for step in range(30, 340, 56))
        body += (smoke + svg.path(f"M{x - 70:.0f} 300l18 {-300 - height:.0f}h44l18 {300 + height:.0f}Z"
                                  + svg.box(x - 62, -height, 64, 20), STRUCTURE.base)
                 + svg.path(f"M{x:.0f} 300V{eaves:.0f}{roof}V300Z", STRUCTURE.shadow) + windows
                 + svg.stroke(polyline([(x - 30, eaves - 60), (x - 330, eaves + 120)]), STRUCTURE.shadow, 16))
    return repeat(body, WIDTH) + mist(WIDTH, "#206c90", -40, 285)


def crystal_field(rng: random.Random) -> str:
    floor = random_wave(rng, WIDTH, {3: 30, 8: 14}, 70)
    body = "".join(crystal_cluster(rng, x, floor(x) + 30, rng.uniform(*sizes), PALE, rng.uniform(-16, 16))
                   for gaps, sizes in (((700, 1200), (420, 620)), ((170, 340), (130, 260)))
                   for x in random_positions(rng, WIDTH, *gaps)[1:])
    return repeat(body, WIDTH) + svg.path(area_below(floor, WIDTH, 400), PALE.shadow) + mist(WIDTH, "#206c90", -70, 285)
