"""Provides the synthesised instruments that every effect uses. Sharing them makes the effects sound alike."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from .pitch import hz
from .samples import Samples, delay, frame_times, frames, mix, normalise
from .synthesis import band_pass, decay, glide, noise, oscillate, swell, vibrato

Instrument = Callable[[str, float], Samples]


class Mode(NamedTuple):
    """Describes one mode of vibration of a struck object.

    Its pitch and length are relative to those of the lowest mode.
    """

    pitch: float
    level: float
    length: float


MARIMBA_BAR = [Mode(1, 1, 1), Mode(4, 0.25, 0.3), Mode(9.2, 0.04, 0.1)]
WOOD_BLOCK = [Mode(1, 1, 1), Mode(1.58, 0.55, 0.7), Mode(2.45, 0.35, 0.45), Mode(3.9, 0.15, 0.3)]
IRON_BAR = [Mode(1, 1, 1), Mode(2.76, 0.7, 0.8), Mode(5.4, 0.35, 0.5), Mode(8.93, 0.12, 0.3)]
CHIME = [Mode(1, 1, 1), Mode(2, 0.22, 0.6), Mode(3, 0.08, 0.35), Mode(5.4, 0.03, 0.12)]


def strike(modes: list[Mode], note: str, seconds: float) -> Samples:
    def ring(mode: Mode) -> Samples:
        return mode.level * decay(np.sin(2 * np.pi * hz(note) * mode.pitch * frame_times(seconds * mode.length)))

    return normalise(mix(*map(ring, modes)))


def marimba(note: str, seconds: float) -> Samples:
    return strike(MARIMBA_BAR, note, seconds)


def knock(note: str, seconds: float) -> Samples:
    return strike(WOOD_BLOCK, note, seconds)


def chime(note: str, seconds: float) -> Samples:
    return strike(CHIME, note, seconds)


def clank(note: str, seconds: float) -> Samples:
    return strike(IRON_BAR, note, seconds)


def phrase(instrument: Instrument, notes: str, gap_s: float, ring_s: float) -> Samples:
    """Plays space-separated notes one after another, each ringing on under the next."""
    return mix(*(delay(instrument(note, ring_s), index * gap_s) for index, note in enumerate(notes.split())))


def glide_notes(notes: str, seconds: float) -> Samples:
    return glide([hz(note) for note in notes.split()], seconds)


def whistle(notes: str, seconds: float, wobble_semitones: float = 0) -> Samples:
    """Synthesises a wooden slide whistle."""
    curve_hz = vibrato(glide_notes(notes, seconds), rate_hz=14, semitones=wobble_semitones)
    return swell(oscillate(curve_hz, [0.85, 0.1, 0.07]), peak_at=0.15)


def thump(notes: str, seconds: float) -> Samples:
    """Synthesises a soft drum. Its harmonics keep it audible on speakers that are too small for the fundamental."""
    return decay(oscillate(glide_notes(notes, seconds), [0.8, 0.3, 0.12]))


def voice(notes: str, seconds: float, formants_hz: tuple[float, float]) -> Samples:
    """Synthesises the fox's voice, as a buzz that two resonances shape into a vowel."""
    buzz = oscillate(glide_notes(notes, seconds), [number ** -1.5 for number in range(1, 13)])
    vowel = mix(0.25 * buzz, *(band_pass(buzz, 0.8 * centre, 1.25 * centre) for centre in formants_hz))
    return swell(normalise(vowel), peak_at=0.2)


def rustle(low_hz: float, high_hz: float, seconds: float, seed: int) -> Samples:
    return normalise(decay(noise(low_hz, high_hz, seconds, seed), attack_s=0.004))


def whoosh(from_hz: float, to_hz: float, seconds: float, seed: int) -> Samples:
    """Synthesises moving air, by multiplying a low band of noise with a gliding tone."""
    carrier = oscillate(glide([from_hz, to_hz], seconds), [1])
    return swell(carrier * noise(30, 400, seconds, seed), peak_at=0.25)


def rattle(notes: str, knocks_per_s: float, seconds: float, seed: int) -> Samples:
    """Synthesises wood that sticks and slips, as uneven knocks on notes picked at random from `notes`."""
    random = np.random.RandomState(seed)
    total = np.zeros(frames(seconds))
    for index in range(round(seconds * knocks_per_s)):
        tap = random.uniform(0.5, 1) * knock(str(random.choice(notes.split())), 0.06)
        total = mix(total, delay(tap, (index + random.uniform(0, 0.5)) / knocks_per_s))
    return normalise(total[:frames(seconds)])
