"""What the fox does. A loop is a function of its phase, and anything else a function of its progress."""

from dataclasses import replace

from ..motion import between, ease, keyed, uniform, wave
from ..rig import Clip, Pose, looping, once
from .balance import skid, teeter, teeter_back
from .resting import habit, idle
from .skeleton import (ANKLE_HEIGHT, EYES, HIP_JOINTS, HIPS, STARS, Arm, Foot, Stance, arm_pose, arm_to, parts, pose,
                       showing)

RUN_CYCLE_METRES = 2.6
RUN_CONTACT = 1 / 6  # The share of a cycle for which one foot is planted.
WALL_X = 0.46
PAW_THICKNESS = 0.068


def running_foot(phase: float, side: str) -> Foot:
    phase %= 1
    strike = 0.18
    # While it is planted, the foot moves back exactly as fast as the ground does.
    leave = strike - RUN_CYCLE_METRES * RUN_CONTACT
    x = keyed(phase, {0: strike, RUN_CONTACT: leave, 0.29: -0.31, 0.42: -0.27, 0.56: -0.1, 0.7: 0.13, 0.83: 0.29,
                      0.92: 0.28, 1: strike})
    y = keyed(phase, {0: ANKLE_HEIGHT, 0.09: ANKLE_HEIGHT, RUN_CONTACT: 0.125, 0.29: 0.29, 0.42: 0.33, 0.56: 0.19,
                      0.7: 0.2, 0.83: 0.26, 0.92: 0.17, 1: ANKLE_HEIGHT})
    angle = keyed(phase, {0: 8, 0.04: 0, 0.09: 0, RUN_CONTACT: -42, 0.29: -105, 0.42: -120, 0.56: -65, 0.7: -5,
                          0.83: 42, 0.92: 36, 1: 8})
    return Foot(x + HIP_JOINTS[side][0] - 0.03, y, angle)


def run(phase: float) -> Pose:
    step = phase * 2
    swing = wave(phase, 0.1)
    return pose(Stance(
        hips=(-0.056, 0.33 + 0.05 * wave(step, 0.42)), lean=-28 + 3 * wave(step, 0.3), head=-3 + 3 * wave(step, 0.5),
        near_foot=running_foot(phase, "near"), far_foot=running_foot(phase + 0.5, "far"),
        near_arm=Arm(-32 + 62 * swing, 66 + 12 * swing), far_arm=Arm(-5 - 62 * swing, 72 - 12 * swing),
        ears=(20 + 8 * wave(step, 0.62), 26 + 8 * wave(step, 0.68)),
        tail=(-13 + 6 * wave(step, 0.55), -1 + 9 * wave(step, 0.72), 2 + 12 * wave(step, 0.9)),
        scarf=(-8 + 7 * wave(step, 0.6), 18 * wave(step, 0.85)), mouth="grin"))


def jump(progress: float) -> Pose:
    launch = Stance(lean=-8, head=6, stretch=1.16, near_foot=Foot(-0.12, 0.07, -55), far_foot=Foot(0.04, 0.08, -45),
                    near_arm=Arm(-48, 25), far_arm=Arm(70, 45), ears=(28, 32), tail=(28, 6, -4), scarf=(50, 12),
                    mouth="grin")
    soaring = replace(launch, head=9, stretch=1.06, near_foot=Foot(-0.2, 0.11, -70), far_foot=Foot(0.2, 0.25, -10),
                      near_arm=Arm(-78, 38), far_arm=Arm(92, 35), ears=(20, 24), tail=(20, -2, -14), scarf=(28, 14))
    return between(ease(progress), {0: pose(launch), 1: pose(soaring)})


def fall(phase: float) -> Pose:
    flap = wave(phase)
    return pose(Stance(
        lean=-3, head=-7, stretch=1.02, near_foot=Foot(-0.1 + 0.035 * flap, 0.11 + 0.02 * wave(phase, 0.25), -28),
        far_foot=Foot(0.16 - 0.035 * flap, 0.13 - 0.02 * wave(phase, 0.25), 8),
        near_arm=Arm(-82 + 12 * flap, -22 + 14 * wave(phase, 0.2)), far_arm=Arm(84 - 12 * flap, 18),
        ears=(-7 + 4 * wave(phase * 2), 5 + 4 * wave(phase * 2, 0.3)),
        tail=(-12 + 3 * flap, -12 + 5 * wave(phase, 0.2), -12 + 8 * wave(phase, 0.4)),
        scarf=(-14 + 6 * wave(phase * 2), -24 + 16 * wave(phase * 2, 0.25)), mouth="gasp"))


def land(progress: float) -> Pose:
    squash = keyed(progress, {0: 0.7, 0.25: 1, 0.8: -0.08, 1: 0})
    trail = keyed(progress, {0: 0, 0.45: 1, 1: 0})
    return pose(Stance(
        hips=(-0.02 * squash, HIPS[1] - 0.09 * squash), lean=-8 * squash, head=-6 * trail, stretch=1 - 0.17 * squash,
        near_arm=Arm(-22 - 38 * squash, 38), far_arm=Arm(18 + 24 * squash, 40), ears=(26 * trail, -20 * trail),
        tail=(8 - 14 * squash, -14 + 16 * trail, -14 + 18 * trail), scarf=(14 - 30 * squash, 8 + 14 * trail)))


