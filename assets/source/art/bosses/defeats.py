"""Makes the collapsing blocks that end two fights: the boar's barn, and the ladle that tips on the crab.

Each is drawn 4 m wide, with its origin at the middle of its top. The game scales it to its block's width.
"""

import random

from .. import svg
from ..bake import Sprite, seeded_rng
from ..caves.mine import chain
from ..caves.works import BOILER, COPPER, HEAT
from ..meadow.props.farm import STRAW, STRAW_TONES, SUNFADED_RED
from ..meadow.props.farm_buildings import barn
from ..meadow.plants.foliage import leaf
from ..motifs import rivet
from ..motion import ease, lerp_keys, uniform_scale, wave
from ..rig import Part, Pose, Rig, looping_clip, one_shot_clip
from ..scenery.building import beams, roundness, slab, spoked_wheel
from ..scenery.shapes import shade_unlined

BARN_SCALE = 0.83
BARN_HEIGHT_M = 4.16
# Each piece of the barn has its outline, and then the place and the angle at which it comes to rest.
BARN_PIECES = {"left": ("M-300 60V-250L-90 -230L-20 -270L10 -150L-15 -80L0 60Z", (-0.3, -0.9, 62)),
               "right": ("M300 60V-250L110 -280L-20 -270L10 -150L-15 -80L0 60Z", (0.6, -0.8, -68)),
               "roof": ("M-300 -250L-90 -230L-20 -270L110 -280L300 -250V-620H-300Z", (-0.2, -2.3, -14))}
SCRAPS = 18
LADLE_PIVOT_M = -1.2
LADLE_LIP_M = (-1.75, -2.7)  # This is where the lip is once the ladle has tipped.
POUR_M = 6.6
DROPS = 10


def sprites() -> list[Sprite]:
    whole = barn(seeded_rng("meadow/barn"))
    return [*(Sprite(f"boss/barn_{name}", svg.transform(svg.clip(outline, whole), scale=BARN_SCALE),
                     (-250, -510, 250, 50), 190, indexed=True) for name, (outline, _) in BARN_PIECES.items()),
            Sprite("boss/barn_hay", hay(seeded_rng("boss/barn_hay")), (-230, -160, 230, 30), 150, indexed=True),
            Sprite("boss/barn_board", slab(-26, -4, 52, 8, SUNFADED_RED, 1), (-30, -8, 30, 8), 190),
            Sprite("boss/barn_straw", svg.path(leaf(-16, 0, 32, 0, 0.2), STRAW.rim), (-20, -10, 20, 10), 190),
            Sprite("boss/ladle_yoke", ladle_yoke(), (-240, -260, 240, 190), 110, indexed=True),
            Sprite("boss/ladle_pot", ladle_pot(), (-300, -260, 300, 200), 110, indexed=True),
            Sprite("boss/ladle_pour", ladle_pour(), (-170, -30, 170, 720), 80),
            Sprite("boss/ladle_drop", svg.glow(0, 0, 26, 26, "#ff8040", 0.8) + svg.circle(0, 0, 10, "#ffe098"),
                   (-28, -28, 28, 28), 110)]


def rigs() -> list[Rig]:
    foot = (0, -BARN_HEIGHT_M)
    barn_parts = [Part("hay", "boss/barn_hay", at=foot),
                  *(Part(name, f"boss/barn_{name}", at=foot) for name in BARN_PIECES),
                  *(Part(f"scrap_{index}", ("boss/barn_board", "boss/barn_straw")[index % 2], at=(0, -3))
                    for index in range(SCRAPS))]
    ladle_parts = [Part("pour", "boss/ladle_pour", at=LADLE_LIP_M),
                   Part("pot", "boss/ladle_pot", at=(0, LADLE_PIVOT_M)), Part("yoke", "boss/ladle_yoke"),
                   *(Part(f"drop_{index}", "boss/ladle_drop", at=(LADLE_LIP_M[0], LADLE_LIP_M[1] - POUR_M))
                     for index in range(DROPS))]
    standing = looping_clip(1, lambda _: _collapsing(0), 1)
    hanging = looping_clip(1, lambda _: _tipping(0), 1)
    return [Rig("block_barn", barn_parts,
                {"idle": standing, "shaking": standing, "fallen": one_shot_clip(2, _collapsing, 31)}),
            Rig("block_ladle", ladle_parts,
                {"idle": hanging, "shaking": hanging, "fallen": one_shot_clip(6, _tipping, 91)})]


