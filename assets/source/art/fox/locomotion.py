"""Animates the fox running, sprinting, pushing and swimming."""

from dataclasses import replace

from ..motion import lerp_keys, smooth_keys, uniform_scale, wave
from ..rig import Pose
from .skeleton import HIP_JOINTS, Arm, Foot, Stance, arm_to, planted_foot, pose

RUN_CYCLE_METRES = 2.6
RUN_CONTACT = 1 / 6  # One foot is on the ground for this fraction of a cycle.
SPRINT_CYCLE_METRES = 3.4
WALL_X = 0.46
PAW_THICKNESS = 0.068


def grounded_foot(phase: float) -> Foot:
    """Returns a foot that is on the ground.

    It rolls from heel to toe, while its contact point moves back exactly as fast as the ground.
    """
    return planted_foot(0.14 - RUN_CYCLE_METRES * phase,
                        smooth_keys(phase, {0: 16, 0.04: 0, 0.08: 0, RUN_CONTACT: -48}))


def swinging_foot(phase: float) -> Foot:
    """Returns a foot that is in the air.

    It kicks up behind, folds under him, swings out ahead, and pulls back as it lands.
    """
    leave, strike = grounded_foot(RUN_CONTACT), grounded_foot(0)
    return Foot(
        smooth_keys(phase, {RUN_CONTACT: leave.x, 0.2: -0.3, 0.29: -0.35, 0.42: -0.3, 0.56: -0.13, 0.7: 0.1, 0.84: 0.25,
                            0.96: 0.21, 1: strike.x}),
        smooth_keys(phase, {RUN_CONTACT: leave.y, 0.19: 0.18, 0.29: 0.33, 0.42: 0.36, 0.56: 0.21, 0.7: 0.22, 0.84: 0.29,
                            0.98: 0.11, 1: strike.y}),
        smooth_keys(phase, {RUN_CONTACT: leave.angle, 0.29: -110, 0.42: -125, 0.56: -65, 0.7: -5, 0.84: 46,
                            1: strike.angle}))


def running_foot(phase: float, side: str) -> Foot:
    phase %= 1
    foot = grounded_foot(phase) if phase <= RUN_CONTACT else swinging_foot(phase)
    return replace(foot, x=foot.x + HIP_JOINTS[side][0])


def run(phase: float) -> Pose:
    step = phase * 2
    swing = wave(phase, 0.1)
    return pose(Stance(
        hips=(-0.056, 0.335 + 0.052 * wave(step, 0.42)), lean=-28 + 3 * wave(step, 0.3), head=-3 + 3 * wave(step, 0.5),
        head_shift=(0, 0.012 * wave(step, 0.6)),
        near_foot=running_foot(phase, "near"), far_foot=running_foot(phase + 0.5, "far"),
        near_arm=Arm(-32 + 68 * swing, 62 + 22 * wave(phase, 0.18)),
        far_arm=Arm(-2 - 68 * swing, 68 - 22 * wave(phase, 0.18)),
        ears=(20 + 10 * wave(step, 0.62), 26 + 10 * wave(step, 0.68)),
        tail=(-13 + 6 * wave(step, 0.55), -1 + 9 * wave(step, 0.72), 2 + 12 * wave(step, 0.9)),
        scarf=(-8 + 7 * wave(step, 0.6), 18 * wave(step, 0.85)), mouth="grin"))


def sprinting_foot(phase: float, side: str) -> Foot:
    """Returns a running foot that spends less of its cycle on the ground, because the stride is longer."""
    contact = RUN_CONTACT * RUN_CYCLE_METRES / SPRINT_CYCLE_METRES
    return running_foot(lerp_keys(phase % 1, {0: 0, contact: RUN_CONTACT, 1: 1}), side)


