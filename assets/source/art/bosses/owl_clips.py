"""Animates the owl.

As a warning, he raises his wings before a swoop, wraps them round himself before throwing darts, draws them back before
blowing, twists his head upside down before a spin, and shows his talons before dropping stones.
"""

import math

from ..cutout import Animation, PoseOffsets, add_offsets, blend_offsets, scale_offsets
from ..motion import lerp_keys, smooth_keys, wave
from .owl import GUSTS
from .particles import snores, stars


def wings(lift: float, curl: float = 0, size: float = 0) -> PoseOffsets:
    """Raises both wings by `lift` degrees from level, and their outer halves by `curl` degrees more."""
    return {"wing_far": lift, "wing_near": -lift, "hand_far": curl, "hand_near": -curl,
            "wing_far.size": size, "wing_near.size": size}


def ear_tufts(lift: float) -> PoseOffsets:
    return {"horn_far": lift, "horn_near": -lift}


SCREECH: PoseOffsets = {"jaw.tall": 0.9, "jaw.wide": 0.15, "beak.y": 0.04, "beak.tall": -0.15}
FOLDED: PoseOffsets = add_offsets(wings(-62, -28, -0.15), {"wing_near.x": -0.14, "wing_far.x": 0.1})
WINGS_RAISED: PoseOffsets = add_offsets(wings(62, 18, 0.08), ear_tufts(8), SCREECH, {
    "body": -16, "body.y": 0.22, "body.x": -0.15, "head": -4, "foot_near": 50, "foot_far": 60, "tail": -25})
WRAPPED: PoseOffsets = add_offsets(ear_tufts(-6), {
    "wing_near": 150, "wing_near.tall": -1.9, "wing_near.x": -0.12, "wing_near.y": -0.02, "hand_near": -15,
    "wing_far": -70, "hand_far": -30, "body": 10, "body.size": -0.05, "head": -12, "head.y": -0.08,
    "charge.shown": 1.2})
DRAWN_BACK: PoseOffsets = add_offsets(ear_tufts(10), {
    "wing_near": -20, "hand_near": 10, "wing_far": -85, "hand_far": -25, "body": 20, "body.wide": 0.14,
    "ruff.size": 0.4, "head": 4, "head.y": 0.1, "eyes_squeezed.shown": 1, "foot_near": 30, "foot_far": 30})
WOUND_UP: PoseOffsets = add_offsets(wings(2, 0, 0.22), {"head": 150, "head.y": 0.75, "eyes_wide.shown": 1,
                                                        "body.wide": -0.12, "tail.size": 0.3})
CLUTCHING: PoseOffsets = add_offsets(wings(38, -30), {
    "body": 34, "head": -30, "foot_near": 70, "foot_far": 80, "foot_near.size": 0.7, "foot_far.size": 0.7})
BEDRAGGLED: PoseOffsets = add_offsets(ear_tufts(-28), scale_offsets(SCREECH, 0.5), {"tail.size": -0.45,
                                                                                    "ruff.size": -0.15})


def hovering(phase: float) -> PoseOffsets:
    beat = wave(phase)
    return add_offsets(wings(-8 + 32 * beat, -4 + 22 * beat, -0.1), ear_tufts(2.5 * beat), {
        "body.y": -0.06 * wave(phase, 0.08), "head.y": 0.015 * beat, "tail": 8 * beat, "ruff.size": 0.03 * beat,
        "foot_near": 9 * beat, "foot_far": 9 * beat})


def idle(phase: float) -> PoseOffsets:
    return add_offsets(hovering(phase * 4), {"head": smooth_keys(phase, {0.4: 0, 0.48: 12, 0.7: 12, 0.78: 0}),
                                             "eyes_shut.shown": float(0.2 < phase < 0.25)})


def asleep(phase: float) -> PoseOffsets:
    return add_offsets(FOLDED, ear_tufts(-16), {"horn_near.y": 0.12, "horn_far.y": 0.12}, snores(phase), {
        "eyes_shut.shown": 1, "bed.shown": 1, "bed.wide": 0.03 * wave(phase), "root.y": 0.04 * wave(phase),
        "body.tall": -0.05 + 0.02 * wave(phase, 0.1), "head.y": -0.1, "head": -7 + 2 * wave(phase, 0.2)})


