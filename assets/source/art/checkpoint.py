"""Makes the sprites and the rig of the checkpoint: a pole whose lantern lights and whose banner
unfurls when the fox passes.
"""

from . import svg
from .bake import Sprite, seeded_rng
from .motifs import bendable_segment, board, leaf
from .motion import ease, lerp_keys, uniform_scale, wave
from .rig import Part, Pose, Rig, looping_clip, one_shot_clip
from .shading import BRASS, CREAM, DARK_WOOD, IRON, SCARF, STONE, Palette, shade

BANNER_JOINTS_CM = (34, 68)
BANNER_PIECES = ("banner_hoist", "banner_middle", "banner_fly")
BANNER_HEIGHT = 2.08
FURLED_HEIGHT = 1.15
STARS = 3


def pole() -> str:
    rng = seeded_rng("checkpoint/pole")
    bracket = "M0 -222Q-14 -246 -36 -242Q-48 -239 -46 -228"
    stones = (shade("M-30 3L-27 -14L-14 -24L2 -20L6 3Z", STONE, 5, outline_width=2)
              + shade("M-2 3L1 -13L15 -18L27 -9L29 3Z", STONE, 5, outline_width=2))
    bands = "".join(shade(svg.box(-7.5, y, 15, 6, 2), BRASS, 2, outline_width=1.6) for y in (-244, -172, -52))
    leaves = "".join(svg.transform(leaf(18), x, 1, angle) for x, angle in [(-26, -150), (-24, -110), (25, -40)])
    return (svg.stroke(bracket, IRON.outline, 7) + svg.stroke(bracket, IRON.base, 3)
            + board(rng, -5.5, -244, 11, 240, DARK_WOOD, 2.2) + bands
            + shade(svg.oval(0, -251, 7.5, 7.5), BRASS, 3, outline_width=2) + stones + leaves)


def lantern(glass: Palette, light: str) -> str:
    """Draws a lantern that hangs from the origin."""
    pane = shade("M-14 16H14L11 45H-11Z", glass, 4, light + svg.stroke("M-6.5 16L-5 45M6.5 16L5 45", IRON.outline, 1.2,
                                                                       0.5), 2.2)
    return (svg.stroke(svg.oval(0, 2, 3.6, 3.6), IRON.outline, 2.4) + pane
            + shade("M-18 17Q-8 12 -5 6H5Q8 12 18 17Z", IRON, 2.4, outline_width=2)
            + shade(svg.box(-13, 45, 26, 5, 2), IRON, 2, outline_width=2))


def paw_print() -> str:
    toes = "".join(svg.ellipse(x, y, 3.1, 3.9, CREAM.base) for x, y in [(-10, -2), (-4, -9), (4, -9), (10, -2)])
    return toes + svg.path("M0 -2C5 -2 10 6 7 10Q4 12 0 10.5Q-4 12 -7 10C-10 6 -5 -2 0 -2Z", CREAM.base)


def banner() -> dict[str, str]:
    whole = (svg.stroke("M0 27L110 15", SCARF.shadow, 7) + svg.path("M0 -30H9V30H0Z", BRASS.base)
             + svg.stroke("M102 -19L81 0L102 19", BRASS.base, 7) + svg.transform(paw_print(), 32, -1, scale=1.15))
    outlines = ("M0 -27L34 -23.3A23.3 23.3 0 0 1 34 23.3L0 27Z",
                "M34 -23.3L68 -19.6A12 19.6 0 0 1 68 19.6L34 23.3A23.3 23.3 0 0 1 34 -23.3Z",
                "M68 -19.6L106 -15.4L88 0L106 15.4L68 19.6A19.6 19.6 0 0 1 68 -19.6Z")
    return {name: bendable_segment(whole, outline, SCARF, joint, 2.2)
            for name, outline, joint in zip(BANNER_PIECES, outlines, (None, *BANNER_JOINTS_CM))}


def furled_banner() -> str:
    folds = svg.stroke("M5 -24Q13 -10 7 2Q14 14 10 30", SCARF.outline, 1.3, 0.6)
    ties = "".join(shade(svg.box(-6, y, 20, 4.5, 2), CREAM, 1.4, outline_width=1.4) for y in (-17, 7))
    return shade("M1 -29Q17 -26 13 -14Q19 -3 13 9Q19 20 20 34L11 27L2 33Z", SCARF.mixed("#707c9c", 0.35), 3.5, folds,
                 2) + ties


