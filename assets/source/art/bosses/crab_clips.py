"""Animates the crab.

As a warning, he leans back before a lob, hides behind his shield before a scuttle, raises the shield before he hammers,
points his open claw before a stream, and squats before a leap.
"""

from ..cutout import Animation, PoseOffsets, add_offsets, blend_offsets, scale_offsets
from ..motion import lerp_keys, smooth_keys, wave
from .particles import dust_trail, puff, snores, stars

SPLAYS = (-1, 1, -1, -1, 1)  # A leg with 1 points forward, and a leg with -1 points backward.
MOUTH_OPEN: PoseOffsets = {"gape.shown": 3, "frown.shown": -3}
SITTING: PoseOffsets = add_offsets({"body.y": -0.3, "shield.y": 0.26, "shield": -6, "small_claw": -20},
                                   *({f"leg_{index}": 38 * splay, f"leg_{index}.y": -0.33}
                                     for index, splay in enumerate(SPLAYS)))
LEANING: PoseOffsets = (MOUTH_OPEN | {"body": 16, "body.y": 0.04, "shield": -38, "arm": 20, "small_claw": 100,
                                      "small_claw.y": 0.2, "small_claw.size": 0.25, "geode": 8, "spires.size": 0.3,
                                      "stalks": 8, "gape.size": 0.25})
BRACED: PoseOffsets = {"body": -12, "body.y": -0.16, "body.x": -0.1, "shield": 10, "shield.x": 0.2, "shield.y": 0.34,
                       "shield.size": 0.24, "stalks.y": -0.08, "stalks": 8, "rear": -18, "geode": -10, "spires": 22,
                       "root.tall": -0.1, "root.wide": 0.03, "leg_2": -20, "leg_3": -16, "leg_0": -16}
AIMING: PoseOffsets = MOUTH_OPEN | {"shield": -78, "shield.x": 0.25, "shield.y": 0.65, "arm": 70, "pincer": 42,
                                    "body": -5, "body.y": -0.1, "stalks": -24, "small_claw": -40}
SHIELD_RAISED: PoseOffsets = {"body": 9,
                              "body.y": 0.14, "shield": 22, "shield.y": 0.95, "shield.x": 0.62, "shield.size": 0.14,
                              "arm": 18, "pincer": 26, "stalks": 10, "small_claw": -35, "root.tall": 0.05}


def breathing(phase: float) -> PoseOffsets:
    breath = wave(phase)
    return {"body.y": 0.03 * breath, "geode": 1.6 * breath, "rear.size": 0.05 * breath, "stalks": 4 * breath,
            "glow.size": 0.14 * breath, "shield": 2 * wave(phase, 0.2), "small_claw": 7 * breath,
            "spires.size": 0.02 * breath}


def walking_legs(phase: float, stride: float) -> PoseOffsets:
    return add_offsets(*({f"leg_{index}": stride * wave(phase, index * 0.4),
                          f"leg_{index}.y": stride / 200 * max(0.0, wave(phase, index * 0.4 - 0.25))}
                         for index in range(len(SPLAYS))))


def idle(phase: float) -> PoseOffsets:
    snip = lerp_keys(phase, {0.5: 0, 0.6: 24, 0.64: -4, 0.7: 20, 0.74: -4, 0.8: 0})
    return add_offsets(breathing(phase * 2), {"pincer": snip, "eyes_shut.shown": float(0.2 < phase < 0.25)})


def asleep(phase: float) -> PoseOffsets:
    return add_offsets(SITTING, scale_offsets(breathing(phase), 0.8), snores(phase),
                       {"eyes_shut.shown": 1, "stalks.y": -0.14, "stalks": -10, "geode": -6, "spires.size": -0.1})


def roar(progress: float) -> PoseOffsets:
    bellow = add_offsets(scale_offsets(LEANING, 0.8),
                         {"shield": 30, "shield.y": 0.5, "shield.x": 0.35, "stalks.tall": 0.25,
                          "eyes_wide.shown": 1, "body.y": 0.12})
    shake = smooth_keys(progress, {0.25: 0, 0.35: 1, 0.7: 1, 0.8: 0})
    return add_offsets(blend_offsets(progress, {0: {}, 0.16: scale_offsets(SITTING, 0.7) | {"eyes_squeezed.shown": 1},
                                                0.32: scale_offsets(bellow, 1.1),
                                                0.72: bellow, 0.87: scale_offsets(SITTING, 0.3), 1: {}}),
                       scale_offsets({"pincer": 16 + 18 * wave(progress * 6), "geode": 3 * wave(progress * 10),
                                      "stalks": 5 * wave(progress * 10)}, shake))


