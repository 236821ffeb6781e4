"""What the fox does over another clip. Each moves only the parts that it names."""

from ..motion import between
from ..rig import Pose
from .keyframes import curved
from .skeleton import EYES, Arm, arm_pose, showing


def firing(progress: float, aim: Arm, kick: Arm) -> Pose:
    """The shot leaves on the first frame, so the arm starts on target and only the recoil is animated."""
    limb = between(progress, {0: arm_pose("near", aim), 0.3: arm_pose("near", kick), 0.8: arm_pose("near", aim)})
    return limb | {"pea_shooter": {"opacity": 1.0}} | showing("eyes", EYES, "keen")


def shoot(progress: float) -> Pose:
    jolt = curved(progress, {0: 0, 0.35: 1, 0.8: -0.2, 1: 0})
    return firing(progress, Arm(74, 12, 4), Arm(34, 76, 8)) | {"head": {"angle": 6 * jolt, "x": -0.025 * jolt}}


def shoot_up(progress: float) -> Pose:
    # He tips his head back out of the line of fire.
    jolt = curved(progress, {0: 0, 0.35: 1, 1: 0})
    clearance: Pose = {"head": {"angle": 52 + 5 * jolt, "x": -0.18, "y": -0.04 - 0.02 * jolt},
                       "shoulder_near": {"x": 0.06, "y": 0.02}}
    return firing(progress, Arm(112, 26, 42), Arm(84, 50, 42)) | clearance


def throw(progress: float) -> Pose:
    swing = curved(progress, {0: 225, 0.15: 205, 0.4: 115, 0.65: 65, 1: 35})
    elbow = curved(progress, {0: 45, 0.15: 50, 0.4: 12, 0.65: 0, 1: 25})
    nod = curved(progress, {0: 12, 0.5: -10, 1: 0})
    return (arm_pose("near", Arm(swing, elbow)) | {"head": {"angle": nod, "x": -0.004 * nod}}
            | showing("eyes", EYES, "keen"))


def blink(_progress: float) -> Pose:
    return showing("eyes", EYES, "shut")
