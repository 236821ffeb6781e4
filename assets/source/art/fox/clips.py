"""Lists the fox's clips by name.

A looping clip is a function of its phase, and any other clip is a function of its progress.
"""

from ..rig import Clip, looping_clip, one_shot_clip
from .balance import skid, teeter, teeter_back
from .damage import die, hurt
from .idling import idle, long_idle
from .jumping import cheer, fall, jump, land
from .locomotion import paddle, push, roll, run
from .overlays import blink, shoot, shoot_up, throw


def all_clips() -> dict[str, Clip]:
    return {
        "idle": looping_clip(3.2, idle, 32), "habit": one_shot_clip(3.3, long_idle, 100),
        # The game interpolates joints, not feet, so a foot stays in place only if the samples are close together.
        "run": looping_clip(0.33, run, 72), "push": looping_clip(0.8, push, 24), "roll": one_shot_clip(0.3, roll, 2),
        "paddle": looping_clip(0.7, paddle, 20),
        "skid": one_shot_clip(0.2, skid), "teeter": looping_clip(1.0, teeter, 36),
        "teeter_back": looping_clip(1.0, teeter_back, 36),
        "jump": one_shot_clip(0.25, jump, 11), "fall": looping_clip(0.45, fall, 16), "land": one_shot_clip(0.18, land),
        "cheer": looping_clip(0.7, cheer, 28), "hurt": one_shot_clip(0.4, hurt, 21), "die": one_shot_clip(0.6, die, 31),
        "shoot": one_shot_clip(0.2, shoot, 11), "shoot_up": one_shot_clip(0.2, shoot_up, 11),
        "throw": one_shot_clip(0.25, throw, 11), "blink": one_shot_clip(0.14, blink, 2),
    }
