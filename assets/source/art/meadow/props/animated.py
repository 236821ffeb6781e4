"""Makes the meadow's animated props: windmill sails, a water wheel, washing, bees and chimney smoke."""

import random
from collections.abc import Sequence

from ... import svg
from ...bake import LARGE_PIXELS_PER_METRE, UNITS_PER_METRE, Sprite
from ...motion import lerp_keys, uniform_scale, wave
from ...rig import Part, Pose, Rig, looping_clip
from ...scenery.shapes import FIELDSTONE, WEATHERED_WOOD, matte_palette, polar, polyline, shade_unlined
from ..common import SINK_DEPTH, prop
from .landmarks import HUB, TIMBER, sail, stonework

AXLE_HEIGHT = 150
LINEN = matte_palette("#fcf4e0", "#ccc8d8", "#ffffff")
DENIM = matte_palette("#7ca4cc", "#587cac", "#c8e4f0")
WASHING = (("sheet", -0.92, 1.73), ("shirt", 0.14, 1.68), ("sock", 0.86, 1.72), ("sock", 1.2, 1.77))


def sprites() -> list[Sprite]:
    return [Sprite("meadow/sail", sail(), (-20, -20, 420, 100), LARGE_PIXELS_PER_METRE), prop("hub", hub),
            prop("wheel", wheel, pixels_per_metre=LARGE_PIXELS_PER_METRE), prop("wheel_pier", wheel_pier),
            prop("washing_line", washing_line), prop("sheet", sheet), prop("shirt", shirt), prop("sock", sock),
            prop("bee", bee), prop("smoke", smoke, pixels_per_metre=40)]


def rigs() -> list[Rig]:
    return [_sails(), _water_wheel(), _washing(), _bees(), _smoke("meadow_den_smoke", (1.26, 3.5)),
            _smoke("meadow_cottage_smoke", (1.3, 5.4))]


def _rotating_rig(name: str, sprite: str, centre: svg.Point, angles: Sequence[float], seconds: float) -> Rig:
    """Returns a rig in which copies of a sprite rotate endlessly about a hub."""
    arms = [Part(f"shaft_{index}", sprite, "shaft", angle=angle) for index, angle in enumerate(angles)]
    parts = [Part("shaft", at=centre), *arms, Part("hub", "meadow/hub", at=centre)]
    return Rig(name, parts, {"idle": looping_clip(seconds, lambda phase: {"shaft": {"angle": -360 * phase}}, 4)})


def hub(_: random.Random) -> str:
    return shade_unlined(svg.oval(0, 0, 25, 25), TIMBER, 6) + shade_unlined(svg.oval(0, 0, 10, 10), FIELDSTONE, 3)


def _sails() -> Rig:
    centre = (HUB[0] / UNITS_PER_METRE, -HUB[1] / UNITS_PER_METRE)
    return _rotating_rig("meadow_sails", "meadow/sail", centre, (57, -33, -123, -213), 16)


def wheel(_: random.Random) -> str:
    """Draws the water wheel. It is lit evenly, because a highlight would rotate with it."""
    paddles = "".join(svg.transform(svg.path(svg.box(118, -6, 58, 12, 2), TIMBER.shadow)
                                    + svg.path(svg.box(118, -6, 58, 5, 2), TIMBER.rim), angle=angle)
                      for angle in range(0, 360, 20))
    spokes = "".join(polyline([(0, 0), polar(0, 0, 150, angle)]) for angle in range(0, 360, 40))
    rims = "".join(svg.stroke(svg.oval(0, 0, radius, radius), colour, width) for radius, colour, width in (
        (152, TIMBER.shadow, 19), (153, "#a47854", 12), (112, TIMBER.shadow, 13), (113, "#a47854", 7)))
    bolts = "".join(svg.circle(*polar(0, 0, 153, angle), 3, TIMBER.shadow) for angle in range(0, 360, 20))
    weed = "".join(svg.transform(svg.stroke("M156 -18Q160 0 156 18", "#5c9c48", 7), angle=angle)
                   for angle in (10, 95, 110, 230, 300))
    return (svg.stroke(svg.oval(0, 0, 132, 132), "#54404c", 36) + paddles + svg.stroke(spokes, TIMBER.shadow, 14)
            + svg.stroke(spokes, "#a47854", 7) + rims + bolts + weed + svg.circle(0, 0, 32, TIMBER.shadow))


def wheel_pier(rng: random.Random) -> str:
    pier = "M-62 200L-34 -160H34L62 200Z"
    return svg.path(pier, FIELDSTONE.shadow) + svg.clip(pier, stonework(rng, -64, -160, 128, 14, 26))


