"""Defines how the fox's pieces are joined, and turns a stance into the angles of his joints."""

import math
from dataclasses import dataclass

from ..motion import rotated, squash_stretch, two_bone_ik
from ..rig import Part, Pose
from ..svg import Point
from . import ball, body, face

LEG_BONE = body.LEG_BONE_CM / 100
ARM_BONE = body.ARM_BONE_CM / 100
WRIST_END = 0.05  # The forearm's round end reaches this far past the wrist.
ANKLE_HEIGHT = 0.061
# Each round end of the sole is given by how far its centre is ahead of the ankle, and by its radius.
TOE = (0.1, 0.045)
HEEL = (-0.015, 0.05)
HIPS = (0.0, 0.355)
NECK = (0.01, 0.27)
HIP_JOINTS = {"near": (-0.04, 0.0), "far": (0.05, 0.0)}
SHOULDERS = {"near": (-0.05, 0.17), "far": (0.08, 0.18)}
# Each of these parts swings back as he speeds up, and down as he jumps or lands. A tip swings further than its root.
TRAILS: dict[str, Point] = {
    "tail_root": (10, 10), "tail_middle": (13, 12), "tail_tip": (18, 16), "scarf_root": (14, 18), "scarf_end": (22, 25),
    "ear_near": (18, 16), "ear_far": (21, 11),
}
EYES = tuple(face.eyes())
MOUTHS = tuple(face.mouths())
STARS = ("star_1", "star_2", "star_3")


@dataclass(frozen=True)
class Foot:
    x: float
    y: float = ANKLE_HEIGHT
    angle: float = 0


@dataclass(frozen=True)
class Arm:
    swing: float  # This angle is measured from hanging straight down, however he leans.
    elbow: float
    wrist: float = 0
    reach: float = 1  # This stretches the arm, which must then be straight.


@dataclass(frozen=True)
class Stance:
    """Describes a pose in an animator's terms.

    Positions are measured from the rig's origin, and angles are measured from level rather than from a parent.
    """

    hips: Point = HIPS
    lean: float = 0
    head: float = 0
    head_shift: Point = (0, 0)
    stretch: float = 1
    near_foot: Foot = Foot(-0.11)
    far_foot: Foot = Foot(0.1)
    near_arm: Arm = Arm(-22, 38)
    far_arm: Arm = Arm(18, 40)
    shrug: float = 0  # This is how far the near shoulder is pushed forward.
    # These are the angles of the near and the far ear. A positive angle sweeps an ear back.
    ears: tuple[float, float] = (0, 0)
    # Each angle is relative to the piece before it. A negative angle lifts the tail.
    tail: tuple[float, float, float] = (0, -14, -14)
    scarf: tuple[float, float] = (14, 8)  # The scarf's angles work like the tail's.
    eyes: str = "open"
    mouth: str = "smile"


def piece(name: str, parent: str, at: Point = (0, 0), angle: float = 0, opacity: float = 1) -> Part:
    return Part(name, f"fox/{name}", parent, at, angle, opacity, TRAILS.get(name))


def leg(side: str) -> list[Part]:
    return [piece(f"thigh_{side}", "hips", HIP_JOINTS[side]), piece(f"shin_{side}", f"thigh_{side}", (0, -LEG_BONE)),
            piece(f"foot_{side}", f"shin_{side}", (0, -LEG_BONE))]


def arm(side: str, held: list[Part]) -> list[Part]:
    # Every stance rotates the shoulder back to level, so that an overlay aims correctly however he leans.
    return [Part(f"shoulder_{side}", parent="torso", at=SHOULDERS[side]), piece(f"arm_{side}", f"shoulder_{side}"),
            piece(f"forearm_{side}", f"arm_{side}", (0, -ARM_BONE)), *held,
            piece(f"paw_{side}", f"forearm_{side}", (0, -ARM_BONE))]


def ball_parts() -> list[Part]:
    # The base squashes the ball against the ground. What hangs from the centre does not spin with the ball.
    return [Part("ball_base"), Part("ball_centre", parent="ball_base", at=(0, ball.RADIUS_CM / 100)),
            *(piece(name, "ball_centre", opacity=0) for name in ("ball_glow", "air_wave", "ball")),
            piece("ball_blur", "ball", opacity=0), piece("ball_shine", "ball_centre", opacity=0),
            piece("streaks", "ball", opacity=0)]


