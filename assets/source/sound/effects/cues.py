"""Rewards and interface cues."""

from .. import score
from ..instruments import chime, marimba, phrase, thump, whistle
from ..samples import Samples, delay, fade, frames, mix

WIN_S = 3.0


def gem() -> Samples:
    return mix(0.7 * chime("D6", 0.16), delay(chime("G6", 0.42), 0.055))


def heal() -> Samples:
    return mix(phrase(chime, "G5 A5 B5 D6", 0.08, 0.5), 0.35 * whistle("G4 G4", 0.6, wobble_semitones=0.1))


def checkpoint() -> Samples:
    """The first four notes of the meadow tune, with its swing."""
    call = mix(marimba("D5", 0.3), delay(marimba("B4", 0.25), 0.14), delay(marimba("D5", 0.3), 0.21))
    arrival = mix(0.7 * marimba("G5", 0.6), 0.4 * chime("B5", 0.8), 0.25 * chime("G6", 0.8))
    return mix(call, delay(arrival, 0.35))


def sign() -> Samples:
    return thump("G4 G5 G5", 0.09)


def pause() -> Samples:
    return phrase(marimba, "G5 D5", 0.08, 0.22)


def win() -> Samples:
    mono = score.render("win").mean(axis=1)
    # The synthesiser takes a few milliseconds to sound its first note.
    onset = int((abs(mono) > abs(mono).max() / 200).argmax())
    return fade(mono[onset:onset + frames(WIN_S)], in_s=0.001, out_s=0.5)