def sprites() -> list[Sprite]:
    flame = svg.glow(0, 32, 17, 19, "#ffffff") + svg.path("M0 21Q8 32 5 38Q0 43 -5 38Q-8 32 0 21Z", "#ffffff")
    drawings = banner() | {
        "pole": pole(), "banner_furled": furled_banner(),
        "lantern_dark": lantern(Palette("#66849c", "#4a607e", "#b4ccd8", IRON.outline),
                                svg.path(svg.box(-3, 34, 6, 12, 1), "#b4bcc4")),
        "lantern_lit": lantern(Palette("#ffdc58", "#ffac34", "#fff8d0", IRON.outline), flame),
    }
    return [Sprite(f"checkpoint/{name}", drawing, (-70, -270, 110, 60)) for name, drawing in drawings.items()]


def parts() -> list[Part]:
    first_joint, second_joint = (joint / 100 for joint in BANNER_JOINTS_CM)
    return [
        Part("call", "effects/glow", at=(0.05, FURLED_HEIGHT + 0.2), opacity=0),
        Part("glow", "effects/glow", "lantern_dark", (0, -0.31), opacity=0),
        Part("halyard", at=(0.02, FURLED_HEIGHT)),
        Part("banner_hoist", "checkpoint/banner_hoist", "halyard", opacity=0),
        Part("banner_middle", "checkpoint/banner_middle", "banner_hoist", (first_joint, 0), opacity=0),
        Part("banner_fly", "checkpoint/banner_fly", "banner_middle", (second_joint - first_joint, 0), opacity=0),
        Part("pole", "checkpoint/pole"), Part("banner_furled", "checkpoint/banner_furled", "halyard"),
        Part("lantern_dark", "checkpoint/lantern_dark", at=(-0.46, 2.28)),
        Part("lantern_lit", "checkpoint/lantern_lit", "lantern_dark", opacity=0),
        *(Part(f"star_{index}", "effects/star", opacity=0) for index in range(STARS)),
    ]


def idle(phase: float) -> Pose:
    """Returns the unlit pose.

    A glow and rising stars distinguish the checkpoint from the lamp posts in a dark world.
    """
    pose: Pose = {"lantern_dark": {"angle": 2.5 * wave(phase)},
                  "call": {"opacity": 0.72 + 0.18 * wave(phase * 2), "scale_x": 2.4, "scale_y": 4.2}}
    for index in range(STARS):
        risen = (phase + index / STARS) % 1
        pose[f"star_{index}"] = ({"x": 0.42 * wave(risen * 2), "y": 0.3 + 2.3 * risen,
                                  "opacity": lerp_keys(risen, {0: 0, 0.07: 0, 0.2: 1, 0.75: 1, 0.9: 0, 1: 0})}
                                 | uniform_scale(1.3))
    return pose


def lit(phase: float) -> Pose:
    return {
        "halyard": {"y": BANNER_HEIGHT - FURLED_HEIGHT}, "banner_furled": {"opacity": 0},
        "banner_hoist": {"opacity": 1, "angle": -2 + 3.5 * wave(phase * 2), "scale_x": 0.98 + 0.02 * wave(phase * 2)},
        "banner_middle": {"opacity": 1, "angle": 10 * wave(phase * 2, 0.28)},
        "banner_fly": {"opacity": 1, "angle": 13 * wave(phase * 2, 0.52)},
        "lantern_dark": {"angle": 4 * wave(phase)}, "lantern_lit": {"opacity": 1},
        "glow": {"opacity": 0.92 + 0.08 * wave(phase * 3)} | uniform_scale(1.6 + 0.08 * wave(phase * 2)),
    }


def rise(progress: float) -> Pose:
    """Returns the pose as the banner rises. It ends on the first frame of the "lit" loop."""
    pose = lit(0)
    unfurled, light = float(progress >= 0.4), ease((progress - 0.3) / 0.2)
    pose["halyard"]["y"] *= ease(progress / 0.55)
    pose["banner_furled"]["opacity"] = 1 - unfurled
    for name in BANNER_PIECES:
        pose[name]["opacity"] = unfurled
    pose["banner_hoist"]["scale_x"] *= lerp_keys(progress, {0.4: 0.2, 0.7: 1.16, 0.85: 0.95, 1: 1})
    pose["lantern_dark"]["angle"] = 16 * wave(progress * 1.5) * (1 - progress)
    pose["lantern_lit"]["opacity"] = light
    pose["glow"] = {"opacity": 0.92 * light} | uniform_scale(lerp_keys(progress, {0.3: 0.5, 0.6: 2.6, 1: 1.6}))
    return pose


def rigs() -> list[Rig]:
    return [Rig("checkpoint", parts(), {"idle": looping_clip(3, idle, 30), "raise": one_shot_clip(0.6, rise, 21),
                                        "lit": looping_clip(2, lit, 24)})]