def parts() -> list[Part]:
    first_joint, second_joint = (joint / 100 for joint in body.TAIL_JOINTS_CM)
    return [
        Part("root"), Part("hips", parent="root", at=HIPS), Part("neck", parent="torso", at=NECK),
        piece("tail_root", "hips", (-0.09, 0.02)), piece("tail_middle", "tail_root", (-first_joint, 0)),
        piece("tail_tip", "tail_middle", (first_joint - second_joint, 0)),
        piece("scarf_root", "torso", (-0.1, 0.255)), piece("scarf_end", "scarf_root", (-body.SCARF_JOINT_CM / 100, 0)),
        piece("leg_blur", "root", (-0.05, 0.22), opacity=0), *arm("far", []), *leg("far"),
        piece("torso", "hips"), *leg("near"), piece("collar", "torso", (0, 0.26)),
        piece("ear_far", "head", (0.105, 0.15), -10), piece("ear_near", "head", (-0.125, 0.145), 14),
        piece("head", "neck", (0, 0.21)),
        *(piece(f"eyes_{name}", "head", opacity=name == "open") for name in EYES),
        *(piece(f"mouth_{name}", "head", opacity=name == "smile") for name in MOUTHS),
        *arm("near", [piece("pea_shooter", "paw_near", (0, -0.02), -90, 0)]),
        *(Part(f"swish_{side}", "fox/swish", f"shoulder_{side}", opacity=0) for side in SHOULDERS),
        piece("sweat", "head", (-0.2, 0.1), opacity=0),
        *(Part(name, "effects/star", "head", (0, 0.36), opacity=0) for name in STARS),
        *ball_parts(),
    ]


def planted_foot(x: float, angle: float = 0) -> Foot:
    """Returns a foot on the ground.

    When flat, its ankle is at x. A negative angle rocks it onto its toe, and a positive angle onto its heel.
    """
    centre_x, radius = TOE if angle < 0 else HEEL
    ankle = rotated((-centre_x, ANKLE_HEIGHT - radius), angle)
    return Foot(x + centre_x - radius * math.radians(angle) + ankle[0], radius + ankle[1], angle)


def shoulder_at(side: str, stance: Stance) -> Point:
    offset = rotated((SHOULDERS[side][0] + (stance.shrug if side == "near" else 0), SHOULDERS[side][1]), stance.lean)
    return stance.hips[0] + offset[0], stance.hips[1] + offset[1]


def arm_to(target: Point, side: str, stance: Stance, paw_angle: float) -> Arm:
    """Returns the arm that puts the wrist on the target. `paw_angle` is measured from hanging straight down."""
    swing, elbow = two_bone_ik(shoulder_at(side, stance), target, ARM_BONE, -1)
    return Arm(swing, elbow, paw_angle - swing - elbow)


def reach_to(target: Point, side: str, stance: Stance) -> Arm:
    """Returns the arm that puts the wrist on the target, and stretches if the target is out of reach."""
    shoulder = shoulder_at(side, stance)
    swing, elbow = two_bone_ik(shoulder, target, ARM_BONE, -1)
    reach = (math.dist(shoulder, target) + WRIST_END) / (2 * ARM_BONE + WRIST_END)
    # An arm that points up and back gets there by swinging forward.
    return Arm((swing + 90) % 360 - 90, elbow, reach=max(1, reach))


def arm_pose(side: str, limb: Arm) -> Pose:
    # The forearm's round end stretches too, so the paw moves out to keep it covered.
    overshoot = WRIST_END * (1 - 1 / limb.reach)
    return {f"arm_{side}": {"angle": limb.swing, "scale_y": limb.reach}, f"forearm_{side}": {"angle": limb.elbow},
            f"paw_{side}": {"angle": limb.wrist, "scale_y": 1 / limb.reach, "y": -overshoot}}


def leg_pose(side: str, hips: Point, foot: Foot) -> Pose:
    thigh, knee = two_bone_ik((hips[0] + HIP_JOINTS[side][0], hips[1] + HIP_JOINTS[side][1]),
                              (foot.x, foot.y), LEG_BONE, 1)
    return {f"thigh_{side}": {"angle": thigh}, f"shin_{side}": {"angle": knee},
            f"foot_{side}": {"angle": foot.angle - thigh - knee}}


def show_only(kind: str, names: tuple[str, ...], shown: str) -> Pose:
    return {f"{kind}_{name}": {"opacity": float(name == shown)} for name in names}


def pose(stance: Stance) -> Pose:
    joints: Pose = {
        "root": squash_stretch(stance.stretch),
        "hips": {"x": stance.hips[0] - HIPS[0], "y": stance.hips[1] - HIPS[1]},
        "torso": {"angle": stance.lean},
        "neck": {"angle": stance.head - stance.lean, "x": stance.head_shift[0], "y": stance.head_shift[1]},
        "shoulder_near": {"angle": -stance.lean, "x": stance.shrug}, "shoulder_far": {"angle": -stance.lean},
        "ear_near": {"angle": stance.ears[0]}, "ear_far": {"angle": stance.ears[1]},
        "tail_root": {"angle": stance.tail[0]}, "tail_middle": {"angle": stance.tail[1]},
        "tail_tip": {"angle": stance.tail[2]},
        "scarf_root": {"angle": stance.scarf[0] - stance.lean}, "scarf_end": {"angle": stance.scarf[1]},
    }
    return (joints | leg_pose("near", stance.hips, stance.near_foot) | leg_pose("far", stance.hips, stance.far_foot)
            | arm_pose("near", stance.near_arm) | arm_pose("far", stance.far_arm)
            | show_only("eyes", EYES, stance.eyes) | show_only("mouth", MOUTHS, stance.mouth))
