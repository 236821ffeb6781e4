"""Animates the boar.

As a warning, he lowers his head before a charge, crouches before a leap, raises his nose before a volley, rears before
he stamps, and lifts his rump before he kicks up stones.
"""

import math

from ..cutout import Animation, PoseOffsets, add_offsets, blend_offsets, scale_offsets
from ..motion import lerp_keys, smooth_keys, wave
from .particles import dust_trail, puff, snores, stars

LEGS = ("hind_far", "hind_near", "fore_far", "fore_near")
LEG_METRES, HOOF_METRES = 0.72, 0.4
EARS_BACK: PoseOffsets = {"ear_near": 30, "ear_far": 45}
EARS_DOWN: PoseOffsets = {"ear_near": 55, "ear_far": -55}
LYING: PoseOffsets = EARS_DOWN | {
    "body.y": -0.3, "body.wide": 0.04, "head": -5, "head.y": -0.04, "mane.size": -0.12, "tail": 40,
    "hind_far": -82, "hind_near": -84, "fore_far": 82, "fore_near": 84} | {f"{leg}.y": -0.48 for leg in LEGS}
LOWERED: PoseOffsets = (EARS_BACK | {"body": -7, "body.y": -0.06, "head": -13, "head.x": 0.04, "head.y": -0.06,
                                     "mane.size": 0.16, "tail": -45, "brows.y": -0.03})
REARED: PoseOffsets = {"body": 15, "body.y": 0.14, "head": 14, "mane.size": 0.2, "tail": -30, "fore_near": 50,
                       "fore_far": 70, "fore_near.y": 0.22, "fore_far.y": 0.32}
BUCKING: PoseOffsets = EARS_BACK | {"body": -22, "body.y": 0.16, "head": 4, "tail": -70, "hind_near": -25,
                                    "hind_far": -15, "hind_near.y": 0.42, "hind_far.y": 0.5, "eyes_wide.shown": 1}
MOUTH_OPEN: PoseOffsets = {"jaw": -30, "maw.tall": 1.1}
SWOLLEN: PoseOffsets = {"body": 8, "body.size": 0.07, "body.y": 0.04, "head": 30, "head.y": 0.1, "snout.size": 0.45,
                        "eyes_squeezed.shown": 1,
                        "ear_near": -15, "ear_far": 15, "fore_far.y": 0.04, "fore_far.tall": 0.06}


def hooves_above_ground(offsets: PoseOffsets) -> PoseOffsets:
    """Lifts any leg whose hoof would sink into the ground as the leg spreads outward."""
    def lowest(leg: str) -> float:
        angle = math.radians(offsets.get(leg, 0))
        return LEG_METRES * (math.cos(angle) - 1) + HOOF_METRES / 2 * abs(math.sin(angle))

    return offsets | {f"{leg}.y": max(offsets.get(f"{leg}.y", 0), lowest(leg)) for leg in LEGS}


def breathing(phase: float) -> PoseOffsets:
    breath = wave(phase)
    return {"body.tall": 0.022 * breath, "body.y": 0.015 * breath, "head": 2.2 * wave(phase, 0.1), "tail": 14 * breath,
            "snout.size": 0.05 * breath, "jaw": -2 + 2 * breath, "ear_near": 6 * breath, "ear_far": -6 * breath,
            "toadstools": 5 * breath, "crown": 1.5 * breath, "mane.size": 0.02 * breath}


def idle(phase: float) -> PoseOffsets:
    flick = lerp_keys(phase, {0.3: 0, 0.34: 30, 0.4: -8, 0.46: 0})
    return add_offsets(breathing(phase * 2), {"ear_near": flick, "eyes_shut.shown": float(0.2 < phase < 0.25)},
                       puff(0, (phase - 0.66) / 0.25, (1.25, 1.0), (0.4, -0.3), 0.6))


def asleep(phase: float) -> PoseOffsets:
    return add_offsets(LYING, scale_offsets(breathing(phase), 1.4), snores(phase),
                       {"eyes_shut.shown": 1, "brows.y": 0.04, "crown": -9})


def roar(progress: float) -> PoseOffsets:
    bellow = add_offsets(REARED, MOUTH_OPEN, EARS_BACK, {"eyes_wide.shown": 1, "crown.y": 0.08})
    shake = smooth_keys(progress, {0.25: 0, 0.35: 1, 0.7: 1, 0.8: 0}) * wave(progress * 10)
    return add_offsets(blend_offsets(progress, {0: {}, 0.16: LOWERED | {"eyes_squeezed.shown": 1, "root.tall": -0.08},
                                                0.32: scale_offsets(bellow, 1.1), 0.72: bellow,
                                                0.85: {"root.tall": -0.09, "root.wide": 0.06, "head": -7}, 1: {}}),
                       {"head": 3 * shake, "crown": 6 * shake, "toadstools": 12 * shake})