def digging_foot(phase: float, side: str) -> Foot:
    """It skids back slowly on its toes, then is snatched forward for a new grip."""
    phase %= 1
    x = keyed(phase, {0: -0.1, 0.7: -0.3, 0.85: -0.2, 1: -0.1})
    y = keyed(phase, {0: 0.075, 0.7: 0.13, 0.85: 0.16, 1: 0.075})
    return Foot(x + HIP_JOINTS[side][0], y, keyed(phase, {0: -10, 0.7: -50, 0.85: -55, 1: -10}))


def push(phase: float) -> Pose:
    heave, tremble = wave(phase * 2), wave(phase * 6)
    stance = Stance(
        hips=(-0.02 + 0.008 * heave, 0.29 + 0.008 * wave(phase * 2, 0.25)), lean=-49 + 1.5 * heave,
        head=14 + 1.2 * tremble, head_shift=(-0.085, -0.035), shrug=0.12,
        near_foot=digging_foot(phase, "near"), far_foot=digging_foot(phase + 0.5, "far"),
        ears=(30 + 3 * tremble, 32 - 3 * tremble),
        tail=(-6 + 4 * heave, -10 + 5 * wave(phase * 2, 0.2), -12 + 6 * wave(phase * 2, 0.4)),
        scarf=(-2, 10 + 8 * heave), eyes="squeezed", mouth="gritted")
    wrist_x = WALL_X - PAW_THICKNESS
    braced = replace(stance, near_arm=arm_to((wrist_x, 0.33), "near", stance, 180),
                     far_arm=arm_to((wrist_x, 0.46), "far", stance, 180))
    sweat = {"x": -0.3 * phase, "y": 0.5 * phase - 0.5 * phase ** 2, "angle": -110 + 80 * phase,
             "opacity": keyed(phase, {0: 0, 0.08: 1, 0.8: 1, 0.95: 0})} | uniform(1.2)
    return pose(braced) | {"sweat": sweat}


def roll(progress: float) -> Pose:
    """One turn. It is not a loop, whose last sample would unwind to its first: the game wraps its time instead."""
    tucked = Stance(hips=(-0.08, 0.25), lean=-50, head=-35, ears=(40, 40), tail=(-30, -30, -30))
    hidden: Pose = {part.name: {"opacity": 0} for part in parts() if part.sprite}
    # He crouches and shrinks behind the ball, so that a fade curls him up and an overlay's eyes stay covered.
    body = pose(tucked) | {"root": {"y": 0.2} | uniform(0.55)}
    return ({name: body.get(name, {}) | hidden.get(name, {}) for name in body | hidden}
            | {"ball": {"angle": -360 * progress, "opacity": 1}, "streaks": {"opacity": 1}})


def kicking_foot(phase: float, side: str) -> Foot:
    return Foot(-0.27 + HIP_JOINTS[side][0] + 0.1 * wave(phase), 0.23 + 0.055 * wave(phase, -0.25),
                -75 + 30 * wave(phase, 0.1))


def paddle(phase: float) -> Pose:
    """His chin rides on the waterline, 0.55 m up, and his paws scoop forward, down and back beneath it."""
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


RECOIL = Stance(hips=(-0.05, 0.38), lean=24, head=20, near_foot=Foot(0.1, 0.16, 40), far_foot=Foot(0.25, 0.27, 60),
                near_arm=Arm(-75, -25), far_arm=Arm(105, 25), ears=(-16, -22), tail=(-4, -12, -12), scarf=(-20, -25),
                eyes="squeezed", mouth="gasp")


def hurt(progress: float) -> Pose:
    struck = replace(RECOIL, lean=14, head=2, stretch=0.88)
    wincing = replace(RECOIL, hips=(-0.03, 0.35), lean=12, head=8, near_foot=Foot(0, 0.09, 15),
                      far_foot=Foot(0.18, 0.14, 30), near_arm=Arm(-55, 10), ears=(30, 26), mouth="gritted")
    return between(progress, {0: pose(struck), 0.25: pose(replace(RECOIL, stretch=1.08)), 0.65: pose(wincing),
                              1: pose(Stance(eyes="wide", mouth="gasp"))})


