"""The fox's clips by name. A loop is a function of its phase, and anything else a function of its progress."""

from ..rig import Clip, looping, once
from .balance import skid, teeter, teeter_back
from .gaits import paddle, push, roll, run
from .gestures import blink, shoot, shoot_up, throw
from .leaps import cheer, fall, jump, land
from .mishaps import die, hurt
from .resting import habit, idle


def all_clips() -> dict[str, Clip]:
    return {
        "idle": looping(3.2, idle, 32), "habit": once(3.3, habit, 100),
        # The game interpolates joints, not feet, so a foot keeps its place only if the samples are close.
        "run": looping(0.33, run, 72), "push": looping(0.8, push, 24), "roll": once(0.3, roll, 2),
        "paddle": looping(0.7, paddle, 20),
        "skid": once(0.2, skid), "teeter": looping(1.0, teeter, 36), "teeter_back": looping(1.0, teeter_back, 36),
        "jump": once(0.25, jump, 11), "fall": looping(0.45, fall, 16), "land": once(0.18, land),
        "cheer": looping(0.7, cheer, 28), "hurt": once(0.4, hurt, 21), "die": once(0.6, die, 31),
        "shoot": once(0.2, shoot, 11), "shoot_up": once(0.2, shoot_up, 11), "throw": once(0.25, throw, 11),
        "blink": once(0.14, blink, 2),
    }
