"""Draws and animates the charger, a young boar.

Plates of white steel deflect every attack, until he hits a wall and the one on his brow falls off the yellow lump
underneath.
"""

from .. import svg
from ..cutout import Animation, Cutout, Piece
from ..motifs import rivet
from ..motion import lerp_keys, squash_stretch, uniform_scale, wave
from ..rig import Pose
from ..shading import Palette, shade
from .body_parts import (ANY_HIT, FLESH, INK, IVORY, LILAC, PLUM, VIOLET, WAIT_FOR_OPENING, faces, far_side, gloss,
                         lightened, limb, open_mouth, shaded_oval)
from .posing import WARNING_SECONDS, combine_poses, foot_step, overshoot, scale_pose, shown, stretch_limb, swapped
from .signals import circling_stars, defeat, enemy_cutout, warning

RADIUS = 60
SPEED = 10  # This is in metres per second.
GALLOP_SECONDS = 0.24
LEG_METRES = 0.34
# Each leg has an x position and a lag in the stride.
LEGS = {"hind_far": (-25, 0.08), "fore_far": (23, 0.58), "hind_near": (-36, 0), "fore_near": (9, 0.5)}
STEEL = WAIT_FOR_OPENING


def body() -> str:
    outline = "M-56 -54C-57 -82 -32 -101 -4 -102C24 -102 38 -80 38 -56C38 -32 18 -20 -10 -20C-38 -20 -55 -30 -56 -54Z"
    return shade(outline, VIOLET, 9, svg.ellipse(-6, -17, 32, 11, LILAC.shadow))


def back_plates() -> str:
    plates = ("M-59 -60Q-57 -82 -38 -94L-28 -62Q-44 -54 -59 -60Z", "M-43 -93Q-24 -107 2 -104L2 -66Q-18 -57 -36 -62Z")
    return ("".join(shade(plate, STEEL, 4.5, outline_width=2) for plate in plates)
            + "".join(rivet(x, y, 2, STEEL) for x, y in [(-50, -65), (-28, -68), (-14, -68)]))


def mane() -> str:
    """Draws the mane. Its tufts are round, because spikes would suggest that he cannot be bounced on."""
    locks = ("M-46 -72C-60 -82 -54 -96 -41 -92C-47 -106 -34 -113 -24 -104C-26 -119 -6 -122 2 -110"
             "Q16 -110 20 -98L-10 -80Z")
    return shade(locks, PLUM, 4, svg.stroke("M-41 -92l8 4M-24 -104l8 7M2 -110l3 8", PLUM.shadow, 2))


def head() -> str:
    skull = ("M-8 -62C-8 -84 8 -96 26 -95C44 -94 52 -80 54 -62L60 -56V-33C46 -25 30 -24 18 -27"
             "Q6 -28 -5 -34L0 -39L-11 -45L-5 -49Z")
    snout = (shaded_oval(56, -45, 11, 13, LILAC)
             + svg.ellipse(54, -45, 2, 3.8, INK) + svg.ellipse(61.5, -45, 1.7, 3.5, INK))
    return (shade("M56 -36Q73 -40 70 -62Q66 -52 56 -50Z", IVORY, 2, outline_width=2)
            + shade(skull, lightened(VIOLET, "#e0a0ff", 0.2), 6) + snout)


def tusk() -> str:
    return shade("M26 -35C36 -27 50 -34 46 -55Q41 -44 29 -44Q24 -41 26 -35Z", IVORY, 2.6, outline_width=2)


def brow_plate() -> str:
    plate = "M0 -77C0 -96 14 -105 29 -104C47 -103 60 -90 61 -73L42 -67Q22 -78 0 -77Z"
    ridge = svg.stroke("M27 -105Q43 -94 43 -68", STEEL.shadow, 6) + svg.stroke("M29 -105Q45 -94 45 -68", "#fff", 2.6)
    band = "M-1 -82Q22 -83 42 -74L61 -80Q64 -76 62 -72L42 -66Q22 -75 -1 -74Q-4 -78 -1 -82Z"
    return (shade(plate, STEEL, 6, ridge + gloss("M12 -92Q16 -98 23 -99")) + shade(band, STEEL, 2, outline_width=1.8)
            + rivet(10, -87, 2, STEEL) + rivet(29, -85, 2, STEEL))


def lump() -> str:
    plaster = "".join(svg.transform(shade(svg.box(-10, -3, 20, 6, 2), IVORY, 1.4, outline_width=1.2), 27, -99, angle)
                      for angle in (-30, 40))
    return shaded_oval(26, -92, 22, 18, ANY_HIT) + plaster


def ear() -> str:
    return shade("M4 -70Q-14 -68 -22 -92Q0 -95 7 -78Z", VIOLET, 3,
                 svg.path("M0 -73Q-11 -74 -16 -88Q-2 -87 0 -73Z", LILAC.base))


def leg(x: float, palette: Palette) -> str:
    hoof = svg.path(f"M{x - 14} -10H{x + 14}V2H{x - 14}Z", PLUM.shadow) + svg.stroke(f"M{x + 2} -7V0", INK, 1.8)
    return shade(f"M{x - 11} -34Q{x} -46 {x + 11} -34L{x + 6} -13L{x + 9} -2H{x - 7}Z", palette, 3.5, hoof)


