"""Makes the sprites and the rig of the hint, which is a signpost with a light bulb on it."""

from . import svg
from .bake import Sprite, seeded_rng
from .motifs import board, disc
from .motion import lerp_keys, smooth_keys, squash_stretch, uniform_scale, wave
from .rig import Part, Pose, Rig, looping_clip, one_shot_clip
from .shading import BRASS, STEEL, Palette, shade
from .sign import GREY_WOOD, SLATE

LIGHT = Palette("#ffec5c", "#ffc030", "#ffffff", "#6a3420")


def bulb() -> str:
    glass = "M-7 11C-8 3 -16 0 -16 -10C-16 -30 16 -30 16 -10C16 0 8 3 7 11Z"
    wire = svg.stroke("M-2.5 10L-5 -6L0 -2L5 -6L2.5 10", BRASS.shadow, 1.8) + svg.ellipse(7, -16, 3.4, 4, "#ffffff")
    rays = "".join(svg.transform(svg.stroke("M0 -22V-27", LIGHT.base, 3), y=-7, angle=angle)
                   for angle in (-100, -52, 52, 100))
    return rays + shade(svg.box(-7, 11, 14, 11, 3), STEEL, 2, "", 1.6) + shade(glass, LIGHT, 3, wire, 1.6)


def sprites() -> list[Sprite]:
    drawings = {"post": board(seeded_rng("hint/post"), -6, -70, 12, 74, GREY_WOOD, 2.2),
                "board": disc(42, BRASS, 4) + disc(35, SLATE, 3, outline_width=1.4) + svg.transform(bulb(), y=2)}
    return [Sprite(f"hint/{name}", drawing, (-50, -80, 50, 50)) for name, drawing in drawings.items()]


def idle(phase: float) -> Pose:
    return {"board": {"angle": 4 * wave(phase)}, "glow": {"opacity": 0.7 + 0.25 * wave(phase)} | uniform_scale(1.7)}


def appear(progress: float) -> Pose:
    return {"post": squash_stretch(smooth_keys(progress, {0: 0.15, 0.3: 1.3, 0.55: 0.88, 0.8: 1.04, 1: 1})),
            "board": uniform_scale(smooth_keys(progress, {0: 0.05, 0.4: 1.2, 0.7: 0.95, 1: 1})),
            "glow": {"opacity": lerp_keys(progress, {0: 0, 0.4: 1, 1: 0.7})} | uniform_scale(1.7)}


def rigs() -> list[Rig]:
    parts = [Part("glow", "effects/glow", "board"), Part("post", "hint/post"),
             Part("board", "hint/board", "post", (0, 0.92))]
    return [Rig("hint", parts, {"idle": looping_clip(2, idle), "appear": one_shot_clip(0.55, appear, 23)})]
