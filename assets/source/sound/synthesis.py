"""Oscillators, noise, filters and envelopes."""

import numpy as np
from scipy import signal

from .samples import RATE_HZ, Samples, fade, frames, normalise, timeline


def glide(points_hz: list[float], seconds: float) -> Samples:
    """A frequency for each frame, through evenly spaced points. It moves evenly in pitch, as a finger slides."""
    position = np.linspace(0, len(points_hz) - 1, frames(seconds))
    curve_hz: Samples = np.exp(np.interp(position, np.arange(len(points_hz)), np.log(points_hz)))
    return curve_hz


def vibrato(curve_hz: Samples, rate_hz: float, semitones: float) -> Samples:
    wobble = np.sin(2 * np.pi * rate_hz * np.arange(len(curve_hz)) / RATE_HZ)
    bent_hz: Samples = curve_hz * 2 ** (wobble * semitones / 12)
    return bent_hz


def oscillate(curve_hz: Samples, harmonic_levels: list[float]) -> Samples:
    phase = 2 * np.pi * np.cumsum(curve_hz) / RATE_HZ
    tone = np.zeros(len(curve_hz))
    for number, level in enumerate(harmonic_levels, start=1):
        tone += level * np.sin(number * phase)
    return tone


def band_pass(sound: Samples, low_hz: float, high_hz: float) -> Samples:
    sections = signal.butter(2, [low_hz, high_hz], "bandpass", fs=RATE_HZ, output="sos")
    filtered: Samples = signal.sosfilt(sections, sound)
    return filtered


def noise(low_hz: float, high_hz: float, seconds: float, seed: int) -> Samples:
    # RandomState, unlike default_rng, promises the same numbers in every numpy release.
    white = np.random.RandomState(seed).standard_normal(frames(seconds))
    # Filtered twice: hiss that leaks above the band is what makes noise harsh.
    return normalise(band_pass(band_pass(white, low_hz, high_hz), low_hz, high_hz))


def decay(sound: Samples, attack_s: float = 0.002) -> Samples:
    """The envelope of something struck: it dies by 43 dB over the sound's length, then fades to zero."""
    seconds = len(sound) / RATE_HZ
    return fade(sound * np.exp(-5 * timeline(seconds) / seconds), attack_s, seconds / 5)


def swell(sound: Samples, peak_at: float) -> Samples:
    """The envelope of something blown: it rises until the fraction `peak_at` of the sound, then falls."""
    position = np.linspace(0, 1, len(sound))
    envelope: Samples = np.sin(np.interp(position, [0, peak_at, 1], [0, np.pi / 2, np.pi]))
    return sound * envelope
