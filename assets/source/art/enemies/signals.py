"""Draws and animates the signals that every enemy shares, which show that it is about to
attack, is dazed or is defeated.
"""

import math
from collections.abc import Callable, Sequence

from .. import svg
from ..bake import UNITS_PER_METRE, Sprite
from ..cutout import Animation, Cutout, Piece
from ..motifs import star
from ..motion import ease, lerp_keys, squash_stretch, uniform_scale, wave
from ..rig import Pose
from ..shading import BRASS, shade
from .body_parts import DANGER_RED, LILAC
from .posing import combine_poses, overshoot, scale_pose, shown, swapped

STARS = ("star_0", "star_1", "star_2")
EFFECTS = ("flare", "puff", "alert", *STARS)


def exclamation_mark() -> str:
    mark = "M-10.5 -45Q0 -50 10.5 -45L5 -20Q0 -18 -5 -20Z" + svg.oval(0, -6, 6.6, 6.6)
    return (svg.stroke(mark, DANGER_RED.outline, 9.5)
            + svg.stroke(mark, "#ffffff", 5) + shade(mark, DANGER_RED, 2, outline_width=0))


def warning_rays() -> str:
    """Draws the rays of a warning. A glow would hide the enemy's red parts, and a ring would look like a shield."""
    ray = "M54 0L76 -6Q79 0 76 6Z"
    drawn = svg.glow(68, 0, 26, 20, DANGER_RED.base) + svg.stroke(ray, "#fff4d8", 3.6) + svg.path(ray, "#ff3038")
    return "".join(svg.transform(drawn, angle=-90 + side * bearing) for side in (-1, 1) for bearing in (30, 56, 82))


def puff() -> str:
    billows = [(-20, 9, 14), (19, 10, 14), (0, 17, 14), (-15, -12, 16), (13, -13, 17), (0, 0, 17)]
    cloud = LILAC.mixed("#ffffff", 0.55)
    return "".join(shade(svg.oval(x, y, size, size), cloud, 4, outline_width=0) for x, y, size in billows)


def sprites() -> list[Sprite]:
    drawings = {"alert": exclamation_mark(),
                "flare": warning_rays(), "puff": puff(), "star": shade(star(9), BRASS, 2, outline_width=1.8)}
    return [Sprite(f"enemies/{name}", drawing, (-96, -96, 96, 96)) for name, drawing in drawings.items()]


def enemy_cutout(name: str, radius: float, pieces: Sequence[Piece]) -> Cutout:
    """Returns an enemy's cutout, with the shared signals added to its pieces.

    The pieces attach to "root", which is at the feet and rotates about the middle of the body.
    """
    middle = (0, -radius)
    behind, *in_front = [Piece(effect, None, middle, hidden=True, shared_sprite=f"enemies/{effect.partition('_')[0]}")
                         for effect in EFFECTS]
    return Cutout(name, [behind, Piece("middle", None, middle), Piece("root", "middle"), *pieces, *in_front],
                  reach=110, samples_per_second=40, max_samples=48)


def warning(progress: float, radius: float, above: float = 0.15, lasting: bool = False) -> Pose:
    """Poses a warning: red eyes, two bursts of rays, and a "!" that is `above` metres over the body.

    A `lasting` warning keeps only the eyes at its end.
    """
    strength = 1 - ease((progress - 0.8) / 0.2) if lasting else 1
    ripple = progress * 2 % 1
    mark = {"opacity": 1, "y": radius / UNITS_PER_METRE + above * overshoot(progress),
            "angle": 9 * wave(progress * 3) * (1 - progress)}
    return swapped("glare", "fury") | {
        "flare": {"opacity": lerp_keys(ripple, {0.04: 0, 0.12: 1, 0.7: 1, 0.92: 0})}
        | uniform_scale((radius + 40 - 34 * (1 - ripple) ** 2) / 70),
        "alert": mark | uniform_scale(max(0.01, overshoot(progress) * strength))}


def circling_stars(phase: float, x: float, y: float) -> Pose:
    """Poses stars that circle a point, which is given in metres from the middle of the body."""
    return {name: {"opacity": 1, "x": x + 0.32 * wave(phase, index / 3), "angle": 20 * wave(2 * phase, index / 3),
                   "y": y + 0.08 * wave(phase, index / 3 + 0.25)}
            | uniform_scale(1 - 0.25 * wave(phase, index / 3 + 0.25))
            for index, name in enumerate(STARS)}


def defeat(cutout: Callable[[], Cutout], radius: float, sprawl: Pose) -> Animation[Pose]:
    """Returns the defeat animation.

    The enemy is squashed, flips up in its `sprawl` pose, and disappears in a puff of stars.
    """
    body = [piece.name
            for piece in cutout().pieces if (piece.drawing or piece.shared_sprite) and piece.name not in EFFECTS]

    def pose_at(progress: float) -> Pose:
        flight, burst = ease((progress - 0.15) / 0.5), max(0.0, (progress - 0.55) / 0.45)
        fading = min(1.0, burst * 12) * (1 - ease((burst - 0.45) / 0.55))
        spread = 1 - (1 - burst) ** 3
        tumble = {"root": squash_stretch(lerp_keys(progress, {0: 0.8, 0.1: 0.55, 0.26: 1.15, 0.4: 1})),
                  "middle": {"y": 0.45 * flight, "angle": 130 * max(0.0, progress - 0.2)}
                  | uniform_scale(lerp_keys(progress, {0.55: 1, 0.75: 0.3})),
                  "puff": {"opacity": fading, "y": 0.45 + 0.1 * burst}
                  | uniform_scale(radius / 40 * (0.3 + 0.8 * spread))}
        stars = {name: {"opacity": fading, "x": 0.85 * spread * math.sin(index * 2.1 + 0.3), "angle": 200 * burst,
                        "y": 0.45 + 0.75 * spread * math.cos(index * 2.1 + 0.3)} for index, name in enumerate(STARS)}
        return combine_poses(scale_pose(sprawl, overshoot(progress)), swapped("glare", "daze"), tumble, stars,
                             shown(*body, opacity=0) if progress > 0.75 else {})

    return Animation(0.6, pose_at)
