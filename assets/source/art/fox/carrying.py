"""Animates the fox lifting, carrying, throwing and pulling a load.

The carrying clips pose his body. The game plays `hold` on top, which puts his paws on the load at any height.
"""

from dataclasses import replace

from ..motion import ease, lerp_poses, smooth_keys, wave
from ..rig import Pose
from .locomotion import running_foot
from .skeleton import EYES, HIP_JOINTS, Arm, Foot, Stance, arm_pose, planted_foot, pose, reach_to, show_only

HIGHEST_LOAD_METRES = 1.4  # `hold` follows the load's underside from his feet up to this height.
PULL_CYCLE_METRES = 0.9
PULLED_FACE_X = 0.52
SHRUG_METRES = 0.07
BEARING = Stance(hips=(-0.02, 0.35), lean=0, head=4, head_shift=(0.03, -0.015), near_foot=Foot(-0.16),
                 far_foot=Foot(0.13), eyes="keen")


def carry(phase: float) -> Pose:
    """Returns the standing pose, in which his knees give a little under the weight."""
    sway = wave(phase)
    return pose(replace(BEARING, hips=(-0.02 + 0.012 * sway, 0.342 + 0.006 * wave(phase * 2)), lean=1.5 * sway,
                        head=4 + 2 * wave(phase, 0.15), scarf=(24 + 5 * sway, 8 + 8 * wave(phase, 0.2)),
                        tail=(4 + 5 * sway, -12 + 5 * wave(phase, 0.12), -13 + 7 * wave(phase, 0.24))))


def carry_run(phase: float) -> Pose:
    """Returns the running pose. His back stays upright and level, so that his paws stay on the load."""
    step = phase * 2
    return pose(replace(
        BEARING, hips=(-0.03, 0.335 + 0.016 * wave(step, 0.42)), lean=-3, head=2 + 3 * wave(step, 0.5),
        near_foot=running_foot(phase, "near"), far_foot=running_foot(phase + 0.5, "far"),
        tail=(-8 + 6 * wave(step, 0.55), -2 + 9 * wave(step, 0.72), 12 * wave(step, 0.9)),
        scarf=(-2 + 7 * wave(step, 0.6), 18 * wave(step, 0.85)), mouth="gritted"))


def carry_jump(phase: float) -> Pose:
    """Returns the pose in the air, in which he dangles from the load and pedals."""
    pedal = wave(phase)
    return pose(replace(
        BEARING, near_foot=Foot(-0.17 + 0.07 * pedal, 0.16 + 0.04 * wave(phase, -0.25), -60 + 20 * pedal),
        far_foot=Foot(0.16 - 0.07 * pedal, 0.2 - 0.04 * wave(phase, -0.25), -20 * pedal),
        tail=(4 + 3 * pedal, -6 + 6 * wave(phase, 0.2), -10 + 10 * wave(phase, 0.4)),
        scarf=(6 + 6 * wave(phase * 2), 14 * wave(phase * 2, 0.25)), eyes="open", mouth="grin"))


def stoop(_progress: float) -> Pose:
    """Returns the squat in which he picks a load up or puts it down."""
    return pose(replace(BEARING, hips=(-0.03, 0.25), lean=-24, head=-4, stretch=0.95, near_foot=Foot(-0.18),
                        far_foot=Foot(0.15), tail=(-18, -12, -12), eyes="squeezed", mouth="gritted"))


