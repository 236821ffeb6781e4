"""Synthesises the sounds of shots that hit and enemies that are defeated."""

from ..instruments import knock, marimba, phrase, rustle, thump, whistle
from ..samples import Samples, delay, mix


def pellet_hit() -> Samples:
    return mix(knock("B5", 0.07), 0.4 * rustle(900, 3500, 0.04, seed=10))


def acorn_bounce() -> Samples:
    # The second, fainter knock is the acorn's cap hitting the ground.
    return mix(knock("D5", 0.1), delay(0.25 * knock("A5", 0.05), 0.025))


def stomp() -> Samples:
    """Synthesises a squash, followed by the bounce back up."""
    spring = whistle("G3 D4 G4 G4", 0.18, wobble_semitones=1)
    return mix(thump("D4 G2", 0.12), 0.35 * rustle(400, 2000, 0.06, seed=11), delay(0.55 * spring, 0.04))


def enemy_defeated() -> Samples:
    """Synthesises a puff and then three notes.

    The notes come late enough to be heard after a stomp on the same tick.
    """
    puff = mix(0.6 * thump("G4 G5", 0.06), 0.5 * rustle(500, 2800, 0.25, seed=12))
    return mix(puff, delay(0.7 * phrase(marimba, "D5 B5 G5", 0.06, 0.28), 0.07))
