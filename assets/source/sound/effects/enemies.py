"""Synthesises the sounds of enemies and bosses, and of the weight that is dropped on them."""

import numpy as np

from ..instruments import (chime, clank, glide_notes, knock, marimba, phrase, rattle, rustle, thump, voice, whistle,
                           whoosh)
from ..samples import Samples, delay, fade, frame_times, mix, normalise
from ..synthesis import band_pass, noise, oscillate, swell, vibrato
from .cues import jingle

FANFARE_S = 2.3


def growl(notes: str, seconds: float, seed: int) -> Samples:
    """Synthesises a large animal's growl from a buzz and breath noise.

    It flutters too slowly for the flutter to be heard as a pitch.
    """
    buzz = oscillate(vibrato(glide_notes(notes, seconds), rate_hz=9, semitones=0.7),
                     [1 / number for number in range(1, 25)])
    vowel = normalise(mix(0.3 * buzz, band_pass(buzz, 380, 720), 0.7 * band_pass(buzz, 900, 1400)))
    flutter: Samples = 0.7 + 0.3 * np.sin(2 * np.pi * 31 * frame_times(seconds))
    return swell(mix(vowel, 0.45 * noise(250, 1800, seconds, seed)) * flutter, peak_at=0.2)


def warn() -> Samples:
    """Plays a rising tritone, which is an interval that no reward uses."""
    return mix(whistle("C5 C5", 0.08), 0.4 * knock("C5", 0.05),
               delay(mix(whistle("F#5 F#5", 0.16, wobble_semitones=0.4), 0.4 * knock("F#5", 0.06)), 0.09))


def attack() -> Samples:
    return mix(whoosh(1500, 350, 0.34, seed=80), 0.4 * whoosh(3200, 900, 0.26, seed=81), 0.2 * thump("D3 G2", 0.12))


def spit() -> Samples:
    return mix(thump("G3 D5", 0.07), 0.5 * rustle(1200, 4200, 0.05, seed=82),
               delay(0.4 * whoosh(900, 1900, 0.16, seed=83), 0.03))


def clink() -> Samples:
    return mix(clank("B5", 0.2), 0.5 * clank("E6", 0.11), 0.3 * rustle(2500, 6000, 0.02, seed=84))


def roar() -> Samples:
    return mix(growl("D2 B2 C3 B2 G2 D2", 1.1, seed=85), 0.4 * growl("G1 E2 F#2 E2 C2 G1", 1.1, seed=86))


def screech() -> Samples:
    """Synthesises two hoots, and then a rasping cry that falls."""
    hoot = voice("E4 G4 E4", 0.14, (400, 800))
    return mix(hoot, delay(hoot, 0.18), delay(0.8 * growl("A4 E5 D5 A4", 0.5, seed=89), 0.36))


def boss_hurt() -> Samples:
    """Synthesises the hit, a falling yelp, and chimes for the stars round the boss's head."""
    blow = mix(thump("G3 G2 D2", 0.3), 0.6 * rustle(200, 2400, 0.2, seed=87), 0.4 * marimba("G3", 0.25))
    yelp = mix(0.6 * growl("G3 D4 A3 D3", 0.55, seed=88), 0.3 * voice("G3 D4 A3 D3", 0.55, (700, 1200)))
    return mix(blow, delay(yelp, 0.08), delay(0.2 * phrase(chime, "D6 B5 G6", 0.08, 0.3), 0.42))


def boss_beaten() -> Samples:
    return jingle("boss_beaten", FANFARE_S)


def winch() -> Samples:
    """Synthesises a catch that releases, and then the ratchet and the rope running out."""
    ratchet = fade(rattle("D5 E5", 42, 0.42, seed=89), 0.002, 0.25)
    return mix(clank("G4", 0.14), delay(mix(0.6 * ratchet, 0.3 * whoosh(700, 2200, 0.42, seed=90)), 0.05))