def warn_charge(progress: float) -> PoseOffsets:
    scrape = smooth_keys(progress, {0.1: 0, 0.25: 1, 0.85: 1, 1: 0.4})
    return add_offsets(
        blend_offsets(progress, {0: {}, 0.12: {"head": 8}, 0.35: LOWERED, 1: LOWERED | {"body.x": -0.14}}),
        {"fore_near": 48 * scrape * wave(progress * 3, 0.1),
         "fore_near.y": 0.08 * scrape * max(0.0, wave(progress * 3, -0.15))},
        *(puff(index, progress * 3 - index * 0.7 - 0.5, (0, 0.12), (-1.3, 0.3), 1.1) for index in range(3)),
        puff(3, progress * 2 - 0.9, (1.25, 0.65), (0.5, -0.3), 0.9))


def warn_leap(progress: float) -> PoseOffsets:
    squat = EARS_DOWN | {"root.tall": -0.17, "root.wide": 0.07, "body.y": -0.22, "body": 5, "head": 10, "tail": -60,
                         "eyes_wide.shown": 1, "brows.y": 0.04}
    return add_offsets(blend_offsets(progress, {0: {}, 0.2: REARED
                                                | {"root.tall": 0.05}, 0.55: squat, 1: scale_offsets(squat, 1.15)}),
                       {"body.x": 0.03 * progress * wave(progress * 7), "tail": 25 * wave(progress * 5)})


def warn_volley(progress: float) -> PoseOffsets:
    return blend_offsets(progress, {
        0: {}, 0.14: {"head": -8}, 0.32: scale_offsets(SWOLLEN, 0.6), 0.44: scale_offsets(SWOLLEN, 0.45),
        0.62: scale_offsets(SWOLLEN, 0.95), 0.72: scale_offsets(SWOLLEN, 0.8), 1: scale_offsets(SWOLLEN, 1.15)})


def charge(phase: float) -> PoseOffsets:
    legs = ({leg: 52 * wave(phase, lag), f"{leg}.y": 0.07 + 0.09 * wave(phase, lag - 0.25)}
            for leg, lag in zip(LEGS, (0.6, 0.5, 0.1, 0)))
    return add_offsets(LOWERED, *legs, dust_trail(phase, (-0.8, 0.15), (-1.1, 0.35), 1.4),
                       {"body": 4 * wave(phase),
                        "body.y": 0.08 + 0.07 * wave(phase, 0.1), "body.wide": 0.04 * wave(phase),
                        "head": 4 * wave(phase), "crown": 8 + 6 * wave(phase), "tail": 30 + 25 * wave(phase),
                        "toadstools": 15 + 14 * wave(phase), "ear_near": 14 * wave(phase)})


def leap(phase: float) -> PoseOffsets:
    legs = ({leg: spread + 12 * wave(phase, index / 4), f"{leg}.y": 0.06}
            for index, (leg, spread) in enumerate(zip(LEGS, (-40, -55, 65, 45))))
    return add_offsets(*legs, scale_offsets(MOUTH_OPEN, 0.7), {
        "root.tall": 0.05, "root.wide": -0.03, "body": 4, "head": -6, "crown.y": 0.14 + 0.03 * wave(phase),
        "crown": 8 * wave(phase), "ear_near": -25 + 12 * wave(phase), "ear_far": 25 - 12 * wave(phase),
        "mane.size": 0.18, "tail": -40 + 20 * wave(phase)})


def snort(phase: float) -> PoseOffsets:
    blown = {"head": 14, "head.x": 0.12, "snout.wide": 0.3, "snout.x": 0.08, "body.tall": -0.07, "body.x": -0.1,
             "crown.y": 0.12, "jaw": -12, "eyes_wide.shown": 1} | EARS_BACK
    return add_offsets(blend_offsets(phase, {0: SWOLLEN, 0.2: blown, 0.45: scale_offsets(blown, 0.8), 1: SWOLLEN}),
                       puff(0, phase * 1.4, (1.3, 1.7), (0.6, 0.5), 1.1),
                       puff(1, phase * 1.4, (1.3, 1.6), (0.7, 0), 0.8))


def dazed(phase: float) -> PoseOffsets:
    return add_offsets(hooves_above_ground(scale_offsets(LYING, 0.45)), EARS_DOWN, stars(phase), {
        "body": 3 * wave(phase), "body.x": 0.05 * wave(phase), "head": -5 + 7 * wave(phase, 0.1), "jaw": -15,
        "crown": -16 + 5 * wave(phase), "crown.x": 0.08, "brows.y": 0.07, "eyes_dizzy.shown": 1})