def die(progress: float) -> Pose:
    """He is popped into the air and drops on his seat, seeing stars."""
    aloft = replace(RECOIL, hips=(-0.05, 0.72), near_foot=Foot(0.08, 0.52, 40), far_foot=Foot(0.26, 0.7, 70),
                    stretch=1.08, tail=(25, 10, 0), scarf=(35, 20), eyes="dizzy")
    tipping = replace(aloft, hips=(-0.05, 0.62), lean=34, head=30, near_foot=Foot(0.17, 0.66, 85),
                      far_foot=Foot(0.24, 0.72, 95), stretch=1, tail=(0, -15, -15), scarf=(-20, -20))
    seated = Stance(hips=(-0.05, 0.1), lean=12, head=12, near_foot=Foot(0.17, 0.075, 72), far_foot=Foot(0.28, 0.08, 60),
                    near_arm=Arm(-58, 8), far_arm=Arm(38, 15), ears=(52, -42), tail=(-12, 4, 8), scarf=(25, 20),
                    eyes="dizzy", mouth="tongue")
    fox = between(progress, {0: pose(replace(RECOIL, stretch=0.9)), 0.25: pose(aloft), 0.45: pose(tipping),
                             0.7: pose(replace(seated, stretch=0.78, ears=(5, 0))),
                             0.85: pose(replace(seated, stretch=1.05)), 1: pose(seated)})
    for index, name in enumerate(STARS):
        orbit = progress * 0.9 + index / len(STARS) + 0.1
        fox[name] = {"x": 0.32 * wave(orbit), "y": 0.06 + 0.08 * wave(orbit, -0.25), "angle": 200 * progress,
                     "opacity": ease((progress - 0.3) * 4)} | uniform(0.75)
    return fox


def cheer(phase: float) -> Pose:
    height = keyed(phase, {0: 0, 0.12: 0, 0.25: 0.17, 0.4: 0.29, 0.52: 0.32, 0.64: 0.28, 0.78: 0.15, 0.9: 0})
    crouch = keyed(phase, {0: 1, 0.14: 0, 0.86: 0, 1: 1})
    joy = height / 0.32
    return pose(Stance(
        hips=(0, HIPS[1] + height - 0.08 * crouch), lean=6 * joy - 8 * crouch, head=4 + 12 * joy,
        stretch=1 + 0.05 * joy - 0.09 * crouch,
        near_foot=Foot(-0.11 - 0.11 * joy, ANKLE_HEIGHT + height * 1.3, -55 * joy),
        far_foot=Foot(0.09 + 0.08 * joy, ANKLE_HEIGHT + height * 1.3, 10 * joy),
        near_arm=Arm(-60 - 42 * joy, -40), far_arm=Arm(55 + 45 * joy, 70 - 25 * joy),
        ears=(6 + 14 * wave(phase, 0.05), -10 * wave(phase, 0.1)),
        tail=(14 + 8 * wave(phase * 2), -9 + 8 * wave(phase * 2, 0.15), -10 + 10 * wave(phase * 2, 0.3)),
        scarf=(5 + 24 * wave(phase, 0.05), 20 * wave(phase, 0.2)), eyes="happy", mouth="grin"))


def firing(progress: float, aim: Arm, kick: Arm) -> Pose:
    """The shot leaves on the first frame, so the arm starts on target and only the recoil is animated."""
    limb = between(progress, {0: arm_pose("near", aim), 0.3: arm_pose("near", kick), 0.8: arm_pose("near", aim)})
    return limb | {"pea_shooter": {"opacity": 1.0}} | showing("eyes", EYES, "keen")


def shoot(progress: float) -> Pose:
    return firing(progress, Arm(74, 12, 4), Arm(38, 66, -2))


def shoot_up(progress: float) -> Pose:
    # He tips his head back out of the line of fire.
    clearance: Pose = {"head": {"angle": 52, "x": -0.18, "y": -0.04}, "shoulder_near": {"x": 0.06, "y": 0.02}}
    return firing(progress, Arm(112, 26, 42), Arm(84, 50, 42)) | clearance


def throw(progress: float) -> Pose:
    swing = keyed(progress, {0: 225, 0.15: 205, 0.4: 115, 0.65: 65, 1: 35})
    elbow = keyed(progress, {0: 45, 0.15: 50, 0.4: 12, 0.65: 0, 1: 25})
    nod = keyed(progress, {0: 9, 0.5: -7, 1: 0})
    return arm_pose("near", Arm(swing, elbow)) | {"head": {"angle": nod}} | showing("eyes", EYES, "keen")


def blink(_progress: float) -> Pose:
    return showing("eyes", EYES, "shut")


def all_clips() -> dict[str, Clip]:
    return {
        "idle": looping(3.2, idle, 32), "run": looping(0.33, run, 24), "jump": once(0.25, jump, 7),
        "fall": looping(0.45, fall, 12), "land": once(0.18, land, 9), "push": looping(0.8, push, 24),
        "hurt": once(0.4, hurt), "die": once(0.6, die, 21), "cheer": looping(0.7, cheer, 20),
        "shoot": once(0.2, shoot, 11), "shoot_up": once(0.2, shoot_up, 11), "throw": once(0.25, throw, 11),
        "skid": once(0.2, skid, 13), "teeter": looping(1.0, teeter, 36), "teeter_back": looping(1.0, teeter_back, 36),
        "habit": once(3.3, habit, 100),
        "blink": once(0.14, blink, 2), "roll": once(0.3, roll, 2), "paddle": looping(0.7, paddle, 20),
    }
