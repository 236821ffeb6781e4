"""Synthesises the sounds of the menus, and the sound of rewinding time."""

from ..instruments import chime, knock, marimba, phrase, thump, whoosh
from ..samples import Samples, delay, fade, mix


def move() -> Samples:
    """Plays a very short note, because holding a key repeats it."""
    return mix(marimba("D5", 0.09), 0.3 * knock("D6", 0.03))


def choose() -> Samples:
    return mix(phrase(marimba, "D5 G5", 0.06, 0.22), delay(0.3 * chime("G6", 0.3), 0.06))


def back() -> Samples:
    return phrase(marimba, "B4 G4", 0.06, 0.16)


def refuse() -> Samples:
    """Plays two dull knocks, as if on a door that stays shut."""
    rap = mix(thump("A3 F#3", 0.11), 0.6 * knock("F#4", 0.07))
    return mix(rap, delay(0.85 * rap, 0.11))


def rewind() -> Samples:
    """Plays struck notes backward, so that each swells and then stops."""
    notes = mix(phrase(chime, "G5 B5 D6 G6", 0.06, 0.2), 0.3 * whoosh(700, 2400, 0.36, seed=73))
    return fade(notes[::-1], in_s=0.01, out_s=0.03)
