"""Makes the white water of the underground river, and the great skeleton that lies across it."""

import math
import random

from .. import svg
from ..bake import EDGE_PIXELS_PER_METRE, Sprite, seeded_rng
from ..motion import lerp_keys, wave
from ..rig import Rig
from ..scenery.figure import Figure, FigurePart, Motion, still
from ..scenery.shapes import matte_palette, shade_unlined, tapered_outline
from ..scenery.tiling import repeat

STRIP_LENGTH = 700
FOAM = "#f0ffff"
IVORY = matte_palette("#ecdcb4", "#a88c70", "#fffcec")
SPINE_GAP = (-380, 120)
SPILL_HEIGHT = 2200


def sprites() -> list[Sprite]:
    return [Sprite("caves/rapids", rapids(seeded_rng("caves/rapids")), (0, -50, STRIP_LENGTH, 150),
                   EDGE_PIXELS_PER_METRE, crop=False, indexed=True),
            still("caves/rapids_end", lambda rng: _froth(rng, -30, 10), (-70, -50, 50, 50)),
            still("caves/great_leviathan", great_leviathan, (-2750, -1300, 2750, 60), 45),
            still("caves/reef_teeth", reef_teeth, (-130, -135, 130, 20)),
            *white_water().sprites(), *spill().sprites()]


def rigs() -> list[Rig]:
    return [white_water().rig(), spill().rig()]


def _froth(rng: random.Random, left: float, right: float) -> str:
    return "".join(svg.circle(rng.uniform(left, right), rng.uniform(-8, 14), rng.uniform(7, 19), colour)
                   for colour in ("#a8e8f4", FOAM) for _ in range(round((right - left) / 13)))


def reef_teeth(_: random.Random) -> str:
    """Draws tall teeth that stand behind a row of spikes, so that it shows from far away."""
    def tooth(x: float, height: float) -> str:
        outline = f"M{x - 38} 14L{x} {-height}L{x + 38} 14Z"
        return svg.stroke(outline, "#281030", 9) + svg.gradient(
            outline, (0, -height), (0, 14), [(0, "#ff3850", 1), (0.4, "#ff5068", 1), (0.5, "#fff0f0", 1),
                                             (1, "#9890b8", 1)])

    return tooth(-78, 98) + tooth(78, 104) + tooth(0, 122)


def spill() -> Figure:
    """Returns a waterfall that pours to the right over a lip. Its anchor is the water's surface at the lip."""
    def point(lane: float, fallen: float) -> tuple[float, float]:
        return (lane * 560 - 40) * fallen ** 0.4, (1 - lane) * 70 + fallen * SPILL_HEIGHT

    def band(inner: float, outer: float, start: float = 0, end: float = 1) -> str:
        steps = [start + (end - start) * (step / 30) ** 3 for step in range(31)]
        return svg.polygon([point(outer, each) for each in steps] + [point(inner, each) for each in reversed(steps)])

    def falling(lane: float, lag: float) -> Motion:
        def motion(phase: float) -> dict[str, float]:
            share = (phase + lag) % 1
            x, y = point(lane, 0.15 + 0.8 * share)
            return {"x": x / 100, "y": -y / 100, "opacity": lerp_keys(share, {0: 0, 0.15: 1, 0.85: 1, 0.95: 0})}
        return motion

    rng = seeded_rng("caves/spill")
    sheet = svg.gradient(band(0, 1), (0, 0), (0, SPILL_HEIGHT), svg.even_stops("#2c90c4", "#48b8e0", "#90e0f0"))
    for _ in range(46):
        lane, start = rng.uniform(0, 0.95), max(0, rng.uniform(-0.15, 0.8))
        sheet += svg.path(band(lane, lane + rng.uniform(0.01, 0.05), start, min(1, start + rng.uniform(0.1, 0.4))),
                          rng.choice((FOAM, "#a8e8f4", "#2080c0")), 0.4)
    sheet += svg.path(band(0.96, 1), FOAM, 0.8) + _froth(rng, -90, 40)
    streak = svg.path("M0 -150Q16 100 0 150Q-16 100 0 -150Z", FOAM, 0.7)
    return Figure("caves/spill", [
        FigurePart("sheet", sheet),
        *(FigurePart(f"streak{index}", streak, idle=falling(0.1 + index * 0.1, index * 4 % 9 / 9))
          for index in range(9))], 1.5, 2300, 36)