def _water_wheel() -> Rig:
    return _rotating_rig("meadow_water_wheel", "meadow/wheel", (0, AXLE_HEIGHT / UNITS_PER_METRE), (0,), 11)


def washing_line(_: random.Random) -> str:
    poles = "".join(svg.transform(shade_unlined(svg.box(-4.5, -200, 9, 200 + SINK_DEPTH, 3), WEATHERED_WOOD, 3),
                                  side * 160, 0,
                                  side * 3) for side in (-1, 1))
    return poles + svg.stroke("M-170 -187Q0 -150 170 -187", "#f4e8c8", 2)


def _pegs(places: Sequence[float]) -> str:
    return svg.stroke("".join(f"M{x} -6v11" for x in places), TIMBER.rim, 3.4)


def sheet(_: random.Random) -> str:
    folds = (svg.stroke("M-30 4Q-22 50 -26 100M4 10Q12 54 8 104M34 8Q42 50 40 96", LINEN.shadow, 4, 0.5)
             + svg.stroke("M-50 80Q-20 92 6 84T60 86", DENIM.base, 5))
    return svg.transform(shade_unlined("M-46 0Q0 7 46 0Q54 50 52 100Q28 90 6 101T-44 96Q-42 50 -46 0Z", LINEN, 5, folds)
                         + _pegs((-42, 42)), angle=6)


def shirt(_: random.Random) -> str:
    buttons = "".join(svg.circle(0, y, 1.8, LINEN.base) for y in (20, 32, 44))
    return (shade_unlined("M-24 0H-9Q0 12 9 0H24L42 26L30 34L22 22L25 66Q0 72 -23 66L-22 22L-30 34L-42 26Z", DENIM, 5,
                          buttons) + _pegs((-19, 19)))


def sock(_: random.Random) -> str:
    stripes = svg.stroke("M-10 8H10M-10 18H10M-10 28H10", "#c87c6c", 4.5)
    return shade_unlined("M-7 0H7V28L18 36Q21 48 8 45L-7 36Z", LINEN, 2.5, stripes) + _pegs((0,))


def _washing() -> Rig:
    parts = [Part(f"{name}_{index}", f"meadow/{name}", at=(x, y)) for index, (name, x, y) in enumerate(WASHING)]

    def blow(phase: float) -> Pose:
        gusts = [wave(phase, index * 0.13) + 0.4 * wave(2 * phase, index * 0.3) for index in range(len(parts))]
        return {part.name: {"angle": swing * (gust + 0.6), "scale_y": 0.94 - 0.06 * gust}
                for part, gust, swing in zip(parts, gusts, (1.5, 4, 13, 15))}

    return Rig("meadow_washing", parts, {"idle": looping_clip(2.6, blow)})


def bee(_: random.Random) -> str:
    return (svg.ellipse(-1, -5, 3, 4, "#ffffff", 0.85) + svg.ellipse(0, 0, 5.5, 3.8, "#f8d850")
            + svg.stroke("M-2 -2.6V2.6M1.6 -2.8V2.8", "#5c4040", 1.7))


def _bees() -> Rig:
    parts = [Part(f"bee_{index}", "meadow/bee", at=(0, 0.8 + 0.09 * index)) for index in range(4)]

    def circle(phase: float) -> Pose:
        return {part.name: {"x": (0.42 + 0.09 * index) * wave(phase * (1 + index % 2), index * 0.29),
                            "y": 0.16 * wave(phase * 3, index * 0.4)} for index, part in enumerate(parts)}

    return Rig("meadow_bees", parts, {"idle": looping_clip(4.4, circle, 32)})


def smoke(_: random.Random) -> str:
    lobes = "".join(svg.oval(x, y, radius, radius) for x, y, radius in ((0, -8, 20), (16, 4, 16), (-15, 6, 17)))
    return svg.blur(shade_unlined(lobes, matte_palette("#fcf8f0", "#dcdce8", "#ffffff"), 6), 2.5)


def _smoke(name: str, chimney: svg.Point) -> Rig:
    parts = [Part(f"puff_{index}", "meadow/smoke", at=chimney) for index in range(5)]

    def rise(age: float) -> dict[str, float]:
        # A puff is invisible in the last sample and the first, while it moves back to the chimney.
        return {"x": -0.9 * age ** 2 + 0.08 * wave(age * 1.5), "y": 1.9 * age, **uniform_scale(0.35 + 1.2 * age),
                "opacity": lerp_keys(age, {0: 0, 0.1: 0.8, 0.5: 0.5, 0.95: 0})}

    return Rig(name, parts, {"idle": looping_clip(5, lambda phase: {
        part.name: rise(round(phase + index / 5, 6) % 1) for index, part in enumerate(parts)}, 20)})
