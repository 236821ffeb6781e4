"""Draws mushrooms with glowing gills, and the other pale plants of the caves."""

import math
import random

from .. import svg
from ..bake import Sprite
from ..scenery.shapes import Knot, matte_palette, offset_curve, polar, polyline, shade_unlined, tapered_outline
from ..shading import Palette, mix, shade
from .common import AMBER, CYAN, GREEN, MOSS, light_point, prop, tone

CAP = matte_palette("#2a86b4", "#1e5490", "#7ce4ec")
GREEN_CAP = matte_palette("#24a094", "#186880", "#9cf4b8")
HONEY_CAP = matte_palette("#b89050", "#74584c", "#ffe498")
HONEY_STALK = matte_palette("#d8c898", "#94847c", "#fff8d8")
STALK = matte_palette("#7ccce0", "#4488bc", "#dcfff4")
STANDING_CAP = Palette("#1c7888", "#164c70", "#d4ffe0", "#0e203c")


def sprites() -> list[Sprite]:
    return [prop("glowcaps", lambda rng: mushroom_cluster(rng, 125, CAP, CYAN)),
            prop("greencaps", lambda rng: mushroom_cluster(rng, 88, GREEN_CAP, GREEN)),
            prop("honeycaps", lambda rng: mushroom_cluster(rng, 112, HONEY_CAP, AMBER, HONEY_STALK)),
            prop("parasols", lambda rng: mushroom_cluster(rng, 255, CAP, CYAN)),
            prop("bells", bell_flowers), prop("coil_fern", coil_fern), prop("table_cap", platform_mushroom),
            prop("shelf_fungus", shelf_fungus), prop("sprouts", sprouts), prop("moss_tuft", moss_tuft)]


def gills(radius: float, depth: float, light: Palette) -> str:
    """Draws the glowing underside of a mushroom's cap, seen from a little below."""
    count = round(14 + radius * 0.16)
    spokes = "".join(polyline([(0, depth * 0.25), (radius * math.cos(angle), depth * math.sin(angle))])
                     for angle in (index * math.tau / count for index in range(count)))
    return (svg.radial(0, 0, radius, depth, svg.even_stops(light.rim, tone(light, 0.6), light.base))
            + svg.stroke(spokes, light.shadow, 0.6 + radius * 0.008, 0.5))


def stalk_top(x: float, y: float, girth: float, tilt: float, light: Palette) -> str:
    """Draws the widening top of a stalk, where it blends into the gills."""
    funnel = "M-13 -3Q0 -6 13 -3Q5 1 4.6 16H-4.6Q-5 1 -13 -3Z"
    stops = [(0, tone(light, 0.8), 0.0), (0.15, tone(light, 0.8), 1.0), (0.38, tone(light, 0.5), 0.9),
             (1, light.base, 0.0)]
    return svg.transform(svg.gradient(funnel, (0, -5), (0, 16), stops), x, y, tilt, girth / 10)


def mushroom_cap(rng: random.Random, radius: float, rise: float, colours: Palette, light: Palette) -> str:
    """Draws a spotted cap whose near rim arches over its gills."""
    brim = f"M{radius} 0C{radius * 0.7} {-radius * 0.2} {-radius * 0.7} {-radius * 0.2} {-radius} 0"
    outline = (f"{brim}C{-radius * 1.14} {-rise * 0.2} {-radius * 0.66} {-rise} 0 {-rise}"
               f"C{radius * 0.66} {-rise} {radius * 1.14} {-rise * 0.2} {radius} 0Z")
    freckles = ""
    count = round(5 + radius * 0.09)
    for index in range(count):
        angle, out = math.pi * (index + rng.random()) / count, (0.52, 0.84, 0.68)[index % 3]
        size = radius ** 0.72 * rng.uniform(0.09, 0.22)
        freckles += svg.ellipse(radius * out * math.cos(angle), -rise * (0.12 + 0.85 * out * math.sin(angle)),
                                size * 1.3, size * 0.8, tone(light, 0.6), 0.85)
    sheen = svg.gradient(outline, (round(radius * 0.25), round(-rise)), (0, 0),
                         svg.even_stops((colours.rim, 0.5), (colours.base, 0.3), (colours.shadow, 0.9)))
    return (shade_unlined(outline, colours, radius ** 0.7 * 0.4, sheen + freckles)
            + svg.stroke(brim, tone(light, 0.5), 1 + radius * 0.02))


