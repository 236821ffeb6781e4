"""Lists the fox's clips by name.

A looping clip is a function of its phase, and any other clip is a function of its progress.
"""

from ..rig import Clip, looping_clip, one_shot_clip
from .balance import skid, teeter, teeter_back
from .carrying import carry, carry_jump, carry_run, grip, heave, hold, pull, stoop
from .damage import die, hurt
from .hanging import climb, hang, pump_back, pump_forward
from .idling import idle, long_idle
from .jumping import cheer, fall, jump, land
from .locomotion import paddle, push, run, sprint
from .overlays import blink, shoot, shoot_up, throw
from .rolling import blur, charge, crouch, dive, glow, roll, slam, spin, wind_up


def all_clips() -> dict[str, Clip]:
    return {
        "idle": looping_clip(3.2, idle, 32), "habit": one_shot_clip(3.3, long_idle, 100),
        # The game interpolates joints, not feet, so a foot stays in place only if the samples are close together.
        "run": looping_clip(0.33, run, 72), "push": looping_clip(0.8, push, 24),
        "sprint": looping_clip(0.33, sprint, 72), "carry_run": looping_clip(0.33, carry_run, 72),
        "paddle": looping_clip(0.7, paddle, 20),
        "skid": one_shot_clip(0.2, skid), "teeter": looping_clip(1.0, teeter, 36),
        "teeter_back": looping_clip(1.0, teeter_back, 36),
        "jump": one_shot_clip(0.25, jump, 11), "fall": looping_clip(0.45, fall, 16), "land": one_shot_clip(0.18, land),
        "cheer": looping_clip(0.7, cheer, 28), "hurt": one_shot_clip(0.4, hurt, 21), "die": one_shot_clip(0.6, die, 31),
        "shoot": one_shot_clip(0.2, shoot, 11), "shoot_up": one_shot_clip(0.2, shoot_up, 11),
        "throw": one_shot_clip(0.25, throw, 11), "blink": one_shot_clip(0.14, blink, 2),
        "crouch": one_shot_clip(0.2, crouch), "wind_up": looping_clip(0.1, wind_up, 4),
        "roll": one_shot_clip(1, roll, 2), "dive": looping_clip(0.16, dive, 8), "slam": one_shot_clip(0.36, slam, 19),
        "carry": looping_clip(1.6, carry), "carry_jump": looping_clip(0.4, carry_jump, 12),
        "stoop": one_shot_clip(1, stoop, 2), "heave": one_shot_clip(0.28, heave),
        "grip": looping_clip(1.4, grip, 12), "pull": looping_clip(0.3, pull, 32),
        "hang": looping_clip(1.8, hang), "climb": looping_clip(0.4, climb, 20),
        "pump_forward": looping_clip(0.3, pump_forward, 8), "pump_back": looping_clip(0.3, pump_back, 8),
        # These follow a value from 0 to 1 instead of the time.
        "spin": looping_clip(1, spin, 4), "blur": one_shot_clip(1, blur, 2), "charge": one_shot_clip(1, charge, 3),
        "glow": one_shot_clip(1, glow, 2), "hold": one_shot_clip(1, hold, 29),
    }
