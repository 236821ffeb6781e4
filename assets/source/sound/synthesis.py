"""Provides oscillators, noise, filters and envelopes."""

import numpy as np
from scipy import signal

from .samples import RATE_HZ, Samples, fade, frame_times, frames, normalise


def glide(points_hz: list[float], seconds: float) -> Samples:
    """Returns a frequency for each frame, passing through evenly spaced points.

    It changes evenly in pitch rather than in hertz.
    """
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
    # The noise is filtered twice, because hiss that leaks above the band makes it sound harsh.
    return normalise(band_pass(band_pass(white, low_hz, high_hz), low_hz, high_hz))


def decay(sound: Samples, attack_s: float = 0.002) -> Samples:
    """Applies the envelope of a struck sound, which decays by 43 dB over the sound's length and then fades to zero."""
    seconds = len(sound) / RATE_HZ
    return fade(sound * np.exp(-5 * frame_times(seconds) / seconds), attack_s, seconds / 5)


def swell(sound: Samples, peak_at: float) -> Samples:
    """Applies the envelope of a blown sound, which rises until the fraction `peak_at` of the sound and then falls."""
    position = np.linspace(0, 1, len(sound))
    envelope: Samples = np.sin(np.interp(position, [0, peak_at, 1], [0, np.pi / 2, np.pi]))
    return sound * envelope
