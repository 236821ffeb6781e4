"""Animates the fox jumping, falling, landing and cheering.

The game adds its own lag to the movement of his tail, ears and scarf.
"""

from dataclasses import replace

from ..motion import smooth_keys, squash_stretch, wave
from ..rig import Pose
from .idling import breathing
from .keyframes import blend_stances
from .skeleton import HIPS, Arm, Foot, Stance, planted_foot, pose

HOP_METRES = 0.34
HOP_START, HOP_END = 0.2, 0.86


def jump(progress: float) -> Pose:
    """Returns the jumping pose. He leaves the ground at once, fully stretched, and raises a knee as he slows."""
    launch = Stance(hips=(0, 0.39), lean=-8, head=8, stretch=1.16, near_foot=planted_foot(-0.14, -50),
                    far_foot=planted_foot(0, -42), near_arm=Arm(-35, 15), far_arm=Arm(50, 60), ears=(22, 26),
                    tail=(8, -2, -6), scarf=(34, 6), mouth="grin")
    driving = replace(launch, lean=-4, head=13, stretch=1.13, near_foot=Foot(-0.16, 0.11, -80),
                      far_foot=Foot(0.19, 0.31, -25), near_arm=Arm(-70, 15), far_arm=Arm(104, 30), ears=(28, 32),
                      tail=(16, 2, -2), scarf=(40, 10))
    soaring = replace(driving, lean=-12, head=5, stretch=1.02, near_foot=Foot(-0.25, 0.21, -95),
                      far_foot=Foot(0.25, 0.27, 8), near_arm=Arm(-86, 34), far_arm=Arm(84, 30), ears=(14, 18),
                      tail=(10, -4, -12), scarf=(16, 14))
    return pose(blend_stances(progress, {0: launch, 0.4: driving, 1: soaring}))


def fall(phase: float) -> Pose:
    """Returns the falling pose, in which he pedals his feet and flaps his arms."""
    flap = wave(phase)
    return pose(Stance(
        lean=-5 + 2 * flap, head=-9 + 2 * wave(phase, 0.15), stretch=1.04,
        near_foot=Foot(-0.11 + 0.07 * flap, 0.15 + 0.04 * wave(phase, -0.25), -28 + 20 * wave(phase, 0.1)),
        far_foot=Foot(0.16 - 0.07 * flap, 0.16 - 0.04 * wave(phase, -0.25), 4 - 20 * wave(phase, 0.1)),
        near_arm=Arm(-76 + 20 * flap, -18 + 22 * wave(phase, 0.2)),
        far_arm=Arm(78 - 20 * flap, 18 - 22 * wave(phase, 0.2)),
        ears=(-4 + 6 * wave(phase * 2), 7 + 6 * wave(phase * 2, 0.3)),
        tail=(3 * flap, -9 + 6 * wave(phase, 0.2), -12 + 10 * wave(phase, 0.4)),
        scarf=(-14 + 6 * wave(phase * 2), -18 + 16 * wave(phase * 2, 0.25)), mouth="gasp"))


def keep_feet_in_place(stance: Stance) -> Stance:
    """Moves the feet inward by as much as the squash spreads them, so that they stay where they are."""
    spread = squash_stretch(stance.stretch)["scale_x"]
    return replace(stance, near_foot=replace(stance.near_foot, x=stance.near_foot.x / spread),
                   far_foot=replace(stance.far_foot, x=stance.far_foot.x / spread))


def land(progress: float) -> Pose:
    """Returns the landing pose. His hips stop first, and his head and arms stop after them."""
    rest = breathing(0)
    struck = replace(rest, hips=(-0.01, 0.29), lean=-6, head=2, stretch=0.88, near_arm=Arm(-85, 0),
                     far_arm=Arm(75, 20), ears=(-4, 4), tail=(-14, -14, -16), scarf=(-20, -10))
    lowest = replace(struck, hips=(-0.03, 0.25), lean=-14, head=-6, stretch=0.81, near_arm=Arm(-62, 20),
                     far_arm=Arm(48, 25), ears=(20, -20), tail=(-10, -10, -12), scarf=(0, -6), eyes="shut")
    rebound = replace(rest, lean=-3, head=-7, stretch=1.04, near_arm=Arm(-22, 30), far_arm=Arm(10, 30),
                      ears=(16, -14), tail=(4, -8, -4), scarf=(34, 18))
    return pose(keep_feet_in_place(blend_stances(progress, {0: struck, 0.25: lowest, 0.7: rebound, 1: rest})))


def cheer(phase: float) -> Pose:
    """Returns the cheering pose. He crouches, springs off his toes and kicks up his heels at the top."""
    flight = (phase - HOP_START) / (HOP_END - HOP_START)
    height = max(0.0, 4 * HOP_METRES * flight * (1 - flight))
    crouched = Stance(hips=(-0.02, 0.265), lean=-14, head=-3, stretch=0.88, near_arm=Arm(-45, 70), far_arm=Arm(15, 90),
                      ears=(18, -16), tail=(4, -6, -4), scarf=(26, 16), eyes="happy", mouth="grin")
    springing = replace(crouched, hips=HIPS, lean=-2, head=6, stretch=1.12, near_arm=Arm(-70, 10),
                        far_arm=Arm(75, 55), ears=(26, 22), tail=(14, -4, -8), scarf=(42, 14))
    flying = replace(springing, lean=8, head=17, stretch=1.02, near_foot=Foot(-0.25, 0.2, -80),
                     far_foot=Foot(0.23, 0.19, 25), near_arm=Arm(-104, -28), far_arm=Arm(108, 22), ears=(10, 12),
                     tail=(16, 0, 4), scarf=(14, 18))
    dropping = replace(springing, lean=0, head=10, stretch=1.06, near_arm=Arm(-100, -35), far_arm=Arm(95, 40),
                       ears=(-10, -4), tail=(-10, -14, -14), scarf=(-18, -20))
    stance = keep_feet_in_place(blend_stances(phase,
                                              {0: crouched, 0.07: replace(crouched, lean=-16, stretch=0.86),
                                               HOP_START: springing, 0.53: flying, HOP_END: dropping, 1: crouched}))
    pointing = smooth_keys(phase, {HOP_START: 0, 0.3: -40, 0.5: 0})
    near, far = (Foot(foot.x, foot.y + height, foot.angle + pointing) for foot in (stance.near_foot, stance.far_foot))
    return pose(replace(stance, hips=(stance.hips[0], stance.hips[1] + height), near_foot=near, far_foot=far))
