"""Synthesises the sounds of zones, timers, toggles, keys, locks, hints and characters."""

from ..instruments import chime, clank, knock, marimba, phrase, rattle, thump, voice, whistle
from ..samples import Samples, delay, mix
from ..synthesis import decay


def zone() -> Samples:
    return phrase(chime, "D5 A5", 0.05, 0.3)


def timer_tick() -> Samples:
    return mix(knock("B5", 0.06), 0.4 * clank("E6", 0.03))


def timer_end() -> Samples:
    """Synthesises a short ring of an alarm clock's two bells, which falls at the end."""
    return mix(decay(phrase(chime, "E6 D6 E6 D6 E6 D6", 0.04, 0.2)), delay(0.5 * marimba("G4", 0.3), 0.2))


def toggle() -> Samples:
    return mix(0.5 * clank("A4", 0.05), delay(mix(knock("E4", 0.12), 0.5 * clank("E5", 0.1)), 0.08))


def key() -> Samples:
    return mix(0.5 * phrase(clank, "B5 E6 D6", 0.035, 0.1), delay(phrase(chime, "G5 D6 B6", 0.08, 0.55), 0.06))


def unlock() -> Samples:
    return mix(0.6 * knock("A5", 0.04), delay(mix(clank("D5", 0.16), 0.6 * thump("D4 G3", 0.08)), 0.07),
               delay(0.5 * chime("D6", 0.35), 0.13))


def hint() -> Samples:
    return mix(0.6 * thump("G3 G4 D5", 0.12), delay(chime("B5", 0.25), 0.1), delay(chime("E6", 0.6), 0.2))


def syllables(*glides: str) -> Samples:
    vowels_hz = [(750, 1300), (450, 2000), (550, 950)]
    return mix(*(delay(voice(notes, 0.085, vowels_hz[index % 3]), 0.095 * index) for index, notes in enumerate(glides)))


def greeting() -> Samples:
    return syllables("G4 B4", "D5 E5")


def chatter() -> Samples:
    return syllables("B4 A4", "D5 B4", "G4 A4")


def rescue() -> Samples:
    latch = mix(clank("G4", 0.15), 0.4 * decay(rattle("D5 E5 G5", 40, 0.2, seed=120)))
    return mix(0.7 * latch, delay(phrase(marimba, "G4 B4 D5 G5 B5", 0.075, 0.4), 0.14),
               delay(mix(0.35 * whistle("D5 G5 G5", 0.4, 0.3), 0.5 * chime("G6", 0.8)), 0.5))