def hold(share: float) -> Pose:
    """Poses the arms and the ears. The paws go from the side of a load on the ground to the underside of one overhead.

    His head is taller than his arms are long, so the arms stretch.
    """
    height = share * HIGHEST_LOAD_METRES
    overhead = ease((height - 0.2) / 0.7)
    shrugged = replace(BEARING, hips=(BEARING.hips[0], BEARING.hips[1] + SHRUG_METRES * overhead),
                       shrug=-0.07 * overhead)
    paw_y = max(0.5, height - 0.035)
    flattened = overhead * smooth_keys(height, {1.05: 1, HIGHEST_LOAD_METRES: 0})
    near = reach_to((0.3 - 0.62 * overhead, paw_y), "near", shrugged)
    far = reach_to((0.4 - 0.1 * overhead, paw_y), "far", shrugged)
    return (arm_pose("near", near) | arm_pose("far", far)
            | {"shoulder_near": {"x": shrugged.shrug, "y": SHRUG_METRES * overhead},
               "shoulder_far": {"y": SHRUG_METRES * overhead},
               "ear_near": {"angle": 8 + 62 * flattened}, "ear_far": {"angle": 14 + 76 * flattened}})


def heave(progress: float) -> Pose:
    """Poses the arms and the head as they follow a thrown load forward."""
    def arms(swing: float, reach: float) -> Pose:
        return arm_pose("near", Arm(swing, 0, reach=reach)) | arm_pose("far", Arm(swing + 12, 0, reach=reach))

    nod = smooth_keys(progress, {0: 12, 0.4: -14, 1: 0})
    return (lerp_poses(progress, {0: arms(150, 1.9), 0.25: arms(95, 1.7), 0.6: arms(65, 1.25), 1: arms(25, 1)})
            | {"head": {"angle": nod, "x": -0.005 * nod}} | show_only("eyes", EYES, "keen"))


def gripping(stance: Stance) -> Stance:
    return replace(stance, near_arm=reach_to((PULLED_FACE_X - 0.02, 0.42), "near", stance),
                   far_arm=reach_to((PULLED_FACE_X, 0.54), "far", stance))


def grip(phase: float) -> Pose:
    """Returns the pose in which he has hold of a heavy thing, and is ready to pull."""
    breath = wave(phase)
    return pose(gripping(Stance(
        hips=(0.08, 0.31 + 0.008 * breath), lean=2 + breath, head=2, head_shift=(-0.04, 0), shrug=0.08,
        near_foot=Foot(-0.06), far_foot=Foot(0.27), ears=(8, 12),
        tail=(2 + 4 * breath, -12 + 5 * wave(phase, 0.15), -12 + 7 * wave(phase, 0.3)), eyes="keen")))


def backing_foot(phase: float, side: str) -> Foot:
    """Returns a foot that is dug in on its heel while he backs away from it, and then steps back under him."""
    phase %= 1
    contact = 0.36
    nearest, farthest = 0.04, 0.04 + contact * PULL_CYCLE_METRES
    x = (nearest + phase * PULL_CYCLE_METRES if phase < contact
         else smooth_keys(phase, {contact: farthest, 0.5: farthest, 1: nearest}))
    foot = planted_foot(x + HIP_JOINTS[side][0], smooth_keys(phase, {0: 0, contact: 38, 0.55: 30, 0.85: -15, 1: 0}))
    return replace(foot, y=foot.y + smooth_keys(phase, {0.48: 0, 0.72: 0.07, 1: 0}))


def pull(phase: float) -> Pose:
    """Returns the pose in which he hangs back on straight arms and walks backwards."""
    tug = wave(phase * 2)
    return pose(gripping(Stance(
        hips=(0.1 + 0.012 * tug, 0.27 + 0.012 * wave(phase * 2, 0.25)), lean=24 + 3 * tug,
        head=16 + 3 * wave(phase * 2, 0.15), shrug=0.09,
        near_foot=backing_foot(phase, "near"), far_foot=backing_foot(phase + 0.5, "far"),
        ears=(18 + 6 * wave(phase * 2, 0.3), 22 + 6 * wave(phase * 2, 0.35)),
        tail=(-2 + 4 * tug, -6 + 5 * wave(phase * 2, 0.2), -12 + 7 * wave(phase * 2, 0.4)),
        scarf=(34, 12 + 8 * tug), eyes="squeezed", mouth="gritted")))
