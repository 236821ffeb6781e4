"""Draws the peaks' small natural props: grass, flowers, stones, snowdrifts and icicles."""

import random
from collections.abc import Sequence

from .. import svg
from ..bake import Sprite
from ..motifs import star
from ..scenery.shapes import matte_palette, polar, shade_unlined
from ..shading import Palette, shade
from .common import NEAR_BLACK, SLATE, SNOW, prop
from .facets import draw_bevels, icicle, icicle_row
from .snow import snow_cap, snowdrift

STRAW = ("#8c8484", "#b4a48c", "#dcc8a0")
PEBBLE = matte_palette("#7884a8", "#525e88", "#c4c0c8")
ROCK_OUTLINE = "#1e2448"
BOULDER = [(-125, 25), (-122, -60), (-84, -128), (-30, -150), (62, -146), (112, -104), (130, -30), (124, 25)]


def sprites() -> list[Sprite]:
    return [prop("sedge", lambda rng: _grass(rng, 7, 36)), prop("sedge_tall", seed_heads), prop("sprig", sprig),
            prop("edelweiss", edelweiss), prop("gentians", gentians), prop("rocks", rocks), prop("boulder", boulder),
            prop("drift", lambda _: snowdrift(-35, 75, 34) + snowdrift(40, 70, 20)),
            prop("cairn", lambda rng: _cairn(rng, (52, 44, 36, 28, 20, 12))),
            prop("cairn_small", lambda rng: _cairn(rng, (28, 21, 13))), prop("crystals", crystals),
            prop("icicles", lambda rng: icicle_row(rng, (-50, -12), (50, -12), 105, 16) + icicle(6, -12, 120, 24)),
            prop("icicles_long", lambda rng: icicle_row(rng, (-40, -12), (40, -12), 130, 18)
                 + icicle(-6, -12, 195, 32))]


