"""The stars, dust and snores that go with every boss, and the stances that move them."""

import math

from ..motion import keyed, wave
from ..svg import Point
from .puppet import Piece, Stance, added

STARS = 3
PUFFS = 7  # In the ring of a defeat. One more fills its middle.
BUBBLES = 3


def pieces(crown: Point, nose: Point) -> list[Piece]:
    return [*(Piece(f"star_{index}", "body", crown, hidden=True, borrowed="effects/star") for index in range(STARS)),
            *(Piece(f"snore_{index}", "root", nose, hidden=True, borrowed="effects/ring") for index in range(BUBBLES)),
            *(Piece(f"puff_{index}", None, (0, 0), hidden=True, borrowed="effects/dust")
              for index in range(PUFFS + 1))]


def stars(phase: float, shown: float = 1) -> Stance:
    return added(*({f"star_{index}.x": 0.62 * wave(phase, index / STARS), f"star_{index}": 40 * wave(phase),
                    f"star_{index}.y": 0.13 * wave(phase, index / STARS + 0.25), f"star_{index}.shown": shown,
                    f"star_{index}.size": 0.4 - 0.3 * wave(phase, index / STARS + 0.25)} for index in range(STARS)))


def snores(phase: float) -> Stance:
    ages = [(phase + index / BUBBLES) % 1 for index in range(BUBBLES)]
    return added(*({f"snore_{index}.x": 0.4 * age + 0.07 * wave(age * 1.5), f"snore_{index}.y": 1.2 * age,
                    f"snore_{index}.size": -0.9 + 0.34 * age,
                    f"snore_{index}.shown": keyed(age, {0.05: 0, 0.2: 1, 0.75: 1, 0.95: 0})}
                   for index, age in enumerate(ages)))


def puff(index: int, age: float, start: Point, travel: Point, size: float) -> Stance:
    """One puff of dust or breath, in metres. It is unseen outside the ages 0 to 1."""
    age = min(1.0, max(0.0, age))
    gone = 1 - (1 - age) ** 2
    return {f"puff_{index}.x": start[0] + travel[0] * gone, f"puff_{index}.y": start[1] + travel[1] * gone,
            f"puff_{index}": 70 * age + 50 * index,
            f"puff_{index}.size": size * keyed(age, {0: 0.3, 0.3: 1, 1: 0.6}) - 1,
            f"puff_{index}.shown": keyed(age, {0.02: 0, 0.1: 1, 0.6: 1, 0.92: 0})}


def trail(phase: float, start: Point, travel: Point, size: float) -> Stance:
    return added(*(puff(index, (phase + index / 3) % 1, start, travel, size) for index in range(3)))


def vanishing(progress: float, rise: float = 1.1) -> Stance:
    """The end of a defeat: the boss swells, and is gone in a cloud. Fading would show its pieces through each other."""
    size = keyed(progress, {0.68: 0, 0.74: 0.08, 0.82: -0.98})
    bearings = [(math.cos(index * math.tau / PUFFS), math.sin(index * math.tau / PUFFS)) for index in range(PUFFS)]
    cloud = (puff(index, (progress - 0.72) / 0.28, (0.3 * x, 1.1 + 0.3 * y), (0.9 * x, 0.75 * y), 2.8 - index % 2 * 0.7)
             for index, (x, y) in enumerate(bearings))
    return added({"root.size": size, "root.y": -rise * min(0.0, size)}, *cloud,
                 puff(PUFFS, (progress - 0.74) / 0.2, (0, 1.1), (0, 0.2), 3.2))