def toadstool(rng: random.Random, height: float, lean: float, cap: Palette, light: Palette, stalk: Palette) -> str:
    radius, girth, tilt = height * 0.42, height * 0.085, lean * 38
    top = (lean * height, -height * 0.8)
    knots: list[Knot] = [(0, 22, girth * 1.9), (lean * height * 0.5, -height * 0.2, girth * 1.15),
                         (lean * height * 0.72, -height * 0.56, girth * 0.85), (*top, girth)]
    stem = tapered_outline(knots)
    dusk = svg.gradient(stem, (0, 0), (0, round(top[1])), svg.even_stops((cap.shadow, 0.85), (cap.shadow, 0)))
    return (svg.glow(top[0], top[1] + radius * 0.25, radius * 1.7, radius * 1.3, light.base, 0.55)
            + svg.transform(gills(radius * 0.98, radius * 0.2, light), *top, tilt)
            + shade_unlined(stem, stalk, girth * 0.4) + dusk + stalk_top(*top, girth * 1.15, tilt, light)
            + svg.transform(mushroom_cap(rng, radius, radius * rng.uniform(0.62, 0.8), cap, light), *top, tilt))


def mushroom_cluster(rng: random.Random, height: float, cap: Palette, light: Palette, stalk: Palette = STALK) -> str:
    members = ((0, 1, 0.1), (-0.2, 0.62, -0.36), (0.24, 0.46, 0.38), (-0.06, 0.27, -0.1))
    return "".join(svg.transform(toadstool(rng, height * size, lean + rng.uniform(-0.07, 0.07), cap, light, stalk),
                                 across * height) for across, size, lean in members)


def bell_flowers(_: random.Random) -> str:
    """Draws glowing bell flowers that hang from hooked stems."""
    body = ""
    for x, height, hook in ((-10, 112, -34), (2, 158, 30), (12, 84, 38), (-4, 58, -26)):
        stem = f"M{x} 20Q{x - hook * 0.3} {-height * 0.7} {x + hook * 0.3} {-height}t{hook * 0.7} 12"
        bell = (svg.glow(0, 18, 42, 42, GREEN.base, 0.7) + svg.ellipse(0, 22, 6, 6, "#ffffe8")
                + shade_unlined("M0 -2Q11 -1 11 14L15 24L6 20L0 25L-6 20L-15 24L-11 14Q-11 -1 0 -2Z", GREEN, 4))
        body += svg.stroke(stem, MOSS.shadow, 3.6) + svg.transform(bell, x + hook, 10 - height)
    return body


def fern_curl(height: float, colour: str, width: float) -> tuple[str, svg.Point]:
    """Returns the drawing of a young fern that curls to the right, and the point at the centre of the curl."""
    radius = height * 0.17
    heart = (radius, radius - height)
    spiral = [polar(*heart, radius * (1 - step / 26), 180 + step * 24) for step in range(23)]
    stem = f"M0 15Q{radius * 0.5} {-height * 0.4} 0 {heart[1]}"
    leaflets = "".join(
        f"M{radius * 0.2} {-height * fraction:.1f}q{side * radius * 0.6} 0 {side * radius * (1.5 - fraction)}"
        f" {-radius * 0.7}" for fraction in (0.12, 0.24, 0.36, 0.48) for side in (-1, 1))
    return svg.stroke(stem + polyline(spiral), colour, width) + svg.stroke(leaflets, colour, width * 0.8), heart


def coil_fern(_: random.Random) -> str:
    body = ""
    for lean, height, light in ((-30, 78, -0.9), (34, 70, -0.8), (-9, 118, -0.5), (13, 92, -0.1)):
        frond, heart = fern_curl(height, tone(MOSS, light), 4.6)
        body += svg.transform(frond + light_point(*heart, 3.4, GREEN), lean * 0.4, 0, lean, math.copysign(1, lean), 1)
    return body


