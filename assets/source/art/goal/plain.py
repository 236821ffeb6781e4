"""Makes the sprites and the rig of the plain goal: an arch with a garland, a golden bell and bunting."""

import math
import random

from .. import svg
from ..bake import Sprite, seeded_rng
from ..motifs import PINK, flower, leaf, star
from ..motion import lerp_keys, uniform_scale, wave
from ..rig import Part, Pose, Rig, looping_clip
from ..shading import BRASS, CREAM, LEAF, RED, SCARF, STONE, WOOD, Palette, shade
from ..svg import Point

RADIUS_CM = 120  # This is the radius of the arch's centre line.
POST_TOP_CM = 222  # At this height the posts end and the curve begins.
BUNTING_SAG_CM = 26
PENNANTS = {"pink": PINK, "gold": BRASS, "blue": SCARF}
PENNANT_X_CM = (-90, -60, -30, 0, 30, 60, 90)
SPARKLES = ((-0.5, 2.85), (0.52, 2.6), (0.34, 3.85), (-0.75, 3.65))


def on_arch(degrees: float, offset: float = 0) -> Point:
    """Returns a point on the arch's curve, from 0 degrees at the right post to 180 at the left."""
    angle = math.radians(degrees)
    return (RADIUS_CM + offset) * math.cos(angle), -POST_TOP_CM - (RADIUS_CM + offset) * math.sin(angle)


def post(height: int = POST_TOP_CM, stripe: Palette = RED) -> str:
    stripes = "".join(svg.path(f"M-13 {y}l26 -17v-17l-26 17Z", stripe.base) for y in range(-20, -height, -36))
    roundness = (svg.path(svg.box(-12, -height, 7, height), "#7a2848", 0.25)
                 + svg.path(svg.box(5, -height, 3.5, height), "#ffffff", 0.45))
    return (shade(svg.box(-12, -height, 24, height - 10), CREAM, 2, stripes + roundness)
            + shade(svg.box(-17, -36, 34, 12, 3), BRASS, 3) + shade(svg.box(-24, -26, 48, 30, 5), STONE, 6)
            + shade(svg.box(-18, -height - 4, 36, 13, 4), BRASS, 3))


def garland(rng: random.Random) -> str:
    """Draws leaves from the top of the arch down both sides, in a dark layer and then a light
    one, with flowers over them.
    """
    drawing = ""
    for palette, offsets in [(LEAF.mixed("#1a5048", 0.45), (-7, 11)), (LEAF, (-1, 6))]:
        for from_post in range(8, 92, 6):
            for degrees, heading in [(from_post, 90 - from_post), (180 - from_post, 90 + from_post)]:
                for offset, outward in zip(offsets, (1, -1)):
                    spread = outward * rng.uniform(12, 48) * (1 if degrees < 90 else -1)
                    drawing += svg.transform(leaf(rng.uniform(20, 27), palette), *on_arch(degrees, offset),
                                             heading + spread)
    for index, degrees in enumerate(range(10, 171, 16)):
        bloom = flower(rng.uniform(10, 13), (PINK, CREAM)[index % 2])
        drawing += svg.transform(bloom, *on_arch(degrees, rng.uniform(-4, 9)), rng.uniform(0, 72))
    return drawing


def bunting_height_cm(x: float) -> float:
    return POST_TOP_CM - 2 - BUNTING_SAG_CM * (1 - (x / RADIUS_CM) ** 2)


def arch() -> str:
    rng = seeded_rng("goal/arch")
    outer, inner = RADIUS_CM + 11, RADIUS_CM - 13
    beam = (f"M{-outer} {-POST_TOP_CM}A{outer} {outer} 0 0 1 {outer} {-POST_TOP_CM}H{inner}"
            f"A{inner} {inner} 0 0 0 {-inner} {-POST_TOP_CM}Z")
    string = f"M{-RADIUS_CM} {2 - POST_TOP_CM}q{RADIUS_CM} {2 * BUNTING_SAG_CM} {2 * RADIUS_CM} 0"
    drawing = svg.stroke(string, WOOD.outline, 2.6) + shade(beam, WOOD, 4)
    for x in (-RADIUS_CM, RADIUS_CM):
        posy = "".join(svg.transform(leaf(23), 0, 0, angle) for angle in (-170, -130, -90, -50, -10)) + flower(9, PINK)
        drawing += svg.transform(post(), x) + svg.transform(posy, x * 0.88, -5)
    return drawing + garland(rng)


