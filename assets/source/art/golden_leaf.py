"""Makes the sprites and the rig of the golden maple leaf that is hidden in a level."""

from . import svg
from .bake import Sprite
from .motion import ease, lerp_keys, uniform_scale, wave
from .rig import Part, Pose, Rig, looping_clip, one_shot_clip
from .shading import Palette, shade

GOLD = Palette("#ffcf34", "#ec9420", "#fffad0", "#7a3818")
CENTRE_HEIGHT = 0.45
# The path draws five toothed lobes. It runs from the top tip down the left side to the stalk, and back up the right
# side.
BLADE = ("M0 -42Q-4 -34 -8 -29L-15 -32Q-13 -22 -11 -14Q-11 -9 -16 -13L-23 -21L-25 -15L-38 -18Q-35 -10 -34 -4L-39 0"
         "Q-30 6 -22 11Q-19 13 -22 16L-27 24Q-12 24 0 20Q12 24 27 24L22 16Q19 13 22 11Q30 6 39 0L34 -4"
         "Q35 -10 38 -18L25 -15L23 -21L16 -13Q11 -9 11 -14Q13 -22 15 -32L8 -29Q4 -34 0 -42Z")
SILHOUETTE = BLADE.replace("Q-12 24 0 20Q12 24 27 24", "Q-12 24 -2.4 21Q-2 32 -6 40L-1 42Q3 32 2.4 21Q12 24 27 24")
GLINTS = {"glint_top": (0.1, 0.27), "glint_left": (-0.33, 0.1), "glint_right": (0.3, -0.16)}


def maple() -> str:
    """Draws the leaf with the origin at its centre. Each lobe is creased along its vein, like beaten metal."""
    shaded = svg.path("M0 17V-42L-16 -33L-11 -11ZM0 17L-38 -18L-42 0L-20 13ZM0 17L38 -18L42 0L20 13Z", GOLD.shadow, 0.5)
    lit = svg.path("M0 17V-42L16 -33L11 -11ZM0 17L38 -18L22 -23L11 -11Z", "#fff08c", 0.6)
    veins = "M0 24V-30M0 17L-29 -10M0 17L29 -10M0 17L-17 20M0 17L17 20M0 -8L-7 -20M0 -8L7 -20M-14 4L-27 1M14 4L27 1"
    markings = (shaded + lit + svg.transform(svg.stroke(veins, GOLD.rim, 1.6), 0.9, -0.7)
                + svg.stroke(veins, "#c06c18", 1.6))
    return shade(SILHOUETTE, GOLD, 3.4, markings, 2.8)


def rays() -> str:
    beams = "".join(svg.transform(svg.clip(f"M0 0L{-spread} -90H{spread}Z", svg.glow(0, 0, reach, reach, "#fff4b0")),
                                  angle=60 * turn + offset)
                    for turn in range(6) for spread, reach, offset in [(15, 90, 0), (8, 74, 30)])
    return svg.blur(beams + beams, 0.8)


def sprites() -> list[Sprite]:
    bounds = (-95, -95, 95, 95)
    return [Sprite("golden_leaf/leaf", maple(), bounds), Sprite("golden_leaf/rays", rays(), bounds, 80),
            Sprite("golden_leaf/halo", svg.glow(0, 0, 85, 85, "#ffd858"), bounds, 80)]


def idle(phase: float) -> Pose:
    glints: Pose = {}
    for index, name in enumerate(GLINTS):
        size = lerp_keys((phase + index / len(GLINTS)) % 1, {0.05: 0, 0.15: 0.9, 0.32: 0})
        glints[name] = {"opacity": min(1.0, size * 4), "angle": 40 * size} | uniform_scale(max(0.1, size))
    return (glints | {"centre": {"y": 0.05 + 0.05 * wave(phase)},
                      "leaf": {"angle": -8 + 9 * wave(phase, 0.25), "scale_x": 0.94 + 0.06 * wave(phase * 2)},
                      "rays": {"angle": 18 * wave(phase, 0.1)} | uniform_scale(1 + 0.08 * wave(phase * 2)),
                      "halo": {"opacity": 0.85 + 0.15 * wave(phase)}})


def taken(progress: float) -> Pose:
    """Returns the pose as the leaf is collected. It swells, spins upward and bursts into sparkles."""
    rise = 1 - (1 - progress) ** 3
    opacity = 1 - ease((progress - 0.6) / 0.4)
    size = lerp_keys(progress, {0: 1, 0.15: 1.45, 0.6: 1.25, 1: 0.4})
    glints: Pose = {name: {"x": 2 * x * rise, "y": 2 * y * rise, "angle": 120 * progress, "opacity": opacity}
                    | uniform_scale(0.5 + rise) for name, (x, y) in GLINTS.items()}
    return (glints | {"centre": {"y": 0.05 + 0.9 * rise},
                      "leaf": {"opacity": opacity, "scale_x": size * wave(2 * rise, -0.25), "scale_y": size},
                      "rays": {"angle": -90 * rise, "opacity": opacity} | uniform_scale(1 + 0.8 * rise),
                      "halo": {"opacity": opacity} | uniform_scale(1 + 0.6 * rise)})


def rigs() -> list[Rig]:
    parts = [Part("centre", at=(0, CENTRE_HEIGHT)),
             *(Part(name, f"golden_leaf/{name}", "centre") for name in ("halo", "rays", "leaf")),
             *(Part(name, "effects/sparkle", "centre", at, opacity=0) for name, at in GLINTS.items())]
    return [Rig("golden_leaf", parts, {"idle": looping_clip(3, idle, 36), "taken": one_shot_clip(0.7, taken, 36)})]