def sprint(phase: float) -> Pose:
    """Returns the pose above running speed. He leans far forward, with his arms, ears and tail swept straight back."""
    step = phase * 2
    flutter = wave(step, 0.6)
    return pose(Stance(
        hips=(-0.04, 0.335 + 0.025 * wave(step, 0.42)), lean=-58 + 2 * wave(step, 0.3), head=-8 + 2 * wave(step, 0.5),
        head_shift=(-0.02, 0.02), near_foot=sprinting_foot(phase, "near"), far_foot=sprinting_foot(phase + 0.5, "far"),
        near_arm=Arm(-98 + 6 * flutter, -6), far_arm=Arm(-116 - 6 * flutter, -6),
        ears=(52 + 5 * flutter, 66 + 5 * wave(step, 0.68)),
        tail=(-16 + 3 * wave(step, 0.55), 6 + 5 * wave(step, 0.72), 8 + 8 * wave(step, 0.9)),
        scarf=(-16 + 4 * flutter, 14 * wave(step, 0.85)), eyes="keen", mouth="grin")) | {
            "leg_blur": {"opacity": 0.85 + 0.15 * flutter, "angle": 4 * flutter}}


def pushing_foot(phase: float, side: str) -> Foot:
    """Returns a foot while he pushes.

    It slips back slowly on its toes, and then steps quickly forward for a new grip.
    """
    phase %= 1
    foot = planted_foot(smooth_keys(phase, {0: -0.11, 0.7: -0.33, 1: -0.11}) + HIP_JOINTS[side][0],
                        smooth_keys(phase, {0: -10, 0.7: -50, 0.8: -55, 1: -10}))
    return replace(foot, y=foot.y + smooth_keys(phase, {0.7: 0, 0.86: 0.05, 1: 0}))


def push(phase: float) -> Pose:
    heave, tremble = wave(phase * 2), wave(phase * 6)
    stance = Stance(
        hips=(-0.02 + 0.008 * heave, 0.29 + 0.008 * wave(phase * 2, 0.25)), lean=-49 + 1.5 * heave,
        head=14 + 1.2 * tremble, head_shift=(-0.085, -0.035), shrug=0.12,
        near_foot=pushing_foot(phase, "near"), far_foot=pushing_foot(phase + 0.5, "far"),
        ears=(30 + 3 * tremble, 32 - 3 * tremble),
        tail=(-6 + 4 * heave, -10 + 5 * wave(phase * 2, 0.2), -12 + 6 * wave(phase * 2, 0.4)),
        scarf=(-2, 10 + 8 * heave), eyes="squeezed", mouth="gritted")
    wrist_x = WALL_X - PAW_THICKNESS
    braced = replace(stance, near_arm=arm_to((wrist_x, 0.33), "near", stance, 180),
                     far_arm=arm_to((wrist_x, 0.46), "far", stance, 180))
    sweat = ({"x": -0.3 * phase, "y": 0.5 * phase - 0.5 * phase ** 2, "angle": -110 + 80 * phase,
              "opacity": lerp_keys(phase, {0: 0, 0.08: 1, 0.8: 1, 0.95: 0})} | uniform_scale(1.2))
    return pose(braced) | {"sweat": sweat}


def kicking_foot(phase: float, side: str) -> Foot:
    return Foot(-0.27 + HIP_JOINTS[side][0] + 0.1 * wave(phase), 0.23 + 0.055 * wave(phase, -0.25),
                -75 + 30 * wave(phase, 0.1))


def paddle(phase: float) -> Pose:
    """Returns the swimming pose.

    His chin is on the waterline, 0.55 m up, and his paws scoop forward, down and back beneath it.
    """
    bob = wave(phase * 2)
    stance = Stance(
        hips=(-0.14, 0.42 + 0.012 * bob), lean=-42 + 2 * bob, head=13 + 2.5 * wave(phase * 2, 0.2), shrug=0.09,
        head_shift=(-0.025, 0.015), near_foot=kicking_foot(phase + 0.5, "near"), far_foot=kicking_foot(phase, "far"),
        ears=(6 + 4 * wave(phase * 2, 0.3), 10 + 4 * wave(phase * 2, 0.4)),
        tail=(-6 + 5 * wave(phase), -2 + 8 * wave(phase, 0.15), -4 + 10 * wave(phase, 0.3)),
        scarf=(4 + 4 * wave(phase, 0.2), 10 * wave(phase, 0.4)))
    near, far = (arm_to((x + 0.075 * wave(phase, lag), 0.42 + 0.075 * wave(phase, lag - 0.25)), side, stance,
                        55 + 40 * wave(phase, lag - 0.15)) for side, x, lag in [("near", 0.14, 0), ("far", 0.21, 0.5)])
    return pose(replace(stance, near_arm=near, far_arm=far))
