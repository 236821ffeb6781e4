"""Synthesises the sounds of the fox's actions, and of his being hurt, dying and respawning."""

from ..instruments import chime, knock, marimba, phrase, rustle, thump, voice, whistle, whoosh
from ..samples import Samples, delay, mix


def jump() -> Samples:
    return mix(whistle("D4 B4 D5 D5", 0.15), 0.4 * thump("G3 D4", 0.06), 0.15 * rustle(700, 3000, 0.06, seed=2))


def land() -> Samples:
    return mix(thump("G3 G2", 0.13), 0.55 * rustle(350, 2200, 0.12, seed=3))


def drop() -> Samples:
    return mix(0.5 * knock("G4", 0.06), 0.5 * whistle("B4 D4", 0.17), 0.5 * whoosh(1400, 600, 0.2, seed=4))


def roll() -> Samples:
    return mix(whoosh(450, 1700, 0.26, seed=19), 0.25 * whistle("G3 D4 G4", 0.18, wobble_semitones=1.5))


def shoot() -> Samples:
    """Synthesises a band that twangs, a pouch that snaps and a pellet that flies."""
    return mix(thump("D5 G4 G4 G4", 0.13), 0.5 * knock("D6", 0.025), 0.35 * whoosh(2400, 1500, 0.12, seed=5))


def throw() -> Samples:
    return mix(whoosh(550, 1400, 0.22, seed=6), 0.15 * whistle("G3 G4", 0.16))


def strain() -> Samples:
    grunt = voice("A3 B3 B3 G3", 0.2, formants_hz=(520, 1250))
    return mix(grunt, 0.12 * whoosh(1200, 900, 0.23, seed=7))


def hurt() -> Samples:
    yelp = voice("B4 E5 B4 F#4", 0.22, formants_hz=(900, 1900))
    return mix(yelp, 0.7 * thump("B3 B2", 0.14), 0.3 * rustle(500, 2500, 0.07, seed=8))


def die() -> Samples:
    """Plays a comic falling phrase that ends in the relative minor, so that dying sounds like a
    setback rather than a tragedy.
    """
    fall = mix(0.5 * whistle("B5 G5 E4", 0.6, wobble_semitones=0.6), 0.6 * phrase(marimba, "B5 G5 E5 B4", 0.13, 0.35))
    bump = mix(0.6 * marimba("E4", 0.55), 0.5 * thump("E3 E2", 0.25))
    return mix(0.6 * thump("B3 B2", 0.14), fall, delay(bump, 0.6))


def respawn() -> Samples:
    climb = phrase(marimba, "G4 B4 D5 G5", 0.07, 0.3)
    return mix(climb, 0.3 * whoosh(700, 2600, 0.35, seed=9), delay(0.6 * chime("D6", 0.5), 0.28))
