"""Draws the limbs of the giant apple trees. Moss grows along their tops, to show that the fox can stand there."""

import random
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from ... import svg
from ...bake import Sprite
from ...scenery.figure import still
from ...scenery.shapes import polyline
from ...shading import shade
from ..plants.foliage import clumps
from .giant_trees import GOLD, apple
from .standable import LOG

# The line of each limb's top, in metres with y up. Its platform in assets/themes/meadow.json has the same points.
TOPS: dict[str, Sequence[svg.Point]] = {
    "limb": ((0, 0), (10, 0)),
    "long_limb": ((0, 0), (24, 0)),
    "drooping_limb": ((0, 0), (6, 0), (8, -0.2), (11, -0.9), (35, -7.8), (39, -8.6), (42, -8.8)),
    "curled_limb": ((0, 0), (3, -0.1), (6, -0.6), (9, -1.4), (12, -2.1), (14, -2.3), (16, -2.2), (18, -1.7),
                    (20, -0.8), (22, 0.5)),
}
STEP_CM = 25


def sprites() -> list[Sprite]:
    return [still(f"meadow/{name}", partial(limb, top), (-80, -160, top[-1][0] * 100 + 120, 1200), 72)
            for name, top in TOPS.items()]


def closely_spaced(top: Sequence[svg.Point]) -> list[svg.Point]:
    """Returns points all along the line, in the drawing's centimetres with y down."""
    return [(x, -100 * (y0 + (y1 - y0) * (x / 100 - x0) / (x1 - x0)))
            for (x0, y0), (x1, y1) in pairwise(top) for x in range(round(x0 * 100), round(x1 * 100) + 1, STEP_CM)]


def limb(top: Sequence[svg.Point], rng: random.Random) -> str:
    line = closely_spaced(top)
    length = line[-1][0]

    def below(share: float, points: Sequence[svg.Point]) -> list[svg.Point]:
        """Moves points down by a share of the wood's thickness, which tapers from the trunk to the tip."""
        return [(x, y + share * (42 + 62 * (1 - x / length) + 60 * max(0, 1 - x / 160) ** 2)) for x, y in points]

    starts = [rng.randrange(len(line) - 6) for _ in range(len(line) // 2)]
    grooves = "".join(svg.stroke(polyline(below(rng.uniform(0.35, 0.9), line[start:start + 6])), LOG.shadow, 4, 0.7)
                      for start in starts)
    sprays = "".join(apple(x + rng.uniform(-30, 30), y + 75, 22) + clumps(rng, ((x, y + 15, 85, 40),), GOLD, 28)
                     for x, y in below(1, line[::-1][1:-8:19]))
    wood = svg.polygon([*line, *below(1, line)[::-1], (-45, 70)])
    moss = svg.polygon([*((x, y - 3) for x, y in line), *((x, y + rng.uniform(16, 30)) for x, y in line[::-1])])
    return (sprays + shade(wood, LOG, 16, grooves) + svg.stroke(moss, "#2c4c30", 7) + svg.path(moss, "#6cb43c")
            + svg.stroke(polyline([(x, y + 2) for x, y in line]), "#d0f070", 9))
