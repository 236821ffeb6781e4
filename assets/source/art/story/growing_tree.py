"""Makes the rig of the golden tree, whose clip "grow" takes it from bare to full leaf a clump at a time."""

from ..bake import UNITS_PER_METRE, Sprite, seeded_rng
from ..motion import uniform_scale, wave
from ..rig import Part, Pose, Rig, looping_clip, one_shot_clip
from . import tree

CLUMPS = (*tree.FAR_CLUMPS, *tree.NEAR_CLUMPS)
# Only the clip's last sample shines, so a tree that lacks one leaf in this many does not.
GROWTH_STEPS = 90


def sprites() -> list[Sprite]:
    rng = seeded_rng("story/crown")
    whole = (-1010, -1250, 1010, 80)
    clumps = [Sprite(f"golden_tree/clump_{index}", tree.bough_of_leaves(rng, (0, 0, *mass[2:]), colours),
                     (-450, -210, 450, 210), 80, indexed=True)
              for index, (mass, colours, _) in enumerate(CLUMPS)]
    return [*clumps, Sprite("golden_tree/trunk", tree.trunk_and_branches(False), whole, 80, indexed=True),
            Sprite("golden_tree/halo", tree.halo(), whole, 12),
            Sprite("golden_tree/glints", tree.glints(rng), whole, 60)]


def swaying(phase: float) -> Pose:
    return {f"clump_{index}": {"angle": 1.2 * wave(phase, index * 0.13)} for index in range(len(CLUMPS))}


def grown(share: float) -> Pose:
    def clump(turn: int) -> dict[str, float]:
        # A clump appears at a size that can be seen, so that even the first leaf shows.
        progress = min(1.0, max(0.0, share * len(CLUMPS) - turn))
        return uniform_scale(0.4 + 0.6 * progress) | {"opacity": float(progress > 0)}

    return ({f"clump_{index}": clump(turn) for index, (_, _, turn) in enumerate(CLUMPS)}
            | {name: {"opacity": float(share == 1)} for name in ("halo", "glints")})


def rig() -> Rig:
    clumps = [Part(f"clump_{index}", f"golden_tree/clump_{index}", at=(x / UNITS_PER_METRE, -y / UNITS_PER_METRE))
              for index, ((x, y, _, _), _, _) in enumerate(CLUMPS)]
    far = len(tree.FAR_CLUMPS)
    parts = [Part("halo", "golden_tree/halo"), *clumps[:far], Part("trunk", "golden_tree/trunk"), *clumps[far:],
             Part("glints", "golden_tree/glints")]
    return Rig("golden_tree", parts, {"idle": looping_clip(5, swaying),
                                      "grow": one_shot_clip(1, grown, GROWTH_STEPS + 1)})