def warn_lob(progress: float) -> PoseOffsets:
    return add_offsets(blend_offsets(progress,
                                     {0: {}, 0.16: {"body": -6}, 0.5: LEANING, 1: scale_offsets(LEANING, 1.15)}),
                       {"geode": 3 * progress * wave(progress * 7), "small_claw": 14 * wave(progress * 4)})


def warn_scuttle(progress: float) -> PoseOffsets:
    return add_offsets(
        blend_offsets(progress, {0: {}, 0.14: {"body.y": 0.1}, 0.36: BRACED, 1: scale_offsets(BRACED, 1.1)}),
        walking_legs(progress * 5, 22 * min(1.0, progress * 3)),
        *(puff(index, progress * 3 - index * 0.7 - 0.5, (-0.5, 0.1), (-1, 0.2), 1) for index in range(3)))


def warn_hammer(progress: float) -> PoseOffsets:
    return add_offsets(blend_offsets(progress, {0: {}, 0.2: scale_offsets(SITTING, 0.5),
                                                0.6: SHIELD_RAISED, 1: scale_offsets(SHIELD_RAISED, 1.12)}),
                       {"shield": 3 * progress * wave(progress * 7)})


def lob(phase: float) -> PoseOffsets:
    thrown = (MOUTH_OPEN | {"body": -7, "body.x": 0.1, "small_claw": 10, "small_claw.x": 0.25, "small_claw.y": 0.3,
                            "geode": -9, "shield": -12, "shield.y": 0.2, "stalks": -12, "eyes_squeezed.shown": 1})
    return blend_offsets(phase, {0: LEANING, 0.22: thrown, 0.45: scale_offsets(thrown, 0.8), 1: LEANING})


def scuttle(phase: float) -> PoseOffsets:
    return add_offsets(BRACED, walking_legs(phase * 2, 30), dust_trail(phase, (-0.7, 0.12), (-1.1, 0.25), 1.2),
                       {"body.y": 0.05 + 0.03 * wave(phase * 2),
                        "geode": 3 * wave(phase), "stalks": 14 + 6 * wave(phase),
                        "rear": 9 * wave(phase * 2), "pincer": 10 + 12 * wave(phase)})


def hammer(phase: float) -> PoseOffsets:
    down = {"body": -9, "body.y": -0.1, "shield": -48, "shield.y": 0.62, "arm": 40, "geode.y": 0.1, "rear": -20,
            "root.tall": -0.06, "root.wide": 0.04, "stalks": -18, "eyes_squeezed.shown": 1}
    return add_offsets(blend_offsets(phase, {0: SHIELD_RAISED, 0.2: down, 0.42: scale_offsets(down, 0.9),
                                             0.85: scale_offsets(SHIELD_RAISED, 1.05), 1: SHIELD_RAISED}),
                       *(puff(index, (phase - 0.2) / 0.6, (1.3, 0.1), travel, 1.2)
                         for index, travel in enumerate([(0.9, 0.2), (-0.7, 0.15)])))


def dazed(phase: float) -> PoseOffsets:
    return add_offsets(scale_offsets(SITTING, 0.6), MOUTH_OPEN, stars(phase), {
        "body": 3 * wave(phase), "stalks": 20 * wave(phase), "geode": 4 * wave(phase), "shield": -24, "shield.y": 0.14,
        "pincer": 22, "gape.tall": -0.45, "rear.size": 0.12, "glow.size": 0.3 + 0.2 * wave(phase * 2),
        "eyes_dizzy.shown": 1})