def sprouts(_: random.Random) -> str:
    body = ""
    for x, height in ((-13, 24), (2, 42), (15, 30)):
        body += svg.stroke(f"M{x * 0.4} 14Q{x * 0.4} {-height * 0.6} {x} {-height}", STALK.base, 2.4)
        body += svg.transform(shade_unlined("M-8 2Q-7 -9 0 -9Q7 -9 8 2Q0 -1 -8 2Z",
                                            CYAN.mixed(CYAN.rim, 0.3), 2.5), x, -height, x)
    return body


def moss_tuft(rng: random.Random) -> str:
    body = ""
    for x in (-17, 16, -9, 9, -2, 3):
        height = rng.uniform(26, 42) - abs(x)
        body += svg.stroke(f"M{x * 0.4} 14Q{x * 0.4} {-height * 0.6:.1f} {x} {-height:.1f}", tone(MOSS, -0.3), 2.2)
        body += svg.ellipse(x, -height, 2.6, 3.4, GREEN.rim)
    return body


def _platform_cap(rng: random.Random, half: float) -> str:
    """Draws a flat cap with its top at y = 0. It has an outline, like everything that the fox can stand on."""
    outline = (f"M{-half + 22} 0H{half - 22}Q{half + 4} 2 {half + 8} 36Q{half * 0.6} 26 0 27"
               f"Q{-half * 0.6} 26 {-half - 8} 36Q{-half - 4} 2 {-half + 22} 0Z")
    freckles = "".join(svg.ellipse(x + rng.uniform(-6, 6), rng.uniform(14, 20), rng.uniform(4, 9), 3, GREEN.base, 0.85)
                       for x in range(round(-half) + 22, round(half) - 10, 29))
    return shade(outline, STANDING_CAP, 8, freckles + svg.stroke(f"M{-half} 1H{half}", STANDING_CAP.rim, 11), 3.4)


def platform_mushroom(rng: random.Random) -> str:
    """Draws a mushroom that is 2.4 m tall and 2.8 m wide."""
    knots: list[Knot] = [(-6, 30, 74), (-10, -40, 46), (6, -130, 34), (0, -202, 42)]
    fibres = svg.stroke("".join(polyline(offset_curve(knots, side)) for side in (-0.4, 0.1, 0.5)),
                        STALK.shadow, 1.6, 0.5)
    dusk = svg.gradient(tapered_outline(knots), (0, 0), (0, -170), svg.even_stops((CAP.shadow, 0.85), (CAP.shadow, 0)))
    frill = shade_unlined("M-14 -164H22L38 -128L24 -135L14 -124L2 -134L-10 -125L-17 -135L-30 -129Z", STALK, 5)
    return (svg.glow(0, -180, 200, 130, GREEN.base, 0.55) + svg.transform(gills(144, 26, GREEN), 0, -205)
            + shade_unlined(tapered_outline(knots), STALK, 13, fibres) + dusk + frill + stalk_top(0, -202, 48, 0, GREEN)
            + svg.transform(_platform_cap(rng, 140), 0, -240))


def shelf_fungus(rng: random.Random) -> str:
    """Draws a shelf fungus, 2 m wide, that grows to the right from a wall. Its top is level with its anchor."""
    underside = "M-20 20H202Q170 62 90 70Q30 80 -20 128Z"
    ribs = svg.stroke("".join(f"M-20 122Q{x * 0.45} 62 {x} 28" for x in range(0, 210, 17)), GREEN.shadow, 2, 0.6)
    return (svg.glow(80, 60, 160, 105, GREEN.base, 0.5)
            + svg.gradient(underside, (90, 25), (40, 110), svg.even_stops(GREEN.rim, GREEN.base,
                                                                          mix(GREEN.shadow, CAP.shadow, 0.5)))
            + svg.clip(underside, ribs) + svg.transform(_platform_cap(rng, 115), 85))