def hit_reaction(progress: float, after: PoseOffsets) -> PoseOffsets:
    flat = add_offsets(LYING, {"root.tall": -0.2, "root.wide": 0.14, "eyes_squeezed.shown": 1, "crown.y": 0.3})
    yelp = add_offsets(REARED, MOUTH_OPEN, {"root.tall": 0.08, "root.y": 0.15, "eyes_wide.shown": 1, "brows.y": 0.09,
                                            "crown.y": 0.5, "crown": 35, "ear_near": -30, "ear_far": 30})
    return hooves_above_ground(blend_offsets(progress, {0: scale_offsets(flat, 0.6),
                                                        0.08: flat, 0.28: yelp, 0.42: scale_offsets(yelp, 0.85),
                                                        0.58: scale_offsets(flat, 0.55) | {"crown.y": 0}, 1: after}))


def hurt(progress: float) -> PoseOffsets:
    shake = smooth_keys(progress, {0.55: 0, 0.68: 1, 0.85: 1, 1: 0}) * wave(progress * 7)
    return add_offsets(hit_reaction(progress, {}), {"head": 9 * shake, "ear_near": 25 * shake, "crown": 10 * shake})


def warn_stamp(progress: float) -> PoseOffsets:
    tall = add_offsets(scale_offsets(REARED, 2.3), EARS_BACK, {"head": -26, "eyes_wide.shown": 1, "fore_near": -40,
                                                               "fore_far": -70, "fore_near.x": 0.5, "fore_far.x": 0.5})
    paddle = 22 * progress * wave(progress * 4)
    return add_offsets(blend_offsets(progress, {0: {}, 0.15: LOWERED, 0.55: tall, 1: scale_offsets(tall, 1.08)}),
                       {"fore_near": paddle, "fore_far": -paddle})


def stamp(phase: float) -> PoseOffsets:
    raised = scale_offsets(REARED, 1.6)
    down = LOWERED | {"root.tall": -0.12, "root.wide": 0.07, "eyes_squeezed.shown": 1, "crown.y": 0.15}
    return add_offsets(blend_offsets(phase, {0: raised, 0.2: down, 0.45: down, 1: raised}),
                       puff(0, (phase - 0.2) / 0.6, (0.6, 0.1), (0.9, 0.2), 1.2))


def warn_buck(progress: float) -> PoseOffsets:
    scrape = wave(progress * 4)
    return add_offsets(blend_offsets(progress, {0: {}, 0.4: BUCKING, 1: scale_offsets(BUCKING, 1.15)}),
                       {"hind_near": 30 * scrape, "hind_far": -30 * scrape, "tail": 30 * scrape})


def buck(phase: float) -> PoseOffsets:
    kicked = add_offsets(scale_offsets(BUCKING, 1.3), {"hind_near": -85, "hind_far": -70, "crown.y": 0.15})
    return add_offsets(blend_offsets(phase, {0: BUCKING, 0.12: kicked, 0.4: kicked, 0.7: LOWERED, 1: BUCKING}),
                       puff(0, phase * 1.6, (-1, 0.5), (-1.2, 0.2), 1.3))


def beaten(phase: float) -> PoseOffsets:
    """Lays him on his back with his hooves in the air, and his crown fallen off."""
    twitch = lerp_keys(phase, {0.5: 0, 0.56: 22, 0.62: -6, 0.68: 14, 0.76: 0})
    return add_offsets(EARS_DOWN, scale_offsets(breathing(phase), 1.5), {
        "root": 180, "root.y": 2.3, "eyes_dizzy.shown": 1, "brows.y": 0.07, "jaw": -16, "head": 12, "mane.size": -0.3,
        "crown": -50, "crown.x": 1.1, "crown.y": -0.2, "hind_near": -14 + twitch, "hind_far": -28,
        "fore_near": 20, "fore_far": 34 - twitch})


def defeated(progress: float) -> PoseOffsets:
    yelp = hit_reaction(0.3, {})
    return blend_offsets(progress, {0: hit_reaction(0.08, {}), 0.1: yelp, 0.3: beaten(0),
                                    0.36: add_offsets(beaten(0), {"root.y": 0.3, "root": 8}), 0.44: beaten(0),
                                    1: beaten(0)})


def animations() -> dict[str, Animation[PoseOffsets]]:
    return {
        "idle": Animation(3, idle, True), "asleep": Animation(3, asleep, True), "roar": Animation(1.2, roar),
        "run": Animation(0.28, charge, True), "leap": Animation(0.4, leap, True),
        "warn_1": Animation(0.9, warn_charge), "attack_1": Animation(0.32, charge, True),
        "warn_2": Animation(0.9, warn_leap), "attack_2": Animation(0.4, leap, True),
        "warn_3": Animation(0.9, warn_volley), "attack_3": Animation(0.3, snort, True),
        "warn_4": Animation(0.9, warn_stamp), "attack_4": Animation(0.35, stamp, True),
        "warn_5": Animation(0.9, warn_buck), "attack_5": Animation(0.7, buck, True),
        "dazed": Animation(1.1, dazed, True), "hurt": Animation(1.2, hurt), "defeated": Animation(2.4, defeated),
        "beaten": Animation(2.4, beaten, True)}