def hit_reaction(progress: float, after: PoseOffsets) -> PoseOffsets:
    flat = add_offsets(SITTING, {"root.tall": -0.16, "root.wide": 0.12, "eyes_squeezed.shown": 1, "stalks.y": -0.15})
    yelp = add_offsets(MOUTH_OPEN, walking_legs(0.1, 35), {
        "root.y": 0.3, "body": -8, "geode.y": 0.34, "geode": 14, "stalks.tall": 0.45, "eyes_wide.shown": 1,
        "shield": -20, "shield.x": 0.2, "shield.y": 0.3, "pincer": 35, "small_claw": 80, "rear.size": 0.25})
    return blend_offsets(progress,
                         {0: scale_offsets(flat, 0.6), 0.08: flat, 0.28: yelp, 0.42: scale_offsets(yelp, 0.85),
                          0.58: scale_offsets(flat, 0.7), 1: after})


def hurt(progress: float) -> PoseOffsets:
    shake = smooth_keys(progress, {0.55: 0, 0.68: 1, 0.85: 1, 1: 0}) * wave(progress * 7)
    return add_offsets(hit_reaction(progress, {}), {"stalks": 18 * shake, "geode": 4 * shake})


def warn_stream(progress: float) -> PoseOffsets:
    return add_offsets(blend_offsets(progress, {0: {}, 0.35: AIMING, 1: scale_offsets(AIMING, 1.12)}),
                       {"pincer": 14 * wave(progress * 5), "body.wide": 0.1 * progress})


def stream(phase: float) -> PoseOffsets:
    return add_offsets(AIMING, {"body.x": -0.08 + 0.06 * wave(phase), "pincer": 14 * wave(phase),
                                "eyes_squeezed.shown": 1}, puff(0, phase, (1.7, 0.8), (0.7, 0), 0.7))


def warn_leap(progress: float) -> PoseOffsets:
    squat = add_offsets(SITTING, {"root.tall": -0.2, "root.wide": 0.1, "stalks.tall": 0.5, "eyes_wide.shown": 1})
    return add_offsets(blend_offsets(progress, {0: {}, 0.2: {"body.y": 0.2}, 0.55: squat, 1: squat}),
                       {"body.x": 0.03 * progress * wave(progress * 7)})


def leap(phase: float) -> PoseOffsets:
    splayed = ({f"leg_{index}": 34.0 * splay} for index, splay in enumerate(SPLAYS))
    return add_offsets(MOUTH_OPEN, scale_offsets(SHIELD_RAISED, 0.7), walking_legs(phase, 14), *splayed,
                       {"small_claw": 100, "geode.y": 0.1})


def beaten(phase: float) -> PoseOffsets:
    """Lays him on his back, with his legs waving feebly."""
    return add_offsets(MOUTH_OPEN, walking_legs(phase * 2, 16), {
        "root": 180, "root.y": 2.3, "eyes_dizzy.shown": 1, "gape.tall": -0.5, "stalks": -55, "shield": 40,
        "shield.y": 0.1, "shield.x": 0.7, "pincer": 25, "spires.size": -0.75, "glow.shown": -1,
        "body": 3 * wave(phase)})


def defeated(progress: float) -> PoseOffsets:
    return blend_offsets(progress, {0: hit_reaction(0.08, {}), 0.1: hit_reaction(0.3, {}), 0.3: beaten(0),
                                    0.4: add_offsets(beaten(0), {"root": 14}),
                                    0.55: add_offsets(beaten(0), {"root": -9}), 0.7: beaten(0), 1: beaten(0)})


def animations() -> dict[str, Animation[PoseOffsets]]:
    return {
        "idle": Animation(3, idle, True), "asleep": Animation(3, asleep, True), "roar": Animation(1.2, roar),
        "run": Animation(0.32, scuttle, True), "leap": Animation(0.4, leap, True),
        "warn_1": Animation(0.9, warn_lob), "attack_1": Animation(0.3, lob, True),
        "warn_2": Animation(0.9, warn_scuttle), "attack_2": Animation(0.4, scuttle, True),
        "warn_3": Animation(0.9, warn_hammer), "attack_3": Animation(0.35, hammer, True),
        "warn_4": Animation(0.9, warn_stream), "attack_4": Animation(0.2, stream, True),
        "warn_5": Animation(0.9, warn_leap), "attack_5": Animation(0.4, leap, True),
        "dazed": Animation(1.1, dazed, True), "hurt": Animation(1.2, hurt), "defeated": Animation(2.4, defeated),
        "beaten": Animation(2.4, beaten, True)}
