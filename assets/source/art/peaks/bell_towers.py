"""Makes the pieces of the bell towers: shafts, belfries, beams, bells and the clouds round them."""

import random

from .. import svg
from ..bake import Sprite
from ..meadow.props.downs import cloud
from ..motifs import star
from ..rig import Rig
from ..scenery.building import archway, beams, cut_out, roundness, slab
from ..scenery.figure import Figure, FigurePart, still, sway
from ..scenery.shapes import matte_palette, polar, polyline, shade_unlined
from ..scenery.tiling import masked
from ..shading import Palette, shade
from .common import IRONWORK, OLD_BRASS, TIMBER, VERDIGRIS
from .masonry import block_rows
from .snow import snow_cap

LIMESTONE = matte_palette("#b4a09c", "#94848c", "#d4c0ac")
DRESSED = matte_palette("#d0bca8", "#9c8890", "#f8e8c8")


def sprites() -> list[Sprite]:
    return [still("peaks/belfry", belfry, (-340, -1120, 340, 10), 80),
            still("peaks/tower_shaft", tower_shaft, (-270, -1000, 270, 0), 80),
            still("peaks/misty_shaft", misty_shaft, (-270, 0, 270, 3000), 50),
            still("peaks/clock_face", clock_face, (-190, -190, 190, 190), 80),
            still("peaks/bell_beam", bell_beam, (-440, -50, 440, 190), 80),
            still("peaks/cloud", lambda rng: cloud(rng, "#fff8ec", "#b0b4dc", 580), (-760, -330, 760, 40), 36),
            *swinging_bell().sprites()]


def rigs() -> list[Rig]:
    return [swinging_bell().rig()]


def _wall(rng: random.Random, height: int) -> str:
    outline = svg.box(-250, -height, 500, height)
    corners = "".join(slab(-250 if side < 0 else 250 - reach, row * 50 - height + 1, reach, 48, DRESSED)
                      for row in range(height // 50) for side in (-1, 1) for reach in [(62, 38)[row % 2]])
    return (svg.clip(outline, svg.transform(block_rows(rng, 500, height, 50, LIMESTONE), -250, -height)) + corners
            + roundness(outline, -250, 250, 0.7))


def tower_shaft(rng: random.Random) -> str:
    """Draws 10 m of a tower. Copies of it stack vertically, and the belfry stands on top."""
    slits = "".join(svg.stroke(archway(0, y, 30, 170), DRESSED.base, 26) + svg.path(archway(0, y, 30, 170), "#544868")
                    for y in (-170, -670))
    return _wall(rng, 1000) + slits


def misty_shaft(rng: random.Random) -> str:
    """Draws a tower that reaches 30 m down from its anchor and fades into the mist, so it hides nothing below."""
    shaft = "".join(svg.transform(tower_shaft(rng), 0, y) for y in (1000, 2000, 3000))
    stops = svg.even_stops("#ffffff", ("#ffffff", 0.3), ("#ffffff", 0.18), ("#ffffff", 0))
    return masked(shaft, svg.gradient(svg.box(-270, 0, 540, 3000), (0, 700), (0, 3000), stops))


def belfry(rng: random.Random) -> str:
    opening = archway(0, -40, 165, 420)
    spire = "M-310 -560Q-110 -660 0 -1010Q110 -660 310 -560Z"
    ribs = svg.stroke("".join(f"M{x} -560Q{x * 0.35} -660 0 -1010" for x in range(-210, 211, 105)), VERDIGRIS.shadow, 5)
    return (beams([((-180, -350), (180, -350))], 30, TIMBER)
            + cut_out(_wall(rng, 550) + svg.stroke(opening, DRESSED.base, 50) + svg.stroke(opening, DRESSED.shadow, 14),
                      opening)
            + slab(-24, -500, 48, 56, DRESSED) + shade_unlined(spire, VERDIGRIS, 16, ribs) + roundness(spire, -240, 240)
            + slab(-300, -570, 600, 36, DRESSED) + slab(-275, -36, 550, 40, DRESSED)
            + snow_cap(rng, [(-300, -572), (-190, -622)], 24) + snow_cap(rng, [(170, -632), (300, -572)], 24)
            + beams([((0, -990), (0, -1060))], 10, OLD_BRASS)
            + svg.transform(shade_unlined(star(42, 0.4, 4), OLD_BRASS), 0, -1070))


def clock_face(_: random.Random) -> str:
    marks = "".join(polyline([polar(0, 0, 112, angle), polar(0, 0, 136, angle)]) for angle in range(0, 360, 30))
    return (shade_unlined(svg.oval(0, 0, 178, 178), OLD_BRASS, 12) + svg.circle(0, 0, 152, VERDIGRIS.shadow)
            + svg.path(star(84, 0.55, 12), VERDIGRIS.base) + svg.stroke(marks, OLD_BRASS.rim, 9)
            + beams([((-52, -50), (0, 0), (66, -96))], 13, OLD_BRASS) + svg.circle(0, 0, 15, OLD_BRASS.rim))


def bell_beam(_: random.Random) -> str:
    """Draws a beam, 8 m long, centred on its anchor. Its top is peaked, so that it does not look like a ledge."""
    return (beams([((side * 400, 170), (side * 250, 10)) for side in (-1, 1)], 24, TIMBER)
            + shade_unlined("M-420 24V-10L0 -44L420 -10V24Z", TIMBER, 9)
            + "".join(slab(x - 9, -40 + abs(x) * 0.08, 18, 68 - abs(x) * 0.08, IRONWORK) for x in (-250, 0, 250)))


def bell(palette: Palette, outline_width: float = 0) -> str:
    """Draws a bell, 2.2 m tall, that hangs from the origin."""
    body = "M0 26C54 26 66 66 70 112C73 160 88 180 112 202H-112C-88 180 -73 160 -70 112C-66 66 -54 26 0 26Z"
    bands = (svg.stroke("M-70 78Q0 68 70 78M-95 172Q0 160 95 172", palette.shadow, 5)
             + svg.transform(svg.path(star(24), palette.rim), 0, 120)
             + svg.stroke("M36 54Q52 84 52 130", "#ffffff", 9, 0.5))
    return (svg.stroke(svg.oval(0, 14, 15, 17), palette.shadow, 11) + shade(body, palette, 20, bands, outline_width)
            + shade(svg.box(-120, 196, 240, 22, 10), palette, 6, outline_width=outline_width))


def swinging_bell() -> Figure:
    clapper = beams([((0, 0), (0, 140))], 10, IRONWORK) + shade_unlined(svg.oval(0, 148, 19, 19), IRONWORK)
    return Figure("peaks/tower_bell", [FigurePart("clapper", clapper, (0, 80), "body", sway(9, lag=0.2)),
                                       FigurePart("body", bell(OLD_BRASS), idle=sway(7))], 3.4, 240)