def rapids(rng: random.Random) -> str:
    """Draws a sheet of water that runs over a slope, as a strip for the top of slippery ground."""
    sheet = svg.gradient(svg.box(-10, -4, STRIP_LENGTH + 20, 154), (0, 0), (0, 150),
                         [(0, "#b8f4fc", 1), (0.2, "#48c0e8", 1), (0.7, "#2088c8", 0.95), (1, "#14507c", 0)])
    streaks = "".join(svg.ellipse(rng.uniform(0, STRIP_LENGTH), depth, rng.uniform(35, 110), rng.uniform(2, 5), FOAM,
                                  0.95 - depth / 160) for depth in range(14, 110, 4))
    crests = "".join(_froth(rng, x, x + rng.uniform(50, 110)) for x in range(0, STRIP_LENGTH, 175))
    spray = "".join(svg.circle(rng.uniform(0, STRIP_LENGTH), rng.uniform(-44, -16), rng.uniform(2, 4.5), FOAM, 0.85)
                    for _ in range(22))
    return sheet + repeat(streaks + crests + spray, STRIP_LENGTH)


def white_water() -> Figure:
    """Returns breakers that race to the right along 10 m of water."""
    def racing(lag: float) -> Motion:
        def motion(phase: float) -> dict[str, float]:
            gone = (phase + lag) % 1
            return {"x": 10 * gone, "scale_y": 1 + 0.3 * wave(phase * 2, lag),
                    "opacity": lerp_keys(gone, {0: 0, 0.12: 1, 0.82: 1, 0.95: 0})}
        return motion

    breaker = (svg.path("M-130 8Q-30 0 10 -34Q44 -50 60 -18Q34 -28 30 8Z", "#90e0f4")
               + svg.stroke("M-120 6Q-30 -2 10 -34Q44 -50 60 -18", FOAM, 8)
               + _froth(seeded_rng("caves/white_water"), 20, 90))
    streak = svg.ellipse(0, 0, 110, 4, FOAM, 0.7) + svg.ellipse(50, 16, 60, 3, FOAM, 0.5)
    return Figure("caves/white_water", [
        *(FigurePart(f"breaker{index}", breaker, (-500, 0), idle=racing(lag))
          for index, lag in enumerate((0, 0.29, 0.67))),
        *(FigurePart(f"streak{index}", streak, (-500, 40 + 26 * index), idle=racing(index * 0.42))
          for index in range(4))], 1.1, 140, 80)


def _back(x: float) -> float:
    """Returns the top of the skeleton's spine. A level gives the prop a `shape` that follows this curve."""
    return -40 - 1100 * math.exp(-((x + 130) / 1400) ** 2)


def _vertebra(x: float) -> str:
    depth = 110 - 55 * (x + 1500) / 4100
    bone = svg.box(-48, 0, 96, depth, 22) + f"M-22 {depth - 8:.0f}l30 {depth * 0.7:.0f}l16 {-depth * 0.7:.0f}Z"
    slope = math.degrees(math.atan2(_back(x + 10) - _back(x - 10), 20))
    return svg.transform(shade_unlined(bone, IVORY, 14), x, _back(x), slope)


def _skull() -> str:
    teeth = "".join(f"M{x} {-300 - (x + 1850) * 0.06:.0f}l-40 130l-44 -126ZM{x - 30} -60l-36 -90l-36 96Z"
                    for x in range(-1900, -2560, -125))
    head = ("M-1420 -480Q-1560 -560 -1850 -540L-2600 -410Q-2720 -340 -2620 -250L-1850 -290L-1640 -60"
            "Q-1380 -160 -1420 -480Z")
    return (shade_unlined(teeth + "M-1560 -130L-2600 -60Q-2640 50 -2500 50H-1500Z", IVORY.mixed(IVORY.shadow, 0.3), 16)
            + shade_unlined(head, IVORY, 36) + svg.ellipse(-1740, -410, 95, 70, "#382428")
            + svg.glow(-1740, -410, 120, 110, "#80ffe0") + svg.ellipse(-2520, -350, 40, 20, "#382428"))


def great_leviathan(_: random.Random) -> str:
    """Draws a skeleton 53 m long that faces left, with a gap at the top of its spine."""
    ribs = ""
    for x in range(-1180, 1300, 230):
        top = _back(x) * 0.55 if SPINE_GAP[0] < x < SPINE_GAP[1] else _back(x) + 60
        ribs += shade_unlined(tapered_outline(((x, top, 80), (x + 150, top * 0.55, 74), (x + 40, 50, 30))),
                              IVORY.mixed("#584030", 0.45), 16)
    places = (*range(SPINE_GAP[0] - 45, -1500, -88), *range(SPINE_GAP[1] + 45, 2650, 88))
    return ribs + "".join(_vertebra(x) for x in places) + _skull()
