"""Provides the stars, dust and snore bubbles that every boss has, and the pose offsets that move them."""

from ..cutout import Piece, PoseOffsets, add_offsets
from ..motion import lerp_keys, wave
from ..svg import Point

STARS = 3
PUFFS = 4
BUBBLES = 3


def pieces(crown: Point, nose: Point) -> list[Piece]:
    return [
        *(Piece(f"star_{index}", "body", crown, hidden=True, shared_sprite="effects/star") for index in range(STARS)),
        *(Piece(f"snore_{index}", "root", nose, hidden=True, shared_sprite="effects/ring") for index in range(BUBBLES)),
        *(Piece(f"puff_{index}", None, (0, 0), hidden=True, shared_sprite="effects/dust")
          for index in range(PUFFS))]


def stars(phase: float, shown: float = 1) -> PoseOffsets:
    return add_offsets(*({f"star_{index}.x": 0.62 * wave(phase, index / STARS), f"star_{index}": 40 * wave(phase),
                          f"star_{index}.y": 0.13 * wave(phase, index / STARS + 0.25), f"star_{index}.shown": shown,
                          f"star_{index}.size": 0.4 - 0.3 * wave(phase, index / STARS + 0.25)}
                         for index in range(STARS)))


def snores(phase: float) -> PoseOffsets:
    ages = [(phase + index / BUBBLES) % 1 for index in range(BUBBLES)]
    return add_offsets(*({f"snore_{index}.x": 0.4 * age + 0.07 * wave(age * 1.5), f"snore_{index}.y": 1.2 * age,
                          f"snore_{index}.size": -0.9 + 0.34 * age,
                          f"snore_{index}.shown": lerp_keys(age, {0.05: 0, 0.2: 1, 0.75: 1, 0.95: 0})}
                         for index, age in enumerate(ages)))


def puff(index: int, age: float, start: Point, travel: Point, size: float) -> PoseOffsets:
    """Moves one puff of dust or breath.

    Distances are in metres, and the puff is visible only while `age` is between 0 and 1.
    """
    age = min(1.0, max(0.0, age))
    gone = 1 - (1 - age) ** 2
    return {f"puff_{index}.x": start[0] + travel[0] * gone, f"puff_{index}.y": start[1] + travel[1] * gone,
            f"puff_{index}": 70 * age + 50 * index,
            f"puff_{index}.size": size * lerp_keys(age, {0: 0.3, 0.3: 1, 1: 0.6}) - 1,
            f"puff_{index}.shown": lerp_keys(age, {0.02: 0, 0.1: 1, 0.6: 1, 0.92: 0})}


def dust_trail(phase: float, start: Point, travel: Point, size: float) -> PoseOffsets:
    return add_offsets(*(puff(index, (phase + index / 3) % 1, start, travel, size) for index in range(3)))