def roar(progress: float) -> PoseOffsets:
    spread = add_offsets(wings(30, 14, 0.2), ear_tufts(12), SCREECH, {"head": 8, "head.y": 0.08, "ruff.size": 0.25,
                                                                      "eyes_wide.shown": 1, "tail.size": 0.25})
    shake = smooth_keys(progress, {0.25: 0, 0.35: 1, 0.7: 1, 0.8: 0}) * wave(progress * 10)
    return add_offsets(
        blend_offsets(progress, {0: hovering(0), 0.16: FOLDED | {"eyes_squeezed.shown": 1, "body.tall": -0.1},
                                 0.32: scale_offsets(spread, 1.1), 0.72: spread, 0.87: hovering(0.75), 1: hovering(0)}),
        wings(2 * shake, 7 * shake), {"head": 3 * shake})


def warning_animation(held: PoseOffsets) -> Animation[PoseOffsets]:
    def offsets_at(progress: float) -> PoseOffsets:
        quiver = progress * wave(progress * 7)
        return add_offsets(blend_offsets(progress, {0: hovering(0),
                                                    0.2: hovering(0.75), 0.55: held, 0.7: scale_offsets(held, 0.95),
                                                    1: scale_offsets(held, 1.05)}),
                           wings(2 * quiver, 5 * quiver), {"charge.size": 0.07 * quiver})

    return Animation(0.9, offsets_at)


def warn_gale(progress: float) -> PoseOffsets:
    """Warns of the gale by playing its gusts backward."""
    return add_offsets(warning_animation(DRAWN_BACK).at(progress),
                       *(gust(index, 1 - lerp_keys(progress, {0.12 * index: 0, 1: 0.5 + 0.1 * index}))
                         for index in range(GUSTS)))


def swoop(phase: float) -> PoseOffsets:
    flutter = wave(phase)
    return add_offsets(SCREECH, ear_tufts(3 * flutter), {
        "body": -34, "body.tall": 0.06, "body.wide": -0.05, "head": 24, "wing_near": -4 + 4 * flutter,
        "hand_near": 10 + 8 * flutter, "wing_far": 150 + 4 * flutter, "hand_far": 8 * flutter,
        "wing_far.x": -1.05, "wing_far.y": 0.35, "wing_far.tall": -2,
        "foot_near": 95, "foot_far": 100, "foot_near.size": 0.35, "foot_far.size": 0.35, "foot_near.x": 0.4,
        "foot_far.x": 0.3, "foot_far.y": 0.15, "tail": 6 * flutter})


def throw_darts(phase: float) -> PoseOffsets:
    flung = add_offsets(wings(14, 20, 0.18), SCREECH, ear_tufts(10), {"body": -12, "body.x": 0.12, "tail.size": 0.25})
    gathered = add_offsets(wings(-48, -30), {"body": 8})
    return blend_offsets(phase, {0: gathered, 0.12: flung, 0.6: scale_offsets(flung, 0.8), 1: gathered})


def gust(index: int, age: float) -> PoseOffsets:
    return {f"gust_{index}.x": 0.4 + 1.8 * age, f"gust_{index}.y": (index - 1) * (0.5 + 0.3 * age) - 0.2,
            f"gust_{index}.shown": lerp_keys(age, {0.05: 0, 0.25: 1, 0.6: 1, 0.9: 0})}


def gale(phase: float) -> PoseOffsets:
    beat = wave(phase, -0.4)
    return add_offsets(wings(12 + 48 * beat, 26 * beat, 0.18), SCREECH, ear_tufts(6 * beat),
                       *(gust(index, (phase + index / GUSTS) % 1) for index in range(GUSTS)),
                       {"body": 16 + 5 * beat, "body.x": 0.08 * beat, "head": -14, "ruff.size": 0.15 + 0.08 * beat,
                        "tail": 20 + 12 * beat, "foot_near": 35, "foot_far": 40})


