"""Synthesises the sounds of the machines that make, carry, lift or send things, and of the wrecking ball."""

from ..instruments import chime, clank, glide_notes, knock, phrase, rattle, rustle, thump, whistle, whoosh
from ..samples import Samples, delay, mix
from ..synthesis import decay, noise, oscillate, swell


def spawn() -> Samples:
    return mix(0.6 * rustle(1200, 4000, 0.18, seed=121), thump("G3 D4 G4", 0.13), delay(0.4 * clank("D5", 0.12), 0.08))


def portal() -> Samples:
    return mix(whistle("G5 G4 D5 D6", 0.26, wobble_semitones=1), 0.5 * whoosh(2400, 600, 0.26, seed=122))


def teleport() -> Samples:
    return mix(phrase(chime, "D6 G6 A6 D7", 0.04, 0.3), 0.6 * whoosh(500, 3000, 0.4, seed=123))


def conveyor() -> Samples:
    """Synthesises a clutch that catches, and a motor that gathers speed."""
    motor = swell(oscillate(glide_notes("G2 D3 G3 G3", 0.6), [0.6, 0.5, 0.4, 0.2, 0.1]), peak_at=0.4)
    return mix(0.7 * clank("G3", 0.12), 0.5 * motor, 0.3 * swell(rattle("D4 G4", 26, 0.6, seed=124), peak_at=0.5))


def barrel_catch() -> Samples:
    return mix(thump("G4 G3 D3", 0.16), 0.6 * knock("D4", 0.14), delay(0.3 * knock("G4", 0.08), 0.09))


def barrel_fire() -> Samples:
    return mix(thump("D4 G2 D2", 0.3), 0.7 * rustle(150, 1800, 0.3, seed=125),
               delay(0.25 * whistle("D5 D6", 0.35), 0.04))


def balloon_burst() -> Samples:
    return mix(rustle(500, 4500, 0.1, seed=126), 0.8 * thump("D5 G3", 0.09),
               delay(0.25 * decay(whistle("B5 D5", 0.25, wobble_semitones=2)), 0.05))


def balloon_fill() -> Samples:
    return mix(swell(noise(900, 3200, 0.4, seed=127), peak_at=0.6), 0.3 * whistle("G4 D5 G5", 0.4))


def wrecking_ball() -> Samples:
    chain = swell(phrase(clank, "D5 A4 E5 B4", 0.08, 0.09), peak_at=0.3)
    return mix(whoosh(320, 130, 0.6, seed=128), 0.12 * chain)
