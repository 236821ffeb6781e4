"""Animates the actions that play on top of another clip: shooting, throwing and blinking.

Each moves only the parts that it names.
"""

from ..motion import lerp_poses, smooth_keys
from ..rig import Pose
from .skeleton import EYES, Arm, arm_pose, show_only


def firing(progress: float, aim: Arm, kick: Arm) -> Pose:
    """Poses the shooting arm.

    The shot leaves on the first frame, so the arm starts on target and only the recoil is animated.
    """
    limb = lerp_poses(progress, {0: arm_pose("near", aim), 0.3: arm_pose("near", kick), 0.8: arm_pose("near", aim)})
    return limb | {"pea_shooter": {"opacity": 1.0}} | show_only("eyes", EYES, "keen")


def shoot(progress: float) -> Pose:
    jolt = smooth_keys(progress, {0: 0, 0.35: 1, 0.8: -0.2, 1: 0})
    return firing(progress, Arm(74, 12, 4), Arm(34, 76, 8)) | {"head": {"angle": 6 * jolt, "x": -0.025 * jolt}}


def shoot_up(progress: float) -> Pose:
    # He tips his head back out of the line of fire.
    jolt = smooth_keys(progress, {0: 0, 0.35: 1, 1: 0})
    clearance: Pose = {"head": {"angle": 52 + 5 * jolt, "x": -0.18, "y": -0.04 - 0.02 * jolt},
                       "shoulder_near": {"x": 0.06, "y": 0.02}}
    return firing(progress, Arm(112, 26, 42), Arm(84, 50, 42)) | clearance


def throw(progress: float) -> Pose:
    swing = smooth_keys(progress, {0: 225, 0.15: 205, 0.4: 115, 0.65: 65, 1: 35})
    elbow = smooth_keys(progress, {0: 45, 0.15: 50, 0.4: 12, 0.65: 0, 1: 25})
    nod = smooth_keys(progress, {0: 12, 0.5: -10, 1: 0})
    return (arm_pose("near", Arm(swing, elbow)) | {"head": {"angle": nod, "x": -0.004 * nod}}
            | show_only("eyes", EYES, "keen"))


def blink(_progress: float) -> Pose:
    return show_only("eyes", EYES, "shut")
