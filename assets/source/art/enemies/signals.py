"""What every enemy says in the same way: that it is about to attack, that it is dazed, and that it is beaten."""

import math
from collections.abc import Callable, Sequence

from .. import svg
from ..bake import UNITS_PER_METRE, Sprite
from ..bosses.puppet import Act, Piece, Puppet
from ..motifs import star
from ..motion import ease, keyed, stretched, uniform, wave
from ..rig import Pose
from ..shading import BRASS, shade
from .features import HOT, LILAC
from .posing import layered, partly, shown, snap, swapped

STARS = ("star_0", "star_1", "star_2")
EFFECTS = ("flare", "puff", "alert", *STARS)


def alert() -> str:
    mark = "M-10.5 -45Q0 -50 10.5 -45L5 -20Q0 -18 -5 -20Z" + svg.oval(0, -6, 6.6, 6.6)
    return svg.stroke(mark, HOT.outline, 9.5) + svg.stroke(mark, "#ffffff", 5) + shade(mark, HOT, 2, outline_width=0)


def flare() -> str:
    """Rays, since a glow would swallow the red parts of the figure and a ring would pass for a shield."""
    ray = "M54 0L76 -6Q79 0 76 6Z"
    drawn = svg.glow(68, 0, 26, 20, HOT.base) + svg.stroke(ray, "#fff4d8", 3.6) + svg.path(ray, "#ff3038")
    return "".join(svg.transform(drawn, angle=-90 + side * bearing) for side in (-1, 1) for bearing in (30, 56, 82))


def puff() -> str:
    billows = [(-20, 9, 14), (19, 10, 14), (0, 17, 14), (-15, -12, 16), (13, -13, 17), (0, 0, 17)]
    cloud = LILAC.mixed("#ffffff", 0.55)
    return "".join(shade(svg.oval(x, y, size, size), cloud, 4, outline_width=0) for x, y, size in billows)


def sprites() -> list[Sprite]:
    drawings = {"alert": alert(), "flare": flare(), "puff": puff(), "star": shade(star(9), BRASS, 2, outline_width=1.8)}
    return [Sprite(f"enemies/{name}", drawing, (-96, -96, 96, 96)) for name, drawing in drawings.items()]


def enemy(name: str, radius: float, pieces: Sequence[Piece]) -> Puppet:
    """Puts the signals round pieces that hang on "root", at the feet, which tumbles about the middle of the body."""
    middle = (0, -radius)
    behind, *in_front = [Piece(effect, None, middle, hidden=True, borrowed=f"enemies/{effect.partition('_')[0]}")
                         for effect in EFFECTS]
    return Puppet(name, [behind, Piece("middle", None, middle), Piece("root", "middle"), *pieces, *in_front],
                  reach=110, samples_per_second=40, most_samples=48)


def warning(progress: float, radius: float, above: float = 0.15, lasting: bool = False) -> Pose:
    """Red eyes, two bursts of rays, and a "!" some metres above the body. A warning that lasts keeps only the eyes."""
    strength = 1 - ease((progress - 0.8) / 0.2) if lasting else 1
    ripple = progress * 2 % 1
    mark = {"opacity": 1, "y": radius / UNITS_PER_METRE + above * snap(progress),
            "angle": 9 * wave(progress * 3) * (1 - progress)}
    return swapped("glare", "fury") | {
        "flare": {"opacity": keyed(ripple, {0.04: 0, 0.12: 1, 0.7: 1, 0.92: 0})}
        | uniform((radius + 40 - 34 * (1 - ripple) ** 2) / 70),
        "alert": mark | uniform(max(0.01, snap(progress) * strength))}


def seeing_stars(phase: float, x: float, y: float) -> Pose:
    """Stars circle a place, given in metres from the middle of the body."""
    return {name: {"opacity": 1, "x": x + 0.32 * wave(phase, index / 3), "angle": 20 * wave(2 * phase, index / 3),
                   "y": y + 0.08 * wave(phase, index / 3 + 0.25)} | uniform(1 - 0.25 * wave(phase, index / 3 + 0.25))
            for index, name in enumerate(STARS)}


def defeat(puppet: Callable[[], Puppet], radius: float, sprawl: Pose) -> Act[Pose]:
    """The enemy is squashed, flips up in its own sprawl, and is gone in a puff of stars."""
    body = [piece.name for piece in puppet().pieces if (piece.drawing or piece.borrowed) and piece.name not in EFFECTS]

    def pose_at(progress: float) -> Pose:
        flight, burst = ease((progress - 0.15) / 0.5), max(0.0, (progress - 0.55) / 0.45)
        fading = min(1.0, burst * 12) * (1 - ease((burst - 0.45) / 0.55))
        spread = 1 - (1 - burst) ** 3
        tumble = {"root": stretched(keyed(progress, {0: 0.8, 0.1: 0.55, 0.26: 1.15, 0.4: 1})),
                  "middle": {"y": 0.45 * flight, "angle": 130 * max(0.0, progress - 0.2)}
                  | uniform(keyed(progress, {0.55: 1, 0.75: 0.3})),
                  "puff": {"opacity": fading, "y": 0.45 + 0.1 * burst} | uniform(radius / 40 * (0.3 + 0.8 * spread))}
        stars = {name: {"opacity": fading, "x": 0.85 * spread * math.sin(index * 2.1 + 0.3), "angle": 200 * burst,
                        "y": 0.45 + 0.75 * spread * math.cos(index * 2.1 + 0.3)} for index, name in enumerate(STARS)}
        return layered(partly(sprawl, snap(progress)), swapped("glare", "daze"), tumble, stars,
                       shown(*body, opacity=0) if progress > 0.75 else {})

    return Act(0.6, pose_at)