def cutout() -> Cutout:
    mouths = (svg.stroke("M17 -37Q22 -42 30 -40", INK, 2.6),
              open_mouth("M13 -42Q28 -46 44 -38Q34 -26 14 -32Z", svg.path("M10 -48H46V-35L10 -37Z", "#ffffff")),
              open_mouth("M16 -38Q30 -42 44 -35Q28 -26 16 -38Z") + shaded_oval(39, -26, 5, 8, FLESH))
    tail = limb("M-53 -62q-12 0 -11 -10q3 -6 6 0q-1 6 -10 5", LILAC, 2.6)
    legs = [Piece(name, "root", (x, -100 * LEG_METRES), leg(x, far_side(VIOLET) if "far" in name else VIOLET))
            for name, (x, _) in LEGS.items()]
    return enemy_cutout("charger", RADIUS, [
        Piece("dust", None, (-60, -12), hidden=True, shared_sprite="enemies/puff"), *legs,
        Piece("tail", "body", (-54, -62), tail),
        Piece("mane", "body", (-10, -80), mane()), Piece("body", "root", (-10, -34), body()),
        Piece("plates", "body", (-56, -60), back_plates()),
        Piece("head", "body", (10, -56), head()), Piece("lump", "head", (26, -84), lump(), hidden=True),
        *faces("head", (30, -60), [(24, -61, 9, 10.4), (46, -62, 5.6, 8.6)], mouths),
        Piece("tusk", "head", (28, -38), tusk()), Piece("brow", "head", (2, -80), brow_plate()),
        Piece("ear", "head", (3, -74), ear()),
        Piece("snort", "head", (70, -40), hidden=True, shared_sprite="enemies/puff")])


def puffing(part: str, age: float, across: float, size: float) -> Pose:
    age %= 1
    return {part: {"opacity": lerp_keys(age, {0: 0, 0.15: 1, 0.5: 0.9, 0.9: 0}), "x": across * age, "y": 0.08 * age}
            | uniform_scale(size * (0.4 + 0.6 * age))}


def idle(phase: float) -> Pose:
    return {"body": squash_stretch(1 + 0.025 * wave(phase)), "head": {"angle": 3 * wave(phase, 0.15)},
            "tail": {"angle": 22 * wave(phase * 3)}, "mane": {"angle": 3 * wave(phase, 0.3)},
            "ear": {"angle": lerp_keys(phase, {0.6: 0, 0.66: -28, 0.72: 8, 0.78: 0})}}


def warn(progress: float) -> Pose:
    """Returns the warning pose, in which he paws the ground with his head down and his rump up."""
    lowered: Pose = {"body": {"angle": -15, "x": -0.12, "y": 0.04}, "head": {"angle": -9, "y": 0.02},
                     "mane": uniform_scale(1.2), "tail": {"angle": -50}, "ear": {"angle": -25}}
    scrape = foot_step(progress * 3 + 0.25, 0.8, lift=0.16)
    return combine_poses(scale_pose(lowered, overshoot(progress)),
                         {"hind_near": stretch_limb(LEG_METRES, scrape["x"], scrape["y"])},
                         puffing("dust", progress * 3, -0.25, 0.55), puffing("snort", progress * 2, 0.2, 0.4),
                         warning(progress, RADIUS))


def charge(phase: float) -> Pose:
    feet = {name: foot_step(phase + lag, SPEED * GALLOP_SECONDS, 0.1875, 0.13) for name, (_, lag) in LEGS.items()}
    legs = {name: stretch_limb(LEG_METRES, foot["x"], foot["y"]) for name, foot in feet.items()}
    return combine_poses(legs, swapped("glare", "fury"), puffing("dust", phase, -0.5, 0.8), {
        "body": {"angle": 5 * wave(phase, 0.9) - 6, "x": -0.08, "y": 0.03 * wave(phase, 0.1)} | squash_stretch(0.95),
        "head": {"angle": -12 - 3 * wave(phase, 0.9)}, "mane": {"angle": 10 + 5 * wave(phase, 0.2)}
        | uniform_scale(1.15),
        "tail": {"angle": 25 + 20 * wave(phase, 0.3)}, "ear": {"angle": 22 + 12 * wave(phase, 0.3)}})


def dazed(phase: float) -> Pose:
    """Returns the dazed pose, in which he sits and his steel plate hangs back off his head."""
    legs = {name: {"angle": 80 if "fore" in name else -80, "y": -0.22} for name in LEGS}
    return combine_poses(legs, swapped("glare", "daze"), shown("lump"), circling_stars(phase, 0.2, 0.52), {
        "body": {"x": -0.06, "y": -0.17, "angle": 2 * wave(phase)}, "lump": uniform_scale(1 + 0.08 * wave(2 * phase)),
        "head": {"angle": 8 * wave(phase, 0.15) + 4, "x": 0.02 * wave(phase, 0.4)},
        "brow": {"angle": 118 + 5 * wave(phase, 0.3), "y": -0.1, "x": -0.08}, "ear": {"angle": 75},
        "mane": uniform_scale(0.85), "tail": {"angle": 50}, "plates": {"angle": 38, "y": -0.2}})


def animations() -> dict[str, Animation[Pose]]:
    sprawl = combine_poses({name: {"angle": 55 if "fore" in name else -55} for name in LEGS},
                           {"brow": {"angle": 50, "y": 0.25}, "head": {"angle": 12}}, shown("lump"))
    return {"idle": Animation(1.8, idle, loop=True), "warn": Animation(WARNING_SECONDS, warn),
            "charge": Animation(GALLOP_SECONDS, charge, loop=True), "dazed": Animation(1.0, dazed, loop=True),
            "defeated": defeat(cutout, RADIUS, sprawl)}