def _grass(rng: random.Random, blades: int, height: float) -> str:
    body = ""
    for index in range(blades):
        lean, tall = rng.uniform(-16, 28), height * rng.uniform(0.55, 1)
        x = lean * 0.25
        body += svg.path(f"M{x - 2.4:.1f} 14Q{x - 2:.1f} {-tall * 0.6:.1f} {lean:.1f} {-tall:.1f}"
                         f"Q{x + 2:.1f} {-tall * 0.5:.1f} {x + 2.4:.1f} 14Z", STRAW[index * 3 // blades])
    return body


def seed_heads(rng: random.Random) -> str:
    body = ""
    for x, y in ((-12, -44), (6, -62), (22, -48)):
        body += svg.stroke(f"M0 10Q{x * 0.2} {y * 0.6} {x} {y}", STRAW[1], 1.8)
        body += "".join(svg.stroke(f"M{x} {y + 6}l{spread} -9", STRAW[1], 1.2) for spread in (-6, 0, 6))
        body += snow_cap(rng, [(x - 6, y - 4), (x + 6, y - 4)], 7)
    return body + _grass(rng, 5, 28)


def sprig(_: random.Random) -> str:
    frond = svg.stroke("M0 10V-34" + "".join(f"M{-reach} {y - reach}L0 {y}l{reach} {-reach}"
                                             for y, reach in ((-8, 8), (-16, 7), (-24, 5))), "#a4ccec", 2.2)
    return "".join(svg.transform(frond, x, 0, angle, size) for x, angle, size in ((-5, -26, 0.7), (0, 4, 1),
                                                                                  (6, 34, 0.75)))


def _stems(heads: Sequence[tuple[float, float]], bloom: str) -> str:
    body = ""
    for x, y in heads:
        body += svg.stroke(f"M{x * 0.4} 16Q{x * 0.5} {y * 0.6} {x} {y}", "#4c8884", 2.6)
        body += svg.path(f"M{x * 0.4} 2q-16 -6 -17 -20q14 4 17 20q14 -8 15 -22q-13 6 -15 22Z", "#3c7878")
    return body + "".join(svg.transform(bloom, x, y, x * 0.8) for x, y in heads)


def edelweiss(_: random.Random) -> str:
    florets = "".join(svg.circle(*polar(0, 0, 2.8, angle), 2.1, "#e8cc74") for angle in range(0, 360, 72))
    return _stems(((-22, -32), (0, -50), (23, -36)), shade_unlined(star(15, 0.42, 8), SNOW, 1.5) + florets)


def gentians(_: random.Random) -> str:
    trumpet = shade_unlined("M-2 4Q-7 -4 -6 -11L-12 -18L-4 -16L0 -23L4 -16L12 -18L6 -11Q7 -4 2 4Z",
                            matte_palette("#5c9cf0", "#3868cc", "#c4ecff"), 3)
    return _stems(((-20, -20), (-4, -34), (12, -18), (26, -28)), trumpet)


def rock(rng: random.Random, corners: Sequence[svg.Point], palette: Palette = SLATE, outline_width: float = 0) -> str:
    return shade(svg.polygon(corners), palette, 6, draw_bevels(rng, corners, palette.rim, NEAR_BLACK, 0.4, 0.55),
                 outline_width)


def rocks(rng: random.Random) -> str:
    return (rock(rng, [(-58, 25), (-50, -38), (-18, -72), (22, -62), (44, 25)])
            + snow_cap(rng, [(-46, -42), (-16, -68), (22, -60)], 18)
            + rock(rng, [(14, 25), (24, -24), (54, -32), (76, 25)], PEBBLE) + snow_cap(rng, [(26, -24), (54, -30)], 12)
            + snowdrift(-20, 60, 9))


def boulder(rng: random.Random) -> str:
    return (rock(rng, BOULDER, Palette(SLATE.base, SLATE.shadow, SLATE.rim, ROCK_OUTLINE), 2.4)
            + svg.stroke("M20 -110l-14 34l16 22l-8 40M6 -76l-30 12", ROCK_OUTLINE, 2.4, 0.6)
            + icicle_row(rng, (30, -128), (92, -104), 56)
            + snow_cap(rng, [(-92, -110), (-34, -138), (54, -136), (104, -102)],
                       28) + snowdrift(-85, 70, 20) + snowdrift(100, 55, 12))


def _cairn(rng: random.Random, half_widths: Sequence[float]) -> str:
    body, y = "", 10.0
    for half_width in half_widths:
        thickness, x = 7 + half_width * 0.22, rng.uniform(-5, 5)
        y -= thickness * 0.85
        body += shade_unlined(svg.blob(rng, x, y, half_width * 1.08, thickness * 1.15, 7, 0.1),
                              PEBBLE.mixed(rng.choice(("#a49894", "#48588c")), 0.3), thickness * 0.4)
        body += snow_cap(rng,
                         [(x - half_width * 0.6, y - thickness * 0.6), (x + half_width * 0.7, y - thickness * 0.6)], 9)
        y -= thickness * 0.8
    return body + snowdrift(0, half_widths[0] * 1.4, 7)


def crystals(_: random.Random) -> str:
    prism = (svg.path("M-12 25L-14 -72L0 -100L14 -72L12 25Z", "#4c94cc") + svg.path("M-2 25V-68L0 -100L14 -72L12 25Z",
             "#8cd8f0") + svg.path("M-2 -68L0 -100L14 -72Z", "#ecffff") + svg.stroke("M-2 -68V10", "#ecffff", 1.4, 0.8))
    prisms = "".join(svg.transform(prism, x, 0, angle, size) for x, angle, size in (
        (-18, -26, 0.72), (20, 24, 0.8), (0, -3, 1.1), (-30, -52, 0.42), (14, 10, 0.45), (34, 55, 0.4)))
    return svg.glow(0, -40, 105, 100, "#78dcf8", 0.45) + prisms + snowdrift(0, 52, 8)