def bell() -> str:
    """Draws a bell that hangs from the origin."""
    body = "M0 12C17 12 21 25 22 38C23 50 27 55 33 61H-33C-27 55 -23 50 -22 38C-21 25 -17 12 0 12Z"
    shine = svg.stroke("M9 21Q15 27 15.5 40", "#ffffff", 4, 0.85) + svg.stroke("M-26 50H26", BRASS.shadow, 2.4)
    loop = shade("M0 0C8 -12 24 -12 22 1C24 13 8 10 0 0Z", RED, 3, outline_width=2)
    bow = loop + svg.transform(loop, scale=-1, scale_y=1) + shade(svg.oval(0, 0, 5, 5.5), RED, 2, outline_width=2)
    return (shade(body, BRASS, 7, shine) + shade(svg.box(-35, 58, 70, 9, 4), BRASS, 3) + svg.transform(bow, 0, 8))


def sprites() -> list[Sprite]:
    clapper = svg.stroke("M0 0V38", BRASS.outline, 5) + shade(svg.oval(0, 42, 7.5, 7.5), BRASS.mixed("#a85020", 0.3), 3)
    drawings = {"bell": bell(), "clapper": clapper, "star": shade(star(29, 0.52), BRASS, 5)}
    for name, palette in PENNANTS.items():
        drawings[f"pennant_{name}"] = shade("M-11.5 0H11.5L0 27Z", palette, 3, outline_width=1.7)
    return [Sprite("goal/arch", arch(), (-175, -385, 175, 15)),
            *(Sprite(f"goal/{name}", drawing, (-45, -40, 45, 75)) for name, drawing in drawings.items())]


def parts() -> list[Part]:
    colours = list(PENNANTS)
    pennants = [Part(f"pennant_{index}", f"goal/pennant_{colours[index % len(colours)]}",
                     at=(x / 100, bunting_height_cm(x) / 100),
                     angle=math.degrees(math.atan(2 * BUNTING_SAG_CM * x / RADIUS_CM ** 2)))
                for index, x in enumerate(PENNANT_X_CM)]
    return [
        Part("glow", "effects/glow", at=(0, 2.78)), Part("arch", "goal/arch"), *pennants,
        Part("clapper", "goal/clapper", "bell", (0, -0.28)), Part("bell", "goal/bell", at=(0, 3.2)),
        Part("star", "goal/star", at=(0, 3.72)),
        *(Part(f"sparkle_{index}", "effects/sparkle", at=at) for index, at in enumerate(SPARKLES)),
    ]


def celebration(phase: float, strength: float) -> Pose:
    """Poses the bell and the bunting.

    At a `strength` of 0 they sway in a breeze, and at 1 the bell rings at full swing.
    """
    pose: Pose = {
        "bell": {"angle": (3 + 29 * strength) * wave(phase)},
        "clapper": {"angle": (3 + 21 * strength) * wave(phase, 0.2)},
        "glow": {"opacity": 0.85 + 0.15 * wave(phase * 2)} | uniform_scale(1.9 + 0.8 * strength),
        "star": {"angle": (3 + 7 * strength) * wave(phase, 0.3)} | uniform_scale(1 + 0.1 * strength * wave(phase * 2)),
    }
    for index in range(len(PENNANT_X_CM)):
        pose[f"pennant_{index}"] = {"angle": (5 + 6 * strength) * wave(phase, index * 0.14),
                                    "scale_y": 0.94 + 0.06 * wave(phase * 2, index * 0.23)}
    for index in range(len(SPARKLES)):
        shine = lerp_keys((phase + index / len(SPARKLES)) % 1, {0: 0, 0.15: 1, 0.35 + 0.3 * strength: 0})
        pose[f"sparkle_{index}"] = ({"opacity": min(1.0, 3 * shine)}
                                    | uniform_scale(0.1 + shine * (0.7 + 0.6 * strength)))
    return pose


def rigs() -> list[Rig]:
    return [Rig("goal", parts(), {"idle": looping_clip(2.8, lambda phase: celebration(phase, 0), 20),
                                  "won": looping_clip(0.9, lambda phase: celebration(phase, 1), 20)})]