def hit_reaction(progress: float, after: PoseOffsets) -> PoseOffsets:
    flat = add_offsets(wings(20, 35), ear_tufts(-18), {"body.tall": -0.24, "body.wide": 0.16, "body.y": -0.25,
                                                       "eyes_squeezed.shown": 1})
    yelp = add_offsets(wings(50, -35),
                       ear_tufts(16), SCREECH, {"body": 22, "body.tall": 0.1, "head.y": 0.12, "ruff.size": 0.35,
                                                "eyes_wide.shown": 1, "foot_near": 50, "foot_far": 70})
    return blend_offsets(progress,
                         {0: scale_offsets(flat, 0.6), 0.08: flat, 0.28: yelp, 0.42: scale_offsets(yelp, 0.85),
                          0.6: add_offsets(wings(-40, -20), {"body": -10, "eyes_squeezed.shown": 1}), 1: after})


def hurt(progress: float) -> PoseOffsets:
    shake = smooth_keys(progress, {0.55: 0, 0.68: 1, 0.85: 1, 1: 0}) * wave(progress * 6)
    return add_offsets(hit_reaction(progress, hovering(0)), wings(22 * shake), {"head": 12 * shake})


def spin(phase: float) -> PoseOffsets:
    """Whirls the owl about the upright axis, by squeezing the picture from side to side."""
    turn = wave(phase, -0.25)
    return add_offsets(wings(4, 4, 0.2), ear_tufts(10), {"root.wide": math.copysign(max(0.35, abs(turn)), turn) - 1,
                                                         "charge.shown": 1, "eyes_squeezed.shown": 1})


def drop_stones(phase: float) -> PoseOffsets:
    let_go = add_offsets(CLUTCHING, {"foot_near": -120, "foot_far": -120, "body": -34})
    return add_offsets(blend_offsets(phase, {0: CLUTCHING, 0.15: let_go, 0.5: let_go, 1: CLUTCHING}),
                       wings(20 * wave(phase * 2)))


def flee(phase: float) -> PoseOffsets:
    return add_offsets(hovering(phase), wings(14 * wave(phase)), {"body": -26, "head": 22, "foot_near": -40,
                                                                  "foot_far": -40})


def dazed(phase: float) -> PoseOffsets:
    return add_offsets(wings(-30 + 12 * wave(phase * 3), -22), ear_tufts(-20), stars(phase), {
        "eyes_dizzy.shown": 1, "body": 9 * wave(phase), "head": 16 * wave(phase, 0.15), "jaw.tall": 0.4})


def defeated(progress: float) -> PoseOffsets:
    """Tumbles the owl head over heels, and leaves him hanging limp."""
    limp = add_offsets(wings(-42, -35), BEDRAGGLED, {"eyes_dizzy.shown": 1, "body": 16, "head": -26})
    return add_offsets(hit_reaction(min(1.0, progress * 2), limp), {"root": smooth_keys(progress, {0.1: 0, 0.6: 720})},
                       stars(progress * 2, lerp_keys(progress, {0.5: 0, 0.6: 1})))


def escape(phase: float) -> PoseOffsets:
    """Flies him off lopsided, with one wing hardly beating."""
    beat = wave(phase)
    return add_offsets(BEDRAGGLED, stars(phase), {
        "wing_near": -10 - 55 * beat, "hand_near": -25 * beat, "wing_far": -25 + 16 * beat, "hand_far": -50,
        "body": -22 + 8 * beat, "head": 8, "eyes_squeezed.shown": 1, "foot_near": -35, "foot_far": -20})


def animations() -> dict[str, Animation[PoseOffsets]]:
    return {
        "idle": Animation(3, idle, True), "asleep": Animation(3, asleep, True), "roar": Animation(1.2, roar),
        "run": Animation(0.4, flee, True), "leap": Animation(0.4, flee, True),
        "warn_1": warning_animation(WINGS_RAISED), "attack_1": Animation(0.25, swoop, True),
        "warn_2": warning_animation(WRAPPED), "attack_2": Animation(0.8, throw_darts, True),
        "warn_3": Animation(0.9, warn_gale), "attack_3": Animation(0.6, gale, True),
        "warn_4": warning_animation(WOUND_UP), "attack_4": Animation(0.3, spin, True),
        "warn_5": warning_animation(CLUTCHING), "attack_5": Animation(0.7, drop_stones, True),
        "dazed": Animation(1.1, dazed, True), "hurt": Animation(1.2, hurt), "defeated": Animation(2.4, defeated),
        "escape": Animation(0.45, escape, True)}
