"""Animates the fox as a ball: winding up, rolling and diving, and the poses before and after.

The game plays `spin`, `blur`, `charge` and `glow` on top of these clips, each at a position that follows a value.
"""

from dataclasses import replace

from ..motion import smooth_keys, squash_stretch, uniform_scale, wave
from ..rig import Pose
from .idling import breathing
from .jumping import keep_feet_in_place
from .keyframes import blend_stances
from .skeleton import Arm, Stance, arm_to, parts, planted_foot, pose

TAIL = ("tail_root", "tail_middle", "tail_tip")
TUCKED = Stance(hips=(-0.08, 0.25), lean=-50, head=-35, ears=(40, 40), tail=(-30, -30, -30))


def curled(body: Pose, shown: Pose) -> Pose:
    """Hides the body behind the ball, and then applies `shown`."""
    hidden: Pose = {part.name: {"opacity": 0} for part in parts() if part.sprite}
    visible: Pose = {"ball": {"opacity": 1.0}} | shown
    return {name: body.get(name, {}) | hidden.get(name, {}) | visible.get(name, {}) for name in body | hidden | visible}


def shrunken_body() -> Pose:
    """Returns a body that is crouched and small.

    Blending into it curls him up, and the ball hides any eyes that an overlay shows.
    """
    return pose(TUCKED) | {"root": {"y": 0.2} | uniform_scale(0.55)}


def roll(_progress: float) -> Pose:
    return curled(shrunken_body(), {"streaks": {"opacity": 1}})


def wind_up(phase: float) -> Pose:
    """Returns the ball as it shudders on the spot."""
    return curled(shrunken_body(), {"streaks": {"opacity": 1}, "ball_base": {"x": -0.04 + 0.014 * wave(phase)}})


def dive(phase: float) -> Pose:
    """Returns the ball with its tail streaming out behind. The game turns it so that it drops feet first."""
    streaming = replace(TUCKED, hips=(0.09, 0.52), lean=-170, head=-170,
                        tail=(-90 + 4 * wave(phase), 8 * wave(phase, 0.2), 12 * wave(phase, 0.4)))
    body = pose(streaming) | {"root": {"y": 0.14} | uniform_scale(1)}
    wave_of_air = {"opacity": 0.9, "scale_x": 1 + 0.03 * wave(phase), "scale_y": 1 - 0.04 * wave(phase)}
    return curled(body, {name: {"opacity": 1.0} for name in TAIL} | {"air_wave": wave_of_air})


def spin(phase: float) -> Pose:
    return {"ball": {"angle": -360 * phase}}


def blur(share: float) -> Pose:
    """Smears the ball's markings, which would flicker if they turned as fast as he rolls."""
    return {"ball_blur": {"opacity": 0.94 * share}, "ball_shine": {"opacity": share}}


def charge(share: float) -> Pose:
    """Presses the ball down and leans it back, like a spring, as a wind-up stores more."""
    return {"ball_base": squash_stretch(0.96 - 0.18 * share) | {"angle": 4 + 10 * share, "y": 0.02 * share}}


def glow(share: float) -> Pose:
    return {"ball_glow": {"opacity": share} | uniform_scale(0.85 + 0.15 * share)}


def crouch(progress: float) -> Pose:
    """Returns the crouch of a sprinter on the blocks. He can still see ahead, because Down also aims."""
    ready = Stance(hips=(-0.13, 0.25), lean=-52, head=-4, head_shift=(-0.03, -0.03), stretch=0.96,
                   near_foot=planted_foot(-0.26, -35), far_foot=planted_foot(0.03), ears=(30, 36),
                   tail=(-30, -14, -16), scarf=(-4, 10), eyes="keen")
    ready = replace(ready, near_arm=arm_to((0.1, 0.12), "near", ready, 40),
                    far_arm=arm_to((0.22, 0.11), "far", ready, 40))
    dipping = replace(ready, hips=(-0.12, 0.22), head=-12, stretch=0.9, ears=(6, 8), tail=(-8, -4, -2))
    return pose(blend_stances(progress, {0: dipping, 0.3: dipping, 1: ready}))


def slam(progress: float) -> Pose:
    """Returns the landing from a dive. He hits the ground flat and wide with one paw down, and springs back up."""
    struck = Stance(hips=(-0.08, 0.19), lean=-48, head=-16, stretch=0.76, near_foot=planted_foot(-0.3, -30),
                    far_foot=planted_foot(0.16), near_arm=Arm(20, 0), far_arm=Arm(-115, -10), ears=(-6, 4),
                    tail=(-62, -8, -6), scarf=(-50, -14), eyes="squeezed", mouth="gritted")
    holding = replace(struck, hips=(-0.08, 0.22), head=-4, stretch=0.92, ears=(44, 40), tail=(-22, 8, 12),
                      scarf=(0, 16), eyes="keen", mouth="grin")
    stance = blend_stances(progress, {0: struck, 0.2: struck, 0.45: holding, 0.7: holding, 1: breathing(0)})
    return pose(keep_feet_in_place(replace(stance, stretch=stance.stretch
                                           + smooth_keys(progress, {0.7: 0, 0.88: 0.06, 1: 0}))))
