"""Synthesises the sounds of two-player games: a player who joins or leaves, and the bubble that carries a fox."""

from ..instruments import chime, glide_notes, marimba, phrase, rustle, whistle
from ..samples import Samples, delay, mix
from ..synthesis import decay, oscillate


def blip(notes: str, seconds: float) -> Samples:
    """Synthesises one small bubble, as a pure tone that rises while it dies away."""
    return decay(oscillate(glide_notes(notes, seconds), [1, 0.08]))


def bubble() -> Samples:
    blips = (delay(blip(notes, 0.11), 0.075 * index) for index, notes in enumerate(("G4 D5", "B4 G5", "D5 B5")))
    return mix(*blips, 0.45 * whistle("G4 D5 G5 G5", 0.45, wobble_semitones=0.8), delay(0.25 * chime("D6", 0.3), 0.27))


def bubble_pop() -> Samples:
    spray = phrase(chime, "D7 B6 G7", 0.035, 0.1)
    return mix(blip("D5 G6 D7", 0.09), 0.35 * rustle(1800, 6000, 0.035, seed=190), delay(0.22 * spray, 0.04))


def join() -> Samples:
    """Synthesises a marimba that calls, a chime that answers, and a last chord that they play together."""
    together = mix(0.8 * marimba("G5", 0.5), 0.6 * chime("B5", 0.6), 0.25 * chime("G6", 0.6))
    call, answer = phrase(marimba, "G4 B4 D5 F#5", 0.085, 0.22), phrase(chime, "B5 A5", 0.085, 0.2)
    return mix(0.8 * call, delay(0.55 * answer, 0.17), delay(together, 0.36))


def leave() -> Samples:
    """Synthesises the same two voices falling, of which only the marimba reaches the last note."""
    return mix(phrase(marimba, "D5 B4 G4", 0.14, 0.42), 0.45 * phrase(chime, "B5 G5", 0.14, 0.35))
