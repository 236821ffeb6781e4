"""Synthesises the sounds of rewards and of the interface."""

from .. import score
from ..instruments import chime, marimba, phrase, thump, whistle, whoosh
from ..samples import Samples, delay, fade, frames, mix
from ..synthesis import swell

WIN_S = 3.0


def gem() -> Samples:
    return mix(0.7 * chime("D6", 0.16), delay(chime("G6", 0.42), 0.055))


def gem_home() -> Samples:
    return mix(chime("D7", 0.06), 0.4 * marimba("G6", 0.04))


def secret() -> Samples:
    """Synthesises a rising phrase, followed by a bright chord that fades out in high chimes."""
    question = mix(phrase(marimba, "E5 G5 B5 F#5 A5 D6", 0.075, 0.3), 0.2 * whoosh(1200, 4200, 0.5, seed=70))
    answer = mix(0.7 * marimba("G5", 0.7), 0.5 * chime("B5", 1.1), 0.7 * chime("G6", 1.2),
                 delay(0.25 * phrase(chime, "B6 D7 G7 D7 G7", 0.07, 0.45), 0.12))
    return mix(0.8 * question, delay(answer, 0.5))


def iris() -> Samples:
    air = mix(whoosh(300, 1500, 0.6, seed=71), 0.35 * whoosh(900, 3600, 0.6, seed=72))
    return swell(air, peak_at=0.5)


def heal() -> Samples:
    return mix(phrase(chime, "G5 A5 B5 D6", 0.08, 0.5), 0.35 * whistle("G4 G4", 0.6, wobble_semitones=0.1))


def checkpoint() -> Samples:
    """Plays the first four notes of the meadow tune, with its swing rhythm."""
    call = mix(marimba("D5", 0.3), delay(marimba("B4", 0.25), 0.14), delay(marimba("D5", 0.3), 0.21))
    arrival = mix(0.7 * marimba("G5", 0.6), 0.4 * chime("B5", 0.8), 0.25 * chime("G6", 0.8))
    return mix(call, delay(arrival, 0.35))


def sign() -> Samples:
    return thump("G4 G5 G5", 0.09)


def pause() -> Samples:
    return phrase(marimba, "G5 D5", 0.08, 0.22)


def win() -> Samples:
    return jingle("win", WIN_S)


def jingle(name: str, seconds: float) -> Samples:
    mono = score.render(name).mean(axis=1)
    # The synthesiser takes a few milliseconds to sound its first note.
    onset = int((abs(mono) > abs(mono).max() / 200).argmax())
    return fade(mono[onset:onset + frames(seconds)], in_s=0.001, out_s=0.5)