def hay(rng: random.Random) -> str:
    stalks = "".join(svg.path(leaf(x, rng.uniform(-110, 0) * (1 - abs(x) / 220), 34, rng.uniform(200, 340), 0.1),
                              rng.choice(STRAW_TONES)) for x in range(-180, 180, 3))
    return shade_unlined("M-195 25Q-150 -70 -60 -105Q10 -135 80 -95Q160 -60 195 25Z", STRAW, 14) + stalks


def _collapsing(progress: float) -> Pose:
    """The walls burst outward, and the roof is thrown up before it drops on the hay."""
    toppled = ease(min(1, progress / 0.6))
    pose: Pose = {name: {"x": x * toppled, "y": y * toppled, "angle": angle * toppled}
                  for name, (_, (x, y, angle)) in BARN_PIECES.items()}
    flight = min(1, progress / 0.75)
    pose["roof"]["y"] = BARN_PIECES["roof"][1][1] * flight + 6.5 * flight * (1 - flight)
    rng = seeded_rng("boss/barn_board")
    for index in range(SCRAPS):
        pose[f"scrap_{index}"] = {"x": rng.uniform(-3.6, 3.6) * progress, "angle": rng.uniform(-700, 700) * progress,
                                  "y": rng.uniform(4, 13) * progress * (1 - progress) - progress,
                                  "opacity": min(1, 20 * progress, 10 * (1 - progress))}
    return pose


def ladle_yoke() -> str:
    return (svg.transform(chain(-110, 0), scale=2.2) + beams([((0, 120), (0, -10))], 24, BOILER)
            + svg.transform(spoked_wheel(52, 6, 12, COPPER), 0, 120))


def ladle_pot() -> str:
    pot = "M-200 -120H200Q215 130 90 170H-90Q-215 130 -200 -120Z"
    rivets = "".join(rivet(x, -108, 6, COPPER) for x in range(-180, 181, 45))
    return (svg.glow(0, -130, 280, 120, "#ff9048", 0.7) + svg.ellipse(0, -126, 190, 28, "#ffd080")
            + shade_unlined(pot, BOILER, 22) + roundness(pot, -200, 200) + slab(-212, -124, 424, 32, COPPER) + rivets
            + slab(-186, 50, 372, 24, COPPER))


def ladle_pour() -> str:
    stream = "M60 -20Q-50 -10 -56 150Q-44 400 -62 600Q-70 650 -150 670H150Q70 650 58 600Q40 400 50 150Z"
    return (svg.glow(0, 380, 160, 330, "#ff8040", 0.6) + svg.gradient(stream, (0, 670), (0, -20), HEAT)
            + svg.stroke("M0 20Q-24 200 -12 380T-20 640M24 180V560", "#fff4c8", 9, 0.7))


def _tipping(progress: float) -> Pose:
    flow = lerp_keys(progress, {0: 0, 0.07: 0, 0.09: 1, 0.7: 1, 1: 0})
    pose: Pose = {"pot": {"angle": 75 * ease(min(1, progress / 0.11))},
                  "pour": {"opacity": min(1, 4 * flow), "scale_x": (0.05 + flow) * (1 + 0.1 * wave(progress * 22)),
                           "scale_y": lerp_keys(progress, {0: 0.05, 0.07: 0.05, 0.14: 1, 1: 1})}}
    rng = seeded_rng("boss/ladle_drop")
    for index in range(DROPS):
        flight = (progress * 7 + index / DROPS) % 1
        # A drop is hidden at both ends of its flight, so that it is not seen going back to the start.
        pose[f"drop_{index}"] = {"x": rng.uniform(1, 3) * (-1) ** index * flight,
                                 "y": rng.uniform(4, 10) * flight * (1 - flight),
                                 "opacity": flow * (progress > 0.14) * (0.1 < flight < 0.85),
                                 **uniform_scale(rng.uniform(0.7, 1.5))}
    return pose
