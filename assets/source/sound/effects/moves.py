"""Synthesises the sounds of winding up, diving, skipping, carrying and holding a rope."""

from ..instruments import chime, knock, marimba, phrase, rattle, rustle, thump, voice, whistle, whoosh
from ..samples import Samples, delay, mix, normalise
from ..synthesis import band_pass, decay, glide, oscillate, swell, vibrato
from .water_and_wind import bubble


def wound_up() -> Samples:
    """Synthesises a catch that clicks home, and a bell that says so."""
    return mix(0.6 * knock("D6", 0.03), delay(chime("G6", 0.3), 0.02), delay(0.5 * chime("D6", 0.25), 0.02))


def launch() -> Samples:
    """Synthesises a spring that is let go, and the air that he leaves behind."""
    return mix(0.8 * thump("G4 G3 G2", 0.14), whoosh(2600, 600, 0.38, seed=70), 0.3 * whistle("G4 G5 D6", 0.16),
               0.4 * rustle(500, 3000, 0.12, seed=71))


def dive() -> Samples:
    return mix(whoosh(2800, 700, 0.26, seed=72), 0.35 * whistle("G6 D6 G5 G4", 0.24), 0.3 * knock("D5", 0.03))


def dive_sped() -> Samples:
    """Plays a rising figure over a rush of air.

    The game transposes it up a pentatonic scale, so it has only fifths and octaves, which stay in key.
    """
    return mix(0.6 * thump("G2 G3", 0.12), 0.7 * whoosh(700, 3000, 0.36, seed=73),
               0.55 * phrase(marimba, "G4 D5", 0.045, 0.2), delay(0.6 * chime("G5", 0.45), 0.09),
               delay(0.25 * chime("G6", 0.4), 0.09))


def dive_slam() -> Samples:
    """Synthesises a deep blow, and the grit that falls back after it."""
    grit = decay(rattle("G4 B4 D5 E5", 45, 0.3, seed=75))
    return mix(thump("G3 G2 D2 G1", 0.34), 0.5 * knock("D3", 0.14), 0.6 * rustle(150, 1800, 0.22, seed=74),
               delay(0.14 * grit, 0.1))


def skip() -> Samples:
    """Synthesises a slap on water, which is shorter and brighter than a splash."""
    return mix(rustle(1200, 6000, 0.16, seed=76), 0.7 * bubble("G4", 0.09), delay(0.3 * bubble("D5", 0.07), 0.06))


def grab() -> Samples:
    return mix(0.7 * knock("B3", 0.06), 0.3 * rustle(500, 2400, 0.05, seed=77),
               delay(0.7 * voice("G3 B3 E4", 0.13, formants_hz=(600, 1200)), 0.03))


def heave() -> Samples:
    return mix(0.7 * voice("E4 G4 D4", 0.15, formants_hz=(850, 1400)), whoosh(350, 1000, 0.3, seed=78))


def set_down() -> Samples:
    return mix(0.7 * knock("G3", 0.1), 0.6 * thump("D3 G2", 0.1), delay(0.35 * knock("A3", 0.07), 0.06))


def fibres(from_hz: float, to_hz: float, seconds: float) -> Samples:
    """Synthesises fibres that stick and slip, as a slow, uneven train of clicks through two resonances."""
    clicks = oscillate(vibrato(glide([from_hz, to_hz], seconds), rate_hz=11, semitones=1.2), [1] * 40)
    return swell(normalise(mix(band_pass(clicks, 520, 700), 0.6 * band_pass(clicks, 1250, 1600))), peak_at=0.4)


def rope_catch() -> Samples:
    return mix(0.7 * rustle(600, 3000, 0.06, seed=79), 0.6 * thump("G2 D3 D3", 0.16),
               delay(0.7 * fibres(60, 110, 0.2), 0.04))


def rope_creak() -> Samples:
    return fibres(48, 85, 0.36)


def rope_climb() -> Samples:
    return mix(swell(rustle(700, 2800, 0.09, seed=80), peak_at=0.2), 0.15 * fibres(90, 120, 0.07))
